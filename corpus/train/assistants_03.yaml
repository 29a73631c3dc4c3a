service: interview_panel_scheduler_ai
description: Schedule a job interview with a candidate and a panel
slots:
  candidate:
    descriptions: Person being interviewed; applicant
    kind: person
    examples: Leah Stone; Vikram Joshi; Mr Abara
  hiring_manager:
    descriptions: Manager who leads the interview; lead interviewer
    kind: person
    examples: Denise; Karl Voss; Shu Fen
  panel:
    descriptions: Other colleagues on the panel; interviewers
    list: true
    kind: person
    examples: Omar; Jill Baxter; nate
  vacancy:
    descriptions: Job the interview is for; role
    examples: backend engineer; buyer; HR adviser; copywriter; shift supervisor; paralegal
  stage:
    descriptions: Round of the interview process; stage
    choices: screening; technical; final
  date:
    descriptions: Day of the interview; interview date
    type: date
    examples: Wednesday; 12 May; the 6th
  time:
    descriptions: Time the interview starts; start time
    type: time
    examples: 10am; quarter to two; 15:30
  feedback_due:
    descriptions: Day the panel's feedback must be in; scorecard deadline
    type: date
    examples: Friday; 15 May; the 9th
  format:
    descriptions: How the interview is held; medium
    choices: phone; video; office
conversations:
  - |
    U: We really liked [Tamsin Okoye](candidate) for the [data engineer](vacancy) job, so can you line up her [last round](stage=final) with [Greg](hiring_manager) leading?
    A: Certainly. These slots work for both of them:
       1. **[Tuesday](date)** at [11am](time) by [video](format=video), with [Lin](panel) and [Marco](panel)
       2. **[Thursday](date)** at [3pm](time) in the [office](format=office), with [Lin](panel) and [Aoife](panel)
       She mentioned another offer, so I wouldn't leave it much later.
    U: I'd like her to see the place, so go with that one. {date=Thursday} {time=3pm} {format=office} {panel=Lin} {panel=Aoife}
    A: Done. When should the panel have their feedback in?
    U: By [Friday](feedback_due), because I have to report to the board on Monday.
    A: Here's the invitation:
       - **Candidate:** [Tamsin Okoye](candidate), [final](stage=final) round
       - **When:** [Thursday](date) at [3pm](time), in the [office](format=office)
       - **Lead:** [Greg](hiring_manager), with [Lin](panel) and [Aoife](panel)
       - **Feedback by:** [Friday](feedback_due)
       Nothing goes out until you confirm.
    U: Wait, [Aoife](-panel) used to work with her at Stripe, so she should step out. Bring in [Bashir](panel).
    A: I've made the change, but [Bashir](panel) is busy until [3:30](time). Could we start then?
    U: Yes, half an hour later won't hurt anyone. {time=3:30}
    U: Can you just list who's on the panel now so I can warn them? {?panel}
  - |
    U: [Monica Reyes](hiring_manager) wants to [ring](format=phone) [Jack Tully](candidate) [tomorrow](date) at [half past four](time) for a quick [screening](stage=screening) about the [sales associate](vacancy) opening.
  - |
    U: I need scorecards back by [the 19th](feedback_due) for the [tech](stage=technical) interview on [the 16th](date), which [Sana](panel) and [Will](panel) are sitting in on.
  - |
    U: How many people did we get to the final stage last quarter? I think Dev said it was 7.
  - |
    U: Please set up [Yusuf Demir](candidate) for the [warehouse manager](vacancy) post, not by phone this time as the line was awful.
    A: Of course. [Yusuf Demir](candidate) has offered these times:
       1. [4 March](date) at [9am](time), by [video](format=video)
       2. [5 March](date) at [1pm](time), in the [office](format=office)
       3. [7 March](date) at [5pm](time), by [video](format=video)
       He's still employed elsewhere, so he can't be very flexible.
    U: The last one, then he won't have to take any time off. {date=7 March} {time=5pm} {format=video}
  - |
    A: Good morning. Who would you like to interview?
    U: It's [April Young](candidate), on [June 3](date), and [Mr Castellano](hiring_manager) will be asking the questions.
    A: Thank you. What time would suit, and should it be by phone, by video or at the office?
    U: Let her choose both, we can fit around anything that day. {time=dontcare} {format=dontcare}
  - |
    U: put [Rhea](panel), [Tobias](panel) and [Big Jim](panel) on the panel for the [site foreman](vacancy) interview at [8](time)
    A: I've added [Rhea](panel), [Tobias](panel) and [Big Jim](panel) for [8](time). One caveat: your hiring policy recommends having someone from HR present, and **[Paulette](panel)** is free that morning. Would you like me to invite her as well?
    U: no, three's already a crowd in that cabin. and I meant [8:30](time) sorry
  - |
    U: Arrange for [Elena Marin](candidate) to meet [Chris Dodd](hiring_manager) on [Monday](date), with feedback by [Wednesday](feedback_due).
    A: Here's what I have:
       - **Candidate:** [Elena Marin](candidate)
       - **Lead interviewer:** [Chris Dodd](hiring_manager)
       - **Interview:** [Monday](date)
       - **Feedback due:** [Wednesday](feedback_due)
       I still need a start time, such as 10am, and the name of the role.
    U: It's for [legal counsel](vacancy), at [noon](time). Remove the feedback deadline, Chris hates being chased. {feedback_due=}
  - |
    U: We have a [technical](stage=technical) round to book for the [iOS developer](vacancy) role, over [Zoom](format=video) ideally.
    A: Happy to help. Which day were you thinking of?
    U: I'll need to check on that, but the candidate is [Noah Lindgren](candidate), he was referred by Petra.
