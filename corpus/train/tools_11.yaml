service: typeform_create_survey
description: Build an online survey
slots:
  title:
    descriptions: Name of the survey; form title
    examples: Staff pulse; Menu feedback; Why did you leave; Member survey 2027; Course review; Brand check
  question_types:
    descriptions: Kinds of question included; field types
    list: true
    choices: multiple_choice; rating; free_text; ranking; file_upload
  n_questions:
    descriptions: Number of questions; length
    type: integer
    examples: 8; twelve; 20
  response_cap:
    descriptions: Responses after which it closes; quota
    type: integer
    examples: 200; 1000; fifty
  opens:
    descriptions: Day it opens; start
    type: date
    examples: Monday; 1 May; today
  closes:
    descriptions: Day it closes; end
    type: date
    examples: 31 May; next Friday; the 20th
  anonymous:
    descriptions: Whether answers are anonymous; hide identity
    choices: True; False
conversations:
  - |
    U: [Return to office](title), [10](n_questions) qs, [stars](question_types=rating) and a [comment box](question_types=free_text), [mon](opens) to [the 18th](closes)
    A: Anonymous?
    U: has to be or nobody will be honest {anonymous=True}
    A: Any response cap?
    U: what happens when it's hit
    A: The form closes early.
    U: we have 140 staff so [140](response_cap)
    A: Set.
    U: add one where they [put perks in order](question_types=ranking)
    A: Added.
    U: so [11](n_questions)
    U: HR doesnt want [comments](-question_types=free_text)
    A: Removed.
    U: and forget the cap, contractors might answer {response_cap=}
  - |
    U: survey for my yoga students, no idea what to call it
    A: A few thoughts:
       1. **[How was your flow](title)**
       2. **[Class feedback](title)**
       I'd keep it to [5](n_questions) questions.
    U: the plain one, and that length {title=Class feedback} {n_questions=5}
    U: i need to know who said what {anonymous=False}
  - |
    A: When should it open and close?
    U: close [30/6](closes) open [15/6](opens)
    A: How many responses at most?
    U: [500](response_cap)
  - |
    U: [Photo contest entry](title), people need to [send a picture](question_types=file_upload)
    A: How many questions?
    U: however many {n_questions=dontcare}
  - |
    U: Last year's had 45 questions and 9 replies. [Six](n_questions) this time, all [tick boxes](question_types=multiple_choice).
    A: Close on [Friday](closes)?
    U: The Friday after, [22 March](closes).
  - |
    U: open [Alumni check-in](title) [tomorrow](opens)
    A: Scheduled.
    U: not tomorrow. ill tell you when {opens=}
  - |
    U: when does it close {?closes}
    A: There's no closing date.
    U: [New Year's Eve](closes)
---
service: nps_response_capture
description: Record a customer's answers to a satisfaction survey
slots:
  score:
    descriptions: Likelihood to recommend, 0 to 10; NPS score
    type: integer
    examples: 9; six; 3
  product:
    descriptions: Product being rated; product used
    examples: Dropbox; the mobile app; Grammarly; Fitbit Charge; Duolingo; Sonos One
  tenure:
    descriptions: How long they have used it; time as customer
    kind: duration
    examples: two years; 3 months; a week
  usage:
    descriptions: How often they use it; frequency
    choices: daily; weekly; monthly; rarely
  pain_points:
    descriptions: What they dislike; complaints
    list: true
    choices: price; speed; bugs; support; design
  alternative:
    descriptions: Product they would switch to; competitor
    examples: OneDrive; Garmin; Babbel; Bose; Obsidian; Canva
  contact_ok:
    descriptions: Whether we may follow up; consent to contact
    choices: True; False
conversations:
  - |
    A: From 0 to 10, how likely are you to recommend us?
    U: used to be a 9, now [5](score). [Evernote](product) got [so expensive](pain_points=price) and it [crashes](pain_points=bugs)
    A: What would you switch to?
    U: [Joplin](alternative)
    A: May we follow up?
    U: rather not {contact_ok=False}
  - |
    U: [10](score)/10 love [Strava](product), on it [every single day](usage=daily) for [6 years](tenure)
    A: Thank you! If you had to pick one weak spot:
       1. **[Price](pain_points=price)**
       2. **[Design](pain_points=design)**
       3. **[Support](pain_points=support)**
    U: 3 i suppose {pain_points=support}
  - |
    A: How long have you been with us, and how often do you log in?
    U: um about [eighteen months](tenure) and [hardly ever](usage=rarely)
    A: Your score?
    U: seven no [six](score)
  - |
    U: IT TAKES 40 SECONDS TO LOAD. [SLOW](pain_points=speed) AND [UGLY](pain_points=design). [2](score)
    A: I'm sorry. Would you like a call?
    U: YES {contact_ok=True}
    U: ok [ugly](-pain_points=design) was harsh, take that back
  - |
    U: My husband prefers Tidal, but I've had [Deezer](product) for [a year](tenure).
    A: Would you move to [Tidal](alternative)?
    U: No, [Apple Music](alternative) if anything.
  - |
    U: is there a prize for this
    A: No prize, sorry.
    U: eh. [8](score), use it [on sundays](usage=weekly)
    U: actually dont record a score {score=}
  - |
    A: Can we contact you about your answers?
    U: don't mind either way {contact_ok=dontcare}
    A: Which product are you rating?
    U: [Kindle](product)
---
service: prolific_recruit_study
description: Recruit participants for an online study
slots:
  study:
    descriptions: Title of the study; study name
    examples: Memory and sleep; Shopping habits; Logo test; Risk attitudes; Word ratings; App usability
  n:
    descriptions: Participants needed; sample size
    type: integer
    examples: 120; forty; 800
  reward:
    descriptions: Pay for each participant; reward
    type: amount
    examples: £1.50; $4; 3 euros
  bonus:
    descriptions: Extra pay for good performance; bonus
    type: amount
    examples: 50p; $1; £2
  est_time:
    descriptions: How long it takes; completion time
    kind: duration
    examples: 10 min; half an hour; 4 minutes
  countries:
    descriptions: Where participants live; country screen
    list: true
    kind: country
    examples: UK; Mexico; South Africa
  min_age:
    descriptions: Youngest participant; age floor
    kind: age
    examples: 18; 55; twenty one
  device:
    descriptions: Device required; hardware
    choices: desktop; mobile; tablet
conversations:
  - |
    U: [Colour naming](study) n=[300](n) [12 min](est_time) [£1.80](reward) [Ireland](countries) [Canada](countries) [laptops only](device=desktop)
    A: Any bonus?
    U: [40p](bonus)
    U: [New Zealand](countries) too
  - |
    U: what should I pay for [20 minutes](est_time)
    A: Typical rates:
       - **Minimum:** [$2.70](reward), fills slowly
       - **Good:** [$4.00](reward)
       - **Great:** [$5.50](reward), fills in an hour
    U: middle {reward=$4.00}
    A: How many people?
    U: power analysis says 84, so [90](n)
  - |
    A: Reward and bonus?
    U: [$3](reward), [$2](bonus)
    A: Minimum age?
    U: [65](min_age), its about retirement
    A: Device?
    U: any {device=dontcare}
  - |
    U: I'm at a uni in Spain but need people from [Chile](countries), [Peru](countries) and [Bolivia](countries) on their [phones](device=mobile)
    A: Bolivia has only 12 active participants.
    U: remove [it](-countries=Bolivia)
  - |
    U: [Trust game](study), bonus up to [£5](bonus), [sixty](n) ppl
    A: Saved.
    U: ethics board rejected the bonus {bonus=}
  - |
    U: pilot took people 7 mins but list it as [9 mins](est_time)
    A: Title?
    U: [News headlines](study)
  - |
    U: do you filter out bots
    A: Yes, everyone is verified.
    U: good, [250](n) aged [21](min_age) plus
---
service: devconf_registration_form
description: Register for a developer conference
slots:
  name:
    descriptions: Attendee's full name; registrant
    kind: person
    examples: Ola Berg; Chidi Eze; Wen Liu
  badge_name:
    descriptions: Name printed on the badge; display name
    kind: first_name
    examples: Ollie; Chi; Wendy
  employer:
    descriptions: Where they work; affiliation
    kind: company
    examples: Shopify; Red Hat; Thoughtworks
  pass_type:
    descriptions: Ticket; pass
    choices: student; standard; vip; online
  workshops:
    descriptions: Workshops chosen; sessions
    list: true
    examples: Rust; Terraform; GraphQL; WebAssembly; Kafka; accessibility
  tshirt:
    descriptions: Shirt size; tee
    choices: S; M; L; XL
  diet:
    descriptions: Dietary need; meal
    choices: none; vegetarian; vegan; halal; gluten_free
  promo:
    descriptions: Discount code; voucher
    kind: code
    examples: EARLY20; spk-771; COMMUNITY
conversations:
  - |
    U: [Alexandra Popescu](name), [UiPath](employer), [regular ticket](pass_type=standard), [medium](tshirt=M), [coeliac](diet=gluten_free), badge should say [Sandy](badge_name)
    A: Any workshops?
    U: [Docker](workshops) and [Go](workshops)
    A: Those clash at 2 pm.
    U: keep go {-workshops=Docker}
  - |
    U: what workshops are left
    A: Seats remain in:
       1. **[eBPF](workshops)**, morning
       2. **[Svelte](workshops)**, morning
       3. **[Threat modelling](workshops)**, afternoon
    U: second and third {workshops=Svelte} {workshops=Threat modelling}
    A: Your name?
    U: [Hamza Qureshi](name), [halal](diet) food please
  - |
    A: Shirt size?
    U: they run small so [extra large](tshirt=XL)
    A: Dietary needs?
    U: [i eat anything](diet=none)
    A: Employer?
    U: leaving Meta next week, put [Vercel](employer)
  - |
    U: [doing my masters](pass_type=student), code [UNI50](promo)
    A: That code can't be combined with the student rate.
    U: remove the code then {promo=}
  - |
    U: Registering my colleague [Tomás Ferreira](name), who will [watch the stream](pass_type=online). I'm Jean, his assistant.
    A: Put [Tomás](badge_name) as the display name?
    U: Yes. {badge_name=Tomás}
  - |
    U: whats in vip
    A: Front seats and the speakers' dinner.
    U: treat myself, [that one](pass_type=vip). [plant based](diet=vegan)
    A: Shirt?
    U: any size its for my dog {tshirt=dontcare}
  - |
    U: promo is [d e v two seven](promo)
    A: Applied. Name?
    U: [Sky Walker](name) yes really
---
service: beta_waitlist_join
description: Join the waiting list for an app's beta
slots:
  email:
    descriptions: Where the invitation goes; e-mail
    kind: email
    examples: z@pm.me; lara.k@gmail.com; dev@otter.io
  handle:
    descriptions: Username to reserve; handle
    examples: larak; night_owl; jb42; mintleaf; theRealSam; kofi
  os:
    descriptions: System they will test on; platform
    choices: ios; android; macos; windows; linux
  deviceModel:
    descriptions: Device they own; hardware model
    examples: Pixel 8; iPhone 15; ThinkPad X1; Galaxy S23; MacBook Air; OnePlus 12
  country:
    descriptions: Country of residence; region
    kind: country
    examples: Kenya; Germany; the US
  inviteCode:
    descriptions: Referral code; invite
    kind: code
    examples: FR-2210; k9x2m; SKIP99
  nda:
    descriptions: Whether they accept the confidentiality terms; NDA accepted
    choices: True; False
conversations:
  - |
    U: [wanjiru@proton.me](email) [Kenya](country) [Tecno Camon 20](deviceModel) code [AB77Q](inviteCode) {os=android}
    A: Do you accept the NDA?
    U: I do {nda=True}
    U: reserve [shiru](handle)
  - |
    U: i want the name alex
    A: That's gone, but these are free:
       - **[alex_b](handle)**
       - **[heyalex](handle)**
       - **[alex2027](handle)**
    U: the hey one {handle=heyalex}
    A: Platform?
    U: [i use arch btw](os=linux)
  - |
    A: Which country are you in?
    U: from Brazil, living in [Portugal](country)
    A: E-mail?
    U: [g underscore lima at hotmail dot com](email)
    A: Invite code?
    U: dont have one
  - |
    U: I review apps on YouTube so I can't agree to secrecy. {nda=False}
    A: You can join the public wave. Which system?
    U: [Mac](os=macos), a [Mac Studio](deviceModel)
  - |
    U: code [7781-ZZ](inviteCode), on [win 11](os=windows)
    A: That code has been used.
    U: ugh delete it {inviteCode=}
    A: A username?
    U: assign me anything {handle=dontcare}
  - |
    U: how long is the queue
    A: About 14,000 people.
    U: wow ok [pip@hey.com](email)
    U: no use [pip@pipkin.org](email)
  - |
    U: [iOS](os=ios), iphone 12 sorry [iphone 13 mini](deviceModel)
    A: Noted.
    U: what handle do I have {?handle}
---
service: doodle_group_poll
description: Poll a group for a meeting time
slots:
  occasion:
    descriptions: What the meeting is for; poll title
    examples: committee meeting; reunion dinner; band practice; kickoff; viva; five-a-side
  options:
    descriptions: Days people can vote for; candidate dates
    list: true
    type: date
    examples: Monday; 12 May; the 3rd
  time:
    descriptions: Starting time proposed; start
    type: time
    examples: 7pm; 10:00; half two
  place:
    descriptions: Where it is held; venue
    examples: the Red Lion; Teams; village hall; my flat; Room 204; WeWork
  organiser:
    descriptions: Person running the poll; organiser
    kind: person
    examples: Fran; Obi Nwankwo; Mrs Li
  vote_by:
    descriptions: Last day to vote; deadline
    type: date
    examples: Sunday; 1 May; tomorrow
  hidden:
    descriptions: Whether votes are hidden from others; secret poll
    choices: True; False
conversations:
  - |
    U: [allotment AGM](occasion), [3 Feb](options), [5 Feb](options) or [10 Feb](options), [7.30pm](time), [scout hut](place), answers by [28 Jan](vote_by)
    A: Who's organising?
    U: [Len Hobbs](organiser)
    U: hut's booked on [the 5th](-options=5 Feb), offer [6 Feb](options)
  - |
    U: poll for [D&D night](occasion)
    A: Your calendar is clear on:
       1. **[Thursday](options)**
       2. **[Saturday](options)**
       3. **[Sunday](options)**
       Include them all?
    U: just the weekend {options=Saturday} {options=Sunday}
    A: Hide the votes?
    U: no let them shame each other {hidden=False}
  - |
    A: When should voting close?
    U: [wednesday](vote_by)
    A: And which days are on offer?
    U: [friday](options) and [next monday](options)
    A: What time?
    U: any {time=dontcare}
  - |
    U: We met at Nando's last time, now [Dishoom](place) for [Priya's leaving do](occasion). I'm [Gareth](organiser).
    A: At [6 PM](time)?
    U: Bit early. [7](time).
  - |
    U: [interview panel](occasion) on [Zoom](place), nobody should see each others answers {hidden=True}
    A: Set.
    U: leave the location off for now {place=}
  - |
    U: offer [the 8th](options) and [the 9th](options)
    A: Added.
    U: wrong week! replace with [the 15th](options) and [the 16th](options) {options=}
  - |
    U: do they need accounts
    A: No.
    U: great, its for [choir rehearsal](occasion)
