service: multicurrency_card_help
description: Questions about spending and conversions on a travel card
slots:
  amount:
    descriptions: Sum asked about; amount
    type: amount
    examples: €48; 3000 yen; $112.60
  place:
    descriptions: Business where the card was used; merchant
    kind: company
    examples: Carrefour; Sixt; booking.com
  person:
    descriptions: Person money was sent to or got from; contact
    kind: person
    examples: Luca; Anke de Vries; tomo
  day:
    descriptions: Day of the payment; date
    type: date
    examples: yesterday; 14 July; Saturday
  trip_start:
    descriptions: First day of the dates asked about; from
    type: date
    examples: 2 Aug; the 5th; Monday
  trip_end:
    descriptions: Last day of the dates asked about; to
    type: date
    examples: 16 Aug; the 12th; today
  period:
    descriptions: Calendar period asked about; period
    kind: period
    examples: last weekend; this month; April
  hour:
    descriptions: Time of the payment; time
    type: time
    examples: 23:10; 8am; half past one
  hold_length:
    descriptions: How long money has been held or delayed; duration
    kind: duration
    examples: 9 days; three weeks; 24h
  n:
    descriptions: Number of payments; count
    type: integer
    examples: 2; four; 12
  category:
    descriptions: Sort of spending; category
    examples: restaurants; taxis; hotels; souvenirs; museums; bars
conversations:
  - |
    U: [Europcar](place) still holding [€800](amount) after [19 days](hold_length)
  - |
    U: how much on [food](category) from [9 May](trip_start) till [23 May](trip_end)
  - |
    U: Hallo, why I see [three](n) times [Deutsche Bahn](place) on [12.03.](day)?
  - |
    U: a bar took [260 euros](amount) at [3:20am](hour) [saturday](day) and i had two beers
  - |
    U: did [Inês](person) get my [75](amount)
  - |
    U: does it work in Cuba
  - |
    U: [exchange fees](category) [last month](period)
  - |
    U: what rate did i get at [Uniqlo](place) [yesterday](day)
  - |
    U: everything me and [Jonas](person) sent each other since [june 1](trip_start)
  - |
    U: greetings from Bali, 32 degrees 🌴 quick q how do i freeze the card
  - |
    U: transfer to [Mrs Achieng](person) is [two days](hold_length) late
  - |
    U: my [5](n) priciest [hotel](category) payments [this year](period)
  - |
    U: declined at [Monoprix](place) [18h45](hour) for [11,20](amount) why
  - |
    U: spending until [the 27th](trip_end), after that it was work
  - |
    U: should i pay in local currency or pounds when it asks
  - |
    U: menu said 30 but i was charged [45](amount)
  - |
    U: what did my trip cost
    A: Which dates?
    U: [3 Sept](trip_start) - [13 Sept](trip_end)
    A: £1,340.
    U: just [trains](category)
    A: £210.
    U: we actually got back [14 Sept](trip_end)
  - |
    A: I see [Grab](place) at [09:12](hour) and again at [21:30](hour).
    U: the night one is wrong {place=Grab} {hour=21:30}
    A: What were you charged?
    U: [900 baht](amount)
  - |
    U: [Airbnb](place) in [March](period)
    A: Nothing that month.
    U: any time then {period=dontcare}
    A: Nothing at all.
    U: oh Pia booked it. never mind the merchant {place=}
