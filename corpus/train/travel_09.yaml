service: taxi_office_switchboard
description: General enquiries to a taxi company
slots:
  dt:
    descriptions: A single date; date
    type: date
    examples: tonight; Friday; 2 Dec
  dt_from:
    descriptions: First date of a run of days; start date
    type: date
    examples: Monday; 4 Sept; the 1st
  dt_to:
    descriptions: Last date of a run of days; end date
    type: date
    examples: Friday; 19 Dec; the 30th
  prd:
    descriptions: A calendar period; week, month or year meant
    kind: period
    examples: last month; next week; May
  dur:
    descriptions: A length of time; duration
    kind: duration
    examples: 10 mins; an hour; two weeks
  tm:
    descriptions: A single time; time
    type: time
    examples: 7.15; 11pm; noon
  tm_from:
    descriptions: Start of a span of hours; start time
    type: time
    examples: 9; 6pm; 13:00
  tm_to:
    descriptions: End of a span of hours; end time
    type: time
    examples: 5; 11pm; 16:30
  n_adults:
    descriptions: Number of adults riding; adults
    type: integer
    examples: 2; four; 6
  n_kids:
    descriptions: Number of children riding; children
    type: integer
    examples: 1; two; 3
  n_cars:
    descriptions: Number of taxis; cars
    type: integer
    examples: 1; two; 5
  who:
    descriptions: A person mentioned by name; name
    kind: person
    examples: Abdul; Mrs Lowe; Jim Carr
conversations:
  - "U: Hello dear, I don't normally do this, my grandson set it up. I have the hospital on [Wednesday the 14th](dt) and the letter says be there for 11, so I thought if you came at [quarter past ten](tm) that would be plenty. It's [Mrs Ainsworth](who)."
  - "U: right so wedding is at the barn place and we need people ferried back to town, rolling basis, say from [10.30pm](tm_from) through to [1am](tm_to) on [21 June](dt), about [40](n_adults) adults and [6](n_kids) kids, reckon [4](n_cars) cars?"
  - "U: just wanted to say whoever drove my daughter home waited until she was inside the door before pulling off and as a mum of three that means a lot"
  - "U: um yeah hi i had one booked for six but can we do uh [six forty](tm) instead and it's not today it's [tomorrow](dt)"
  - "U: Our accounts team cannot reconcile invoice 20418. Please resend all journeys between [3 March](dt_from) and [28 March](dt_to), marked for the attention of [Denise Okafor](who)."
  - "U: ive been on hold on the phone for [nearly an hour](dur) so trying here, is anybody actually there"
  - |
    U: school run for [2](n_kids) kids from [5 Sept](dt_from) to [20 Oct](dt_to)
    A: What time each day?
    U: [8.10](tm)
    A: Would you like the same driver?
    U: [Yusuf](who) if hes still with you
    U: term ends [the 24th](dt_to) my mistake
  - |
    U: [3](n_cars) cars for [10](n_adults) adults [saturday](dt) [midnight](tm)
    A: [Two](n_cars) six-seaters would be cheaper.
    U: do that {n_cars=Two}
  - |
    A: Between what times do you need the driver?
    U: [noon](tm_from) and [4](tm_to)
    A: On?
    U: [the 18th](dt)
  - |
    U: can he wait [20 minutes](dur) at the chemist
    A: Yes, for £6.
    U: no waiting then ill ring for another {dur=}
  - |
    U: need a car [sunday](dt)
    A: What time?
    U: any, its only to visit my mother {tm=dontcare}
  - |
    U: [4](n_adults) adults [1](n_kids) baby
    A: That needs a larger car.
    U: what if one of us walks. ok [3](n_adults) adults
  - "U: wheres my taxi its been [25 mins](dur)"
  - "U: do you take dogs"
  - "U: how much did we spend on account [last quarter](prd)"
  - "U: is it double fare on [new years day](dt)"
  - "U: think i left my glasses in [Pavel](who)s car [last night](dt)"
  - "U: does night rate run [11pm](tm_from) till [6am](tm_to)"
  - "U: car 27 just went through a red light"
  - "U: pause my regular booking from [the 9th](dt_from) until [the 23rd](dt_to) im in hospital"
  - "U: cancel the [5:40](tm) for [Mrs Begum](who)"
  - "U: are you hiring"
  - "U: what would [4 hours](dur) cost for [two](n_cars) cars"
  - "U: BUSY [THIS WEEKEND](prd)?"
  - "U: have you got seats for [three](n_kids) under 5s"
  - "U: can u do [ten to six](tm) [tmrw](dt)"
  - "U: no thats all thanks"
  - "U: statement since [1 April](dt_from) please"
  - "U: is the price per person or per car"
