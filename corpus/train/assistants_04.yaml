service: meal_kit_plan_chat
description: Set up a weekly recipe box subscription
slots:
  recipes:
    descriptions: Recipes to put in the box; chosen meals
    list: true
    examples: chicken katsu; mushroom risotto; fish tacos; lamb kofta; pad thai; lentil dal
  avoid:
    descriptions: Ingredients the household will not eat; exclusions
    examples: peanuts; pork; coriander; shellfish and eggs; blue cheese; olives
  portions:
    descriptions: People each meal should feed; servings
    choices: 1; 2; 3; 4; 5
  frequency:
    descriptions: How often a box comes; delivery cycle
    choices: weekly; fortnightly; monthly
  first_box:
    descriptions: Day the first box arrives; start date
    type: date
    examples: Monday; 7 January; the 19th
  skip_date:
    descriptions: Day of a delivery to be skipped; week off
    type: date
    examples: 14 February; the 26th; Easter Monday
  subscriber:
    descriptions: Name on the subscription; customer
    kind: person
    examples: Tina Marsh; Gaurav; Eoin Daly
  referred_by:
    descriptions: Friend who recommended the service; referrer
    kind: person
    examples: Kelly; Marcus Boyd; Aunt Liz
  promo:
    descriptions: Discount code; voucher
    kind: code
    examples: TASTY40; firstbox; YUM-22
conversations:
  - |
    U: My friend [Saoirse](referred_by) won't stop going on about your boxes, so I'll give it a try, there are [two](portions=2) of us.
    A: Welcome! Here are this week's starter boxes:
       1. **Quick:** [teriyaki salmon](recipes) and [halloumi wraps](recipes), [weekly](frequency=weekly) from [Monday](first_box)
       2. **Comfort:** [cottage pie](recipes) and [sausage cassoulet](recipes), [fortnightly](frequency=fortnightly) from [Thursday](first_box)
       You can swap any recipe up to three days before delivery.
    U: We never get home before 7 so the quick one makes sense. {recipes=teriyaki salmon} {recipes=halloumi wraps} {frequency=weekly} {first_box=Monday}
    A: Good choice. Is there anything you don't eat?
    U: No [mushrooms or aubergine](avoid) please, my partner Joe picks them out like a toddler.
    A: Here's your plan so far:
       - **Meals:** [teriyaki salmon](recipes) and [halloumi wraps](recipes), for [2](portions=2)
       - **Avoiding:** [mushrooms or aubergine](avoid)
       - **Delivery:** [weekly](frequency=weekly), starting on [Monday](first_box)
       A third meal is half price, for example [prawn linguine](recipes) or [beef bulgogi](recipes).
    U: Add the beef one, and replace the [wraps](-recipes=halloumi wraps) with [chicken fajitas](recipes). {recipes=beef bulgogi}
    A: That's done. What name should the account be in?
    U: [Niamh Costello](subscriber). We're in Lanzarote for a week, so don't send one on [the 24th](skip_date).
    U: On second thoughts [every other week](frequency=fortnightly) is more realistic for us.
  - |
    U: I'm [Devon Price](subscriber), [Latoya](referred_by) sent me with the code [FRIEND30](promo), and I'd like dinners for [four](portions=4) starting [next Tuesday](first_box).
  - |
    U: I'd like the [paneer tikka](recipes) and the [gnocchi](recipes) but not the ramen, and nothing with [sesame](avoid) as my 5 year old is allergic.
  - |
    U: Start us on [3 December](first_box), [once a month](frequency=monthly), but miss out [31 December](skip_date) as we'll be living on leftovers.
  - |
    U: It's [only me](portions=1) since my husband passed, so I don't want anything too big or complicated.
    A: I understand, and single portions are no problem. I'd suggest a **[weekly](frequency=weekly)** box with **[fish pie](recipes)** and **[leek and potato soup](recipes)**, which both take under 30 minutes. The fish is best cooked within two days of arriving.
    U: The soup sounds lovely and every week is fine, but I've never cared for fish pie. {recipes=leek and potato soup} {frequency=weekly}
  - |
    A: Hi! What would you like in your first box?
    U: the [bibimbap](recipes) and [jerk chicken](recipes) for [3](portions=3) people, and try the code [STUDENT25](promo)
    A: Both meals are in. That code can't be combined with the free first box, which is worth more. Which day suits you for delivery?
    U: ok take the code off then. any day works, someone's always in the flat {promo=} {first_box=dontcare}
  - |
    U: Is the monthly plan cheaper per meal than the weekly one? We spend about $200 on groceries now.
    A: The price per meal is the same on every plan:
       - **[2](portions=2) portions:** $11 each
       - **[4](portions=4) portions:** $9 each
       Shipping is $10 a box, so fewer deliveries save a little. Would you like to set something up?
    U: Not today, thanks, I'm going to run the numbers with my wife first.
  - |
    U: Please send the [moussaka](recipes) and the [butter chicken](recipes) on [Friday](first_box), without any [celery](avoid).
    A: Here's your box:
       - **Meals:** [moussaka](recipes), [butter chicken](recipes), [celery soup](recipes)
       - **Arriving:** [Friday](first_box)
       Everything is packed with ice and will stay cold until the evening if you're out. Does that look right?
    U: No, I never asked for soup, [celery](avoid) is the thing I want left out.
    A: I'm sorry, that was my mistake. How many people are you feeding?
    U: We are [five](portions=5) at the table, with 3 boys who eat like horses.
  - |
    U: I need to skip the box on [12 August](skip_date), the account's under [Lars Eklund](subscriber).
    A: That delivery is skipped, and you won't be charged for it.
    U: Apologies, I was looking at the wrong week, it's [19 August](skip_date). Which meals do I have chosen? {?recipes}
