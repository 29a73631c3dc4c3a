service: conference_signup_agent
description: Register a delegate for a professional conference
slots:
  delegate:
    descriptions: Person who will attend; name on the badge
    kind: person
    examples: Hana Sato; Dr Mbeki; Will Frost
  booked_by:
    descriptions: Person making the booking for the delegate; booker
    kind: person
    examples: Lorraine; Ajay Nair; Pat Quill
  conference:
    descriptions: Name of the conference; event
    examples: DataFest; PyCon; the Retail Futures Summit; MedTech Live; UX Nordic; BuildExpo
  workshops:
    descriptions: Workshops to attend; chosen sessions
    list: true
    examples: Public Speaking; Intro to Rust; Pricing Strategy; Accessible Forms; Negotiation; Data Ethics
  pass_type:
    descriptions: Kind of ticket; pass
    choices: student; standard; vip; virtual
  arrives:
    descriptions: Day the delegate arrives; first day
    type: date
    examples: Monday; 4 June; the 11th
  departs:
    descriptions: Day the delegate leaves; last day
    type: date
    examples: Thursday; 6 June; the 13th
  diet:
    descriptions: Dietary needs for the catering; food requirements
    examples: vegan; gluten free; halal; no shellfish; kosher; dairy free
  gala_dinner:
    descriptions: Whether the delegate attends the gala dinner; dinner ticket
    choices: True; False