---
service: gdpr_data_request_form
description: Ask a company for your personal data or its deletion
slots:
  company:
    descriptions: Company holding the data; controller
    kind: company
    examples: Uber; Experian; Zalando
  request:
    descriptions: What is asked for; request type
    choices: access; erasure; correction; stop_marketing
  given_name:
    descriptions: Requester's first name; forename
    kind: first_name
    examples: Ida; Mohammed; Claire
  family_name:
    descriptions: Requester's surname; last name
    kind: last_name
    examples: Jansen; Aziz; Dubois
  account_email:
    descriptions: E-mail used with the company; login address
    kind: email
    examples: ida88@hotmail.com; m.aziz@web.de; cd@free.fr
  reply_email:
    descriptions: E-mail for the answer; contact address
    kind: email
    examples: ida@pm.me; mo@aziz.net; claire@posteo.de
  dob:
    descriptions: Date of birth; DOB
    type: date
    examples: 4 July 1988; 12/03/1975; 1999-10-02
conversations:
  - |
    U: make [Tinder](company) [wipe everything](request=erasure). [Jonas](given_name) [Winter](family_name), [02.11.1993](dob), account [jw93@gmx.de](account_email)
    A: Where should they reply?
    U: same address {reply_email=jw93@gmx.de}
  - |
    U: I bought one pair of socks from [Temu](company) in August and have had something like 200 emails since, sometimes 3 before breakfast, and the unsubscribe link does nothing at all
    A: You have a couple of routes:
       1. **[Object to marketing](request=stop_marketing)**, keeping your account
       2. **[Full erasure](request=erasure)**, closing it
    U: I still want the account {request=stop_marketing}
    A: Your name?
    U: [Maureen](given_name) [Platt](family_name)
  - |
    A: Which e-mail did you use with them?
    U: [old.me@yahoo.com](account_email) but I'm locked out, answer to [nina@fastmail.com](reply_email)
    A: Date of birth?
    U: [ninth of may eighty four](dob)
  - |
    U: [Equifax](company) has me born in 1967, [needs fixing](request=correction), it's [8 June 1976](dob)
    A: Surname?
    U: [O'Rourke](family_name)
    A: First name?
    U: [Pat](given_name)
  - |
    U: ask [TikTok](company) [what they hold on me](request=access). born [1/1/2001](dob)
    A: I'll include that.
    U: why give them more, leave my birthday out {dob=}
  - |
    U: how long do they get to answer
    A: One month.
    U: ok send one to [Ryanair](company), i want [a copy of my data](request=access)
  - |
    U: surname [Kowalczyk](family_name), maiden name was Bell
    A: And the company?
    U: [Klarna](company)
---
service: hackathon_team_signup
description: Enter a team in a hackathon
slots:
  team:
    descriptions: Name of the team; team name
    examples: Null Pointers; Byte Me; Team Rocket; 404 Found; Chai Coders; The Merge
  captain:
    descriptions: Team leader; main contact
    kind: person
    examples: Isha Rao; Leo; Femi Cole
  members:
    descriptions: Other people on the team; teammates
    list: true
    kind: person
    examples: Zara; Minh Tran; Jacob
  track:
    descriptions: Challenge entered; theme
    choices: health; climate; fintech; education
  stack:
    descriptions: Technologies they will use; tech stack
    examples: Python; React and Firebase; Flutter; Unity; Django, htmx; Swift
  phone:
    descriptions: Captain's phone; contact number
    kind: phone
    examples: 98450 55512; 415-555-0126; 07700 900733
  overnight:
    descriptions: Whether they sleep at the venue; staying over
    choices: True; False
conversations:
  - |
    U: [Ctrl Alt Elite](team), me [Tanvi Shah](captain) plus [Arjun](members) [Kiran](members) [Joel](members), building a [carbon tracker](track=climate) in [Next.js and Supabase](stack)
    A: Phone?
    U: [99001 55578](phone)
    U: [joel](-members=Joel) has exams, [Sneha](members) is coming
  - |
    U: we need a team name, doing a [budgeting app](track=fintech)
    A: How about:
       1. **[Cache Flow](team)**
       2. **[Penny Dreadful](team)**
       3. **[Compound Interest](team)**
    U: lmao 1 {team=Cache Flow}
    A: Staying overnight?
    U: sleeping bags packed {overnight=True}
  - |
    A: Who's the captain?
    U: [Wren](captain), with [Dov](members)
    A: Noted.
    U: Dov wants to lead, trade them {captain=Dov} {members=} {members=Wren}
  - |
    U: We won in 2025 with Java. This year [Elixir](stack), something for [hospitals](track=health).
    A: Overnight?
    U: We're too old for that. {overnight=False}
  - |
    U: sign up [Late Binding](team)
    A: Which track?
    U: put us wherever theres room {track=dontcare}
    A: Stack?
    U: undecided
  - |
    U: [tutoring bot](track=education) in [Kotlin](stack), call me on [646 555 0190](phone)
    A: Saved.
    U: take my number off pls {phone=}
  - |
    U: is the max team size 4
    A: Five.
    U: oh nice add [Esther Paul](members)
---
services: typeform_create_survey; prolific_recruit_study
conversations:
  - |
    U: survey [Commuting choices](typeform_create_survey.title), stop at [400](typeform_create_survey.response_cap) responses
    A: Created.
    U: recruit that many under the same title {prolific_recruit_study.n=400} {prolific_recruit_study.study=Commuting choices}
    A: Reward?
    U: [£1](prolific_recruit_study.reward)
    U: form has [15](typeform_create_survey.n_questions) questions btw
  - |
    U: need [80](prolific_recruit_study.n) people in [Japan](prolific_recruit_study.countries)
    A: Do you have a form yet?
    U: no make one {@typeform_create_survey}
    A: How many questions?
    U: [25](typeform_create_survey.n_questions)
    A: And how long will it take them?
    U: [8 min](prolific_recruit_study.est_time)
  - |
    U: [Snack study](prolific_recruit_study.study) pays [$2](prolific_recruit_study.reward), form opens [Tuesday](typeform_create_survey.opens)
    A: Closing?
    U: same day {typeform_create_survey.closes=Tuesday}
    U: up the pay to [$2.50](prolific_recruit_study.reward)
---
services: devconf_registration_form; hackathon_team_signup
conversations:
  - |
    U: register [Marisol Vega](devconf_registration_form.name), thats me, [large](devconf_registration_form.tshirt=L) tee
    A: You're in.
    U: im also leading a hack team, [Segfault Sisters](hackathon_team_signup.team) {hackathon_team_signup.captain=Marisol Vega}
    A: Who else?
    U: [Jo](hackathon_team_signup.members) and [Amal](hackathon_team_signup.members)
    U: forgot, [no meat](devconf_registration_form.diet=vegetarian)
  - |
    U: team [Yak Shavers](hackathon_team_signup.team) using [Zig](hackathon_team_signup.stack), captain is [Piotr](hackathon_team_signup.captain)
    A: Entered.
    U: book me the conference workshop on that language {devconf_registration_form.workshops=Zig}
    A: Your name?
    U: [Dara Flynn](devconf_registration_form.name)
---
services: nps_response_capture; beta_waitlist_join
conversations:
  - |
    A: How would you score us out of 10?
    U: [7](nps_response_capture.score), bit [laggy](nps_response_capture.pain_points=speed)
    A: The new version is faster. Want to join the beta?
    U: sure {@beta_waitlist_join}
    A: Which device?
    U: [Pixel 7](beta_waitlist_join.deviceModel) {beta_waitlist_join.os=android}
    U: bump my score to [8](nps_response_capture.score) for that
  - |
    U: beta please, [oz@kite.au](beta_waitlist_join.email), [Australia](beta_waitlist_join.country)
    A: Added. How long have you used the current app?
    U: [4 years](nps_response_capture.tenure)
    A: And how often?
    U: [once a month](nps_response_capture.usage=monthly) maybe
    U: oh and i accept the nda {beta_waitlist_join.nda=True}
  - |
    U: been on [Headspace](nps_response_capture.product) since lockdown and it's fine I suppose but [nobody ever answers my emails](nps_response_capture.pain_points=support), so [six](nps_response_capture.score), and is there a beta I can try on [my iPad](beta_waitlist_join.os=ios)
    A: There is. Which username would you like?
    U: [calm_carol](beta_waitlist_join.handle)
    A: And may we follow up on your feedback?
    U: yes do {nps_response_capture.contact_ok=True}
