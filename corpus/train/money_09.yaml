service: fleet_fuel_card_queries
description: A fleet manager's questions about fuel card spending
slots:
  cost:
    descriptions: Amount on the transaction or invoice; cost
    type: amount
    examples: £184; 62.30; two hundred quid
  station:
    descriptions: Fuel brand or forecourt; retailer
    kind: company
    examples: Shell; Esso; circle k
  driver:
    descriptions: Driver holding the card; cardholder
    kind: person
    examples: Baz; Marius Pop; lee
  fill_date:
    descriptions: Day of one fill-up; date
    type: date
    examples: Sunday; 11 Oct; yesterday
  start_date:
    descriptions: First day to report on; from
    type: date
    examples: 1 Oct; Monday; 4/3
  end_date:
    descriptions: Last day to report on; to
    type: date
    examples: 31 Oct; Friday; 18/3
  period:
    descriptions: Calendar period to report on; period
    kind: period
    examples: last week; this quarter; August
  time_from:
    descriptions: Start of the hours of interest; after
    type: time
    examples: 7pm; 22:00; midnight
  time_to:
    descriptions: End of the hours of interest; before
    type: time
    examples: 5am; 06:30; noon
  fills:
    descriptions: Number of fill-ups or transactions; count
    type: integer
    examples: 3; nine; 15
  product:
    descriptions: What was bought; purchase category
    examples: diesel; AdBlue; car wash; unleaded; snacks; EV charging
conversations:
  - |
    U: any [diesel](product) drawn between [10pm](time_from) and [5am](time_to) [last month](period)
  - |
    U: why has [Kev](driver) filled up [4](fills) times on [saturday](fill_date) he wasnt working
  - |
    U: [BP](station) total [2 Jan](start_date) to [2 Feb](end_date)
  - |
    U: [£93](cost) of [petrol](product) on a van that doesnt take it, [Texaco](station), explain
  - |
    U: whats this weeks pump price
  - |
    U: [Danuta](driver) [this week](period)
  - |
    U: Who spent [£47.80](cost) on [cigarettes](product)?
  - |
    U: transactions after [18:00](time_from) since [the 9th](start_date)
  - |
    U: weve got 14 vans now, need the form for more cards
  - |
    U: [applegreen](station) charged [€210](cost) [two](fills) times [yesterday](fill_date)
  - |
    U: [Hassan](driver) left us. show his card up to [17 May](end_date)
  - |
    U: how much on [oil and screenwash](product) in [Q2](period)
  - |
    U: invoice says [3,118.44](cost) for [sept](period) i make it less
  - |
    U: do motorway services take the card
  - |
    U: last [ten](fills) for [big steve](driver) before [7am](time_to)
  - |
    U: right ok
  - |
    U: I think someone's at it
    A: Which driver?
    U: check all of them, anyone {driver=dontcare}
    A: Which hours?
    U: [8pm](time_from) to [6am](time_to)
    A: Two fills, at [Gulf](station) and [Jet](station).
    U: open the second {station=Jet}
    A: That was [£140](cost).
    U: thats the one, flag it {cost=£140}
  - |
    U: [Asda](station) spend from [1 March](start_date)
    A: Until?
    U: [today](end_date)
    A: £2,020.
    U: now without the station filter {station=}
  - |
    A: Which day was the fill?
    U: [thurs](fill_date)
    A: Was it [Colin](driver)?
    U: no [Carl](driver)
    A: Found it.
    U: sorry it was [fri](fill_date)
---
service: streaming_billing_support
description: Questions about charges for digital subscriptions and app purchases
slots:
  price:
    descriptions: Amount charged; price
    type: amount
    examples: $15.49; 99; seven ninety nine
  service:
    descriptions: Subscription or app that charged; provider
    kind: company
    examples: Hulu; Audible; Duolingo
  profile:
    descriptions: Family member who made the purchase; profile name
    kind: person
    examples: Emmy; Noah; grandpa Joe
  chargedOn:
    descriptions: Day of the charge; billing date
    type: date
    examples: today; the 12th; Nov 3
  subStart:
    descriptions: First day of the span in question; from
    type: date
    examples: Jan 5; 3/1; the 20th
  subEnd:
    descriptions: Last day of the span in question; through
    type: date
    examples: Feb 4; 9/1; yesterday
  period:
    descriptions: Calendar period in question; month or year
    kind: period
    examples: last month; this year; June
  cycle:
    descriptions: How often it bills; billing frequency
    choices: weekly; monthly; yearly
  trial:
    descriptions: Length of the free trial; trial duration
    kind: duration
    examples: 7 days; one month; 2 weeks
  numCharges:
    descriptions: How many charges; count
    type: integer
    examples: 2; five; 23