---
service: motel_roadside_walkin
description: Get a room at a highway motel
slots:
  name:
    descriptions: Guest's name; registered to
    kind: person
    examples: Earl Dunn; Maria Lopez; T. Banks
  beds:
    descriptions: Bed setup; room type
    choices: one_king; two_queens; kitchenette_suite
  smoking:
    descriptions: Whether a smoking room is wanted; smoker
    choices: True; False
  floor:
    descriptions: Floor preferred; level
    choices: ground; upstairs
  nights:
    descriptions: Number of nights; nights
    type: integer
    examples: 1; three; 7
  discount:
    descriptions: Membership giving a discount; club
    examples: AAA; AARP; Costco; Good Sam; veterans; CAA
  plate:
    descriptions: License plate of the guest's vehicle; tag
    kind: code
    examples: 8KLM229; TX BRW-4410; JHD 552
conversations:
  - |
    U: evening. got a room?
    A: Sure. One bed or two?
    U: [two beds](beds=two_queens), me and my boy
    A: Smoking?
    U: quit in 09 {smoking=False}
    A: How many nights?
    U: [1](nights)
    A: That's $79. Any memberships?
    U: [triple A](discount)
    A: $71 then. I have [upstairs](floor=upstairs) by the ice machine.
    U: rather [not do stairs](floor=ground)
    A: Room 6. Name and plate?
    U: [Wade Tucker](name), [BXR 7741](plate)
    A: All set.
    U: they saying 10 inches of snow? better make it [2](nights)
  - |
    U: [king](beds=one_king) [non smoking](smoking=False) [3](nights) nights [AARP](discount) [Lois Crane](name)
    A: I'll need to see the card.
    U: Left it home. Skip the discount. {discount=}
  - |
    U: working a job here [14](nights) nights, need [somewhere i can cook](beds=kitchenette_suite)
    A: Which floor?
    U: dont matter {floor=dontcare}
  - |
    A: Plate number?
    U: [five t as in tom r r two oh one](plate)
    A: Name?
    U: [Dee Hollis](name)
  - |
    U: how far to Amarillo
    A: About 110 miles.
    U: too far. [one](nights) night, [i smoke](smoking=True)
  - |
    U: [second floor](floor=upstairs), hate footsteps overhead
    A: Only a [king](beds=one_king) up there.
    U: thatll do {beds=one_king}
  - |
    U: can i park a 53 foot trailer
    A: Out back.
    U: ok lemme call dispatch first
---
service: ev_charger_helpline
description: Get help at a public electric-car charger
slots:
  charger_id:
    descriptions: Number on the charging post; unit id
    kind: code
    examples: GB-4471; 20933; CP 118
  card_no:
    descriptions: Number of the customer's charging card; RFID card
    kind: code
    examples: 0044 1827; EV99120; 7731-02
  ev:
    descriptions: Car being charged; vehicle
    examples: Leaf; ID.3; Chevy Bolt; MG4; Rivian; kia ev6
  plug:
    descriptions: Connector in use; plug type
    choices: ccs; chademo; type_2
  trouble:
    descriptions: What is wrong; fault
    choices: wont_start; cable_stuck; too_slow; payment_failed; bay_blocked
  kwh:
    descriptions: Energy delivered so far; kWh
    type: decimal
    examples: 12.4; 0.3; 41.75
  battery_pct:
    descriptions: Charge left in the car, in percent; battery level
    type: integer
    examples: 4; twelve; 60