---
service: road_trip_route_ai
description: Plan a driving holiday with stops and a hire vehicle
slots:
  start:
    descriptions: Town where the drive begins; starting point
    kind: city
    examples: Denver; Inverness; Adelaide
  finish:
    descriptions: Town where the drive ends; end point
    kind: city
    examples: Las Vegas; Galway; Nice
  stops:
    descriptions: Places to visit on the way; waypoints
    list: true
    examples: Big Sur; Loch Ness; Yosemite; the Twelve Apostles; Moab; Lake Como
  setOff:
    descriptions: Day the trip begins; departure date
    type: date
    examples: 5 July; next Saturday; the 12th
  totalDays:
    descriptions: Length of the trip in days; number of days
    type: integer
    examples: 5; ten; 14
  maxHours:
    descriptions: Most hours of driving in one day; daily driving limit
    choices: 2; 3; 4; 5; 6; 8
  vehicle:
    descriptions: Vehicle to hire; rental model
    examples: Mustang convertible; VW California; Jeep Wrangler; Fiat 500; a minivan; Tesla Model Y
  lodging:
    descriptions: Where to sleep on the way; accommodation type
    choices: camping; motel; hotel; hostel
  tolls:
    descriptions: Whether toll roads may be used; allow tolls
    choices: True; False
conversations:
  - |
    U: We land in [San Francisco](start) on the 8th and want to end up in [San Diego](finish), setting off on [the 10th](setOff) once the jet lag's gone.
    A: That's a classic drive. Here are two ways to do it:
       1. **Coastal:** [6](totalDays) days via [Monterey](stops) and [Santa Barbara](stops), staying in [motels](lodging=motel)
       2. **Inland:** [9](totalDays) days via [Yosemite](stops) and [Joshua Tree](stops), [camping](lodging=camping)
       Parts of the coast road close after landslides, so check nearer the time.
    U: The shorter one, please, my back is too old for tents. {totalDays=6} {stops=Monterey} {stops=Santa Barbara} {lodging=motel}
    A: Understood. How many hours are you willing to drive each day?
    U: No more than [four](maxHours=4), and we've always dreamed of doing it in a [Camaro](vehicle).
    A: Here's the plan so far:
       - [San Francisco](start) to [San Diego](finish), leaving on [the 10th](setOff)
       - [6](totalDays) days in a [Camaro](vehicle), [4](maxHours=4) hours a day at most
       - Stops at [Monterey](stops) and [Santa Barbara](stops)
       You could also fit in [Hearst Castle](stops) or [Malibu](stops) without much of a detour.
    U: Oh, add the castle, my wife loved Citizen Kane. {stops=Hearst Castle}
    A: It's added. Are you happy to use toll roads?
    U: Yes, a few dollars won't ruin us. Could we trade [Monterey](-stops) for [Carmel](stops), though? {tolls=True}
    U: And let's give ourselves [7](totalDays) days, the flight home isn't until the 19th.
  - |
    U: Get me to [Cairns](finish) from [Brisbane](start) in [twelve](totalDays) days in a [Hiace campervan](vehicle), calling at [Noosa](stops) and [Airlie Beach](stops).
  - |
    U: With 2 kids in the back we can't manage more than [3](maxHours=3) hours a day, and [keep us off the toll roads](tolls=False) between [Calais](start) and [Bordeaux](finish).
  - |
    U: We did Skye in 2019 and don't need to see it again, but [Glencoe](stops) is a must, and we'll be [in our tent](lodging=camping).
  - |
    U: three of us are driving [Chicago](start) to [New Orleans](finish) for spring break, leaving [march 14](setOff)
    A: Sounds fun! For that route I'd suggest **[5](totalDays) days**, stopping in **[Memphis](stops)** and sleeping in **[hostels](lodging=hostel)** to keep the cost down. Bear in mind that rental firms add a surcharge for drivers under 25. How does that sound?
    U: yes to the days and to memphis, but we'd rather split a [motel](lodging=motel) room {totalDays=5} {stops=Memphis}
  - |
    A: Hello! Where does your road trip begin and end?
    U: It begins in [Cork](start) and ends in [Donegal](finish), and we go on [the last Sunday in August](setOff).
    A: Lovely. What would you like to drive, and where would you like to stay?
    U: Anything with four wheels is grand, but it has to be proper [hotels](lodging=hotel). {vehicle=dontcare}
    U: Come to think of it we'll do it the other way about, top to bottom, as the wedding's in Cork. {start=Donegal} {finish=Cork}
  - |
    U: Is the road over the Stelvio Pass open in April, and are there tolls on it?
    A: It's toll free, but it is normally closed by snow until late May. In April you might prefer:
       1. **[Lake Garda](stops)**, which is mild and quiet
       2. **[the Brenner Pass](stops)**, which is open all year
       Shall I add either of these to a route?
    U: Neither, thank you, we'll just wait and go on [15 June](setOff) with the [Stelvio Pass](stops) included.
  - |
    U: Please plan [8](totalDays) days out of [Christchurch](start) in a [RAV4](vehicle), through [Tekapo](stops) and [Wanaka](stops).
    A: I've planned [8](totalDays) days from [Christchurch](start), taking in [Tekapo](stops) and [Wanaka](stops). A **[RAV4](vehicle)** costs around $110 a day at this time of year, and you'll need to carry snow chains between June and September.
    U: Take the car off, my uncle has just offered to lend us his Hilux so there's nothing to hire. {vehicle=}
  - |
    U: I don't mind long days, up to [eight](maxHours=8) hours is fine, as long as I finish in [Seattle](finish).
    A: Noted. Where will you be starting from?
    U: From my mom's in [Boise](start), right after her birthday on the 2nd, so [the 3rd](setOff).
---
service: app_store_family_helper
description: Buy or approve an app for a member of a family account
slots:
  app:
    descriptions: App to be bought or installed; app name
    examples: Minecraft; Procreate; Headspace; GoodNotes; Toca Boca; Monument Valley
  in_app:
    descriptions: Extra bought inside the app; in-app purchase
    examples: the ad-free upgrade; 500 gems; a skin pack; the full story; pro brushes; a season pass
  child:
    descriptions: Family member who will use the app; who it is for
    kind: person
    examples: Ruby; Aarav; little Tom
  parent:
    descriptions: Adult who approves and pays; organiser
    kind: person
    examples: Helen Marr; Sanjay; Mr Novak
  child_age:
    descriptions: Age of the child; user's age
    kind: age
    examples: 7; twelve; 15
  device:
    descriptions: Device to install it on; hardware
    choices: phone; tablet; laptop; tv
  daily_limit:
    descriptions: How long the app may be used each day; screen time
    kind: duration
    examples: 30 minutes; an hour; two hours
  allowance:
    descriptions: Most that may be spent in the app each month; spending cap
    type: amount
    examples: £5; ten dollars; €15
  gift_code:
    descriptions: Gift card code to pay with; redeem code
    kind: code
    examples: XK4P-99TD; 7HQ2LM80; GC-551207
