service: spindle_yard_album_request
description: Ask a record shop to order an album
slots:
  album:
    descriptions: Title of the album; record wanted
    examples: Blue Train; Rumours; Hounds of Love; Dummy; Pet Sounds; Tapestry; Exodus; Kid A
  artist:
    descriptions: Who made the album; performer
    examples: Nina Simone; Portishead; The Kinks; Björk; Fela Kuti; Joni Mitchell; Pulp; Miles Davis
  format:
    descriptions: Physical format; medium
    choices: vinyl; CD; cassette
  used_ok:
    descriptions: Whether a second-hand copy is acceptable; accepts used
    choices: True; False
  top_price:
    descriptions: Most to pay for the record; price limit
    type: amount
    examples: £25; forty quid; 18
  store_credit:
    descriptions: Shop credit to put towards it; credit used
    type: amount
    examples: £5; twelve pounds; 7.50
  shop:
    descriptions: Shop to collect from; branch
    kind: city
    examples: Leeds; Brighton; Totnes
  wanted_by:
    descriptions: Day it is needed by; deadline
    type: date
    examples: Friday; 14 February; the 22nd
  buyer:
    descriptions: Name on the order; customer
    kind: person
    examples: Ray Costa; Mrs Lim; Effie
conversations:
  - |
    U: I've already got Hunky Dory, so it's [Low](album) I'm after, by [David Bowie](artist), in any format except cassette.
  - |
    U: Find me [Moondance](album) for up to [£30](top_price), and use [£10](store_credit) of my credit. I'm [Len Abbott](buyer).
    A: I'll look for [Moondance](album) under [£30](top_price) and apply [£10](store_credit) of credit.
    U: On reflection I'll hang on to the credit for the April sale, so take that back off. {store_credit=}
    A: Your credit is untouched. Which shop will you collect from?
    U: I'm halfway between the two, so it's all the same to me. {shop=dontcare}
  - |
    U: [Back to Black](album) on [lp](format=vinyl), a preloved one is fine {used_ok=True}
    A: We have a used copy with a slightly torn sleeve.
    U: hmm its a present so it should really still be in the cellophane {used_ok=False}
  - |
    U: My uncle says his copy of Revolver is worth £400, and he bought it in Hull in 1966. Do you do valuations?
  - |
    A: We can have it sent to our [Leeds](shop) shop or our [Sheffield](shop) shop.
    U: Not the Leeds branch, the other one, since I'll be at my sister's. I need it by [the 18th](wanted_by). {shop=Sheffield}
  - |
    U: Could you get [Graceland](album) by [Paul Simon](artist) on [CD](format) for [Saturday](wanted_by)?
    A: Yes, [Graceland](album) on [CD](format) will be here by [Saturday](wanted_by).
    U: I'm forgetting that the new car hasn't got a slot for them. [Vinyl](format=vinyl), and I'll listen at home.
    A: That pressing won't reach us until the end of the month.
    U: Then lift the deadline off the order and I'll wait. {wanted_by=}
  - |
    U: Any album at all by [Sam Cooke](artist), new or old, so long as it's under [twenty pounds](top_price). {album=dontcare} {used_ok=dontcare}
  - |
    U: It's called [Heartland](album) and I think it's by [Runrig](artist), for [Morag Innes](buyer).
    A: There are several albums called [Heartland](album). Are you sure of the band?
    U: Not very, so rub the band out and I'll ask my brother tonight. {artist=}
  - |
    U: Would a cassette of Thriller even play after forty years in a loft?
---
service: hot_potato_jacket_van
description: Order jacket potatoes from a lunch van
slots:
  first_topping:
    descriptions: Main topping; first filling
    examples: chilli; tuna mayo; baked beans; coronation chicken; bolognese; cottage cheese; veggie curry; prawns
  second_topping:
    descriptions: Extra topping on top of the first; second filling
    examples: grated cheese; coleslaw; bacon bits; sour cream; sweetcorn; crispy onions; jalapeños; chives
  potato:
    descriptions: Kind of potato; potato type
    choices: white; sweet
  count:
    descriptions: Number of potatoes; how many
    choices: 1; 2; 3; 4; 5
  butter:
    descriptions: Whether butter goes in; buttered
    choices: True; False
  side_salad:
    descriptions: Whether a salad comes with it; add salad
    choices: True; False
  collect:
    descriptions: Time it is collected; pick-up time
    type: time
    examples: 12:20; one; quarter to two
  name:
    descriptions: Name on the order; customer
    kind: first_name
    examples: Pam; Kwesi; Rich
