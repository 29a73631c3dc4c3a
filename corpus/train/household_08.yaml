service: smart_meter_swap
description: Have an old meter replaced by a smart meter
slots:
  supply_addr: {descriptions: Address of the meter; supply address, kind: address, examples: 3 Elm Row; 90 Cliff Rd; 14 Weaver St}
  account: {descriptions: Energy account number; account, kind: code, examples: 7710 4428; A-19F220; 66002913}
  meters: {descriptions: Which meters are replaced; meter types, choices: gas; electric; both}
  meter_spot: {descriptions: Where the meter is; meter location, examples: under the stairs; garage; outside box; cellar; hall cupboard; porch}
  swap_day: {descriptions: Day of the exchange; appointment, type: date, examples: Monday; 21 June; the 4th}
  swap_time: {descriptions: Time the installer arrives; arrival, type: time, examples: 8am; 1pm; half ten}
  password: {descriptions: Word the installer must give at the door; doorstep password, examples: bluebell; Arsenal; marmalade; Rex; sunshine; Tenerife}
  parking: {descriptions: Whether there is parking for the van; parking available, choices: True; False}
conversations:
  - |
    U: [gas and electric](meters=both) at [12 Ferndale](supply_addr), theyre in the [utility room](meter_spot), [thurs](swap_day) [9am](swap_time), [he can use the drive](parking=True)
    A: Would you like a doorstep password?
    U: [pickle](password)
    A: Set. Account number?
    U: [A-77C019](account)
    A: Thank you.
    U: how long is the power off, i have a call at 11
    A: About an hour, from 10.
    U: risky. make it [1](swap_time)
    A: Moved.
    U: ah the gas is on a different supplier i forgot. [electric only](meters=electric)
    A: Updated.
    U: and bin the password ill never remember it {password=}
    A: Removed.
    U: so when is it {?swap_day} {?swap_time}
  - |
    A: Where's the meter?
    U: it's um behind the no it's in the [coal shed](meter_spot)
    A: Any parking?
    U: double yellows all the way love {parking=False}
    A: [The 9th](swap_day) at [noon](swap_time)?
    U: the ninth's all right but i have my dinner at noon say [two](swap_time) {swap_day=The 9th}
  - |
    U: Your letter of 3 May says my meter expires on 30 June. Please change it on [12 June](swap_day). Account [5540 1187](account).
    A: What time?
    U: I'm retired, so any. {swap_time=dontcare}
  - |
    U: its for the flat i let, [2a North St](supply_addr), not my home at 9 Vale Rd
    A: Which meter?
    U: [gaz](meters=gas)
    A: Day?
    U: need to ask the tennant
  - |
    U: do i HAVE to have one
    A: No, it's optional.
    U: fine whatever [friday](swap_day)
    A: Password?
    U: Friday lol no make it [Biscuit](password)
  - |
    A: Is this for [40 Acacia Ave](supply_addr), account [88120045](account)?
    U: address yes, account ends 46 so [88120046](account) {supply_addr=40 Acacia Ave}
    A: Thanks.
    U: [theres a visitor bay](parking=True)
---
service: carpet_steam_visit
description: Book carpet and upholstery cleaning
slots:
  numRooms: {descriptions: Number of carpeted rooms; rooms, type: integer, examples: 2; four; 5}
  numRugs: {descriptions: Number of rugs; rugs, type: integer, examples: 1; three; 2}
  stains: {descriptions: Stains to be treated; marks, list: true, examples: red wine; coffee; nail polish; Ribena; turmeric; candle wax}
  fibre: {descriptions: What the carpet is made of; material, choices: wool; synthetic; sisal}
  visitDate: {descriptions: Day of the clean; date, type: date, examples: Saturday; 3 Dec; tomorrow}
  protector: {descriptions: Whether stain guard is applied afterwards; Scotchgard, choices: True; False}
  streetAddr: {descriptions: Address to visit; address, kind: address, examples: 5 Mount Pl; 660 Grove St; 21 Tern Way}