---
service: mortgage_servicing_questions
description: Borrowers' questions about payments on their home loan
slots:
  Amount:
    descriptions: Dollar figure in the question; amount
    type: amount
    examples: $1,842; 75; two thousand
  Payee:
    descriptions: Insurer, county or other body paid or involved; company
    kind: company
    examples: State Farm; Cook County; Mr. Cooper
  Rep:
    descriptions: Agent the borrower dealt with; representative
    kind: person
    examples: Tanya; Bill Ortiz; ms. grant
  PaidOn:
    descriptions: Day of a payment or fee; date
    type: date
    examples: the 1st; Feb 16; Friday
  Since:
    descriptions: Start of the history requested; from
    type: date
    examples: Jan 1; 7/1; March 15
  Through:
    descriptions: End of the history requested; through
    type: date
    examples: Dec 31; today; 6/30
  Period:
    descriptions: Calendar period meant; month or year
    kind: period
    examples: last year; this month; November
  Frequency:
    descriptions: How often payments are drafted; schedule
    examples: biweekly; monthly; twice a month; every week; every 2 weeks; quarterly
  Payments:
    descriptions: Number of payments; count
    type: integer
    examples: 2; twelve; 24
  Component:
    descriptions: Part of the payment asked about; payment category
    choices: principal; interest; escrow; late_fee
conversations:
  - |
    U: how much [interest](Component=interest) did i pay [last year](Period)
  - |
    U: payment jumped [$310](Amount) in [February](Period) WHY
  - |
    U: did you pay [Farmers](Payee) out of my [impound account](Component=escrow) on [Aug 15](PaidOn)
  - |
    U: [Monique](Rep) told me the [$62](Amount) [penalty](Component=late_fee) would be waived
  - |
    U: history [1/1](Since) through [10/31](Through)
  - |
    U: are rates coming down
  - |
    U: i pay [every two weeks](Frequency) but it shows [2](Payments) missed
  - |
    U: The extra [$5,000](Amount) I sent on [June 3](PaidOn) was meant to [reduce the balance](Component=principal).
  - |
    U: need proof of the last [12](Payments) payments for [Rocket](Payee)
  - |
    U: we bought in 2016 and love the house, just need the mailing address
  - |
    U: [Harris County](Payee) says [4,480](Amount) is unpaid
  - |
    U: you drafted [two](Payments) payments [today](PaidOn) and now im overdrawn
  - |
    U: what have i paid since [april 1st](Since)
  - |
    U: is [Greg](Rep) there he knows about the [September](Period) mess
  - |
    U: what does PMI stand for
  - |
    U: why is [19.95](Amount) coming out [monthly](Frequency) to [HomeServe](Payee)
  - |
    U: need a payment history
    A: Starting when?
    U: [May 1](Since)
    A: Through [today](Through)?
    U: sure {Through=today}
    A: Any one component?
    U: no, any {Component=dontcare}
  - |
    U: i was promised a refund by [Steve](Rep)
    A: How much?
    U: [four fifty](Amount)
    A: I have no Steve on the notes.
    U: might be [Stefan](Rep). and its [415](Amount)
  - |
    U: [taxes and insurance](Component=escrow) for [2025](Period)
    A: $6,120.
    U: clear the year, go thru [March 31](Through) {Period=}
---
service: branch_adviser_meeting
description: Book a meeting with an adviser at a bank branch
slots:
  topic:
    descriptions: What the meeting is about; subject
    choices: mortgage; investments; business; bereavement
  branch:
    descriptions: Town of the branch; location
    kind: city
    examples: Galway; stockport; Ballarat
  adviser:
    descriptions: Adviser to meet; staff member
    kind: person
    examples: Helen; Mr Rahman; Tom Birch
  customer:
    descriptions: Name of the customer; booking name
    kind: person
    examples: Ivor Jones; Mina Park; lucy obi
  date:
    descriptions: Day of the meeting; date
    type: date
    examples: Tuesday; 19 June; the 4th
  time:
    descriptions: Time of the meeting; time
    type: time
    examples: 10:15; 2pm; half three
  language:
    descriptions: Language for an interpreter; interpreter
    examples: Polish; Urdu; BSL; Cantonese; Somali; Portuguese