conversations:
  - |
    U: [One](count=1) with [chicken tikka](first_topping) for [Sheila](name), and no beans anywhere near it, I've got yoga at two.
  - |
    U: [beans](first_topping) with [cheddar](second_topping) on top, [2](count) of them for [12.30](collect)
    A: That's [2](count) potatoes with [beans](first_topping) and [cheddar](second_topping), at [12.30](collect).
    U: is the 2nd topping extra? ah it is. just the one topping then {second_topping=}
  - |
    U: Plenty of butter and a bit of greenery on the side, with [egg mayo](first_topping) on a [sweet](potato) potato. {butter=True} {side_salad=True}
    A: One [sweet](potato) potato with butter, [egg mayo](first_topping) and a salad.
    U: The nurse has just rung with my cholesterol, so I'd better have it dry. {butter=False}
  - |
    U: Dave from the garage has three with chilli every day at noon. Is he your best customer, or is there worse?
  - |
    U: Either sort of potato, and sprinkle what you like over it, as long as the main thing is [pulled pork](first_topping). {potato=dontcare} {second_topping=dontcare}
  - |
    U: It's [Anil](name), wanting [three](count=3) with [dal](first_topping) and [red onion](second_topping) at [one](collect).
    A: That's [three](count=3) with [dal](first_topping) and [red onion](second_topping), ready at [one](collect).
    U: Another hand has just gone up, so [four](count=4).
    A: Four it is, and they'll still be ready at the same time.
    U: The fire alarm's going now. Junk the time and I'll ring when we're allowed back in. {collect=}
  - |
    A: The tuna's all gone, but I've still got [beef stew](first_topping) or [garlic mushrooms](first_topping).
    U: Mushrooms are the devil's work, so the stew, on an [ordinary](potato=white) spud. {first_topping=beef stew}
  - |
    U: dont bother with the rabbit food, just [cheese](first_topping) for [bex](name) {side_salad=False}
    A: No salad, then, although it's free on Wednesdays.
    U: oh well if its free chuck it in {side_salad=True}
  - |
    U: I said half twelve on the phone but I'm stuck with a customer, so [ten past one](collect), and it's [Howard](name), not Harold.
---
service: silk_road_wig_fitting
description: Book a wig consultation at a salon
slots:
  client:
    descriptions: Person being fitted; client
    kind: person
    examples: Marion Webb; Mrs Achebe; Lin
  companion:
    descriptions: Person coming along for support; companion
    kind: person
    examples: Sue; David Webb; Auntie Flo
  hair_length:
    descriptions: Length of the wig; how long
    choices: cropped; bob; shoulder; long
  colour:
    descriptions: Colour of the wig; shade
    examples: silver; strawberry blonde; dark brown; auburn; salt and pepper; jet black; honey; chestnut
  fibre:
    descriptions: What the wig is made of; hair type
    choices: human; synthetic
  fringe:
    descriptions: Whether it has a fringe; with a fringe
    choices: True; False
  private_room:
    descriptions: Whether a private room is wanted; away from the salon floor
    choices: True; False
  fitting_day:
    descriptions: Day of the fitting; appointment date
    type: date
    examples: Tuesday; 4 March; the 26th
  spend:
    descriptions: Most the client wants to spend; budget
    type: amount
    examples: £200; 450; six hundred pounds