---
service: wedding_guest_rsvp_ai
description: Reply to a wedding invitation
slots:
  guest:
    descriptions: Name of the invited guest; who is replying
    kind: person
    examples: Martin Shaw; Aunty Bee; Ritika Jain
  plusOne:
    descriptions: Person the guest is bringing; companion
    kind: person
    examples: Claire; Diego Luna; Sam
  sitWith:
    descriptions: Another guest they would like to be seated near; seating request
    kind: person
    examples: Uncle Ray; Fatou; Jenny Marsh
  attending:
    descriptions: Whether the guest is coming; RSVP
    choices: True; False
  main:
    descriptions: The guest's own main course; meal choice
    choices: beef; chicken; fish; vegetarian
  plusOneMain:
    descriptions: The companion's main course; partner's meal
    choices: beef; chicken; fish; vegetarian
  song:
    descriptions: Song requested for the dance floor; music request
    examples: Dancing Queen; Mr Brightside; September; Jai Ho; Valerie; Sweet Caroline
  shuttleFrom:
    descriptions: Place where the guest boards the shuttle; pickup point
    examples: the Crown Hotel; the station; Market Square; Holiday Inn; St Mary's; the ferry terminal
  shuttleTime:
    descriptions: Time of the shuttle to the wedding; pickup time
    type: time
    examples: 1pm; half twelve; 14:15
  nights:
    descriptions: Nights needed in the room block; length of stay
    choices: 0; 1; 2; 3