conversations:
  - |
    U: [cant get the plug out](trouble=cable_stuck) of my [e-Niro](ev) at post [77104](charger_id)
    A: Which connector?
    U: [the combo one](plug=ccs)
  - |
    U: 50 minutes and only [6.2](kwh) kwh, [its crawling](trouble=too_slow), still on [19](battery_pct)%
    A: Charger number?
    U: [LN-0382](charger_id)
    U: sorry thats the one next to me, [LN-0383](charger_id)
  - |
    A: Charger and card numbers please.
    U: card is [5510 2291](card_no) charger [A17](charger_id)
    A: What's happening?
    U: [says declined](trouble=payment_failed)
  - |
    U: [a diesel pickup is parked in the space](trouble=bay_blocked) and im on [3](battery_pct) percent
    A: Unit [4402](charger_id) round the corner is free. Shall I reserve it?
    U: please!! {charger_id=4402}
  - |
    U: [nothing happens when I plug in](trouble=wont_start). [Outlander](ev), [the big round Japanese plug](plug=chademo)
    A: Use card [88120](card_no), on your account?
    U: no I lost that one
  - |
    U: is it 79p a kwh after 8
    A: 59p.
    U: ill wait
  - |
    U: start it on card [EV20417](card_no), [AC socket](plug=type_2)
    A: Starting.
    U: stop thats my work card, take it off {card_no=}
---
service: package_holiday_finder
description: Find a flight and hotel package
slots:
  country:
    descriptions: Country to visit; destination
    kind: country
    examples: Greece; Mexico; Turkey
  airport:
    descriptions: Airport to fly from; departing
    examples: Gatwick; manchester; Stansted; Shannon; East Midlands; JFK
  month:
    descriptions: When to go; travel period
    kind: period
    examples: June; next spring; October half term
  length:
    descriptions: Length of the holiday; duration
    kind: duration
    examples: 7 nights; two weeks; 10 days
  board_basis:
    descriptions: Meals included; board
    choices: room_only; bed_and_breakfast; half_board; all_inclusive
  stars:
    descriptions: Lowest hotel rating; stars
    choices: 3; 4; 5
  total_budget:
    descriptions: Most to spend in all; budget
    type: amount
    examples: £2000; 3.5k; €1,800
  wants:
    descriptions: Facilities the hotel should have; wish list
    list: true
    examples: water slides; kids club; spa; swim-up bar; sandy beach; gym
conversations:
  - |
    U: [cyprus](country) [10 nights](length) [may](month) from [bristol](airport) [food and drink all in](board_basis=all_inclusive) [£2400](total_budget)
    A: Any must-haves?
    U: [heated pool](wants) and [sea view](wants)
    A: With a sea view it's [£2,650](total_budget).
    U: we're never in the room, drop the [view](-wants=sea view)
  - |
    U: We always do Spain and fancy a change
    A: Three ideas:
       1. **[Montenegro](country)** for scenery
       2. **[Malta](country)** for history
       3. **[Tunisia](country)** for value
    U: ooh the history one, [top rated hotel](stars=5), [breakfast and dinner](board_basis=half_board) {country=Malta}
  - |
    A: Where to, and from which airport?
    U: dont care about either, just hot, in [January](month) {country=dontcare} {airport=dontcare}
    A: For how long?
    U: [a fortnight](length)
  - |
    U: [Portugal](country), [four](stars=4) star, [no meals](board_basis=room_only)
    A: From [Luton](airport)?
    U: God no. [Heathrow](airport).
  - |
    U: not august too pricey. [september](month) with a [splash park](wants)
    A: Budget?
    U: [1500](total_budget)
    U: ignore the budget for a sec just show me {total_budget=}
  - |
    U: do I need a visa for Egypt
    A: Yes, on arrival.
    U: faff. [Morocco](country) then, [b&b](board_basis=bed_and_breakfast)
  - |
    U: need [tennis courts](wants), [golf](wants)
    A: Noted.
    U: wife says instead of all that, a [thalasso spa](wants) {wants=}