conversations:
  - |
    U: I was a redhead until I was fifty, but I'd like [soft grey](colour) now, in a [bob](hair_length). I have treatment on Mondays, so not then.
  - |
    U: I'm [Patricia Lowe](client), and my friend [Gwen](companion) will come with me on [Thursday](fitting_day).
    A: We'll look forward to seeing you and [Gwen](companion) on [Thursday](fitting_day).
    U: She'll only cry and set me off. Take her off the booking, but keep my day. {companion=}
  - |
    U: id rather not be seen by the other customers. something [long](hair_length) with a fringe, [real hair](fibre=human) {private_room=True} {fringe=True}
    A: Of course. The private room is up a flight of stairs, if that's all right.
    U: cant do stairs at the mo, out front with everyone else will be fine {private_room=False}
  - |
    U: A lady on my ward paid £900 for a blonde one and says it itches. Are the synthetic ones any cooler?
  - |
    U: Real or artificial doesn't bother me, and nor does the length, as long as it's [mid brown](colour) and under [£300](spend). {fibre=dontcare} {hair_length=dontcare}
  - |
    U: It's for my mother, [Amina Yusuf](client), in [black](colour), on [the 11th](fitting_day), for about [£350](spend).
    A: That's [the 11th](fitting_day) for [Amina Yusuf](client), and I'll put some [black](colour) ones aside.
    U: She says that's too harsh at her age and she'd like [dark chocolate](colour).
    A: I'll get those out instead. Shall I keep to [£350](spend)?
    U: No, delete the figure. I don't want her seeing it on the form and choosing the cheapest. {spend=}
  - |
    A: We have appointments on [Wednesday](fitting_day) and [Friday](fitting_day) this week.
    U: I'm always wiped out on Wednesdays, so the other one. I'd like something [very short](hair_length=cropped). {fitting_day=Friday}
  - |
    U: I've never had anything on my forehead and I won't start now. [To the shoulders](hair_length=shoulder), in [ash blonde](colour). {fringe=False}
    A: Understood, though a fringe does hide the hairline very well.
    U: I hadn't thought of that. You've talked me round. {fringe=True}
  - |
    U: My husband Ron offered to come, but I'm bringing [Denise](companion), who'll tell me the truth.
---
service: sparrow_aerial_and_tv_mount
description: Book an installer to hang a television or fit an aerial
slots:
  job:
    descriptions: Work to be done; job type
    choices: wall mount; aerial; satellite dish
  screen_inches:
    descriptions: Size of the television in inches; screen size
    type: integer
    examples: 43; fifty-five; 65
  extra_points:
    descriptions: Number of additional aerial sockets; extra outlets
    type: integer
    examples: 1; two; 4
  room:
    descriptions: Room the television is in; location
    examples: lounge; main bedroom; kitchen; den; conservatory; loft room; playroom; garage
  wall:
    descriptions: What the wall is made of; wall type
    choices: brick; plasterboard; stone
  hide_cables:
    descriptions: Whether the cables are sunk into the wall; concealed wiring
    choices: True; False
  supply_bracket:
    descriptions: Whether the installer brings the bracket; bracket needed
    choices: True; False
  visit_day:
    descriptions: Day of the visit; date
    type: date
    examples: Saturday; 17 November; tomorrow
  visit_time:
    descriptions: Time of the visit; arrival time
    type: time
    examples: 9am; half one; 16:00
conversations:
  - |
    U: The old 32 inch is going to my nephew, and I want the new [58](screen_inches) [hung on the wall](job=wall mount) in the [front room](room).
  - |
    U: I need a new [aerial](job) with [three](extra_points) extra sockets, on [Monday](visit_day) at [ten](visit_time).
    A: That's an [aerial](job) and [three](extra_points) extra sockets, on [Monday](visit_day) at [ten](visit_time).
    U: The children tell me nobody under forty watches live telly, so the extra sockets can be struck off. {extra_points=}
  - |
    U: bring a bracket and bury the wires, i dont want to see a single cable. its a [50](screen_inches) inch {supply_bracket=True} {hide_cables=True}
    A: We'll bring a bracket and cut a channel in the plaster for the cables.
    U: cut the plaster?? we're renting. let them dangle {hide_cables=False}
    A: No problem, we'll leave the plaster alone.
    U: also just found a bracket in the box so thats covered {supply_bracket=False}
  - |
    U: Could plasterboard really hold a 75 inch? My mate's came down on his Xbox last Boxing Day.
  - |
    U: I'm off with a bad leg, so any day and any time. It's to put up a [dish](job=satellite dish) for the [sitting room](room). {visit_day=dontcare} {visit_time=dontcare}
  - |
    U: It's a [brick](wall) wall in the [bedroom](room), for a [42](screen_inches) inch set, on [the 6th](visit_day).
    A: Thank you. Does the wall sound solid when you knock on it?
    U: It sounds hollow in places and solid in others, so cross out what I told you it was. {wall=}
  - |
    A: The installer has [Tuesday](visit_day) at [8am](visit_time) or [Thursday](visit_day) at [3pm](visit_time).
    U: I'm away Tuesday and the set isn't delivered until Wednesday anyway, so the second. {visit_day=Thursday} {visit_time=3pm}
  - |
    U: Please [mount](job=wall mount) my [55](screen_inches) inch in the [snug](room) at [2.30](visit_time) on [Friday](visit_day).
    A: That's a [55](screen_inches) inch television in the [snug](room), on [Friday](visit_day).
    U: My husband's come back from the shop looking guilty. It's a [70](screen_inches).
  - |
    U: I don't mind if the wires show or not, but nine is too early, so come at [eleven](visit_time). The wall's [old sandstone](wall=stone). {hide_cables=dontcare}