conversations:
  - |
    U: it said [14 days](trial) free and [Calm](service) took [$69.99](price) [today](chargedOn)
  - |
    U: [Oliver](profile) is six and made [31](numCharges) [Minecraft](service) purchases [last week](period)
  - |
    U: am i paying [tinder](service) [every single week](cycle=weekly)??
  - |
    U: refund [paramount](service) for [March 2](subStart) through [July 2](subEnd) i never opened it
  - |
    U: video keeps buffering
  - |
    U: what is [2.99](price) [each month](cycle=monthly)
  - |
    U: how much did i blow on [Candy Crush](service) in [2026](period)
  - |
    U: Why was I billed [£119](price) on [the 30th](chargedOn)? I did not choose [annual](cycle=yearly).
  - |
    U: remember when netflix was 8 dollars
  - |
    U: [two](numCharges) [disney](service) charges [yday](chargedOn)
  - |
    U: what has [Sofia](profile) rented since [friday](subStart)
  - |
    U: wheres my [3 month](trial) [spotify](service) promo
  - |
    U: can i pay with a gift card
  - |
    U: receipts up to [dec 31](subEnd) for [dropbox](service)
  - |
    U: bonjour, I am debited [12,99€](price) by [Deezer](service) in [August](period), is not normal
  - |
    U: charged again
    A: By [Peacock](service) on [the 4th](chargedOn), or [Max](service) on [the 9th](chargedOn)?
    U: the more recent {service=Max} {chargedOn=the 9th}
    A: That was [$16.99](price).
    U: yeah that {price=$16.99}
    A: It renews automatically.
    U: since when
  - |
    A: How long was the trial meant to be?
    U: [a week](trial)
    A: And the charge?
    U: [39](price)
    U: [39.99](price) to be exact
  - |
    U: list [Jake](profile)'s [monthly](cycle=monthly) stuff
    A: Nothing monthly.
    U: any frequency then {cycle=dontcare}
    A: Still nothing.
    U: hm take jake off {profile=}
  - |
    U: [youtube](service) in [may](period)
    A: $13.99.
    U: [june](period)?
---
service: card_chargeback_case
description: Open a dispute with a retailer over a card purchase
slots:
  retailer:
    descriptions: Business that was paid; seller
    kind: company
    examples: Ryanair; DFS; shein
  item:
    descriptions: What was bought; goods or service
    examples: corner sofa; Dyson Airwrap; concert tickets; treadmill; wedding dress; Nikes
  paid:
    descriptions: Amount originally paid; purchase price
    type: amount
    examples: £640; 89.99; $1,200
  refunded:
    descriptions: Amount already refunded; part refund
    type: amount
    examples: £100; 20; fifty dollars
  bought_on:
    descriptions: Day of purchase; order date
    type: date
    examples: 3 June; last Monday; 11/24
  ground:
    descriptions: Basis of the dispute; reason
    choices: not_received; faulty; counterfeit; cancelled
  evidence:
    descriptions: Proof the customer has; documents
    list: true
    examples: photos; receipt; chat log; emails; engineer's report; screenshots
conversations:
  - |
    U: [Wayfair](retailer) [bunk bed](item) [£410](paid) ordered [2 Feb](bought_on) [never turned up](ground=not_received)
    A: Any proof?
    U: [order confirmation](evidence) and [texts](evidence)
    A: Any refund so far?
    U: only the [£25](refunded) delivery
  - |
    U: they gave back [60](refunded) out of [300](paid) for [Ray-Bans](item) that are [obviously fake](ground=counterfeit)
    A: Who sold them?
    U: [Shade Outlet](retailer)
    A: When?
    U: arrived the 20th, paid [the 11th](bought_on)
  - |
    U: my [air fryer](item) [caught fire on day two](ground=faulty)
    A: That's alarming. It helps to send:
       - a [video](evidence)
       - the [receipt](evidence)
       - a [repair quote](evidence)
    U: have the first two {evidence=video} {evidence=receipt}
    U: ugh the [video](-evidence) got deleted. i have [pictures](evidence)
  - |
    U: how long do i have to dispute something
    A: Usually 120 days.
    U: ok good. [the festival was called off](ground=cancelled), [Ticketek](retailer)
    A: I see [$388](paid) on [9 Sept](bought_on).
    U: bingo {paid=$388} {bought_on=9 Sept}
  - |
    A: What did you pay?
    U: [seventy five](paid)
    A: Refunded anything?
    U: [ten](refunded)
    U: although thats a voucher not money so strike it {refunded=}
  - |
    U: bought from Currys no sorry [AO](retailer), a [tumble dryer](item)
    A: Did it not arrive?
    U: it arrived, it [wont spin](ground=faulty)
    A: Opened.
    U: what amount did you put {?paid}
