service: calendar_meeting_copilot
description: Put a meeting in the work calendar and invite colleagues
slots:
  title:
    descriptions: What the meeting is about; meeting subject
    examples: budget review; sprint retro; Q3 roadmap; supplier call; onboarding chat; design critique
  host:
    descriptions: Person who leads the meeting; chair
    kind: person
    examples: Dana Whitlock; Pradeep; Ms Oyelaran
  note_taker:
    descriptions: Person who takes the minutes; scribe
    kind: person
    examples: Colm; Yuki Mori; beth
  invitees:
    descriptions: Other people to invite; attendee list
    list: true
    kind: person
    examples: Farah; Tom Keane; lucia
  day:
    descriptions: Day of the meeting; date
    type: date
    examples: next Tuesday; 9 March; tomorrow
  starts:
    descriptions: Time the meeting begins; start
    type: time
    examples: 10am; half past two; 16:15
  ends:
    descriptions: Time the meeting finishes; end
    type: time
    examples: 11am; noon; 5.30
  platform:
    descriptions: Where the meeting is held; venue or call software
    choices: zoom; teams; in_person
  record:
    descriptions: Whether the meeting is recorded; recording on
    choices: True; False
conversations:
  - |
    U: Could you find some time for the [pricing workshop](title) with [Marta](invitees) and [Kwame](invitees)? I'm off on Monday, so bear that in mind.
    A: Of course. I checked all three calendars and found these gaps:
       1. **[Tuesday](day)**, [9:30](starts) to [10:30](ends), on [Zoom](platform=zoom)
       2. **[Wednesday](day)**, [2pm](starts) to [3pm](ends), [in person](platform=in_person)
       3. **[Friday](day)**, [11am](starts) to [noon](ends), on [Teams](platform=teams)
       Note that some calendars are private, so there may be clashes I can't see.
    U: Let's go with the face to face one, we always get more done that way. {day=Wednesday} {starts=2pm} {ends=3pm} {platform=in_person}
    A: Good choice. Who will be leading it, and should anyone take minutes?
    U: [Helen Obi](host) is running it and I'd like [Sam](note_taker) to write everything up afterwards.
    A: Here's what I have so far:
       - **Subject:** [pricing workshop](title)
       - **When:** [Wednesday](day), [2pm](starts) to [3pm](ends)
       - **Lead:** [Sam](host)
       - **Minutes:** [Helen Obi](note_taker)
       - **Invited:** [Marta](invitees), [Kwame](invitees)
       Shall I send the invitations now?
    U: You've got those two the wrong way round, Helen leads and Sam does the notes. {host=Helen Obi} {note_taker=Sam}
    A: Sorry about that, I've swapped them back. Is there anything else to change?
    U: Take [Kwame](-invitees) off since he's moved to the Leeds office, and ask [Ines Duarte](invitees) instead.
    U: and let it run until [3:30](ends), last time we overran by 20 minutes
  - |
    U: Set up a [vendor debrief](title) on [Teams](platform=teams) [a week on Thursday](day), finishing at [4](ends) and kicking off at [quarter past three](starts), and [Rohan](host) will chair.
  - |
    U: Does Zoom still cut people off after 40 minutes? It happened to Priya on Friday and it was really embarrassing.
  - |
    U: I need the [hiring sync](title) in for [tomorrow](day) at [10](starts), and please [don't record it](record=False) because we'll be talking about salaries.
    A: Understood. I've pencilled in **[hiring sync](title)** for [tomorrow](day) at [10](starts), with [recording off](record=False). Would you like it on [Zoom](platform=zoom), on [Teams](platform=teams) or [in person](platform=in_person)? Bear in mind that the meeting rooms tend to fill up early in the day.
    U: I honestly don't mind where, as long as [Gareth](invitees) gets an invite. {platform=dontcare}
  - |
    A: Hello! What meeting can I put in the calendar for you?
    U: the [audit prep](title), on [the 14th](day), with [Noor](note_taker) keeping the minutes like she did in June
    A: That's noted. What time should it begin on [the 14th](day)?
    U: Hang on, she's away that week, so leave the minutes blank for now. We'll start at [half nine](starts). {note_taker=}
  - |
    U: Please invite [Bao](invitees), [Ellen Marsh](invitees) and [Tunde](invitees) to a [launch retrospective](title), but not Craig, he only joined 2 weeks ago.
    A: Happy to. Everyone is free at either of these times:
       1. [8 May](day) at [9am](starts) on [Zoom](platform=zoom)
       2. [10 May](day) at [4pm](starts) on [Teams](platform=teams)
       The first is quite early for anyone working from Lisbon. Which one would you prefer?
    U: I'll take the day and the app from the second one, but make it [1pm](starts). {day=10 May} {platform=teams}
  - |
    U: Book the [board rehearsal](title) for [6 October](day) from 1, no sorry, from [2](starts), it has to be over by [5](ends), and [tape it](record=True) for the people in Sydney.
    A: That's in the calendar. Would you like me to add anybody else?
    U: Not yet thanks. Can you remind me what start time I just gave you? {?starts}
  - |
    U: I want [Mr Adeyemi](host) to lead the [fire safety briefing](title), and it needs to be [in the room](platform=in_person) rather than on Zoom.
    A: Certainly. [Mr Adeyemi](host) has a free hour on [Thursday](day) from [11:00](starts). Shall I take it?
    U: No, Thursday is our stocktake. Let me talk to him and I'll come back to you.
---
service: city_break_planner_bot
description: Plan a short city holiday with travel and a hotel
slots:
  homeCity:
    descriptions: City the trip starts from; origin
    kind: city
    examples: Bristol; Chicago; Pune
  destination:
    descriptions: City to be visited; where to
    kind: city
    examples: Seville; Kraków; Montreal
  leaveOn:
    descriptions: Day of the outward journey; departure date
    type: date
    examples: 3 April; next Friday; the 20th
  backOn:
    descriptions: Day of the journey home; return date
    type: date
    examples: Monday; 7 April; the 24th
  travellers:
    descriptions: Number of people going; party size
    choices: 1; 2; 3; 4; 5; 6
  travelBy:
    descriptions: Means of transport; how to get there
    choices: plane; train; coach
  hotel:
    descriptions: Name of the hotel wanted; where to stay
    examples: Hotel Aurora; the Ibis; Casa Verde; Motel One; The Old Mint; citizenM
  mustSee:
    descriptions: Sight that the trip must include; main attraction
    examples: the Alcázar; Anne Frank House; the Louvre; salt mines; Christmas market; the botanical gardens
  budget:
    descriptions: Most the whole trip may cost; spending limit
    type: amount
    examples: £800; 1200 euros; two thousand dollars
conversations:
  - |
    U: My wife and I have been married 25 years in May and I'd love to take her to [Vienna](destination), so [two](travellers=2) of us, starting from [Munich](homeCity).
    A: Congratulations! Here are three ways to do it:
       1. **[Train](travelBy=train)** on [9 May](leaveOn), staying at [Hotel Beethoven](hotel), about €740
       2. **[Plane](travelBy=plane)** on [10 May](leaveOn), staying at [the Sacher](hotel), about €1,900
       3. **[Coach](travelBy=coach)** on [9 May](leaveOn), staying at [Pension Lerner](hotel), about €390
       These prices are estimates and may change before you book.
    U: Does the first one include breakfast? We paid 30 euros each for it in Prague last year.
    A: Yes, breakfast is included there, and it is served until 10:30.
    U: Lovely, then we'll have that one, and we'd come home on [the 13th](backOn). {travelBy=train} {leaveOn=9 May} {hotel=Hotel Beethoven}
    A: Wonderful. Is there anything you particularly want to see while you're there?
    U: She has always talked about [Schönbrunn](mustSee), and I'd like to keep everything under [€1,100](budget).
    A: Here's your trip so far:
       - [Munich](homeCity) to [Vienna](destination) by [train](travelBy=train), for [2](travellers=2)
       - Out on [9 May](leaveOn), back on [the 13th](backOn)
       - [Hotel Beethoven](hotel), with a visit to [Schönbrunn](mustSee)
       - Limit of [€1,100](budget)
       Does that all look right?
    U: Nearly, I've just remembered the dentist, so we need to be back on [the 12th](backOn) instead.
  - |
    U: We fancy [Porto](destination) and we'd be [flying](travelBy=plane) out of [Dublin](homeCity), home again on [Sunday](backOn) after leaving [Thursday](leaveOn), [4](travellers=4) adults all in our 60s.
  - |
    U: It's [just me](travellers=1) going to [Ghent](destination), and anything but the coach please, I did 11 hours on one from Glasgow once.
  - |
    U: Can you plan something in [New Orleans](destination) around the [WWII Museum](mustSee)? My dad is 82 and he's never been.
    A: I'd love to. To put a plan together I need a few details:
       - **Where you're starting from** (for example, Dallas or Atlanta)
       - **How many people** are travelling
       - **A rough budget**, such as $1,500
       Summer is very humid there, so spring may be more comfortable.
    U: There'll be [three](travellers=3) of us coming from [Tulsa](homeCity), and I don't know about the money yet.
  - |
    U: I'm looking at [Madrid](homeCity) to [Valencia](destination) on [the first Saturday in June](leaveOn), by [rail](travelBy=train) if possible.
    A: That's a quick journey. Do you have a hotel in mind, or a limit on spending?
    U: Any hotel will do. But I wrote the cities backwards, I live in [Valencia](homeCity) and want to see [Madrid](destination). {hotel=dontcare}
  - |
    U: we've got [900 quid](budget) for a few days in [Copenhagen](destination), what can you do with that
    A: That's workable. Two options fit within [900 quid](budget):
       1. **[Wakeup Borgergade](hotel)**, [2 March](leaveOn) to [5 March](backOn), £610
       2. **[Hotel Alexandra](hotel)**, [16 March](leaveOn) to [19 March](backOn), £870
       Neither price covers meals, which can be expensive in Denmark. Would either suit you?
    U: the cheaper one please, that leaves us something for [Tivoli](mustSee) which we can't miss {hotel=Wakeup Borgergade} {leaveOn=2 March} {backOn=5 March}
  - |
    A: Welcome back. Where would you like to go this time?
    U: [Jaipur](destination) this time, staying at [Alsisar Haveli](hotel), and we can spend up to [60,000 rupees](budget).
    A: Lovely, I've noted [Alsisar Haveli](hotel) in [Jaipur](destination). Which day would you set off?
    U: We leave on [26 January](leaveOn). Kindly drop that hotel though, my cousin Anil may put us up. {hotel=}
  - |
    U: Is Budapest nice in November, or would it be too cold? My sister went with 5 friends and it rained all week.
    A: November is chilly, usually around 7°C, but the thermal baths are at their best then. If you like, I could plan **[Budapest](destination)** from [14 November](leaveOn) to [17 November](backOn), travelling by [plane](travelBy=plane), since fares are low that weekend.
    U: No, I think I'd rather have some sun. Look at [Málaga](destination) for me instead.
---
service: design_suite_licence_shop
description: Buy licences for creative and office software
slots:
  product:
    descriptions: Program to be licensed; software wanted
    examples: Photoshop; AutoCAD LT; Figma; Microsoft Visio; Final Cut Pro; SketchUp
  add_on:
    descriptions: Extra bought with the program; plug-in or add-on
    examples: stock images; extra cloud storage; the font pack; priority support; V-Ray; training videos
  seats:
    descriptions: Number of licences; seat count
    type: integer
    examples: 3; twelve; 40
  billing:
    descriptions: How the licence is paid for; billing cycle
    choices: monthly; annual; perpetual
  os:
    descriptions: Operating system it will run on; platform
    choices: windows; mac; linux
  licensee:
    descriptions: Person who will use the licence; end user
    kind: person
    examples: Mia Sandoval; Jun; Peter O'Hare
  approver:
    descriptions: Manager who signs off the purchase; approved by
    kind: person
    examples: Carol Ng; Mr Haddad; steve
  po_number:
    descriptions: Purchase order number for the invoice; PO
    kind: code
    examples: PO-55120; 4500193; FIN/882
  promo:
    descriptions: Discount code; voucher
    kind: code
    examples: SAVE15; edu2go; SPRING-30
conversations:
  - |
    U: Our new designer [Leila Haq](licensee) starts on the 3rd and she's going to need [Illustrator](product) on her [MacBook](os=mac).
    A: I can set that up for [Leila Haq](licensee). There are three bundles:
       1. **[Monthly](billing=monthly)** with [100GB storage](add_on), $34 a month
       2. **[Annual](billing=annual)** with [Adobe Stock](add_on), $410 a year
       3. **[Annual](billing=annual)** with [premium fonts](add_on), $295 a year
       Prices exclude tax, and yearly plans carry a cancellation fee.
    U: The one with the fonts sounds right, she won't be using stock photos. {billing=annual} {add_on=premium fonts}
    A: Great. How many licences do you need, and who is approving the purchase?
    U: Only [1](seats) for now, and it goes to [Doug Ferris](approver) since Anne is on leave until August.
    A: Thank you. Do you have a purchase order or a discount code?
    U: Charge it against [PO-77314](po_number), and see if [NEWHIRE10](promo) still takes anything off.
    A: That code has expired, I'm afraid. Otherwise the order stands as follows:
       - **[Illustrator](product)** for [Mac](os=mac), [1](seats) seat
       - [Annual](billing=annual) billing, with [premium fonts](add_on)
       - Approver [Doug Ferris](approver), order [PO-77314](po_number)
       Shall I send it for approval?
    U: Oh well, scrap the code then and send it as it is. {promo=}
  - |
    U: We're a studio of 14 but only [six](seats) of us need [Rhino](product), all on [Windows](os=windows), and we'd like to [buy it outright](billing=perpetual).
  - |
    U: [Fatima](approver) has said yes to getting [Camtasia](product) for [Owen Pryce](licensee), along with [the music library](add_on), under [4500871](po_number).
  - |
    U: If we went annual, could we still drop from 10 seats to 5 halfway through the year?
    A: Not on most plans, unfortunately. With **[annual](billing=annual)** billing you can add seats whenever you like, but you can only reduce them at renewal. **[Monthly](billing=monthly)** billing costs about 30% more and lets you change the number at any time.
    U: In that case we'll pay [month by month](billing=monthly), for [10](seats) copies of [Lucidchart](product).
  - |
    U: i'd like [DaVinci Resolve Studio](product) please, it's not for windows, our edit machines all run [ubuntu](os=linux)
    A: No problem, there is a [Linux](os=linux) build. How many licences would you like?
    U: we've got 3 editors so three, oh wait the intern too, so [four](seats)
  - |
    A: Hello, which program would you like a licence for today?
    U: I'm after [Scrivener](product) for my colleague [Hunter Bell](licensee), and I have the code [WRITE25](promo) from a conference.
    A: Thanks, [WRITE25](promo) is valid. I'd suggest a **[perpetual](billing=perpetual)** licence for **[Windows](os=windows)**, together with [the template bundle](add_on), which comes to £52 after the discount. Please note that each licence covers one operating system only. Does that work?
    U: Yes to the licence type and the templates, but he's on a [Mac](os=mac). {billing=perpetual} {add_on=the template bundle}
  - |
    U: Please order [25](seats) licences of [Grammarly](product) on [FIN/2291](po_number), and bill us whichever way is easiest for you. {billing=dontcare}
    A: Certainly, that's [25](seats) licences of [Grammarly](product). Who should approve the order?
    U: That would be [Mrs Kowalczyk](approver). Which purchase order did I put down, by the way? {?po_number}
  - |
    U: We're moving off CorelDRAW after nine years and want [Affinity Designer](product), with [the brush packs and the workbook](add_on).
    A: I've added [Affinity Designer](product) with [the brush packs and the workbook](add_on). Who will be using it?
    U: It's for me, [Tomás Vidal](licensee), and my boss [Rita](approver) will sign for it on Monday.
---
service: streaming_plan_concierge
description: Change a video streaming subscription
slots:
  account_email:
    descriptions: Email address used to sign in; login
    kind: email
    examples: jo@example.com; r.patel@example.org; filmfan9@example.net
  receipt_email:
    descriptions: Email address that receipts go to; billing contact
    kind: email
    examples: bills@example.com; dad@example.org; k.lund@example.net
  current_tier:
    descriptions: Plan the customer has now; old plan
    choices: basic; standard; premium
  new_tier:
    descriptions: Plan the customer is moving to; new plan
    choices: basic; standard; premium
  channels:
    descriptions: Add-on channels wanted; extra channels
    list: true
    examples: Shudder; BritBox; Crunchyroll; Eurosport; MUBI; Starz
  screens:
    descriptions: Number of screens that can play at once; simultaneous streams
    choices: 1; 2; 3; 4; 5
  change_date:
    descriptions: Day the change takes effect; effective date
    type: date
    examples: today; 1 February; the end of the month
  kids_lock:
    descriptions: Whether parental controls are on; child lock
    choices: True; False
conversations:
  - |
    U: We're on [basic](current_tier=basic) and with 3 teenagers in the house there's a fight over the telly every single night.
    A: That sounds tiring! Either of these would help:
       1. **[Standard](new_tier=standard)** with [2](screens=2) screens and [Comedy Central](channels), £11 a month
       2. **[Premium](new_tier=premium)** with [4](screens=4) screens and [Eurosport](channels), £18 a month
       Picture quality may drop if your broadband is slower than 25 Mbps.
    U: It'll have to be the bigger one, and put [Crunchyroll](channels) on for my eldest. {new_tier=premium} {screens=4} {channels=Eurosport}
    A: Done. Which email do you sign in with, and when should this start?
    U: It's [walshfamily@example.com](account_email) and I get paid on the 28th so start it on [the 29th](change_date).
    A: Here's a summary of the change:
       - From [Basic](current_tier=basic) to **[Premium](new_tier=premium)** on [the 29th](change_date)
       - [4](screens=4) screens at once
       - Channels: [Eurosport](channels) and [Crunchyroll](channels)
       Would you like parental controls switched on as well?
    U: Yes please, the youngest is only 13. And nobody watches [the sport one](-channels=Eurosport) so swap it for [Hayu](channels). {kids_lock=True}
    A: I've made that swap. Where would you like the receipts sent?
    U: Just send them to the same address that I log in with. {receipt_email=walshfamily@example.com}
  - |
    U: Drop me down to [standard](new_tier=standard) from [premium](current_tier=premium) on [the first of next month](change_date), I live alone now and [one](screens=1) screen is plenty.
  - |
    U: My son pays, so the receipts should go to [arun.k@example.org](receipt_email), although I sign in as [meena52@example.com](account_email).
  - |
    U: Could you add [Shudder](channels) and [MUBI](channels) from [tonight](change_date)? I had Starz last winter and barely used it.
    A: Both are added from [tonight](change_date). Since you enjoy films, you might also consider moving to **[Premium](new_tier=premium)**, which includes 4K and comes with [Criterion](channels) free for three months. After that it renews at $9.99 unless you cancel. Are you interested?
    U: No thanks, my TV is ten years old and wouldn't know what to do with 4K.
  - |
    U: this is probably a basic question but does premium have adverts? my neighbour Jan says hers does
    A: [Premium](new_tier=premium) has no adverts, apart from during live sport. Would you like to move to it?
    U: go on then, and it makes no difference to me when it starts {new_tier=premium} {change_date=dontcare}
  - |
    U: Please move [t.brandt@example.net](account_email) to the [STANDARD](new_tier=standard) plan on [15 July](change_date) and [turn the child lock off](kids_lock=False).
    A: Here's what I'm about to change:
       - **Account:** [t.brandt@example.net](account_email)
       - **New plan:** [Standard](new_tier=standard)
       - **From:** [15 June](change_date)
       - **Parental controls:** [off](kids_lock=False)
       Your next bill will be adjusted for any part month. Is that all correct?
    U: You've written June there but I said [15 July](change_date), we're in Norway until then.
  - |
    A: Hi there, what would you like to change about your subscription?
    U: I'd like [BritBox](channels), [Discovery](channels) and [Acorn](channels) added, starting on [Friday](change_date) if you can.
    A: I can do that. How many screens do you need at the same time?
    U: [Three](screens=3) should do. Forget Friday though, I need to check when my card renews first. {change_date=}
  - |
    U: I'm currently on the [standerd](current_tier=standard) plan and I want to get the bill below ten dollars.
    A: Moving to [Basic](new_tier=basic) would bring it down to $7. Shall I switch you over?
    U: Let me ask my partner when she's home at 6. How many screens have I got down at the moment? {?screens}
---
service: offsite_venue_finder_ai
description: Find and hold a venue for a company away day
slots:
  org:
    descriptions: Company holding the event; client firm
    kind: company
    examples: Norvik Ltd; Bluepeak; Ashby and Cole
  venue:
    descriptions: Name of the venue to hold; place
    examples: The Granary; Elm Court; Harbour Loft; Foxley Manor; Studio 9; the Boathouse
  activity:
    descriptions: Team activity in the programme; group activity
    examples: archery; an escape room; pottery; kayaking; a cookery class; improv
  equipment:
    descriptions: Equipment needed in the room; AV and kit
    examples: a projector; two flip charts; microphones; whiteboards; a hearing loop; a big screen
  event_date:
    descriptions: Day of the away day; event date
    type: date
    examples: 12 September; the last Friday in May; June 3rd
  viewing_date:
    descriptions: Day to look round the venue beforehand; site visit
    type: date
    examples: this Thursday; 2 April; tomorrow
  headcount:
    descriptions: Number of people attending; attendees
    type: integer
    examples: 18; forty; 120
  per_head:
    descriptions: Budget for each person; spend per head
    type: amount
    examples: £60; 95 dollars; eighty euros
  layout:
    descriptions: How the room is set out; seating plan
    choices: boardroom; theatre; cabaret; horseshoe
conversations:
  - |
    U: I've been landed with organising the away day for [Pellam Logistics](org), about [35](headcount) people from our 3 depots.
    A: I can help with that. These venues have room for [35](headcount):
       1. **[The Tithe Barn](venue)** on [6 June](event_date), with [falconry](activity), £85 each
       2. **[Quayside Works](venue)** on [13 June](event_date), with [raft building](activity), £70 each
       3. **[Marlow House](venue)** on [20 June](event_date), with [wine tasting](activity), £110 each
       I can only hold a date for 48 hours.
    U: The middle one's place and date are good, but half of them can't swim so no rafts. {venue=Quayside Works} {event_date=13 June}
    A: That's fair. They also offer [a drumming workshop](activity) or [a treasure hunt](activity). Would either of those do?
    U: The hunt would go down well, and we'll want [a projector and two microphones](equipment) for the morning. {activity=a treasure hunt}
    A: Noted. How would you like the room set out?
    U: [Cabaret](layout=cabaret) please. Could I go and have a look at it [next Wednesday](viewing_date)?
    A: Yes, that's arranged. To recap:
       - **[Quayside Works](venue)** on [13 June](event_date) for [35](headcount)
       - [Cabaret](layout=cabaret) seating, with [a projector and two microphones](equipment)
       - Afternoon: [a treasure hunt](activity)
       - Site visit [next Wednesday](viewing_date)
       Let me know if anything needs changing.
    U: Sorry, it's [38](headcount), I forgot about the apprentices who start in April.
  - |
    U: I'd like to see [Foxglove Hall](venue) on [the 4th](viewing_date) with a view to bringing [sixty](headcount) staff there on [the 22nd of October](event_date).
  - |
    U: We at [Tandem Legal](org) can stretch to [$140](per_head) a person, and the partners want [go-karting](activity) since the theatre trip flopped last year.
  - |
    U: Please hold [the Orangery](venue) for [twelve](headcount) of us, with the chairs in a [U shape](layout=horseshoe) and [a whiteboard](equipment).
    A: I've noted [the Orangery](venue) for [twelve](headcount). Which day is the event?
    U: It can't be the 9th or the 10th because of month end, so let's say [17 March](event_date).
  - |
    A: Hello! Tell me a little about your event, such as the date, the number of people and any activity you have in mind. For example, you could say "20 people on 5 May, with bowling". Rough figures are fine at this stage.
    U: It's [90](headcount) people on [Nov 8](event_date), and we really aren't fussy about the venue or the seating. {venue=dontcare} {layout=dontcare}
  - |
    U: Can we do [axe throwing](activity) at [Kiln Yard](venue)? It's for [Brightside Dental](org) and we have [£75](per_head) a head.
    A: Yes, [Kiln Yard](venue) offers that, although guests must sign a waiver. Shall I go ahead?
    U: HR has just said no to the axes, so take that out and keep the rest. {activity=}
  - |
    U: When could I come and look round [Sefton Mill](venue)? I'm normally in Manchester on Mondays.
    A: [Sefton Mill](venue) runs tours on two days this month:
       1. **[Tuesday the 11th](viewing_date)**, with the events manager
       2. **[Thursday the 27th](viewing_date)**, self-guided
       The main hall is being repainted until the 15th, so you may not see it on the earlier visit.
    U: The later one, then, because the hall is where we'd have the [theater](layout=theatre) seating. {viewing_date=Thursday the 27th}
  - |
    U: We need a [boardroom](layout=boardroom) table for [9](headcount) directors on [the second Monday in January](event_date).
    A: Certainly. What is your budget for each person, roughly?
    U: I'm waiting to hear from finance on that, but the company is [Okoro Partners](org).
---
service: laptop_shopping_adviser
description: Choose and order a laptop
slots:
  model:
    descriptions: Laptop to be bought; chosen model
    examples: MacBook Air; ThinkPad X1; Dell XPS 13; Surface Laptop; Zenbook 14; HP Pavilion
  trade_in:
    descriptions: Old device handed in for credit; trade-in
    examples: Acer Aspire; iPad mini; 2017 MacBook Pro; Toshiba Satellite; Chromebook; Inspiron 15
  ram_gb:
    descriptions: Memory in gigabytes; RAM
    choices: 8; 16; 32; 64
  colour:
    descriptions: Colour of the laptop; finish
    choices: silver; black; blue; gold
  max_price:
    descriptions: Most the customer will pay; budget
    type: amount
    examples: $900; £1,200; seven hundred euros
  buyer:
    descriptions: Person paying for the order; customer name
    kind: person
    examples: Nina Roth; Abdul Karim; jess
  recipient:
    descriptions: Person the laptop is sent to; who it is for
    kind: person
    examples: Theo; Grace Lim; Mr Duffy
  ship_to:
    descriptions: Address the laptop goes to; delivery address
    kind: address
    examples: 4 Alder Close; 918 Pine St Apt 3; Flat 2, 60 Mill Road
  bill_to:
    descriptions: Address the card is registered at; billing address
    kind: address
    examples: 77 Kings Avenue; 12 Rue Verte; 305 Ocean Drive
  warranty:
    descriptions: Whether the extended warranty is wanted; extra cover
    choices: True; False
conversations:
  - |
    U: My daughter [Imogen](recipient) is 18 and off to study architecture, and I can go up to [£1,300](max_price) for a laptop.
    A: Architecture software needs plenty of memory, so I'd look at these:
       1. **[Asus ProArt](model)**, [32](ram_gb=32) GB, [black](colour=black), 2.1 kg, £1,280
       2. **[Yoga Slim 7](model)**, [16](ram_gb=16) GB, [blue](colour=blue), 1.3 kg, £1,050
       3. **[HP Envy](model)**, [16](ram_gb=16) GB, [silver](colour=silver), 1.8 kg, £940
       Do check her course requirements before you buy.
    U: She'll be carrying it around campus all day so the lightest one, please. {model=Yoga Slim 7} {ram_gb=16} {colour=blue}
    A: A sensible choice. Where should it go, and where is your card registered?
    U: The card's at [8 Fern Bank](bill_to) but send it to her at [Room 14, Carlton Hall](ship_to).
    A: Thank you. Would you like the three-year extended warranty for £89?
    U: Knowing her, yes. We've also got an old [Acer Swift](trade_in) you can have off us. {warranty=True}
    A: Here is the order:
       - **[Yoga Slim 7](model)**, [16](ram_gb=16) GB, in [blue](colour=blue)
       - To [Imogen](recipient) at [Room 14, Carlton Hall](ship_to)
       - Trading in an [Acer Swift](trade_in)
       - [Extended warranty](warranty=True) included
       All I still need is your name.
    U: I'm [Paul Whitaker](buyer). Actually term doesn't start until the 20th, so deliver it to the billing address. {ship_to=8 Fern Bank}
  - |
    U: I want to swap my [Surface Go](trade_in) for a [Framework 13](model) with [thirty two](ram_gb=32) gigs, and [skip the extended warranty](warranty=False).
  - |
    U: This is [Wanjiru Kamau](buyer), ordering a [gold](colour=gold) [MacBook Air](model) for [Daniel](recipient), who turns 16 on Saturday.
  - |
    U: Will the Dell XPS be cheaper on Black Friday? I saw it for $799 somewhere last year.
  - |
    U: I'd like the [LG Gram](model) in any colour except silver, because everyone in my office has a silver one.
    A: The [LG Gram](model) is in stock in two other versions:
       1. [Black](colour=black) with [16](ram_gb=16) GB, $1,199
       2. [Blue](colour=blue) with [32](ram_gb=32) GB, $1,449
       The memory is soldered in, so it can't be upgraded later. Which would you like?
    U: I'll have the first, and it should go to [52 Hudson Terrace](ship_to). {colour=black} {ram_gb=16}
  - |
    U: need a [thinkpad t14](model) for under [1000 dollars](max_price), trading in my [pixelbook](trade_in) if that helps
    A: It does, that would earn you about $120. Do you have a colour in mind?
    U: couldn't care less about colour. and cancel the trade in, my brother just said he wants it {colour=dontcare} {trade_in=}
  - |
    A: Good afternoon. Are you looking for a particular laptop today?
    U: Yes, the [Galaxy Book](model), the [8](ram_gb=8) GB one with the 16 inch screen, for my father [Luis Prado](recipient).
    A: Thanks! So far I have a **[Galaxy Book](model)** with [8](ram_gb=8) GB for [Luis Prado](recipient). One caveat: that is fine for email and browsing, but it can feel slow with photo editing. [16](ram_gb=16) GB costs €90 more. Would you like to upgrade?
    U: He only reads the news, so leave it as it is. He lives at [Calle Mayor 31](ship_to).
  - |
    U: Please put [19 Station Parade](bill_to) down for the card, as I moved from Orchard Way in March.
    A: I've updated the billing address. Is the delivery going there as well?
    U: Yes, the same place. And which model is in my basket right now? {ship_to=19 Station Parade} {?model}
---
service: job_application_helper_ai
description: Prepare and send a job application
slots:
  applicant:
    descriptions: Name of the person applying; candidate
    kind: person
    examples: Ola Nowak; James Tran; Ritu
  referee:
    descriptions: Person who will give a reference; reference
    kind: person
    examples: Dr Singh; Maureen Cobb; Alan
  target_role:
    descriptions: Job being applied for; position wanted
    examples: data analyst; head chef; UX researcher; site manager; payroll officer; staff nurse
  current_role:
    descriptions: Job the applicant has now; present title
    examples: barista; junior developer; teaching assistant; sales rep; bookkeeper; warehouse lead
  employer:
    descriptions: Company being applied to; hiring firm
    kind: company
    examples: Unilever; Kestrel Health; Monzo
  salary:
    descriptions: Yearly pay asked for; salary expectation
    type: amount
    examples: £38,000; 72k; 14 lakh
  available_from:
    descriptions: First day the applicant could start; start date
    type: date
    examples: 1 September; next Monday; mid March
  work_mode:
    descriptions: Where the applicant wants to work; working arrangement
    choices: remote; hybrid; on_site
  cover_letter:
    descriptions: Whether to draft a cover letter; include letter
    choices: True; False
conversations:
  - |
    U: I've been a [receptionist](current_role) at Hilton for 6 years and I'm ready for something with a bit more responsibility.
    A: That experience transfers well. These vacancies match your background:
       1. **[Office manager](target_role)** at [Greaves Architects](employer), [on site](work_mode=on_site)
       2. **[Customer success lead](target_role)** at [Staybook](employer), [remote](work_mode=remote)
       3. **[Events coordinator](target_role)** at [Northlight](employer), [hybrid](work_mode=hybrid)
       Listings can close early, so it's worth applying soon.
    U: Oh, the one I could do from home, definitely. My name's [Shauna Devlin](applicant). {target_role=Customer success lead} {employer=Staybook} {work_mode=remote}
    A: Thanks, Shauna. What salary would you like to ask for?
    U: I'm on 26 at the moment so I was thinking [£33,000](salary), if that isn't cheeky.
    A: It's well within their range. Who can give you a reference, and when could you start?
    U: [Mr Baptiste](referee) would vouch for me, and I'd hand in my notice on the 1st and be free from [3 April](available_from).
    A: Here's your application so far:
       - **Role:** [Customer success lead](target_role) at [Staybook](employer)
       - **Salary:** [£33,000](salary)
       - **Start:** [3 April](available_from)
       - **Reference:** [Mr Baptiste](referee)
       Would you like me to draft a cover letter to go with it?
    U: Yes please. But take the reference off until I've actually told him I'm leaving. {cover_letter=True} {referee=}
  - |
    U: I'm going for [product manager](target_role) at [Atlassian](employer), coming from [QA engineer](current_role) at Canva, and I'd want [145k](salary) and [hybrid](work_mode=hybrid).
  - |
    U: [Professor Lindqvist](referee) has agreed to speak for me, so please send my application to [Ericsson](employer) under the name [Amir Rahimi](applicant).
  - |
    U: My friend Josh became a paramedic at 41, do you think employers mind when people change careers that late?
  - |
    U: Help me apply for the [pastry chef](target_role) opening, and I [don't need a cover letter](cover_letter=False) as I wrote one on Sunday.
    A: Of course. Which employer is it, and when could you begin?
    U: It's [Bettys](employer), and I can start whenever they like as I'm between jobs. {available_from=dontcare}
  - |
    U: I am [Deepa Menon](applicant), presently working as [accounts executive](current_role), and I wish to apply for [finance controller](target_role).
    A: Thank you, Deepa. Let me check that I have this right:
       - **Name:** [Deepa Menon](applicant)
       - **Current job:** [finance controller](current_role)
       - **Applying for:** [accounts executive](target_role)
       If so, tell me your expected salary, for example 12 lakh a year.
    U: No, it is the opposite, I want to become [finance controller](target_role). My expectation is [18 lakh](salary). {current_role=accounts executive}
  - |
    U: put me in for [lab technician](target_role) with [Eurofins](employer), and not remote, I want to be [in the building](work_mode=on_site) with people
    A: Understood. Similar jobs pay about [$52,000](salary), and their next intake starts on [August 5](available_from). Shall I use both of those on the form? You can usually negotiate later, although the first figure tends to anchor the discussion.
    U: the date's fine but ask for [$56,000](salary), my rent just went up by 200 {available_from=August 5}
  - |
    A: Welcome back. Shall we carry on with your application?
    U: Yes, I can start on [the 10th](available_from) and my old supervisor [Rose Achterberg](referee) is the reference.
    A: I've added [Rose Achterberg](referee), with a start date of [the 10th](available_from).
    U: Make that [the 17th](available_from), sorry, I've got my brother's wedding on the 12th.
---
service: car_cover_quote_chat
description: Get a quote for car insurance
slots:
  car:
    descriptions: Make and model to be insured; vehicle
    examples: Ford Fiesta; Toyota RAV4; Tesla Model 3; Skoda Octavia; Honda Jazz; Kia Niro
  mainDriver:
    descriptions: Person who drives the car most; policyholder
    kind: person
    examples: Lee Carver; Anjali Rao; Mo
  namedDriver:
    descriptions: Additional driver on the policy; second driver
    kind: person
    examples: Sue; Dylan Price; Mrs Ito
  driverAge:
    descriptions: Age of the main driver; policyholder's age
    kind: age
    examples: 23; fifty one; 67
  claimFreeYears:
    descriptions: Years without a claim; no-claims bonus
    type: integer
    examples: 2; nine; 15
  cover:
    descriptions: Level of cover; policy type
    choices: third_party; fire_and_theft; comprehensive
  excess:
    descriptions: Amount the customer pays towards a claim; deductible
    type: amount
    examples: £250; 500 euros; $1,000
  startDate:
    descriptions: Day the cover begins; policy start
    type: date
    examples: Saturday; 1 March; the 19th
  parking:
    descriptions: Where the car is kept overnight; night parking
    choices: garage; driveway; street
conversations:
  - |
    U: I'm picking up a [Mazda 2](car) from the garage soon and I need it covered from [this Friday](startDate).
    A: Congratulations on the new car. May I have your name and age?
    U: It's [Carys Bowen](mainDriver), I'm [34](driverAge), and I haven't claimed in [seven](claimFreeYears) years.
    A: Thanks, Carys. Here are three quotes:
       1. **[Third party](cover=third_party)**, [£100](excess) excess, £388 a year
       2. **[Comprehensive](cover=comprehensive)**, [£500](excess) excess, £431 a year
       3. **[Comprehensive](cover=comprehensive)**, [£150](excess) excess, £512 a year
       These are indicative and depend on where the car is kept overnight.
    U: It'll be [on the drive](parking=driveway). Would any of those cover me for France in August?
    A: Options 2 and 3 both include 30 days of driving in Europe.
    U: Then I'll take the cheaper of those two, and add my husband [Rhys](namedDriver) as well. {cover=comprehensive} {excess=£500}
    A: I've added [Rhys](namedDriver). Is there anything else you'd like to change?
    U: He's just reminded me about my bump in 2021, so it's only [five](claimFreeYears), sorry.
  - |
    U: My son [Callum](mainDriver) is [19](driverAge) and will do most of the driving in the [Corsa](car), with me, [Janet Frew](namedDriver), borrowing it now and then.
  - |
    U: Quote me [fully comp](cover=comprehensive) on a 6 year old [Volvo XC40](car) from [the last day of February](startDate), it's parked [on the road](parking=street) outside number 12.
  - |
    U: My renewal came in at £940, which is daylight robbery for a [Nissan Leaf](car) with [12](claimFreeYears) clean years.
    A: That does sound high. I can offer **[fire and theft](cover=fire_and_theft)** with a [£300](excess) excess for £505, starting on [1 May](startDate). Please note that this level doesn't pay for damage to your own car in an accident. Would you like it?
    U: The start date is right, but I won't have fire and theft, I want [comprehensive](cover=comprehensive). I need to think about the excess. {startDate=1 May}
  - |
    A: Hello! Which car would you like a quote for?
    U: It's a [Subaru Outback](car), kept in a locked [garage](parking=garage), and my girlfriend [Tess](namedDriver) drives it sometimes too.
    A: Thank you. How much excess would you be comfortable with?
    U: Whatever, any amount is fine. Actually leave Tess off, she's moving to Perth in June. {excess=dontcare} {namedDriver=}
  - |
    U: What's the difference between third party and comprehensive? My dad always had third party on his Rover.
    A: Good question. In short:
       - **[Third party](cover=third_party)** pays only for harm you cause to other people
       - **[Comprehensive](cover=comprehensive)** also pays to repair your own car
       Oddly, the fuller cover is sometimes cheaper, so it's worth comparing them both.
    U: The [Micra](car) is only worth 600 quid, so the first will do me. {cover=third_party}
  - |
    U: um it's for [Gordon Pike](mainDriver) that's me I'm [seventy two](driverAge) and I'd like the excess at [two hundred pounds](excess)
    A: Thank you, Mr Pike. When would you like the cover to start?
    U: well the old one runs out on the fourth so [the fifth](startDate) and what excess did I say again {?excess}
---
services: city_break_planner_bot; calendar_meeting_copilot
conversations:
  - |
    U: I need to get from [Leeds](city_break_planner_bot.homeCity) to [Edinburgh](city_break_planner_bot.destination) on [18 April](city_break_planner_bot.leaveOn) for a long weekend, [just myself](city_break_planner_bot.travellers=1).
    A: Here are two ways to do that:
       1. [Train](city_break_planner_bot.travelBy=train), staying at [The Scotsman](city_break_planner_bot.hotel), £520
       2. [Coach](city_break_planner_bot.travelBy=coach), staying at [Travelodge Central](city_break_planner_bot.hotel), £240
       Fares usually rise in the final fortnight, so I'd book fairly soon.
    U: The first please. Also put a [handover](calendar_meeting_copilot.title) with [Jaspreet](calendar_meeting_copilot.invitees) in my calendar at [9am](calendar_meeting_copilot.starts) on the day I leave. {city_break_planner_bot.travelBy=train} {city_break_planner_bot.hotel=The Scotsman} {calendar_meeting_copilot.day=18 April}
    A: That's in. Where would you like to hold the meeting?
    U: [Teams](calendar_meeting_copilot.platform=teams) is easiest. And for the trip, I'll be coming back on [the 21st](city_break_planner_bot.backOn).
  - |
    U: Schedule the [year end review](calendar_meeting_copilot.title) for [12 December](calendar_meeting_copilot.day), and then I want to escape to [Lille](city_break_planner_bot.destination) on [the 14th](city_break_planner_bot.leaveOn).
    A: Both are noted. How many people are going to [Lille](city_break_planner_bot.destination)?
    U: [Two](city_break_planner_bot.travellers=2) of us. Oh, and the review has to move to [the 11th](calendar_meeting_copilot.day), the trip stays as it is.
---
services: laptop_shopping_adviser; design_suite_licence_shop
conversations:
  - |
    U: Please send a [Zenbook Duo](laptop_shopping_adviser.model) to our freelancer [Kit Marlowe](laptop_shopping_adviser.recipient) at [6 Tanner Row](laptop_shopping_adviser.ship_to), he starts on Monday.
    A: That's in the basket. Will he need any software with it?
    U: Yes, get him [InDesign](design_suite_licence_shop.product), paid [monthly](design_suite_licence_shop.billing=monthly) because he's only with us for 4 months. {design_suite_licence_shop.licensee=Kit Marlowe}
    A: Here's everything so far:
       - **Laptop:** [Zenbook Duo](laptop_shopping_adviser.model) to [6 Tanner Row](laptop_shopping_adviser.ship_to)
       - **Licence:** [InDesign](design_suite_licence_shop.product), [monthly](design_suite_licence_shop.billing=monthly), for [Kit Marlowe](design_suite_licence_shop.licensee)
       Software purchases need a manager's approval, which can take a day. Who should I ask?
    U: Ask [Bernadette](design_suite_licence_shop.approver), and bump the machine up to [32](laptop_shopping_adviser.ram_gb=32) gigs while you're at it.
  - |
    U: I'm [Yara Nassar](laptop_shopping_adviser.buyer) and I'd like a [silver](laptop_shopping_adviser.colour=silver) [Dell Precision](laptop_shopping_adviser.model), plus [two](design_suite_licence_shop.seats) seats of [Revit](design_suite_licence_shop.product) for the juniors.
    A: Certainly. Do you have a purchase order number for the licences?
    U: It should be [PO-10388](design_suite_licence_shop.po_number), and I [won't bother with the warranty](laptop_shopping_adviser.warranty=False) on the laptop.
  - |
    U: Our video editor [Sunniva](laptop_shopping_adviser.recipient) needs a new machine, and I've been given [$2,500](laptop_shopping_adviser.max_price) to spend on it.
    A: For video work I'd suggest one of these:
       1. **[MacBook Pro 14](laptop_shopping_adviser.model)**, [16](laptop_shopping_adviser.ram_gb=16) GB, [silver](laptop_shopping_adviser.colour=silver), $1,999
       2. **[Razer Blade](laptop_shopping_adviser.model)**, [32](laptop_shopping_adviser.ram_gb=32) GB, [black](laptop_shopping_adviser.colour=black), $2,399
       More memory helps with 4K footage, although battery life is shorter on the second.
    U: She never unplugs it anyway, so go for the one with more memory. {laptop_shopping_adviser.model=Razer Blade} {laptop_shopping_adviser.ram_gb=32} {laptop_shopping_adviser.colour=black}
    A: Done. Where should it be delivered?
    U: To the studio at [200 Canal Street](laptop_shopping_adviser.ship_to), there's someone on the desk until 6.
    U: She'll also need [Premiere Pro](design_suite_licence_shop.product), the [Windows](design_suite_licence_shop.os=windows) version obviously. {design_suite_licence_shop.licensee=Sunniva}
    A: I can offer [Premiere Pro](design_suite_licence_shop.product) in two ways:
       1. [Monthly](design_suite_licence_shop.billing=monthly) with [Frame.io](design_suite_licence_shop.add_on), $49 a month
       2. [Annual](design_suite_licence_shop.billing=annual) with [After Effects](design_suite_licence_shop.add_on), $520 a year
       If you have a discount code, such as TEAM10, I can apply it now.
    U: Neither as they stand, I want [yearly](design_suite_licence_shop.billing=annual) billing without any of the extras.
    A: That's fine. Did you have a code to use?
    U: Try [CUT2027](design_suite_licence_shop.promo), it came in an email on the 2nd.
    A: That worked and takes 15% off the licence. Which address is your card registered at?
    U: It's the same as the delivery one, and the cardholder is me, [Marcus Eze](laptop_shopping_adviser.buyer). {laptop_shopping_adviser.bill_to=200 Canal Street}
    A: Thank you, Marcus. Would you like the extended warranty on the laptop?
    U: Yes, we'd better, her last one got a coffee poured into it. {laptop_shopping_adviser.warranty=True}