---
service: rentsure_landlord_policy
description: Insure a rented property for a landlord
slots:
  let_address:
    descriptions: Address of the rented property; insured address
    kind: address
    examples: 18 Cromer Street; 4 Dock Road; Flat 3, Albion House
  home_address:
    descriptions: Where the landlord lives; correspondence address
    kind: address
    examples: 2 The Spinney; 71 Hill Rise; 9 Abbots Way
  tenants:
    descriptions: Who rents it; tenant type
    choices: family; students; professionals
  rebuild_cost:
    descriptions: Cost of rebuilding; buildings sum insured
    type: amount
    examples: £180,000; 250k; three hundred thousand
  monthly_rent:
    descriptions: Rent received each month; rental income
    type: amount
    examples: £850; 1,200; nine hundred
  rent_guarantee:
    descriptions: Whether unpaid rent is covered; arrears protection
    choices: True; False
  emergency_cover:
    descriptions: Whether emergency call-outs are included; home emergency
    choices: True; False
  begin_on:
    descriptions: Day the policy begins; start date
    type: date
    examples: 1 August; Monday; the 12th
  agent:
    descriptions: Letting agent who manages it; managing agent
    kind: company
    examples: Harper Lettings; Citylet; Moss and Co
conversations:
  - |
    U: We had students in it for years and never again. [6 Gladstone Road](let_address) is let to [a couple with two children](tenants=family) now, at [£975](monthly_rent) a month.
  - |
    U: The rental is [22 Wharf Street](let_address), managed by [Keys Direct](agent), and I live at [5 Holly Bank](home_address).
    A: I have [Keys Direct](agent) as the agent for [22 Wharf Street](let_address).
    U: I'm sacking them at the end of the month, so they'd best not appear on the policy. {agent=}
  - |
    U: want covering if they stop paying, and for burst pipes at 3am. rent is [1100](monthly_rent) {rent_guarantee=True} {emergency_cover=True}
    A: I've added rent guarantee and emergency cover to your quote.
    U: the new tenant is my own mother so i doubt she'll do a runner, just keep the pipes one {rent_guarantee=False}
  - |
    U: A flat in the same block sold for £210,000 in June. Is that the figure you'd want, or is rebuilding something different?
    A: It's different, and usually lower. Our calculator suggests [£140,000](rebuild_cost).
    U: I'll go with your calculator, then, starting on [1 November](begin_on). {rebuild_cost=£140,000}
  - |
    U: I've no view on the emergency extra, and any start date will do. It's [90 Union Street](let_address), let to [two solicitors](tenants=professionals). {emergency_cover=dontcare} {begin_on=dontcare}
  - |
    U: Insure [3 Vale Terrace](let_address) for [£195,000](rebuild_cost) from [the 15th](begin_on), with rent of [£800](monthly_rent).
    A: That's [3 Vale Terrace](let_address) from [the 15th](begin_on), let at [£800](monthly_rent) a month.
    U: I'm a year out of date, it went up to [£860](monthly_rent).
    A: I've updated the rent. Is the rebuilding figure current?
    U: That's from before the extension, so annul it and I'll get a surveyor round. {rebuild_cost=}
  - |
    U: The property is [14 Mount Pleasant](let_address) and I'm at [8 Coppice Lane](home_address).
    A: So we're insuring [14 Mount Pleasant](let_address) and writing to you at [8 Coppice Lane](home_address).
    U: Oh dear, I've said them the wrong way about. {let_address=8 Coppice Lane} {home_address=14 Mount Pleasant}
  - |
    U: My son's a plumber, so I shan't need call-outs. The tenants are [undergraduates](tenants=students). {emergency_cover=False}
    A: I've left emergency cover off the quote for you.
    U: He's just told me he's emigrating, so I'll be needing somebody after all. {emergency_cover=True}
  - |
    U: Don't write to me at the flat, the tenants never forward anything. I'm at [41 Links Road](home_address).
