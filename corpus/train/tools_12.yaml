service: outlook_move_meeting
description: Reschedule an existing calendar meeting
slots:
  meeting:
    descriptions: Meeting to move; event subject
    examples: standup; budget review; 1:1 with Kay; all hands; client call; design sync
  old_date:
    descriptions: Day it is on now; original date
    type: date
    examples: Monday; 4 June; tomorrow
  old_time:
    descriptions: Time it is at now; original start
    type: time
    examples: 10am; 14:00; three
  new_date:
    descriptions: Day it moves to; target date
    type: date
    examples: Thursday; 11 June; the 20th
  new_time:
    descriptions: Time it moves to; target start
    type: time
    examples: 4pm; 09:30; noon
  scope:
    descriptions: Which occurrences change; apply to
    choices: this_only; all_future
  send_update:
    descriptions: Whether attendees are told; notify guests
    choices: True; False
conversations:
  - |
    U: push [tomorrow](old_date)'s [11am](old_time) [vendor review](meeting) to [friday](new_date) at [2](new_time)
    A: Just this one, or the series?
    U: [one time](scope=this_only)
    A: Two people have conflicts. Everyone is free at:
       1. **[12:30](new_time)**
       2. **[16:00](new_time)**
    U: who has the conflict at 2
    A: Nils and Farida.
    U: need them both. earlier slot {new_time=12:30}
    A: Send an update?
    U: yes {send_update=True}
    U: wait is friday the 13th
    A: It is.
    U: ha. [thursday](new_date) then, same time
    U: what was the original time again {?old_time}
  - |
    U: Could we do [Wednesday](new_date) instead of [Monday](old_date) for the [faculty meeting](meeting), [from now on](scope=all_future)?
    A: At what time?
    U: Whatever is free. {new_time=dontcare}
  - |
    A: When is it now, and when should it be?
    U: [9](old_time), [9:45](new_time)
    A: Which meeting?
    U: [scrum](meeting). do it quietly no emails {send_update=False}
  - |
    U: kindly prepone the [KT session](meeting) from [5 pm](old_time) to [3 pm](new_time)
    A: Is that the one on [12 Jan](old_date)?
    U: yes, and day remains same {old_date=12 Jan} {new_date=12 Jan}
  - |
    U: dentist at 10 so move [coaching](meeting) to [the 6th](new_date)
    A: Moved.
    U: 6th is no good either. leave the new date open {new_date=}
  - |
    U: move my [4 oclock](old_time)
    A: You have two then:
       - **[Hiring debrief](meeting)**
       - **[School pickup](meeting)**
    U: the work one {meeting=Hiring debrief}
    A: To when?
    U: not before lunch. [1:15](new_time)
  - |
    U: can i see who declined
    A: Not from here.
    U: nvm shift [retro](meeting) to [next tues](new_date)
---
service: gmail_filter_rule
description: Create a rule that sorts incoming mail
slots:
  from:
    descriptions: Sender to match; from address
    kind: email
    examples: news@medium.com; boss@corp.com; alerts@chase.com
  has_words:
    descriptions: Words the mail must contain; keyword match
    examples: invoice; unsubscribe; your order; password reset; webinar; rota
  actions:
    descriptions: What happens to matching mail; rule actions
    list: true
    choices: archive; star; mark_read; delete
  label:
    descriptions: Label to apply; folder
    examples: Receipts; School; to read; Travel; Clients; noise
  fwd_to:
    descriptions: Address it is forwarded to; forward
    kind: email
    examples: books@cpa.com; wife@home.net; inbox@expensify.com
  retroactive:
    descriptions: Whether it also applies to old mail; apply to existing
    choices: True; False
