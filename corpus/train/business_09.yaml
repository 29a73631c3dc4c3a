service: commercial_power_contract_renewal
description: Agree a new electricity contract for business premises
slots:
  mpan:
    descriptions: Supply number of the meter; meter point ID
    kind: code
    examples: 1200034455667; 20 0001 8842 113; NMI 4102993
  supplier_now:
    descriptions: Supplier the business is with today; current provider
    examples: British Gas; EDF; Origin; Con Edison; Electric Ireland; npower
  supplier_new:
    descriptions: Supplier the business is moving to; chosen provider
    examples: Octopus; SSE; AGL; Drax; Energia; TotalEnergies
  annual_kwh:
    descriptions: Yearly use in kilowatt hours; consumption
    type: integer
    examples: 25000; 140,000; nine thousand
  years:
    descriptions: Contract length in years; term
    choices: 1; 2; 3; 5
  starts:
    descriptions: Day the new contract starts; start date
    type: date
    examples: 1 April; Oct 1; the 15th
  green:
    descriptions: Whether the power must be renewable; green tariff
    choices: True; False
conversations:
  - |
    U: launderette, with [E.ON](supplier_now), use about [62,000](annual_kwh) a year, deal ends 31 March so from [1 April](starts)
    A: Today's best prices:
       1. **[Yu Energy](supplier_new)**: 24.1p, [1](years) year
       2. **[Scottish Power](supplier_new)**: 23.4p, [3](years) years
       3. **[Valda](supplier_new)**: 25.0p, [2](years) years
    U: lowest unit rate {supplier_new=Scottish Power} {years=3}
    A: Renewable adds 0.3p.
    U: can't stretch to it {green=False}
  - |
    U: switch us to [Ecotricity](supplier_new) from [Opus](supplier_now), wind and solar only {green=True}
    A: Term?
    U: [24 months](years=2)
    A: Meter number?
    U: [19 0004 2231 870](mpan)
    U: last bit is 807: [19 0004 2231 807](mpan)
  - |
    U: I'm with Octopus at home and like them, shop's on [Corona](supplier_now)
    A: Move the shop to [Octopus](supplier_new)?
    U: I don't care who so long as it's cheap {supplier_new=dontcare}
    A: Annual use?
    U: no idea, bill's at the accountant's
  - |
    A: I can fix you with [Engie](supplier_new) for [5](years) years.
    U: Engie fine. Five years is a prison sentence. [Twelve months](years=1). {supplier_new=Engie}
    A: From [1 July](starts)?
    U: Correct. {starts=1 July}
  - |
    U: are prices going down next year
    A: Forecasts say about 4%.
    U: then I'll sit tight
    A: Not even a [one](years=1) year fix?
    U: no
  - |
    U: going with [Flogas](supplier_new), [18000](annual_kwh) units
    A: Noted.
    U: just read their reviews, cancel that choice {supplier_new=}
    A: Does green matter?
    U: not one way or the other {green=dontcare}
  - |
    U: when does the new one kick in {?starts}
    A: [1 Nov](starts).
    U: needs to be [1 Dec](starts) or I pay an exit fee
---
service: warehouse_rooftop_solar_survey
description: Request a survey for solar panels on a commercial roof
slots:
  Premises:
    descriptions: Address of the building; site
    kind: address
    examples: Unit 5 Tay Estate; 900 Commerce Dr; 12 MIDC Road
  RoofType:
    descriptions: What the roof is made of; roof construction
    choices: metal; flat_membrane; tile; asbestos
  SystemKw:
    descriptions: Size of the solar array in kilowatts; capacity
    type: decimal
    examples: 50; 99.9; two hundred
  BatteryKwh:
    descriptions: Battery storage in kilowatt hours; battery size
    type: decimal
    examples: 30; 13.5; eighty
  Funding:
    descriptions: How the system is paid for; finance
    choices: cash; lease; power_purchase
  SurveyOn:
    descriptions: Day of the survey; visit date
    type: date
    examples: Tuesday; 16 Jan; the 23rd
  Contact:
    descriptions: Person meeting the surveyor; site contact
    kind: person
    examples: Ray Sunny; Meera; Hans Keller