---
service: motor_insurance_quote
description: Price a car insurance policy
slots:
  car:
    descriptions: Vehicle to insure; make and model
    examples: Polo; Toyota Aygo; range rover; Dacia Duster; Civic Type R; Zoe
  mainAge:
    descriptions: Age of the main driver; your age
    kind: age
    examples: 24; forty; 67
  namedDrivers:
    descriptions: Other drivers on the policy; additional drivers
    list: true
    kind: person
    examples: Sue Holt; Amir; Jack Reilly
  ncd:
    descriptions: Years without a claim; no claims bonus
    type: integer
    examples: 5; nine; 0
  points:
    descriptions: Penalty points on the licence; points
    type: integer
    examples: 3; six; 0
  level:
    descriptions: Level of cover; cover type
    choices: comprehensive; third_party_fire_theft; third_party
  parking:
    descriptions: Where the car is kept overnight; overnight location
    choices: garage; driveway; street
conversations:
  - |
    U: [29](mainAge), [Seat Leon](car), [7](ncd) yrs ncb [3](points) points, [fully comp](level=comprehensive), [parked on the road](parking=street)
    A: Other drivers?
    U: [Gemma Royle](namedDrivers)
  - |
    U: first car!! 🎉
    A: Congratulations. What is it?
    U: [ford ka](car)
    A: Your age?
    U: [18](mainAge) since tuesday
    A: No-claims years and points?
    U: [0](ncd) and [0](points)
    A: Where is it kept?
    U: [on the drive](parking=driveway)
    A: Cover level?
    U: [bare legal minimum](level=third_party)
    A: £2,300. Oddly, [comprehensive](level=comprehensive) is £1,950.
    U: wait what. the cheaper one {level=comprehensive}
    A: Adding a parent can help.
    U: add [Paula Dent](namedDrivers) and [Rick Dent](namedDrivers)
    A: His ban raises the price.
    U: lol take [dad](-namedDrivers=Rick Dent) off
  - |
    U: Selling the Jaguar and insuring a [Honda Jazz](car). I am [74](mainAge) with [twenty](ncd) clean years.
    A: Overnight?
    U: [Locked up indoors](parking=garage).
  - |
    A: Any points?
    U: had 6, three expired so [3](points)
    A: Cover?
    U: show me whatever {level=dontcare}
  - |
    U: [tpft](level=third_party_fire_theft) on a [transit](car), [4](ncd) years no claims
    A: Do you have proof of the bonus?
    U: no. leave it off for now {ncd=}
  - |
    U: would a black box make it cheaper
    A: Often, for under-25s.
    U: ah im [31](mainAge)
---
service: child_savings_account
description: Open a savings account for a child
slots:
  child:
    descriptions: Child's name; account is for
    kind: person
    examples: Isla Reid; Mateo; Zain Ali
  adult:
    descriptions: Adult opening the account; trustee
    kind: person
    examples: Carol Reid; Ana Ruiz; Tariq Ali
  child_age:
    descriptions: How old the child is; age
    kind: age
    examples: 4; eleven; 15
  relation:
    descriptions: Adult's relationship to the child; relationship
    choices: parent; grandparent; guardian; aunt_uncle
  opening:
    descriptions: First deposit; opening sum
    type: amount
    examples: £100; 25; fifty euro
  regular:
    descriptions: Monthly top-up; monthly amount
    type: amount
    examples: £10; 30; twenty
  locked:
    descriptions: Whether the money is locked until 18; no withdrawals
    choices: True; False
conversations:
  - |
    U: for my [granddaughter](relation=grandparent) [Willow Page](child), [6](child_age), [£250](opening) to start and [£20](regular) a month. I'm [Maureen Page](adult)
    A: Lock it until 18?
    U: Yes or her mother will have it {locked=True}
  - |
    U: im his [mam](relation=parent). hes [nine](child_age), got [400](opening) for his communion
    A: His name?
    U: [Oisín Daly](child)
    A: And yours?
    U: [Sinéad Daly](adult)
    A: Monthly top-up?
    U: well see how we go
  - |
    A: The [locked](locked=True) account pays 4.5%, the [easy access](locked=False) one 3%.
    U: she'll want it for a phone so the second {locked=False}
    A: Many people add [£25](regular) a month.
    U: bit less, [15](regular)
  - |
    U: my [nephew](relation=aunt_uncle) [Kai](child)
    A: Age?
    U: his sister's 12 so he must be [10](child_age)
    U: [11](child_age), missed a birthday oops
  - |
    U: [30](regular) monthly, [500](opening) up front, we [foster](relation=guardian) her
    A: Set up.
    U: social worker says hold the monthly part {regular=}
    A: Locked?
    U: we dont mind {locked=dontcare}
  - |
    U: do they still get a piggy bank? i got one in 1988
    A: They do.
    U: sold. its for [Rosie](child), from [Ben Achebe](adult)
