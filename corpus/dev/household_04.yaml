service: chimney_sweep_round
description: Book a chimney sweep
slots:
  appliance: {descriptions: What the chimney serves; fire type, choices: open_fire; wood_stove; gas_fire; range_cooker}
  flues: {descriptions: Number of chimneys to sweep; flues, type: integer, examples: 1; two; 3}
  sweep_date: {descriptions: Day of the sweep; appointment date, type: date, examples: 4 Oct; Monday; the 19th}
  last_swept: {descriptions: When it was last swept; previous sweep, type: date, examples: March 2024; last October; 2 Feb}
  cottage: {descriptions: Address of the house; address, kind: address, examples: Yew Tree Farm; 5 Back Lane; 61 Ridge Rd}
  householder: {descriptions: Name for the booking; customer, kind: person, examples: Gwen Pryce; Al Novak; Mr Birch}
  certificate: {descriptions: Whether an insurance certificate is wanted; certificate, choices: True; False}
conversations:
  - |
    U: [log burner](appliance=wood_stove), [one](flues) flue, last done [november 2025](last_swept), can you do [9 sept](sweep_date)
    A: Yes. Do you want a certificate?
    U: insurers insist {certificate=True}
    A: Address?
    U: [Pear Tree Cottage](cottage)
  - |
    A: How many chimneys?
    U: there's four on the roof but we only use [two](flues)
    A: What's at the bottom?
    U: just a [grate with coal](appliance=open_fire) you know
    A: I'm in your village on [Thursday](sweep_date).
    U: that'll do nicely {sweep_date=Thursday}
  - |
    U: Our [Aga](appliance=range_cooker) needs its flue swept. [Hilary Vane](householder), [The Glebe House](cottage).
    A: When suits?
    U: We've guests from the 20th, so [the 17th](sweep_date).
    U: On reflection, hold off on a date until I've spoken to my husband. {sweep_date=}
  - |
    U: theres jackdaws in it, can you take a nest out in april
    A: Not until September, by law.
    U: right [1st september](sweep_date) then. [no paperwork needed](certificate=False)
  - |
    A: When was it last swept?
    U: name's [dai evans](householder)
    A: Thanks. And the last sweep?
    U: [last easter](last_swept) i think
    A: Preferred day?
    U: any {sweep_date=dontcare}
  - |
    U: [3](flues) chimnies at [20 Castle St](cottage)
    A: [3](flues) flues at [20 Castle St](cottage), £180.
    U: make it [2](flues)
    A: £125 then.
    U: what day are you coming {?sweep_date}
  - |
    U: not a stove, a [gas fire](appliance=gas_fire)