conversations:
  - |
    A: Hello! I'm collecting replies for Tara and Ben's wedding on 14 June. Will you be able to join them?
    U: I [wouldn't miss it](attending=True)! This is [Colette Byrne](guest) and I'll have [Anton](plusOne) with me.
    A: Wonderful! There are three main courses:
       1. **[Beef](main=beef)** Wellington
       2. Roast **[sea bass](main=fish)**
       3. **[Vegetarian](main=vegetarian)** squash tart
       All are served with seasonal vegetables. The kitchen handles nuts, so do mention any allergies. What would you each like?
    U: He'll want the first one, no question, and I'll have the second. {plusOneMain=beef} {main=fish}
    A: Noted. There are also two shuttles to the venue:
       1. From **[the Grand Hotel](shuttleFrom)** at [12:15](shuttleTime)
       2. From **[the railway station](shuttleFrom)** at [12:50](shuttleTime)
       The ceremony begins at 1:30, and taxis are scarce in the area, so I'd recommend taking one.
    U: Our train gets in at 12:30, so we'll hop on the later one. {shuttleFrom=the railway station} {shuttleTime=12:50}
    A: Perfect. Will you need a room, and do you have a song request?
    U: Just for the [one](nights=1) night, and they have to play [Come On Eileen](song) or I'm leaving.
    U: Oh, and could you put us near [Maggie Flynn](sitWith)? Anywhere but next to Gerald.
    A: I'll pass that on. Is there anything else?
    U: Anton's just told me he's off red meat, so give him the same as me. {plusOneMain=fish}
  - |
    U: [Harold Finch](guest) here, and I'm so sorry but I [can't make it](attending=False), my hip operation is on the 12th.
  - |
    U: [Count us in](attending=True), [Mei](plusOne) will have the [chicken](plusOneMain=chicken) and I'm [veggie](main=vegetarian), and we'll stay [two](nights=2) nights.
  - |
    U: Is the fish likely to be salmon? We had it at Laura's wedding in May and it was very dry.
  - |
    U: This is [Tunde Bakare](guest), [I'll be there](attending=True), and I'd love to hear [Essence](song) at some point.
    A: They'll be delighted. Most guests from out of town are staying **[2](nights=2) nights** and taking the shuttle from **[the Marriott](shuttleFrom)** at [3pm](shuttleTime). The room rate is only guaranteed until 1 May. Shall I put you down for the same?
    U: I'll take the shuttle, but I'm crashing at my cousin's so [no room](nights=0) for me. {shuttleFrom=the Marriott} {shuttleTime=3pm}
  - |
    U: hi it's [Jade Whitlow](guest), I'm [coming](attending=True) and bringing [Connor](plusOne)
    A: Lovely, I have you both down. What would you each like to eat?
    U: I'll eat absolutely anything, and he'll have the [steak](plusOneMain=beef) {main=dontcare}
    U: so this is awkward, we've split up. take him and his dinner off please, I'm still coming {plusOne=} {plusOneMain=}
  - |
    U: Please seat me, [Mrs Iyer](guest), beside [Kamala](sitWith), and note that my husband [Venkat](plusOne) is accompanying me. {attending=True}
    A: Thank you. Here is your reply:
       - **Guest:** [Mrs Iyer](guest)
       - **Bringing:** [Kamala](plusOne)
       - **Seated near:** [Venkat](sitWith)
       Seating requests aren't guaranteed, although the couple will do their best. Have I got that right?
    U: Not quite. I am bringing [Venkat](plusOne), and [Kamala](sitWith) is my old friend who has her own invitation.
    A: My apologies, it's corrected. Which main courses would you like?
    U: We are both [vegetarian](main=vegetarian), and have been for forty years. {plusOneMain=vegetarian}
  - |
    U: I don't know yet if I can get the time off, but the name's [Pete Sorensen](guest).
    A: No problem, Pete. Replies are due by 30 April, so there's still time. If it helps, I can provisionally note a meal, such as [chicken](main=chicken) or [fish](main=fish), and hold a room for [1](nights=1) night at no cost.
    U: Best not hold anything until I've spoken to my boss on Monday.
  - |
    U: Can we be picked up from [the Red Lion](shuttleFrom) at [quarter to one](shuttleTime)? We're staying just round the corner.
    A: Yes, the shuttle stops there. Would you like to request a song too?
    U: Wonderwall, no, everyone will pick that, [Dreams](song). What did I choose for my dinner again? {?main}
---
service: cloud_storage_upgrade_bot
description: Buy a cloud storage plan and move files into it
slots:
  from_service:
    descriptions: Where the files are kept now; source
    examples: Dropbox; Google Drive; an old NAS; iCloud; Box; Flickr
  to_service:
    descriptions: Storage service being bought; destination
    examples: OneDrive; pCloud; Proton Drive; Backblaze; Sync; Tresorit
  content:
    descriptions: What is to be moved; files
    examples: family photos; tax records; wedding videos; client folders; my music; lecture notes
  size_tb:
    descriptions: Space to buy, in terabytes; capacity
    choices: 1; 2; 5; 10
  users:
    descriptions: Number of people sharing the plan; members
    choices: 1; 2; 3; 4; 5; 6
  owner_email:
    descriptions: Email address that owns the plan; login
    kind: email
    examples: amy@example.com; r.diaz@example.org; studio@example.net
  recovery_email:
    descriptions: Spare email address for getting back in; backup email
    kind: email
    examples: amy.old@example.net; kim@example.com; home22@example.org
  move_on:
    descriptions: Day the files are transferred; migration date
    type: date
    examples: tonight; Saturday; 2 May
  pay:
    descriptions: How often the plan is paid; billing
    choices: monthly; yearly; lifetime
  delete_originals:
    descriptions: Whether to delete the old copies afterwards; remove source files
    choices: True; False
conversations:
  - |
    U: I've got 15 years of [baby photos and home videos](content) in [Google Photos](from_service) and it keeps telling me it's full.
    A: Here are three plans with plenty of room:
       1. **[OneDrive](to_service)**, [1](size_tb=1) TB, paid [monthly](pay=monthly), £8
       2. **[iDrive](to_service)**, [5](size_tb=5) TB, paid [yearly](pay=yearly), £70
       3. **[pCloud](to_service)**, [2](size_tb=2) TB, [lifetime](pay=lifetime), £350
       Bear in mind that "lifetime" means the company's lifetime rather than yours.
    U: Ha, even so I like the one you only pay for once. {to_service=pCloud} {size_tb=2} {pay=lifetime}
    A: Understood. How many people will use it, and which email should own the plan?
    U: [Three](users=3) of us, under [hollis.family@example.com](owner_email), and if I get locked out use [j.hollis@example.org](recovery_email).
    A: Thank you. I can run the transfer [tonight](move_on) or on [Sunday](move_on). Which is better?
    U: Not tonight as my son has an online exam, so the other one. {move_on=Sunday}
    A: Here's the plan:
       - Move [baby photos and home videos](content) from **[Google Photos](from_service)** to **[pCloud](to_service)**
       - [2](size_tb=2) TB for [3](users=3) people
       - Transfer on [Sunday](move_on)
       Should I delete the originals afterwards? This can't be undone after 60 days.
    U: Goodness no, leave them where they are until I've checked everything. {delete_originals=False}
    U: And my mother wants to be on it too, so that's [4](users=4).
  - |
    U: Put our [design archive](content) into [Box](to_service) out of [WeTransfer](from_service) on [Friday](move_on), we'll need [ten](size_tb=10) terabytes for [five](users=5) people.
  - |
    U: I'd like [Proton Drive](to_service) for [myself only](users=1), billed [annually](pay=yearly) to [lena.k@example.net](owner_email), and [wipe the old copies](delete_originals=True) once it's done.
  - |
    U: Roughly how many photos fit in 2 terabytes? My sister filled her iCloud in about a year.
  - |
    U: we're done with [Dropbox](from_service) after the price rise and need somewhere for our [case files](content)
    A: For confidential material I'd recommend **[Tresorit](to_service)** with **[5](size_tb=5) TB**, billed **[yearly](pay=yearly)**. It's encrypted end to end, which does mean that nobody can recover your files if you lose the password. Would that suit you?
    U: the provider and the billing yes, but [2](size_tb=2) TB is heaps for a firm of our size {to_service=Tresorit} {pay=yearly}
  - |
    A: Hello! What would you like to store, and where is it now?
    U: It's my [thesis drafts](content), they're sitting on [a USB stick](from_service) which I've nearly lost twice.
    A: Let's get those safe. Do you have a provider in mind, and how would you like to pay?
    U: Whichever provider, truly, but [every month](pay=monthly) because I graduate in June. {to_service=dontcare}
  - |
    U: Open the plan under [omar@example.com](owner_email), with [omar.work@example.org](recovery_email) as the fallback.
    A: Both addresses are saved:
       - **Login:** [omar@example.com](owner_email)
       - **Recovery:** [omar.work@example.org](recovery_email)
       One caveat: a work address isn't ideal for recovery, because you would lose it if you ever changed jobs. You can also leave that field empty.
    U: Fair point, I'm leaving in March anyway, so delete the work one. {recovery_email=}
    A: It's deleted. How much space would you like?
    U: [One](size_tb=1) terabyte should do, I've only got about 300 gigs.
  - |
    U: Please shift my [scanned letters](content) from [Evernote](from_service) to [Sync](to_service) on [the 8th](move_on).
    A: Certainly. I'll move your [scanned letters](content) to **[Sync](to_service)** on **[the 18th](move_on)**. The transfer runs on our side, so your computer doesn't need to stay on, and I'll email you when it has finished.
    U: That should be [the 8th](move_on), my subscription over there lapses on the 10th.
  - |
    U: I don't want the lifetime deal, just [yearly](pay=yearly) for [the two of us](users=2) on [Icedrive](to_service).
    A: That's set up. Which email address should own the plan?
    U: Use [patandlou@example.com](owner_email). How much space did that come with? {?size_tb}
---
service: cruise_picker_assistant
description: Choose a cruise and reserve a cabin
slots:
  ship:
    descriptions: Name of the ship; vessel
    examples: Queen Anne; Iona; Celebrity Apex; MSC Virtuosa; Viking Sky; Ruby Princess
  embark:
    descriptions: Port where the cruise starts; departure port
    kind: city
    examples: Southampton; Miami; Barcelona
  disembark:
    descriptions: Port where the cruise ends; arrival port
    kind: city
    examples: Athens; Vancouver; Lisbon
  excursions:
    descriptions: Shore trips to book; excursions
    list: true
    examples: whale watching; Pompeii tour; snorkelling; glacier hike; wine tasting; old town walk
  sail_date:
    descriptions: Day the ship sails; departure date
    type: date
    examples: 4 May; October 12; the 22nd
  nights:
    descriptions: Length of the cruise in nights; duration
    type: integer
    examples: 7; ten; 14
  cabin:
    descriptions: Type of cabin; stateroom grade
    choices: inside; ocean_view; balcony; suite
  guests:
    descriptions: People in the cabin; occupancy
    choices: 1; 2; 3; 4
  lead_guest:
    descriptions: Name on the booking; lead passenger
    kind: person
    examples: Norma Platt; Victor Chow; Mr Rees
  drinks_package:
    descriptions: Whether drinks are prepaid; beverage package
    choices: True; False
conversations:
  - |
    U: We've both just retired and we'd like to see the fjords, sailing from [Newcastle](embark) so there's no flying. {guests=2}
    A: What a good way to celebrate. There are three sailings:
       1. **[Bolette](ship)**, [6 May](sail_date), [7](nights) nights, [ocean view](cabin=ocean_view), £1,199
       2. **[Balmoral](ship)**, [2 June](sail_date), [11](nights) nights, [balcony](cabin=balcony), £2,349
       3. **[Ambition](ship)**, [18 June](sail_date), [8](nights) nights, [inside](cabin=inside), £849
       Fares are per person and exclude tips.
    U: We've nothing to rush back for, so let's have the longest. {ship=Balmoral} {sail_date=2 June} {nights=11} {cabin=balcony}
    A: Splendid. These shore trips are popular on that route:
       - [the Flåm railway](excursions)
       - [glacier walk](excursions)
       - [sea kayaking](excursions)
       The last two are fairly strenuous, and all of them can be cancelled in bad weather. Would you like any?
    U: The first two, and a [fish market tour](excursions) in Bergen if there is one. {excursions=the Flåm railway} {excursions=glacier walk}
    A: All three are reserved. Would you like the drinks package?
    U: We only have a glass of wine with dinner, so it wouldn't pay. The name is [Alan Prosser](lead_guest). {drinks_package=False}
    A: Thank you, Mr Prosser. Is there anything you'd like to change?
    U: Sheila says her knees won't stand [the glacier](-excursions=glacier walk), so you'd better cross that off.
    U: And we want to finish at the same port we left from, as that's where the car will be. {disembark=Newcastle}
  - |
    U: I'd like to get off in [Venice](disembark) having boarded in [Rome](embark), about [ten](nights) nights, in a [suite](cabin=suite) for [2](guests=2) as it's our 40th.
  - |
    U: Put [Gloria Baptiste](lead_guest) on [Wonder of the Seas](ship) for [March 9](sail_date), [with the drinks included](drinks_package=True), plus [swimming with dolphins](excursions).
  - |
    U: Do inside cabins make you seasick? My brother did 14 nights on the Britannia and swore never again.
  - |
    U: I'm travelling [solo](guests=1) out of [Sydney](embark) and I want to keep the cost right down.
    A: The best value is **[Pacific Adventure](ship)** on **[11 February](sail_date)**, for [5](nights) nights in an **[inside](cabin=inside)** cabin, at $640. There's no single supplement on that sailing, although the cabin has no window. Shall I hold it for you?
    U: Yes to that sailing, but I'd go spare without a window so make it [oceanview](cabin=ocean_view). {ship=Pacific Adventure} {sail_date=11 February} {nights=5}
  - |
    A: Welcome aboard! Where would you like to sail from, and when?
    U: From [Seattle](embark) on [July 20th](sail_date), for [four](guests=4) of us, the kids are 12 and 15.
    A: Thank you. Do you have a preferred ship or type of cabin?
    U: The ship doesn't matter to us, but we do want a [verandah](cabin=balcony) for spotting whales. {ship=dontcare}
  - |
    U: Book [the volcano hike](excursions) and [a catamaran trip](excursions) for our week on [Azura](ship), leaving [the 17th](sail_date).
    A: Here's what I have:
       - **Ship:** [Azura](ship), sailing on [the 17th](sail_date)
       - **Shore trips:** [the volcano hike](excursions) and [a catamaran trip](excursions)
       Trips have to be paid for today, and they're refundable only until two weeks before you sail.
    U: In that case leave the sailing date open, I haven't had my leave signed off yet. {sail_date=}
    A: I've cleared the date. Would you like to keep the shore trips?
    U: Scrap both of them and just put down [the botanical garden](excursions) instead. {excursions=}
  - |
    U: We want [Singapore](embark) to [Hong Kong](disembark), [twelve](nights) nights, under the name [Adeline Koh](lead_guest).
    A: I have a cruise from **[Hong Kong](embark)** to **[Singapore](disembark)** for [twelve](nights) nights, in the name of [Adeline Koh](lead_guest). As it's one way, you'll need a flight for the other leg, which isn't included in the fare.
    U: You have it backwards, we board at home in [Singapore](embark) and finish in [Hong Kong](disembark).
  - |
    U: There will be [3](guests=3) ladies sharing on [Arcadia](ship), and we can't afford a suite before you ask.
    A: Of course. A [balcony](cabin=balcony) cabin sleeps three comfortably, so would that do?
    U: That would do very nicely. How many nights is it that we're booked for? {cabin=balcony} {?nights}
---
service: reminder_and_task_ai
description: Create a task with a deadline and a reminder
slots:
  task:
    descriptions: What has to be done; to-do
    examples: renew the passport; send the invoice; book the MOT; water the plants; file the VAT return; order toner
  note:
    descriptions: Extra detail attached to the task; comment
    examples: use the blue folder; ask for a receipt; it's urgent; key is under the mat; copy in legal; check the spelling
  assignee:
    descriptions: Person who has to do the task; owner
    kind: person
    examples: Jamie; Priya Nair; Dad
  notify:
    descriptions: Person to be told when it is finished; watcher
    kind: person
    examples: Mr Walsh; Corinne; Abe
  due_date:
    descriptions: Day the task must be done by; deadline
    type: date
    examples: Friday; 31 January; the 15th
  remind_date:
    descriptions: Day the reminder is sent; nudge date
    type: date
    examples: tomorrow; Wednesday; 28 January
  remind_time:
    descriptions: Time the reminder is sent; alert time
    type: time
    examples: 9am; half six; 17:45
  priority:
    descriptions: How important the task is; priority
    choices: low; medium; high
  channel:
    descriptions: How the reminder is delivered; notify by
    choices: email; text; slack; push
conversations:
  - |
    U: Somebody needs to [renew the office lease](task) before [30 September](due_date) and I know we'll all forget.
    A: Let's make sure you don't. I could set it up in either of these ways:
       1. **[High](priority=high)** priority, with a [Slack](channel=slack) reminder on [1 September](remind_date) at [9am](remind_time)
       2. **[Medium](priority=medium)** priority, with an [email](channel=email) on [23 September](remind_date) at [2pm](remind_time)
       Landlords often want a month's notice, so check your agreement.
    U: The one that gives us more warning, definitely. {priority=high} {channel=slack} {remind_date=1 September} {remind_time=9am}
    A: Done. Who should take care of it?
    U: Give it to [Wendell](assignee), and let [Ms Farouk](notify) know once he's done it.
    A: Here's the task:
       - **To do:** [renew the office lease](task), by [30 September](due_date)
       - **Owner:** [Wendell](assignee), with [Ms Farouk](notify) kept informed
       - **Reminder:** [1 September](remind_date) at [9am](remind_time), on [Slack](channel=slack)
       You can also attach a note, such as "ask about parking".
    U: Yes, add [try for a break clause](note), we were stung by that in 2022.
    A: The note is attached. Is there anything else?
    U: He's hardly ever on Slack, now I think of it, so send him an [SMS](channel=text).
    U: And he doesn't get in until half nine, so make it [10](remind_time).
  - |
    U: Nudge me on [Thursday](remind_date) at [quarter past eight](remind_time) to [pay the nursery](task), it has to be in by [Friday](due_date).
  - |
    U: Have [Lorenzo](assignee) [email the auditors](task) by [the end of the month](due_date), it's [top](priority=high) priority, and tell [Grace](notify) when it's sent.
  - |
    U: Thanks for the reminder yesterday at 5, I actually got to the post office before it shut for once.
  - |
    U: i keep forgetting to [descale the kettle](task), it's [not important](priority=low) but it's annoying me
    A: I've added **[descale the kettle](task)** as [low](priority=low) priority. Small chores tend to get done at weekends, so I could send a [push](channel=push) notification on **[Saturday](remind_date)** at **[10am](remind_time)**. It won't sound if your phone is on silent. Would that help?
    U: a notification on saturday is good but I won't be up, say [1pm](remind_time) {channel=push} {remind_date=Saturday}
  - |
    A: Good morning! What would you like to add to your list?
    U: I must [collect the dry cleaning](task) by [Tuesday](due_date), and write on it that [the ticket is in the glovebox](note).
    A: That's added. When and how would you like to be reminded?
    U: On the day itself, at whatever time you like, by [e-mail](channel=email). {remind_date=Tuesday} {remind_time=dontcare}
  - |
    U: Ask [Bea](assignee) to [update the price list](task) by [5 March](due_date), and keep [Hamish](notify) in the loop.
    A: Here's what I've created:
       - **Task:** [update the price list](task)
       - **Owner:** [Bea](assignee)
       - **Due:** [5 March](due_date)
       - **Told when done:** [Hamish](notify)
       I should mention that Bea already has 9 open tasks that week, while Hamish has only two.
    U: Then swap them over, he can do it and she can just be told. {assignee=Hamish} {notify=Bea}
    A: I've swapped them. Should the deadline stay the same?
    U: Take the deadline off altogether until the supplier gets back to us. {due_date=}
  - |
    U: Add [call the high school about fees](task) for me, with a reminder [tomorrow](remind_date), but not by text.
    A: It's on your list. I can remind you in three other ways:
       1. [Email](channel=email)
       2. [Slack](channel=slack)
       3. A [push](channel=push) notification
       The last of these only works if you have the app installed on your phone.
    U: I haven't got the app and I don't use Slack, so the first. {channel=email}
  - |
    U: Please set [submit the grant report](task) as due on [the second Friday in May](due_date), [medium](priority=medium) priority.
    A: That's saved. Would you like to assign it to someone?
    U: I haven't worked out who yet. When is the reminder set for? {?remind_date}
---
service: scholarship_apply_guide
description: Apply for a university scholarship
slots:
  student_name:
    descriptions: Name of the applicant; student
    kind: person
    examples: Amina Yusuf; Tyler Brooks; Lan
  recommender:
    descriptions: Teacher who writes the recommendation; referee
    kind: person
    examples: Mr Patel; Dr Owens; Sister Agnes
  scholarship:
    descriptions: Award being applied for; scholarship name
    examples: Chevening; the Dean's Award; Fulbright; Women in STEM; Gates Cambridge; the Rotary grant
  subject:
    descriptions: Subject to be studied; course
    examples: marine biology; law; civil engineering; nursing; economics; music
  current_school:
    descriptions: Where the applicant studies now; present institution
    examples: Lincoln High; St Bede's; Delhi University; Makerere; Northside College; UCD
  target_school:
    descriptions: University the award is for; host institution
    examples: Oxford; MIT; Monash; McGill; TU Delft; Edinburgh
  degree:
    descriptions: Level of study; degree type
    choices: bachelors; masters; phd
  gpa:
    descriptions: Grade point average; marks
    type: decimal
    examples: 3.7; 8.9; 3.25
  amount_needed:
    descriptions: Funding asked for; amount requested
    type: amount
    examples: $10,000; £6,500; 15k
  first_gen:
    descriptions: Whether the applicant is first in the family at university; first generation
    choices: True; False
conversations:
  - |
    U: I'm finishing at [the University of Lagos](current_school) with a [4.6](gpa) and I want to do a [master's](degree=masters) in [public health](subject) abroad.
    A: That's a strong record. You look eligible for these:
       1. **[Commonwealth Shared](scholarship)** at [Leeds](target_school), closing 12 December
       2. **[Mastercard Foundation](scholarship)** at [Toronto](target_school), closing 20 January
       3. **[Erasmus Mundus](scholarship)** at [Maastricht](target_school), closing 1 March
       The rules change each year, so please confirm them on the official site.
    U: Does the second one let you bring family? My daughter is only 2.
    A: It doesn't pay for dependants, although you may bring them at your own expense.
    U: My aunt lives in Canada and could help, so let us go with that one anyway. {scholarship=Mastercard Foundation} {target_school=Toronto}
    A: Very good. What is your name, and who will recommend you?
    U: [Professor Adewale](recommender) has supervised me for two years, and I am [Blessing Eze](student_name).
    A: Here's your application so far:
       - **[Blessing Eze](student_name)**, GPA [4.0](gpa)
       - [Master's](degree=masters) in [public health](subject) at [Toronto](target_school)
       - Recommended by [Professor Adewale](recommender)
       One more question: are you the first in your family to attend university? It can strengthen your case.
    U: Yes, I am the first. But you have lowered my grade, it is [4.6](gpa) out of 5. {first_gen=True}
    A: I'm sorry, that's corrected. How much funding will you need?
    U: The fees alone are 38,000, so with rent I should ask for [$55,000](amount_needed).
  - |
    U: I'm [Cody Reyes](student_name), headed to [Purdue](target_school) from [Westfield High](current_school) for [aerospace engineering](subject), and I'm going for [the Lilly Endowment](scholarship).
  - |
    U: For my [doctorate](degree=phd) in [linguistics](subject) I'm short by about [£9,000](amount_needed), and [Dr Haas](recommender) will write for me rather than Dr Lowe.
  - |
    U: My cousin got a Rhodes with a 3.8, so do you think grades matter less than people say?
  - |
    U: I want to study [fine art](subject) as an [undergrad](degree=bachelors), and [both my parents have degrees](first_gen=False) if that matters.
    A: It only affects a few awards. A good fit would be **[the Portfolio Prize](scholarship)** at **[Glasgow School of Art](target_school)**, where applicants typically request [£5,000](amount_needed). It's very competitive, with about one in twenty succeeding. Shall I start that application?
    U: Yes, start it, but I'd only need [£3,000](amount_needed) because I can live at my gran's. {scholarship=the Portfolio Prize} {target_school=Glasgow School of Art}
  - |
    A: Hello! Which scholarship are you interested in?
    U: The [DAAD](scholarship) one, for [robotics](subject), I am currently at [IIT Madras](current_school) with [8.7](gpa).
    A: Thank you. Which university would you like to attend?
    U: I have no preference, any of the participating ones would make me happy. {target_school=dontcare}
  - |
    U: put [Coach Daniels](recommender) as my reference for [the Coca-Cola Scholars](scholarship), my name is [Destiny Moore](student_name)
    A: I've added [Coach Daniels](recommender). Please note that this award asks for:
       - a letter from someone who has **taught you in class**
       - a transcript covering three years
       A sports coach may not qualify, unless he also teaches an academic subject.
    U: oh he doesn't, so remove him and I'll ask around on Monday {recommender=}
    A: He's removed. What is your GPA?
    U: it was 3.4 last year but it's up to [3.65](gpa) now
  - |
    U: I'd like funding for an [MSc](degree=masters) in [geology](subject) at [Otago](target_school), I did my bachelors in chemistry years ago.
    A: Otago has two suitable awards:
       1. **[the Research Scholarship](scholarship)**, worth [$17,000](amount_needed)
       2. **[the Coursework Bursary](scholarship)**, worth [$10,000](amount_needed)
       You can only hold one at a time, and the first requires a thesis proposal.
    U: I'll try for the bigger one and ask for the full sum. {scholarship=the Research Scholarship} {amount_needed=$17,000}
  - |
    U: I'm applying to [Trinity](target_school) for [history](subject), sorry, no, I changed it last week to [classics](subject).
    A: I've put down [classics](subject) at [Trinity](target_school). Where are you studying at the moment?
    U: At [Loreto College](current_school) until June. Who have I got listed as my referee? {?recommender}
---
service: removals_quote_chatbot
description: Get a quote for moving house
slots:
  pickup:
    descriptions: Address being moved out of; old home
    kind: address
    examples: 12 Sefton Road; 400 Oak Street; Flat 3, Bridge House
  dropoff:
    descriptions: Address being moved into; new home
    kind: address
    examples: 9 The Green; 61 Lakeshore Drive; 2 Mill Cottages
  bedrooms:
    descriptions: Bedrooms in the old home; property size
    choices: 1; 2; 3; 4; 5
  movers:
    descriptions: Number of people in the crew; crew size
    choices: 2; 3; 4
  awkward_item:
    descriptions: Large or fragile thing that needs special care; special item
    examples: upright piano; fish tank; pool table; grandfather clock; American fridge; marble table
  firm:
    descriptions: Removal company chosen; mover
    kind: company
    examples: Swift Moves; Pickfords; Two Guys Hauling
  move_day:
    descriptions: Day of the move; moving date
    type: date
    examples: 28 June; next Friday; the 1st
  boxes_day:
    descriptions: Day the empty boxes are delivered; materials date
    type: date
    examples: Monday; 14 June; the 20th
  packing:
    descriptions: Whether the crew does the packing; packing service
    choices: True; False
  goods_value:
    descriptions: Value of the belongings for insurance; declared value
    type: amount
    examples: £20,000; $45k; ten thousand
conversations:
  - |
    U: We finally exchanged, so we're going to [4 Holly Bank](dropoff) from our [three](bedrooms=3) bed at [58 Nelson Street](pickup).
    A: Congratulations! I have three quotes:
       1. **[Bradshaws](firm)**, [3](movers=3) movers on [12 July](move_day), [packing included](packing=True), £1,480
       2. **[Van Man Dan](firm)**, [2](movers=2) movers on [13 July](move_day), [no packing](packing=False), £620
       3. **[Crown](firm)**, [4](movers=4) movers on [15 July](move_day), [packing included](packing=True), £1,950
       All are estimates until they've seen a video of the house.
    U: With a newborn we need the packing done, so the cheaper of the two that do it. {firm=Bradshaws} {movers=3} {move_day=12 July} {packing=True}
    A: Sensible. Is there anything especially heavy or fragile?
    U: There's my late father's [Welsh dresser](awkward_item), which took 4 men to get in.
    A: In that case I'd suggest a crew of [4](movers=4), for £140 more. Shall I change it?
    U: Yes, do. And insure everything for [£35,000](goods_value), please. {movers=4}
    A: Here's your quote:
       - **[Bradshaws](firm)**, with [4](movers=4) movers, on [12 July](move_day)
       - From [58 Nelson Street](pickup) to [4 Holly Bank](dropoff)
       - Special care for the [Welsh dresser](awkward_item)
       - Insured for [£35,000](goods_value)
       They can also drop off boxes early, for example on [1 July](boxes_day).
    U: A bit later would be better or we'll be tripping over them, say [the 8th](boxes_day).
    U: The solicitor has just rung and completion has slipped, so the move is now [19 July](move_day).
  - |
    U: It's a [one](bedrooms=1) bedroom on the 4th floor at [210 Clark St](pickup), going to [35 Fulton Ave](dropoff) on [the 30th](move_day), and [I'll pack myself](packing=False).
  - |
    U: Bring the boxes [this Saturday](boxes_day) for a move on [the first Monday in October](move_day), and warn them about the [harp and the gun safe](awkward_item).
  - |
    U: We used Allied for our 2 bed in 2018 and they broke a mirror, are they any better now?
  - |
    U: I'm downsizing from [4](bedrooms=4) bedrooms to 2, and the new place is [Unit 7, Bayview Gardens](dropoff).
    A: Thank you. For a house of that size I'd suggest **[Grace Removals](firm)** with **[3](movers=3) movers**, and they have space on **[Friday the 9th](move_day)**. Fridays cost about 15% more than midweek, as they're so popular. Shall I reserve it?
    U: That firm and crew are fine, but I'm not paying extra for a Friday, so try [Tuesday the 6th](move_day). {firm=Grace Removals} {movers=3}
  - |
    A: Hi! Where are you moving from and to?
    U: [17 Parnell Road](pickup) and [3 Strand Cottages](dropoff), it's only about ten minutes between them.
    A: Thanks. Do you have a company or a date in mind?
    U: Any company at all. I won't know the date until the bank gets back to me. {firm=dontcare}
  - |
    U: need [two](movers=2) guys on [aug 3](move_day), main thing is a [treadmill](awkward_item), all my stuff is worth maybe [8 grand](goods_value)
    A: Here's what I have so far:
       - **Crew:** [2](movers=2) movers on [aug 3](move_day)
       - **Special item:** [treadmill](awkward_item)
       - **Declared value:** [8 grand](goods_value)
       Exercise machines carry a $120 surcharge, because they have to be taken apart first.
    U: that's more than I paid for it lol, forget the treadmill I'll sell it {awkward_item=}
    A: I've taken it off. Would you like the crew to pack for you?
    U: yeah actually that would save me a whole weekend {packing=True}
  - |
    U: Please quote for taking my mother's things to [Rosewood Lodge](dropoff), they can be collected at [81 Victoria Avenue](pickup).
    A: Certainly. I have a collection from **[Rosewood Lodge](pickup)** and a delivery to **[81 Victoria Avenue](dropoff)**. How many bedrooms are being cleared? If it's only a few items, a part load is often much cheaper.
    U: It is the reverse, she is moving into the Lodge. The house has [two](bedrooms=2) bedrooms. {pickup=81 Victoria Avenue} {dropoff=Rosewood Lodge}
  - |
    U: We'd like to go with [Anyvan](firm), and we have a [baby grand](awkward_item) they'll need to know about.
    A: I've told them. How much should your belongings be insured for?
    U: Say [sixty thousand](goods_value), the piano alone is 15. Which day are the boxes coming? {?boxes_day}
