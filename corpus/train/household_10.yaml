service: cesspit_tanker_visit
description: Book a tanker to empty a septic tank
slots:
  tank_kind: {descriptions: Kind of tank; system, choices: septic; cesspit; treatment_plant}
  gallons: {descriptions: Size of the tank in gallons; capacity, type: integer, examples: 1000; 600; fifteen hundred}
  hose_ft: {descriptions: Distance from the truck to the tank in feet; hose run, type: integer, examples: 50; 120; thirty}
  last_emptied: {descriptions: When it was last emptied; previous pump-out, type: date, examples: May 2024; last spring; 2021}
  pump_day: {descriptions: Day the tanker comes; service date, type: date, examples: Monday; 4 April; tomorrow}
  farm_addr: {descriptions: Address of the property; address, kind: address, examples: 4402 Route 7; Beck Farm; 18 Bog Rd}
  overflowing: {descriptions: Whether it is backing up now; emergency, choices: True; False}
conversations:
  - |
    U: [1250](gallons) gal [septic](tank_kind) about [80](hose_ft) ft from the drive, last pumped [june 2023](last_emptied), [917 Hollow Rd](farm_addr)
    A: Is it backing up?
    U: no just due {overflowing=False}
    A: [Thursday](pump_day)?
    U: sure {pump_day=Thursday}
  - |
    U: it's [coming up through the shower](overflowing=True) can you come [today](pump_day)
    A: Yes. Where?
    U: [knockroe house](farm_addr) you go past the church and the old creamery and it's on the left
    A: Size?
    U: sure i haven't a clue
    A: No bother.
    U: himself says [eight hundred](gallons)
  - |
    U: We have a [Klargester with the motor](tank_kind=treatment_plant). We bought in March 2025 and the sellers had it done in [January 2025](last_emptied).
    A: How far from the road?
    U: About [100](hose_ft) feet.
  - |
    A: Tank size and hose distance?
    U: [1500](gallons) and [40](hose_ft)
    A: We're nearby on [the 7th](pump_day) and [the 21st](pump_day).
    U: wedding here on the 15th so before that {pump_day=the 7th}
  - |
    U: [sealed pit no outlet](tank_kind=cesspit), [mondy](pump_day)
    A: Address?
    U: [2 Fen Drove](farm_addr)
    A: Booked.
    U: road's closed monday for resurfacing, take it off {pump_day=}
  - |
    U: how often should it be done, theres 5 of us
    A: About yearly.
    U: oops. last was [2019](last_emptied). any day {pump_day=dontcare}
    A: Understood.
    U: do i need to be home
  - |
    A: Same place as before, [66 Tannery Rd](farm_addr)?
    U: no thats my rental. [70 Tannery Rd](farm_addr)
    A: Thanks.
    U: what size u got on file {?gallons}
---
service: voter_roll_address_update
description: Update an address on the electoral register
slots:
  elector: {descriptions: Name of the voter; elector, kind: person, examples: Joan Bright; Asif Mir; Leo Costa}
  prev: {descriptions: Address the voter was registered at; old address, kind: address, examples: 5 Albany Rd; 212 Cook St; 9 Hall Gate}
  prev_pc: {descriptions: Postcode of the old address; old postcode, kind: postcode, examples: CF24 3LN; 2042; 60614}
  now: {descriptions: Address the voter lives at now; new address, kind: address, examples: 31 Lea Side; 8 Plover Ct; 740 Wells St}
  now_pc: {descriptions: Postcode of the new address; new postcode, kind: postcode, examples: NP20 4HG; 2204; 60625}
  moved: {descriptions: Date of the move; moved on, type: date, examples: 1 June; last Saturday; 3/3}
  vote_by: {descriptions: How the person wants to vote; voting method, choices: in_person; postal; proxy}