---
service: scrap_car_collection
description: Sell an old car for scrap and have it collected
slots:
  reg_no:
    descriptions: Registration; number plate
    kind: code
    examples: Y412 KLP; ng05 rrx; 02-C-1187
  post_code:
    descriptions: Where the car is; postcode
    kind: postcode
    examples: S5 7AA; b23 6tt; G41 2PL
  starts:
    descriptions: Whether the engine runs; runner
    choices: True; False
  missing:
    descriptions: Parts no longer on the car; missing parts
    list: true
    examples: battery; catalytic converter; wheels; radio; seats; bumper
  offer:
    descriptions: Price agreed for the car; price
    type: amount
    examples: £180; 250 quid; $300
  pickup_on:
    descriptions: Day of collection; date
    type: date
    examples: tomorrow; Monday; the 14th
  payee:
    descriptions: Who gets the money; account name
    kind: person
    examples: J Marsh; Tina Okoye; Alf
conversations:
  - |
    U: [KE04 WWD](reg_no) [LE3 5GH](post_code) [dead as a dodo](starts=False) no [cat](missing)
    A: I can offer [£140](offer).
    U: [£170](offer) and its yours
    A: Meet at [£155](offer)?
    U: done {offer=£155}
  - |
    U: It [still drives](starts=True) but failed its MOT on the 3rd. Could you fetch it on [the 10th](pickup_on)?
    A: Yes. Who do we pay?
    U: It was my late husband Roy's. Pay me, [Jean Holt](payee).
  - |
    A: Anything missing?
    U: [alternator](missing) n [spare wheel](missing)
    U: found the [spare](-missing=spare wheel) in the shed ill chuck it in
  - |
    U: another yard said 260
    A: What's the reg?
    U: [ml56 ayo](reg_no)
    A: [£230](offer) is my best.
    U: no thanks
  - |
    U: come whenever its on the drive at [OL9 8BB](post_code) {pickup_on=dontcare}
    A: Does it start?
    U: first time every time {starts=True}
  - |
    U: collect [weds](pickup_on), pay [Sam Iqbal](payee)
    A: You'll need the logbook.
    U: cant find it. hold off on weds {pickup_on=}
  - |
    U: do you take fridges
    A: Just vehicles.
    U: worth asking
---
service: interrail_pass_shop
description: Buy a rail pass for travelling abroad
slots:
  holder:
    descriptions: Name printed on the pass; traveller
    kind: person
    examples: Isla Grant; Tom Yeo; Marco Bassi
  born:
    descriptions: Date of birth; DOB
    type: date
    examples: 4 May 2003; 12/09/1961; Jan 8 1999
  valid_from:
    descriptions: First day of validity; start date
    type: date
    examples: 1 July; Monday; June 20
  residence:
    descriptions: Country the traveller lives in; home country
    kind: country
    examples: Ireland; Sweden; Canada
  countries:
    descriptions: Countries to be visited; itinerary
    list: true
    kind: country
    examples: France; Italy; Poland
  travel_days:
    descriptions: Number of days of train travel; days
    choices: 4; 5; 7; 10; 15
  klass:
    descriptions: Class of travel; class
    choices: first; second