conversations:
  - |
    U: anything from [billing@aws.com](from) forward to [ap@tinker.io](fwd_to), label [Cloud bills](label), [skip the inbox](actions=archive)
    A: Apply to existing mail too?
    U: only new {retroactive=False}
    U: [flag](actions=star) them as well
  - |
    U: im drowning, 14,000 unread
    A: Your noisiest senders are:
       1. **[notifications@github.com](from)** (6,102)
       2. **[deals@groupon.com](from)** (2,870)
       Shall I start with one?
    U: the coupons. [bin them](actions=delete), old ones too {from=deals@groupon.com} {retroactive=True}
  - |
    A: Which words should I match?
    U: [boarding pass](has_words)
    A: From a particular sender?
    U: from anybody {from=dontcare}
    A: Label?
    U: [Flights](label)
  - |
    U: Send [carol@lane.org](fwd_to) whatever comes from [office@stmarys.sch.uk](from).
    A: Done.
    U: She gets them already, it turns out. No forwarding; just file under [Kids](label). {fwd_to=}
  - |
    U: mails saying [build passed](has_words) [mark as seen](actions=mark_read) and [trash](actions=delete)
    A: Created.
    U: dont [trash](-actions=delete), [archive](actions)
  - |
    U: would a filter have caught that mail from fake@paypa1.com
    A: Only if it matched. Want one?
    U: no. do one for [statement ready](has_words)
  - |
    U: filter [hr@bigco.com](from)
    A: Use your label [Admin](label)?
    U: new one, [Payslips](label)
---
service: envoy_visitor_invite
description: Pre-register a visitor at the office
slots:
  visitor:
    descriptions: Person visiting; guest name
    kind: person
    examples: Hugo Marin; Dr Adler; Sita Menon
  visitorCompany:
    descriptions: Where the visitor works; guest's firm
    kind: company
    examples: KPMG; Otis; Redwood Capital
  host:
    descriptions: Employee receiving them; host
    kind: person
    examples: Jen Wu; Callum; Nadia Noor
  date:
    descriptions: Day of the visit; date
    type: date
    examples: Monday; 7 Nov; today
  eta:
    descriptions: Arrival time; expected at
    type: time
    examples: 9:15; 2pm; ten
  purpose:
    descriptions: Reason for the visit; visitor type
    choices: interview; client; contractor; personal
  plate:
    descriptions: Car registration for parking; licence plate
    kind: code
    examples: 7ABC123; LD21 XKP; KA05 MN 4410
conversations:
  - |
    U: [Dean Frost](visitor) from [Schindler](visitorCompany) [fixing the lift](purpose=contractor) [thurs](date) [8am](eta), van is [YT19 BHD](plate)
    A: Who's hosting?
    U: [Marge](host)
    U: he rang, more like [10](eta)
  - |
    U: [Sofia](host) has a [candidate](purpose=interview) coming, [Daniel Achebe](visitor)
    A: I see two Sofias:
       1. **[Sofia Marino](host)**, Engineering
       2. **[Sofia Berg](host)**, Legal
    U: its a backend role {host=Sofia Marino}
    A: When?
    U: [1:30](eta) on [the 9th](date)
  - |
    A: Visitor's name?
    U: [Penny Lane](visitor)
    A: And yours?
    U: [Ahmed Said](host). she's [my mum in law](purpose=personal)
  - |
    U: Please expect [Ms Tanabe](visitor) of [Mitsui](visitorCompany), [one of our customers](purpose=client). Her flight lands at 7; she should reach us by [9:30](eta).
    A: Will she need parking?
    U: Yes, [8KLM204](plate).
    U: Apologies, she is taking a taxi. Delete the plate. {plate=}
  - |
    U: [Ross](visitor) seeing [Bev](host) [tmrw](date)
    A: Ross is an employee, and Bev isn't.
    U: yeah swap {visitor=Bev} {host=Ross}
  - |
    U: do guests get wifi
    A: Yes, on their badge.
    U: ok someone from [Gartner](visitorCompany) on [friday](date), name to follow
  - |
    U: sign in [Lee Chapman](visitor)
    A: Arriving when?
    U: any time is fine {eta=dontcare}