conversations:
  - |
    U: [Carys Bevan](elector), now at [16 Heol Isaf](now) [CF15 8DY](now_pc), was [3 Donald St](prev) [CF24 4TQ](prev_pc), moved [9 feb](moved)
    A: How would you like to vote?
    U: [ill walk down to the school](vote_by=in_person)
  - |
    A: Old postcode, then new?
    U: [three oh five six](prev_pc) and [three oh seven oh](now_pc)
    A: When did you move?
    U: settlement was the tenth but we actually moved [the fourteenth](moved)
    A: Name?
    U: [tony marinakis](elector)
  - |
    U: I'm abroad on polling day, 6 May, so [my son will vote for me](vote_by=proxy). I've moved to [Lilac Cottage](now).
    A: And your name?
    U: His is Mark. Mine is [Brenda Oakes](elector).
    A: Previous address?
    U: [44 Fore St](prev)
  - |
    U: [by mail](vote_by=postal) pls, new zip [19147](now_pc)
    A: Your old address shows as [801 Spruce St](prev).
    U: correct {prev=801 Spruce St}
    U: hmm mail gets stolen here. unset the voting method for now {vote_by=}
  - |
    A: So you've moved from [2 Elm Pk](prev) to [9 Oak Pk](now).
    U: from Oak to Elm {prev=9 Oak Pk} {now=2 Elm Pk}
    A: Corrected. New postcode?
    U: [BT9 6ax](now_pc)
  - |
    U: im a student can i be registered in both leeds and at my parents
    A: Yes, but vote only once in a general election.
    U: ok term address is [58 Ash Rd](now) since [sept 12](moved)
    A: Voting method?
    U: dont care {vote_by=dontcare}
  - |
    U: name's [Jhon Reyes](elector) yes spelled like that
    A: Got it.
    U: what new postcode is showing {?now_pc}
---
service: aircon_split_install
description: Have an air conditioner installed
slots:
  unitBrand: {descriptions: Make of the air conditioner; brand, examples: Daikin; Mitsubishi; Voltas; Carrier; Fujitsu; LG}
  capacity: {descriptions: Cooling capacity; size in kW or tons, type: decimal, examples: 1.5; 3.5; 7.1}
  room: {descriptions: Room where it goes; room, examples: bedroom; lounge; home office; sunroom; hall; granny flat}
  floorNo: {descriptions: Floor the home is on; storey, type: integer, examples: 2; 11; 7}
  qty: {descriptions: Number of units; quantity, choices: 1; 2; 3; 4}
  installDay: {descriptions: Day of the installation; date, type: date, examples: Sunday; 15 Nov; day after tomorrow}
  removeOld: {descriptions: Whether an old unit must be removed; uninstall old, choices: True; False}
conversations:
  - |
    U: [2](qty) nos [Blue Star](unitBrand) [1.5](capacity) ton, [9](floorNo)th floor, [sunday](installDay), [old window AC to be removed](removeOld=True)
    A: Which room?
    U: [both bedrooms](room)
    A: Booked.
    U: Society does not allow drilling on Sunday. [Saturday](installDay) please
  - |
    U: it was forty three degrees on tuesday mate i need [a](qty=1) splitty in the [lounge](room)
    A: I'd go [5.0](capacity) kW, either [Panasonic](unitBrand) at $1,900 or [Hisense](unitBrand) at $1,300.
    U: the dearer one's quieter yeah
    A: A fair bit.
    U: that one then and that size {unitBrand=Panasonic} {capacity=5.0}
    A: An old unit to remove?
    U: nah {removeOld=False}
  - |
    A: Which floor, and how many units?
    U: [4](floorNo), [3](qty)
    A: Brand?
    U: anything reliable {unitBrand=dontcare}
  - |
    U: [Samsnug](unitBrand) [2.5](capacity) for the [study](room)
    A: It's back-ordered until the 20th.
    U: then drop the brand, ill look around {unitBrand=}
    A: Keep a date?
    U: [the 23rd](installDay)
  - |
    U: My last one was a Gree and it lasted 3 years. Never again. [Toshiba](unitBrand), [a pair](qty=2).
    A: Is [Wednesday](installDay) all right?
    U: I'm afraid not.
    A: [Friday](installDay)?
    U: Yes. {installDay=Friday}
  - |
    U: does it heat too
    A: Yes, they all do.
    U: sweet. [three point five](capacity) for the [nursery](room)
    A: Noted.
    U: when's install {?installDay}
  - |
    U: floor is [12](floorNo) not 2
    A: Corrected.
    U: [nothing there to take down](removeOld=False), new flat