conversations:
  - |
    U: I'm looking for something to help [Freya](child) with her times tables, she's [8](child_age) and has a test in 3 weeks.
    A: These are well rated for her age:
       1. **[DoodleMaths](app)** on a [tablet](device=tablet), [15 minutes](daily_limit) a day, £7.99 a month
       2. **[Hit the Button](app)** on a [phone](device=phone), [10 minutes](daily_limit) a day, £2.99 once
       Ratings come from other parents, so they're only a rough guide.
    U: The one that isn't a subscription, and that daily limit sounds fine, but on her [iPad](device=tablet). {app=Hit the Button} {daily_limit=10 minutes}
    A: Of course. Who is approving the purchase?
    U: That's me, [Gemma Rudd](parent), her dad Steve isn't on the account.
    A: Thanks, Gemma. Here's the summary:
       - **App:** [Hit the Button](app), on the [tablet](device=tablet)
       - **For:** [Freya](child), aged [8](child_age)
       - **Daily limit:** [10 minutes](daily_limit)
       If you have a gift card, you can enter its code now, for example AB12-CD34.
    U: Her gran gave her one at Easter, the code is [RT7K-20QM](gift_code) and it should have £15 on it.
    A: That code is valid. Shall I use it?
    U: Actually no, take it off, it's mean to spend her present on maths. {gift_code=}
    U: And let her have [twenty minutes](daily_limit), she'll only be getting going after ten.
  - |
    U: This is [Andre Silva](parent), and I'm fine with [Lucas](child) having [Roblox](app) on the [laptop](device=laptop) for [an hour and a half](daily_limit) a day and [$10](allowance) a month.
  - |
    U: Get [Stardew Valley](app) for my [thirteen](child_age) year old using [9PLM-44XA](gift_code), she's already got 2 other farming games but never mind.
  - |
    U: Is Snapchat suitable for a 10 year old? Apparently everybody in Maya's class has it on their phone.
  - |
    U: [Kai](child) has been begging me for [the dragon pack](in_app) in [Terraria](app) ever since his friend Leo got it.
    A: I can buy [the dragon pack](in_app) for [Kai](child). Since this is his first purchase, I'd suggest a monthly cap of **[£5](allowance)** and a limit of **[45 minutes](daily_limit)** a day. He can ask for more, but you would have to approve it. Shall I set both?
    U: Set the money one, but leave the time alone, we have our own rules for that. {allowance=£5}
  - |
    A: Hi! Which app would you like, and who is it for?
    U: [BBC iPlayer](app) for [Nell](child), on the [telly](device=tv) and not on her phone.
    A: Certainly. How long should she be allowed to watch each day?
    U: I really don't mind, put whatever you like, she's [17](child_age) and does what she wants anyway. {daily_limit=dontcare}
  - |
    U: please install [Simply Piano](app) for [Ishaan](child), he is [9](child_age), and his sister is 6 but she is not interested
    A: Here's what I have so far:
       - **App:** [Simply Piano](app)
       - **For:** [Ishaan](child)
       - **Age:** [6](child_age)
       At that age the app will hide its chat features automatically. Which device should I install it on?
    U: six is his sister, he is [nine](child_age). the [tablet](device=tablet) will be best as it can stand on the keyboard
    A: Thank you, I've corrected that. Would you like [the songbook upgrade](in_app) too?
    U: not now, let us first see if he practises for a month
  - |
    U: I want a drawing app for my granddaughter [Hope](child), she's very talented and I'm not worried about the cost.
    A: Here are three good ones:
       1. **[Sketchbook](app)**, free, with [the premium bundle](in_app)
       2. **[Procreate](app)**, $12.99, with [the watercolor brushes](in_app)
       3. **[Tayasui](app)**, $5.99, with [extra layers](in_app)
       The second needs a stylus to get the best from it.
    U: She has one of those pens, so the second, brushes and all. {app=Procreate} {in_app=the watercolor brushes}
  - |
    U: Cap [Brawl Stars](app) at [fifteen euros](allowance) a month, because we had a bill for 120 in January.
    A: That's set. Which child does this apply to?
    U: It's [Finn](child), of course. Remind me what his daily limit is at the moment? {?daily_limit}
---
service: concert_seat_scout
description: Find and buy tickets for a concert
slots:
  artist:
    descriptions: Performer to see; act
    examples: Hozier; Dua Lipa; The National; Arijit Singh; Kings of Leon; Norah Jones
  venue:
    descriptions: Hall or arena of the show; venue
    examples: the O2; Red Rocks; Barrowland; Madison Square Garden; 3Arena; the Roundhouse
  show_date:
    descriptions: Day of the concert; show date
    type: date
    examples: 14 June; Saturday; the 2nd
  tickets:
    descriptions: Number of tickets; quantity
    choices: 1; 2; 3; 4; 5; 6
  section:
    descriptions: Part of the venue; seating area
    choices: standing; stalls; balcony; box
  max_each:
    descriptions: Highest price for one ticket; price limit
    type: amount
    examples: £70; $150; ninety euros
  purchaser:
    descriptions: Person who pays; cardholder
    kind: person
    examples: Dina Shah; Rob Keel; marta
  collector:
    descriptions: Person who picks the tickets up at the box office; name at will call
    kind: person
    examples: Josh; Amy Voight; Tariq
  presale_code:
    descriptions: Code that unlocks the presale; access code
    kind: code
    examples: FAN2027; tour44; EARLY-9
  resale_ok:
    descriptions: Whether resale tickets are acceptable; include resale
    choices: True; False
