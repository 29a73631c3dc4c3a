service: moving_day_bay_suspension
description: Reserve kerb space for a removal lorry
slots:
  outside: {descriptions: Address where the bays are suspended; location, kind: address, examples: 18 Gower Pl; 240 Beacon St; 5 Lark Hill}
  invoice_addr: {descriptions: Address for the invoice; billing address, kind: address, examples: 3 Trade Pk; 77 New Rd; PO Box 90}
  first_day: {descriptions: First day of the suspension; from, type: date, examples: 4 Sept; Friday; the 30th}
  last_day: {descriptions: Last day of the suspension; to, type: date, examples: 5 Sept; Saturday; the 31st}
  bays: {descriptions: Number of parking spaces; spaces, choices: 1; 2; 3; 4}
  removal_firm: {descriptions: Company doing the move; movers, kind: company, examples: Pickfords; Gentle Giant; Aussie Man & Van}
  lorry_reg: {descriptions: Registration of the lorry; plate, kind: code, examples: BX18 HGV; 44T-910; PN70 WDK}
conversations:
  - |
    U: [3](bays) bays outside [62 Arlington Rd](outside) [12 june](first_day) to [13 june](last_day), [Bishop's Move](removal_firm), bill me at the new house [1 Pond Sq](invoice_addr)
    A: The lorry's registration?
    U: they wont know til the day
    A: That's fine.
    U: oh they texted, [LX21 MVE](lorry_reg)
  - |
    U: it's just for [saturday](first_day) the one day {last_day=saturday}
    A: Where?
    U: i'm at number nine but there's a hydrant so put it outside [eleven marlborough street](outside)
    A: A truck usually needs [two](bays=2) spaces.
    U: okay {bays=2}
  - |
    A: Where are the bays, and where do we send the invoice?
    U: [5 Crown Ter](outside) for both {invoice_addr=5 Crown Ter}
    A: Dates?
    U: [2nd](first_day) - [4th](last_day)
    U: ends [3rd](last_day) actually, £45 a day is mad
  - |
    U: We're using [Clockwork Removals](removal_firm), vehicle [SN19 KYT](lorry_reg).
    A: Thank you.
    U: They've double-booked us. Remove the firm and the plate. {removal_firm=} {lorry_reg=}
  - |
    U: how much notice do u need, i exchanged on the 1st
    A: Ten days, so [the 14th](first_day) at the earliest.
    U: thatll do. [a single space](bays=1) its only a transit {first_day=the 14th}
    A: Until?
    U: [the 15th](last_day)
  - |
    U: someone parked in them last time at 7am and we had to carry everything 100 yards
    A: We can tow. How many bays?
    U: [four](bays=4) to be safe
    A: Noted.
    U: which address are the signs going up at {?outside}
  - |
    U: [17 Albion Pl](outside)
    A: And the first day?
    U: [thrusday](first_day)
---
service: prepay_meter_topup_fault
description: Get help when a prepayment meter top-up fails
slots:
  card_no: {descriptions: Number on the top-up card or key; top-up card, kind: code, examples: 9826 0041 7733; 633104882; K-20917}
  receipt_no: {descriptions: Number on the shop receipt; transaction id, kind: code, examples: 004471; TX88210; 55-1902}
  paid: {descriptions: Amount paid at the shop; top-up amount, type: amount, examples: £20; R200; a tenner}
  balance: {descriptions: Credit showing on the meter; meter balance, type: amount, examples: 43p; £1.20; R5}
  paid_on: {descriptions: Day of the top-up; date paid, type: date, examples: today; Saturday; 3 Jan}
  shop: {descriptions: Where the top-up was bought; outlet, examples: Spar; Londis; the post office; Costcutter; Shoprite; Premier}
  off_supply: {descriptions: Whether the supply has gone off; disconnected, choices: True; False}
conversations:
  - |
    U: put [£30](paid) on at [Nisa](shop) [this mornin](paid_on) and meter still says [62p](balance)
    A: Is the power still on?
    U: for now {off_supply=False}
    A: Receipt number?
    U: [771-0042](receipt_no)
    U: [its just gone off](off_supply=True)!!
  - |
    A: What's the number on the card?
    U: [nine eight two six double one four oh](card_no)
    A: And on the receipt?
    U: there's a time fourteen oh five and then [three three eight one](receipt_no)
    A: How much did you pay?
    U: i normally do twenty but it was [fifteen pound](paid)
  - |
    U: receipt [TX40917](receipt_no) key [K-88213](card_no), [we are sitting in the dark](off_supply=True)
    A: When did you top up?
    U: [last night](paid_on) at [Engen](shop)
    A: Thanks.
    U: eish that receipt is from last month, ignore it {receipt_no=}
  - |
    A: I can see a payment of [£10](paid) on [Tuesday](paid_on). Is that it?
    U: right amount but mine was [thursday](paid_on) {paid=£10}
    A: What's on the meter?
    U: [£2.14](balance)
  - |
    U: whats the nearest place open after 10, is tesco
    A: Tesco closes at 11.
    U: ok. the one that failed was from [One Stop](shop), [a fiver](paid)
    A: I'll look into it.
    U: what card number have you got {?card_no}
  - |
    U: Meter shows [£40](balance), I paid [£4](paid).
    A: That sounds like a good problem.
    U: Ha, I typed them the wrong way round. {balance=£4} {paid=£40}
  - |
    U: TOPPED UP [SUNDAY](paid_on) NOTHING CAME THRU
    A: Where, and how much?
    U: [BUDGENS](shop) [£45](paid)
    A: Are you off supply?
    U: NO IM ON EMERGENCY CREDIT TIL 10AM {off_supply=False}
---
service: ashes_interment_request
description: Arrange for ashes to be buried or scattered at a cemetery
slots:
  whose: {descriptions: Name of the person cremated; deceased, kind: person, examples: Elsie Ward; Tom Naylor; Kamala Devi}
  applicant: {descriptions: Person making the request; applicant, kind: person, examples: Paul Ward; Sian Naylor; Ravi Kumar}
  cremated_on: {descriptions: Date of the cremation; cremation date, type: date, examples: 4 Feb; last March; 12/10}
  ceremony_on: {descriptions: Date the ashes are laid to rest; interment date, type: date, examples: 20 May; Saturday; the 9th}
  ceremony_at: {descriptions: Time of the interment; time, type: time, examples: 11am; 2.30; noon}
  resting: {descriptions: What is done with the ashes; placement, choices: family_grave; niche; rose_garden; scattering}
  officiant: {descriptions: Who leads the ceremony; led by, choices: priest; celebrant; family}
conversations:
  - |
    U: [Albert Finney-Ross](whose) was cremated on [8 January](cremated_on). We'd like him [in with Grandma](resting=family_grave) on [2 April](ceremony_on), his birthday, at [11](ceremony_at).
    A: Who will lead it?
    U: [Our vicar](officiant=priest).
    A: And your name?
    U: [Helen Ross](applicant)
  - |
    U: she's been on the mantelpiece since [june twenty twenty two](cremated_on) when we had the cremation and it's time
    A: We have a [wall niche](resting=niche) or the [rose garden](resting=rose_garden).
    U: oh the flowers she'd want the flowers {resting=rose_garden}
    A: Her name?
    U: [lily chan](whose)
    A: Anyone to lead?
    U: [we'll just say a few words ourselves](officiant=family)
  - |
    A: I have [Friday](ceremony_on) at [10](ceremony_at) or [3](ceremony_at).
    U: brothers driving from Carlisle so afternoon {ceremony_on=Friday} {ceremony_at=3}
    A: Booked.
    U: he cant get friday off. leave day and time for now {ceremony_on=} {ceremony_at=}
  - |
    U: nothing religous, a [humanist](officiant=celebrant). [let them go on the wind](resting=scattering)
    A: Which day?
    U: any, and any time {ceremony_on=dontcare} {ceremony_at=dontcare}
    A: Whose ashes?
    U: my partner [Jay Moreno](whose)
  - |
    U: can the dog's ashes go in too, he died in 2020
    A: Discreetly, yes.
    U: thank you. [columbarium](resting=niche) then. I'm [Ines Faro](applicant)
    A: Date of the cremation?
    U: [3/11](cremated_on)
    U: no that's when he died. [13/11](cremated_on)
  - |
    U: What time are we expected? {?ceremony_at}
    A: [Noon](ceremony_at).
    U: Could it be [12.45](ceremony_at)? The train's in at 12.10.
---
service: kitchen_fitter_measure
description: Book a measuring visit for a new kitchen
slots:
  worktop: {descriptions: Worktop material; countertop, choices: laminate; quartz; wood; granite}
  door_colour: {descriptions: Colour of the cupboard doors; cabinet colour, examples: sage; gloss white; navy; cashmere; walnut; graphite}
  appliances: {descriptions: Appliances to be built in; appliances, list: true, examples: dishwasher; induction hob; Quooker; wine fridge; double oven; extractor}
  len_m: {descriptions: Length of the room in metres; length, type: decimal, examples: 4.2; 3.6; 5}
  wid_m: {descriptions: Width of the room in metres; width, type: decimal, examples: 2.4; 3; 2.85}
  budget: {descriptions: Most the customer will spend; budget, type: amount, examples: £9k; $25000; 12 grand}
  measure_day: {descriptions: Day of the measuring visit; survey date, type: date, examples: Monday; 7 Oct; the 13th}
  fit_day: {descriptions: Day fitting should begin; install start, type: date, examples: 3 Nov; after Easter; the 28th}
conversations:
  - |
    U: room is [4.8](len_m) by [2.9](wid_m), [dark green](door_colour) doors, [oak block](worktop=wood) tops, about [£14k](budget)
    A: Which appliances?
    U: [Neff oven](appliances), [gas hob](appliances), [dishwasher](appliances)
    A: When can we measure?
    U: [tuesday](measure_day)
    A: And begin fitting?
    U: has to be done for christmas so [10 nov](fit_day)
    A: That works.
    U: does wood stain? my friend's went black round the sink in 2 years
    A: It can. [Quartz](worktop=quartz) doesn't, but adds £1,500.
    U: worth it. budget [£15.5k](budget) {worktop=quartz}
    A: Updated.
    U: were getting rid of gas so [induction](appliances) not the [gas one](-appliances=gas hob)
    A: Swapped.
    U: take the colour off, were arguing {door_colour=}
    U: when's the measure again {?measure_day}
  - |
    U: it's a galley um [two point one](wid_m) across and [five](len_m) long
    A: Worktop?
    U: [formica](worktop=laminate) it's a rental
    A: Colour?
    U: whatever's in stock {door_colour=dontcare}
  - |
    U: Fit from [6 May](fit_day), measure on [2 April](measure_day), please.
    A: Both booked.
    U: The plasterer's overrunning. Scrap the fitting date. {fit_day=}
  - |
    A: We could measure on [the 8th](measure_day) or [the 10th](measure_day).
    U: first one {measure_day=the 8th}
    A: Budget?
    U: last quote was 30k which is insane. [$18k](budget)
    A: Worktop?
    U: not granite
  - |
    U: [cream](door_colour) w [grannite](worktop=granite), length [3.3](len_m)
    A: Width?
    U: same, its square {wid_m=3.3}
---
service: sponsor_invitation_letter
description: Prepare a notarised invitation letter for a visitor's visa
slots:
  host_name: {descriptions: Person inviting; sponsor, kind: person, examples: Arjun Nair; Grace Owusu; Elena Popa}
  guest_name: {descriptions: Person being invited; visitor, kind: person, examples: Lata Nair; Kwame Owusu; Ion Popa}
  guest_country: {descriptions: Country the visitor lives in; coming from, kind: country, examples: Nigeria; Pakistan; Colombia}
  arrive: {descriptions: Day the visit starts; arrival, type: date, examples: 3 June; Dec 15; the 1st}
  depart: {descriptions: Day the visit ends; departure, type: date, examples: 30 Aug; Jan 10; the 28th}
  stay_at: {descriptions: Address where the visitor will stay; accommodation, kind: address, examples: 6 Maple Cres; 410 King St W; 22 Ely Rd}
  tie: {descriptions: How the visitor is related to the host; relationship, choices: parent; sibling; partner; friend; in_law}
  host_pays: {descriptions: Whether the host covers the costs; financial support, choices: True; False}
conversations:
  - |
    U: I, [Vivek Menon](host_name), wish to invite my [mother](tie=parent) [Usha Menon](guest_name) from [India](guest_country), [5 May](arrive) to [2 October](depart). [All expenses borne by me](host_pays=True).
    A: Where will she stay?
    U: With us at [88 Bramble Way](stay_at). Our baby is due 20 May.
  - |
    A: Who is visiting?
    U: my [wife's brother](tie=in_law) eh [tunde bakare](guest_name)
    A: From where?
    U: he's nigerian but he lives in [ghana](guest_country)
    A: Dates?
    U: leaving on [the ninth of january](depart) coming [the nineteenth of december](arrive)
    A: Will you pay for the stay?
    U: no he has more money than me {host_pays=False}
  - |
    U: letter for my [fiancé](tie=partner) [Marlon Cruz](guest_name), staying at [12 Orme Rd](stay_at)
    A: Noted.
    U: landlord says no guests. remove address, we'll find hotel {stay_at=}
    A: Your name?
    U: [Katie Dunn](host_name)
  - |
    A: The letter says [Amal Haddad](host_name) invites [Rami Haddad](guest_name).
    U: Opposite please, Rami is here and Amal is coming {host_name=Rami Haddad} {guest_name=Amal Haddad}
    A: Corrected. She is your…?
    U: [sister](tie=sibling)
  - |
    U: she was refused in march 2025 does it matter
    A: It must be declared. When would she come?
    U: [july 1](arrive)
    A: Shall I put [July 31](depart) for leaving?
    U: shorter looks better, [july 15](depart). [old classmate](tie=friend) from [Vietnam](guest_country)
  - |
    U: wedding is on 14 aug so arrive [10 aug](arrive)
    A: And leave?
    U: not decided
    A: All right.
    U: hows his name spelled on it {?guest_name}
---
service: key_fob_access_request
description: Order entry fobs from a building's management
slots:
  apt: {descriptions: Apartment number; unit, kind: code, examples: 12C; 507; G-3}
  lost_fob: {descriptions: Number of the fob to switch off; fob to deactivate, kind: code, examples: 004471; F-2209; 88A31}
  fobs: {descriptions: Number of new fobs; fobs wanted, choices: 1; 2; 3; 4}
  remotes: {descriptions: Number of garage remotes; clickers, type: integer, examples: 1; two; 3}
  zones: {descriptions: Areas the fob should open; access, list: true, choices: lobby; garage; gym; roof; bike_store}
  collector: {descriptions: Who will pick them up; collected by, kind: person, examples: Ana Ruiz; Tom Beck; Mrs Wu}
  collect_day: {descriptions: Day they are picked up; pickup day, type: date, examples: Monday; today; the 5th}
conversations:
  - |
    U: unit [804](apt), lost fob [33907](lost_fob), need [2](fobs) new ones + [1](remotes) clicker, for [front door](zones=lobby) and [parking](zones=garage)
    A: Who's collecting, and when?
    U: my roommate [Drew Park](collector), [friday](collect_day)
    A: Done.
    U: found the old one in the dryer! dont deactivate {lost_fob=}
    U: so just [one](fobs=1) new
  - |
    U: hi it's uh [four b](apt) i need [a](fobs=1) fob for my cleaner
    A: Usual access is [lobby](zones=lobby), [gym](zones=gym) and [roof](zones=roof).
    U: just the first {zones=lobby}
    A: Who'll pick it up?
    U: her name's rosa but i'll get it [neil shaw](collector)
  - |
    A: Apartment and fob number?
    U: [1102](apt) [F-7781](lost_fob)
    A: Switched off. Which areas for the new one?
    U: [where the cycles go](zones=bike_store), [terrace on top](zones=roof), [gym](zones)
    A: The gym is $30 a month.
    U: not [that](-zones=gym) then
  - |
    U: [three](fobs=3) fobs, [two](remotes) remotes
    A: Remotes are $85 each.
    U: robbery. cancel those {remotes=}
    A: Pickup day?
    U: any {collect_day=dontcare}
  - |
    U: is the office open at 8? i leave at 8.15
    A: From 8, except Wednesday.
    U: [thursday](collect_day) then
    A: For [6A](apt)?
    U: i moved up to [9A](apt) in may
    U: what does mine open {?zones}
  - |
    U: Please have them ready on [3 April](collect_day); my lease begins on the 5th.
    A: Will [Sofia Marin](collector) collect?
    U: Yes, that's me. {collector=Sofia Marin}
    A: How many fobs?
    U: [One each for the four of us](fobs=4).
---
service: winter_fuel_grant
description: Apply for help with home heating costs
slots:
  name: {descriptions: Name of the applicant; applicant, kind: person, examples: Edna Frost; Luis Ortiz; Mr Baptiste}
  age: {descriptions: Age of the applicant; age, kind: age, examples: 72; sixty eight; 81}
  household: {descriptions: People living in the home; household size, type: integer, examples: 1; three; 5}
  under_fives: {descriptions: Children under five in the home; young children, type: integer, examples: 1; two; 3}
  heating: {descriptions: Main way the home is heated; fuel, choices: gas; electric; oil; solid_fuel; lpg}
  weekly_income: {descriptions: Household income each week; income, type: amount, examples: £210; $380; 190 euro}
  benefits: {descriptions: Benefits already received; current benefits, list: true, examples: Pension Credit; PIP; SNAP; Carer's Allowance; ESA; SSI}
conversations:
  - |
    U: [Walter Greaves](name), [79](age), [1](household) in the house, [storage heaters](heating=electric), on [Pension Credit](benefits) and [Attendance Allowance](benefits)
    A: Your weekly income?
    U: [£227](weekly_income). The last bill alone was £340.
  - |
    U: there's [five](household) of us and [two](under_fives) are under five we're on [propane](heating=lpg)
    A: Any benefits?
    U: [wic](benefits) and [medicaid](benefits)
    U: uh the [wic](-benefits) ended in october actually
    A: Weekly income?
    U: about [four fifty](weekly_income)
  - |
    A: How old are you?
    U: my wife's ninety and i'm [eighty seven](age)
    A: How do you heat the house?
    U: [turf and a bit of coal](heating=solid_fuel)
    A: So [two](household) in the home?
    U: that's it {household=two}
  - |
    U: applying for my neighbour [Mavis Lowe](name), shes [83](age), [kerosene tank](heating=oil)
    A: Her income?
    U: [200](weekly_income) i think
    U: dont put a guess. ill ask her {weekly_income=}
  - |
    U: when does it get paid, last year it was 12 dec
    A: Mid-December again.
    U: ok. im on [UC](benefits), [combi boiler](heating=gas)
    A: How many at home?
    U: [3](household)
    A: Under five?
    U: [1](under_fives)
  - |
    A: Do you still get [Housing Benefit](benefits)?
    U: yes and [DLA](benefits) {benefits=Housing Benefit}
    A: Thanks.
    U: what income have u got down {?weekly_income}
---
service: tv_aerial_rigger
description: Have a TV aerial or dish fixed or fitted
slots:
  job_kind: {descriptions: Work needed; job, choices: new_aerial; realign; extra_point; remove_dish}
  tv_make: {descriptions: Make of the television; TV brand, examples: Sony Bravia; Samsung; TCL; Panasonic; Bush; Hisense}
  points: {descriptions: Number of TV sockets; outlets, type: integer, examples: 1; three; 2}
  house_addr: {descriptions: Address of the house; address, kind: address, examples: 4 Beacon Rd; 71 Tor View; 19 Mast Lane}
  day: {descriptions: Day of the visit; date, type: date, examples: Friday; 11 Jan; tomorrow}
  hour: {descriptions: Time of the visit; time, type: time, examples: 9am; half two; 16:00}
  tel: {descriptions: Customer's phone number; phone, kind: phone, examples: 01632 960221; 555-0159; 07700 900366}
conversations:
  - |
    U: [wind's turned it round](job_kind=realign) and the [LG](tv_make) says no signal. [26 Crag Rd](house_addr). matchs on saturday at 3 so [friday](day) pls
    A: [10am](hour) or [4pm](hour)?
    U: earlier {hour=10am}
    A: Phone?
    U: [07700 900574](tel)
  - |
    U: i'd like [a socket in the bedroom](job_kind=extra_point) well both bedrooms so [two](points)
    A: Address?
    U: [eight fell close](house_addr)
    A: When?
    U: not while my programme's on at one um [three o'clock](hour) [monday](day)
  - |
    U: [take the old Sky thing off the wall](job_kind=remove_dish), any time [weds](day) {hour=dontcare}
    A: Shall I ring [01632 960884](tel)?
    U: yes {tel=01632 960884}
    U: weds is off, got a funeral {day=}
  - |
    A: What's needed?
    U: New build, [there's nothing on the roof at all](job_kind=new_aerial). [4](points) points.
    A: Make of TV?
    U: The old one was a Toshiba, we've a [Philips](tv_make) now.
    A: Thanks.
    U: Sorry, [5](points), I forgot the kitchen.
  - |
    U: do i need a licence for netflix
    A: Only for live TV.
    U: ta. come [tomoro](day) [11](hour)
    A: Booked.
    U: u got my address? {?house_addr}
  - |
    A: Your number?
    U: [oh one six three two nine six oh four one](tel)
    A: And the address?
    U: it's my mother's [forty lower road](house_addr) i'm at sixty but don't come to mine
    A: What's wrong?
    U: [needs pointing at the transmitter again](job_kind=realign)
---
services: moving_day_bay_suspension; tv_aerial_rigger
conversations:
  - |
    U: suspend [2](moving_day_bay_suspension.bays) bays at [9 Clyde Rd](moving_day_bay_suspension.outside) from [3 aug](moving_day_bay_suspension.first_day) to [4 aug](moving_day_bay_suspension.last_day)
    A: Done.
    U: [new aerial](tv_aerial_rigger.job_kind=new_aerial) at that house on the second of those days {tv_aerial_rigger.house_addr=9 Clyde Rd} {tv_aerial_rigger.day=4 aug}
    A: Time?
    U: [2](tv_aerial_rigger.hour)
  - |
    U: aerial man to my new place [five sea road](tv_aerial_rigger.house_addr) on [tuesday](tv_aerial_rigger.day)
    A: Booked.
    U: and a bay outside the old one [twenty king street](moving_day_bay_suspension.outside) for [monday](moving_day_bay_suspension.first_day)
    A: Where should the invoice go?
    U: the new place {moving_day_bay_suspension.invoice_addr=five sea road}
---
services: sponsor_invitation_letter; key_fob_access_request
conversations:
  - |
    U: I'm [Nadia Karim](sponsor_invitation_letter.host_name), inviting [Farah Karim](sponsor_invitation_letter.guest_name) from [2 March](sponsor_invitation_letter.arrive)
    A: The letter is drafted.
    U: She'll need [a](key_fob_access_request.fobs=1) fob, she can collect it the day she lands {key_fob_access_request.collector=Farah Karim} {key_fob_access_request.collect_day=2 March}
    A: Apartment?
    U: [15D](key_fob_access_request.apt)
  - |
    U: [2](key_fob_access_request.fobs) fobs, ill get them [monday](key_fob_access_request.collect_day), [Chen Hao](key_fob_access_request.collector)
    A: Ready then.
    U: also invitation letter for my [dad](sponsor_invitation_letter.tie=parent) {sponsor_invitation_letter.host_name=Chen Hao}
    A: When does he arrive?
    U: [sept 9](sponsor_invitation_letter.arrive)
---
services: prepay_meter_topup_fault; winter_fuel_grant
conversations:
  - |
    U: my [£20](prepay_meter_topup_fault.paid) didnt go on the meter
    A: I've credited it. You may qualify for a heating grant.
    U: go on then im [70](winter_fuel_grant.age)
    A: Weekly income?
    U: [£205](winter_fuel_grant.weekly_income). oh it was [£25](prepay_meter_topup_fault.paid) i topped up
  - |
    U: grant for [Iris Bell](winter_fuel_grant.name) please and her top up from [Spar](prepay_meter_topup_fault.shop) failed
    A: Receipt number?
    U: [40021](prepay_meter_topup_fault.receipt_no)
    A: How many live with her, in all?
    U: [2](winter_fuel_grant.household)
---
services: kitchen_fitter_measure; ashes_interment_request
conversations:
  - |
    U: measure the kitchen [the 12th](kitchen_fitter_measure.measure_day)
    A: Booked.
    U: oh no. thats when we want to [scatter](ashes_interment_request.resting=scattering) dads ashes. book that for then and kitchen [the 14th](kitchen_fitter_measure.measure_day) {ashes_interment_request.ceremony_on=the 12th}
    A: What time for the ashes?
    U: [11](ashes_interment_request.ceremony_at)
  - |
    U: interment for [Rita Moss](ashes_interment_request.whose) on [5 June](ashes_interment_request.ceremony_on)
    A: Arranged.
    U: We're redoing her kitchen to sell, [£6,000](kitchen_fitter_measure.budget) at most.
    A: When shall we measure?
    U: Same day, as we're in town. {kitchen_fitter_measure.measure_day=5 June}