---
service: elmstead_work_experience_placement
description: Arrange a pupil's work experience placement
slots:
  pupil:
    descriptions: Pupil going on placement; student
    kind: person
    examples: Erin Shaw; Dev Patel; Louis
  field:
    descriptions: Line of work wanted; first choice of sector
    examples: engineering; journalism; hairdressing; law; catering; architecture; childcare; retail
  fallback_field:
    descriptions: Line of work if the first is unavailable; second choice of sector
    examples: accounting; sport; museums; construction; pharmacy; graphic design; farming; theatre
  town:
    descriptions: Town for the placement; location
    kind: city
    examples: Colchester; Ipswich; Braintree
  first_day:
    descriptions: Day the placement starts; start date
    type: date
    examples: 7 July; Monday; the 14th
  last_day:
    descriptions: Day the placement ends; end date
    type: date
    examples: 11 July; Friday; the 18th
  max_travel:
    descriptions: Longest journey each way; travel time limit
    kind: duration
    examples: 30 minutes; an hour; twenty minutes
  bus_fare:
    descriptions: Whether help with fares is needed; travel support
    choices: True; False
  visiting_teacher:
    descriptions: Teacher who visits during the week; staff visitor
    kind: person
    examples: Mr Cobb; Ms Adair; Mrs Rahman
conversations:
  - |
    U: Both my parents are nurses and I've heard enough about hospitals. I'm [Tilda Roe](pupil) and I'd like [publishing](field), anywhere but Chelmsford.
  - |
    U: [Marcus Bell](pupil) wants [car mechanics](field), or [plumbing](fallback_field) failing that, within [40 minutes](max_travel) of home.
    A: I have [car mechanics](field) first and [plumbing](fallback_field) second, within [40 minutes](max_travel).
    U: He's found out what plumbers put their hands in, so that one's withdrawn. {fallback_field=}
    A: I've removed it. The only garage with a place is fifty minutes away.
    U: Then do away with the journey limit as well. {max_travel=}
  - |
    U: i'll need help with the bus money to get to [maldon](town), starting [the 30th](first_day) {bus_fare=True}
    A: I've applied for a travel pass to [maldon](town) for you.
    U: my stepdad drives past the door every day so give it to someone who needs it {bus_fare=False}
  - |
    U: My cousin did a week at a radio station in Norwich and only made tea. Does Mr Hale check that we get real work?
  - |
    U: Any town is fine and I don't care which teacher comes to check on me, I just really want [forestry](field). {town=dontcare} {visiting_teacher=dontcare}
  - |
    U: Put [Zainab Noor](pupil) down for [dentistry](field) from [23 June](first_day) to [27 June](last_day).
    A: That's [dentistry](field) from [23 June](first_day) until [27 June](last_day).
    U: The surgery has offered her a second week, so make it [4 July](last_day).
  - |
    A: We have [banking](field) placements in [Witham](town) and in [Harwich](town).
    U: Banking's good, but there's no train to Harwich from ours, so the other one. {field=banking} {town=Witham}
  - |
    U: I'm [Caleb Nash](pupil), doing [photography](field) from [Monday](first_day), and [Miss Frayne](visiting_teacher) said she'd visit.
    A: I'm afraid [Miss Frayne](visiting_teacher) is on the French exchange that week.
    U: Oh, then take her off, and I'll ask my form tutor who else could. {visiting_teacher=}
  - |
    U: She isn't fussy about the second choice, anything will do, but her heart's set on [fashion](field) and her last day would be [the 10th](last_day). {fallback_field=dontcare}