---
service: coworking_desk_booker_ai
description: Book a desk or a room in a coworking space
slots:
  location:
    descriptions: Coworking site; branch
    examples: WeWork Moorgate; The Hive; Spaces Soho; Dogpatch Labs; Hub Central; Second Home
  space:
    descriptions: Kind of workspace; what to book
    choices: hot_desk; private_office; meeting_room; phone_booth
  member:
    descriptions: Member making the booking; account holder
    kind: person
    examples: Elsa Grant; Nikhil; Jo Park
  visitor:
    descriptions: Guest to be let in at reception; visitor
    kind: person
    examples: Mr Lund; Carla Ruiz; Femi
  day:
    descriptions: Day of the booking; date
    type: date
    examples: tomorrow; Wednesday; 11 May
  from_time:
    descriptions: Time the booking starts; arrival
    type: time
    examples: 9am; half ten; 13:00
  until_time:
    descriptions: Time the booking ends; departure
    type: time
    examples: 5pm; noon; 18:30
  people:
    descriptions: Number of people using the space; seats
    choices: 1; 2; 3; 4; 6; 8
  kit:
    descriptions: Equipment to have ready; extras
    examples: a second monitor; a standing desk; HDMI cable; a whiteboard; a webcam; a locker
  parking:
    descriptions: Whether a parking space is needed; car space
    choices: True; False