conversations:
  - |
    U: [tin shed](RoofType=metal) at [41 Export Drive](Premises), thinking [80](SystemKw) kW with a [40](BatteryKwh) battery
    A: How would you pay?
    U: [outright](Funding=cash)
    A: The battery doubles the payback time.
    U: ditch it then {BatteryKwh=}
    A: Survey [Thursday](SurveyOn)?
    U: too easy, ask for [Shaz](Contact) {SurveyOn=Thursday}
  - |
    A: You can [buy](Funding=cash), [lease](Funding), or take a [PPA](Funding=power_purchase) with nothing up front.
    U: the nothing up front one {Funding=power_purchase}
    A: Size?
    U: you work it out, any size {SystemKw=dontcare}
  - |
    U: I have 4 kW on my house and it's great. Does it work on a factory?
    A: Even better. Want a survey?
    U: I need the landlord's say-so first
  - |
    A: Aerial photos suggest a [tiled](RoofType=tile) roof with room for [35](SystemKw) kW.
    U: 35 is what I hoped for. It's [felt, dead level](RoofType=flat_membrane) though. {SystemKw=35}
    A: Address?
    U: [2 Mill Yard](Premises)
    U: entrance is on the other street so use [19 Back Lane](Premises)
  - |
    U: battery [100](BatteryKwh), panels [250](SystemKw), [monthly payments](Funding=lease)
    A: [3 Feb](SurveyOn), [10 Feb](SurveyOn) or [24 Feb](SurveyOn)?
    U: I'm in Dubai till the 15th {SurveyOn=24 Feb}
    A: Will you meet us?
    U: no, [Prakash](Contact) will
  - |
    U: roof's [that old grey 1960s cement sheet you mustn't drill](RoofType=asbestos)
    A: We can over-clad it. Survey on [Monday](SurveyOn)?
    U: bank holiday
    A: Then which day?
    U: any other's fine, you pick {SurveyOn=dontcare}
  - |
    U: [Lynn](Contact) is the contact
    A: Thanks.
    U: she says not her. [Howard Oakes](Contact)
---
service: bulk_diesel_tank_fill
description: Order a bulk fuel delivery for a business tank
slots:
  cust_no:
    descriptions: Customer account number; account
    kind: code
    examples: F20913; 7781; AG-440
  tank_id:
    descriptions: Number marked on the tank; tank reference
    kind: code
    examples: T2; 00418; YARD-1
  fuel:
    descriptions: Product delivered; fuel type
    choices: road_diesel; red_diesel; kerosene; hvo
  litres:
    descriptions: Amount in litres; volume
    type: integer
    examples: 2000; five thousand; 900
  drop:
    descriptions: Day of the delivery; date
    type: date
    examples: tomorrow; Wednesday; 11/11
  additive:
    descriptions: Whether anti-wax additive is mixed in; winter additive
    choices: True; False
conversations:
  - |
    U: [3000](litres) of [DERV](fuel=road_diesel) into [T4](tank_id), account [H-2291](cust_no)
    A: [Tomorrow](drop) is 142p; [next Tuesday](drop) is 137p.
    U: we'll last, cheaper day {drop=next Tuesday}
    A: Additive?
    U: it's July mate {additive=False}
  - |
    U: [tractor juice](fuel=red_diesel) please, tank holds 2500 and there's 400 in it so [2000](litres)
    A: When?
    U: any day, gate's never locked {drop=dontcare}
    A: Account?
    U: [five five one nine](cust_no)
  - |
    U: what's HVO and will it wreck my generator
    A: It's made from waste oils, and no. Try [1000](litres) litres of [HVO](fuel=hvo)?
    U: I'll try it but only [500](litres) {fuel=hvo}
    U: put the anti freeze stuff in {additive=True}
  - |
    A: Account and tank numbers?
    U: [60034](cust_no) [B7](tank_id)
    A: [Kerosene](fuel=kerosene) as usual?
    U: yes {fuel=kerosene}
    U: wait B7's being replaced, use [B8](tank_id)
  - |
    U: you charged 151 on the 3rd and Certas were 144
    A: I can match them for a [Friday](drop) drop.
    U: already filled up with them
  - |
    U: [1500](litres) L [heating oil](fuel=kerosene) [monday](drop)
    A: Booked.
    U: gauge may be stuck so wipe the quantity, I'll dip it {litres=}
    U: dipped. [1100](litres)
  - |
    A: Additive this time?
    U: with or without, I'm easy {additive=dontcare}
    U: how many litres is on order {?litres}