---
service: topcrew_event_bar_staff
description: Hire bar staff and waiters for a private event
slots:
  bartenders:
    descriptions: Number of people behind the bar; bar staff
    type: integer
    examples: 2; three; 5
  waiters:
    descriptions: Number of people serving tables; waiting staff
    type: integer
    examples: 4; six; 10
  dress:
    descriptions: What the staff wear; uniform
    examples: all black; white shirts; waistcoats; denim aprons; Hawaiian shirts; bow ties; smart casual; 1920s costume
  signature_drink:
    descriptions: Cocktail served on arrival; welcome drink
    examples: mojito; Pimm's; negroni; bellini; mulled wine; espresso martini; rum punch; elderflower fizz
  date:
    descriptions: Day of the event; date
    type: date
    examples: Saturday; 21 December; the 8th
  arrive:
    descriptions: Time the staff arrive; call time
    type: time
    examples: 5pm; half three; 18:15
  leave:
    descriptions: Time the staff finish; end of shift
    type: time
    examples: midnight; 11pm; half ten
  glassware:
    descriptions: Whether glasses are supplied; glass hire
    choices: True; False
  clear_up:
    descriptions: Whether staff clean up afterwards; end-of-night tidy
    choices: True; False
conversations:
  - |
    U: We've eighty guests on [the 19th](date), so [three](bartenders) behind the bar. They can wear anything but white, as that's the bride's department.
  - |
    U: I'd like [two](bartenders) bartenders and [five](waiters) waiters from [six](arrive) until [one](leave).
    A: That's [two](bartenders) on the bar and [five](waiters) waiting, from [six](arrive) to [one](leave).
    U: The caterers are bringing their own people for the tables, so yours can be taken off. {waiters=}
  - |
    U: bring glasses and stay to tidy up after, [margaritas](signature_drink) when people arrive {glassware=True} {clear_up=True}
    A: We'll supply glasses, serve [margaritas](signature_drink) and clean up at the end.
    U: teenagers have offered to do the mess for 20 quid each so your lot can just go when the bar shuts {clear_up=False}
  - |
    U: At the golf club do there were six of your people in tartan, serving whisky sours until two. Is the tall one still with you?
  - |
    U: They can wear what they like and mix what they like for the welcome drink. Just have [one](bartenders) barman here at [7.30](arrive). {dress=dontcare} {signature_drink=dontcare}
  - |
    U: It's [12 September](date), with [four](waiters) waiters in [black aprons](dress), handing round [kir royale](signature_drink).
    A: That's [four](waiters) waiters in [black aprons](dress), serving [kir royale](signature_drink).
    U: I've just pictured blackcurrant on my cream carpet. [Gin fizz](signature_drink), please.
    A: I've changed the drink. When should the team finish?
    U: The neighbours complained at midnight last time, so [half eleven](leave).
  - |
    A: I'd suggest that the team arrives at [4pm](arrive) and leaves at [11pm](leave).
    U: We don't get the keys until five, so four's no good. Say [5.15](arrive), and your finishing time is fine. {leave=11pm}
  - |
    U: We've borrowed glasses from the pub, so only [2](bartenders) staff for the bar on [Friday](date), in [braces and flat caps](dress). {glassware=False}
    A: That's [2](bartenders) bartenders in [braces and flat caps](dress), without glass hire.
    U: The landlord's gone back on his word, so we've nothing to drink out of. And the theme's been vetoed, so unset the outfits. {glassware=True} {dress=}
  - |
    U: Would one bartender cope with forty people, or would there be a queue all night?
---
service: harewell_memorial_bench
description: Ask the council for a memorial bench in a park
slots:
  remembering:
    descriptions: Person the bench commemorates; name on the plaque
    kind: person
    examples: Arthur Penn; Joyce Miller; Kamal Das
  sponsor:
    descriptions: Person paying for the bench; applicant
    kind: person
    examples: Helen Penn; Mr Das; Ruth Miller
  park:
    descriptions: Park where it should stand; location
    examples: Victoria Park; the Rose Garden; Abbey Fields; the seafront; Jubilee Gardens; Mill Meadow; Castle Green; Beacon Hill
  facing:
    descriptions: What it should look towards; view
    examples: the lake; the bandstand; the sea; the cricket pitch; the sunset; the playground; the river; the old oak
  material:
    descriptions: What the bench is made of; material
    choices: oak; iron; recycled plastic
  inscription:
    descriptions: Words under the name; epitaph
    examples: She loved this view; Rest a while; Always with us; Gone fishing; Much missed; A true gentleman; Sit and smile; Forever young
  install_by:
    descriptions: Day it should be in place by; deadline
    type: date
    examples: 9 May; the 30th; 1 October
  unveiling:
    descriptions: Whether a small ceremony is held; dedication event
    choices: True; False
  upkeep:
    descriptions: Whether the council maintains it; maintenance plan
    choices: True; False