---
service: probate_estate_enquiry
description: Ask a solicitor to handle probate of an estate
slots:
  late_person: {descriptions: Name of the person who died; deceased, kind: person, examples: Vera Nash; Om Prakash; Bill Tate}
  enquirer: {descriptions: Name of the person instructing the solicitor; client, kind: person, examples: Colin Nash; Ritu Sethi; Amy Tate}
  date_of_death: {descriptions: When the person died; died, type: date, examples: 4 Jan; last October; 19/08/2026}
  will_date: {descriptions: Date the will was signed; will dated, type: date, examples: 2 May 2015; 2009; March 2021}
  assets_value: {descriptions: Total value of the assets; gross estate, type: amount, examples: £420k; $750000; 95 thousand}
  debts: {descriptions: Total owed by the estate; liabilities, type: amount, examples: £8000; $21k; 1500}
  assets: {descriptions: Kinds of asset in the estate; holdings, list: true, choices: property; savings; shares; vehicle; business}
  contested: {descriptions: Whether anyone disputes the will; disputed, choices: True; False}
conversations:
  - |
    U: My aunt [Muriel Kemp](late_person) died on [17 November](date_of_death) leaving a will dated [3 June 2018](will_date). There's a [bungalow](assets=property) and [two ISAs](assets=savings).
    A: Your name, please?
    U: [Adrian Kemp](enquirer)
    A: A rough total?
    U: She paid £40,000 for it in 1986! All told, [£365,000](assets_value).
    A: Any debts?
    U: Care fees of [£12,400](debts).
    A: Is anyone disputing it?
    U: Not that I know of. {contested=False}
    U: I've just found certificates for [BP stock](assets=shares) in a drawer.
    A: Added.
    U: And a later will, [9 January 2022](will_date).
    A: That one governs.
    U: It cuts out my cousin, who says [he'll fight it](contested=True).
    A: I see.
    U: What did I say the debts were? {?debts}
  - |
    U: um dad owed about [nine grand](debts) and had maybe [sixty](assets_value) all in there's his [van](assets=vehicle) and the [plumbing firm](assets=business)
    A: His name?
    U: [ray dutton](late_person)
    U: the [van](-assets=vehicle) was leased actually so not that
  - |
    A: When did she die, and when was the will made?
    U: [feb 2](date_of_death), [2011](will_date)
    A: Thank you.
    U: the 2011 thing isnt signed so i guess theres no will date {will_date=}
  - |
    U: is there tax under 325k
    A: Usually not.
    U: good its about [210k](assets_value). im [Mei Tan](enquirer), for my brother [Jun Tan](late_person)
    A: The funeral bill of [£4,200](debts) counts as a debt. Include it?
    U: yes {debts=£4,200}
  - |
    A: I have assets of [$15,000](assets_value) and debts of [$180,000](debts).
    U: Goodness no, the reverse. {assets_value=$180,000} {debts=$15,000}
    A: Corrected.
    U: And [the family all agree](contested=False).
---
service: church_hall_wake_hire
description: Hire a church hall for a wake or family gathering
slots:
  hirer: {descriptions: Person hiring the hall; name, kind: person, examples: Ann Boyle; Sam Tuilagi; Mr Hope}
  date: {descriptions: Day of the hire; date, type: date, examples: 9 March; Friday; the 26th}
  doors: {descriptions: Time the hire starts; from, type: time, examples: 12:30; 2pm; eleven}
  out_by: {descriptions: Time the hire ends; until, type: time, examples: 5pm; four; 18:00}
  people: {descriptions: Number of people attending; headcount, type: integer, examples: 40; seventy; 120}
  tables: {descriptions: Number of tables to set out; tables, type: integer, examples: 6; ten; 14}
  space: {descriptions: Which room; room, choices: main_hall; side_room; crypt}
  kitchen: {descriptions: Whether the kitchen is needed; kitchen use, choices: True; False}
conversations:
  - |
    U: The Requiem is at 11 on [Thursday](date), so the hall from [12.15](doors) until [4](out_by). About [80](people), on [10](tables) tables. [Teresa Walsh](hirer)
    A: Will you need the kitchen?
    U: Yes, for the urns. {kitchen=True}
  - |
    U: there'll only be [fifteen](people) of us he outlived everybody
    A: The [side room](space=side_room) seats 25 and the [main hall](space=main_hall) 150.
    U: the wee one {space=side_room}
    A: Which day?
    U: he died on the second and funeral's [the twelfth](date)
    A: From what time?
    U: [one](doors)
  - |
    U: [downstairs under the church](space=crypt), [sat](date), [caterers bring everything so no kitchen](kitchen=False)
    A: From and until?
    U: [3](doors)-[7](out_by)
    A: Choir needs it at [6](out_by), I'm afraid. Can you finish then?
    U: we'll manage {out_by=6}
  - |
    A: How many people and tables?
    U: [200](people), [20](tables)
    A: That's the [main hall](space=main_hall), then.
    U: yep. actually we'll sit on mats so forget the tables {space=main_hall} {tables=}
  - |
    U: is the hall free on the 5th or the 6th
    A: Only [the 6th](date).
    U: ill check with the undertaker
    U: he can do it, book that {date=the 6th}
    A: Which room?
    U: any {space=dontcare}
  - |
    U: book it under my mum [Ngozi Eze](hirer), im just the messenger
    A: Certainly. Numbers?
    U: [60](people)
    U: aunties are coming from Lagos make it [75](people)
  - |
    U: what time do we have to be out {?out_by}
    A: [5pm](out_by).
    U: can we stretch to [half five](out_by)
---
service: utility_hardship_plan
description: Set up a payment plan for overdue utility bills
slots:
  acc: {descriptions: Utility account number; account, kind: code, examples: 30-5512-88; U771920; 5004418}
  arrears: {descriptions: Amount overdue; balance owed, type: amount, examples: £640; $385.20; 900}
  instalment: {descriptions: Amount of each payment; instalment, type: amount, examples: £20; $45; fifteen quid}
  freq: {descriptions: How often payments are made; frequency, choices: weekly; fortnightly; monthly}
  first_pay: {descriptions: Date of the first payment; start date, type: date, examples: the 28th; Friday; 1 Feb}
  method: {descriptions: How payments are made; pay by, choices: direct_debit; card; post_office; from_benefits}
  billed_period: {descriptions: Period the overdue bill covers; bill period, kind: period, examples: last quarter; November; the last six months}
conversations:
  - |
    U: i owe [£812](arrears) for [last winter](billed_period), can do [£25](instalment) [every 2 weeks](freq=fortnightly) from [the 14th](first_pay)
    A: How will you pay?
    U: [take it out my universal credit](method=from_benefits)
    A: Account number?
    U: [6620194](acc)
  - |
    U: i got a shutoff notice for the ninth it says [four hundred twelve dollars](arrears)
    A: We could do [$70](instalment) [monthly](freq=monthly).
    U: monthly's fine but i can't do seventy uh [fifty](instalment) {freq=monthly}
    A: Agreed. Starting?
    U: i get paid the fifteenth so [the sixteenth](first_pay)
  - |
    A: What can you afford?
    U: rent is 650 and food is 200 so about [£10](instalment) [a week](freq=weekly)
    A: By [direct debit](method=direct_debit)?
    U: no they bounce. [cash over the counter](method=post_office)
  - |
    U: acct [U-440918](acc), start [friday](first_pay) on my [visa debit](method=card)
    A: Set up.
    U: hours just got cut, dont start friday, ill tell u when {first_pay=}
    A: Understood.
    U: thank u
  - |
    U: I'm calling about the bill for [July to September](billed_period). The earlier one was paid on 3 June.
    A: I see [£296.40](arrears) outstanding.
    U: That's right. {arrears=£296.40}
    A: How often will you pay?
    U: I don't mind how often, or how. {freq=dontcare} {method=dontcare}
  - |
    U: will this go on my credit file
    A: Not if you keep to it.
    U: ok [30](instalment) [straight from the bank](method=direct_debit)
    U: [35](instalment) actually lets get it done
    A: Updated.
    U: whens the first one {?first_pay}
---
service: glazier_board_up
description: Get broken glass replaced or boarded up
slots:
  opening: {descriptions: What is broken; opening, choices: window; door; skylight; shopfront}
  width_cm: {descriptions: Width of the pane in centimetres; width, type: integer, examples: 60; 120; ninety}
  height_cm: {descriptions: Height of the pane in centimetres; height, type: integer, examples: 100; 45; 180}
  glass: {descriptions: Type of glass wanted; glazing, choices: single; double; toughened; frosted}
  crime_ref: {descriptions: Police reference if it was a crime; crime number, kind: code, examples: 4471/26; CAD 2209; PS-88120}
  at_addr: {descriptions: Address of the job; address, kind: address, examples: 10 Market St; 5 Lowry Ct; 233 Gray Ave}
  eta: {descriptions: Time the glazier should come; arrival, type: time, examples: 7pm; 8:30; midnight}
conversations:
  - |
    U: brick thru the [front of my salon](opening=shopfront) [41 High St](at_addr), police ref [CAD 1187](crime_ref), about [240](width_cm) wide [200](height_cm) high
    A: We can be there at [1:30am](eta).
    U: ill wait {eta=1:30am}
    A: What glass for the replacement?
    U: [the safety stuff](glass=toughened)
  - |
    U: my lad put a ball through the bathroom [window](opening) it's that [bobbly kind you can't see through](glass=frosted)
    A: Size?
    U: [ninety](height_cm) tall by [fifty five](width_cm)
    A: Address?
    U: [three kendal drive](at_addr) happened about two but come at [six](eta)
  - |
    A: Width and height?
    U: [78](width_cm) [118](height_cm)
    A: Thanks. What is it?
    U: [Velux](opening=skylight), [two panes with the gap](glass=double)
    U: i gave those backwards its wider than tall {width_cm=118} {height_cm=78}
  - |
    U: [patio slider](opening=door) smashed, crime no [5502/27](crime_ref)
    A: Noted.
    U: teenager has confessed. not a crime. remove the number {crime_ref=}
    A: Done. When?
    U: anytime {eta=dontcare}
  - |
    U: how much more is double than single
    A: About £70.
    U: its only a shed, [singel](glass=single)
    A: Is it at [12 Rye Lane](at_addr)?
    U: behind it yes {at_addr=12 Rye Lane}
  - |
    A: A glazier could come at [4](eta) or [9pm](eta).
    U: Neither, I'm afraid. [7](eta)?
    A: Yes.
    U: My neighbour at 18 had the same done on Friday.
    A: Sorry to hear it.
    U: What width did I give? {?width_cm}
