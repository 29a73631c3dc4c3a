service: office_copier_lease
description: Lease a photocopier for an office
slots:
  Model:
    descriptions: Copier model; machine
    examples: Ricoh IM C3000; Canon imageRUNNER; Xerox AltaLink; bizhub C250; Kyocera 2554; Sharp BP-50
  MonoPages:
    descriptions: Black and white pages a month; mono volume
    type: integer
    examples: 4000; ten thousand; 750
  ColourPages:
    descriptions: Colour pages a month; colour volume
    type: integer
    examples: 500; 2,000; three hundred
  LeaseYears:
    descriptions: Length of the lease in years; term
    choices: 1; 2; 3; 4; 5
  Options:
    descriptions: Extra features fitted; add-ons
    list: true
    choices: stapler; booklet_maker; fax; card_reader; extra_tray
  InstallDate:
    descriptions: Day the copier is installed; delivery date
    type: date
    examples: 2 Oct; Monday; the 14th
conversations:
  - |
    U: our copier is older than the intern
    A: Time for a new one. What's your monthly volume?
    U: about [900](ColourPages) colour and [6000](MonoPages) b&w
    A: The [Toshiba 2525](Model) does 25 pages a minute for £58; the [Ricoh C4510](Model) does 45 for £96.
    U: faster one, there's always a queue {Model=Ricoh C4510}
    A: Add a [stapler](Options=stapler), [fax](Options) or [card reader](Options=card_reader)?
    U: who faxes?? other two {Options=stapler} {Options=card_reader}
    A: [5](LeaseYears) years is cheapest.
    U: our building lease is only 3, so [three](LeaseYears=3)
    A: Install on [the 8th](InstallDate)?
    U: will you take the old one away
    A: Yes, free.
    U: then the 8th's good {InstallDate=the 8th}
    U: apparently the courts still fax. add [fax](Options)
    U: and bin the [badge swipe thing](-Options=card_reader)
  - |
    U: parish office, we print [folded service sheets](Options=booklet_maker), [2500](MonoPages) mono
    A: Any make in mind?
    U: They're all the same to me. {Model=dontcare}
    A: Colour pages?
    U: I'd have to ask the curate.
  - |
    U: we've a Xerox at head office and hate it
    A: Try the [Epson AM-C4000](Model) on a [one](LeaseYears=1) year trial?
    U: Epson yes, but price it for [48 months](LeaseYears=4) {Model=Epson AM-C4000}
  - |
    A: Mono and colour volumes?
    U: [300](MonoPages), [5000](ColourPages)
    A: Mostly colour, then?
    U: oh. no, reverse them {MonoPages=5000} {ColourPages=300}
  - |
    U: install [Friday](InstallDate) with a [second paper drawer](Options=extra_tray)
    A: Booked.
    U: decorators are in, unbook Friday {InstallDate=}
  - |
    U: is toner included
    A: Yes.
    U: and paper?
    A: No.
    U: worth a try
  - |
    A: Term and install date?
    U: I've no preference on either {LeaseYears=dontcare} {InstallDate=dontcare}
---
service: workplace_coffee_supply
description: Set up regular coffee deliveries to an office
slots:
  office:
    descriptions: Company receiving the coffee; customer
    kind: company
    examples: Plover Games; Dale & Finn; northbank cu
  blend:
    descriptions: Coffee chosen; beans
    examples: Yirgacheffe; house espresso; Lavazza Rossa; Monsoon Malabar; Colombian decaf; Sumatra
  grind:
    descriptions: How the coffee is ground; grind
    choices: whole_bean; filter; pods
  kilos:
    descriptions: Kilograms in each delivery; amount of coffee
    type: decimal
    examples: 2; 4.5; ten
  staff:
    descriptions: Number of coffee drinkers; headcount
    type: integer
    examples: 15; sixty; 8
  cadence:
    descriptions: How often it is delivered; frequency
    choices: weekly; fortnightly; monthly
  first_drop:
    descriptions: Day of the first delivery; start
    type: date
    examples: Monday; 1 July; tomorrow