conversations:
  - |
    U: I missed [Florence and the Machine](artist) last time because I had flu and I'm determined to go, [two](tickets=2) tickets please.
    A: Here's what is still available:
       1. **[AO Arena](venue)**, [8 February](show_date), [standing](section=standing), £68
       2. **[the Hydro](venue)**, [11 February](show_date), [balcony](section=balcony), £55
       3. **[Royal Albert Hall](venue)**, [16 February](show_date), [box](section=box), £190
       Booking fees of about 12% are added at checkout.
    U: What time would the Hydro one finish? The last train to Stirling goes at 11:20.
    A: It should end by 10:45, so you would have time to reach the station.
    U: Brilliant, we'll go for that one then. {venue=the Hydro} {show_date=11 February} {section=balcony}
    A: Great. Who is paying, and who will collect the tickets?
    U: [Eilidh](collector) will get there first so she can pick them up, but it's on my card, [Ross Munro](purchaser).
    A: Here's your order:
       - **[Florence and the Machine](artist)** at [the Hydro](venue) on [11 February](show_date)
       - [2](tickets=2) tickets in the [balcony](section=balcony)
       - Paid by [Ross Munro](purchaser), collected by [Eilidh](collector)
       She'll need photo ID, and tickets can't be exchanged afterwards.
    U: Her flatmate wants to come as well now, so make it [3](tickets=3).
    A: I can only get three together if I include resale seats. Is that all right?
    U: That's fine as long as they're no more than [£80](max_each) apiece. {resale_ok=True}
  - |
    U: Grab me [four](tickets=4) for [Maroon 5](artist) at [Fenway Park](venue) on [July 2](show_date), under [$200](max_each) each, and my code is [SUGAR27](presale_code).
  - |
    U: [Just the one](tickets=1) for [Elbow](artist), in the [stalls](section=stalls) since I can't do standing at 68, and [nothing from resellers](resale_ok=False).
  - |
    U: I'm [Nadia Petrov](purchaser) and I'm treating my brother [Ilya](collector) to [Muse](artist), so he'll be the one turning up at the box office.
  - |
    U: any chance of [Fontaines DC](artist) tickets? saw them at Glastonbury in 2024 and they were unreal
    A: Yes, a few have just been released for **[Alexandra Palace](venue)** on **[Friday the 21st](show_date)**, all [standing](section=standing), at £62. They're likely to sell out within the hour, and there's a limit of four per person. Would you like some?
    U: ah no, I'm on nights that whole week. give me a shout if they add another date
  - |
    A: Hi there! Who would you like to see?
    U: [Diljit Dosanjh](artist) at [Rogers Centre](venue), for [six](tickets=6) of us including my parents.
    A: Wonderful. Which part of the venue would you prefer, and is there a price limit?
    U: Anywhere at all is fine, but we can't go above [175 dollars](max_each) per head. {section=dontcare}
  - |
    U: I'd like [a pair](tickets=2) of seats for [Ludovico Einaudi](artist), and I was sent the code [PIANO-5](presale_code).
    A: Thank you. That code opens up two performances:
       1. [the Barbican](venue) on [3 April](show_date), in the [stalls](section=stalls)
       2. [the Palladium](venue) on [9 April](show_date), in the [balcony](section=balcony)
       Please note that a code can only be used once, and the balcony has no lift.
    U: The earlier one, please, as my husband can't manage stairs. {venue=the Barbican} {show_date=3 April} {section=stalls}
    U: If those are on general sale anyway, remove my code so that I can give it to a friend. {presale_code=}
  - |
    U: Is a box worth it for Coldplay, or would we get a better atmosphere down on the floor?
    A: It depends on what you enjoy:
       - **[Standing](section=standing)** has the best atmosphere, but you'll be on your feet for four hours
       - A **[box](section=box)** is comfortable, though it's far from the stage
       Most fans of [Coldplay](artist) prefer the first.
    U: Go on then, [standing](section=standing) for [Coldplay](artist), [5](tickets=5) of us on [August 30th](show_date).
  - |
    U: Please book [Gregory Porter](artist) for [the 12th](show_date), no wait, that's parents' evening, [the 13th](show_date), under [Yvonne Clarke](purchaser).
    A: I've noted [the 13th](show_date). Who will be collecting the tickets?
    U: I'll be collecting them myself. How many tickets have you got me down for? {collector=Yvonne Clarke} {?tickets}
---
service: expense_claim_copilot
description: Submit a work expense claim
slots:
  claimant:
    descriptions: Employee who is to be repaid; who is claiming
    kind: person
    examples: Ian Pell; Shreya Das; Lotte
  signOff:
    descriptions: Manager who approves the claim; approver
    kind: person
    examples: Barbara; Ken Ito; Ms Achebe
  merchant:
    descriptions: Business that was paid; vendor on the receipt
    examples: Uber; Premier Inn; Staples; Nando's; Lufthansa; Costa
  item:
    descriptions: What was bought; expense description
    examples: client lunch; printer ink; airport taxi; a monitor stand; two nights' stay; parking
  total:
    descriptions: Amount on the receipt; sum claimed
    type: amount
    examples: £42.60; $318; ninety euros
  tip:
    descriptions: Gratuity paid; tip
    type: amount
    examples: £5; $12; three euros
  spentOn:
    descriptions: Day the money was spent; receipt date
    type: date
    examples: yesterday; 4 March; last Tuesday
  costCentre:
    descriptions: Cost centre to charge; department code
    kind: code
    examples: CC-410; MKT02; 7730
  projectCode:
    descriptions: Client project the expense belongs to; job number
    kind: code
    examples: PRJ-88; ACME-14; J20931
  paidWith:
    descriptions: How it was paid; payment method
    choices: cash; personal_card; company_card