conversations:
  - |
    U: [3](numRooms) rooms [2](numRugs) rugs, [merlot](stains) and [sharpie](stains), its [nylon](fibre=synthetic)
    A: Stain guard afterwards?
    U: with a toddler? yes {protector=True}
    A: When?
    U: party was the 2nd, inlaws land the 9th, so [the 7th](visitDate)
  - |
    A: How many rooms and rugs?
    U: [four](numRooms) and uh [one](numRugs)
    A: Any stains?
    U: bit of [dog sick](stains) and some [tea](stains)
    U: actually i got the [tea](-stains) out with vanish
    A: Address?
    U: [eighteen woodlands drive](streetAddr)
  - |
    U: It's a [pure Axminster wool](fibre=wool), so [no chemical coating](protector=False) please. [7 The Close](streetAddr).
    A: We have [Monday](visitDate), [Wednesday](visitDate) or [Friday](visitDate).
    U: The middle one. {visitDate=Wednesday}
  - |
    U: [2](numRugs) rugs [5](numRooms) rooms
    A: Rugs are $45 each.
    U: skip the rugs {numRugs=}
    A: What material is the carpet?
    U: that scratchy [natural grass stuff](fibre=sisal)
  - |
    U: can you get bleach out
    A: Unfortunately not.
    U: ok just the [curry](stains) then, [one](numRooms) room, any day {visitDate=dontcare}
  - |
    A: Shall we come to [301 Alder St](streetAddr) again?
    U: yes pls {streetAddr=301 Alder St}
    A: Date?
    U: [11/14](visitDate)
    U: ugh no, working. nothing for now {visitDate=}
    A: No problem.
    U: did i ask for the stain guard {?protector}
---
service: planning_extension_application
description: Apply for planning permission to alter a house
slots:
  proposal: {descriptions: What is to be built; type of works, choices: rear_extension; loft_conversion; garage; porch; outbuilding}
  site_address: {descriptions: Address of the works; site, kind: address, examples: 6 Priory Gdns; 118 Mill Rd; Oak Lodge}
  applicant: {descriptions: Name of the owner applying; applicant, kind: person, examples: Ruth Kane; Ali Hamid; Mr Teo}
  agent: {descriptions: Architect or agent acting for the owner; agent, kind: person, examples: Jo Lindley; Piotr Wrona; Cass Reed}
  height_m: {descriptions: Greatest height in metres; height, type: decimal, examples: 3.2; 2.5; 4}
  area_m2: {descriptions: New floor area in square metres; floor area, type: decimal, examples: 18.5; 30; 12.75}
  listed: {descriptions: Whether the building is listed; heritage status, choices: True; False}
conversations:
  - |
    U: I act for [Mrs Dalia Noor](applicant) of [14 Linton Rd](site_address): a [kitchen built out at the back](proposal=rear_extension), [24.5](area_m2) sqm, [3.1](height_m) m high. Regards, [Owen Price](agent)
    A: Is the house listed?
    U: No. Number 16 is, but not this one. {listed=False}
  - |
    U: i want to put a [bedroom in the attic](proposal=loft_conversion) it's [grade two](listed=True)
    A: Floor area?
    U: about um [nineteen](area_m2) square metres
    A: Are you using an agent?
    U: we had a guy called phil but he's retired so no one yet
    A: Address?
    U: [the malt house](site_address)
  - |
    A: Height and floor area?
    U: [2.8](height_m), [15](area_m2)
    A: Under 2.5 m a garden building wouldn't need permission.
    U: good to know but its a [golf simulator shed](proposal=outbuilding), needs the height
  - |
    U: [garrage](proposal=garage) at [9 Stone Cross](site_address), architect [Mina Sato](agent)
    A: Noted.
    U: we've parted ways with her, take her off {agent=}
    A: Your name?
    U: [Gus Berry](applicant)
  - |
    A: I have [Tim Vale](applicant) as applicant and [Sue Ng](agent) as agent.
    U: Tim's the architect, Sue owns it {agent=Tim Vale} {applicant=Sue Ng}
    A: Corrected. What is proposed?
    U: [little covered entrance at the front door](proposal=porch)
  - |
    U: how long does a decision take, builder is free from 1 june
    A: Eight weeks.
    U: ok height [3.9](height_m)
    U: sorry [3.6](height_m) thats to the ridge
    A: Updated.
    U: and the area i gave? {?area_m2}