conversations:
  - |
    U: [35](staff) developers at [Bitwhistle](office), we have a [bean to cup machine](grind=whole_bean)
    A: [Red Brick](blend) is chocolatey, [Kenya AA](blend) is fruity, and [Night Shift](blend) has double the caffeine.
    U: did you not hear me say developers. the strong one {blend=Night Shift}
    A: [3](kilos) kg [weekly](cadence)?
    U: weekly yes but [5](kilos) {cadence=weekly}
  - |
    U: [nespresso capsules](grind=pods) [every 2 weeks](cadence=fortnightly) from [the 3rd](first_drop)
    A: Which coffee?
    U: brown and hot, don't care {blend=dontcare}
    U: from [the 10th](first_drop), we're closed that week
  - |
    U: I drink Illy at home, is yours as good
    A: Try a free bag of [Milano](blend)?
    U: I'm not the one who decides, I'll pass it on
  - |
    A: For [12](staff) people I'd send [1.5](kilos) kg [monthly](cadence).
    U: we're [18](staff) now, so [2.5](kilos). monthly's right {cadence=monthly}
    A: Grind?
    U: it's a [drip pot](grind=filter)
  - |
    U: [Guatemala Huehue](blend) pls
    A: Noted.
    U: office poll says too sour. clear it, we're voting again {blend=}
    A: Start [Wednesday](first_drop) regardless?
    U: no wait for the vote
  - |
    A: Company name?
    U: [four](kilos) kilos
    A: Got it. And the company?
    U: [Marsh Opticians](office)
  - |
    U: how often does it come {?cadence}
    A: [Monthly](cadence=monthly).
    U: we run out by the 20th. [twice a month](cadence=fortnightly)
---
service: conference_interpreter_hire
description: Hire interpreters for a meeting or conference
slots:
  src_lang:
    descriptions: Language the speakers use; source language
    examples: Japanese; German; Arabic; english; Hindi; Portuguese
  tgt_lang:
    descriptions: Language the audience hears; target language
    examples: French; Mandarin; Ukrainian; BSL; Spanish; Swahili
  mode:
    descriptions: Style of interpreting; mode
    choices: simultaneous; consecutive; whispered
  headsets:
    descriptions: Number of listener headsets; receivers
    type: integer
    examples: 50; two hundred; 15
  day:
    descriptions: Day of the event; date
    type: date
    examples: 9 Oct; Tuesday; 21/5
  city:
    descriptions: City of the event; location
    kind: city
    examples: Vienna; Nairobi; Ottawa
  interpreter:
    descriptions: Interpreter booked; linguist
    kind: person
    examples: Keiko Ward; Samir; Anne-Laure Petit
conversations:
  - |
    U: Into [English](tgt_lang) from [Korean](src_lang), [live from a booth](mode=simultaneous), [120](headsets) headsets, [Geneva](city), [4 November](day).
    A: [Ji-ho Lim](interpreter) specialises in medicine and [Grace Pak](interpreter) in law.
    U: It is a cardiology congress. {interpreter=Ji-ho Lim}
    U: Registrations are up; [160](headsets) please.
  - |
    U: just one guest who needs [someone murmuring in his ear](mode=whispered) in [Italian](tgt_lang), meeting's in [Dutch](src_lang)
    A: Any interpreter in particular?
    U: no {interpreter=dontcare}
    A: Where?
    U: he flies into Amsterdam but we meet in [Utrecht](city)
  - |
    U: couldn't we just use Google Translate
    A: For a contract negotiation I wouldn't.
    U: hmm ok what do you suggest
    A: [Consecutive](mode=consecutive), with [Omar Fathi](interpreter).
    U: the method's fine, but Omar worked for the other side last time {mode=consecutive}
  - |
    A: From [Spanish](src_lang) into [Polish](tgt_lang)?
    U: other direction {src_lang=Polish} {tgt_lang=Spanish}
    A: On [Thursday](day)?
    U: yes, in [Seville](city) {day=Thursday}
  - |
    U: [80](headsets) receivers for [March 2](day)
    A: They're $9 each, or people can use our free app.
    U: app it is, cancel the receivers {headsets=}
  - |
    U: do you cover Tigrinya
    A: With two weeks' notice.
    U: good to know for next time
  - |
    A: [Lucie](interpreter) can do [the 5th](day); [Marc](interpreter) can do [the 6th](day).
    U: we want Lucie, we'll move the meeting to suit {interpreter=Lucie} {day=the 5th}