conversations:
  - |
    U: live in [Scotland](residence), doing [Germany](countries) [Czechia](countries) [Austria](countries) from [3 July](valid_from), [seven](travel_days=7) days [standard](klass=second)
    A: Name and date of birth?
    U: [Eilidh Ross](holder) [19/02/2005](born)
    U: add [slovenia](countries)!
  - |
    U: I was born [6 June 1958](born) and start on [6 September](valid_from).
    A: Seniors get 10% off. Which class?
    U: [The posh seats](klass=first), I've earned it.
  - |
    A: How many travel days? We have [5](travel_days=5), [10](travel_days=10) or [15](travel_days=15).
    U: the most {travel_days=15}
    A: Where do you live?
    U: im from Peru but live in [Spain](residence)
  - |
    U: [Switzerland](countries) and [Italy](countries)
    A: Lovely.
    U: just saw swiss prices. [Croatia](countries) instead of [there](-countries=Switzerland)
  - |
    U: pass for [Noah Fischer](holder) starting [Aug 1](valid_from)
    A: You can leave the start open.
    U: oh do that {valid_from=}
  - |
    U: is eurostar included
    A: With a €30 reservation.
    U: k. [4](travel_days=4) days, either class {klass=dontcare}
  - |
    U: my sister went to Norway in June and hated the trains
    A: Where would you like to go?
    U: only [Portugal](countries)
---
service: jet_ski_and_kayak_hut
description: Rent small watercraft on the beach
slots:
  craft:
    descriptions: What to rent; watercraft
    choices: jet_ski; kayak; paddleboard; pedalo
  howMany:
    descriptions: Number of craft; units
    choices: 1; 2; 3; 4
  startAt:
    descriptions: Time the rental begins; from
    type: time
    examples: 10; 2.30; 4pm
  backBy:
    descriptions: Time the rental ends; until
    type: time
    examples: 11; 3.30; 6pm
  youngest:
    descriptions: Age of the youngest rider; youngest age
    kind: age
    examples: 8; sixteen; 21
  nameOnWaiver:
    descriptions: Adult who signs the waiver; signer
    kind: person
    examples: Dan Ruiz; Kelly; Mr Obi
conversations:
  - |
    U: [a couple](howMany=2) of [SUPs](craft=paddleboard) [11](startAt) till [1](backBy)
    A: Youngest rider's age?
    U: [13](youngest)
    A: Who signs?
    U: [Brooke Lane](nameOnWaiver)
  - |
    U: [one](howMany=1) [waverunner](craft=jet_ski) at [3](startAt)
    A: Next free is [3:45](startAt).
    U: bet {startAt=3:45}
  - |
    U: kids are 9 and [6](youngest), whats safe
    A: The [pedal boat](craft=pedalo).
    U: that then {craft=pedalo}
  - |
    A: From when to when?
    U: back by sunset, say [7](backBy)
    A: And starting?
    U: whenever one's free {startAt=dontcare}
  - |
    U: [three](howMany=3) [canoe things](craft=kayak)
    A: Sure.
    U: [4](howMany=4) sorry, uncle's coming
  - |
    U: is high tide at 2
    A: 2.40.
    U: we'll go [2](startAt) to [4](backBy) then
  - |
    U: [Marcus Bell](nameOnWaiver) will sign
    A: He must be here in person.
    U: ah he's asleep. not him then {nameOnWaiver=}
---
service: hotel_loyalty_points
description: Move or spend hotel loyalty points
slots:
  from_member:
    descriptions: Account the points leave; sender number
    kind: code
    examples: 441209873; HH-20931; G7712
  to_member:
    descriptions: Account the points go to; recipient number
    kind: code
    examples: 900317745; HH-88410; P1190
  points:
    descriptions: Number of points; amount of points
    type: integer
    examples: 5000; 20,000; 750
  reward:
    descriptions: What the points are for; redemption
    choices: free_night; upgrade; air_miles; gift_to_member; charity
  partner:
    descriptions: Airline or charity receiving them; partner
    examples: Qantas; UNICEF; Flying Blue; Red Cross; Avios; United
  tier:
    descriptions: Member's status; level
    choices: blue; silver; gold; diamond