---
service: open_house_viewing_slot
description: Book a viewing of a house for sale
slots:
  listing: {descriptions: Address of the house to view; property, kind: address, examples: 18 Cherry Ln; 4 Harbour Row; 255 Dover Ave}
  own_home: {descriptions: Address where the viewer lives now; current address, kind: address, examples: 7 Pitt St; Flat 3 Elm House; 90 Rye Rd}
  view_day: {descriptions: Day of the viewing; viewing date, type: date, examples: Saturday; 6 June; tomorrow}
  view_time: {descriptions: Time of the viewing; viewing time, type: time, examples: 11am; 5:45; half two}
  position: {descriptions: The buyer's position; buying status, choices: first_time_buyer; cash_buyer; needs_to_sell; investor}
  viewer: {descriptions: Name of the viewer; buyer, kind: person, examples: Nina Rao; Carl West; Ms Adu}
  cell: {descriptions: Viewer's phone number; mobile, kind: phone, examples: 555-0109; 07700 900741; 0491 570 006}
conversations:
  - |
    U: we're at [15 Gordon St](own_home) and would love to see [82 Ashgrove](listing) [sat](view_day) [10.30](view_time), [ours is on the market](position=needs_to_sell)
    A: Name and number?
    U: [Lena Fischer](viewer), [07700 900955](cell)
  - |
    U: is [4 Wren Court](listing) still available id like a look
    A: It is. I have:
       1. [Wednesday](view_day) at [5:30](view_time)
       2. [Saturday](view_day) at [9:15](view_time)
    U: how old's the roof
    A: Redone in 2020.
    U: ok number 2 {view_day=Saturday} {view_time=9:15}
    A: Have you a place to sell?
    U: nope [never owned before](position=first_time_buyer)
    A: Your name?
    U: [Sky Tanaka](viewer)
    A: And a number?
    U: [555 0173](cell)
    U: my dad wants to come and his train gets in at 11, do [11:45](view_time)?
    A: Done.
    U: and your office is the one at 2 Market Sq right
  - |
    A: Which property?
    U: i saw nine mill race last week and hated it so um [the old dairy](listing)
    A: When?
    U: [friday](view_day) whenever {view_time=dontcare}
  - |
    U: [Buy-to-let](position=investor). [31 Canal St](listing). [Tomorrow](view_day) [2pm](view_time).
    A: Confirmed.
    U: Tomorrow's gone wrong. Clear day and time, my PA will call. {view_day=} {view_time=}
  - |
    U: [no mortgage needed](position=cash_buyer), we sold in january
    A: Shall I use [555-0144](cell)?
    U: no thats the landline, [555-0190](cell)
  - |
    A: So you'd like to view [6 Oak Rd](listing).
    U: no i LIVE there. viewing is [60 Ash Rd](listing) {own_home=6 Oak Rd}
    A: Sorry! Time?
    U: [six](view_time)
---
service: oil_tank_topup
description: Order a delivery of heating oil
slots:
  litres: {descriptions: Litres of oil to deliver; quantity, type: integer, examples: 500; 900; one thousand}
  tank_size: {descriptions: Capacity of the tank in litres; tank capacity, type: integer, examples: 1200; 2500; 1350}
  grade: {descriptions: Type of oil; fuel grade, choices: standard; premium}
  deliver_on: {descriptions: Day of the delivery; delivery date, type: date, examples: Friday; 11 Dec; tomorrow}
  eircode: {descriptions: Postcode of the house; postcode, kind: postcode, examples: F92 X2K7; IP21 4QT; BT47 3SE}
  narrow_lane: {descriptions: Whether a small tanker is needed; restricted access, choices: True; False}
conversations:
  - |
    U: [700](litres) litres of [the ordinary](grade=standard) into a [1200](tank_size) tank, [H91 P6D2](eircode)
    A: Can a full-size tanker get in?
    U: not a hope, it's a boreen {narrow_lane=True}
    A: [Monday](deliver_on) then.
    U: sound {deliver_on=Monday}
  - |
    U: i got five hundred in october and it's gone already so um [nine hundred](litres) this time
    A: Standard or premium?
    U: [the one with the additive](grade=premium)
    A: When?
    U: [wednesday](deliver_on) we've the grandchildren from thursday
  - |
    A: How big is the tank?
    U: [2500](tank_size)
    A: And how much?
    U: [1000](litres)
    U: make that [1500](litres) price is good
  - |
    U: whats 500 litres today
    A: £342. Shall I order [500](litres)?
    U: no ill wait and see
  - |
    U: [NR14 7DU](eircode), [big lorry is fine](narrow_lane=False), either grade {grade=dontcare}
    A: [The 3rd](deliver_on) costs £20 extra, [the 9th](deliver_on) is free.
    U: free one {deliver_on=the 9th}
  - |
    U: [600](litres) on [tusday](deliver_on)
    A: Booked.
    U: take the amount off till i dip the tank {litres=}
    A: All right.
    U: which postcode have you for me {?eircode}
  - |
    U: tank holds [one thousand](tank_size) and i want [four fifty](litres) in it
    A: Postcode?
    U: [t d nine oh l p](eircode)
    A: Is the lane narrow?
    U: no we get the milk lorry up it {narrow_lane=False}
    A: Day?
    U: anything bar friday
---
service: will_drafting_meeting
description: Instruct a lawyer to draw up a will
slots:
  testator: {descriptions: Person whose will it is; client, kind: person, examples: Ruth Adler; Sanjay Mehta; Bill Cope}
  executor: {descriptions: Person who will carry out the will; executor, kind: person, examples: Dan Adler; Priya Mehta; Liz Cope}
  heirs: {descriptions: People or charities who inherit; beneficiaries, list: true, examples: Oxfam; Tom; Cancer Research; Amelia Cope; the RNLI; Nikhil}
  estate: {descriptions: Rough value of the estate; estate value, type: amount, examples: £300k; $1.2m; 85000}
  marital: {descriptions: Client's marital status; status, choices: single; married; divorced; widowed}
  meet_date: {descriptions: Day of the meeting; appointment, type: date, examples: Tuesday; 15 Jan; the 8th}
  meet_how: {descriptions: How the meeting is held; format, choices: office; video; home_visit}
conversations:
  - |
    U: I am [Doreen Platt](testator). [I lost my husband](marital=widowed) on 2 March and must redo my will. Everything to [Karen](heirs), [Neil](heirs) and [the Dogs Trust](heirs).
    A: I'm sorry. Who will be executor?
    U: [Alan Reeve](executor).
    A: Can you come in?
    U: Not with my hip. [Could someone come to me](meet_how=home_visit) on [the 19th](meet_date)?
    A: Of course.
    U: And take [Neil](-heirs) out. He knows why.
  - |
    A: Roughly what is the estate worth?
    U: house is about four hundred so all in say [five fifty k](estate)
    A: Are you married?
    U: was till 2018 [decree absolute and all](marital=divorced)
  - |
    U: [zoom](meet_how=video) [thurs](meet_date), exec is [Wei Zhang](executor), im [Lin Zhang](testator)
    A: Thanks.
    U: wei hasnt agreed yet actually so leave executor empty {executor=}
  - |
    U: Can an executor also inherit? Thinking of my brother Paul.
    A: Yes. Shall I name [Paul](executor) as executor?
    U: Yes, and as a beneficiary. {executor=Paul} {heirs=Paul}
    A: Anyone else?
    U: [Médecins Sans Frontières](heirs)
  - |
    A: We're free on [Monday](meet_date) or [Wednesday](meet_date).
    U: the latter, [at yours](meet_how=office) {meet_date=Wednesday}
    A: Your name?
    U: [jonh okafor](testator)
    U: [john okafor](testator) even
  - |
    U: [never married](marital=single), about [90k](estate), dont mind how we meet {meet_how=dontcare}
    A: Noted.
    U: who did i put as executor {?executor}
---
service: noise_nuisance_log
description: Complain to the council about noise
slots:
  source_addr: {descriptions: Address the noise comes from; offending address, kind: address, examples: 12 Bow St; Flat 9 Rye House; 300 Main St}
  my_addr: {descriptions: Address of the person complaining; complainant's address, kind: address, examples: 14 Bow St; Flat 7 Rye House; 302 Main St}
  noise: {descriptions: Kind of noise; noise type, choices: music; dog; building_work; alarm; shouting}
  starts: {descriptions: Time the noise begins; from, type: time, examples: 11pm; 6am; midnight}
  stops: {descriptions: Time the noise ends; until, type: time, examples: 3am; 9; half four}
  going_on: {descriptions: How long it has been happening; duration of the problem, kind: duration, examples: three weeks; 2 months; a year}
  anonymous: {descriptions: Whether the complainant's identity is withheld; anonymous, choices: True; False}
conversations:
  - |
    U: [drum and bass](noise=music) from [27 Lark St](source_addr) til [4am](stops), starts about [11](starts). im at [29 Lark St](my_addr)
    A: How long has this been going on?
    U: [six weeks](going_on)
    A: May we give your name?
    U: god no {anonymous=True}
  - |
    U: it's the [barking](noise=dog) um they leave at eight and it kicks off at [quarter past eight](starts) and goes till [six](stops)
    A: Which address?
    U: [three orchard close](source_addr)
    A: And yours?
    U: i'd rather not say
  - |
    U: I live at [Flat 2, Grove Court](my_addr). There's been [drilling](noise=building_work) for [two months](going_on). I start work at 10 and it wakes me at [6.30](starts).
    A: When does it stop?
    U: It varies. [You can tell them it was me](anonymous=False).
  - |
    A: I've got the noise at [5 Dale Rd](source_addr) and you at [7 Dale Rd](my_addr).
    U: flip them {source_addr=7 Dale Rd} {my_addr=5 Dale Rd}
    A: Done. What is it?
    U: [screaming rows](noise=shouting)
  - |
    U: [siren on a empty shop](noise=alarm) going off at [2am](starts), think its [110 High Rd](source_addr)
    A: Logged.
    U: not sure its 110 tbh, remove that ill walk past later {source_addr=}
  - |
    U: what time are builders allowed to start on saturdays
    A: 8am.
    U: oh. they're legal then
    A: Anything else?
    U: no ta
  - |
    A: When does it start and stop?
    U: [10pm](starts), [2](stops)
    A: For how long now?
    U: they moved in in may so [4 months](going_on)
    A: What sort of noise?
    U: [karaokee](noise=music)
    U: last night it was more like [3](stops) so put that
---
service: gurdwara_langar_seva
description: Sponsor a community meal at a gurdwara
slots:
  family: {descriptions: Family name of the sponsors; sponsoring family, kind: last_name, examples: Gill; Sandhu; Bedi}
  seva_date: {descriptions: Day of the meal; date, type: date, examples: Sunday; 13 April; the 27th}
  occasion: {descriptions: Reason for the meal; occasion, choices: birthday; wedding; memorial; new_home}
  plates: {descriptions: Number of people to feed; headcount, type: integer, examples: 150; 300; eighty}
  helpers: {descriptions: Number of volunteers the family brings; volunteers, type: integer, examples: 6; ten; 12}
  dishes: {descriptions: Dishes to be cooked; menu, list: true, examples: dal makhani; kheer; aloo gobi; chole; jalebi; saag}
  donation: {descriptions: Amount donated; contribution, type: amount, examples: £501; $1100; 21000 rupees}
conversations:
  - |
    U: Sat Sri Akal, [Dhillon](family) family, [8 November](seva_date) for Papa ji's [barsi](occasion=memorial), [200](plates) people and [8](helpers) of us will help
    A: What shall we cook?
    U: [rajma](dishes), [mattar paneer](dishes), [kheer](dishes)
    A: There was kheer the day before. [Gulab jamun](dishes) instead?
    U: Haan ji do that {-dishes=kheer} {dishes=Gulab jamun}
  - |
    U: we [just moved house](occasion=new_home) on the second and wanted to do langar on [the sixteenth](seva_date)
    A: How many to feed, and how many helping?
    U: [hundred and twenty](plates) and [five](helpers)
    A: And your donation?
    U: my brother gave five hundred so [seven fifty](donation)
  - |
    U: daughter is [turning one](occasion=birthday) 🎂 any sunday or weekday, no preference {seva_date=dontcare}
    A: Family name?
    U: [Bains](family)
  - |
    A: Families usually give [£501](donation).
    U: thats fine {donation=£501}
    A: Menu?
    U: [kadhi](dishes) and [roti](dishes), no rice
    U: pls take the amount off, my father wants to decide that {donation=}
  - |
    U: For my son's [Anand Karaj](occasion=wedding), [350](plates) guests
    A: Which date?
    U: Mehndi is 3rd, so langar on [5th July](seva_date)
    A: Booked.
    U: Now it is looking like [400](plates)
  - |
    U: what time does kirtan finish
    A: About 12:30.
    U: and what dishes are we down for {?dishes}
---
service: gutter_clear_quote
description: Get gutters cleared or repaired
slots:
  work: {descriptions: Work needed on the gutters; service, choices: clear; repair; fit_guards}
  metres: {descriptions: Length of guttering in metres; length, type: decimal, examples: 12.5; 30; 18.2}
  downpipes: {descriptions: Number of downpipes; downspouts, type: integer, examples: 2; four; 3}
  suburb: {descriptions: Town or suburb; locality, kind: city, examples: Ballarat; Penrith; Stroud}
  when: {descriptions: Day for the work; date, type: date, examples: Friday; 2 May; next Monday}
  budget: {descriptions: Most the customer will pay; budget, type: amount, examples: $250; £120; 300 bucks}
  ph: {descriptions: Customer's phone number; phone, kind: phone, examples: 0491 570 313; 555-0152; 07700 900118}
conversations:
  - |
    U: [chockers with gum leaves](work=clear), bout [42](metres) m and [4](downpipes) downpipes, [Eltham](suburb), under [$300](budget)
    A: We can do [Thursday](when).
    U: beauty. [0491 570 737](ph) {when=Thursday}
  - |
    U: one's [hanging off the wall](work=repair) since the storm on the ninth
    A: How long is it?
    U: uh [six point five](metres)
    A: Town?
    U: we're between bath and frome but put [frome](suburb)
  - |
    U: how much is mesh
    A: $18 a metre.
    U: ok [put the mesh on](work=fit_guards), [28](metres) metres
    A: Any budget?
    U: whatever it costs {budget=dontcare}
  - |
    U: [mon](when), max [£100](budget)
    A: Our minimum is £130.
    U: scrap the limit then {budget=}
    A: Phone?
    U: [07700 900 264](ph)
  - |
    A: How many downpipes?
    U: [3](downpipes)
    U: [5](downpipes), theres two on the shed side
    A: [The 12th](when) or [the 19th](when)?
    U: not the 12th {when=the 19th}
  - |
    U: You did my sister's in Hobart for 180. I'm in [Kingston](suburb).
    A: We cover that too. When?
    U: I'll check the forecast and tell you.
  - |
    U: hiya its [555 0128](ph) in [Salem](suburb)
    A: What do you need?
    U: no repairs just [unblocking](work=clear)
    A: Is [Saturday](when) good?
    U: game's saturday. [sunday](when)
---
service: lost_passport_cancel
description: Report a lost passport and have it cancelled
slots:
  holder: {descriptions: Name in the passport; passport holder, kind: person, examples: Eva Kral; Joseph Tan; Mia North}
  passport_no: {descriptions: Number of the passport; document number, kind: code, examples: 533401872; PA4471902; K0918822}
  police_ref: {descriptions: Police report number; crime reference, kind: code, examples: CR-22918; 0417/26; P2026-881}
  dob: {descriptions: Holder's date of birth; born, type: date, examples: 4 July 1990; 12/03/1978; 9 Feb 2011}
  lost_on: {descriptions: Date it went missing; date of loss, type: date, examples: Friday; 2 August; yesterday}
  lost_in: {descriptions: Country where it went missing; place of loss, kind: country, examples: Spain; Thailand; France}
  how: {descriptions: What happened to it; circumstance, choices: lost; stolen; destroyed}
conversations:
  - |
    U: [pickpocketed](how=stolen) in [Portugal](lost_in) on [14 aug](lost_on), police gave me [NU-40172](police_ref), passport is [548810236](passport_no)
    A: Name and date of birth?
    U: [Callum Rees](holder) [3 jan 1997](dob)
  - |
    U: it's my son's he's [adam noor](holder) born [sixth of may twenty fifteen](dob) and it [went in the fire](how=destroyed) [last week](lost_on)
    A: Do you know the number?
    U: [p as in peter b two two nine one](passport_no)
    A: Thank you.
    U: no that's mine sorry take it out {passport_no=}
  - |
    A: Where did it go missing?
    U: I had it leaving Laos, so in [Vietnam](lost_in).
    A: Was it stolen?
    U: No, I think I [left it on a bus](how=lost).
    A: When?
    U: I noticed on the 9th but the bus was [the 7th](lost_on).
  - |
    U: i fly to greece on the 30th will a new one come in time
    A: Usually. First, whose passport?
    U: [Dawn Petrie](holder)
    A: Police reference?
    U: havent got one yet
  - |
    A: Is your date of birth [2 June 1984](dob)?
    U: yep {dob=2 June 1984}
    A: And the police number?
    U: [7731/27](police_ref)
    U: read that back? {?police_ref}
  - |
    U: passport [N7720914](passport_no), I am citizen of Nepal, it was [taken from my bag](how=stolen) in [Qatar](lost_in)
    A: Which day?
    U: [21 december](lost_on)
    A: Your birth date?
    U: [5 december 1993](dob)
    A: And name?
    U: [Bikash Thapa](holder)
---
services: chimney_sweep_round; oil_tank_topup
conversations:
  - |
    U: sweep on [7 Oct](chimney_sweep_round.sweep_date) for [2](chimney_sweep_round.flues) flues
    A: Booked.
    U: and [800](oil_tank_topup.litres) of oil that day as im home anyway {oil_tank_topup.deliver_on=7 Oct}
    A: Postcode?
    U: [LD3 8TN](oil_tank_topup.eircode)
  - |
    U: oil [friday](oil_tank_topup.deliver_on), sweep [monday](chimney_sweep_round.sweep_date)
    A: How many litres?
    U: [500](oil_tank_topup.litres)
    A: And how many chimneys?
    U: [1](chimney_sweep_round.flues). oh swap the days round {oil_tank_topup.deliver_on=monday} {chimney_sweep_round.sweep_date=friday}
  - |
    U: [premium](oil_tank_topup.grade) oil on [the 2nd](oil_tank_topup.deliver_on)
    A: Ordered.
    U: need the [woodburner](chimney_sweep_round.appliance=wood_stove) swept sometime too
    A: Same day?
    U: no not then
---
services: open_house_viewing_slot; gutter_clear_quote
conversations:
  - |
    U: view [9 Kurrajong St](open_house_viewing_slot.listing) [sunday](open_house_viewing_slot.view_day), im on [0491 570 159](open_house_viewing_slot.cell)
    A: Booked.
    U: also need my own gutters [cleaned out](gutter_clear_quote.work=clear) before we list {gutter_clear_quote.ph=0491 570 159}
    A: Which day?
    U: [wednesday](gutter_clear_quote.when)
  - |
    U: gutters [fixed](gutter_clear_quote.work=repair) on [the 11th](gutter_clear_quote.when) in [Bendigo](gutter_clear_quote.suburb)
    A: Done.
    U: and i'll look at [3 View St](open_house_viewing_slot.listing) while they're at it {open_house_viewing_slot.view_day=the 11th}
    A: Time?
    U: [1pm](open_house_viewing_slot.view_time)
---
services: lost_passport_cancel; will_drafting_meeting
conversations:
  - |
    U: [Gerald Amos](lost_passport_cancel.holder) here. I [mislaid](lost_passport_cancel.how=lost) my passport on [3 May](lost_passport_cancel.lost_on).
    A: It's cancelled.
    U: I should also like to make my will, on [20 May](will_drafting_meeting.meet_date). {will_drafting_meeting.testator=Gerald Amos}
    A: Executor?
    U: [Susan Amos](will_drafting_meeting.executor). The passport was [4 May](lost_passport_cancel.lost_on), now I think of it.
  - |
    U: will for me, [Ife Bello](will_drafting_meeting.testator), over [Teams](will_drafting_meeting.meet_how=video)
    A: Noted.
    U: and my daughters passport got [nicked](lost_passport_cancel.how=stolen)
    A: Her name?
    U: [Tola Bello](lost_passport_cancel.holder). put her in the will too {will_drafting_meeting.heirs=Tola Bello}
---
services: noise_nuisance_log; open_house_viewing_slot
conversations:
  - |
    U: [parties every night](noise_nuisance_log.noise=music) at [8 Cross St](noise_nuisance_log.source_addr), im at [10 Cross St](noise_nuisance_log.my_addr)
    A: Logged.
    U: honestly im moving. book me in to see [2 Quiet Lane](open_house_viewing_slot.listing) {open_house_viewing_slot.own_home=10 Cross St}
    A: What time?
    U: [4](open_house_viewing_slot.view_time)
  - |
    U: viewing [tuesday](open_house_viewing_slot.view_day) at [six](open_house_viewing_slot.view_time) i live at [one kent road](open_house_viewing_slot.own_home)
    A: Confirmed.
    U: also next door's [alsatian](noise_nuisance_log.noise=dog) howls all day {noise_nuisance_log.my_addr=one kent road}
    A: From when?
    U: [seven](noise_nuisance_log.starts)