---
service: name_change_deed_poll
description: Change a name by deed poll
slots:
  old_first: {descriptions: Present first name; current given name, kind: first_name, examples: Robert; Susan; Mohammed}
  old_last: {descriptions: Present surname; current family name, kind: last_name, examples: Smith; Kowalczyk; Hogg}
  new_first: {descriptions: First name being taken; new given name, kind: first_name, examples: Robin; Sky; Adam}
  new_last: {descriptions: Surname being taken; new family name, kind: last_name, examples: Rivers; Cole; Hart}
  title: {descriptions: Title to be used; honorific, choices: mr; ms; mrs; mx; dr}
  copies: {descriptions: Number of certified copies; copies, type: integer, examples: 2; four; 6}
  post_to: {descriptions: Where the deed is sent; postal address, kind: address, examples: 7 Wharf Rd; 19 Gable St; 402 Park Ave}
conversations:
  - |
    U: from [Daniel](old_first) [Pratt](old_last) to [Dani](new_first) [Vale](new_last), [gender neutral title](title=mx), [3](copies) copies
    A: Where shall we send them?
    U: not my parents at 2 Kings Rd!! [Flat 6 Unity House](post_to)
  - |
    U: i'm going back to my maiden name which is [o'hara](new_last) at the moment i'm [benson](old_last)
    A: First name?
    U: [claire](old_first) and that's staying {new_first=claire}
    A: Title?
    U: not missus any more [miz](title=ms)
  - |
    A: Your present surname?
    U: [Cockburn](old_last)
    A: And the new one?
    U: [Coburn](new_last)
    A: Most people order [4](copies) copies.
    U: [2](copies) will do
    A: Title?
    U: [finished my PhD](title=dr) in july so
  - |
    U: new first name [Phoenix](new_first), surname [Gray](new_last)
    A: [Phoenix](new_first) [Gray](new_last). Shall I print it?
    U: wait [Grey](new_last) with an e
    U: and im wobbling on Phoenix, blank it {new_first=}
  - |
    U: could i call myself Lord something
    A: Not as a title.
    U: shame. plain [mister](title=mr) then. im Kev well [Kevin](old_first) legally
    A: New first name?
    U: [Hunter](new_first)
  - |
    U: Everybody mispronounce [Wojciechowska](old_last), so I take husband's name [Lane](new_last). Title is not important. {title=dontcare}
    A: Send it to [5 Mead Rd](post_to)?
    U: Yes. {post_to=5 Mead Rd}
    A: Done.
    U: How many copy I ordered? {?copies}