---
service: fleet_charger_install
description: Plan electric vehicle chargers for a company depot
slots:
  operator:
    descriptions: Company running the fleet; customer
    kind: company
    examples: Metro Cabs; Greenline Buses; oakley plumbing
  vehicles:
    descriptions: Vehicle models to be charged; fleet
    list: true
    examples: E-Transit; Model 3; Kia Niro; eSprinter; Nissan Leaf; ID Buzz
  fleet_size:
    descriptions: Number of vehicles; fleet count
    type: integer
    examples: 14; thirty; 6
  points:
    descriptions: Number of charge points; sockets
    type: integer
    examples: 4; ten; 22
  speed:
    descriptions: Charging speed; charger class
    choices: overnight_ac; fast_ac; rapid_dc
  zip:
    descriptions: Postcode of the depot; depot zip
    kind: postcode
    examples: B7 5EJ; 94107; 3012
  install_by:
    descriptions: Day the chargers must be working; go-live
    type: date
    examples: 1 June; end of March; Sept 30
conversations:
  - |
    U: we're going electric, god help us
    A: Happy to help. Company?
    U: [Fairway Florists](operator)
    A: Which vehicles?
    U: [Kangoos](vehicles) and an [e-Berlingo](vehicles). the Hilux stays diesel
    A: How many in all?
    U: [9](fleet_size)
    A: I'd fit [5](points) [slow chargers](speed=overnight_ac).
    U: slow's fine, they sit all night. but one each {speed=overnight_ac} {points=9}
    A: Postcode?
    U: [TW9 2LL](zip)
    A: Ready by [14 Feb](install_by)?
    U: not valentines are you mad
    A: [31 Jan](install_by)?
    U: yes {install_by=31 Jan}
    U: dealer's swapped the [berlingo](-vehicles=e-Berlingo) for a [Vivaro](vehicles)
  - |
    U: [6](points) chargers, [40](fleet_size) taxis, all [Ioniq 5](vehicles), need [a 20 minute top up](speed=rapid_dc), [89101](zip)
    A: Deadline?
    U: no deadline {install_by=dontcare}
    U: [8](points) chargers on second thought
  - |
    U: would a Tesla Semi work on 22kW
    A: It would take two days.
    U: ha. we don't have one anyway
  - |
    A: [Fast AC](speed=fast_ac) is £1,500 a point and [rapid DC](speed=rapid_dc) £24,000.
    U: blimey, the first {speed=fast_ac}
    A: How many?
    U: depends on the grant
  - |
    U: live by [Aug 1](install_by) for [Coast Care](operator)
    A: The grid upgrade takes until October.
    U: then delete the date till we hear from them {install_by=}
  - |
    A: Your lease firm lists [Polestar 2](vehicles), [MG4](vehicles) and [Zoe](vehicles).
    U: last one's gone back, other two right {vehicles=Polestar 2} {vehicles=MG4}
    A: Speed?
    U: whatever {speed=dontcare}
  - |
    U: [twelve](fleet_size) vans [three](points) plugs
    A: Noted.
    U: what postcode have you got {?zip}
---
service: monthly_giving_signup
description: Set up a regular donation to a charity
slots:
  donor:
    descriptions: Name of the person giving; donor
    kind: person
    examples: Faith Okoro; mr d. lacey; Anil Shah
  in_memory_of:
    descriptions: Person the gift remembers; tribute name
    kind: person
    examples: Edith Lacey; Grandpa Joe; Sunil Shah
  gift:
    descriptions: Amount of each donation; gift size
    type: amount
    examples: £10; $25; five euro
  every:
    descriptions: How often the gift is taken; frequency
    choices: monthly; quarterly; yearly
  fund:
    descriptions: Work the money supports; cause
    choices: clean_water; education; emergency_relief; health
  first_payment:
    descriptions: Day of the first payment; start
    type: date
    examples: the 1st; 28 Feb; next Friday
  gift_aid:
    descriptions: Whether the charity may reclaim tax; Gift Aid
    choices: True; False