---
service: worldclock_convert
description: Convert a time between cities
slots:
  time:
    descriptions: Time to convert; source time
    type: time
    examples: 3pm; 09:00; midnight
  date:
    descriptions: Day it falls on; date
    type: date
    examples: Monday; 30 March; today
  from_city:
    descriptions: City the time is given in; source zone
    kind: city
    examples: London; Denver; Seoul
  to_cities:
    descriptions: Cities to convert to; target zones
    list: true
    kind: city
    examples: Sydney; Lagos; Vancouver
  fmt:
    descriptions: Clock style; format
    choices: 12h; 24h
conversations:
  - |
    U: [10am](time) [New York](from_city) in [Berlin](to_cities) and [Delhi](to_cities) on [march 12](date)
    A: 3 PM and 7:30 PM.
    U: [Singapore](to_cities) too
    A: 10 PM.
    U: oof try [8am](time)
  - |
    U: whats the time in [Auckland](to_cities) when its [six pm](time) here in [Cardiff](from_city)
    A: I can show it either way:
       - **[12-hour](fmt=12h):** 7:00 AM
       - **[24-hour](fmt=24h):** 07:00
    U: [military](fmt=24h)
    U: now do it in the opposite direction {from_city=Auckland} {to_cities=} {to_cities=Cardiff}
  - |
    A: Which city is that time in?
    U: [Dubai](from_city)
    A: And converting to?
    U: [Manila](to_cities), [Cairo](to_cities)
    U: Omar's not joining so no [cairo](-to_cities=Cairo)
  - |
    U: keynote is [17:00](time) [Barcelona](from_city) time, I'm in [Lima](to_cities), [am/pm](fmt=12h) pls
    A: Which day?
    U: doesnt matter {date=dontcare}
  - |
    U: do the clocks change on the 26th
    A: In Europe, yes.
    U: then check [the 27th](date), [noon](time) [Paris](from_city)
  - |
    U: [half 8](time) [Dublin](from_city) [saturday](date)
    A: To [Boston](to_cities), as usual?
    U: yep {to_cities=Boston}
    U: remove saturday {date=}
  - |
    U: convert to [Perth](to_cities)
    A: What time?
    U: [0645](time)
---
service: sonos_alarm_set
description: Set a music alarm on a smart speaker
slots:
  speaker:
    descriptions: Speaker that plays; room
    examples: bedroom; kitchen; Ella's room; loft; guest room; Roam
  time:
    descriptions: When it goes off; alarm time
    type: time
    examples: 6:45; seven; 05:30
  source:
    descriptions: What it plays; station, artist or playlist
    examples: Radio 4; NPR; birdsong; Coldplay; Triple J; Morning Jazz
  vol:
    descriptions: Volume from 0 to 100; loudness
    type: integer
    examples: 20; thirty five; 60
  repeat:
    descriptions: Days it repeats; recurrence
    choices: once; weekdays; weekends; every_day
  snooze:
    descriptions: Length of a snooze; snooze interval
    kind: duration
    examples: 9 min; five minutes; 15 mins
  stop_after:
    descriptions: How long it plays; auto stop
    kind: duration
    examples: an hour; 30 min; twenty minutes
conversations:
  - |
    U: [6 Music](source) at [7](time) vol [25](vol) [bedroom](speaker) [work days](repeat=weekdays)
    A: Snooze length?
    U: [10 min](snooze), and shut off after [45 min](stop_after)
    U: [18](vol) is loud enough actually
  - |
    U: my teenager sleeps through everything, speaker's [Max's room](speaker)
    A: Two approaches:
       1. **Gentle:** [ocean waves](source) at volume [30](vol)
       2. **Drastic:** [Metallica](source) at volume [75](vol)
    U: drastic. [6:50](time) {source=Metallica} {vol=75}
  - |
    A: What time?
    U: train's at 5.40 so [twenty to five](time)
    A: Repeat?
    U: [god no just tomorrow](repeat=once)
    A: What should it play?
    U: anything {source=dontcare}
  - |
    U: [sat and sun](repeat=weekends) [9:30](time) [Fleetwood Mac](source)
    A: With a [5 minute](snooze) snooze?
    U: longer, [twenty minutes](snooze)
  - |
    U: Play [Suprabhatam](source) [daily](repeat=every_day) in the [hall](speaker) for [30 minutes](stop_after).
    A: At what time?
    U: [5:15 am](time).
    U: Let it play fully, remove the time limit. {stop_after=}
  - |
    U: why did it go off at 3am
    A: An old alarm was still on. I've disabled it.
    U: thanks. new one [8](time), [study](speaker)
  - |
    U: how loud is my alarm {?vol}
    A: It has no volume set.
    U: [forty](vol)
