service: sparky_home_callout
description: Book an electrician to visit a home
slots:
  fault: {descriptions: Kind of electrical work needed; job, choices: no_power; new_socket; lighting; fuse_box; safety_check}
  site: {descriptions: Address where the work is; job address, kind: address, examples: 8 Wattle St; 41 Kings Road; 700 Birch Ln}
  bill_to: {descriptions: Address the invoice is sent to; billing address, kind: address, examples: PO Box 22; 5 High St; 16 Crown Yard}
  date: {descriptions: Day of the visit; date, type: date, examples: Tuesday; 9 Nov; tomorrow}
  time: {descriptions: Time of the visit; arrival, type: time, examples: 10am; 2:30; half eight}
  client: {descriptions: Name of the person booking; client, kind: person, examples: Jo Marsh; Imran Qureshi; Mrs Lau}
  urgent: {descriptions: Whether it is an emergency call-out; emergency, choices: True; False}
conversations:
  - |
    U: g'day [whole house has gone dark](fault=no_power) at [12 Banksia Cres](site), [it's an emergency](urgent=True), mum's on oxygen
    A: We can be there at [3:40](time).
    U: yep go {time=3:40}
    A: Invoice address?
    U: same {bill_to=12 Banksia Cres}
  - |
    U: Invoice to [2 Regent Mews](bill_to), work at [Flat 5 Tower View](site). The tenant needs an [EICR](fault=safety_check).
    A: When suits?
    U: The old one lapses on 30 June so [24 June](date), [11.00](time).
    A: Booked.
    U: Tenant says 11 is no good. I'll ask her for another time. {time=}
  - |
    A: What can we do for you?
    U: i want um [an extra outlet](fault=new_socket) behind the tv [no rush](urgent=False)
    A: [Monday](date) at [8](time) or [Thursday](date) at [1](time)?
    U: the the first {date=Monday} {time=8}
    A: Name?
    U: [grant wood](client) like the painter
  - |
    U: do u do car chargers
    A: Not at present.
    U: k. just the [downlights flickering](fault=lighting) then, [fri](date) anytime {time=dontcare}
  - |
    U: [consumer unit](fault=fuse_box) wants replacing. [Niamh Keogh](client), [6 The Crescent](site)
    A: Is it urgent?
    U: it's been like that since 1985 so no {urgent=False}
    A: Which day?
    U: [wed](date)
    U: sorry [thurs](date)
  - |
    A: Shall I send the bill to [90 Dover St](bill_to) as last time?
    U: we sold that, use [3 Pier Approach](bill_to)
    A: Updated. Is the job there too?
    U: it is {site=3 Pier Approach}
  - |
    U: when's he coming, day and time {?date} {?time}
    A: I have [Friday](date) at [9am](time).
    U: keep the day but push it to [midday](time) {date=Friday}
---
service: rental_flat_search
description: Search for a home to rent
slots:
  area: {descriptions: Neighbourhood to search in; area, examples: Didsbury; Bushwick; Koramangala; Rathmines; Fitzroy; the West End}
  min_rent: {descriptions: Lowest monthly rent to show; rent floor, type: amount, examples: £700; $1200; 15k}
  max_rent: {descriptions: Highest monthly rent the renter will pay; budget ceiling, type: amount, examples: £1400; $2600; 900 euro}
  bedrooms: {descriptions: Bedrooms wanted; beds, choices: 1; 2; 3; 4; 5}
  home_type: {descriptions: Kind of home; property type, choices: apartment; house; studio; shared_room}
  must_have: {descriptions: Features the home must have; requirements, list: true, examples: parking; dishwasher; garden; lift; in-unit laundry; bathtub}
  pets: {descriptions: Whether the renter is bringing a pet; pets, choices: True; False}
  from_date: {descriptions: When the renter wants to move in; available from, type: date, examples: 1 Sept; next month; Jan 15}
