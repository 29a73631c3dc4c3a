service: gcal_insert_event
description: Create an event in Google Calendar
slots:
  summary:
    descriptions: Title of the event; event name
    examples: Sprint retro; dentist; Q3 budget review; lunch w/ Sam; Parents evening; yoga
  date:
    descriptions: Day of the event; event date
    type: date
    examples: tomorrow; 4 May; next Thurs
  start:
    descriptions: When the event begins; start time
    type: time
    examples: 9am; 14:30; half ten
  end:
    descriptions: When the event finishes; end time
    type: time
    examples: 11; 5 pm; noon
  attendees:
    descriptions: People to invite; guest list
    list: true
    kind: person
    examples: Priya; Tom Walsh; mei
  add_meet:
    descriptions: Whether to attach a video link; conferencing flag
    choices: True; False
  visibility:
    descriptions: Who can see the details; privacy
    choices: public; private
conversations:
  - |
    U: [roadmap sync](summary) [tuesday](date) [2](start)-[3pm](end) [Hunter](attendees) [Ayo](attendees) [Lena](attendees)
    A: Here's what I have:
       - **Title:** [roadmap sync](summary)
       - **When:** [tuesday](date), [2](start) to [3pm](end)
       - **Guests:** [Hunter](attendees), [Ayo](attendees), [Lena](attendees)
       Would you like a Google Meet link as well?
    U: yeah ayo's remote {add_meet=True}
    U: swap [Lena](-attendees) for [Marcus](attendees) she's on leave til the 19th
  - |
    U: Block out [therapy](summary) on [March 9th](date), and I [don't want coworkers seeing what it is](visibility=private).
    A: What time does it start?
    U: It ends at [5:20](end). Starts [4:30](start).
    A: Saved.
    U: sorry, the [16th](date)
  - |
    U: find me a slot with [Oksana](attendees) this week
    A: You're both free at these times:
       1. **[Wednesday](date)** at [10:00](start)
       2. **[Thursday](date)** at [15:30](start)
       3. **[Friday](date)** at [08:45](start)
       Which works best?
    U: middle one {date=Thursday} {start=15:30}
    A: And a title?
    U: [Pricing deep dive](summary)
  - |
    A: What shall I put on the calendar?
    U: um [book club](summary) on the uh the twelfth no wait [the thirteenth](date) at [seven thirty](start)
    A: Until [9 pm](end)?
    U: we always run over say [ten](end)
    A: Done.
    U: what day did i say {?date}
  - |
    U: Could you set up [Vendor onboarding](summary) with [Mr Achterberg](attendees)? Any day but Monday.
    A: How about [Wednesday 6 June](date) at [11am](start)?
    U: Is he in Amsterdam time?
    A: Yes, one hour ahead of you.
    U: Then what you proposed is fine. In person, so no video link. {date=Wednesday 6 June} {start=11am} {add_meet=False}
  - |
    U: ADD [GYM](summary) [TOMORROW](date) [6AM](start) TILL [7](end)
    A: Added. Public or private?
    U: DONT CARE {visibility=dontcare}
    U: TAKE THE END TIME OFF {end=}
  - |
    U: i need a [handover](summary) thing with [raj](attendees) and [may](attendees)
    A: Which day?
    U: not sure yet, last one was on the 2nd and nobody came
    A: No problem. Anything else for now?
    U: forget those two, only invite [Colm](attendees) {attendees=}
---
service: robin_room_reserve
description: Reserve a meeting room in the office
slots:
  roomName:
    descriptions: Name of the room; room
    examples: Everest; the fishbowl; Turing; Boardroom B; 4.12; Kyoto
  headcount:
    descriptions: People attending in the room; seats needed
    type: integer
    examples: 4; twelve; 20
  day:
    descriptions: Date of the booking; date
    type: date
    examples: today; Mon 3rd; 11/14
  from:
    descriptions: Time the booking begins; start
    type: time
    examples: 10; 1:15pm; noon
  len:
    descriptions: How long the room is held; duration
    kind: duration
    examples: an hour; 45 min; 2 hrs
  floor:
    descriptions: Floor of the building; level
    choices: 1; 2; 3; 4; 5
  equipment:
    descriptions: Kit the room must have; amenities
    list: true
    choices: whiteboard; projector; video_conference; speakerphone
conversations:
  - |
    U: room for [6](headcount) at [3](from) on [4](floor=4), [90 mins](len), needs [zoom](equipment=video_conference)
    A: [Lovelace](roomName) is free. Book it?
    U: yep {roomName=Lovelace}
  - |
    U: Need somewhere for [nine](headcount) people [Friday](day) with [something to draw on](equipment=whiteboard)
    A: I found three rooms:
       1. **[Sahara](roomName)**: seats 10, no windows
       2. **[Baltic](roomName)**: seats 14, river view
       3. **[Andes](roomName)**: seats 24, theatre layout
       Let me know which you'd like!
    U: the one with the view {roomName=Baltic}
    A: From when, and for how long?
    U: [9.30](from), [two hours](len)
    U: we'll also want to [show slides](equipment=projector)
    A: Added. Anything else?
    U: two more just accepted so [eleven](headcount)
    A: That still fits.
    U: does reception open before 9?
    A: Yes, at 8.
    U: then pull it forward to [8.30](from)
    A: Moved.
    U: and lose the [board](-equipment=whiteboard), we'll use Miro
    A: Removed.
    U: remind me of the room name? {?roomName}
  - |
    U: is the aquarium still being painted
    A: Yes, until Thursday. [Pod 2](roomName) is open [today](day).
    U: today yes but not the pod, its an oven. [Greenhouse](roomName) {day=today}
  - |
    A: Which floor would you prefer?
    U: any floor, any room, we're only [3](headcount) {floor=dontcare} {roomName=dontcare}
    A: For how long?
    U: [half an hour](len) starting [quarter past four](from)
  - |
    U: Kindly book [Ganga](roomName) for [18th August](day), [15](headcount) members, [top floor](floor=5).
    A: Ganga is actually on [level 2](floor=2). Is that all right?
    U: Yes that is alright. {floor=2}
    U: Please remove the date for now, client has not confirmed. {day=}
  - |
    U: grab [hopper](roomName) at [1](from) w/ a [polycom](equipment=speakerphone)
    A: How many of you?
    U: [5](headcount), another 8 are dialling in
  - |
    U: got anything [tmrw](day)
    A: I have [11:00](from) or [16:00](from).
    U: cant do 11 or 16
    A: A cancellation just freed [13:00](from).
    U: sold {from=13:00}
---
service: outlook_send_mail
description: Compose and send an e-mail from Outlook
slots:
  to:
    descriptions: Address of the main recipient; recipient
    kind: email
    examples: jo@acme.com; p.nair@contoso.in; billing@fern.io
  cc:
    descriptions: Addresses copied in; carbon copy
    list: true
    kind: email
    examples: hr@acme.com; li.wei@fabrikam.com; ops@tern.co
  subj:
    descriptions: Subject line; subject
    examples: Invoice overdue; quick question; Notes from today; Offsite plan; Welcome aboard; Revised quote
  attachment:
    descriptions: File to attach; file name
    examples: deck.pptx; Q2_report.pdf; budget v3.xlsx; cv.docx; floorplan.png; notes.txt
  importance:
    descriptions: Priority flag on the message; importance level
    choices: low; normal; high
  send_at:
    descriptions: Time to send it; delayed delivery time
    type: time
    examples: 8am; 17:00; nine
  read_receipt:
    descriptions: Whether to ask for a read receipt; track opening
    choices: True; False
conversations:
  - |
    U: send [SOW_final.pdf](attachment) to [dana@northwind.com](to) cc [legal@northwind.com](cc) subject [Signed SOW](subj), mark it [urgent](importance=high)
    A: Ready. Send now?
    U: hold it till [7:45](send_at) so i look like an early bird
  - |
    U: I got a mail from noreply@zoom.us about renewal, need to tell finance
    A: Sure. What's their address?
    U: [ap@kestrel.co.uk](to)
    A: A few subject ideas:
       1. "[Zoom renewal due](subj)"
       2. "[Action needed on licence](subj)"
       3. "[Heads up](subj)"
       Or give me your own.
    U: 1 {subj=Zoom renewal due}
  - |
    U: email [ben@orla.ie](to) and copy [siobhan@orla.ie](cc)
    A: Subject?
    U: wait other way round {to=siobhan@orla.ie} {cc=} {cc=ben@orla.ie}
    A: Swapped. Subject?
    U: [Rota for Christmas](subj)
  - |
    A: Who is it going to?
    U: [k dot tanaka at gmail dot com](to)
    A: Would you like a read receipt?
    U: no that's creepy {read_receipt=False}
    U: attach the [lease.pdf](attachment) and it's [no rush at all](importance=low)
  - |
    U: Please draft "[Board pack](subj)" for [chair@halden.org](to), copying [cfo@halden.org](cc) and [sec@halden.org](cc). I'd like to know when it has been opened. {read_receipt=True}
    A: I also see [pack_v7.pdf](attachment) in your recent files. Attach it?
    U: No, that is out of date. Use [pack_v9.pdf](attachment).
    A: Attached.
    U: Take [the secretary](-cc=sec@halden.org) off, please.
  - |
    U: whats the attachment limit
    A: 25 MB. Your [demo.mp4](attachment) is 19 MB.
    U: ok put that in, goes to [yusuf@brightly.app](to) at [6pm](send_at) {attachment=demo.mp4}
    U: actually scrap the scheduling {send_at=}
  - |
    U: mail to [sales@lumo.de](to), title is [Price request](subj)
    A: What importance should it have?
    U: is same for me {importance=dontcare}
---
service: todoist_add_reminder
description: Add a reminder to a to-do list
slots:
  content:
    descriptions: What to be reminded of; task text
    examples: call mum; renew passport; take the bins out; pay rent; water the ferns; submit timesheet
  due_date:
    descriptions: Day it is due; due
    type: date
    examples: Sunday; the 1st; 22 Oct
  due_time:
    descriptions: Time of the alert; alert time
    type: time
    examples: 8pm; 07:15; noon
  rrule:
    descriptions: How often it repeats; recurrence
    choices: once; daily; weekdays; weekly; monthly
  p:
    descriptions: Priority from 1 (highest) to 4; priority
    choices: 1; 2; 3; 4
  project:
    descriptions: List the task is filed in; project name
    examples: Home; work; Wedding; side hustle; Errands; Thesis
conversations:
  - |
    U: remind me to [take my metformin](content) [every morning](rrule=daily) at [8](due_time)
    A: Set. Which project?
    U: wherever {project=dontcare}
  - |
    U: [cancel the Hulu trial](content) [jan 30](due_date) [top priority](p=1)
    A: What time should I nudge you?
    U: they bill at midnight so [6pm](due_time)
    A: Should it repeat?
    U: lol no {rrule=once}
  - |
    U: I keep forgetting stuff, last Tuesday I missed the recycling again and the neighbour made a comment, so can you get me to [put the blue bin out](content) on [Monday](due_date), [each week](rrule=weekly)
    A: Of course! Evening reminders tend to work well for this. You could try:
       - **[7:00 PM](due_time)**, just after dinner
       - **[9:30 PM](due_time)**, before bed
       Which suits you?
    U: the later {due_time=9:30 PM}
    U: file under [House](project)
  - |
    A: What's the task?
    U: [send invoices](content)
    A: When is it due?
    U: [p2](p=2), in [Freelance](project)
    A: And the date?
    U: [the 28th](due_date), [evry month](rrule=monthly)
  - |
    U: ping me to [stretch](content) [mon to fri](rrule=weekdays) at 2, no [2:30](due_time)
    A: Done.
    U: what priority is that on {?p}
    A: None yet.
    U: [lowest](p=4)
  - |
    U: [buy stamps, tape and envelopes](content) [saturday](due_date) 📮
    A: Added for [saturday](due_date).
    U: ugh saturday's no good. leave it undated {due_date=}
  - |
    U: can you order me an uber
    A: I can only set reminders. Shall I remind you to [book a ride](content)?
    U: sure, at [five to six](due_time) {content=book a ride}
---
service: calendly_event_type
description: Set up a Calendly booking page
slots:
  name:
    descriptions: Name of the booking page; event type title
    examples: Intro call; Office hours; Coffee chat; Portfolio review; tutoring; Discovery session
  duration:
    descriptions: Length of each meeting; slot length
    kind: duration
    examples: 30 min; an hour; 20 minutes
  buffer:
    descriptions: Gap kept between meetings; padding
    kind: duration
    examples: 5 min; ten minutes; 15m
  location_kind:
    descriptions: Where the meeting happens; location type
    choices: zoom; ms_teams; phone_call; in_person
  max_per_day:
    descriptions: Most bookings allowed in a day; daily cap
    type: integer
    examples: 3; five; 8
  price:
    descriptions: Fee charged on booking; cost
    type: amount
    examples: $50; £35; 80 euros
conversations:
  - |
    U: new page [Career coaching](name), [50 minutes](duration) with [10 minutes](buffer) in between, [$120](price), max [4](max_per_day) a day
    A: Where will you meet?
    U: [i'll ring them](location_kind=phone_call)
  - |
    U: I need [15 min](buffer) to breathe after each [45 min](duration) session
    A: Got it. What's it called?
    U: [Mock interview](name)
    A: Would you like to charge? Similar pages ask [$40](price) to [$90](price).
    U: still thinking about that
  - |
    U: set up [Thesis supervision](name), [at my office](location_kind=in_person)
    A: Here's a setup many lecturers use:
       - **Length:** [25 minutes](duration)
       - **Buffer:** [5 minutes](buffer)
       - **Daily limit:** [6](max_per_day)
       Shall I apply it?
    U: length and buffer ok but [three](max_per_day) is all I can stand {duration=25 minutes} {buffer=5 minutes}
  - |
    A: How long is each meeting?
    U: [1h](duration)
    A: And the gap?
    U: [20m](buffer)
    A: Any daily cap?
    U: as many as they like, doesnt matter {max_per_day=dontcare}
  - |
    U: does it work with webex?
    A: Only Zoom and Teams for video.
    U: [the microsoft one](location_kind=ms_teams) then. call it [Partner check-in](name)
    U: and charge [€25](price)
    A: Stripe takes 2.9% of that.
    U: meh drop the fee {price=}
  - |
    U: [Guitar lesson](name) on [zoom](location_kind), [forty quid](price), it was thirty last year
    A: Created.
    U: make that [forty five quid](price)
  - |
    U: how long did I make the buffer {?buffer}
    A: It's [10 min](buffer) on your old page. Reuse that?
    U: yes and the meeting itself [half an hour](duration) {buffer=10 min}
---
service: gmail_vacation_responder
description: Turn on an out-of-office auto reply
slots:
  startDate:
    descriptions: First day away; responder start
    type: date
    examples: Monday; 3 July; 12/20
  endDate:
    descriptions: Last day away; responder end
    type: date
    examples: the 14th; Jan 2; next Friday
  delegate:
    descriptions: Colleague to contact in the meantime; cover person
    kind: person
    examples: Nina Park; Femi; Dr Shah
  delegateEmail:
    descriptions: E-mail of the covering colleague; cover address
    kind: email
    examples: nina@corp.com; team@oak.io; f.ade@uni.edu
  reason:
    descriptions: Why the user is away; absence type
    choices: holiday; sick; parental_leave; business_travel
  internalOnly:
    descriptions: Whether only colleagues get the reply; restrict to domain
    choices: True; False
conversations:
  - |
    U: ooo [aug 4](startDate) thru [aug 15](endDate), [off to the beach](reason=holiday), point people at [Rose Adeyemi](delegate)
    A: What's her address?
    U: [rose.a@pinefield.com](delegateEmail)
    A: Reply to outside senders too?
    U: yes everyone {internalOnly=False}
  - |
    U: [got the flu](reason=sick). auto reply from [today](startDate) pls
    A: Feel better soon! Until when?
    U: no idea honestly
    A: I could set [Friday](endDate) and you can extend it.
    U: k {endDate=Friday}
  - |
    U: I shall be away until [30 September](endDate), beginning [1 April](startDate), as [our baby is due](reason=parental_leave).
    A: Congratulations! Your team includes:
       1. **[Gareth Pugh](delegate)** ([gareth@cwm.org](delegateEmail))
       2. **[Anjali Rao](delegate)** ([anjali@cwm.org](delegateEmail))
       Who should I name as cover?
    U: Gareth is leaving in May, so the other one, with her address. {delegate=Anjali Rao} {delegateEmail=anjali@cwm.org}
  - |
    A: What are the first and last days?
    U: [9/8](startDate) [9/12](endDate)
    A: And the reason?
    U: [Dreamforce, work's sending me](reason=business_travel). only coworkers should get it {internalOnly=True}
  - |
    U: put [Will](delegate) as my backup, [will@tessel.ai](delegateEmail)
    A: Done. Dates?
    U: oh he's out too. remove him and his email {delegate=} {delegateEmail=}
    U: dates are just [thursday](startDate), start and end {endDate=thursday}
  - |
    U: when does my auto reply stop {?endDate}
    A: There's no end date yet.
    U: make it the twentieth er [the twenty first](endDate)
  - |
    U: If I turned it on would mailing lists get spammed?
    A: No, lists are skipped.
    U: Grand, switch it on from [Christmas Eve](startDate), [annual leave](reason=holiday)
---
service: zoom_webinar_create
description: Schedule a Zoom webinar
slots:
  topic:
    descriptions: Title of the webinar; topic
    examples: Intro to Kubernetes; Tax tips for freelancers; Spring launch; GDPR basics; Ask the CEO; Scaling Postgres
  host:
    descriptions: Person hosting; host name
    kind: person
    examples: Carla Diaz; Jun; Prof Whyte
  panelists:
    descriptions: Guest speakers; panel
    list: true
    kind: person
    examples: Omar Haddad; Grace; Ivan Petrov
  dt:
    descriptions: Date of the webinar; day
    type: date
    examples: June 5; next Wed; 2027-03-02
  tm:
    descriptions: Starting time; start
    type: time
    examples: 11am; 16:00; one o'clock
  auto_recording:
    descriptions: Where the recording is saved; recording mode
    choices: local; cloud; none
  passcode:
    descriptions: Code needed to join; webinar password
    kind: code
    examples: 448120; spring27; XK-99
conversations:
  - |
    U: [Zero Trust 101](topic), [Feb 11](dt) [noon](tm). [Keisha Brown](host) hosts, [Arun Pillai](panelists) and [Joy](panelists) speaking
    A: Record it?
    U: yes [onto my laptop](auto_recording=local)
    U: add [Sven Ek](panelists) as well
  - |
    U: want to run a webinar on [Container gardening](topic)
    A: Great topic! Attendance is usually best mid-week:
       1. [Tuesday 9th](dt) at [1 PM](tm)
       2. [Wednesday 10th](dt) at [11 AM](tm)
       Do either of those work?
    U: the wednesday but at [3](tm) {dt=Wednesday 10th}
    A: Passcode?
    U: [tomato42](passcode)
  - |
    U: [Lucia](panelists) on the panel and [Bao](host) hosting
    A: Noted.
    U: flip them actually {host=Lucia} {panelists=} {panelists=Bao}
  - |
    A: Do you want a passcode?
    U: yeah [seven seven b as in boy two](passcode) and [don't record](auto_recording=none)
    A: Who's the host?
    U: me, [Dale Friedman](host)
  - |
    U: last month's one got 340 signups so lets redo [Excel power hour](topic) on [the 22nd](dt)
    A: Same panel, [Tina Ortiz](panelists) and [Kofi Mensah](panelists)?
    U: just kofi {panelists=Kofi Mensah}
    A: What time?
    U: any time's fine {tm=dontcare}
  - |
    U: Schedule [Investor update](topic) at [17h00](tm), code [IR2027](passcode), [save it online](auto_recording=cloud).
    A: Scheduled.
    U: People always lose the code. Get rid of it. {passcode=}
  - |
    U: who's down as host {?host}
    A: Nobody yet. Should it be [Amara Obi](host)?
    U: no not her
    A: Who then?
    U: [Stefan](host)
---
service: slack_schedule_message
description: Schedule a message in a Slack channel
slots:
  channel:
    descriptions: Channel to post in; channel name
    examples: "general; #eng-standup; random; #sales-emea; design-crit; #launch"
  text:
    descriptions: Words of the message; body
    examples: standup in 5; Happy Friday all; timesheets are due; deploy freeze starts now; cake in the kitchen; please review my PR
  post_date:
    descriptions: Day to post; date
    type: date
    examples: tomorrow; Monday; 1 Nov
  post_time:
    descriptions: Time to post; time
    type: time
    examples: 9:00; 4pm; ten
  mention:
    descriptions: Who gets notified; ping scope
    choices: nobody; online_members; everyone
  pin:
    descriptions: Whether to pin the message; pinned
    choices: True; False
conversations:
  - |
    U: post "[fire drill at 11, use the east stairs](text)" in [#office-nyc](channel) [monday](post_date) [8:30](post_time)
    A: Notify anyone?
    U: [the whole channel](mention=everyone), and pin it {pin=True}
  - |
    U: tell [backend](channel) that [staging is down for maintenance](text)
    A: When?
    U: [10pm](post_time). [dont ping people](mention=nobody) that late
    A: Scheduled.
    U: oops wrong channel, [platform](channel)
  - |
    U: need a birthday message for Jess on [the 7th](post_date)
    A: Here are a couple of options:
       1. *[Happy birthday, Jess!](text)*
       2. *[Another lap around the sun for our favourite PM](text)*
       I can also make it sillier.
    U: the short one {text=Happy birthday, Jess!}
    A: In [#team-love](channel)?
    U: 👍 {channel=#team-love}
  - |
    A: Which channel, and what time?
    U: [announcements](channel), [half nine](post_time)
    A: Should I pin it?
    U: nah {pin=False}
  - |
    U: whats the difference between here and channel
    A: One alerts only active people, the other alerts all members.
    U: [just the active ones](mention=online_members). say [anyone up for lunch](text) at [11:50](post_time)
  - |
    U: Queue [expenses close tonight](text) for [31 Jan](post_date) at [2pm](post_time)
    A: Queued. Pin?
    U: up to you. and clear the time, I need to ask Bev {pin=dontcare} {post_time=}
  - |
    U: something for [#hiring](channel) [tomorrow](post_date)
    A: What should it say?
    U: [referral bonus is now $2000](text)
---
services: gcal_insert_event; robin_room_reserve
conversations:
  - |
    U: put [Design crit](gcal_insert_event.summary) in for [Thursday](gcal_insert_event.date) at [2pm](gcal_insert_event.start) with [Noor](gcal_insert_event.attendees)
    A: It's on your calendar.
    U: get a room for then too {robin_room_reserve.day=Thursday} {robin_room_reserve.from=2pm}
    A: For how many?
    U: [7](robin_room_reserve.headcount)
    U: and add [Pavel](gcal_insert_event.attendees) to the invite
  - |
    U: book [Orion](robin_room_reserve.roomName) on [May 3](robin_room_reserve.day) for [an hour](robin_room_reserve.len)
    A: Booked.
    U: now a calendar entry, [prep notes](gcal_insert_event.summary), but on [May 2](gcal_insert_event.date)
    A: Starting when?
    U: [4ish](gcal_insert_event.start)
---
services: gmail_vacation_responder; slack_schedule_message
conversations:
  - |
    U: auto reply from [June 10](gmail_vacation_responder.startDate) to [June 21](gmail_vacation_responder.endDate), and tell [#data](slack_schedule_message.channel) "[I'm out, ask Theo](slack_schedule_message.text)"
    A: When should the Slack message go?
    U: my first day off, [9am](slack_schedule_message.post_time) {slack_schedule_message.post_date=June 10}
    A: All set.
    U: extend the auto reply to [June 24](gmail_vacation_responder.endDate)
  - |
    U: slack [support](slack_schedule_message.channel) [today](slack_schedule_message.post_date) saying [logging off early](slack_schedule_message.text)
    A: Queued.
    U: email responder too, starting same day, [migraine](gmail_vacation_responder.reason=sick) {gmail_vacation_responder.startDate=today}
    A: Who's covering?
    U: [Imogen](gmail_vacation_responder.delegate)
---
services: zoom_webinar_create; todoist_add_reminder
conversations:
  - |
    U: webinar [SEO myths](zoom_webinar_create.topic) on [Oct 8](zoom_webinar_create.dt) at [5pm](zoom_webinar_create.tm)
    A: Scheduled.
    U: remind me that day to [test the mic](todoist_add_reminder.content) {todoist_add_reminder.due_date=Oct 8}
    A: At what time?
    U: [3](todoist_add_reminder.due_time)
    U: the webinar should be [6pm](zoom_webinar_create.tm) btw, my mistake
  - |
    U: remind me to [email the speakers](todoist_add_reminder.content) [tonight](todoist_add_reminder.due_date)
    A: Done. Do you need the webinar set up too?
    U: yes please {@zoom_webinar_create}
    A: What's the topic?
    U: [Women in fintech](zoom_webinar_create.topic)
    U: with [Halima Yusuf](zoom_webinar_create.panelists) as guest