---
service: windy_weather_alert
description: Get notified when weather crosses a threshold
slots:
  spot:
    descriptions: Place to watch; location
    examples: Tarifa; Lake Garda; Hood River; the farm; Ben Nevis; Byron Bay
  hazards:
    descriptions: Conditions to be warned of; alert types
    list: true
    choices: frost; high_wind; thunderstorm; heat; snow
  wind_min:
    descriptions: Lowest wind speed of interest in knots; wind from
    type: integer
    examples: 12; fifteen; 20
  wind_max:
    descriptions: Highest wind speed of interest in knots; wind to
    type: integer
    examples: 25; thirty; 40
  lead:
    descriptions: How much warning is wanted; notice
    kind: duration
    examples: 12 hours; two days; 3h
  via:
    descriptions: How the alert arrives; channel
    choices: push; email; sms
  until:
    descriptions: Day the alerts stop; end date
    type: date
    examples: 30 April; Sunday; Oct 1
conversations:
  - |
    U: kiting at [Rhosneigr](spot), [18](wind_min) to [28](wind_max) knots, [2 days](lead) notice, [app notification](via=push)
    A: Any hazards too?
    U: [lightning](hazards=thunderstorm)
    U: got a bigger kite so from [14](wind_min)
  - |
    U: We lost a third of the crop on April 9th last year when it went to minus 4 and nobody saw it coming. I want to know about [freezing nights](hazards=frost) at [Hollow Vineyard](spot).
    A: That must have hurt. I'd suggest:
       - **Notice:** [24 hours](lead)
       - **By:** [text](via=sms), so it wakes you
       - **Until:** [May 31](until)
    U: Yes to all, but run it to [June 10](until). {lead=24 hours} {via=sms}
  - |
    A: Upper wind limit?
    U: [22](wind_max)
    A: Lower?
    U: [8](wind_min)
    A: How should I reach you?
    U: whichever {via=dontcare}
  - |
    U: [powder](hazards=snow) and [gales](hazards=high_wind) for [Niseko](spot) until [march 20](until)
    A: Set.
    U: too many pings, no [wind](-hazards=high_wind)
    U: and [mail](via=email) me instead
  - |
    U: [scorchers](hazards=heat) at [Dubbo](spot) til [Friday](until)
    A: Done.
    U: scratch the end date {until=}
  - |
    U: whats 30 knots in mph
    A: About 35.
    U: too much. top out at [24](wind_max)
  - |
    U: watch [the marina](spot)
    A: With [6 hours](lead) of notice?
    U: that'll do {lead=6 hours}
---
service: toggl_time_entry
description: Log hours in a time tracker
slots:
  desc:
    descriptions: What was worked on; description
    examples: wireframes; code review; contract drafting; site visit; bookkeeping; copy edits
  client:
    descriptions: Client it was for; customer
    kind: company
    examples: Nestlé; Birch & Co; Telstra
  day:
    descriptions: Day of the work; date
    type: date
    examples: today; last Friday; 3/14
  start:
    descriptions: Time work began; start
    type: time
    examples: 9; 13:15; 8:30am
  stop:
    descriptions: Time work ended; stop
    type: time
    examples: 5pm; 11:45; noon
  rate:
    descriptions: Hourly rate; price per hour
    type: amount
    examples: $95; £60; 120 euros
  billable:
    descriptions: Whether the client is charged; billable
    choices: True; False