conversations:
  - |
    U: I've got a receipt from the Berlin trip to put in, but I can't remember which day it was.
    A: No problem. I can see three unclaimed payments in your uploads:
       1. **[Motel One](merchant)**, [€238](total), on [12 May](spentOn)
       2. **[Borchardt](merchant)**, [€164.50](total), on [13 May](spentOn)
       3. **[FreeNow](merchant)**, [€41](total), on [14 May](spentOn)
       These were read automatically, so please check the figures against the paper copies.
    U: It's the restaurant, the second one, that was a [team dinner](item) for 5 of us. {merchant=Borchardt} {total=€164.50} {spentOn=13 May}
    A: Thanks. How did you pay, and was there a tip?
    U: I put it on [my own Visa](paidWith=personal_card) and that included [€15](tip) for the waiter.
    A: Noted. Which cost centre and project should it go to?
    U: [SAL-220](costCentre) and [BER-07](projectCode), and [Henrik](signOff) approves mine these days.
    A: Here's the claim:
       - **[team dinner](item)** at [Borchardt](merchant) on [13 May](spentOn)
       - [€164.50](total), with a [€15](tip) tip, on a [personal card](paidWith=personal_card)
       - Cost centre [BER-07](costCentre), project [SAL-220](projectCode)
       Claims sent after the 25th are paid the following month. Shall I submit it?
    U: Not yet, the two codes are in each other's places. {costCentre=SAL-220} {projectCode=BER-07}
    A: Sorry, I've switched them. Whose name is the claim in?
    U: Mine, [Olu Fashola](claimant), and you can send it off now.
  - |
    U: I paid [Ryman](merchant) [£18.40](total) [in cash](paidWith=cash) for [flip chart pads](item) [last Thursday](spentOn), because the workshop was on the Friday.
  - |
    U: I'm filing this for [Rachel Kim](claimant), it's [$86](total) for [a ride to the airport](item) with [Lyft](merchant), and it needs to go to [Don Mercer](signOff).
  - |
    U: Is the hotel limit still £120 a night, or did it go up in April like Sandra said?
  - |
    U: Please claim [4,200 rupees](total) for [a keyboard and mouse](item) from [Croma](merchant), bought on [2nd February](spentOn).
    A: I've started the claim. Your last few went to cost centre **[ENG-31](costCentre)** and were approved by **[Lakshmi](signOff)**, so I can reuse those if you like. Do note that equipment over 5,000 rupees would need advance permission.
    U: The code is the same, but she is on maternity leave so please send it to [Farhan](signOff). {costCentre=ENG-31}
  - |
    A: Hello! What would you like to claim for today?
    U: A [rail ticket](item) from [Trainline](merchant) that came to [£96](total), against [NHS-204](projectCode).
    A: Thank you. Either of your two managers can approve it, so who would you prefer?
    U: Either one, it makes no difference to me. {signOff=dontcare}
    U: Hang on, that trip was just internal training, so it shouldn't have a project code on it at all. {projectCode=}
  - |
    U: log [coffee with a client](item) at [Blue Bottle](merchant) from [yesterday](spentOn), it was [$23](total) and [$4](tip) of that was for the barista
    A: All noted. One thing to check is how you paid:
       - **[Company card](paidWith=company_card):** nothing is repaid, but finance still needs the receipt
       - **[Personal card](paidWith=personal_card)** or **[cash](paidWith=cash):** you'll be repaid with your next salary
       Which was it?
    U: it wasn't my personal one for once, I used the [corporate amex](paidWith=company_card)
  - |
    U: This is [Bronwyn Teal](claimant) with a [Shell](merchant) receipt for [diesel](item), [seventy one dollars](total) on [the 6th](spentOn).
    A: Thanks, Bronwyn. I have [seventy one dollars](total) for [diesel](item) on [the 6th](spentOn).
    U: Sorry, the ink has faded and it actually says [seventy seven dollars](total).
  - |
    U: Charge the [conference wifi](item) to [OPS-115](costCentre), it used to be 112 before the reorganisation.
    A: That's done. To finish the claim I still need:
       - **the amount**, for example £12.50
       - **the date** on the receipt
       - **the vendor's name**
       If you've lost the receipt, a bank statement is usually accepted for small sums.
    U: I'll dig it out tonight. Who is showing as my approver at the moment? {?signOff}
---
service: flat_rental_application_ai
description: Apply to rent a flat and arrange to see it
slots:
  tenant:
    descriptions: Person who will rent the flat; applicant
    kind: person
    examples: Zoe Hart; Adel Mansour; Kieran
  guarantor:
    descriptions: Person who guarantees the rent; co-signer
    kind: person
    examples: Mrs Hart; Paolo Greco; Jean
  property:
    descriptions: Address of the flat being applied for; new home
    kind: address
    examples: 14B Canal Wharf; 902 Grant St; Flat 6, Ivy Court
  current_address:
    descriptions: Where the applicant lives now; present address
    kind: address
    examples: 3 Moor Lane; 55 West 9th Street; 18 Abbey Road
  occupation:
    descriptions: The applicant's job; profession
    examples: nurse; bus driver; PhD student; electrician; graphic designer; pharmacist
  income:
    descriptions: The applicant's yearly income; salary
    type: amount
    examples: £31,000; 68k; forty thousand
  rent_offer:
    descriptions: Monthly rent offered; bid
    type: amount
    examples: £950; $2,100; 1400 euros
  move_in:
    descriptions: Day the tenancy should start; move-in date
    type: date
    examples: 1 August; the 15th; next Saturday
  viewing:
    descriptions: Day to see the flat; viewing date
    type: date
    examples: tomorrow; Thursday; 9 July
  term_months:
    descriptions: Length of the lease in months; tenancy length
    choices: 6; 12; 18; 24
  pets:
    descriptions: Whether a pet will live there; has pets
    choices: True; False