---
service: garment_cmt_production
description: Have a clothing factory sew a production run
slots:
  garment:
    descriptions: Item of clothing made; style
    examples: chore jackets; leggings; kurtas; baby grows; scrubs; linen shirts
  fabric:
    descriptions: Cloth used; material
    examples: organic cotton; Tencel; 12oz denim; merino; ripstop; silk and viscose
  pieces:
    descriptions: Number of garments; run size
    type: integer
    examples: 300; fifty; 2,400
  unit_price:
    descriptions: Price per garment; making cost
    type: amount
    examples: £14; $6.80; 420 rupees
  sample_by:
    descriptions: Day the sample is due; sample date
    type: date
    examples: 10 Feb; next Friday; the 3rd
  bulk_by:
    descriptions: Day the full run is due; ex-factory date
    type: date
    examples: 30 April; June 1; end of July
  labels:
    descriptions: Kind of brand label; labelling
    choices: woven; printed; unbranded
conversations:
  - |
    U: [400](pieces) [dungarees](garment) in [needlecord](fabric), bulk [Aug 30](bulk_by), sample [June 12](sample_by), [embroidered style neck tags](labels=woven)
    A: [£19](unit_price) each at that quantity, or [£16](unit_price) if you take [600](pieces).
    U: can't shift 600. I'll pay the higher {unit_price=£19}
    U: sample by [June 5](sample_by) if poss, shoot's on the 9th
  - |
    U: which is better for [swim shorts](garment)? that's what I'm making
    A: [Recycled nylon](fabric) dries faster; [polyester twill](fabric) is cheaper.
    U: quick dry {fabric=Recycled nylon}
    A: Labels?
    U: [heat transfer so it doesn't itch](labels=printed)
  - |
    U: my old factory in Porto did 200 at 11 euros
    A: We'd be [€12.50](unit_price).
    U: no that's worse
    A: [€11.20](unit_price) for [250](pieces)?
    U: ok deal {unit_price=€11.20} {pieces=250}
  - |
    A: Sample on [1 March](sample_by) and bulk on [15 May](bulk_by)?
    U: Sample date okay. Bulk must be before Eid, so [20 April](bulk_by). {sample_by=1 March}
    A: Labels?
    U: [None, buyer will attach his own](labels=unbranded).
  - |
    U: [aprons](garment) in [hemp](fabric)
    A: Hemp has a 14-week wait.
    U: take hemp off, I'll source something {fabric=}
    A: Bulk date?
    U: no deadline {bulk_by=dontcare}
  - |
    U: what's your minimum
    A: 100 pieces.
    U: I only wanted 12 for a hen do, sorry
  - |
    U: [1500](pieces) [polos](garment)
    A: Noted.
    U: typo [150](pieces)!!
---
service: commercial_gas_meter_upgrade
description: Arrange a new or larger gas meter at business premises
slots:
  mprn:
    descriptions: Gas supply point number; meter point reference
    kind: code
    examples: 8841203307; 510 229 4410; GP-00781
  meter_serial:
    descriptions: Serial number on the present meter; meter number
    kind: code
    examples: G4A0091822; E6S1120; m016k44
  job:
    descriptions: Work to be done; job type
    choices: new_connection; upsize; relocate; remove
  load_kw:
    descriptions: Peak gas load in kilowatts; demand
    type: integer
    examples: 90; 350; sixty five
  works_date:
    descriptions: Day of the work; appointment
    type: date
    examples: 18 Jan; Tuesday; the 30th
  off_at:
    descriptions: Time the gas can be turned off; shutdown time
    type: time
    examples: 6am; 14:00; ten
  back_by:
    descriptions: Time the gas must be back on; restore time
    type: time
    examples: noon; 5pm; 16:30
conversations:
  - |
    U: added two tandoors and [the meter can't keep up](job=upsize), need [210](load_kw) kW. gas back by [4pm](back_by) for service, off from [8](off_at)
    A: [Monday](works_date) or [Saturday](works_date)?
    U: never a saturday {works_date=Monday}
    U: fitter says [240](load_kw)
  - |
    U: serial [U16-77120](meter_serial), supply point [7720014455](mprn). gone all electric so [take it away](job=remove)
    A: Any limits on times?
    U: none, off and on whenever {off_at=dontcare} {back_by=dontcare}
  - |
    A: I can do [12 Feb](works_date), off at [9](off_at) and back by [3](back_by).
    U: date and off time ok, but the school needs lunch cooked, back by [11](back_by) {works_date=12 Feb} {off_at=9}
    A: What's the job?
    U: [shifting it to the outside wall](job=relocate)
  - |
    U: the unit next door paid 6 grand for theirs, is that normal
    A: For a new connection, yes. Do you need one?
    U: we do, [there's no gas here at all](job=new_connection)
    A: Load?
    U: the boiler's not chosen yet
  - |
    U: mprn [3301 998 207](mprn)
    A: That belongs to a house in Hull.
    U: oh that's my home bill. delete it {mprn=}
    U: shop is [9104 552 018](mprn)
  - |
    U: what day are they coming {?works_date}
    A: [The 19th](works_date). I could bring it forward to [the 12th](works_date).
    U: yes sooner please {works_date=the 12th}
---
service: school_photo_day_contract
description: Book a photographer for a school's picture day
slots:
  school:
    descriptions: Name of the school; institution
    examples: St Brigid's; Lincoln Elementary; Oakwood Academy; DPS Noida; Little Acorns; Kew High
  pupils:
    descriptions: Number of children; roll
    type: integer
    examples: 210; ninety; 1100
  classes:
    descriptions: Number of classes; class groups
    type: integer
    examples: 7; twelve; 30
  shots:
    descriptions: Kinds of picture taken; photo types
    list: true
    choices: individual; siblings; class_group; staff; sports_teams
  photo_day:
    descriptions: Main picture day; date
    type: date
    examples: 24 Sept; Tuesday; Oct 8
  retake_day:
    descriptions: Day for absentees and retakes; catch-up date
    type: date
    examples: 15 Oct; the 22nd; Nov 5
  organiser:
    descriptions: Staff member organising it; school contact
    kind: person
    examples: Mrs Doyle; Ken Ito; miss patel
conversations:
  - |
    U: [Mrs Ferris](organiser) at [Holly Lane Primary](school). [14](classes) classes, [402](pupils) children. [Portraits](shots=individual) and [brothers and sisters together](shots=siblings).
    A: [Class groups](shots=class_group) and [staff](shots) are free to add.
    U: The classes, yes. The staff would mutiny. {shots=class_group}
    A: [17 Sept](photo_day), with retakes on [1 Oct](retake_day)?
    U: First is fine. Year 6 are away on the 1st, so [8 Oct](retake_day). {photo_day=17 Sept}
  - |
    U: need [the football and netball squads](shots=sports_teams) done at [Marist College](school)
    A: [Monday](photo_day), [Wednesday](photo_day) or [Friday](photo_day)?
    U: midweek {photo_day=Wednesday}
    A: Retake day?
    U: any {retake_day=dontcare}
  - |
    U: I'm a parent, how do I order my son's photo from March
    A: With the code on his proof card, on our website.
    U: thanks
  - |
    A: Last year you had [180](pupils) pupils in [6](classes) classes.
    U: still six classes but [167](pupils) kids {classes=6}
    A: Is [Mr Abbott](organiser) still the contact?
    U: retired. it's me, [Joy Mensah](organiser)
  - |
    U: retakes [Nov 12](retake_day), main day [Oct 22](photo_day), [teachers](shots=staff) and [each kid](shots=individual)
    A: Booked.
    U: principal says no retake day, and skip the [teachers](-shots=staff) {retake_day=}
  - |
    U: how long would 500 take
    A: One day with two cameras.
    U: ok we're only [320](pupils)
    U: what types have we booked {?shots}
---
service: wine_trade_case_order
description: Order wine by the case for a restaurant or shop
slots:
  wine:
    descriptions: Wine being ordered; label
    examples: Picpoul; Cloudy Bay; Rioja Crianza; Whispering Angel; Barolo; house red
  vintage:
    descriptions: Year of the wine; vintage
    type: integer
    examples: 2019; 2022; 2016
  cases:
    descriptions: Number of cases; quantity
    type: integer
    examples: 5; twelve; 40
  bottle:
    descriptions: Size of bottle; format
    choices: half; standard; magnum
  case_price:
    descriptions: Price per case; trade price
    type: amount
    examples: £84; $150; 96 euro
  venue:
    descriptions: Business buying the wine; account name
    kind: company
    examples: Bar Salvo; The Kings Head; vine & rind
  deliver:
    descriptions: Day of delivery; drop
    type: date
    examples: Thursday; 20 Dec; tomorrow
conversations:
  - |
    U: [8](cases) of the [Chablis](wine) for [Brasserie Nord](venue) [Thursday](deliver)
    A: The [2020](vintage) is [£168](case_price) and the [2022](vintage) [£144](case_price).
    U: older {vintage=2020} {case_price=£168}
    U: big party just booked, [11](cases)
  - |
    U: we've been pouring Oyster Bay and I'm bored of it
    A: Perhaps [Albariño](wine), [Grüner](wine) or [Assyrtiko](wine)?
    U: the Greek {wine=Assyrtiko}
    A: Vintage?
    U: whatever's open {vintage=dontcare}
  - |
    U: [Bollinger](wine) in [the big 1.5 litre ones](bottle=magnum), [2](cases) cases, for [New Year's Eve](deliver)
    A: We don't deliver that day. [The 30th](deliver)?
    U: that works {deliver=The 30th}
  - |
    A: I've a bin end of [Malbec](wine) at [$60](case_price) if you take all [30](cases).
    U: I'll have the Malbec at that price but only [ten](cases) {wine=Malbec} {case_price=$60}
    A: Then it's [$72](case_price).
    U: ugh. okay {case_price=$72}
  - |
    U: was 2017 a bad year in Bordeaux
    A: Frosty, but some good wines.
    U: a customer was going on about it, that's all
  - |
    U: [Sauternes](wine) [2015](vintage) in [375s](bottle=half)
    A: No 2015 in halves.
    U: forget the year for now, I'll ask the somm {vintage=}
    U: he says [normal bottles](bottle=standard) and the [2015](vintage)
  - |
    U: when's my wine coming {?deliver}
---
service: farm_stock_timed_auction_entry
description: Enter livestock in an online timed auction
slots:
  vendor:
    descriptions: Farmer selling the animals; seller
    kind: person
    examples: Huw Parry; j mcallister; Dale Yoder
  breed:
    descriptions: Breed of the animals; breed
    examples: Angus; Texel; Limousin; Dorper; Holstein; Gloucester Old Spot
  number:
    descriptions: Animals in the lot; head
    type: integer
    examples: 12; fifty; 3
  opening_bid:
    descriptions: Price the bidding starts at; starting price
    type: amount
    examples: £80; $900; 500 guineas
  floor:
    descriptions: Lowest price accepted; reserve
    type: amount
    examples: £120; $1,400; 800 guineas
  ends:
    descriptions: Day the bidding closes; closing day
    type: date
    examples: Sunday; 11 Oct; the 25th
  pedigree:
    descriptions: Whether the animals are registered pedigree; papered
    choices: True; False
conversations:
  - |
    U: [6](number) [Herefords](breed), all papered, start at [£900](opening_bid) won't sell under [£1,300](floor), [Gwyn Rees](vendor) {pedigree=True}
    A: Close on [Friday](ends) or [Sunday](ends)? Sundays draw more bidders.
    U: busier one {ends=Sunday}
    U: keeping one back so [5](number)
  - |
    U: got [80](number) [Merinos](breed), just commercial {pedigree=False}
    A: I'd open at [$60](opening_bid) with a [$110](floor) reserve.
    U: opening's fine, reserve [$125](floor) {opening_bid=$60}
    A: Closing day?
    U: makes no difference {ends=dontcare}
  - |
    U: what did those Charolais make on Tuesday
    A: €2,400 each.
    U: mother of god
    A: Have you any to enter?
    U: not till spring
  - |
    A: Starting price and reserve?
    U: reserve [400](floor), start [250](opening_bid)
    A: Unreserved lots get a banner.
    U: go on, lift the reserve off {floor=}
  - |
    A: From the photo, are they [Suffolks](breed)?
    U: close, [Hampshire Downs](breed)
    A: Registered?
    U: I'll have to dig out the paperwork
    U: found it, they are {pedigree=True}
  - |
    U: listing for my father [Amos Stoltz](vendor), ends [the 14th](ends)
    A: Entered.
    U: that's a Sunday, he won't have it. [the 15th](ends)
---
services: office_copier_lease; workplace_coffee_supply
conversations:
  - |
    U: new office opens [3 June](office_copier_lease.InstallDate), need the copier in that day
    A: The [Canon C3926](office_copier_lease.Model) is in stock.
    U: that'll do {office_copier_lease.Model=Canon C3926}
    U: coffee from the same day, [22](workplace_coffee_supply.staff) of us {workplace_coffee_supply.first_drop=3 June}
    A: [Beans](workplace_coffee_supply.grind=whole_bean) or [pods](workplace_coffee_supply.grind)?
    U: not pods, so wasteful {workplace_coffee_supply.grind=whole_bean}
    A: And the copier term?
    U: [2](office_copier_lease.LeaseYears)
  - |
    U: [2](workplace_coffee_supply.kilos) kg [Santos](workplace_coffee_supply.blend) and a [stapling unit](office_copier_lease.Options=stapler) for the copier
    A: Both on [Tuesday](workplace_coffee_supply.first_drop)?
    U: coffee yes, engineer [Thursday](office_copier_lease.InstallDate) {workplace_coffee_supply.first_drop=Tuesday}
    U: [3](workplace_coffee_supply.kilos) kg actually
---
services: conference_interpreter_hire; wine_trade_case_order
conversations:
  - |
    U: hosting growers from Tbilisi on [9 May](conference_interpreter_hire.day), need [Georgian](conference_interpreter_hire.src_lang) to [English](conference_interpreter_hire.tgt_lang)
    A: [Nino Beridze](conference_interpreter_hire.interpreter) is free.
    U: book her. and [4](wine_trade_case_order.cases) cases of [Saperavi](wine_trade_case_order.wine) delivered that day {conference_interpreter_hire.interpreter=Nino Beridze} {wine_trade_case_order.deliver=9 May}
    A: How many headsets?
    U: [25](conference_interpreter_hire.headsets)
    A: Vintage?
    U: any {wine_trade_case_order.vintage=dontcare}
  - |
    U: [Cava](wine_trade_case_order.wine) for [Hotel Miramar](wine_trade_case_order.venue), [15](wine_trade_case_order.cases) cases
    A: Ordered. Will the event need an interpreter?
    U: everyone speaks Spanish, no
    U: wait the keynote is in [Finnish](conference_interpreter_hire.src_lang), so yes into [Spanish](conference_interpreter_hire.tgt_lang)
    A: [Simultaneous](conference_interpreter_hire.mode=simultaneous) or [consecutive](conference_interpreter_hire.mode)?
    U: the one where they take turns {conference_interpreter_hire.mode=consecutive}
---
services: school_photo_day_contract; garment_cmt_production
conversations:
  - |
    U: [Fairlawn School](school_photo_day_contract.school), [240](school_photo_day_contract.pupils) pupils, photos on [6 Oct](school_photo_day_contract.photo_day)
    A: Booked.
    U: we also want new [blazers](garment_cmt_production.garment) made, one per child {garment_cmt_production.pieces=240}
    A: Ready by [29 Sept](garment_cmt_production.bulk_by) at [£31](garment_cmt_production.unit_price), or [27 Oct](garment_cmt_production.bulk_by) at [£26](garment_cmt_production.unit_price)?
    U: has to be in time for the photos {garment_cmt_production.bulk_by=29 Sept} {garment_cmt_production.unit_price=£31}
    A: Fabric?
    U: [wool blend](garment_cmt_production.fabric)
  - |
    U: [60](garment_cmt_production.pieces) [rugby shirts](garment_cmt_production.garment)
    A: Would you like [team photos](school_photo_day_contract.shots=sports_teams) in them?
    U: nice idea, yes {school_photo_day_contract.shots=sports_teams}
    A: On [the 20th](school_photo_day_contract.photo_day)?
    U: exams that week
    A: [The 27th](school_photo_day_contract.photo_day)?
    U: good {school_photo_day_contract.photo_day=The 27th}
    U: shirts should be [66](garment_cmt_production.pieces) with the subs
  - |
    U: Good afternoon. I am the bursar at [Thornfield Prep](school_photo_day_contract.school). Our previous photographer came on 12 September, took until four o'clock to get through six classes and then lost half the files, so we are looking elsewhere. We have [188](school_photo_day_contract.pupils) children on the roll and would like [a picture of each form together](school_photo_day_contract.shots=class_group).
    A: I'm sorry to hear that, and we'd be glad to help. Here is what I can offer:
       - **Main day:** [3 November](school_photo_day_contract.photo_day)
       - **Retakes:** [17 November](school_photo_day_contract.retake_day)
       - **Optional extra:** [sibling portraits](school_photo_day_contract.shots=siblings) before registration
       Would any of that suit?
    U: The main day is acceptable, and the parents would certainly like the extra. The other date clashes with our inspection, so I shall have to come back to you on it. {school_photo_day_contract.photo_day=3 November} {school_photo_day_contract.shots=siblings}
    A: Of course. Who should we ask for on the day?
    U: It would ordinarily be Mrs Lamb, but she is on leave until January, so please ask for [Mr Okafor](school_photo_day_contract.organiser) in the front office.
    U: On a separate matter, I gather you also make uniform. We need [45](garment_cmt_production.pieces) [art smocks](garment_cmt_production.garment), and I have no view at all on the cloth. {garment_cmt_production.fabric=dontcare}
    A: We do. They would be [£9.50](garment_cmt_production.unit_price) each with a [printed](garment_cmt_production.labels) label, or [£10.25](garment_cmt_production.unit_price) with a [woven](garment_cmt_production.labels) one, which lasts longer in the wash.
    U: They will be boiled weekly, so the more durable of the two. {garment_cmt_production.unit_price=£10.25} {garment_cmt_production.labels=woven}
    A: Could I send a sample by [10 October](garment_cmt_production.sample_by)?
    U: Does the sample cost anything? The last firm charged us £30 for one.
    A: No, it's free.
    U: Then that date is perfectly all right. {garment_cmt_production.sample_by=10 October}
    U: Forgive me, going back to the photographs, three new children joined on Monday, which makes [191](school_photo_day_contract.pupils).
  - |
    U: um yeah hi so we're a dance school, we did the photos with you back in may and they were lovely, this isn't about that though, i need uh [leotards](garment_cmt_production.garment), like seventy, no hang on the juniors as well, [ninety five](garment_cmt_production.pieces)
    A: Lovely to hear from you again! For dancewear I'd suggest [cotton lycra](garment_cmt_production.fabric), which breathes well, or [stretch velvet](garment_cmt_production.fabric), which looks richer on stage. We could finish by [1 December](garment_cmt_production.bulk_by).
    U: it's for the show so the stagey one i think, but the dress rehearsal's on the twenty eighth so i'd really need them [november twenty fifth](garment_cmt_production.bulk_by) {garment_cmt_production.fabric=stretch velvet}