conversations:
  - |
    U: [2](bedrooms)bhk [flat](home_type=apartment) in [Indiranagar](area) between [30k](min_rent) and [45k](max_rent) with [power backup](must_have)
    A: Eleven matches. Any pets?
    U: one beagle {pets=True}
  - |
    U: I'm paying $2100 in Astoria now and it's killing me. Show me [Ridgewood](area) under [$1800](max_rent)
    A: What type of place?
    U: anything except a shared room
    A: There are three [studios](home_type=studio).
    U: sure lets see those {home_type=studio}
    A: Any must-haves?
    U: [laundry](must_have) and [AC](must_have)
    A: Nothing has both.
    U: i can live without [AC](-must_have)
    A: One match, at $1,795.
    U: hmm bump me to [$1950](max_rent)
    A: Four now. Moving when?
    U: lease is up july 31 so [july 25](from_date) for overlap
    U: whats my max set to {?max_rent}
  - |
    A: Which area and how many bedrooms?
    U: not fussy on either tbh {area=dontcare} {bedrooms=dontcare}
    A: Budget?
    U: no more than [nine fifty](max_rent) and nothing below [six hundred](min_rent) they're always damp
  - |
    U: a [semi or a terrace](home_type=house), [three](bedrooms=3) beds, [Chorlton](area), [no animals](pets=False)
    A: Nothing there at present.
    U: take the location off, i need to check school catchments {area=}
  - |
    U: is Ranelagh dear?
    A: One-beds average €2,000.
    U: jaysus. [Phibsboro](area) so, a [room in a houseshare](home_type=shared_room)
  - |
    U: need [balcny](must_have) [parking](must_have) from [1st march](from_date)
    A: People often add a [lift](must_have) or a [concierge](must_have).
    U: first one yes {must_have=lift}
  - |
    U: [800](min_rent) to [1100](max_rent) in [Leith](area)
    A: Six results.
    U: lose the minimum {min_rent=}
    A: Nine now.
    U: my pal got one in Gorgie for 750, jammy sod