conversations:
  - |
    U: I lost my mum [Doreen Platt](in_memory_of) in January, she taught infants for 30 years and I'd like to give [£15](gift) [a month](every=monthly) in her name towards [schools](fund=education). I'm [Carol Ince](donor).
    A: I'm so sorry. Are you a UK taxpayer, for Gift Aid?
    U: I am, yes, do claim it {gift_aid=True}
    A: Start on [the 1st](first_payment) or [the 28th](first_payment)?
    U: end of the month is after payday so that {first_payment=the 28th}
  - |
    A: [$10](gift) buys a filter, [$30](gift) a tap, and [$75](gift) a pump repair.
    U: I'll do the tap {gift=$30}
    A: Monthly?
    U: [every three months](every=quarterly)
    A: Which fund?
    U: wherever it's needed most {fund=dontcare}
  - |
    U: I already give 20 to Oxfam and 5 to the donkeys
    A: That's generous. Could you spare [£3](gift) for us?
    U: not right now sorry
    A: Even [£1](gift)?
    U: I said no
  - |
    U: [500 rupees](gift) for [flood victims](fund=emergency_relief), name [Tanvi Joshi](donor)
    A: Thank you. How often?
    U: [once a year](every=yearly) on my birthday, [9 August](first_payment)
    U: since it is only annual make it [2000 rupees](gift)
  - |
    A: Shall we continue your [£8](gift) to [health](fund), with Gift Aid?
    U: Amount and cause yes, but I've stopped paying tax so no Gift Aid. {gift=£8} {fund=health} {gift_aid=False}
    A: Understood.
    U: When does it first go out? {?first_payment}
  - |
    U: from [Sam Weller](donor) in memory of [Tony Weller](in_memory_of), for [wells](fund=clean_water)
    A: His name will appear in our annual report.
    U: oh he'd hate that. leave his name off {in_memory_of=}
  - |
    U: how much goes on admin
    A: 9p in the pound.
    U: ok [a tenner](gift), start whenever {first_payment=dontcare}
---
service: food_bank_volunteer_rota
description: Sign up for a volunteer shift at a food bank
slots:
  name:
    descriptions: Volunteer's name; who is helping
    kind: person
    examples: Jude Park; amina; Mr Costa
  tel:
    descriptions: Volunteer's own phone number; mobile
    kind: phone
    examples: 07700 900245; 312-555-0178; 087 555 0134
  ice_tel:
    descriptions: Phone number of an emergency contact; next of kin number
    kind: phone
    examples: 07700 900990; 312-555-0101; 01632 960332
  task:
    descriptions: Job done on the shift; role
    choices: sorting; front_desk; driving; cooking
  shift_date:
    descriptions: Day of the shift; date
    type: date
    examples: Saturday; 23 Dec; next Tues
  shift_start:
    descriptions: Time the shift starts; start time
    type: time
    examples: 9am; 13:30; five
  party:
    descriptions: Number of people volunteering together; group size
    choices: 1; 2; 3; 4; 5; 6
conversations:
  - |
    U: hi! [me and my two teenagers](party=3) want to help [Saturday](shift_date)
    A: Lovely! There's [sorting](task) at [9](shift_start) or [cooking](task) at [2](shift_start).
    U: they won't be up before noon lol {task=cooking} {shift_start=2}
    A: Name and number?
    U: [Dee Marchetti](name) [773-555-0190](tel)
  - |
    U: emergency contact is my wife on [07700 900551](ice_tel), mine's [07700 900362](tel). I've a clean licence and can [take the van out](task=driving)
    A: When?
    U: any day, any time, I'm retired {shift_date=dontcare} {shift_start=dontcare}
    U: sorry I've muddled those two numbers, swap them {ice_tel=07700 900362} {tel=07700 900551}
  - |
    A: We're short on the [front desk](task=front_desk) [tomorrow](shift_date).
    U: tomorrow's ok but I'm too shy for that, can I [stack tins out back](task=sorting) {shift_date=tomorrow}
    A: Of course. [10:00](shift_start)?
    U: yes {shift_start=10:00}
  - |
    U: do you take donations of pasta? I have 12 bags
    A: Yes, drop them off before 4.
    U: will do on Friday
  - |
    U: [Oisín Daly](name), [on my own](party=1), [the 18th](shift_date)
    A: Role?
    U: wherever I'm useful {task=dontcare}
    U: got called into work on the 18th, I'll rebook {shift_date=}
  - |
    U: team of [five](party=5) from the office
    A: I can only take [4](party) on [Wednesday](shift_date), or all of you on [Friday](shift_date).
    U: we'd rather stay together {shift_date=Friday}
    A: Emergency number?
    U: [020 7946 0815](ice_tel)
  - |
    U: I did cooking at Christmas and burnt everything
    A: Try [greeting people](task=front_desk)?
    U: yeah safer {task=front_desk}