conversations:
  - |
    U: The builders are in next week and I have a pitch on [Tuesday](day), so I need somewhere quiet.
    A: These are free on [Tuesday](day):
       1. **[Runway East](location)**, [meeting room](space=meeting_room), [10am](from_time) to [1pm](until_time), £75
       2. **[Huckletree](location)**, [private office](space=private_office), [9am](from_time) to [5pm](until_time), £110
       3. **[Work.Life](location)**, [phone booth](space=phone_booth), [11am](from_time) to [noon](until_time), £12
       Cancellation is free until the evening before.
    U: I'll take the all-day one, then I can rehearse beforehand. {location=Huckletree} {space=private_office} {from_time=9am} {until_time=5pm}
    A: Good idea. Whose membership is it, and are you expecting anyone?
    U: [Ingrid Sole](visitor) from the fund is coming at 2, and the membership is mine, [Dan Achterberg](member).
    A: Thank you. Will you need any equipment, or somewhere to park?
    U: [A big screen and a clicker](kit) would be great, and I'm cycling so no car space. {parking=False}
    A: Here's your booking:
       - **[Private office](space=private_office)** at [Huckletree](location)
       - [Tuesday](day), [9am](from_time) to [5pm](until_time)
       - **Visitor:** [Ingrid Sole](visitor)
       - **Equipment:** [A big screen and a clicker](kit)
       Visitors need photo ID at reception. How many people will there be in total?
    U: [Three](people=3) including me. She's just said she's sending her partner [Rafael Gomes](visitor) in her place.
    U: Could I also keep it until [6](until_time), in case we run over?
  - |
    U: [Hotdesk](space=hot_desk) for [one](people=1) at [Industrious Midtown](location) [tomorrow](day) please, I'll be gone by [3](until_time) and in from [8:30](from_time).
  - |
    U: This is [Aisha Bello](member), I've got [Tom Renner](visitor) joining me in a [conference room](space=meeting_room) on [the 21st](day), and he'll [need to park](parking=True).
  - |
    U: Are the phone booths at The Hive properly soundproof? Last Thursday I could hear every word from next door.
  - |
    U: we need a [meeting room](space=meeting_room) for [six](people=6) on [friday](day), with [a flipchart](kit) if there is one
    A: I can offer **[Fora Borough](location)** from **[2pm](from_time)** to **[4pm](until_time)**, with [a flipchart](kit) included. It's on the third floor and the lift is being repaired, so let me know if anyone needs step-free access. Shall I book it?
    U: the place and start time are fine but two hours won't do it, we need till [half five](until_time) {location=Fora Borough} {from_time=2pm}
  - |
    A: Hello! What kind of space do you need today?
    U: Just a [booth](space=phone_booth) for a call with my doctor, from [11:15](from_time) to [11:45](until_time) [today](day).
    A: Of course. Which of our sites would you like?
    U: Any of them, they're all about 10 minutes from me. {location=dontcare}
  - |
    U: Book [Sunil Mehta](member) a [desk](space=hot_desk) at [91springboard](location) on [Monday](day), with [an extra monitor](kit).
    A: Here's the booking:
       - **Member:** [Sunil Mehta](member)
       - **Space:** [hot desk](space=hot_desk) at [91springboard](location) on [Monday](day)
       - **Equipment:** [an extra monitor](kit), at 300 rupees a day
       Desks are first come, first served, so the window seats usually go by nine.
    U: He says he will bring his own screen, so kindly remove that. {kit=}
    A: It's removed. Will he need a parking space?
    U: Yes, he is driving in from Noida and will reach by [10](from_time). {parking=True}
  - |
    U: Is there a small [office](space=private_office) free for [2](people=2) of us some time next week?
    A: Yes, there are a couple:
       1. [Spaces Docklands](location) on [Wednesday](day), $95
       2. [The Commons](location) on [Thursday](day), $140
       The first has no natural light, which some members find tiring over a whole day. Would you like either?
    U: Neither day works, I'm afraid, we're in Geelong for both. It will have to be [Friday](day).
  - |
    U: Please tell reception at [Mindspace](location) to expect [Dr Weiss](visitor) on [3 June](day).
    A: They'll be expecting [Dr Weiss](visitor). Whose booking is this under?
    U: Under [Katja Brandl](member). What time does my room run until? {?until_time}