---
service: parking_permit_residents
description: Apply for a resident's street parking permit
slots:
  reg: {descriptions: Registration plate of the vehicle; number plate, kind: code, examples: LK19 XRT; 7ABC123; 182-D-4410}
  car: {descriptions: Make and model of the vehicle; vehicle, examples: Ford Fiesta; Prius; Tesla Model 3; Golf; Skoda Octavia; Transit}
  fuel: {descriptions: What the vehicle runs on; fuel type, choices: petrol; diesel; hybrid; electric}
  home: {descriptions: Applicant's home address; residence, kind: address, examples: 15 Albert Rd; 2a Cross St; 66 Fern Grove}
  begins: {descriptions: Day the permit starts; start date, type: date, examples: Monday; 1 April; today}
  months: {descriptions: Length of the permit in months; months, choices: 3; 6; 12}
  visitor_books: {descriptions: Number of visitor voucher books; voucher books, type: integer, examples: 1; two; 5}
conversations:
  - |
    U: [Nissan Leaf](car) [EO21 KVB](reg) [fully electric](fuel=electric) [34 Palmerston Rd](home) [annual](months=12)
    A: Any visitor voucher books?
    U: [2](visitor_books)
    A: Starting?
    U: [today](begins) i already got a ticket on the 3rd
  - |
    A: Registration, please.
    U: [y for yankee d six eight p l m](reg)
    A: Fuel?
    U: [unleaded](fuel=petrol)
    A: And the model?
    U: it's a little [corsa](car) oh and i gave you the plate wrong it's [y d six eight p l n](reg)
  - |
    U: Sold the Astra, BN12 TTX. The permit should be for the [Qashqai](car), [GV70 HHA](reg).
    A: Three, six or twelve months?
    U: [A quarter](months=3), as we may be moving in May.
  - |
    U: i work at 10 mill st can i get one for there
    A: Only for where you live.
    U: fine, [77 Cowper St](home), [deisel](fuel=diesel) van
    A: Diesel carries a £50 surcharge. Start on [1 Feb](begins)?
    U: ugh ok {begins=1 Feb}
  - |
    U: [6](months) months and [3](visitor_books) books
    A: That's [6](months) months and [3](visitor_books) books at £18 a book.
    U: eighteen quid!! remove the books {visitor_books=}
  - |
    U: my current one ends 14/8 so new one from [15/8](begins)
    A: Still the [Yaris](car)?
    U: same old {car=Yaris}
  - |
    U: which plate have you got down {?reg}
    A: None yet.
    U: [sk15 ouj](reg)
---
service: police_theft_report
description: Report a theft to the police online
slots:
  stolen: {descriptions: Things that were stolen; property taken, list: true, examples: iPhone 13; wallet; Brompton; Makita drill; passport; gold ring}
  happened_on: {descriptions: Date of the theft; incident date, type: date, examples: last night; 4 May; Saturday}
  last_seen: {descriptions: Time the property was last seen; earliest time, type: time, examples: 6pm; 22:30; about nine}
  noticed: {descriptions: Time the loss was discovered; time found missing, type: time, examples: 7am; midnight; 14:15}
  scene: {descriptions: Where the theft took place; location, examples: Tesco car park; Central Station; 14 Elm Road; PureGym; the 38 bus; Bondi Beach}
  worth: {descriptions: Estimated value of the property; value, type: amount, examples: £400; $1200; 60 euros}
  victim: {descriptions: Name of the person who was robbed; victim, kind: person, examples: Sara Holm; K. Mensah; dylan}
  cctv: {descriptions: Whether camera footage exists; video available, choices: True; False}
conversations:
  - |
    U: came out at [9:40](noticed) and my [Trek hybrid](stolen) was gone, id locked it at [7](last_seen) outside [Odeon Camden](scene). this was [tuesday](happened_on)
    A: What is it worth?
    U: paid 900 in 2021, maybe [£500](worth) now
    A: Any footage?
    U: cinema said [their camera caught it](cctv=True)
  - |
    A: Tell me what was taken.
    U: my [handbag](stolen) and my [reading glasses](stolen) and the [car keys](stolen) oh dear
    A: Where were you?
    U: i'd been to the chemist first but it was in [marks and spencer](scene)
    U: oh wait the [keys](-stolen=car keys) are in my coat
    A: Good. Your name?
    U: [olive pratt](victim)
  - |
    U: I'm Jon, reporting for my father [Henrik Aas](victim). His [Stihl chainsaw](stolen) went on [12 March](happened_on).
    A: Is there CCTV?
    U: No. {cctv=False}
  - |
    A: When did you last see it, and when did you find it gone?
    U: [11pm](last_seen), [6.15am](noticed)
    A: Thank you.
    U: actually i didnt look at 11, dont put a time for that {last_seen=}
  - |
    U: someone nicked my [airpods](stolen) [yesterdy](happened_on), second time, first was in january at the gym
    A: Where this time?
    U: [northern line](scene)
    A: Those usually cost about [£180](worth). Shall I put that?
    U: theyre the pros so [£230](worth)
  - |
    U: Will an officer come round? I'm in after 5.
    A: Not usually, but you'll get a reference.
    U: Right. It was on Sunday, no, [Saturday](happened_on), from [my allotment shed](scene).
  - |
    U: read back what i said was taken {?stolen}
---
service: notary_signing_slot
description: Book a notary to witness documents
slots:
  docType: {descriptions: Kind of document to be notarised; document, choices: power_of_attorney; deed; affidavit; certified_copy; travel_consent}
  signer: {descriptions: Person who will sign; signatory, kind: person, examples: Luis Prado; Mei Chen; Mr Abara}
  witness: {descriptions: Person coming as a witness; witness name, kind: person, examples: Tina Roy; Sam Gold; hope adams}
  useIn: {descriptions: Country where the document will be used; destination country, kind: country, examples: Spain; India; Brazil}
  apptDate: {descriptions: Day of the appointment; date, type: date, examples: Friday; 2 Dec; the 9th}
  apptTime: {descriptions: Time of the appointment; time, type: time, examples: 10:30; 4pm; noon}
  apostille: {descriptions: Whether an apostille is needed; legalisation, choices: True; False}
conversations:
  - |
    U: I am from Peru but the [POA](docType=power_of_attorney) is for use in [Italy](useIn). I sign, [Rocío Quispe](signer), and [Mark Tull](witness) is witness
    A: Italy will want an apostille. Add it?
    U: Yes of course {apostille=True}
    A: When?
    U: They need it there before 20th so [the 8th](apptDate) at [15h](apptTime)
  - |
    U: need a [letter so my son can fly with his grandma](docType=travel_consent) to [mexico](useIn) on dec 18
    A: I have [Dec 10](apptDate) at [9:00](apptTime) or [4:45](apptTime).
    U: is there parking
    A: Yes, behind the building.
    U: ok the morning one {apptDate=Dec 10} {apptTime=9:00}
  - |
    A: Who is signing, and who is witnessing?
    U: [Dale Finch](signer) and [April Moss](witness)
    A: So [Dale Finch](signer) signs.
    U: no no April signs, Dale watches {signer=April Moss} {witness=Dale Finch}
  - |
    U: [sworn statement](docType=affidavit), [tmrw](apptDate), [no apostile](apostille=False)
    A: Time?
    U: whatever you have {apptTime=dontcare}
    A: And your name?
    U: [Chidi Nwosu](signer)
  - |
    U: my neighbor [uma patel](witness) will witness the [deed](docType)
    A: Noted. She'll need photo ID.
    U: ah hers expired. take her off i'll find somebody {witness=}
  - |
    U: What would it cost if it were for China?
    A: About £190 with legalisation.
    U: I see. For now only [a true copy of my diploma](docType=certified_copy) for [Canada](useIn).
    A: Is [Monday](apptDate) convenient?
    U: Afraid not.
  - |
    U: uh [quarter past two](apptTime) on [the twelfth](apptDate) if you've got it
    A: Yes, that's free.
    U: great my lunch ends at three so that works
---
service: funeral_service_plan
description: Arrange a funeral with a funeral director
slots:
  deceased: {descriptions: Name of the person who has died; the deceased, kind: person, examples: Arthur Penn; Maria Costa; Edith Bloom}
  arranger: {descriptions: Person making the arrangements; next of kin, kind: person, examples: Sue Penn; Paulo Costa; David Bloom}
  died_on: {descriptions: Date of death; died, type: date, examples: Sunday; 3 January; last night}
  funeral_on: {descriptions: Date of the funeral; service date, type: date, examples: 18 January; next Friday; the 22nd}
  rite: {descriptions: Form of committal; funeral type, choices: burial; cremation; woodland_burial}
  venue: {descriptions: Where the service is held; service venue, examples: St Mary's; Mortlake Crematorium; the Quaker meeting house; Oak Chapel; Holy Trinity; Rookwood}
  music: {descriptions: Pieces of music to be played; songs and hymns, list: true, examples: Abide With Me; My Way; Nimrod; Danny Boy; Amazing Grace; Wind Beneath My Wings}
  limousines: {descriptions: Number of cars for the family; limos, type: integer, examples: 1; two; 3}
conversations:
  - |
    U: My mother, [Joyce Whitlock](deceased), passed away on [6 February](died_on). We were hoping for [the 21st](funeral_on) at [All Saints](venue). I'm her son [Peter Whitlock](arranger).
    A: I'm so sorry. Burial or cremation?
    U: She's [to go in the plot with Dad](rite=burial). He died in October 2011.
    A: Have you thought about music?
    U: [Jerusalem](music) and [Moon River](music)
    A: Lovely. Many families close with [The Lark Ascending](music).
    U: Oh she'd like that. {music=The Lark Ascending}
    A: And cars?
    U: There are nine of us, how many does each take?
    A: Six.
    U: [Two](limousines) then.
    U: My sister says not [Jerusalem](-music), [Morning Has Broken](music) instead.
    A: Changed.
    U: And she can't fly in until the 22nd, so [the 24th](funeral_on).
  - |
    A: May I have the name of the person who has died?
    U: [frank o'dea](deceased) he's my he was my uncle
    A: And yours?
    U: [ciara o'dea](arranger)
    A: When did he die?
    U: we found him monday but the doctor says [sunday](died_on)
  - |
    U: he wanted [ashes scattered at sea](rite=cremation), no church. [Eltham Crem](venue)
    A: They have [9 May](funeral_on) or [14 May](funeral_on).
    U: not the 9th thats his birthday. the other {funeral_on=14 May}
  - |
    U: [1](limousines) limo and play [You'll Never Walk Alone](music)
    A: Noted.
    U: we may drive ourselves, take the limo off for now {limousines=}
  - |
    U: What is a woodland burial exactly?
    A: A natural grave marked by a tree.
    U: Yes. [That, with the tree](rite=woodland_burial). The date doesn't matter to us. {funeral_on=dontcare}
  - |
    U: sorry my head is gone, where did we say it would be {?venue}
  - |
    U: its for our dad [Winston Clarke](deceased), at [New Testament Church](venue)
    A: Which day were you thinking of?
    U: nine night is on the 12th so [the 16th](funeral_on)
    A: Any cars?
    U: [3](limousines)
---
service: skip_hire_drop
description: Hire a skip or dumpster
slots:
  yards: {descriptions: Size of the skip in cubic yards; skip size, choices: 2; 4; 6; 8; 12}
  waste: {descriptions: What will go in the skip; waste type, choices: household; garden; rubble; plasterboard}
  drop_date: {descriptions: Day the skip is delivered; delivery, type: date, examples: Friday; 3 Aug; tomorrow}
  lift_date: {descriptions: Day the skip is taken away; collection, type: date, examples: Monday; 10 Aug; the 17th}
  addr: {descriptions: Where the skip goes; site address, kind: address, examples: 9 Brook St; 450 Ridge Rd; 27 Moss Lane}
  on_road: {descriptions: Whether the skip will stand on the public road; road placement, choices: True; False}
  tel: {descriptions: Customer's phone number; phone, kind: phone, examples: 07700 900310; 555-0166; 0113 496 0021}
conversations:
  - |
    U: [6](yards) yarder for [bricks n concrete](waste=rubble) [18 Coronation Ave](addr) pick up [mon](lift_date) drop [fri](drop_date)
    A: On the road?
    U: driveway {on_road=False}
    A: Phone?
    U: [07700900418](tel)
  - |
    U: it's all [hedge clippings and turf](waste=garden) um what size do i need
    A: A [4](yards) yard at £160 should do, or a [6](yards) at £210 to be safe.
    U: i'll risk the small one {yards=4}
    A: Delivery day?
    U: we're away till the third so [the fourth](drop_date)
  - |
    U: [biggest dumpster you got](yards=12) for [drywall](waste=plasterboard), [out on the street](on_road=True)
    A: A street permit takes 5 days, so [June 9](drop_date) at the earliest.
    U: that works. haul it [June 16](lift_date) {drop_date=June 9}
    U: [17th](lift_date) sry
  - |
    A: When shall we collect it?
    U: whenever youre passing {lift_date=dontcare}
    A: Address?
    U: im at 3 Dene Rd but its for me nans, [52 Holt St](addr). [old furniture and junk](waste=household)
  - |
    U: skip on [the 2nd](drop_date), gone by [the 6th](lift_date)
    A: Booked: in [the 2nd](drop_date), out [the 6th](lift_date).
    U: what time do you start, neighbours moan before 8
    A: From 7:30.
    U: theyll cope. actually forget the 6th, ill ring when its full {lift_date=}
  - |
    U: last lot charged me 300 for an 8
    A: Ours is £255.
    U: sold, one of them {yards=8}
  - |
    A: Is [0113 496 0550](tel) still your number?
    U: aye {tel=0113 496 0550}
---
service: burglar_alarm_survey
description: Arrange a survey for a home alarm system
slots:
  surname: {descriptions: Customer's family name; last name, kind: last_name, examples: Okoro; Lindqvist; Shah}
  forename: {descriptions: Customer's given name; first name, kind: first_name, examples: Ada; Raj; Colm}
  zip: {descriptions: Postal code of the home; postcode, kind: postcode, examples: 30312; BS7 8AA; 4101}
  doors: {descriptions: Number of outside doors; doors, type: integer, examples: 2; three; 1}
  windows: {descriptions: Number of ground-floor windows; windows, type: integer, examples: 6; nine; 4}
  monitoring: {descriptions: Who is alerted when the alarm goes off; monitoring level, choices: siren_only; app_alerts; police_response}
  survey_day: {descriptions: Day of the survey; visit date, type: date, examples: Saturday; 7 July; next Wed}
conversations:
  - |
    U: [Castillo](surname), [Dora](forename). [85719](zip). [8](windows) windows [3](doors) doors
    A: What kind of monitoring?
    U: i want [the cops to come](monitoring=police_response)
  - |
    A: First name?
    U: [morgan](forename)
    A: Last name?
    U: [james](surname)
    A: Thanks, [Morgan](forename).
    U: no sorry morgan's my surname i got muddled {forename=james} {surname=morgan}
  - |
    U: Next door at number 12 were done over on Friday night and I haven't slept. Can someone come [Tuesday](survey_day)?
    A: Yes. How many doors?
    U: Front and back, so two. Oh, the garage. [Three](doors).
    A: Postcode?
    U: [NG7 2QP](zip)
  - |
    U: no subscriptions. [just a loud bell](monitoring=siren_only)
    A: App alerts are free too.
    U: oh then [ping my phone](monitoring=app_alerts)
  - |
    A: A surveyor is free on [the 5th](survey_day).
    U: lemme check with my wife
    A: Sure. How many windows downstairs?
    U: [7](windows)
    U: she says that date's good {survey_day=the 5th}
  - |
    U: [saturday](survey_day), name's [Nkemelu](surname)
    A: Booked.
    U: cant do saturday after all or sunday {survey_day=}
  - |
    U: do u also fix garage doors
    A: No, sorry.
    U: np. any day for the survey is fine {survey_day=dontcare}
---
services: sparky_home_callout; skip_hire_drop
conversations:
  - |
    U: [new fuseboard](sparky_home_callout.fault=fuse_box) at [40 Lorne St](sparky_home_callout.site) on [3 July](sparky_home_callout.date), bill [1 Bank Pl](sparky_home_callout.bill_to)
    A: Booked.
    U: and a [4](skip_hire_drop.yards) yd skip where hes working, same day {skip_hire_drop.addr=40 Lorne St} {skip_hire_drop.drop_date=3 July}
    A: Collection?
    U: [10 July](skip_hire_drop.lift_date)
  - |
    U: skip to [seven ash grove](skip_hire_drop.addr) [monday](skip_hire_drop.drop_date) and take it [thursday](skip_hire_drop.lift_date)
    A: Done.
    U: then the electrician the day it goes so he can park {sparky_home_callout.date=thursday} {sparky_home_callout.site=seven ash grove}
    A: What time?
    U: [two](sparky_home_callout.time)
---
services: funeral_service_plan; notary_signing_slot
conversations:
  - |
    U: I'm [Elena Marin](funeral_service_plan.arranger), arranging a [cremation](funeral_service_plan.rite) for [Ion Marin](funeral_service_plan.deceased) on [12 April](funeral_service_plan.funeral_on)
    A: That is reserved.
    U: I also must sign an [affidavit](notary_signing_slot.docType) for [Romania](notary_signing_slot.useIn) {notary_signing_slot.signer=Elena Marin}
    A: The same day?
    U: No please not that day. [15 April](notary_signing_slot.apptDate)
  - |
    U: notary [tuesday](notary_signing_slot.apptDate), funeral [friday](funeral_service_plan.funeral_on)
    A: What time for the notary?
    U: [10](notary_signing_slot.apptTime)
    A: How many cars for the funeral?
    U: [2](funeral_service_plan.limousines)
---
services: police_theft_report; burglar_alarm_survey
conversations:
  - |
    U: my [PS5](police_theft_report.stolen) was taken from [my flat](police_theft_report.scene) on [monday](police_theft_report.happened_on)
    A: Logged.
    U: now i want an alarm quote {@burglar_alarm_survey}
    A: Which day?
    U: [saturday](burglar_alarm_survey.survey_day). also add my [kindle](police_theft_report.stolen) to the report just noticed
  - |
    U: alarm survey [the 9th](burglar_alarm_survey.survey_day) at [M20 4WX](burglar_alarm_survey.zip), and i need to report a [ladder](police_theft_report.stolen) stolen on [the 2nd](police_theft_report.happened_on)
    A: What was it worth?
    U: [120](police_theft_report.worth)
    A: And how many doors does the house have?
    U: [2](burglar_alarm_survey.doors)
---
services: rental_flat_search; parking_permit_residents
conversations:
  - |
    U: [one](rental_flat_search.bedrooms=1) bed in [Hove](rental_flat_search.area) from [1 Oct](rental_flat_search.from_date)
    A: There's one at [22 Sackville Rd](parking_permit_residents.home), permit parking only.
    U: ill take it. permit for that address from when i move in {parking_permit_residents.home=22 Sackville Rd} {parking_permit_residents.begins=1 Oct}
    A: Vehicle?
    U: [Mini Cooper](parking_permit_residents.car) [HJ66 RRU](parking_permit_residents.reg)
  - |
    U: renew my permit [6](parking_permit_residents.months) months only cos im moving
    A: Done. Need help finding a place?
    U: yeah max [1300](rental_flat_search.max_rent) with a [driveway](rental_flat_search.must_have) lol
    A: Bedrooms?
    U: [3](rental_flat_search.bedrooms)