conversations:
  - |
    U: My landlord is selling [22 Albion Street](current_address), where I've been for 4 years, so I need to find somewhere quickly.
    A: I'm sorry to hear that. These are available nearby:
       1. **[5 Dyers Yard](property)**, [£1,050](rent_offer) a month, from [1 March](move_in), [12](term_months=12) months
       2. **[Flat 9, Kiln House](property)**, [£925](rent_offer) a month, from [20 March](move_in), [6](term_months=6) months
       Neither includes bills, and agents often let flats within days.
    U: I'll apply for the one that's free sooner, on those terms. {property=5 Dyers Yard} {rent_offer=£1,050} {move_in=1 March} {term_months=12}
    A: Good. Could you tell me your name, your job and your income?
    U: I'm [Carmen Ellis](tenant), a [radiographer](occupation) on [£37,500](income), or nearer 40 with overtime but don't count that.
    A: Thank you. Do you have any pets, and when could you view it?
    U: There's [an elderly cat](pets=True) called Monday, and I could go round on [Wednesday](viewing).
    A: Here's your application:
       - **[Carmen Ellis](tenant)**, [radiographer](occupation), earning [£37,500](income)
       - **[5 Dyers Yard](property)** at [£1,050](rent_offer), from [1 March](move_in)
       - Viewing on [Wednesday](viewing)
       As you have a pet, offering [£1,075](rent_offer) or a longer lease of [24](term_months=24) months might help.
    U: I'd happily do the longer lease, but I'm not paying any more. {term_months=24}
    U: If they want someone to back me, my stepdad [Roy Tranter](guarantor) has said he would.
  - |
    U: I'd like to go for [310 Lakeview Ave](property), I'm at [77 Orchard St](current_address) right now, and I could see it [Friday](viewing) and move on [September 1](move_in).
  - |
    U: I'm [Susan Oduya](guarantor) and I'll be standing behind the rent for my son [Micah](tenant), who's a [student](occupation) and has [no animals](pets=False).
  - |
    U: As a [plumber](occupation) making [52k](income) I can offer [1,300](rent_offer) a month, for [a year and a half](term_months=18) if they'll have me.
  - |
    U: Can I look at [8 Harbour View](property) some time? I saw the one at number 10 but it was damp.
    A: Of course. The agent can show you [8 Harbour View](property) on **[Tuesday](viewing)** or **[Saturday](viewing)**. Weekend viewings are done in groups, so you may be there with several other applicants, while weekday ones are private. Which would you prefer?
    U: I'd rather have the private one, I'll take a long lunch. {viewing=Tuesday}
  - |
    A: Hello! Which property would you like to apply for?
    U: The one at [Via Roma 48](property), my name is [Hamza Idrissi](tenant) and I work as a [chef](occupation).
    A: Thank you. When would you like to move in, and for how long?
    U: For [one year](term_months=12), and the date is all the same to me because I am staying with a friend. {move_in=dontcare}
  - |
    U: put my aunt [Philippa Cole](guarantor) on the application for [Flat 2, 90 Hill Road](property), I earn [£29,000](income)
    A: I've added her. Here's where things stand:
       - **Property:** [Flat 2, 90 Hill Road](property)
       - **Income:** [£29,000](income)
       - **Guarantor:** [Philippa Cole](guarantor)
       On that income you probably don't need a guarantor, and naming one means she'll be credit checked.
    U: oh she'd hate that, take her off then {guarantor=}
    A: She's been removed. When would you like to move in?
    U: my lease ends on the 31st so ideally [the 29th](move_in) to give me a bit of overlap
  - |
    U: Would they consider 6 months if I paid up front? And would a dog be a problem, if I ever got one?
    A: Many landlords would accept [6](term_months=6) months paid in advance, although a dog would need written permission. Shall I put down [6](term_months=6) months?
    U: No, I was just wondering. Put [twelve](term_months=12), and I [don't have any pets](pets=False) as things stand.
  - |
    U: I want to offer [$1,850](rent_offer) on [46 Juniper Lane](property), they're asking 1,950 but it's been empty since May.
    A: I've recorded an offer of [$1,850](rent_offer). What is your current address?
    U: It's [1201 Bell Road](current_address). Did I already give you a viewing day? {?viewing}
---
service: business_card_print_bot
description: Order printed business cards or flyers
slots:
  product:
    descriptions: Item to be printed; print product
    examples: business cards; A5 flyers; postcards; loyalty cards; letterheads; stickers
  tagline:
    descriptions: Slogan printed on the item; strapline
    examples: Baked fresh daily; We fix it right; Small firm big ideas; Move better; No job too small; Made by hand
  name_on_item:
    descriptions: Person whose name is printed; name shown
    kind: person
    examples: Alice Munroe; Dr K. Rao; Benji Fox
  ordered_by:
    descriptions: Person placing the order; contact
    kind: person
    examples: Tracey; Hugo Lam; Mrs Doyle
  business:
    descriptions: Company name printed on the item; brand
    kind: company
    examples: Fox Joinery; Luma Yoga; Rao Dental
  printed_phone:
    descriptions: Phone number printed on the item; public number
    kind: phone
    examples: 020 7946 0311; 555-0147; 01632 960412
  contact_phone:
    descriptions: Number to call about the order; customer's own phone
    kind: phone
    examples: 07700 900218; 415-555-0190; 0491 570 110
  qty:
    descriptions: Number of copies; print run
    type: integer
    examples: 250; five hundred; 1,000
  finish:
    descriptions: Surface of the paper; finish
    choices: matte; gloss; uncoated; soft_touch
  needed_by:
    descriptions: Day the order must arrive; deadline
    type: date
    examples: Friday; 10 October; the 28th
conversations:
  - |
    U: I'm opening [Gloss Nail Bar](business) on the 15th and I need some [appointment cards](product) before then.
    A: How exciting! Here are three options:
       1. **[100](qty)** in [matte](finish=matte), arriving [Thursday](needed_by), £19
       2. **[500](qty)** in [uncoated](finish=uncoated), arriving [Monday](needed_by), £34
       3. **[1,000](qty)** in [gloss](finish=gloss), arriving [the 12th](needed_by), £52
       Shiny cards are hard to write on with a biro, which may matter here.
    U: Good point, I'll be writing times on them, so the middle option. {qty=500} {finish=uncoated} {needed_by=Monday}
    A: Lovely. What would you like printed on them?
    U: My name, [Thuy Pham](name_on_item), with [Treat your hands](tagline) underneath and then [01632 960877](printed_phone).
    A: Here's the proof:
       - **[Gloss Nail Bar](business)**
       - [Thuy Pham](name_on_item)
       - *[Treat your hands](tagline)*
       - [01632 960877](printed_phone)
       Please read it carefully, as we can't reprint for free once it's approved. Is that also the best number for questions about the order?
    U: No, the salon line isn't connected yet, so ring me on [07700 900564](contact_phone).
    A: Thank you. Are you happy with the proof otherwise?
    U: Seeing it written down, the slogan is a bit naff, so let's go without one. {tagline=}
    U: And my sister thinks I'll get through more than that, so do [750](qty).
  - |
    U: It's [Dawn](ordered_by) here, ordering [200](qty) [business cards](product) for our new partner [Imran Sethi](name_on_item) at [Cole and Webb](business), in [matt](finish=matte).
  - |
    U: The [door hangers](product) should show [555-0166](printed_phone) and say [Lawns done right](tagline), but if there's a problem call me on [555-0102](contact_phone).
  - |
    U: We had 300 gloss ones from another printer in June and they all curled up, is that normal?
  - |
    U: I need [two thousand](qty) [takeaway menus](product) by [a week on Friday](needed_by) for [Saffron House](business).
    A: That's no trouble. For menus I'd recommend a **[gloss](finish=gloss)** finish, as it wipes clean, and you could add a line such as "[Fresh from our kitchen](tagline)" under the name. Colours can look slightly darker in print than on screen.
    U: [Shiny](finish=gloss) is good, but our own line is [Taste of Lahore](tagline), we've used it for 20 years.
  - |
    A: Hello! What can we print for you today?
    U: About [fifty](qty) [thank you cards](product) for my shop, [Wren Ceramics](business), nothing fancy.
    A: Certainly. Which finish would you like, and when do you need them?
    U: I'm easy on both counts, there's no hurry and I can't tell the papers apart. {finish=dontcare} {needed_by=dontcare}
  - |
    U: hi this is [Callie Brandt](ordered_by), can I get [name badges](product) made up for [Joaquin Vera](name_on_item), he starts on the 5th
    A: Of course. Here's what I have:
       - **Item:** [name badges](product)
       - **Printed name:** [Callie Brandt](name_on_item)
       - **Ordered by:** [Callie Brandt](ordered_by)
       How many would you like? Most people order between 2 and 5, as they're easily lost.
    U: it shouldn't be my name on them, it's [Joaquin Vera](name_on_item). [3](qty) will be plenty
    A: Sorry, that's fixed. When do you need them?
    U: by [the 4th](needed_by) so they're on his desk when he walks in
  - |
    U: Please do [150](qty) [gift vouchers](product) in [soft-touch](finish=soft_touch), and you can reach me on [021 555 0173](contact_phone).
    A: Thank you. Should a phone number appear on the vouchers themselves?
    U: Yes, use the same one, it's the only phone I have. {printed_phone=021 555 0173}
  - |
    U: I'd like some [posters](product) for [Northside Boxing](business), and I haven't decided how many.
    A: That's fine. To give you an idea:
       1. [25](qty) in [gloss](finish=gloss) would be $40
       2. [100](qty) in [matte](finish=matte) would be $95
       The price per copy falls quickly above a hundred, and I can hold this quote for 14 days.
    U: I'll ask the coach and get back to you, but they have to be here by [November 3](needed_by).
---
service: home_broadband_compare_ai
description: Compare home broadband deals and start a switch
slots:
  old_provider:
    descriptions: Company that supplies the broadband now; current provider
    examples: BT; Comcast; Telstra; TalkTalk; Airtel; Eir
  new_provider:
    descriptions: Company to switch to; chosen provider
    examples: Hyperoptic; Verizon; Aussie Broadband; Plusnet; Jio; Vodafone
  postcode:
    descriptions: Postcode of the home; zip code
    kind: postcode
    examples: LS6 2AB; 94110; 3056
  speed_mbps:
    descriptions: Download speed wanted, in megabits; speed
    type: integer
    examples: 100; five hundred; 900
  paying_now:
    descriptions: Monthly price paid at present; current cost
    type: amount
    examples: £48; $95; sixty euros
  target_price:
    descriptions: Most the customer will pay a month; budget
    type: amount
    examples: £30; $60; forty euros
  contract:
    descriptions: Length of the new contract; term
    choices: rolling; one_year; two_years
  extras:
    descriptions: Extras bundled with the broadband; add-ons
    examples: a landline; the sports package; mesh wifi; a static IP; Netflix; a mobile SIM
  switch_day:
    descriptions: Day the new service starts; activation date
    type: date
    examples: 3 May; next Monday; the 20th
  old_ends:
    descriptions: Day the present contract runs out; end of current term
    type: date
    examples: 30 April; the 18th; 1 December
conversations:
  - |
    U: [Virgin](old_provider) have just put me up to [£61](paying_now) a month and I've had enough, I'm in [BS5 6QA](postcode).
    A: You can do much better than that. Here are the best deals at [BS5 6QA](postcode):
       1. **[Plusnet](new_provider)**, [145](speed_mbps) Mbps, [two years](contract=two_years), £27
       2. **[Zen](new_provider)**, [500](speed_mbps) Mbps, [one year](contract=one_year), £42
       3. **[Cuckoo](new_provider)**, [100](speed_mbps) Mbps, [rolling](contract=rolling), £35
       Speeds are averages, and some prices rise each April.
    U: Would 100 be enough for two people on video calls all day?
    A: Usually, yes, although large downloads at the same time could cause some stutter.
    U: I don't want to risk it, so give me the fastest of the three. {new_provider=Zen} {speed_mbps=500} {contract=one_year}
    A: Good choice. When does your present contract end, and when should the new one begin?
    U: Start it on [the 25th](switch_day), as the old one finishes on [the 28th](old_ends) and I can't be without.
    A: Here's your switch:
       - From **[Virgin](old_provider)** to **[Zen](new_provider)**
       - [500](speed_mbps) Mbps for [one year](contract=one_year)
       - Starting on [the 25th](switch_day)
       You can also add [a mesh booster](extras) for £8 or [a home phone](extras) for £6. Neither is required.
    U: I'll have the booster, the signal never reaches the loft. {extras=a mesh booster}
    U: Sorry, I've just checked the letter and my contract is up on [the 26th](old_ends).
  - |
    U: I want to go to [Sonic](new_provider) from [AT&T](old_provider), I'm paying [$90](paying_now) and I'd like to get it under [$55](target_price), zip is [94608](postcode).
  - |
    U: We're only renting for 7 months so it must be [month to month](contract=rolling), around [50](speed_mbps) meg, with [a landline and voicemail](extras) for my mother.
  - |
    U: My neighbour gets 900 meg from Community Fibre for 25 quid, or so he keeps telling me.
  - |
    U: I am with [Hathway](old_provider) till [31st March](old_ends) and I will go to anyone except Airtel.
    A: Understood. The best alternative in your area is **[ACT Fibernet](new_provider)**, with [300](speed_mbps) Mbps on a [one year](contract=one_year) plan, starting on [1st April](switch_day). Installation can slip by a day or two, so some overlap is wise. Shall I proceed?
    U: All of that is fine except the date, let us begin on [27th March](switch_day) to be safe. {new_provider=ACT Fibernet} {speed_mbps=300} {contract=one_year}
  - |
    A: Hi! I can compare broadband deals for you. It helps to know:
       - **your postcode**, such as M4 1HN
       - **what you pay now**
       - **the speed you need**, for example 100 Mbps
       Don't worry if you aren't sure about all of them.
    U: It's [EH7 5JA](postcode) and [forty four pounds](paying_now), and I don't care about speed as I only do emails. {speed_mbps=dontcare}
    A: Thank you. Is there a particular provider you'd like?
    U: Any of them will do, provided it's less than [twenty five](target_price) a month. {new_provider=dontcare}
  - |
    U: sign us up with [Superloop](new_provider) for [24 months](contract=two_years) and chuck in [the sports package](extras)
    A: I can do that. Please be aware that [the sports package](extras) is free for only three months and then costs $30, and on a [two year](contract=two_years) contract it can't be removed until the end. Are you happy with that?
    U: yeah nah, ditch the sport then, the rest can stay {extras=}
  - |
    U: I'm leaving [Sky](old_provider) for [EE](new_provider) and I'd like it live on [the first Tuesday in May](switch_day).
    A: To confirm, you're moving from **[EE](old_provider)** to **[Sky](new_provider)** on [the first Tuesday in May](switch_day). The new provider will contact the old one for you, so there's no need to cancel anything yourself. Is that right?
    U: No, other way round, [Sky](old_provider) is who I'm trying to get away from. {new_provider=EE}
  - |
    U: My limit is [€45](target_price) a month, and I would sign for [12 months](contract=one_year) but certainly not two years.
    A: That's noted. Who is your provider at the moment?
    U: It's [Eir](old_provider), unfortunately. What postcode do you have for me? {?postcode}
---
services: concert_seat_scout; road_trip_route_ai
conversations:
  - |
    U: Get us [three](concert_seat_scout.tickets=3) tickets for [Tyler Childers](concert_seat_scout.artist), we're thinking of making a road trip out of it.
    A: Great idea. He's playing two shows in the region:
       1. [Red Rocks](concert_seat_scout.venue) on [June 9](concert_seat_scout.show_date), $120
       2. [the Gorge](concert_seat_scout.venue) on [June 21](concert_seat_scout.show_date), $95
       Both are outdoors and go ahead in the rain, so pack accordingly.
    U: The first one. We'd drive from [Omaha](road_trip_route_ai.start) to [Denver](road_trip_route_ai.finish), leaving [June 6](road_trip_route_ai.setOff). {concert_seat_scout.venue=Red Rocks} {concert_seat_scout.show_date=June 9}
    A: I've started a route. How many hours a day would you like to drive?
    U: [Five](road_trip_route_ai.maxHours=5) at most. Oh, and Dani's in, so we need [4](concert_seat_scout.tickets=4) for the show.
  - |
    U: We leave [Belfast](road_trip_route_ai.start) on [Friday the 4th](road_trip_route_ai.setOff), and I'd love to catch [Snow Patrol](concert_seat_scout.artist) that same night before we go. {concert_seat_scout.show_date=Friday the 4th}
---
services: interview_panel_scheduler_ai; expense_claim_copilot
conversations:
  - |
    U: I'm [Nora Quist](interview_panel_scheduler_ai.hiring_manager) and I'll be interviewing [Sam Adeleke](interview_panel_scheduler_ai.candidate) myself on [Thursday](interview_panel_scheduler_ai.date), [here in the building](interview_panel_scheduler_ai.format=office).
    A: That's scheduled. Is there anything else I can do for you?
    U: Yes, I need my [£149](expense_claim_copilot.total) back for the [job advert](expense_claim_copilot.item) I put on [Indeed](expense_claim_copilot.merchant). {expense_claim_copilot.claimant=Nora Quist}
    A: I've opened a claim:
       - **Claimant:** [Nora Quist](expense_claim_copilot.claimant)
       - **Expense:** [job advert](expense_claim_copilot.item) from [Indeed](expense_claim_copilot.merchant)
       - **Amount:** [£149](expense_claim_copilot.total)
       Which day did you pay for it? Receipts older than 90 days can't be accepted.
    U: That was [3 January](expense_claim_copilot.spentOn). And going back to the interview, make it [2pm](interview_panel_scheduler_ai.time).
  - |
    U: Add [Priyanka](interview_panel_scheduler_ai.panel) to the panel for the [analyst](interview_panel_scheduler_ai.vacancy) role, and also start a claim for [sandwiches](expense_claim_copilot.item) from [Pret](expense_claim_copilot.merchant).
    A: Both are done. Who should approve the claim?
    U: Send it to her too, she holds the recruitment budget this year. {expense_claim_copilot.signOff=Priyanka}