---
service: debt_advice_callback
description: Book a call with a debt adviser
slots:
  name:
    descriptions: Caller's name; client
    kind: person
    examples: Dean Fry; Shaz; Mrs Boateng
  tel:
    descriptions: Number to ring; phone
    kind: phone
    examples: 07700 900871; 020 7946 0114; 07700900332
  creditors:
    descriptions: Who money is owed to; debts
    list: true
    kind: company
    examples: Klarna; NatWest; Thames Water
  total_debt:
    descriptions: Total owed; overall debt
    type: amount
    examples: £9,000; 23k; four grand
  call_day:
    descriptions: Day of the call; date
    type: date
    examples: tomorrow; Wednesday; 8 Jan
  not_before:
    descriptions: Earliest time to ring; from
    type: time
    examples: 10am; 1; 17:30
  not_after:
    descriptions: Latest time to ring; until
    type: time
    examples: 2pm; 8; 19:00
  voicemail_ok:
    descriptions: Whether a message may be left; can leave voicemail
    choices: True; False
conversations:
  - |
    U: [Stacey Orr](name) [07700 900264](tel) ring [thursday](call_day) between [9.30](not_before) and [2.30](not_after), [dont leave a message he doesnt know](voicemail_ok=False)
    A: Roughly how much do you owe?
    U: [11k](total_debt)
  - |
    U: honestly i dont know where to start ive not opened post since march and i was up at 4 again worrying, theres [Capital One](creditors) and [Next](creditors) and [British Gas](creditors) and its probably [£7,000](total_debt) all in
    A: You've made a start. Can we call [tomorrow](call_day)?
    U: ok {call_day=tomorrow}
    U: [next](-creditors=Next) is paid actually but i forgot [Clearpay](creditors)
  - |
    A: What's the earliest we can call?
    U: [5](not_before)
    A: And the latest?
    U: doesnt matter how late {not_after=dontcare}
    A: May we leave a voicemail?
    U: thats fine {voicemail_ok=True}
  - |
    U: cant do monday or tuesday
    A: [Wednesday](call_day) or [Friday](call_day)?
    U: is it free
    A: Completely.
    U: the first one you said {call_day=Wednesday}
  - |
    U: before [noon](not_after) on [the 14th](call_day), ask for [Yaw](name)
    A: Booked.
    U: rota changed, forget the 14th ill let you know {call_day=}
  - |
    A: Best number?
    U: [oh seven seven double oh nine hundred four one nine](tel)
    A: Name?
    U: [Pat Lynch](name)
---
service: savings_bond_cash_in
description: Redeem government savings bonds
slots:
  holderNo:
    descriptions: Bondholder's number; holder ID
    kind: code
    examples: 30118842A; H-559021; 7710 4432
  serial:
    descriptions: Serial number of the bond; certificate number
    kind: code
    examples: L448120937EE; 12AB345678; c90017
  cashOut:
    descriptions: Amount to redeem; withdrawal
    type: amount
    examples: $1,000; 250; five thousand
  leaveIn:
    descriptions: Amount to stay invested; remaining holding
    type: amount
    examples: $500; 2,000; a hundred
  payVia:
    descriptions: How the money is paid; payment method
    choices: direct_deposit; paper_check
  when:
    descriptions: Day to redeem; redemption date
    type: date
    examples: today; July 1; the 2nd
conversations:
  - |
    U: take out [3,000](cashOut) leave [2,000](leaveIn), holder [44120987](holderNo), [into my bank](payVia=direct_deposit)
    A: Today?
    U: after the draw, so [the 3rd](when)
  - |
    U: found a bond from my 1994 graduation, number [R20918844EE](serial)
    A: It's worth [$164](cashOut). Redeem it all?
    U: might as well {cashOut=$164}
    A: How should we pay?
    U: [mail it to me](payVia=paper_check)
  - |
    A: Holder number and serial?
    U: serial's [55KD201773](serial) and holder is [H90211](holderNo)
    A: Payment method?
    U: either {payVia=dontcare}
  - |
    U: if i wait till January is there more interest
    A: Yes, it's credited on [January 1](when).
    U: do it that day {when=January 1}
    A: Amount?
    U: [eight hundred](cashOut)
    U: better say [nine hundred](cashOut)
  - |
    U: keep [£100](leaveIn) in, cash the rest [monday](when)
    A: Understood.
    U: no need to keep any, remove that {leaveIn=}