---
service: community_grant_bid
description: Apply to a foundation for a small grant
slots:
  applicant_org:
    descriptions: Group applying for the money; organisation
    kind: company
    examples: Eastside Youth Club; Friends of Holt Wood; sakhi trust
  charity_no:
    descriptions: Charity registration number; registered number
    kind: code
    examples: 1187432; SC049921; CHY 2210
  ask:
    descriptions: Amount requested from the foundation; grant sought
    type: amount
    examples: £4,000; $12,500; 3k
  total_cost:
    descriptions: Full cost of the project; project budget
    type: amount
    examples: £9,800; $30,000; 7k
  theme:
    descriptions: Funding programme applied to; strand
    choices: youth; older_people; environment; arts
  people_helped:
    descriptions: Number of people who benefit; reach
    type: integer
    examples: 60; three hundred; 1200
  runs_for:
    descriptions: How long the project lasts; project length
    kind: duration
    examples: 6 months; two years; 10 weeks
conversations:
  - |
    U: [Millbrook Lunch Club](applicant_org), no. [1160224](charity_no). Feeding [85](people_helped) [pensioners](theme=older_people) for [a year](runs_for) costs [£11,000](total_cost) and we're asking you for [£6,500](ask).
    A: Our maximum is [£5,000](ask).
    U: Then we'll ask for the maximum. {ask=£5,000}
  - |
    U: we want to paint a mural with teenagers, which pot is that
    A: Either [youth](theme) or [arts](theme). Arts has fewer applicants.
    U: less competition please {theme=arts}
    A: Amount?
    U: [$2,800](ask)
    A: And the total cost?
    U: the same, you'd be funding all of it {total_cost=$2,800}
  - |
    U: The Lottery gave us 10k in 2021. Does that rule us out?
    A: Not at all.
    U: Good. We're [Reef Watch](applicant_org), doing [beach clean-ups](theme=environment).
    A: How many will benefit?
    U: Hard to say at this stage.
  - |
    A: Your draft has [200](people_helped) people over [18 months](runs_for).
    U: length is right, reach is more like [140](people_helped) {runs_for=18 months}
    A: Charity number?
    U: [SC051177](charity_no)
    U: that's our parent body's, we aren't registered. remove it {charity_no=}
  - |
    U: need [8k](ask) of [20k](total_cost)
    A: Which strand?
    U: whichever you think fits {theme=dontcare}
    U: quote came in, total's [22k](total_cost)
  - |
    U: when's the deadline
    A: 30 April, at noon.
    U: and decisions?
    A: In June.
    U: ok we'll apply next round
  - |
    U: [after school boxing for kids](theme=youth), [twelve weeks](runs_for)
    A: Similar projects ask for [£3,000](ask).
    U: we'll manage on [£1,750](ask)
---
service: charity_marathon_place
description: Take a charity place in a sponsored running event
slots:
  runner:
    descriptions: Name of the runner; participant
    kind: person
    examples: Miles Grey; sofia b; Kenji Arai
  race:
    descriptions: Event entered; race name
    examples: London Marathon; Great North Run; City2Surf; Boston; Dublin half; Comrades
  pledge:
    descriptions: Amount the runner promises to raise; fundraising target
    type: amount
    examples: £2,000; $750; 500 euro
  vest:
    descriptions: Size of the running vest; top size
    choices: XS; S; M; L; XL
  finish_est:
    descriptions: Expected time to finish; predicted time
    kind: duration
    examples: 4 hours; 2h15; five and a half hours
  own_place:
    descriptions: Whether the runner already has an entry; ballot place held
    choices: True; False