---
services: removals_quote_chatbot; reminder_and_task_ai
conversations:
  - |
    U: We're leaving [6 Acacia Drive](removals_quote_chatbot.pickup) on [22 May](removals_quote_chatbot.move_day), it's a [two](removals_quote_chatbot.bedrooms=2) bedroom terrace with a lot of books.
    A: Two firms are free on [22 May](removals_quote_chatbot.move_day):
       1. [Harrisons](removals_quote_chatbot.firm), with [2](removals_quote_chatbot.movers=2) movers, £540
       2. [Top Gear Removals](removals_quote_chatbot.firm), with [3](removals_quote_chatbot.movers=3) movers, £690
       Books are heavier than people expect, so use small boxes for them.
    U: The bigger crew please. Also make a task to [read the meters](reminder_and_task_ai.task), due on moving day. {removals_quote_chatbot.firm=Top Gear Removals} {removals_quote_chatbot.movers=3} {reminder_and_task_ai.due_date=22 May}
    A: That's added. When should I remind you?
    U: On [21 May](reminder_and_task_ai.remind_date) at [7pm](reminder_and_task_ai.remind_time). I forgot to say we're moving to [15 Castle View](removals_quote_chatbot.dropoff).
  - |
    U: Get [Marek](reminder_and_task_ai.assignee) to [empty the shed](reminder_and_task_ai.task) by [Sunday](reminder_and_task_ai.due_date), and have the boxes delivered that day too. {removals_quote_chatbot.boxes_day=Sunday}
---
services: cruise_picker_assistant; meal_kit_plan_chat
conversations:
  - |
    U: I'm [Rosalind Achebe](cruise_picker_assistant.lead_guest) and I'd like [Queen Victoria](cruise_picker_assistant.ship) on [9 September](cruise_picker_assistant.sail_date), for [2](cruise_picker_assistant.guests=2) people.
    A: Your cabin is on hold. Is there anything else I can help with?
    U: Yes, skip my recipe box on that date, or it'll sit on the step for a fortnight. {meal_kit_plan_chat.skip_date=9 September} {meal_kit_plan_chat.subscriber=Rosalind Achebe}
    A: Here's where both stand:
       - **Cruise:** [Queen Victoria](cruise_picker_assistant.ship) on [9 September](cruise_picker_assistant.sail_date), for [2](cruise_picker_assistant.guests=2)
       - **Recipe box:** skipped on [9 September](meal_kit_plan_chat.skip_date)
       How many portions should the later boxes have? You can change this at any time.
    U: [Four](meal_kit_plan_chat.portions=4), as the grandchildren are staying. And on the ship we'd like a [balcony](cruise_picker_assistant.cabin=balcony).