conversations:
  - |
    U: [give my wife](reward=gift_to_member) [12000](points), she's [77120034](to_member) I'm [55098812](from_member)
    A: Moving [12000](points) points. Confirm?
    U: make it [15000](points)
  - |
    U: turn [40k](points) into [frequent flyer](reward=air_miles) with [Emirates](partner)
    A: Your tier?
    U: [the very top one](tier=diamond)
  - |
    U: I have 8,200 expiring. What can I do?
    A: An [upgrade](reward=upgrade) costs [6,000](points), or you could [donate](reward=charity) them.
    U: The upgrade. {reward=upgrade} {points=6,000}
  - |
    U: from [A2210](from_member) to [A9954](to_member)
    A: A2210 has no points.
    U: duh, other direction {from_member=A9954} {to_member=A2210}
  - |
    U: [donate](reward=charity) [3000](points) pls
    A: To which charity?
    U: any good cause {partner=dontcare}
  - |
    U: how many nights till I'm gold
    A: Four more.
    U: ok so still [silver](tier=silver). i'd like [a stay on the house](reward=free_night)
  - |
    U: send them to [Oxfam](partner)
    A: They're no longer a partner.
    U: remove that and I'll have a look at the list {partner=}
---
services: scrap_car_collection; taxi_office_switchboard
conversations:
  - |
    U: taking [PN03 ZZT](scrap_car_collection.reg_no) off my hands [thursday](scrap_car_collection.pickup_on)?
    A: Yes, for [£195](scrap_car_collection.offer).
    U: fine. pay [Gus Healy](scrap_car_collection.payee) {scrap_car_collection.offer=£195}
    A: Done.
    U: ill need taxis to work from that day until [the 30th](taxi_office_switchboard.dt_to) {taxi_office_switchboard.dt_from=thursday}
    A: At what time?
    U: [6.45](taxi_office_switchboard.tm)
    A: And the car's postcode?
    U: [WF1 4DD](scrap_car_collection.post_code)
  - |
    U: cab for [2](taxi_office_switchboard.n_adults) adults now-ish, [4.30](taxi_office_switchboard.tm), car's [packed in](scrap_car_collection.starts=False) and i want it scrapped
    A: When shall we collect it?
    U: [saturday](scrap_car_collection.pickup_on)
    U: cab at [5](taxi_office_switchboard.tm) actually
---
services: package_holiday_finder; interrail_pass_shop
conversations:
  - |
    U: [a week](package_holiday_finder.length) in [Italy](package_holiday_finder.country) in [June](package_holiday_finder.month)
    A: From which airport?
    U: [Newcastle](package_holiday_finder.airport)
    A: I have several.
    U: and a rail pass for the same country, [5](interrail_pass_shop.travel_days=5) days {interrail_pass_shop.countries=Italy}
    A: Starting?
    U: [14 June](interrail_pass_shop.valid_from)
    U: hotel should be at least [4](package_holiday_finder.stars=4) stars
  - |
    U: pass for my daughter [Faye Dunne](interrail_pass_shop.holder), [Hungary](interrail_pass_shop.countries) and [Romania](interrail_pass_shop.countries)
    A: Date of birth?
    U: [2 Nov 2006](interrail_pass_shop.born)
    A: Thanks.
    U: and while she's gone we're off to [Barbados](package_holiday_finder.country)
    A: Budget?
    U: [five grand](package_holiday_finder.total_budget)
---
services: motel_roadside_walkin; ev_charger_helpline
conversations:
  - |
    U: your charger out front [won't do anything](ev_charger_helpline.trouble=wont_start)
    A: What number is on it?
    U: [0921](ev_charger_helpline.charger_id)
    A: And your battery level?
    U: [7](ev_charger_helpline.battery_pct)
    A: An engineer can come at 8 tomorrow.
    U: guess im staying. [one](motel_roadside_walkin.nights) night [one big bed](motel_roadside_walkin.beds=one_king)
    A: Name and plate?
    U: [Priya Shah](motel_roadside_walkin.name) [9EVV310](motel_roadside_walkin.plate)
    U: tell the engineer its a [Mach-E](ev_charger_helpline.ev)