conversations:
  - |
    U: Mum's bench is in Albert Park, but Dad always preferred [the Arboretum](park). He was [Stanley Roach](remembering), and he'd have hated plastic.
  - |
    U: I'm [Judith Amory](sponsor), and it's for [Peter Amory](remembering), facing [the duck pond](facing), with the words [Back in five minutes](inscription).
    A: That's for [Peter Amory](remembering), facing [the duck pond](facing), inscribed [Back in five minutes](inscription).
    U: My sister doesn't find it funny, so let's have only his name for the present. {inscription=}
  - |
    U: wed like a little gathering when its put in, and for you to look after it. [oak](material) please {unveiling=True} {upkeep=True}
    A: I've noted a dedication and the maintenance plan for an [oak](material) bench.
    U: grandad says he wants to oil it himself every spring, it'll give him something to do {upkeep=False}
  - |
    U: There's an iron one by the bowling green for a Doris Kemp that says She never sat still. Do you know how old it is?
  - |
    U: Any of your parks would do and it can face any way, because [Nora Flynn](remembering) walked every inch of this town. {park=dontcare} {facing=dontcare}
  - |
    U: We'd like a [cast iron](material=iron) one in [Station Gardens](park) by [14 June](install_by), for [Hugh Tran](remembering).
    A: That's an [iron](material) bench in [Station Gardens](park), in place by [14 June](install_by).
    U: I've muddled his birthday with mine. It should be [4 June](install_by).
    A: I'm sorry, but the foundry can't promise either of those dates.
    U: Then remove the date, as we'd rather it was done well. {install_by=}
  - |
    A: There are spaces overlooking [the skate park](facing) and [the wildflower meadow](facing).
    U: She spent ten years campaigning against the first, so it had better be the second. {facing=the wildflower meadow}
  - |
    U: No speeches or ribbons, as [Alf Dunne](remembering) couldn't bear a fuss. Just put [Good old boy](inscription) on it. {unveiling=False}
    A: We'll install it quietly, with no ceremony at all.
    U: His brass band have got wind of it and insist on playing, so there'll be a do whether he likes it or not. {unveiling=True}
  - |
    U: My brother Neil started this application, but I'm the one paying, so it's [Clare Whitby](sponsor), for [the promenade](park).
---
services: rentsure_landlord_policy; sparrow_aerial_and_tv_mount
conversations:
  - |
    U: I need cover on [7 Quay Side](rentsure_landlord_policy.let_address) from [1 February](rentsure_landlord_policy.begin_on), and an [aerial](sparrow_aerial_and_tv_mount.job) put up on [28 January](sparrow_aerial_and_tv_mount.visit_day).
    A: The policy starts on [1 February](rentsure_landlord_policy.begin_on), and the installer comes on [28 January](sparrow_aerial_and_tv_mount.visit_day).
    U: The old tenant won't be out by then, so the installer's day needs clearing. Leave the insurance as it is. {sparrow_aerial_and_tv_mount.visit_day=}
---
services: harewell_memorial_bench; topcrew_event_bar_staff
conversations:
  - |
    U: We want a bench for [Vera Moss](harewell_memorial_bench.remembering) in place by [20 May](harewell_memorial_bench.install_by), in any material you have. {harewell_memorial_bench.material=dontcare}
    A: The bench for [Vera Moss](harewell_memorial_bench.remembering) will be ready by [20 May](harewell_memorial_bench.install_by).
    U: We'll have people back to the house that day, so I need [two](topcrew_event_bar_staff.waiters) waiters from [three](topcrew_event_bar_staff.arrive), and she'd not have wanted them in black. {topcrew_event_bar_staff.date=20 May}