---
services: name_change_deed_poll; voter_roll_address_update
conversations:
  - |
    U: changing my surname to [Ashworth](name_change_deed_poll.new_last), post it to [23 Lune St](name_change_deed_poll.post_to)
    A: Done.
    U: thats my new address so update the electoral roll too, old one was [7 Wyre Ave](voter_roll_address_update.prev) {voter_roll_address_update.now=23 Lune St}
    A: When did you move?
    U: [4 jan](voter_roll_address_update.moved)
  - |
    U: register me at [nine holm road](voter_roll_address_update.now) i've left [two bank row](voter_roll_address_update.prev)
    A: Updated.
    U: and send [two](name_change_deed_poll.copies) deed poll copies to the old one my mum's still there {name_change_deed_poll.post_to=two bank row}
    A: New first name?
    U: [jude](name_change_deed_poll.new_first)
---
services: probate_estate_enquiry; church_hall_wake_hire
conversations:
  - |
    U: I'm [Fergus Muir](probate_estate_enquiry.enquirer). My mother [Isla Muir](probate_estate_enquiry.late_person) died on [3 April](probate_estate_enquiry.date_of_death).
    A: I've opened a file.
    U: We also need the hall on [14 April](church_hall_wake_hire.date). {church_hall_wake_hire.hirer=Fergus Muir}
    A: For how many?
    U: [50](church_hall_wake_hire.people)
  - |
    U: hall [friday](church_hall_wake_hire.date) from [2](church_hall_wake_hire.doors), name [Dot Ellis](church_hall_wake_hire.hirer)
    A: Booked.
    U: and i need probate for [Len Ellis](probate_estate_enquiry.late_person) {probate_estate_enquiry.enquirer=Dot Ellis}
    A: When did he die?
    U: [the 1st](probate_estate_enquiry.date_of_death). make the hall [2.30](church_hall_wake_hire.doors)