conversations:
  - |
    U: [yesterday](day) [10](start)-[1:30](stop) [logo concepts](desc) [Innocent](client) [£70](rate)/h
    A: Billable?
    U: every minute {billable=True}
    U: finished at [2](stop) come to think of it
  - |
    U: what did I forget to log
    A: Your calendar shows two gaps:
       1. **[Monday](day)**, [14:00](start) to [15:00](stop): [Kickoff call](desc)
       2. **[Tuesday](day)**, [09:00](start) to [12:00](stop): [Data migration](desc)
    U: log the long one {day=Tuesday} {start=09:00} {stop=12:00} {desc=Data migration}
    A: Client?
    U: [Aviva](client)
  - |
    A: When did you start?
    U: well I stopped at [six](stop)
    A: And started?
    U: [quarter past two](start)
    A: On what?
    U: [fixing my own mistake](desc) so dont charge them {billable=False}
  - |
    U: [depo prep](desc) for [Hertz](client), not Avis
    A: At your usual [$350](rate)?
    U: they negotiated [$310](rate)
  - |
    U: log [tax filing](desc) [today](day) at [$80](rate) an hour
    A: Logged.
    U: its a flat fee job, clear the rate {rate=}
  - |
    U: am i over 40 hours
    A: You're at 37.
    U: add [saturday](day) from [7am](start)
  - |
    U: [translation](desc), [Airbus](client)
    A: Which day?
    U: stick it on any day {day=dontcare}
---
service: notion_task_add
description: Add a task to a team project board
slots:
  task:
    descriptions: Name of the task; title
    examples: write release notes; order lanyards; update pricing page; book photographer; audit links; draft FAQ
  assignee:
    descriptions: Person doing it; owner
    kind: person
    examples: Kim; Rafael; Uma Desai
  reviewer:
    descriptions: Person checking it; approver
    kind: person
    examples: Joss; Helen Cho; Tariq
  status:
    descriptions: Column on the board; status
    choices: backlog; in_progress; blocked; done
  points:
    descriptions: Effort estimate; story points
    choices: 1; 2; 3; 5; 8
  due:
    descriptions: Day it is due; deadline
    type: date
    examples: Friday; 15 Aug; the 2nd
  labels:
    descriptions: Tags on the task; labels
    list: true
    examples: marketing; legal; Q3; website; quick win; research