---
services: streaming_billing_support; card_chargeback_case
conversations:
  - |
    U: [FitFlix](streaming_billing_support.service) took [$120](streaming_billing_support.price) on [May 8](streaming_billing_support.chargedOn)
    A: They've refused a refund.
    U: then dispute that charge with my card, [i had cancelled](card_chargeback_case.ground=cancelled) {card_chargeback_case.retailer=FitFlix} {card_chargeback_case.paid=$120} {card_chargeback_case.bought_on=May 8}
    A: Any proof?
    U: [their email](card_chargeback_case.evidence)
  - |
    U: dispute a [lawnmower](card_chargeback_case.item) from [Temu](card_chargeback_case.retailer)
    A: Opened.
    U: unrelated, whats [icloud](streaming_billing_support.service) cost me [this year](streaming_billing_support.period)
    A: $36. What did the mower cost?
    U: [145](card_chargeback_case.paid)
---
services: debt_advice_callback; child_savings_account
conversations:
  - |
    U: this is [Leah Marsh](debt_advice_callback.name), want a call [friday](debt_advice_callback.call_day) about [£5k](debt_advice_callback.total_debt) of debt
    A: Booked.
    U: and open a saver for my [son](child_savings_account.relation=parent) [Alfie](child_savings_account.child) {child_savings_account.adult=Leah Marsh}
    A: Opening deposit?
    U: [£10](child_savings_account.opening)
  - |
    U: kids account for [Nia](child_savings_account.child), im [Owen Pugh](child_savings_account.adult)
    A: Her age?
    U: [3](child_savings_account.child_age)
    A: Opened.
    U: could an adviser ring me after [6](debt_advice_callback.not_before) too {debt_advice_callback.name=Owen Pugh}
    A: On what number?
    U: [07700 900745](debt_advice_callback.tel)
---
service: mileage_allowance_log
description: Record a business journey for mileage repayment
slots:
  origin:
    descriptions: Town the journey began in; from
    kind: city
    examples: Swindon; hull; Dundee
  destination:
    descriptions: Town driven to; to
    kind: city
    examples: Oxford; lincoln; Stirling
  miles:
    descriptions: Distance driven in miles; mileage
    type: decimal
    examples: 84; 31.5; two hundred
  passengers:
    descriptions: Colleagues carried; passenger count
    choices: 0; 1; 2; 3
  fuel:
    descriptions: What the car runs on; fuel type
    choices: petrol; diesel; electric
  client:
    descriptions: Customer visited; client
    kind: company
    examples: Unipart; Siemens; Hale & Dorr
  driven_on:
    descriptions: Day of the journey; date
    type: date
    examples: Tuesday; 6 Nov; yesterday
conversations:
  - |
    U: [Preston](origin) [Carlisle](destination) [178](miles) miles [monday](driven_on) for [Pirelli](client), [on my own](passengers=0)
    A: Fuel type?
    U: its a [tesla](fuel=electric)
  - |
    U: log a trip
    A: Where to?
    U: [Norwich](destination)
    A: From?
    U: live in Ely but set off from the [Cambridge](origin) office
    A: The map says [128](miles) miles return.
    U: A11 was shut so [141](miles)
    A: Passengers?
    U: [Jo and Sandeep](passengers=2)
    A: When?
    U: [the 12th](driven_on)
    A: Client?
    U: is it still 45p
    A: Yes, plus 5p a passenger.
    U: nice. [Aviva](client)
    A: Fuel?
    U: [unleaded](fuel=petrol)
  - |
    U: to [Bath](destination) from [Newport](origin) [yesterday](driven_on)
    A: [Newport](origin) to [Bath](destination).
    U: other direction sorry {origin=Bath} {destination=Newport}
    A: Is [46](miles) miles right?
    U: near enough {miles=46}
  - |
    U: [62.5](miles) mi, [derv](fuel=diesel), visiting [JCB](client)
    A: Logged.
    U: it was really a training day so no client {client=}
    A: Anyone with you?
    U: [the new lad](passengers=1)
  - |
    U: can i claim my commute
    A: No, only business journeys.
    U: thought not
  - |
    A: Which day?
    U: [3/10](driven_on)
    A: Distance?
    U: [ninety](miles)
    U: and it was [4/10](driven_on), [three](passengers=3) in the back