---
services: cesspit_tanker_visit; glazier_board_up
conversations:
  - |
    U: empty the tank at [Ridge Farm](cesspit_tanker_visit.farm_addr) [tuesday](cesspit_tanker_visit.pump_day)
    A: Booked.
    U: cracked [window](glazier_board_up.opening) here too {glazier_board_up.at_addr=Ridge Farm}
    A: Width?
    U: [70](glazier_board_up.width_cm)
  - |
    U: [door](glazier_board_up.opening) glass at the shop, [3 Cross St](glazier_board_up.at_addr), and the [septic](cesspit_tanker_visit.tank_kind) at home, [88 Bog Lane](cesspit_tanker_visit.farm_addr)
    A: How big is the tank?
    U: [900](cesspit_tanker_visit.gallons)
---
services: aircon_split_install; utility_hardship_plan
conversations:
  - |
    U: pay off my [$520](utility_hardship_plan.arrears) starting [the 10th](utility_hardship_plan.first_pay)
    A: How much each time?
    U: [$40](utility_hardship_plan.instalment). and the rebate aircon can go in that same day {aircon_split_install.installDay=the 10th}
    A: How many units?
    U: [1](aircon_split_install.qty)
  - |
    U: [Haier](aircon_split_install.unitBrand) install on [monday](aircon_split_install.installDay)
    A: Booked.
    U: also im behind on the power bill {@utility_hardship_plan}
    A: When could you make a first payment?
    U: [1 march](utility_hardship_plan.first_pay)