conversations:
  - |
    U: [redo onboarding emails](task) [Bree](assignee) [5](points) pts due [oct 10](due) tags [growth](labels) [copy](labels)
    A: Who reviews?
    U: [Anders](reviewer)
    U: [she's already on it](status=in_progress)
  - |
    U: who can take [competitor teardown](task)
    A: Current workloads:
       - **[Imani](assignee):** 13 points
       - **[Josef](assignee):** 4 points
       - **[Lark](assignee):** 9 points
    U: least busy, and Imani checks it {assignee=Josef} {reviewer=Imani}
    A: Estimate?
    U: [three](points=3)
  - |
    A: What's the task?
    U: [sign venue contract](task), [stuck waiting on lawyers](status=blocked)
    A: Due?
    U: was the 1st, now [the 8th](due)
  - |
    U: [Pia](reviewer) reviews, [Sol](assignee) does it, [tiny, smallest size](points=1)
    A: What's it called?
    U: [swap footer logo](task)
    U: unassign Sol {assignee=}
  - |
    U: [someday maybe](status=backlog): [podcast](task), tag [ideas](labels) and [urgent](labels)
    A: Urgent and backlog?
    U: fair, remove [urgent](-labels)
  - |
    U: Greg finished the survey last week right
    A: Yes, it's done.
    U: then add [analyse results](task), anyone can review {reviewer=dontcare}
  - |
    U: log [renew domain](task) as [finished](status=done)
    A: Added.
    U: whos it assigned to {?assignee}
---
services: outlook_move_meeting; envoy_visitor_invite
conversations:
  - |
    U: move [audit kickoff](outlook_move_meeting.meeting) from [the 3rd](outlook_move_meeting.old_date) to [the 10th](outlook_move_meeting.new_date) at [11](outlook_move_meeting.new_time)
    A: Moved.
    U: tell reception [Paula Reyes](envoy_visitor_invite.visitor) from [EY](envoy_visitor_invite.visitorCompany) is coming for it {envoy_visitor_invite.date=the 10th} {envoy_visitor_invite.eta=11}
    A: Host?
    U: [Stuart](envoy_visitor_invite.host)
    U: she'll actually show up at [10:40](envoy_visitor_invite.eta), meeting stays
  - |
    U: [Mr Grey](envoy_visitor_invite.visitor) arrives [Tuesday](envoy_visitor_invite.date) at [3pm](envoy_visitor_invite.eta)
    A: Registered. That clashes with your [team huddle](outlook_move_meeting.meeting).
    U: move that then {outlook_move_meeting.meeting=team huddle} {outlook_move_meeting.old_date=Tuesday} {outlook_move_meeting.old_time=3pm}
    A: To what time?
    U: [4:30](outlook_move_meeting.new_time)
  - |
    U: two things, reschedule [pitch](outlook_move_meeting.meeting) and register [Ava Stein](envoy_visitor_invite.visitor)
    A: New day for the pitch?
    U: [May 2](outlook_move_meeting.new_date)
    A: And when does Ava come?
    U: [April 30](envoy_visitor_invite.date)
    U: email everyone about the move {outlook_move_meeting.send_update=True}
---
services: notion_task_add; toggl_time_entry
conversations:
  - |
    U: add [pitch deck polish](notion_task_add.task), due [Monday](notion_task_add.due)
    A: Added.
    U: and log time on it [today](toggl_time_entry.day) [8](toggl_time_entry.start) to [10](toggl_time_entry.stop) {toggl_time_entry.desc=pitch deck polish}
    A: Client?
    U: [Lush](toggl_time_entry.client)
    U: task's a [2](notion_task_add.points)
  - |
    U: track [user interviews](toggl_time_entry.desc) from [1pm](toggl_time_entry.start)
    A: Until?
    U: [4](toggl_time_entry.stop)
    U: new card for [Mei](notion_task_add.assignee), [transcribe recordings](notion_task_add.task)
    A: Due?
    U: [wed](notion_task_add.due)
---
services: worldclock_convert; sonos_alarm_set
conversations:
  - |
    U: race starts [2pm](worldclock_convert.time) in [Melbourne](worldclock_convert.from_city), whats that in [Leeds](worldclock_convert.to_cities)
    A: That's [3 AM](sonos_alarm_set.time).
    U: wake me then, quietly, volume [10](sonos_alarm_set.vol) {sonos_alarm_set.time=3 AM}
    A: Which speaker?
    U: [spare room](sonos_alarm_set.speaker)
    U: check [Toronto](worldclock_convert.to_cities) too for my brother
  - |
    U: alarm [5:30](sonos_alarm_set.time) with [ABBA](sonos_alarm_set.source)
    A: Set.
    U: whats that time in [Tokyo](worldclock_convert.to_cities) {worldclock_convert.time=5:30}
    A: Where are you?
    U: [Oslo](worldclock_convert.from_city)
    U: no abba, ill pick later {sonos_alarm_set.source=}
  - |
    U: my daughter's in [Seoul](worldclock_convert.to_cities) for a year and I keep ringing her at stupid hours, what's [7am](worldclock_convert.time) [Chicago](worldclock_convert.from_city) for her
    A: That's 10 PM.
    U: ok wake me at [6:30](sonos_alarm_set.time) on [saturdays and sundays](sonos_alarm_set.repeat=weekends)
    A: Playing what?
    U: [Nina Simone](sonos_alarm_set.source)
    U: and convert [6:45am](worldclock_convert.time) instead