conversations:
  - |
    U: [Agata Lis](customer) to see [Darren](adviser) in [Slough](branch) [weds](date) [11](time) about [buying a flat](topic=mortgage)
    A: Do you need an interpreter?
    U: [romanian](language) for my husband
  - |
    U: Hello
    A: Hello, how can I help?
    U: I need to [close my late wife's accounts](topic=bereavement)
    A: I'm so sorry. Which branch?
    U: The Ripon one has shut so [Harrogate](branch)
    A: Which day?
    U: Not Thursday, that's the funeral. [Friday](date)
    A: We have [9:30](time) with [Joan](adviser) or [1:45](time) with [Imran](adviser).
    U: My bus pass isn't valid until 9.30 is there parking
    A: Yes, behind the branch.
    U: The afternoon one {time=1:45} {adviser=Imran}
    A: Your name?
    U: [Leonard Booth](customer)
    A: Booked.
    U: What time was that again {?time}
  - |
    U: [starting a food truck](topic=business), need to talk to someone [tmrw](date)
    A: Any adviser or time in mind?
    U: anyone, anytime {adviser=dontcare} {time=dontcare}
  - |
    U: [what to do with an inheritance](topic=investments), [4pm](time), anyone but Clive
    A: [Sadia](adviser) is free.
    U: lovely {adviser=Sadia}
    U: can we say [4.15](time)
  - |
    U: [Punjabi](language) speaker please, [Leicester](branch), [12 March](date)
    A: Arranged.
    U: my son is coming now so no interpreter {language=}
  - |
    U: is the coin machine in Bolton working
    A: It is.
    U: ta thats all
---
service: delayed_baggage_insurance_claim
description: Claim on travel insurance for delayed or lost luggage
slots:
  airline:
    descriptions: Airline that handled the bag; carrier
    kind: company
    examples: Lufthansa; easyjet; Qantas
  flight_no:
    descriptions: Flight number; flight
    kind: code
    examples: BA212; EK 29; qf9
  report_ref:
    descriptions: Reference on the airline's baggage report; PIR number
    kind: code
    examples: LHRBA40118; DXBEK7720; syd qf 10934
  delay:
    descriptions: How long the bag was missing; delay
    kind: duration
    examples: 36 hours; four days; a week
  bags:
    descriptions: Number of bags affected; pieces
    choices: 1; 2; 3; 4
  purchases:
    descriptions: Essentials bought meanwhile; replacement items
    list: true
    examples: toothbrush; swimsuit; phone charger; underwear; sandals; contact lenses
  spent:
    descriptions: Total spent on essentials; claim amount
    type: amount
    examples: €140; 85; $310
conversations:
  - |
    U: [KLM](airline) [KL1008](flight_no) [both](bags=2) cases gone for [3 days](delay), spent [€265](spent) on [shirts](purchases), [razors](purchases) and [trainers](purchases)
    A: Baggage report reference?
    U: [AMSKL55120](report_ref)
  - |
    U: checked three, [one](bags=1) didnt make it
    A: Airline?
    U: booked with Delta but flown by [Air France](airline)
    A: How long was it missing?
    U: [fifty hours](delay)
  - |
    U: bought [sunscreen](purchases) [a dress](purchases) [perfume](purchases), [£190](spent)
    A: Perfume isn't covered.
    U: worth a try. minus the [perfume](-purchases) its [£120](spent)
    A: There's also a receipt for [pyjamas](purchases).
    U: yes count those {purchases=pyjamas}
  - |
    A: Flight number and report reference?
    U: [ay eye one three one](flight_no), [BOMAI22871](report_ref)
    A: That reference isn't valid.
    U: delete it, i will find the paper {report_ref=}
  - |
    U: is there a minimum delay
    A: 12 hours.
    U: ours was [2 weeks](delay) so yeah. [all four](bags=4) bags. thanks [ryanair](airline)
  - |
    A: Your booking shows [EI154](flight_no) out and [EI179](flight_no) back.
    U: it was on the way home {flight_no=EI179}
    A: How much did you spend?
    U: [sixty](spent)
---
service: charity_donation_gift_aid
description: Give to a charity through the bank
slots:
  charity:
    descriptions: Charity to give to; cause
    examples: RNLI; Shelter; macmillan; Red Cross; WaterAid; Dogs Trust
  gift:
    descriptions: Amount given; donation
    type: amount
    examples: £20; 5; a hundred pounds
  repeat:
    descriptions: Whether and how often it repeats; frequency
    choices: once; monthly; annually
  giftAid:
    descriptions: Whether to claim Gift Aid as a taxpayer; gift aid
    choices: True; False
  donor:
    descriptions: Name of the giver; from
    kind: person
    examples: Pam Ellis; R Chaudhry; the Novaks
  inMemoryOf:
    descriptions: Person the gift commemorates; in memory of
    kind: person
    examples: Arthur Ellis; Nana Jo; Sunil
conversations:
  - |
    U: [£50](gift) [Marie Curie](charity) in memory of [Betty Shaw](inMemoryOf) from [Ken Shaw](donor), [one off](repeat=once)
    A: Add Gift Aid?
    U: I don't earn enough to pay tax {giftAid=False}
  - |
    U: [a tenner](gift) [every payday](repeat=monthly) to [mind](charity), [claim the tax back](giftAid=True)
    A: In whose name?
    U: [Jodie Pratt](donor)
    U: go on make it [15](gift)
  - |
    U: who's helping with the floods
    A: [Oxfam](charity), [Islamic Relief](charity) and [UNICEF](charity) all have appeals.
    U: the childrens one {charity=UNICEF}
    A: £10, £25 or another amount?
    U: [40](gift)
  - |
    U: gave to Greenpeace last year, this time [Woodland Trust](charity), [each Christmas](repeat=annually)
    A: From [Mr D Finch](donor)?
    U: Yes. {donor=Mr D Finch}
    U: On reflection no name, keep it anonymous. {donor=}
  - |
    A: In memory of whom?
    U: [Rex](inMemoryOf)
    A: Which charity?
    U: any, he wouldnt have minded {charity=dontcare}
  - |
    U: does 100% go to them
    A: Yes.
    U: [samaritans](charity) then
    A: How much?
    U: [twenty five](gift)
---
service: reward_points_redeem
description: Spend credit card reward points
slots:
  points:
    descriptions: Number of points to use; points
    type: integer
    examples: 10,000; 2500; fifty thousand
  reward:
    descriptions: What to redeem for; reward type
    choices: cashback; gift_card; miles
  brand:
    descriptions: Store or airline for the reward; partner
    examples: Starbucks; Home Depot; United; Sephora; JetBlue; REI
  loyalty_no:
    descriptions: Frequent flyer number; loyalty ID
    kind: code
    examples: UA882019; 2104477310; jb55x90
  cards_qty:
    descriptions: How many gift cards; quantity
    choices: 1; 2; 3; 4; 5
  send_email:
    descriptions: Email that receives the reward; email
    kind: email
    examples: viv@mail.example; t.ng@inbox.example; rob4@home.example
conversations:
  - |
    U: [15000](points) pts for [three](cards_qty=3) [Target](brand) [vouchers](reward=gift_card) to [dee@mail.example](send_email)
    A: Done.
    U: make it [4](cards_qty=4) i forgot the bus driver, so [20000](points)
  - |
    U: how many points do i have
    A: You have [62,400](points).
    U: put them all [toward my bill](reward=cashback) {points=62,400}
  - |
    U: [transfer to my airline](reward=miles)
    A: [Southwest](brand) or [Alaska](brand)?
    U: whats the ratio
    A: Both are 1:1.
    U: latter {brand=Alaska}
    A: Your number with them?
    U: [118 204 773](loyalty_no)
    A: Points?
    U: flight costs 35k, i have 10 there so [25,000](points)
  - |
    U: [a](cards_qty=1) [gift card](reward=gift_card), not amazon
    A: Which store?
    U: surprise me {brand=dontcare}
    A: Send it to [max@work.example](send_email)?
    U: no use [max.b@home.example](send_email)
  - |
    U: [a pair of](cards_qty=2) [chipotle](brand) [e-cards](reward=gift_card)
    A: Chipotle is out of stock.
    U: ok take that off, let me think {brand=}
  - |
    U: do points expire on dec 31
    A: They never expire.
    U: oh then ill hang on to them
---
service: branch_change_order
description: Order coins and small notes for a shop's tills
slots:
  business:
    descriptions: Name of the shop; business
    kind: company
    examples: Corner Deli; The Red Lion; Suds Laundry
  coin_total:
    descriptions: Value of coins wanted; coin amount
    type: amount
    examples: $200; 350; eighty dollars
  note_total:
    descriptions: Value of notes wanted; bill amount
    type: amount
    examples: $500; 1,000; three hundred
  denoms:
    descriptions: Denominations wanted; mix
    list: true
    choices: nickels; dimes; quarters; ones; fives
  collector:
    descriptions: Who will collect it; runner
    kind: person
    examples: Manny; Jill Soto; rae
  ready_by:
    descriptions: Time it must be ready; ready at
    type: time
    examples: 9am; 2:30; noon
conversations:
  - |
    U: [Spin City](business) needs [$400](coin_total) in [quarters](denoms=quarters) and [$150](note_total) in [singles](denoms=ones) by [10](ready_by), [Hector](collector) is coming
    A: Ready at [10](ready_by).
    U: throw in [dimes](denoms=dimes)
  - |
    A: Your usual is [nickels](denoms=nickels), [quarters](denoms=quarters) and [fives](denoms=fives).
    U: usual minus the nickels {denoms=quarters} {denoms=fives}
    A: Coin and note totals?
    U: [100](coin_total) and [600](note_total)
    A: Who's collecting?
    U: me, [Bonnie](collector)
  - |
    U: we open at 11 so have it ready [10:15](ready_by). [Taco Loco](business)
    A: What do you need?
    U: [$5 bills](denoms=fives) and [5 cent coins](denoms=nickels)
    U: found a box of [nickels](-denoms=nickels), skip
  - |
    U: bills [250](note_total) coin [75](coin_total)
    A: Time?
    U: no rush, whenever {ready_by=dontcare}
    U: cancel the coin part {coin_total=}
  - |
    U: [Andre](collector) will pick up
    A: He isn't on the authorized list. [Marcy](collector) is.
    U: send her then {collector=Marcy}
---
services: multicurrency_card_help; delayed_baggage_insurance_claim
conversations:
  - |
    U: what did i spend at [Zara](multicurrency_card_help.place) on [monday](multicurrency_card_help.day)
    A: [€96](multicurrency_card_help.amount).
    U: claim that on the insurance, [Iberia](delayed_baggage_insurance_claim.airline) lost my [bag](delayed_baggage_insurance_claim.bags=1) {delayed_baggage_insurance_claim.spent=€96}
    A: For how long?
    U: [2 days](delayed_baggage_insurance_claim.delay)
  - |
    U: luggage [30 hours](delayed_baggage_insurance_claim.delay) late off [TK1980](delayed_baggage_insurance_claim.flight_no) and also [Hilton](multicurrency_card_help.place) has a hold on my card
    A: How long has the hold been there?
    U: [a week](multicurrency_card_help.hold_length)
    A: I'll chase it. What did you buy?
    U: [socks](delayed_baggage_insurance_claim.purchases) and [deodorant](delayed_baggage_insurance_claim.purchases)
---
services: branch_adviser_meeting; charity_donation_gift_aid
conversations:
  - |
    U: [Olive Tran](branch_adviser_meeting.customer), appointment in [Exeter](branch_adviser_meeting.branch) on [the 9th](branch_adviser_meeting.date) about [my father's estate](branch_adviser_meeting.topic=bereavement)
    A: Booked.
    U: I'd also like to give [£100](charity_donation_gift_aid.gift) to [Hospice UK](charity_donation_gift_aid.charity) {charity_donation_gift_aid.donor=Olive Tran}
    A: In his memory?
    U: Yes, [Minh Tran](charity_donation_gift_aid.inMemoryOf)
    A: Thank you.
    U: Could the meeting be [the 10th](branch_adviser_meeting.date)
  - |
    U: [£5](charity_donation_gift_aid.gift) to [RSPB](charity_donation_gift_aid.charity) from [Al Dobbs](charity_donation_gift_aid.donor)
    A: Sent.
    U: and book me in about [stocks and shares](branch_adviser_meeting.topic=investments) {branch_adviser_meeting.customer=Al Dobbs}
    A: When?
    U: [monday](branch_adviser_meeting.date) [half ten](branch_adviser_meeting.time)
---
service: treasury_ladder_builder
description: Build a ladder of bonds that mature one after another
slots:
  budget:
    descriptions: Total to invest; ladder size
    type: amount
    examples: $50,000; 120k; twenty thousand
  rungs:
    descriptions: Number of bonds in the ladder; steps
    type: integer
    examples: 5; eight; 12
  shortest:
    descriptions: Term of the first bond; shortest maturity
    kind: duration
    examples: 3 months; one year; 26 weeks
  longest:
    descriptions: Term of the last bond; longest maturity
    kind: duration
    examples: 5 years; ten years; 24 months
  bondTypes:
    descriptions: Kinds of bond to use; instruments
    list: true
    choices: treasuries; municipal; corporate; cds
  minYield:
    descriptions: Lowest acceptable yield in percent; yield floor
    type: decimal
    examples: 4; 3.75; 5.1
  reinvest:
    descriptions: Whether maturing bonds are reinvested; auto roll
    choices: True; False
conversations:
  - |
    U: [$80k](budget), [8](rungs) rungs, [6 months](shortest) out to [4 years](longest), [T-bills and notes](bondTypes=treasuries), [keep rolling them](reinvest=True)
    A: Minimum yield?
    U: [4.2](minYield)
  - |
    U: i sold a condo and dont want it in stocks
    A: A ladder could suit. How much?
    U: got 260 for it, use [200,000](budget)
    A: You can mix:
       1. [Treasuries](bondTypes=treasuries)
       2. [Municipal bonds](bondTypes=municipal)
       3. [Corporate bonds](bondTypes=corporate)
    U: 1 and 3 {bondTypes=treasuries} {bondTypes=corporate}
    A: Shortest term?
    U: [a year](shortest)
    A: Longest?
    U: [seven years](longest)
    A: I suggest [7](rungs) rungs.
    U: which ones are tax free
    A: Municipal bonds, federally.
    U: then [munis](bondTypes=municipal) in place of the [corporates](-bondTypes=corporate)
    A: Done. And the rungs?
    U: what you said {rungs=7}
    A: Reinvest at maturity?
    U: no ill be living off it {reinvest=False}
    A: Built.
    U: whats my total again {?budget}
  - |
    U: Nothing beyond [3 years](longest), nothing under [90 days](shortest), at least [5](minYield) percent.
    A: Nothing pays that at present.
    U: Remove the yield requirement. {minYield=}
    A: Which instruments?
    U: [Bank certificates](bondTypes=cds) only.
    A: Amount?
    U: [$35,000](budget)
  - |
    A: How many rungs?
    U: no preference {rungs=dontcare}
    A: Budget?
    U: [15k](budget)
    U: [18k](budget), tax refund came
    A: Types?
    U: no junk, no company debt. [govt](bondTypes=treasuries)
  - |
    U: my dad got 14% in 1982
    A: Those days are gone, sadly.
    U: ha. anything above [3.5](minYield) is fine
    A: Shortest [3 months](shortest), longest [2 years](longest)?
    U: first is good, stretch the second to [30 months](longest) {shortest=3 months}
    A: Reinvest?
    U: yes {reinvest=True}
  - |
    U: what is a rung
    A: One bond in the ladder.
    U: oh ok [four](rungs)
    A: Total?
    U: not sure til i talk to my wife
    A: Of course.
    U: she says [forty thousand](budget) and [six](rungs) rungs
  - |
    U: [city and state bonds](bondTypes=municipal), [pay me out as they mature](reinvest=False)
    A: Longest term?
    U: [10 yrs](longest)