conversations:
  - |
    U: Hi, this is [Moira](booked_by) from the finance team, and I've been asked to get [Stefan Krol](delegate) into [LedgerCon](conference).
    A: Hello Moira! There are three packages left for [LedgerCon](conference):
       1. **[Standard](pass_type=standard)**, [Tuesday](arrives) to [Wednesday](departs), with [Tax Automation](workshops), €590
       2. **[VIP](pass_type=vip)**, [Monday](arrives) to [Thursday](departs), with [Fraud Analytics](workshops), €1,250
       3. **[Virtual](pass_type=virtual)**, with no workshops, €120
       Prices go up on the 1st, and passes can't be refunded.
    U: He'd love the second but we'd never get it approved, so the first. {pass_type=standard} {arrives=Tuesday} {departs=Wednesday} {workshops=Tax Automation}
    A: Understood. Would he like to add any more workshops?
    U: He mentioned [Cash Forecasting](workshops) and [Excel Power Query](workshops) when we spoke on Friday.
    A: Here's the registration so far:
       - **Delegate:** [Stefan Krol](delegate), [standard](pass_type=standard) pass
       - **Days:** [Tuesday](arrives) to [Wednesday](departs)
       - **Workshops:** [Tax Automation](workshops), [Cash Forecasting](workshops), [Excel Power Query](workshops)
       One caveat: the last two overlap by half an hour, so he would need to choose.
    U: In that case lose [the Excel one](-workshops=Excel Power Query), he can learn that from YouTube.
    A: Removed. Will he be going to the gala dinner?
    U: Yes he will, and please tell the kitchen he's [coeliac](diet). {gala_dinner=True}
    U: Since the dinner ends so late, have him leave on [Thursday](departs) instead.
  - |
    U: Sign me up for [DevOpsDays](conference) on a [student](pass_type=student) ticket, I'm [Chidi Eze](delegate), there from [the 8th](arrives) until [the 10th](departs) and [pescatarian](diet).
  - |
    U: [Dr Alvarez](delegate) would like to attend [CardioUpdate](conference) [online](pass_type=virtual) as she's on call that week, and I'm her secretary, [Joy Mensah](booked_by).
  - |
    U: Was the gala dinner any good last year? I heard the VIP tables had to wait until 10 for their food.
  - |
    U: I'm coming to [Packaging Expo](conference) and I'd like [Circular Design](workshops) and [Label Law](workshops), but not the networking one.
    A: I've reserved [Circular Design](workshops) and [Label Law](workshops). People who chose those often add **[Paper Alternatives](workshops)** and upgrade to a **[VIP](pass_type=vip)** pass, which guarantees a seat near the front. Bear in mind that the upgrade costs another £300. Shall I add both?
    U: I'll take the extra workshop, but a [standard](pass_type=standard) pass is quite enough for me. {workshops=Paper Alternatives}
  - |
    A: Welcome! To register someone I'll need a few details:
       - **Who is attending**, as it should appear on the badge
       - **Which conference**, for example DataFest
       - **Arrival and departure days**
       You can give them in any order, and change them later.
    U: It's [Ngozi Hart](delegate) for [EdTech Asia](conference), leaving on [19 May](departs) and getting in on [16 May](arrives).
    A: Thank you. Which kind of pass would she like?
    U: Whichever you've still got, she doesn't mind, but she [won't be at the dinner](gala_dinner=False). {pass_type=dontcare}
  - |
    U: please put [nut allergy](diet) on my booking for [SaaStr](conference), name is [Ben Ortiz](delegate)
    A: I've added that. Here's your booking as it stands:
       - **Event:** [SaaStr](conference)
       - **Badge:** [Ben Otis](delegate)
       - **Catering:** [nut allergy](diet)
       The venue can't guarantee an allergen-free kitchen, so please mention it to the staff as well.
    U: the badge is wrong, it should say [Ben Ortiz](delegate) with a z on the end
    A: Sorry about that, it's corrected. When do you arrive?
    U: flying in from Denver on [sept 9](arrives), the flight lands around 7
  - |
    U: I'd like [Storytelling](workshops) and [SEO Basics](workshops) at [Content Camp](conference), and I'm staying until [Sunday](departs).
    A: Those are booked, and I have you leaving on [Sunday](departs).
    U: Actually clear all the workshops, I'd rather decide once the full programme is out on the 5th. {workshops=}
  - |
    U: My manager Tony went VIP in 2025 and said it was worth it, so [VIP](pass_type=vip) for me at [FinovateEurope](conference) please.
    A: Certainly. That pass lets you attend the gala dinner at no extra charge. Would you like a seat?
    U: No, I've a train to catch. Can you tell me which workshops I'm down for? {gala_dinner=False} {?workshops}
---
service: weekly_grocery_basket_ai
description: Fill an online grocery basket and book its delivery
slots:
  basket:
    descriptions: Groceries to buy; shopping list
    list: true
    examples: oat milk; bananas; sourdough; chicken thighs; Marmite; basmati rice
  store:
    descriptions: Supermarket to order from; retailer
    examples: Tesco; Aldi; Whole Foods; Coles; Waitrose; SuperValu
  deliveryDay:
    descriptions: Day the shopping arrives; delivery date
    type: date
    examples: tomorrow; Saturday; the 6th
  window:
    descriptions: Time the shopping arrives; delivery slot
    type: time
    examples: between 6 and 7pm; 9am; after five
  address:
    descriptions: Where the shopping is delivered; drop-off address
    kind: address
    examples: 3 Larch Way; 41B Union Street; 780 Elm Ave
  driverNote:
    descriptions: Instruction for the driver; delivery note
    examples: ring twice; use the side gate; leave it on the porch; call on arrival; knock loudly; mind the dog
  spendLimit:
    descriptions: Most the basket may cost; budget
    type: amount
    examples: £60; eighty dollars; 45 euro
  substitutes:
    descriptions: Whether the store may replace missing items; allow substitutions
    choices: True; False
  bags:
    descriptions: How the shopping is packed; packaging
    choices: paper; plastic; crate
conversations:
  - |
    U: I'm making a lasagne for 8 on Sunday so I need [beef mince](basket), [passata](basket) and [pasta sheets](basket).
    A: I've added all three. Here are the best delivery options before then:
       1. **[Sainsbury's](store)**, [Friday](deliveryDay), [between 7 and 8pm](window), £4.50
       2. **[Asda](store)**, [Saturday](deliveryDay), [between 8 and 9am](window), £2
       3. **[Ocado](store)**, [Saturday](deliveryDay), [between 2 and 3pm](window), £6
       Slots aren't held until you check out.
    U: Does Ocado still have that forty pound minimum, or did they get rid of it?
    A: They still have it, and your basket is only about £11 at the moment.
    U: Right, then give me the Saturday morning one, to [27 Cobden Road](address). {store=Asda} {deliveryDay=Saturday} {window=between 8 and 9am}
    A: Booked. For a lasagne you may also want:
       - [mozzarella](basket)
       - [parmesan](basket)
       - [fresh basil](basket)
       I haven't added any of these yet, since you might already have some at home. Just tell me which you'd like.
    U: Both cheeses please, but I grow my own basil. {basket=mozzarella} {basket=parmesan}
    A: Added. Are you happy for the store to substitute anything that's missing?
    U: No, last time they sent me custard instead of mustard. And change the [beef mince](-basket) to [Quorn](basket), my niece is coming. {substitutes=False}
    A: That's changed. Is there anything the driver should know?
    U: Tell them to [come round the back](driverNote), the front bell has been broken since October.
  - |
    U: Get me [eggs](basket), [rye bread](basket) and [Greek yoghurt](basket) from [Lidl](store) for [tomorrow](deliveryDay) [after 6](window), because I don't finish work until 5.
  - |
    U: This order's for my nan at [9 Chapel Fold](address), so [wait a few minutes at the door](driverNote) and pack it in [paper](bags=paper), not plastic.
  - |
    U: I've already got plenty of rice and paper towels, I just need [coriander](basket) and [ghee](basket) from [BigBasket](store).
  - |
    U: we have [$70](spendLimit) to last until payday and need [diapers](basket), [peanut butter](basket) and [frozen peas](basket)
    A: Those come to about $31, well within [$70](spendLimit). The cheapest delivery I can find is **[Walmart](store)** on **[Wednesday](deliveryDay)**, [between 1 and 3pm](window). Prices can change slightly on the day, especially for anything sold by weight. Shall I book it?
    U: that store and day are fine but I'm on the school run then, so do [10am](window) {store=Walmart} {deliveryDay=Wednesday}
  - |
    A: Hi! What can I add to your basket today?
    U: Just [Weetabix](basket) and [satsumas](basket), and it's [fine to swap things](substitutes=True) if they've run out.
    A: Got it. When would you like them, and how should they be packed?
    U: [Monday](deliveryDay) please, and I've no preference on the time or the packing. {window=dontcare} {bags=dontcare}
  - |
    U: Order [salmon](basket), [leeks](basket) and [prosecco](basket) from [Dunnes](store), and have the driver [leave it with the neighbour](driverNote).
    A: Here's your order so far:
       - **Store:** [Dunnes](store)
       - **Items:** [salmon](basket), [leeks](basket), [prosecco](basket)
       - **Note:** [leave it with the neighbour](driverNote)
       Please be aware that alcohol has to be signed for by an adult at the delivery address.
    U: Ah sure I'll be in myself so, you can delete that note. {driverNote=}
    A: It's deleted. Is there anything else you'd like to change?
    U: Take out [the fish](-basket=salmon) as well, I'll get it at the market on Thursday.
  - |
    U: Could you deliver to [114 Wattle Street](address) on [the 23rd](deliveryDay)? I'm house sitting there for two weeks.
    A: Certainly, I have [114 Wattle Street](address) on [the 23rd](deliveryDay). You haven't set a spending limit yet. Many people choose something like [$100](spendLimit) a week, and I'll warn you when the basket gets close, though it's entirely optional.
    U: Start me off with [Tim Tams](basket) and [coffee pods](basket), all loose in a [crate](bags=crate).
  - |
    U: Keep me under [fifty pounds](spendLimit) this week, I spent 83 last time and nearly fainted.
    A: I'll keep an eye on it and stop at [fifty pounds](spendLimit).
    U: Better say [fifty five](spendLimit) actually. What have I got on the list so far? {?basket}
---
service: award_flight_search_ai
description: Find a flight to book with loyalty points
slots:
  from_city:
    descriptions: City the flight leaves from; origin
    kind: city
    examples: Boston; Manchester; Singapore
  to_city:
    descriptions: City the flight goes to; destination
    kind: city
    examples: Tokyo; Lima; Cape Town
  via_city:
    descriptions: City to change planes in; stopover
    kind: city
    examples: Doha; Reykjavik; Helsinki
  fly_date:
    descriptions: Day of the outward flight; departure
    type: date
    examples: March 4; next Sunday; the 30th
  return_date:
    descriptions: Day of the flight back; return
    type: date
    examples: March 18; the 9th; 2 January
  airline:
    descriptions: Airline to fly with; carrier
    examples: Qantas; Delta; KLM; Air India; Emirates; Aer Lingus
  cabin:
    descriptions: Class of travel; cabin
    choices: economy; premium_economy; business; first
  adults:
    descriptions: Number of adults flying; grown-ups
    choices: 1; 2; 3; 4
  children:
    descriptions: Number of children flying; kids
    choices: 0; 1; 2; 3
  member_no:
    descriptions: Frequent flyer number; loyalty id
    kind: code
    examples: QF8812043; 220 918 776; BA-4471902
conversations:
  - |
    U: I've saved up 240,000 points and it's our first proper holiday in years, we want [Bangkok](to_city) from [London](from_city).
    A: That's a healthy balance! I found award seats on these flights:
       1. **[Finnair](airline)** via [Helsinki](via_city), [3 November](fly_date), [business](cabin=business), 110,000 points each
       2. **[Qatar Airways](airline)** via [Doha](via_city), [5 November](fly_date), [economy](cabin=economy), 45,000 points each
       Taxes are payable in cash on top, and seats can vanish within hours.
    U: The first one sounds wonderful, it's for [two](adults=2) adults and [no](children=0) kids. {airline=Finnair} {via_city=Helsinki} {fly_date=3 November} {cabin=business}
    A: Excellent. When would you like to come home?
    U: I'm due back at work on the 22nd, so [20 November](return_date) would give me a day to recover.
    A: Here's the itinerary:
       - [London](from_city) to [Bangkok](to_city) via [Helsinki](via_city) on [Finnair](airline)
       - Out [3 November](fly_date), back [22 November](return_date)
       - [2](adults=2) adults in [business](cabin=business)
       If that's correct, send me your membership number and I'll hold the seats.
    U: No, the 22nd is when I'm back at my desk. The flight should be [20 November](return_date).
    A: Apologies, I've corrected that. And your membership number?
    U: It's [AY6620418](member_no), my husband's ends in 77 but we'll use mine.
    U: Thinking about it, [premium economy](cabin=premium_economy) would leave us enough points for next year, so switch to that.
  - |
    U: Looking for [Auckland](to_city) by way of [Honolulu](via_city), starting in [Seattle](from_city) on [Feb 12](fly_date), [2](adults=2) adults and [one](children=1) child aged 3.
  - |
    U: It's a business trip but I'm paying, so [coach](cabin=economy) is fine, on [United](airline) to [Denver](to_city) [this coming Monday](fly_date).
  - |
    U: Do points expire if I don't fly for 18 months? My last trip was Dubai with Emirates, back in March.
  - |
    U: Please search [Chennai](from_city) to [Toronto](to_city) for [7th August](fly_date), and I do not want to go through Frankfurt again.
    A: Understood, I've left Frankfurt out. That leaves three routes:
       1. **[Etihad](airline)** via [Abu Dhabi](via_city), 22 hours
       2. **[Cathay Pacific](airline)** via [Hong Kong](via_city), 27 hours
       3. **[British Airways](airline)** via [London](via_city), 21 hours
       You may need a transit visa for some of these, so please check.
    U: The quickest one is best, since I am travelling [alone](adults=1) with my [two](children=2) little ones. {airline=British Airways} {via_city=London}
  - |
    A: Hello! Where would you like your points to take you?
    U: [Rome](to_city), out of [Philadelphia](from_city), in [first class](cabin=first) for once in my life.
    A: Let's see what I can do. Do you have a preferred airline or date?
    U: I'll fly with anybody. I haven't worked out the dates yet, it depends on my knee surgery. {airline=dontcare}
  - |
    U: need to be back on [the 15th](return_date) and out on [the 2nd](fly_date), going [melbourne](from_city) to [osaka](to_city) with a stop in [cairns](via_city)
    A: I have [melbourne](from_city) to [osaka](to_city), leaving on [the 2nd](fly_date) and returning on [the 15th](return_date). Stopping in [cairns](via_city) adds 12,000 points per person, because it's priced as two separate journeys. Do you still want it?
    U: nah forget the stopover then, we can see the reef another time {via_city=}
    A: It's removed. How many adults and children are flying?
    U: [three](adults=3) and [two](children=2), the kids are 6 and 9
  - |
    U: My number is [DL 904 117 265](member_no) and I'd like to use my miles for [Mexico City](to_city).
    A: Thanks, I can see 58,000 miles on that account. There's a good deal on **[Aeromexico](airline)** from [Atlanta](from_city) on [April 9](fly_date) in [economy](cabin=economy), although it leaves at 5:40 in the morning. Would you like me to hold it?
    U: Not at that hour, no. I'll look again another day and see what comes up.
  - |
    U: Book [Lisbon](from_city) to [Recife](to_city) on [TAP](airline), leaving [the day after Christmas](fly_date), to see my grandmother.
    A: Certainly. Is that a one-way trip, or will you need a flight back?
    U: I come back [10 January](return_date), but sorry, I'll be starting from [Porto](from_city) because I spend the holiday there.
---
service: subscription_cancel_butler
description: Cancel or pause a subscription on the customer's behalf
slots:
  subscription:
    descriptions: Subscription to be stopped; what to cancel
    examples: Audible; HelloFresh; Spotify; The Economist; Peloton; Xbox Game Pass
  switching_to:
    descriptions: Rival the customer is moving to; replacement service
    examples: Libby; Gousto; Apple Music; The Guardian; Strava; Tidal
  action:
    descriptions: What to do with the subscription; request type
    choices: cancel; pause; downgrade
  holder:
    descriptions: Person whose name the subscription is in; account holder
    kind: person
    examples: Edith Cole; Raj Bhatt; Mr Lowe
  requester:
    descriptions: Person asking on the holder's behalf; contact
    kind: person
    examples: Simon Cole; Anya; Marie Dunn
  stop_on:
    descriptions: Day the subscription stops or changes; effective date
    type: date
    examples: today; 30 June; the end of the month
  resume_on:
    descriptions: Day a paused subscription starts again; restart date
    type: date
    examples: 1 September; the 15th; next Monday
  reason:
    descriptions: Why the customer is stopping; reason given to the provider
    examples: too expensive; never use it; moving abroad; poor quality; too many adverts; going on holiday
  refund:
    descriptions: Amount to ask back; refund claimed
    type: amount
    examples: £12.99; $40; nineteen euros
conversations:
  - |
    U: I've just noticed I'm still paying for [Blue Apron](subscription), and honestly it's [too much food](reason) for one person.
    A: I can sort that out. You have three options:
       1. **[Cancel](action=cancel)** from [today](stop_on) and claim back [$59](refund) for the unsent box
       2. **[Pause](action=pause)** from [Friday](stop_on) until [March 1](resume_on)
       3. **[Downgrade](action=downgrade)** to two meals from [next Monday](stop_on)
       Refunds are up to the provider, so I can't promise one.
    U: Let's try number two, I might feel differently in the spring. {action=pause} {stop_on=Friday} {resume_on=March 1}
    A: No problem. Whose name is the account in?
    U: It's in mine, [Carla Jimenez](holder), although my ex Dave originally set it up.
    A: Here's what I'll send them:
       - **Request:** [pause](action=pause) [Blue Apron](subscription)
       - **From** [Friday](stop_on) **until** [March 1](resume_on)
       - **Account:** [Carla Jimenez](holder)
       Please note that billing restarts automatically, and they don't send a reminder beforehand.
    U: Ugh, I'd forget. Just [cancel](action=cancel) it outright and get rid of that restart date. {resume_on=}
    A: Done. Would you like me to ask for money back on the unsent box?
    U: Yes, go for the amount you mentioned at the start. {refund=$59}
    A: I will. They'll ask whether you're moving to a competitor, so what should I say?
    U: You can tell them I'm trying [Factor](switching_to), my coworker has had it for 3 months and loves it.
  - |
    U: I'm [Neil Garvey](requester), writing for my mother [Maeve Garvey](holder), who wants to [stop](action=cancel) [Reader's Digest](subscription) for good because [the print is too small](reason).
  - |
    U: I've gone over to [Deezer](switching_to), so please [end](action=cancel) my [Amazon Music](subscription) on [the 27th](stop_on), the day before it renews.
  - |
    U: Don't cancel [ClassPass](subscription), just [freeze](action=pause) it until [6 May](resume_on), starting [this Saturday](stop_on), as I'm [having an operation](reason).
  - |
    U: [Duolingo](subscription) took 84 pounds off me on Tuesday and I want at least [£70](refund) of it back.
    A: I'm sorry, that's an unwelcome surprise. I'll ask [Duolingo](subscription) for [£70](refund). Claims usually go better if you also **[cancel](action=cancel)** from **[today](stop_on)**, although you would lose access straight away. Shall I include that in the request?
    U: Yes, do exactly that, I haven't opened the app since my trip to Spain. {action=cancel} {stop_on=today}
  - |
    A: Hello! Which subscription can I help you with? I can [cancel](action=cancel), [pause](action=pause) or [downgrade](action=downgrade) most services, including streaming, meal kits and newspapers. Gyms sometimes insist on a signed letter, so those may take a little longer.
    U: It's [Dropbox](subscription), I'd like to [move to a smaller plan](action=downgrade) as I'm only using 40 gigs.
    A: Certainly. When should the change take effect?
    U: Any day is fine by me, there's no rush. The account belongs to [Piotr Zielak](holder). {stop_on=dontcare}
  - |
    U: If I paused Netflix for 2 months, would I lose my watch history and all that?
    A: No, they keep your profiles for well over a year. Would you like me to [pause](action=pause) [Netflix](subscription)?
    U: Not that one, the kids would riot. But you can [cancel](action=cancel) [Paramount Plus](subscription).
    A: I'll do that. May I give them a reason?
    U: Say there's [nothing left to watch](reason), we finished Yellowstone in a week.
  - |
    U: Please [cancel](action=cancel) [Ancestry](subscription) for [George Tan](holder). I'm his daughter [Lily](requester) and I look after his bills.
    A: Thank you. Here's the request as I understand it:
       - **Service:** [Ancestry](subscription)
       - **Account holder:** [Lily](holder)
       - **Requested by:** [George Tan](requester)
       They may email the account holder to confirm, so do keep an eye on the inbox.
    U: Those names need swapping over, it's Dad's account and I'm the one asking. {holder=George Tan} {requester=Lily}
  - |
    U: put [Graze](subscription) [on hold](action=pause) from [the 3rd](stop_on) and tell them I'm [on a diet](reason)
    A: Of course. When would you like the boxes to start again?
    U: no idea yet. and don't give them a reason after all, it's none of their business {reason=}
---
service: gift_finder_chatbot
description: Choose a present and have it sent to someone
slots:
  gift:
    descriptions: The present to buy; item
    examples: cashmere scarf; Lego Bonsai; whisky glasses; a Kindle; spa voucher; chess set
  engraving:
    descriptions: Words engraved or printed on the present itself; personalisation
    examples: J.M.; Best Dad; Est. 1984; Captain; Always; Keep Going
  card_text:
    descriptions: Message written in the card; greeting
    examples: Happy birthday; With all our love; Get well soon; Thanks for everything; You did it; Miss you
  sender:
    descriptions: Person the present is from; giver
    kind: person
    examples: Auntie Jo; Malik; Eva Strand
  receiver:
    descriptions: Person the present is for; recipient
    kind: person
    examples: Poppy; Mr Chen; Idris Bello
  send_to:
    descriptions: Address the present is delivered to; shipping address
    kind: address
    examples: 5 Quarry Lane; 1420 Maple Drive; 88 Rathmines Road
  arrive_by:
    descriptions: Day the present should arrive; delivery date
    type: date
    examples: Friday; 13 February; the 21st
  budget:
    descriptions: Most the giver wants to spend; price limit
    type: amount
    examples: £40; a hundred dollars; €25
  wrap:
    descriptions: How the present is wrapped; wrapping
    choices: none; paper; gift_box; fabric
conversations:
  - |
    U: My father-in-law [Walter](receiver) turns 70 on the 19th, he loves gardening, and I've got about [£60](budget).
    A: Here are some ideas for a keen gardener:
       1. **[Copper trowel](gift)** engraved "[Head Gardener](engraving)", in a [gift box](wrap=gift_box), £48
       2. **[Rose bush](gift)** wrapped in [fabric](wrap=fabric), £35
       3. **[Bird feeder](gift)** wrapped in [paper](wrap=paper), £29
       Engraved items take three extra days and can't be returned.
    U: I love the engraved one, exactly as you've described it. {gift=Copper trowel} {engraving=Head Gardener} {wrap=gift_box}
    A: Lovely. What should the card say, and who is it from?
    U: Put [Seventy and still growing](card_text), and sign it from [Becky](sender).
    A: That's a nice touch. Where should it go, and by when?
    U: He's at [2 Orchard Rise](send_to), and it needs to be there by [the 17th](arrive_by) as they're going to Devon.
    A: Here's your order:
       - **[Copper trowel](gift)** for [Walter](receiver), engraved "[Head Gardener](engraving)"
       - **Card:** "[Seventy and still growing](card_text)", from [Becky](sender)
       - **Delivery:** [2 Orchard Rise](send_to) by [the 17th](arrive_by)
       Please check the spelling carefully, as I can't alter it after payment.
    U: My husband says his mum thinks she's the head gardener, so have it say [Grandad](engraving) on the handle.
    U: And send it to us at [61 Park Crescent](send_to) instead, we'll take it round ourselves.
  - |
    U: Send [Anika](receiver) a [silver bracelet](gift) with [A.R.](engraving) on the clasp and a card saying [So proud of you](card_text), from [Papa](sender).
  - |
    U: I want a [fountain pen](gift) under [$80](budget) delivered to [733 Birch Court](send_to) by [next Thursday](arrive_by), and [don't wrap it](wrap=none), I've got my own paper.
  - |
    U: Last Christmas I got Olivia a candle for 30 quid and she regifted it to my own sister, can you believe that?
  - |
    U: I need a leaving present for my colleague [Faisal](receiver), anything but chocolates or wine.
    A: Understood. These are popular for colleagues:
       1. A **[leather notebook](gift)** in [paper](wrap=paper), arriving [Wednesday](arrive_by)
       2. A **[pour-over coffee kit](gift)** in a [gift box](wrap=gift_box), arriving [Monday](arrive_by)
       Delivery dates are estimates, so allow a day's leeway if there's a party planned.
    U: Whichever of those gets here soonest, so the coffee thing. {gift=pour-over coffee kit} {wrap=gift_box} {arrive_by=Monday}
  - |
    A: Hi! Who are we shopping for today?
    U: For my goddaughter [Summer](receiver), she's nearly 6 and she's asked for [roller skates](gift).
    A: What fun! Do you have a budget, and how would you like them wrapped?
    U: Price doesn't matter, she's my only one. Do them in [cloth](wrap=fabric) so her mum can reuse it. {budget=dontcare}
  - |
    U: can i get a [hip flask](gift) with [Best Man](engraving) on it for [Declan](receiver)
    A: You can. I have a **[hip flask](gift)** for [Declan](receiver), engraved "[Best Man](engraving)". Engraving adds £12 and about four working days. You can also include a free card, with a message such as "[Thanks for standing by me](card_text)".
    U: twelve quid for two words, no, leave it plain. that card message is perfect though {engraving=} {card_text=Thanks for standing by me}
    A: Done. Who should I say it's from?
    U: just sign it [Mossy](sender), nobody's called me Maurice since school
  - |
    U: This is [Keiko Arai](sender), and I would like a [cheese hamper](gift) to reach [Mrs Dalton](receiver) on [December 20](arrive_by).
    A: Certainly. Which address should it be delivered to?
    U: She lives at number 14, no, excuse me, [41 Glebe Street](send_to). Which delivery date did I ask for? {?arrive_by}
  - |
    U: I'm thinking of a [weighted blanket](gift) for my roommate, she's had a rough couple of months.
    A: That's thoughtful. The [weighted blanket](gift) comes to $65, and I could put it in a **[gift box](wrap=gift_box)** to arrive on **[Saturday](arrive_by)** for another $14. It's a heavy parcel, so somebody will need to be home to receive it.
    U: Saturday's good since we're both in, but ordinary [wrapping paper](wrap=paper) will do instead of the box. {arrive_by=Saturday}
---
service: visa_form_assistant_ai
description: Fill in a travel visa application and book the appointment
slots:
  givenName:
    descriptions: First name of the applicant; given name
    kind: first_name
    examples: Amara; Jonas; Wei
  familyName:
    descriptions: Surname of the applicant; family name
    kind: last_name
    examples: Okeke; Berg; Fernandes
  citizenOf:
    descriptions: Country that issued the passport; citizenship
    kind: country
    examples: Nigeria; Brazil; the Philippines
  goingTo:
    descriptions: Country to be visited; destination
    kind: country
    examples: Japan; Canada; Germany
  purpose:
    descriptions: Reason for the visit; visa category
    choices: tourism; business; study; transit
  passportNo:
    descriptions: Passport number; travel document number
    kind: code
    examples: K4471920; 533018762; PA0921176
  hostName:
    descriptions: Person who invites the applicant; sponsor
    kind: person
    examples: Ingrid Holm; Mr Tanaka; Joseph Addo
  entryDate:
    descriptions: Day of arrival in the country; travel date
    type: date
    examples: 2 July; October 14; the 1st of May
  apptDate:
    descriptions: Day of the visa centre appointment; biometrics date
    type: date
    examples: Monday; 11 April; the 26th
  express:
    descriptions: Whether to pay for fast processing; priority service
    choices: True; False
conversations:
  - |
    U: I have a passport from [Kenya](citizenOf), I live in Qatar, and I have been accepted for [a master's degree](purpose=study) in [the Netherlands](goingTo).
    A: Congratulations! To begin the form I'll need:
       - **Your name**, exactly as printed in your passport
       - **Your passport number**, for example A1234567
       - **Your planned arrival date**
       I can help with the paperwork, but I can't give legal advice or predict the decision.
    U: My name is [Faith](givenName) [Njoroge](familyName) and the number is [BK720391](passportNo), it expires in 2031.
    A: Thank you, Faith. When do you plan to arrive?
    U: Classes begin on 2 September so I want to land on [24 August](entryDate).
    A: These appointments would leave enough time:
       1. **[10 June](apptDate)** with [normal processing](express=False), decision in about six weeks
       2. **[22 July](apptDate)** with [express processing](express=True), decision in five days, €90 extra
       Processing times are often longer in summer.
    U: Do I need to bring my bank statements for the last 6 months to the appointment?
    A: Yes, please bring the originals along with your admission letter.
    U: All right, I can have them by then, so book the earlier one. {apptDate=10 June} {express=False}
    U: Sorry, I was reading from my old passport. The new one is [CK118054](passportNo).
  - |
    U: I'm off to [Vietnam](goingTo) [on holiday](purpose=tourism) on [March 3rd](entryDate), I'm a citizen of [Ireland](citizenOf), surname [Hanlon](familyName), first name [Orla](givenName).
  - |
    U: [Mr Zhou Lei](hostName) has invited me to [China](goingTo) for [supplier meetings](purpose=business), and I can come in for fingerprints on [Tuesday](apptDate) ahead of arriving on [18 November](entryDate).
  - |
    U: My cousin got a tourism visa for Canada in only 9 days, is that normal or was he lucky?
  - |
    U: I'm only [changing planes](purpose=transit) in [Australia](goingTo) on my way to Fiji, with a passport from [Peru](citizenOf).
    A: You'll still need a [transit](purpose=transit) visa for [Australia](goingTo). The next appointment is on **[5 February](apptDate)**, and I'd recommend **[express processing](express=True)** in case there are queries. The extra fee isn't refunded if the application is refused. Shall I book both?
    U: Book the appointment, but I won't pay extra, my trip is still five months away. {apptDate=5 February} {express=False}
  - |
    A: Hello. Could you tell me your name as it appears in your passport?
    U: Yes, it is [Minh](givenName) [Le](familyName), and I want to visit [France](goingTo) to see the sights. {purpose=tourism}
    A: Thank you. Here's the form so far:
       - **Given name:** [Le](givenName)
       - **Family name:** [Minh](familyName)
       - **Destination:** [France](goingTo), for [tourism](purpose=tourism)
       Even small differences from the passport can lead to a refusal, so please read this closely.
    U: The names are reversed, [Le](familyName) is the family name and [Minh](givenName) is what friends call me.
    A: Thanks for catching that. Which day would suit you for the appointment?
    U: I work for myself so every day is the same to me. {apptDate=dontcare}
  - |
    U: Put down [Greta Olsen](hostName) as the person inviting me to [Norway](goingTo), I get there on [12 May](entryDate).
    A: I've entered [Greta Olsen](hostName) as your sponsor. She'll need to provide:
       - a signed invitation letter
       - a copy of her passport
       - three recent payslips
       If you're paying for the trip yourself, you can leave this section empty.
    U: I can't ask her for payslips, so leave it empty, I'll pay my own way. {hostName=}
  - |
    U: I NEED THE VISA FOR [INDIA](goingTo) [AS FAST AS POSSIBLE, I'LL PAY THE EXTRA](express=True), MY PASSPORT IS [561 204 883](passportNo)
    A: Understood. Could you come in on [Thursday](apptDate) or on [Friday](apptDate)?
    U: NEITHER, I AM IN HOUSTON BOTH DAYS. IT HAS TO BE [WEDNESDAY](apptDate)
  - |
    U: I was born in Egypt but I'm a national of [Jordan](citizenOf), and the trip is to [Spain](goingTo) for [buisness](purpose=business).
    A: Thank you, that's all entered. What is your passport number?
    U: I don't have it with me right now. Can you read back the destination you have? {?goingTo}
---
service: solar_estimate_assistant
description: Get an estimate for home solar panels and book a survey
slots:
  homeowner:
    descriptions: Name of the customer; owner of the house
    kind: person
    examples: Glen Archer; Mrs Pillai; Toni Russo
  surveyor:
    descriptions: Staff member who carries out the survey; assessor
    kind: person
    examples: Mick; Alisha Grant; Bruno
  site:
    descriptions: Address where the panels will go; property
    kind: address
    examples: 16 Heath Road; 2205 Mesa Drive; Rowan Cottage
  panel_brand:
    descriptions: Make of solar panel; panel manufacturer
    examples: SunPower; Jinko; REC Alpha; Trina; Qcells; LONGi
  battery:
    descriptions: Storage battery to include; battery model
    examples: Powerwall; GivEnergy; Enphase IQ; sonnen; BYD; Pylontech
  panel_count:
    descriptions: Number of panels; array size
    type: integer
    examples: 8; fourteen; 22
  roof:
    descriptions: What the roof is covered with; roof type
    choices: tile; slate; metal; flat
  monthly_bill:
    descriptions: What electricity costs each month now; current bill
    type: amount
    examples: £140; $260; ninety euros
  max_spend:
    descriptions: Most the customer will pay for the system; budget
    type: amount
    examples: £9,000; $20k; twelve thousand
  survey_day:
    descriptions: Day of the roof survey; visit date
    type: date
    examples: Monday; 17 April; next Friday
conversations:
  - |
    U: We're paying [£210](monthly_bill) a month for electric since we got the car, and we've put by [£11,000](max_spend) for solar.
    A: That budget gives you a few choices:
       1. **[10](panel_count) [Jinko](panel_brand) panels**, no battery, about £5,600
       2. **[12](panel_count) [Aiko](panel_brand) panels** with a [Fox ESS](battery) battery, about £9,200
       3. **[16](panel_count) [SunPower](panel_brand) panels** with a [Powerwall](battery), about £15,800
       These are rough figures until somebody has seen the roof.
    U: We do want a battery, so the one that has one and is still in budget. {panel_count=12} {panel_brand=Aiko} {battery=Fox ESS}
    A: Good choice. What is the address, and what is the roof made of?
    U: We're at [Slate House, Mill Lane](site), though funnily enough the roof is [tiled](roof=tile).
    A: Thank you. I can offer two survey visits:
       1. [Owen](surveyor) on [Tuesday the 9th](survey_day)
       2. [Harpreet](surveyor) on [Saturday the 13th](survey_day)
       The visit takes around an hour, and the surveyor will need to get into your loft.
    U: The weekend one suits us better as we both teach. {surveyor=Harpreet} {survey_day=Saturday the 13th}
    A: Booked. What name should I put it under?
    U: [Fiona Leckie](homeowner), but it may be my husband Rob who answers the door.
    U: He's just measured and thinks we could fit [14](panel_count), so quote for that many.
  - |
    U: I'm [Dale Hutchins](homeowner) at [88 Ridgeview Road](site), it's a [tin](roof=metal) roof about 20 years old, and I'd like [eighteen](panel_count) [Trina](panel_brand) panels.
  - |
    U: Could [Marisol](surveyor) come out [a week on Monday](survey_day)? She did my neighbour Ted's place, and the name here is [Vince Amato](homeowner).
  - |
    U: I won't go over [fifteen thousand dollars](max_spend), given that my bill is only around [$130](monthly_bill), and that has to include an [Enphase](battery) battery.
  - |
    U: Do panels even work on a flat roof? My brother in Leeds had 6 put on his and says they're useless.
    A: They work well, provided they're tilted on frames. A few caveats apply:
       - the frames need ballast, which adds weight
       - rows must be spaced out, so fewer panels fit
       - planning rules can be stricter
       Is your own roof [flat](roof=flat)?
    U: No, mine's pitched [slate](roof=slate), I was only curious. It's [7 Bryn Terrace](site).
  - |
    A: Hello! Tell me a little about the system you have in mind.
    U: About [20](panel_count) panels with a [sonnen](battery) for storage, on our farmhouse at [412 County Road 9](site).
    A: Thanks. Do you have a preferred make of panel?
    U: They all look the same to me, so use whatever you like. {panel_brand=dontcare}
    A: Here's your estimate:
       - **[20](panel_count) panels:** about $17,000
       - **[sonnen](battery) battery:** about $12,500
       - **Site:** [412 County Road 9](site)
       That's before any tax credits, and batteries usually take much longer than panels to pay for themselves.
    U: Wow, okay, price it without the battery for now. {battery=}
  - |
    U: I'd like [Qcells](panel_brand) rather than the LONGi ones the other firm quoted me £7,400 for.
    A: Certainly, I'll quote for [Qcells](panel_brand). To firm up the price, **[Gavin](surveyor)** could survey the roof on **[Thursday](survey_day)**. There's no charge and no obligation, though we may have to rearrange if there are high winds.
    U: Gavin's fine, but I can't do Thursday or Friday, so how about [Monday](survey_day)? {surveyor=Gavin}
  - |
    U: our power bill is [$340](monthly_bill) a month and its killing us, we're at [5 Banksia Court](site)
    A: I'm sorry to hear that. Here's what I have:
       - **Address:** [5 Banksia Court](site)
       - **Budget:** [$340](max_spend)
       I should warn you that even a small system costs several thousand dollars, although finance is available.
    U: no mate [$340](monthly_bill) is the bill, I haven't given you a budget {max_spend=}
  - |
    U: Please book the survey for [3 March](survey_day) in the name of [Mr Osei](homeowner), I am home all day.
    A: That's booked for [3 March](survey_day). Is there anything else I can help with?
    U: Yes, who is the person coming? I like to know before I open the door. {?surveyor}
---
service: language_app_enrol_bot
description: Start a plan on a language-learning app with live lessons
slots:
  learner:
    descriptions: Person who will take the lessons; student
    kind: person
    examples: Isla; Kenji Abe; Robert
  tutor:
    descriptions: Teacher the learner wants; preferred tutor
    kind: person
    examples: Camille; Señor Ruiz; Hye-jin
  learning:
    descriptions: Language to be learnt; target language
    examples: Spanish; Korean; Welsh; Arabic; Italian; Mandarin
  speaks:
    descriptions: Language the learner already speaks best; language of instruction
    examples: English; Polish; Hindi; Portuguese; Turkish; French
  level:
    descriptions: Present ability in the new language; level
    choices: beginner; intermediate; advanced
  per_week:
    descriptions: Live lessons each week; weekly lessons
    choices: 1; 2; 3; 4; 5
  first_lesson:
    descriptions: Day of the first lesson; start date
    type: date
    examples: Monday; 8 January; tomorrow
  lesson_time:
    descriptions: Time of day for lessons; lesson slot
    type: time
    examples: 7pm; half past eight; 12:30
  auto_renew:
    descriptions: Whether the plan renews by itself; automatic renewal
    choices: True; False
conversations:
  - |
    U: I'm marrying into a Greek family next summer and I'd like to learn some [Greek](learning), I [don't know a single word](level=beginner).
    A: What a lovely reason! These tutors take new learners:
       1. **[Eleni](tutor)**, [2](per_week=2) lessons a week at [7pm](lesson_time), from [Monday](first_lesson)
       2. **[Stavros](tutor)**, [3](per_week=3) lessons a week at [7:30am](lesson_time), from [Wednesday](first_lesson)
       Times are shown in your local zone and may shift when the clocks change.
    U: I'm useless before 9, so it'll have to be the evening one. {tutor=Eleni} {per_week=2} {lesson_time=7pm} {first_lesson=Monday}
    A: Great. What's your name, and which language should she explain things in?
    U: I'm [Joanna Pryor](learner) and [English](speaks) is all I've got, apart from a bit of school French.
    A: Here's your plan:
       - **[Greek](learning)** for [Joanna Pryor](learner), at [beginner](level=beginner) level
       - With [Eleni](tutor), [2](per_week=2) times a week at [7pm](lesson_time)
       - Starting on [Monday](first_lesson)
       It costs £96 a month. Would you like it to renew automatically?
    U: Can my fiancé Nikos sit in sometimes, or would that count as 2 people?
    A: He's welcome to listen in at no charge. And the automatic renewal?
    U: Yes, keep it rolling, otherwise I'll find an excuse to stop. {auto_renew=True}
    U: Oh, and push it to [7:30](lesson_time), my train only gets in at ten to seven.
  - |
    U: My son [Mateo](learner), who's 11, would like [Akiko](tutor) to teach him [Japanese](learning) [once](per_week=1) a week at [4pm](lesson_time).
  - |
    U: My mother tongue is [Ukrainian](speaks) and I need [German](learning) for my job, I am [intermediate](level=intermediate), and please [no automatic renewal](auto_renew=False).
  - |
    U: Is Portuguese easier than Italian for a beginner? I've got 3 weeks in Brazil coming up and can't decide.
  - |
    U: I'd like [French](learning) lessons starting [the first Monday of next month](first_lesson), with anyone other than Luc.
    A: Of course. **[Amélie](tutor)** has room for [3](per_week=3) lessons a week at [6pm](lesson_time), and she's very well reviewed. Bear in mind that she sets about an hour of homework after each lesson. Would that work for you?
    U: She sounds great and so does the time, but I could only manage [two](per_week=2). {tutor=Amélie} {lesson_time=6pm}
  - |
    A: Welcome! Which language would you like to learn, and which do you speak already?
    U: [Dutch](learning) and [Tamil](speaks). We shifted to Eindhoven four months back.
    A: Thank you. Do you have a preferred tutor or time of day?
    U: Any tutor is okay, but it should be at [8 in the evening](lesson_time), after the baby sleeps. {tutor=dontcare}
  - |
    U: I'm [pretty much fluent](level=advanced) in [Russian](learning) but I'm getting rusty, can I start with [Oleg](tutor) on [Friday](first_lesson)?
    A: Yes, he's free then. To recap:
       - **Language:** [Russian](learning), at [intermediate](level=intermediate) level
       - **Tutor:** [Oleg](tutor)
       - **First lesson:** [Friday](first_lesson)
       He'll spend the first ten minutes assessing you, so there's nothing you need to prepare.
    U: I wouldn't say intermediate, I lived in Almaty for 5 years. Put [advanced](level=advanced).
    A: I've corrected that. What time on [Friday](first_lesson) would you like?
    U: Hmm, my rota has just changed, so forget Friday and I'll let you know a day. {first_lesson=}
  - |
    U: this is a present for my dad [Howard](learner), he's retiring on the 30th and has always fancied [Italian](learning)
    A: What a thoughtful gift. How many lessons a week would he like? Most people choose [1](per_week=1) or [2](per_week=2) to begin with, while [5](per_week=5) is really meant for exam candidates. You can change the number at any time.
    U: he'll have nothing but time so give him [4](per_week=4), beginning [2 April](first_lesson)
  - |
    U: Please enrol [Zeynep Kaya](learner) for [English](learning), explained in [Turkish](speaks), at [10:00](lesson_time).
    A: She's enrolled. Should the plan renew automatically each month?
    U: No, we will decide month by month. What lesson time did you write for her? {auto_renew=False} {?lesson_time}
---
services: award_flight_search_ai; visa_form_assistant_ai
conversations:
  - |
    U: I want to use my points for [Accra](award_flight_search_ai.from_city) to [Seoul](award_flight_search_ai.to_city), [just me](award_flight_search_ai.adults=1), for a trade fair.
    A: I found two award flights, both landing on the day they leave:
       1. [Emirates](award_flight_search_ai.airline) via [Dubai](award_flight_search_ai.via_city) on [6 October](award_flight_search_ai.fly_date), 62,000 points
       2. [Ethiopian](award_flight_search_ai.airline) via [Addis Ababa](award_flight_search_ai.via_city) on [8 October](award_flight_search_ai.fly_date), 48,000 points
       You may need a visa, so check before booking.
    U: The one for fewer points. And yes, start a [business](visa_form_assistant_ai.purpose=business) visa for [South Korea](visa_form_assistant_ai.goingTo), arriving that same day. {award_flight_search_ai.airline=Ethiopian} {award_flight_search_ai.via_city=Addis Ababa} {award_flight_search_ai.fly_date=8 October} {visa_form_assistant_ai.entryDate=8 October}
    A: I've started the form. What is your passport number?
    U: It's [G2290417](visa_form_assistant_ai.passportNo), issued by [Ghana](visa_form_assistant_ai.citizenOf), and my frequent flyer number is [ET5501872](award_flight_search_ai.member_no).
  - |
    U: Book my visa appointment for [9 April](visa_form_assistant_ai.apptDate), it's for [sightseeing](visa_form_assistant_ai.purpose=tourism) in [Italy](visa_form_assistant_ai.goingTo) with my wife.
    A: That's booked. Would you like me to look for flights too?
    U: Yes, [Manila](award_flight_search_ai.from_city) to [Milan](award_flight_search_ai.to_city) for the [two](award_flight_search_ai.adults=2) of us, but we won't fix a date until the visa is approved.
---
services: weekly_grocery_basket_ai; gift_finder_chatbot
conversations:
  - |
    U: My sister's just had a baby, so send [soup](weekly_grocery_basket_ai.basket) and [croissants](weekly_grocery_basket_ai.basket) to [30 Linden Grove](weekly_grocery_basket_ai.address) on [Thursday](weekly_grocery_basket_ai.deliveryDay).
    A: Congratulations to her! That's in the basket. Is there anything else?
    U: I'd like a [knitted blanket](gift_finder_chatbot.gift) sent to the same address for the same day, it's for little [Arlo](gift_finder_chatbot.receiver). {gift_finder_chatbot.send_to=30 Linden Grove} {gift_finder_chatbot.arrive_by=Thursday}
    A: Here are both orders:
       - **Groceries:** [soup](weekly_grocery_basket_ai.basket) and [croissants](weekly_grocery_basket_ai.basket), on [Thursday](weekly_grocery_basket_ai.deliveryDay)
       - **Gift:** a [knitted blanket](gift_finder_chatbot.gift) for [Arlo](gift_finder_chatbot.receiver)
       They'll arrive separately, as they come from different shops. How would you like the present wrapped?
    U: In [paper](gift_finder_chatbot.wrap=paper) please. And move the food to [Friday](weekly_grocery_basket_ai.deliveryDay), our mum is cooking for them until then.
  - |
    U: I've got [£30](gift_finder_chatbot.budget) for a [teapot](gift_finder_chatbot.gift) for [Miss Hale](gift_finder_chatbot.receiver), and separately I need [dishwasher tablets](weekly_grocery_basket_ai.basket) from [Morrisons](weekly_grocery_basket_ai.store).
    A: I've started both. Where should the groceries be delivered?
    U: To my own place, [12 Weavers Walk](weekly_grocery_basket_ai.address). I'll have to ask the school where hers should go.