---
service: holiday_house_watch
description: Have a security patrol check an empty home
slots:
  away_from: {descriptions: First day the home is empty; departure, type: date, examples: 3 Aug; Friday; the 18th}
  back_on: {descriptions: Day the owner returns; return, type: date, examples: 17 Aug; Sunday; the 2nd}
  watch_addr: {descriptions: Home to be checked; property, kind: address, examples: 8 Kloof Rd; 215 Pine Cir; 4 Manor Pk}
  keyholder: {descriptions: Local person who holds a key; keyholder, kind: person, examples: Jan Botha; Mrs Lee; Carlos Vega}
  keyholder_tel: {descriptions: Keyholder's phone number; local contact number, kind: phone, examples: 555-0138; 07700 900502; 082 555 0114}
  owner_tel: {descriptions: Owner's phone number while away; own number, kind: phone, examples: 555-0177; +44 7700 900903; 0491 573 770}
  checks: {descriptions: Patrol visits each day; daily checks, choices: 1; 2; 3}
conversations:
  - |
    U: back [Jan 6](back_on), leaving [Dec 20](away_from), house is [48 Quail Run](watch_addr), check it [morning and night](checks=2)
    A: Who holds a key?
    U: [Bev Tran](keyholder) at number 50, shes [555-0126](keyholder_tel), im [555-0184](owner_tel)
  - |
    U: we're off to portugal on [the eleventh](away_from) staying at the hotel mar azul
    A: When are you back?
    U: flight's the twenty fourth but it lands after midnight so [the twenty fifth](back_on)
    A: Address?
    U: [two badger rise](watch_addr)
    A: How many checks a day?
    U: [once](checks=1) is plenty
  - |
    A: Your number, then the keyholder's?
    U: [07700 900311](owner_tel) / [07700 900745](keyholder_tel)
    A: Thank you.
    U: oops first one is my brothers and second is mine {keyholder_tel=07700 900311} {owner_tel=07700 900745}
  - |
    U: From [2 March](away_from) until [30 March](back_on), keyholder [Pieter Smit](keyholder).
    A: Arranged.
    U: Mother's worse and I can't say when I'll return. Please leave that open. {back_on=}
  - |
    U: we were burgled last july while away so [the max](checks=3)
    A: Shall I use [Anne Cho](keyholder) as keyholder again?
    U: she moved. [Dev Arora](keyholder)
    A: His number?
    U: ill have to find it
  - |
    U: do they water plants
    A: No, sorry.
    U: ok. starts [tomorow](away_from), however many visits you think {checks=dontcare}
    A: Fine.
    U: who have i got as keyholder {?keyholder}
  - |
    U: keyholders my son in law [marek zielinski](keyholder) oh what's his number
    A: Take your time.
    U: [oh double seven double oh nine double oh two six](keyholder_tel)
    A: And your dates?
    U: [the fifth](away_from) to [the nineteenth](back_on) it's a cruise we dock in bergen on the eighth
---
service: death_registration_desk
description: Book an appointment to register a death
slots:
  dec_name: {descriptions: Full name of the person who died; deceased, kind: person, examples: Alan Reid; Nora Quinn; Chen Bo}
  informant: {descriptions: Person registering the death; informant, kind: person, examples: Kate Reid; Liam Quinn; Chen Yu}
  dod: {descriptions: Date of death; died, type: date, examples: Tuesday; 9 Feb; yesterday}
  place_of_death: {descriptions: Where the person died; place, choices: home; hospital; care_home; hospice}
  occupation: {descriptions: What the person did for a living; last occupation, examples: miner; school cook; tailor; GP; postman; bookkeeper}
  appt_day: {descriptions: Day of the appointment; appointment date, type: date, examples: Friday; 12 Feb; tomorrow}
  copies: {descriptions: Number of certificates wanted; certified copies, type: integer, examples: 3; five; 2}
conversations:
  - |
    U: My father [Stanley Brook](dec_name) died on [Sunday](dod) [on the ward at the Royal](place_of_death=hospital). Could I come [Wednesday](appt_day)? I'm [Gill Brook](informant).
    A: Yes, and I'm sorry. What was his work?
    U: [Toolmaker](occupation), though he retired in 1999.
    A: How many certificates?
    U: How many do people get?
    A: Usually [four](copies).
    U: That many, then. {copies=four}
  - |
    U: it's my wife she um she passed [in her own bed](place_of_death=home) on [the second](dod)
    A: I'm very sorry. Her name?
    U: [june elizabeth carr](dec_name)
    A: We have [tomorrow](appt_day) or [Monday](appt_day).
    U: my daughter's not here till saturday so the later one {appt_day=Monday}
  - |
    A: Where did she die?
    U: she lived in a nursing home but the last week she was at [St Christopher's, the palliative place](place_of_death=hospice)
    A: Occupation?
    U: [seamstress](occupation)
  - |
    U: [6](copies) copies, appt [the 14th](appt_day), he died [the 10th](dod)
    A: Has the coroner released the paperwork?
    U: no theres a post mortem now. cancel the 14th {appt_day=}
    A: Done.
    U: and [3](copies) is enough
  - |
    U: can a neighbour register it
    A: If they're arranging the funeral, yes.
    U: thats me, [Femi Lawal](informant), for [Edgar Toms](dec_name). any day {appt_day=dontcare}
    A: Where did he die?
    U: [Sunnyside residential](place_of_death=care_home)
  - |
    A: I have the date of death as [5 May](dod).
    U: it was ten past midnight so [6 May](dod)
    A: Thank you.
    U: when am i coming in {?appt_day}
---
service: temple_griha_pravesh
description: Book a Hindu priest for a ceremony at home
slots:
  puja: {descriptions: Ceremony to be performed; ritual, choices: housewarming; satyanarayan; naming; vehicle_blessing; shraddha}
  host: {descriptions: Name of the host; yajman, kind: person, examples: Anil Joshi; Meera Pillai; R. Gupta}
  house: {descriptions: Address where it is held; venue address, kind: address, examples: 12 Lotus Ct; Flat 804 Palm Heights; 37 Kenton Rd}
  muhurat_date: {descriptions: Day of the ceremony; date, type: date, examples: 14 April; Thursday; Akshaya Tritiya}
  muhurat_time: {descriptions: Time it starts; auspicious time, type: time, examples: 6:15am; 10.30; noon}
  language: {descriptions: Language the priest should speak; priest's language, examples: Tamil; Gujarati; Telugu; Hindi; Marathi; Bengali}
  samagri: {descriptions: Whether the priest brings the materials; materials supplied, choices: True; False}
conversations:
  - |
    U: Namaste, [griha pravesh](puja=housewarming) at [B-12 Green Meadows](house) on [6 Feb](muhurat_date) [5:45 am](muhurat_time), [Kannada](language) pandit, myself [Suresh Hegde](host)
    A: Shall he bring the samagri?
    U: Yes please, we are shifting only on 4th and everything is in boxes {samagri=True}
  - |
    U: we need [namkaran](puja=naming) for our daughter she was born on the third
    A: Good days are [the 14th](muhurat_date) at [9:10](muhurat_time) and [the 17th](muhurat_date) at [11:25](muhurat_time).
    U: uh which is the sunday
    A: The second.
    U: that one then {muhurat_date=the 17th} {muhurat_time=11:25}
    A: Language?
    U: anything is fine {language=dontcare}
  - |
    U: [puja for new car](puja=vehicle_blessing) [tmrw](muhurat_date), [we'll get coconut n flowers ourselves](samagri=False)
    A: Time?
    U: not during rahu kalam. [4](muhurat_time)
    U: delivery got delayed!! remove the date {muhurat_date=}
  - |
    A: Where will it be?
    U: I stay at 9 Birch Rd but it'll be at my parents', [52 Ealing Park](house)
    A: Which ceremony?
    U: [satyanarayn katha](puja=satyanarayan)
    A: Host's name?
    U: put dad, [Harish Mehta](host)
  - |
    U: [Annual rites for my late father](puja=shraddha). Last year's priest spoke only Hindi and mother couldn't follow. [Malayalam](language) please.
    A: Certainly. Date?
    U: I must check the tithi.
  - |
    A: Panditji suggests [7am](muhurat_time).
    U: too early for guests, [8:30](muhurat_time)
    A: Very well.
    U: what address did i give {?house}
---
service: tree_surgeon_job
description: Get a tree pruned or felled
slots:
  species: {descriptions: Kind of tree; tree, examples: oak; leylandii; silver birch; jacaranda; sycamore; ash and holly}
  job: {descriptions: Work to be done; operation, choices: fell; prune; grind_stump; inspect}
  trees: {descriptions: Number of trees; count, type: integer, examples: 1; three; 6}
  tall_m: {descriptions: Height of the tree in metres; height, type: integer, examples: 8; fifteen; 20}
  keep_logs: {descriptions: Whether the customer keeps the wood; leave logs, choices: True; False}
  work_day: {descriptions: Day of the work; date, type: date, examples: 7 Nov; Friday; next Monday}
  location: {descriptions: Address of the garden; address, kind: address, examples: 2 Copse Lane; 915 Forest Ave; Hill Farm}
conversations:
  - |
    U: [4](trees) [conifers](species) about [12](tall_m)m, want em [gone completely](job=fell), [take the wood away](keep_logs=False)
    A: Address?
    U: [33 Broom Rd](location)
    A: We can do [9 Oct](work_day).
    U: 👌 {work_day=9 Oct}
  - |
    U: there's a [beech and a lime](species) hanging over number fourteen's conservatory they just need [a haircut](job=prune)
    A: How tall?
    U: house is about eight metres so say [fourteen](tall_m)
    A: Keep the logs?
    U: oh yes we've a stove {keep_logs=True}
  - |
    U: Our [walnut](species) has a fungus. I don't want it felled, just [looked at](job=inspect). We're at [Mill House](location).
    A: [Tuesday](work_day)?
    U: Tuesday's difficult. [Thursday](work_day)?
    A: Fine.
    U: My wife tells me it's a [chestnut](species).
  - |
    A: How many trees, and how tall?
    U: [2](trees), [9](tall_m)
    A: What kind?
    U: no idea. green
    A: And when?
    U: any time before spring, no special day {work_day=dontcare}
  - |
    U: [chew up the stump](job=grind_stump) from the [gum](species) you dropped in march, [sat](work_day)
    A: Booked.
    U: car's gotta be moved first, scratch saturday {work_day=}
  - |
    U: do i need council permission for a yew
    A: Only if it has a preservation order.
    U: ill find out. [three](trees) [poplars](species) for now
    A: Noted.
    U: make it [2](trees)
---
service: lease_renewal_offer
description: Negotiate the renewal of an apartment lease
slots:
  unit: {descriptions: Apartment number; unit, kind: code, examples: 4B; 1207; C-19}
  resident: {descriptions: Name on the lease; leaseholder, kind: person, examples: Dana Cruz; Jamal White; E. Sokolov}
  term_months: {descriptions: Length of the new lease in months; term, choices: 1; 6; 12; 18; 24}
  agreed_rent: {descriptions: Monthly rent the resident will pay; new rent, type: amount, examples: $1850; 2100; sixteen hundred}
  starts: {descriptions: First day of the new lease; start date, type: date, examples: July 1; the 15th; 9/1}
  sign_on: {descriptions: Day the resident comes to sign; signing date, type: date, examples: Friday; June 10; tomorrow}
  extras: {descriptions: Paid extras on the lease; add-ons, list: true, choices: parking; storage; gym; pet}
conversations:
  - |
    A: Hi! Your renewal options are:
       - **[12 months](term_months=12)** at [$1,920](agreed_rent)
       - **[18 months](term_months=18)** at [$1,870](agreed_rent)
       - **[Month to month](term_months=1)** at [$2,300](agreed_rent)
    U: im paying 1790 now and 5C only pays 1700
    A: Those are the best rates I have.
    U: fine the cheapest {term_months=18} {agreed_rent=$1,870}
    A: Any extras?
    U: [garage spot](extras=parking) and we got a [kitten](extras=pet)
    A: When can you sign?
    U: [monday](sign_on)
  - |
    U: [Tess Okada](resident), [9F](unit). I'll do [two years](term_months=24) at [$2,050](agreed_rent) starting [Oct 1](starts), can sign [Sept 12](sign_on)
    A: The owner counters with [$2,100](agreed_rent).
    U: ok deal {agreed_rent=$2,100}
  - |
    U: um i'm in [three oh eight](unit) and i just want [half a year](term_months=6) cause i'm buying in the spring
    A: Keep your [gym](extras=gym) and [storage](extras=storage)?
    U: just the storage i never go to the gym {extras=storage}
    A: Start date?
    U: old one ends the thirty first so [the first](starts)
  - |
    U: add [parkng](extras=parking) and [fitness room](extras=gym)
    A: That's $175 more a month.
    U: drop the [car space](-extras=parking)
    A: Signing day?
    U: whenever ur open {sign_on=dontcare}
  - |
    U: I can offer [1500](agreed_rent) for [a year](term_months=12)
    A: I'll pass that on.
    U: wait withdraw the number, i want to look at comps first {agreed_rent=}
  - |
    A: Name and unit?
    U: [Rob Lake](resident) [22](unit)
    A: Thanks.
    U: is the pool open may 25
    A: It is.
    U: nice. when's my new lease start {?starts}
---
services: holiday_house_watch; tree_surgeon_job
conversations:
  - |
    U: watch [7 Cedar Close](holiday_house_watch.watch_addr) from [4 Aug](holiday_house_watch.away_from) to [18 Aug](holiday_house_watch.back_on)
    A: Arranged.
    U: and [trim](tree_surgeon_job.job=prune) the [willow](tree_surgeon_job.species) there the day we're back {tree_surgeon_job.location=7 Cedar Close} {tree_surgeon_job.work_day=18 Aug}
    A: Keep the wood?
    U: no {tree_surgeon_job.keep_logs=False}
  - |
    U: [cut down](tree_surgeon_job.job=fell) the [pine](tree_surgeon_job.species) on [friday](tree_surgeon_job.work_day) before we leave [saturday](holiday_house_watch.away_from) and we need the patrol
    A: How many checks a day?
    U: [2](holiday_house_watch.checks)
    A: And how many trees?
    U: [1](tree_surgeon_job.trees)
---
services: temple_griha_pravesh; carpet_steam_visit
conversations:
  - |
    U: [house blessing](temple_griha_pravesh.puja=housewarming) on [19 May](temple_griha_pravesh.muhurat_date) at [21 Osprey Dr](temple_griha_pravesh.house)
    A: Booked.
    U: carpets in that house need cleaning before, on [17 May](carpet_steam_visit.visitDate) {carpet_steam_visit.streetAddr=21 Osprey Dr}
    A: How many rooms?
    U: [4](carpet_steam_visit.numRooms). and pandit should know [Punjabi](temple_griha_pravesh.language)
  - |
    U: [haldi](carpet_steam_visit.stains) on the carpet at [3 Wood End](carpet_steam_visit.streetAddr), come [monday](carpet_steam_visit.visitDate)
    A: Done.
    U: also a [baby naming](temple_griha_pravesh.puja=naming) at my sisters place
    A: Her address?
    U: [80 Rayners Lane](temple_griha_pravesh.house)
---
services: death_registration_desk; smart_meter_swap
conversations:
  - |
    U: I need to register [Hugh Bain](death_registration_desk.dec_name)'s death, on [Thursday](death_registration_desk.appt_day) if possible
    A: That's booked.
    U: The meter man was coming then. Put him to [Friday](smart_meter_swap.swap_day).
    A: What time?
    U: [ten](smart_meter_swap.swap_time)
  - |
    U: meter swap at [5 Bute St](smart_meter_swap.supply_addr) on [the 8th](smart_meter_swap.swap_day)
    A: Booked.
    U: im only in town that one day so registrar then too, mum died on [the 4th](death_registration_desk.dod) {death_registration_desk.appt_day=the 8th}
---
services: lease_renewal_offer; carpet_steam_visit
conversations:
  - |
    U: renewing [6D](lease_renewal_offer.unit) from [March 1](lease_renewal_offer.starts), signing [Feb 10](lease_renewal_offer.sign_on)
    A: Renewals get a free carpet clean. When?
    U: day the new lease starts {carpet_steam_visit.visitDate=March 1}
    A: Rooms?
    U: [2](carpet_steam_visit.numRooms)
  - |
    U: carpets [tuesday](carpet_steam_visit.visitDate) and i'll sign the lease same day {lease_renewal_offer.sign_on=tuesday}
    A: For how many months?
    U: [twelve](lease_renewal_offer.term_months=12)
    U: actually sign [wednesday](lease_renewal_offer.sign_on) carpets stay put
---
services: planning_extension_application; tree_surgeon_job
conversations:
  - |
    U: [garage](planning_extension_application.proposal) at [11 Heath Rise](planning_extension_application.site_address), [2.9](planning_extension_application.height_m) high
    A: Submitted.
    U: theres a [cherry](tree_surgeon_job.species) in the way that needs [taking down](tree_surgeon_job.job=fell) {tree_surgeon_job.location=11 Heath Rise}
    A: How tall?
    U: [6](tree_surgeon_job.tall_m)
  - |
    U: [survey](tree_surgeon_job.job=inspect) the [cedar](tree_surgeon_job.species) at [Glebe Barn](tree_surgeon_job.location)
    A: Booked.
    U: Its for a planning application on the same site, applicant [Una Marsh](planning_extension_application.applicant) {planning_extension_application.site_address=Glebe Barn}
