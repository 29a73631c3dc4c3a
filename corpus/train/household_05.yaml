service: gas_boiler_annual_check
description: Book a yearly service for a gas boiler
slots:
  make: {descriptions: Make or model of the boiler; boiler brand, examples: Worcester Bosch; Vaillant; Baxi; Ideal Logic; Navien; Rinnai}
  boiler_age: {descriptions: How old the boiler is; age of appliance, kind: age, examples: 6 years; twelve years; 18 months}
  fault_code: {descriptions: Error code on the display; error, kind: code, examples: F22; E119; EA 227}
  plan_no: {descriptions: Number of the customer's cover plan; policy number, kind: code, examples: HC-409921; 7781200; BP55103}
  visit: {descriptions: Day of the service; visit date, type: date, examples: Monday; 2 Oct; the 16th}
  band: {descriptions: Arrival window; time slot, choices: am; pm; all_day}
  landlord_cert: {descriptions: Whether a landlord's gas certificate is needed; CP12, choices: True; False}
conversations:
  - |
    U: [Glow-worm](make), [9 yrs](boiler_age) old, flashing [F9](fault_code), plan [HC-220871](plan_no)
    A: When shall we come?
    U: [weds](visit) [first thing](band=am)
    A: Do you need a landlord's certificate?
    U: no i live here {landlord_cert=False}
  - |
    U: yeah it's the uh the [potterton](make) it's due its service last one was the third of november
    A: I have [the tenth](visit) in the [afternoon](band=pm).
    U: is it the same lad as before
    A: Yes, Marcus.
    U: go on then {visit=the tenth} {band=pm}
  - |
    A: What's your plan number?
    U: [E133](fault_code) is what its showing
    A: Thanks. And the plan?
    U: [6612 094](plan_no)
    U: ok reset it and the code's gone, you can take that off {fault_code=}
  - |
    U: New tenants arrive on 1 September, so I need the service [with the gas safety record](landlord_cert=True) on [27 August](visit).
    A: Morning or afternoon?
    U: The flat's empty, so I've no preference. {band=dontcare}
  - |
    U: not a Baxi, thats the old one. [Viessman](make)
    A: How old?
    U: [2 years](boiler_age)
    A: Which day?
    U: [friday](visit) no wait dentist at 2. friday still ok but [before noon](band=am)
  - |
    U: is it worth servicing a 25 year old boiler, my dad's asking
    A: Usually, yes.
    U: ill tell him. whens mine booked {?visit}
  - |
    A: The [all-day](band=all_day) slot is £10 cheaper than [morning](band=am).
    U: save the tenner {band=all_day}
    A: Date?
    U: [22/1](visit)
    U: nope cant do that. will come back with one {visit=}
---
service: interstate_haul_estimate
description: Estimate a long-distance household move
slots:
  origin: {descriptions: City the move starts in; from city, kind: city, examples: Denver; Perth; Pune}
  dest: {descriptions: City the move ends in; to city, kind: city, examples: Raleigh; Adelaide; Noida}
  load_dt: {descriptions: Day the truck is loaded; pickup date, type: date, examples: June 3; Monday; 8/14}
  deliver_dt: {descriptions: Day the goods should arrive; delivery date, type: date, examples: June 10; the 20th; 8/21}
  home_size: {descriptions: Size of the home being moved; home size, choices: studio; 1_bed; 2_bed; 3_bed; 4_bed_plus}
  packing: {descriptions: Whether the movers do the packing; packing service, choices: True; False}
  vehicle: {descriptions: Vehicle to be shipped with the goods; car to transport, examples: Subaru Outback; Royal Enfield; F-150; Camry; Vespa; Hilux}
conversations:
  - |
    U: to [Boise](dest) from [Sacramento](origin), [3br](home_size=3_bed), needs to land [Aug 9](deliver_dt), load [Aug 4](load_dt), plus the [Tacoma](vehicle)
    A: Want us to pack?
    U: we'll box it ourselves {packing=False}
    A: About $6,900.
    U: oof. i'll drive the truck, take it off {vehicle=}
    A: $5,700 then.
    U: last move from Fresno was only 2k
    A: This one is 550 miles.
    U: true. what would packing add
    A: $800.
    U: you know what, do it {packing=True}
    A: Added.
    U: closing slipped, deliver [Aug 12](deliver_dt)
    A: And loading?
    U: unchanged
    U: wait whats the load date again {?load_dt}
  - |
    U: Shifting [Chennai](origin) to [Gurgaon](dest) with my [Activa](vehicle), [1BHK](home_size=1_bed), [full packing also](packing=True)
    A: Loading date?
    U: Joining is on 1st so load on [24th](load_dt)
  - |
    A: From where to where?
    U: [cairns](origin) [hobart](dest)
    A: That's a long one. Size?
    U: uh it's [five bedrooms](home_size=4_bed_plus) and a shed
    A: Delivery?
    U: any time's right we're staying with her folks in launceston {deliver_dt=dontcare}
  - |
    U: leaving [Tulsa](origin) for either Austin or Dallas depends on the job
    A: Shall I price [Austin](dest) for now?
    U: no do the other one {dest=Dallas}
  - |
    U: [one room efficiency](home_size=studio), [Pittsburg](origin) > [Miami](dest)
    A: Trucks leave [May 2](load_dt), arriving [May 6](deliver_dt), or [May 9](load_dt), arriving [May 13](deliver_dt).
    U: later run {load_dt=May 9} {deliver_dt=May 13}
  - |
    A: So that's [Reno](origin) to [Omaha](dest).
    U: backwards! {origin=Omaha} {dest=Reno}
  - |
    U: do you move snakes
    A: No live animals.
    U: figured. [two bedroom](home_size=2_bed) then, no snakes
---
service: jobseeker_first_claim
description: Start a claim for unemployment benefit
slots:
  given: {descriptions: Claimant's first name; given name, kind: first_name, examples: Kyle; Amira; Jin}
  family: {descriptions: Claimant's surname; family name, kind: last_name, examples: Doherty; Haddad; Park}
  last_job: {descriptions: Job the claimant last did; occupation, examples: forklift driver; barista; payroll clerk; scaffolder; QA tester; care assistant}
  last_employer: {descriptions: Company last worked for; former employer, kind: company, examples: Wilko; Boeing; Harbour Foods}
  job_start: {descriptions: Date that job began; employed from, type: date, examples: March 2019; 4 Jan 2022; last June}
  job_end: {descriptions: Date that job ended; last day worked, type: date, examples: Friday; 30 Nov; the 12th}
  reason: {descriptions: Why the job ended; reason for leaving, choices: redundancy; dismissed; resigned; contract_ended}
  savings: {descriptions: Total savings held; capital, type: amount, examples: £300; $4000; 2k}
conversations:
  - |
    U: [Lee](given) [Cartwright](family), [welder](last_job) at [Liberty Steel](last_employer) from [May 2016](job_start) til [last friday](job_end), [they shut the plant](reason=redundancy)
    A: Any savings?
    U: payout of 9k is coming in feb but right now [£650](savings)
  - |
    A: When did the job end?
    U: they told me on the first but my last shift was [the fifteenth](job_end)
    A: And why?
    U: i um i [got the sack](reason=dismissed)
    A: What was the job?
    U: [line cook](last_job)
  - |
    U: [seasonal contract ran out](reason=contract_ended) [24 dec](job_end), began [2 oct](job_start). [Target](last_employer)
    A: Your name?
    U: [nguyen](family), first name [bao](given)
    A: Job title?
    U: [cashier](last_job), i want to get into nursing tho
  - |
    U: can i still claim if i quit
    A: Possibly, after a delay. Did you?
    U: yeah {reason=resigned}
    A: Savings?
    U: [1200](savings)
    U: actually dont put that down, need to check the other account {savings=}
  - |
    A: Our records show [Capita](last_employer) as your last employer.
    U: That was the one before. It was [Teleperformance](last_employer).
    A: Start and end dates?
    U: [6 Feb 2023](job_start) and [31 March](job_end).
  - |
    U: name is [Presious](given)
    U: [Precious](given)* [Moyo](family)
    A: Thanks, Precious.
    U: is the office open at 9 on monday
  - |
    U: what leaving date did you write down {?job_end}
    A: [The 3rd](job_end).
    U: should be [the 13th](job_end)
---
service: wasp_and_rodent_control
description: Send a pest controller to a home
slots:
  pests: {descriptions: Pests to be treated; infestation, list: true, choices: rats; mice; wasps; bedbugs; cockroaches; ants}
  spot: {descriptions: Part of the home affected; where seen, examples: attic; under the decking; kitchen; back bedroom; garage; wall cavity}
  since: {descriptions: How long the problem has lasted; how long, kind: duration, examples: a week; 3 days; two months}
  address: {descriptions: Address to treat; property, kind: address, examples: 2 Barn Close; 519 Hill St; 40 Quay Side}
  treat_day: {descriptions: Day of the treatment; first visit, type: date, examples: tomorrow; 5 July; Thursday}
  recheck_day: {descriptions: Day of the follow-up; second visit, type: date, examples: 19 July; the Friday after; the 30th}
  pet_safe: {descriptions: Whether pet-safe methods must be used; pet-safe, choices: True; False}
conversations:
  - |
    U: [yellowjackets](pests=wasps) in the [soffit](spot) for [two weeks](since), [88 Prairie Rd](address), [we have dogs so nothing toxic](pet_safe=True)
    A: We can come [Tuesday](treat_day) and check again on [the 21st](recheck_day).
    U: tuesday's good, recheck [the 23rd](recheck_day) {treat_day=Tuesday}
  - |
    U: there's scratching in the [loft](spot) i think it's [mice](pests)
    A: How big are the droppings?
    U: like olive stones oh god it's [rats](pests) isn't it not [mice](-pests)
    A: Likely. Any pets?
    U: no use whatever's strongest {pet_safe=False}
  - |
    U: [roaches](pests=cockroaches) AND [ants](pests). upstairs has bedbugs but not us thank god
    A: Address?
    U: [Apt 3C, 410 Dean St](address)
    A: When?
    U: whenever {treat_day=dontcare}
  - |
    U: Follow-up on [14 June](recheck_day) please, first treatment [31 May](treat_day).
    A: Both booked.
    U: Cancel the follow-up. I'll see how it goes. {recheck_day=}
  - |
    A: How long have you noticed them?
    U: we got back from spain on the 4th so [ten days](since). [bed bugs](pests=bedbugs)
    A: Which room?
    U: [spare room](spot)
    A: We could treat for [ants](pests) at the same time.
    U: dont have any
  - |
    U: do u remove bats
    A: No, they're protected.
    U: ok just the [wosps](pests=wasps) then
    A: Where?
    U: [shed](spot). address [7 Lime Kiln Rd](address)
  - |
    U: the ants have gone by themselves but there's a [mouse](pests=mice) now
---
service: mosque_nikah_booking
description: Book a nikah ceremony at a mosque
slots:
  bride: {descriptions: Name of the bride; bride, kind: person, examples: Aisha Khan; Maryam Diallo; Sana Iqbal}
  groom: {descriptions: Name of the groom; groom, kind: person, examples: Yusuf Ali; Bilal Demir; Adam Cole}
  nikah_date: {descriptions: Day of the ceremony; date, type: date, examples: 12 July; Saturday; the 3rd}
  after_prayer: {descriptions: Prayer after which the ceremony is held; time of day, choices: dhuhr; asr; maghrib; isha}
  men: {descriptions: Number of male guests; brothers attending, type: integer, examples: 30; fifty; 12}
  women: {descriptions: Number of female guests; sisters attending, type: integer, examples: 25; forty; 18}
  mahr: {descriptions: Agreed marriage gift; dower amount, type: amount, examples: £2000; $5000; 1 lakh}
conversations:
  - |
    U: Salaam, nikah for my son [Hamza Sheikh](groom) with [Zainab Malik](bride), [20 August](nikah_date) after [Asr](after_prayer=asr). [40](women) ladies [55](men) gents
    A: Wa alaikum salaam. Has the mahr been agreed?
    U: [£3,000](mahr)
    A: Thank you.
    U: The walima is on 22nd at Regency Hall, imam sahib is invited
  - |
    A: After which prayer?
    U: the [sunset one](after_prayer=maghrib)
    A: How many men and how many women?
    U: [twenty](men) and uh [thirty five](women)
    A: Names?
    U: i'm the bride [hodan warsame](bride) and he's [liban farah](groom)
  - |
    U: [zuhr](after_prayer=dhuhr) on [sat](nikah_date), mahr [1500](mahr)
    A: Noted.
    U: families still discussing the mahr, leave it blank {mahr=}
    A: Of course.
    U: and [sun](nikah_date) not sat
  - |
    U: when does ramadan start, we want to avoid it
    A: Around 8 February. We have [23 January](nikah_date) or [20 March](nikah_date).
    U: the one after inshallah {nikah_date=20 March}
    A: Which prayer?
    U: any {after_prayer=dontcare}
  - |
    U: [25](men) brothers and the same number of sisters {women=25}
    A: Thanks. The groom?
    U: [Tariq Bell](groom). witnesses are Omar and Idris
  - |
    U: My cousin had hers after Isha and it was too late. Not that.
    A: [Asr](after_prayer=asr), perhaps?
    U: Yes. {after_prayer=asr}
    A: Bride's name?
    U: [Nur Aydın](bride)
  - |
    U: how many women did i tell you {?women}
---
service: driveway_dropped_kerb
description: Apply to the council for a dropped kerb
slots:
  siteAddr: {descriptions: Address where the kerb is to be lowered; site, kind: address, examples: 16 Avenue Rd; 3 Farm Way; 209 London Rd}
  widthM: {descriptions: Width of the crossing in metres; width, type: decimal, examples: 2.7; 4.5; 3}
  depthM: {descriptions: Depth of the parking space in metres; depth, type: decimal, examples: 4.8; 6; 5.25}
  surface: {descriptions: What the driveway is made of; surfacing, choices: gravel; block_paving; tarmac; resin}
  contractor: {descriptions: Firm doing the work; builder, kind: company, examples: JB Groundworks; Kerbline Ltd; Murphy & Sons}
  owner: {descriptions: Whether the applicant owns the property; homeowner, choices: True; False}
  workDate: {descriptions: Planned date of the work; start date, type: date, examples: 6 May; next month; the 11th}
conversations:
  - |
    U: [52 Hatch Lane](siteAddr), drive is [5.1](depthM) deep by [3.6](widthM) wide, [asphalt](surface=tarmac), [my own house](owner=True)
    A: Who's doing the work?
    U: [Apex Paving](contractor), on [9 June](workDate)
    A: Thanks.
    U: remeasured, width is [3.4](widthM)
  - |
    U: number eighteen got theirs done in march and i'd like the same at [twenty two vicarage road](siteAddr)
    A: Do you own it?
    U: no it's housing association {owner=False}
    A: Surface?
    U: [loose stones](surface=gravel) at the minute
  - |
    A: Width and depth?
    U: [2.75](widthM) x [4.9](depthM)
    A: Have you a contractor? We can suggest [Ringway](contractor) or [Conway](contractor).
    U: whoever, im not bothered {contractor=dontcare}
  - |
    U: [T. Lacey Civils](contractor) will lay [brick pavers](surface=block_paving) on [14 April](workDate).
    A: They aren't on our approved list.
    U: Oh. Strike them out, and the date too. {contractor=} {workDate=}
  - |
    U: would 4.2m be deep enough
    A: The minimum is 4.8.
    U: ill take the hedge out, that gives [five](depthM)
    A: And the width? Standard is [2.7](widthM).
    U: standard {widthM=2.7}
  - |
    U: [resin bond](surface=resin), we [bought it in 2020](owner=True)
    A: Address?
    U: write to me at 1 Dock Rd but the kerb is at [75 Clay Hill](siteAddr)
    A: When?
    U: no clue yet
  - |
    U: is there a tree rule
    A: Not within 2 m of a street tree.
    U: we're ok then. start [1 july](workDate)
---
service: cctv_camera_fitting
description: Order home security cameras and their installation
slots:
  brand: {descriptions: Make of camera; camera brand, examples: Ring; Arlo; Hikvision; Eufy; Nest Cam; Reolink}
  outdoor_cams: {descriptions: Number of outdoor cameras; outside, type: integer, examples: 2; four; 3}
  indoor_cams: {descriptions: Number of indoor cameras; inside, type: integer, examples: 1; two; 5}
  storage: {descriptions: Where footage is kept; recording, choices: cloud; local_recorder; sd_card}
  fit_date: {descriptions: Day of the installation; fitting date, type: date, examples: Saturday; 18 Feb; next Tues}
  fit_addr: {descriptions: Address for the installation; address, kind: address, examples: 9 Holly Dr; 1420 Vine St; 6 Station Yard}
  promo: {descriptions: Discount code; voucher, kind: code, examples: SAFE10; WATCH25; NEWHOME}
conversations:
  - |
    U: [3](outdoor_cams) outside [1](indoor_cams) inside [Lorex](brand) w an [NVR](storage=local_recorder), code [SPRING15](promo)
    A: That code has expired.
    U: scrap it then {promo=}
    A: Fitting date?
    U: [the 8th](fit_date), we fly out on the 10th
  - |
    U: anything but ring my brother's got hacked
    A: We also fit [Arlo](brand) at $140 and [Wyze](brand) at $45.
    U: the pricier one {brand=Arlo}
    A: How many?
    U: uh [two](outdoor_cams) for the yard and [one](indoor_cams) in the hall
  - |
    A: Where should the footage go?
    U: [online so i can see it from work](storage=cloud)
    A: Address?
    U: [14 Sorrel Way](fit_addr)
    A: [Monday](fit_date) suit?
    U: not monday or tuesday
    A: [Friday](fit_date)?
    U: yes {fit_date=Friday}
  - |
    U: [Blink](brand) x [4](outdoor_cams) outdoor, on [memory cards](storage=sd_card)
    A: Got it.
    U: sorry [5](outdoor_cams)
  - |
    U: Brand and date are both up to you. It's for my mother at [3 Abbey Close](fit_addr). {brand=dontcare} {fit_date=dontcare}
    A: Any indoor cameras?
    U: [Two](indoor_cams). She's 88 and had a fall on the 2nd.
  - |
    U: can i point one at next doors drive
    A: Better not.
    U: fair. voucher is [n e w twenty](promo)
    A: Applied.
    U: how many outdoor ones have i got {?outdoor_cams}
---
service: deposit_dispute_claim
description: Dispute deductions from a tenancy deposit
slots:
  tenant: {descriptions: Name of the tenant; claimant, kind: person, examples: Zoe Kerr; Ali Riaz; Pip Long}
  landlord: {descriptions: Name of the landlord; respondent, kind: person, examples: Mr Stavrou; Jan Holt; Keith Young}
  rented_at: {descriptions: Address that was rented; let property, kind: address, examples: 4b Union Rd; 77 Hyde St; 12 Nile Court}
  forward_to: {descriptions: Tenant's address now; correspondence address, kind: address, examples: 30 Moor View; 5 Kent Gardens; 918 Lake Ave}
  deposit: {descriptions: Deposit originally paid; full deposit, type: amount, examples: £1100; $2400; 950}
  withheld: {descriptions: Amount the landlord is keeping; deduction, type: amount, examples: £350; $800; 120 quid}
  ended: {descriptions: Date the tenancy ended; end date, type: date, examples: 31 July; last month; 2/9}
conversations:
  - |
    U: [Derek Mould](landlord) is keeping [£480](withheld) of my [£1,250](deposit) for [9 Sefton Pl](rented_at). moved out [30 june](ended). im [Anya Petrova](tenant)
    A: Where do you live now?
    U: [2 Croft St](forward_to)
    A: Thank you.
    U: he just texted, now its [£530](withheld)!!
  - |
    A: How much was the deposit?
    U: rent was eight hundred and deposit was [nine twenty](deposit)
    A: How much is being kept?
    U: all of it {withheld=nine twenty}
    A: Landlord's name?
    U: the agent's called becky but the landlord is [mrs chaudhry](landlord)
  - |
    U: Please write to me at [18 Park Hill](forward_to), not at [Flat 1, 6 Bath St](rented_at), which is the flat in dispute.
    A: Understood. When did the tenancy end?
    U: I gave notice on 1 February and it ended on [1 March](ended).
  - |
    U: do ppl usually win? my mate got 600 back
    A: About half get something.
    U: ok. [Sol Barker](tenant), hes docked [200](withheld) for a lightbulb
    A: Current address?
    U: [41 Ferry Rd](forward_to)
    U: no dont use that im only sofa surfing {forward_to=}
  - |
    A: To recap, deposit [£300](deposit), withheld [£900](withheld).
    U: how could he keep more than i paid 😂 swap {deposit=£900} {withheld=£300}
    A: Fixed. End date?
    U: [14th sept](ended)
  - |
    U: it was six alder house sorry [sixty alder house](rented_at)
    A: And the landlord?
    U: [terry king](landlord)
    A: Thanks.
    U: what amount have you got as kept back {?withheld}
---
services: gas_boiler_annual_check; cctv_camera_fitting
conversations:
  - |
    U: service my [Ariston](gas_boiler_annual_check.make) on [4 nov](gas_boiler_annual_check.visit)
    A: Booked.
    U: fit [2](cctv_camera_fitting.outdoor_cams) outdoor cams same day so i only take one day off {cctv_camera_fitting.fit_date=4 nov}
    A: Brand?
    U: [Tapo](cctv_camera_fitting.brand)
    U: boss said no. move both to [6 nov](gas_boiler_annual_check.visit) {cctv_camera_fitting.fit_date=6 nov}
  - |
    U: cameras [friday](cctv_camera_fitting.fit_date) code [HOME5](cctv_camera_fitting.promo), also boiler's showing [L2](gas_boiler_annual_check.fault_code)
    A: What day for the boiler?
    U: [tomorrow](gas_boiler_annual_check.visit), no heating
---
services: deposit_dispute_claim; wasp_and_rodent_control
conversations:
  - |
    U: old landlord at [3 Brick Row](deposit_dispute_claim.rented_at) kept [£400](deposit_dispute_claim.withheld), im now at [19 Elder St](deposit_dispute_claim.forward_to)
    A: Claim opened.
    U: and the new place has [mice](wasp_and_rodent_control.pests) ffs {wasp_and_rodent_control.address=19 Elder St}
    A: When can we come?
    U: [thurs](wasp_and_rodent_control.treat_day)
  - |
    U: [rats](wasp_and_rodent_control.pests) at [eight canal road](wasp_and_rodent_control.address)
    A: We'll come [Monday](wasp_and_rodent_control.treat_day).
    U: ta. i also want my deposit back off my last place {wasp_and_rodent_control.treat_day=Monday} {@deposit_dispute_claim}
    A: Which address was that, and where should we write?
    U: [one peel street](deposit_dispute_claim.rented_at) and write to the rat house {deposit_dispute_claim.forward_to=eight canal road}
---
services: interstate_haul_estimate; jobseeker_first_claim
conversations:
  - |
    U: [got laid off](jobseeker_first_claim.reason=redundancy) from [Intel](jobseeker_first_claim.last_employer), last day [Oct 15](jobseeker_first_claim.job_end)
    A: I've started your claim.
    U: moving home too, [Portland](interstate_haul_estimate.origin) to [Fargo](interstate_haul_estimate.dest)
    A: Loading date?
    U: [Nov 1](interstate_haul_estimate.load_dt)
  - |
    U: truck loads [the 30th](interstate_haul_estimate.load_dt) in [Darwin](interstate_haul_estimate.origin)
    A: Noted.
    U: my [contract finishes](jobseeker_first_claim.reason=contract_ended) that same day so start a claim {jobseeker_first_claim.job_end=the 30th}
    A: Your job?
    U: [diesel fitter](jobseeker_first_claim.last_job)
---
services: driveway_dropped_kerb; cctv_camera_fitting
conversations:
  - |
    U: kerb application for [64 Warren Ave](driveway_dropped_kerb.siteAddr), work on [2 May](driveway_dropped_kerb.workDate)
    A: Submitted.
    U: Then [one](cctv_camera_fitting.outdoor_cams) camera over the new drive, on [9 May](cctv_camera_fitting.fit_date) {cctv_camera_fitting.fit_addr=64 Warren Ave}
    A: Booked.
    U: Forgot to say the crossing is [3.2](driveway_dropped_kerb.widthM) wide
  - |
    U: [Swann](cctv_camera_fitting.brand) cams for my shop at [5 Parade](cctv_camera_fitting.fit_addr)
    A: Done. Anything else?
    U: dropped kerb at home {@driveway_dropped_kerb}
    A: Address?
    U: [12 Gorse Lane](driveway_dropped_kerb.siteAddr)