conversations:
  - |
    U: didn't get in the ballot AGAIN 😤 any spots? {own_place=False}
    A: We have [London](race) with a [£2,200](pledge) target, [Brighton](race) with [£600](pledge), and [Berlin](race) with [£1,100](pledge).
    U: the one abroad {race=Berlin} {pledge=£1,100}
    A: Vest?
    U: small. no they come up tight don't they, [medium](vest=M)
  - |
    U: [Tash Nguyen](runner), already entered in the [Gold Coast Marathon](race), aiming for [3h50](finish_est) and [$1500](pledge) {own_place=True}
    A: Brilliant. Vest size?
    U: any, I'll wear my own {vest=dontcare}
    U: knee's playing up so say [4h20](finish_est)
  - |
    U: my brother ran Chicago in 3 hours and raised 5000. I'm not him
    A: How about the [Bupa 10K](race), raising [£250](pledge)?
    U: 10k yes. I reckon I can get [£400](pledge) {race=Bupa 10K}
    A: Predicted time?
    U: never timed myself
  - |
    U: what happens if I miss the target
    A: We just ask you to try.
    U: still nervous, I'll leave it this year
  - |
    A: Which race?
    U: don't mind which {race=dontcare}
    A: Name?
    U: [Will Power](runner), yes really
    A: Vest?
    U: [biggest you do](vest=XL)
  - |
    U: [Edinburgh](race), target [£900](pledge)
    A: Done.
    U: don't show a target yet, work might match it {pledge=}
  - |
    A: We have [Ana Lúcia Prado](runner) in a [large](vest=L).
    U: thats me but I'm [extra small](vest=XS) {runner=Ana Lúcia Prado}
    U: which race did I pick {?race}
---
services: monthly_giving_signup; food_bank_volunteer_rota
conversations:
  - |
    U: I'm [Ruth Adair](monthly_giving_signup.donor), put me down for [£12](monthly_giving_signup.gift) [each month](monthly_giving_signup.every=monthly)
    A: Thank you!
    U: I could give time too, [in the kitchen](food_bank_volunteer_rota.task=cooking) {food_bank_volunteer_rota.name=Ruth Adair}
    A: [Monday](food_bank_volunteer_rota.shift_date) or [Thursday](food_bank_volunteer_rota.shift_date)?
    U: latter {food_bank_volunteer_rota.shift_date=Thursday}
    A: And your first payment?
    U: [the 5th](monthly_giving_signup.first_payment)
  - |
    U: [2](food_bank_volunteer_rota.party) of us [sunday](food_bank_volunteer_rota.shift_date) at [11](food_bank_volunteer_rota.shift_start)
    A: Booked. Would you also give [$5](monthly_giving_signup.gift) a month?
    U: we're students, time is all we've got
    U: [12](food_bank_volunteer_rota.shift_start) is better actually
---
services: warehouse_rooftop_solar_survey; commercial_power_contract_renewal
conversations:
  - |
    U: leaving [Bord Gáis](commercial_power_contract_renewal.supplier_now) on [1 May](commercial_power_contract_renewal.starts), and we want [60](warehouse_rooftop_solar_survey.SystemKw) kW of solar surveyed
    A: Survey on [12 March](warehouse_rooftop_solar_survey.SurveyOn), and switch to [Pinergy](commercial_power_contract_renewal.supplier_new)?
    U: survey yes. who else is there {warehouse_rooftop_solar_survey.SurveyOn=12 March}
    A: [SSE Airtricity](commercial_power_contract_renewal.supplier_new).
    U: no, the one you said first {commercial_power_contract_renewal.supplier_new=Pinergy}
  - |
    U: solar survey at [8 Foundry Rd](warehouse_rooftop_solar_survey.Premises)
    A: Sure. And your yearly use, for a supply quote?
    U: [210000](commercial_power_contract_renewal.annual_kwh)
    A: Battery size?
    U: [50](warehouse_rooftop_solar_survey.BatteryKwh)
  - |
    U: [two](commercial_power_contract_renewal.years=2) year deal please
    A: Done. Solar could cut that bill by a third. Survey on [Friday](warehouse_rooftop_solar_survey.SurveyOn)?
    U: does it cost anything
    A: It's free.
    U: [friday](warehouse_rooftop_solar_survey.SurveyOn) then. roof's [corrugated steel](warehouse_rooftop_solar_survey.RoofType=metal)
    U: and only [one](commercial_power_contract_renewal.years=1) year on the supply if we're getting panels
