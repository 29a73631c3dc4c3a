service: panel_interview_slot
description: Arrange a candidate's interview with the hiring panel
slots:
  candidate:
    descriptions: Name of the person being interviewed; applicant
    kind: person
    examples: Ines Carvalho; hunter boyd; Mr Adeyemi
  role:
    descriptions: Job the candidate applied for; vacancy title
    examples: payroll clerk; Site Reliability Engineer; sous chef; head of legal; QA analyst; ward sister
  interview_day:
    descriptions: Day of the interview; interview date
    type: date
    examples: Thursday; 9 May; the 21st
  interview_time:
    descriptions: Time the interview begins; start
    type: time
    examples: 10am; half two; 15:45
  format:
    descriptions: How the interview is held; medium
    choices: on_site; video; phone
  step_free:
    descriptions: Whether step-free access is needed; accessible room
    choices: True; False
conversations:
  - |
    U: Hello, [Rukmini Iyer](candidate) here, I was shortlisted for [credit controller](role) and told to pick a slot
    A: Congratulations! The panel is free:
       1. [Monday](interview_day) at [9:30](interview_time)
       2. [Wednesday](interview_day) at [14:00](interview_time)
       3. [Friday](interview_day) at [11:15](interview_time)
    U: middle one pls {interview_day=Wednesday} {interview_time=14:00}
    A: In person or remote?
    U: I did my last one on Zoom and it froze twice, so I'll [come to the office](format=on_site)
  - |
    A: Could you do [12 June](interview_day) at [8am](interview_time)?
    U: The date suits but 8 is the school run {interview_day=12 June}
    A: Would [10.45](interview_time) be better?
    U: how long does it go for?
    A: About 50 minutes.
    U: ok then yes that time works {interview_time=10.45}
  - |
    U: [teams](format=video) [tuesday](interview_day) [4pm](interview_time) [warehouse supervisor](role) [dale pruitt](candidate)
    A: Booked for [Tuesday](interview_day) at [4pm](interview_time).
    U: sorry [3](interview_time)
  - |
    A: Any day or time you'd prefer?
    U: I'm between jobs, so honestly whenever on both counts {interview_day=dontcare} {interview_time=dontcare}
    A: Do you need step-free access?
    U: yes I use a wheelchair {step_free=True}
  - |
    U: my flatmate Joel interviewed for data analyst on the 3rd and said there's a test. is there one for everybody
    A: Only for analyst roles. Which job is yours?
    U: [receptionist](role)
    A: No test, then. I can offer [Thursday](interview_day) by [phone](format).
    U: hmm let me look at my shifts first
  - |
    U: I'd like the 18th, no wait that's my graduation, let me think about times, [noon](interview_time), and the day I'll have to confirm
    A: [Noon](interview_time) noted. Your name?
    U: [May Thornbury](candidate). Stairs are no problem btw {step_free=False}
  - |
    U: can u just [ring me](format=phone) on [friday](interview_day)
    A: Yes, at [1pm](interview_time) or [5.30pm](interview_time).
    U: later {interview_time=5.30pm}
    A: Done.
    U: ugh friday's no good after all {interview_day=}
---
service: candidate_travel_refund
description: Claim back the cost of travelling to an interview
slots:
  claimant:
    descriptions: Person making the claim; claimant name
    kind: person
    examples: Tomasz Bielak; joy nwosu; Dr Feld
  travelDate:
    descriptions: Day of the journey; travel date
    type: date
    examples: last Monday; 4/11; March 2nd
  fromTown:
    descriptions: Town the journey starts in; origin
    kind: city
    examples: Derby; Pune; Geelong
  toTown:
    descriptions: Town where the interview is held; destination
    kind: city
    examples: Leeds; Austin; Cork
  fare:
    descriptions: Amount spent on transport; travel cost
    type: amount
    examples: £48.20; 90 dollars; thirty euro
  lodging:
    descriptions: Amount spent on a room for the night; hotel cost
    type: amount
    examples: £75; $120; 3200 rupees
  mode:
    descriptions: Means of transport; travelled by
    choices: rail; car; air; coach
conversations:
  - |
    U: Claiming [£89](lodging) for the Premier Inn and [£52.40](fare) for the [train](mode=rail), to [Bristol](toTown) from [Truro](fromTown) on [7 Feb](travelDate)
    A: Thanks. Name?
    U: [Kerensa Pool](claimant)
  - |
    A: Where did you set off from?
    U: [Tulsa](fromTown)
    A: And the interview was in?
    U: [Wichita](toTown). I [drove](mode=car)
    A: What did it cost?
    U: gas was [forty one bucks](fare), flying would have been like 300
  - |
    U: would you cover a hotel if it was say 150
    A: The limit is £110 a night.
    U: ok I stayed at my aunt's in Luton anyway. just the [National Express](mode=coach), [£19](fare)
  - |
    U: [Kochi](fromTown) to [Hyderabad](toTown), [IndiGo flight](mode=air), [Rs 6400](fare)
    A: [Kochi](fromTown) to [Hyderabad](toTown), noted.
    U: Apologies, I have written the cities in reverse {fromTown=Hyderabad} {toTown=Kochi}
  - |
    A: Your receipts show [€34](fare) for travel and [€96](lodging) for the hotel. Shall I enter both?
    U: The travel is right. Hotel should be [€82](lodging), the rest was my dinner {fare=€34}
    A: Updated.
    U: what have you got down for the fare again {?fare}
  - |
    U: hotel [$140](lodging), [amtrak](mode=rail) [$66](fare), name [Wes Okimoto](claimant)
    A: I'll need the hotel receipt.
    U: lost it. drop the hotel then {lodging=}
  - |
    A: Was the journey on [Tuesday](travelDate)?
    U: no the interview was tuesday, I travelled [Monday](travelDate)
    A: By [car](mode)?
    U: nope
    A: How, then?
    U: [greyhond](mode=coach)
---
service: temp_shift_cover
description: Ask a staffing agency for temporary workers
slots:
  client:
    descriptions: Business that needs the workers; hiring firm
    kind: company
    examples: Norcott Foods; Bell & Dunn; apex cold store
  job:
    descriptions: Kind of worker wanted; job title
    examples: pickers; kitchen porter; forklift drivers; data entry clerk; stewards; labourers
  headcount:
    descriptions: Number of temps; how many people
    type: integer
    examples: 3; twelve; 20
  first_day:
    descriptions: First day of cover; from
    type: date
    examples: tomorrow; 2 Dec; next Monday
  last_day:
    descriptions: Final day of cover; until
    type: date
    examples: Friday; 24 Dec; the 30th
  shift:
    descriptions: Shift to be worked; shift pattern
    choices: early; late; night
  hourly_rate:
    descriptions: Pay per hour; rate
    type: amount
    examples: £12.60; $19; fifteen euro
conversations:
  - |
    U: [Garside Bakeries](client) needs [six](headcount) [packers](job) on [graveyards](shift=night) until [the 19th](last_day) starting [Sunday](first_day)
    A: I can supply [4](headcount) at [£13.10](hourly_rate) an hour.
    U: rate's fine but I really do need [six](headcount) {hourly_rate=£13.10}
    A: I'll ring round.
    U: hang on one of ours is back. [five](headcount)
  - |
    U: two of my lads are off sick since Monday, got any [banksmen](job)?
    A: Yes. How many?
    U: [1](headcount) will do
    A: Which shift?
    U: any, we run round the clock {shift=dontcare}
  - |
    A: For [bar staff](job) I have experienced people at [$31](hourly_rate) or trainees at [$25](hourly_rate).
    U: cheaper lot will do for bar work mate {job=bar staff} {hourly_rate=$25}
    A: From when to when?
    U: [14th](first_day) [17th](last_day)
  - |
    U: WE PAID 14 AN HOUR LAST YEAR. WHAT IS IT NOW
    A: [£15.20](hourly_rate) for cleaners.
    U: TOO MUCH. [£14.50](hourly_rate) AND I WILL TAKE [EIGHT](headcount) [CLEANERS](job)
  - |
    U: need a [legal secretary](job) [3 March](first_day) through [28 March](last_day)
    A: Noted. Which firm?
    U: [Amory Finch LLP](client). leave the end date blank actually, her sick note might get extended {last_day=}
  - |
    U: uh [ten](headcount) pick- [order pickers](job) on the [morning](shift=early) one
    A: Starting [tomorrow](first_day)?
    U: are they all vetted
    A: All of them.
    U: then yeah start then {first_day=tomorrow}
  - |
    A: Which shift is it?
    U: don't know yet, rota comes out Thursday
    A: And when do they finish?
    U: the company is [Vistula Glass](client)
---
service: graduate_scheme_application
description: Apply to a company's graduate programme
slots:
  given:
    descriptions: Applicant's first name; forename
    kind: first_name
    examples: Amara; will; Jun
  family:
    descriptions: Applicant's surname; family name
    kind: last_name
    examples: Castillo; o'dowd; Banerjee
  uni:
    descriptions: University attended; institution
    examples: Durham; UCLA; IIT Bombay; Monash; Trinity College Dublin; uni of ghana
  degree:
    descriptions: Subject studied; degree field
    examples: economics; mech eng; History and French; biochemistry; computer science; PPE
  stream:
    descriptions: Part of the business applied to; track
    choices: finance; engineering; marketing; people_ops
  skills:
    descriptions: Tools and skills to list on the application; key skills
    list: true
    examples: Python; Excel; SolidWorks; Mandarin; Tableau; public speaking
  relocate:
    descriptions: Whether the applicant will move for the job; willing to relocate
    choices: True; False
conversations:
  - |
    A: Let's begin with your name.
    U: [Okonjo](family), [Grace](given)
    A: Where did you study?
    U: started at Keele but graduated from [Warwick](uni)
    A: Subject?
    U: [maths and stats](degree)
    A: With that background, would you like the [finance](stream) stream?
    U: everyone assumes that lol. no, [brand and advertising](stream=marketing)
    A: Your CV mentions [R](skills), [SQL](skills) and [Canva](skills). List all three?
    U: first two only {skills=R} {skills=SQL}
    A: Anything else?
    U: add [Figma](skills)
    A: Would you relocate?
    U: where's the office
    A: Glasgow or Reading.
    U: yeah I'd move {relocate=True}
    U: and swap [R](-skills) for [Power BI](skills)
  - |
    U: [Purdue](uni) [civil engineering](degree) grad, [AutoCAD](skills) + [MATLAB](skills), I'm [Chase](given) [Lindqvist](family)
    A: Which stream?
    U: put me wherever there's room {stream=dontcare}
  - |
    U: Does the finance stream pay for ACCA? A friend from LSE said so.
    A: It does. Want to apply to [finance](stream)?
    U: Just researching for now, thanks
  - |
    U: I want the [HR](stream=people_ops) track but cannot leave Chennai owing to my parents {relocate=False}
    A: Understood. Surname?
    U: [Subramaniam](family)
    U: typo, [Subramanian](family)
  - |
    A: Two streams are still open: [engineering](stream) and [marketing](stream).
    U: the former {stream=engineering}
    A: Skills?
    U: [C++](skills), [Rust](skills), not Java whatever my CV says
  - |
    U: skills [Photoshop](skills) [Spanish](skills) [SEO](skills)
    A: Added.
    U: wipe those and just put [copywriting](skills) {skills=}
  - |
    U: i'm [niamh](given), did [law](degree) at [UCC](uni)
    A: Thanks, Niamh.
    U: can I leave the university off? heard you do blind screening {uni=}
---
service: job_offer_terms_reply
description: Record the terms on which a candidate will take a job offer
slots:
  offer_ref:
    descriptions: Reference on the offer letter; offer ID
    kind: code
    examples: OF-2291; 77104; hr 55 b
  base:
    descriptions: Yearly salary asked for or agreed; base pay
    type: amount
    examples: 62k; £41,000; 18 lakh
  signing:
    descriptions: One-off joining payment; sign-on bonus
    type: amount
    examples: $5,000; two grand; 1500
  start:
    descriptions: First working day; joining date
    type: date
    examples: 1 September; Jan 6; the 15th
  office_days:
    descriptions: Days a week in the office; on-site days
    choices: 0; 1; 2; 3; 4; 5
  notice:
    descriptions: Notice owed to the present employer; notice period
    kind: duration
    examples: four weeks; 90 days; a month
conversations:
  - |
    A: We're delighted to offer you:
       - **Salary:** [$88,000](base)
       - **Sign-on:** [$4,000](signing)
       - **Start:** [August 4](start)
       Let me know how that sounds!
    U: Bonus and start date are great. On base I need [$94,000](base). {signing=$4,000} {start=August 4}
    A: I can go to [$91,500](base).
    U: Deal. {base=$91,500}
  - |
    U: Re [OF-6630](offer_ref): I currently draw 14 lakh and am expecting [19 lakh](base), notice is [60 days](notice).
    A: Could you join on [1 April](start)?
    U: That will not be possible.
    A: [22 April](start), then?
    U: Yes, that is manageable {start=22 April}
  - |
    A: Package A is [£50k](base) with [£6k](signing) up front. Package B is [£54k](base) with [£1k](signing).
    U: the one with the higher salary {base=£54k} {signing=£1k}
    A: Office days?
    U: [twice a week](office_days=2)
  - |
    U: another firm offered me 70k fully remote, just so you know
    A: Thanks for telling us. What would you need?
    U: [68k](base), and I'm happy to be in [every weekday](office_days=5)
  - |
    U: [3000](signing) to sign, [47500](base) a year, [fully remote](office_days=0)
    A: The bonus is repayable if you leave within 2 years.
    U: oh then scrap the 3000 {signing=}
  - |
    A: When could you start?
    U: you choose, I've no notice to work and nothing planned {start=dontcare}
    A: Offer reference?
    U: [four four one nine K](offer_ref)
  - |
    U: my notice is [a month](notice)
    A: Noted.
    U: just reread the contract 😬 [three months](notice). what start date is on file? {?start}
---
service: employer_reference_request
description: Ask a former employer for a reference on a candidate
slots:
  subject:
    descriptions: Candidate the reference is about; applicant name
    kind: person
    examples: Lena Voss; arjun mehta; Rose Tan
  referee:
    descriptions: Person who will give the reference; referee name
    kind: person
    examples: Paul Achebe; Ms Kirwan; dr sato
  referee_org:
    descriptions: Organisation the referee works for; former employer
    kind: company
    examples: Deloitte; Marsh Dental; tesco
  referee_email:
    descriptions: Email address of the referee; where to send the form
    kind: email
    examples: p.achebe@marsh.example; hr@kirwan.ie; sato at lab dot org
  ref_type:
    descriptions: Kind of reference; scope
    choices: dates_only; character; full_performance
  due:
    descriptions: Day the reference is needed by; deadline
    type: date
    examples: Friday; 30 June; end of the week
conversations:
  - |
    U: ask [Moira Blyth](referee) at [Scotrail](referee_org) about [Faisal Noor](subject), need it by [Thursday](due)
    A: What sort of reference?
    U: [just confirm when he worked there](ref_type=dates_only)
  - |
    A: The candidate listed [Ian Petch](referee), her line manager, and [Sunita Rao](referee), a colleague. Whom shall I write to?
    U: the manager {referee=Ian Petch}
    A: At [ipetch@corvid.example](referee_email)?
    U: that bounced last week. use [ian.petch@mailbox.example](referee_email)
  - |
    U: reference for [Dean Marsh](subject) from [Olu Bankole](referee)
    A: So [Olu Bankole](referee) is vouching for [Dean Marsh](subject)?
    U: argh no other way about {subject=Olu Bankole} {referee=Dean Marsh}
  - |
    A: Who is the candidate?
    U: [Summer Diaz](subject)
    A: And the referee?
    U: [Bill Ng](referee)
    A: Deadline?
    U: no rush at all, any date {due=dontcare}
  - |
    U: Is a character reference legally enough for care work?
    A: Usually you need a [full performance](ref_type=full_performance) one. Shall I request that?
    U: Please do, from [Bupa](referee_org) {ref_type=full_performance}
  - |
    U: chase [Aldi](referee_org) for [Kit Sorrel](subject) by [the 9th](due)
    A: Will do.
    U: it was [Lidl](referee_org), I always mix them up
    A: Changed. Shall I bring the deadline forward to [the 6th](due)?
    U: no leave it
  - |
    U: Karen in payroll says Mr Hobb retired in 2021 so don't ask him
    A: Who instead?
    U: [Yasmin Farah](referee), about [what he's like as a person](ref_type=character)
---
service: vacancy_board_listing
description: Post a job advertisement on job boards
slots:
  title:
    descriptions: Job title in the advert; position
    examples: dental nurse; Senior iOS Developer; barista; HGV driver; bookkeeper; night porter
  loc:
    descriptions: Town where the job is based; location
    kind: city
    examples: Hull; Denver; Mysuru
  sal_min:
    descriptions: Bottom of the salary range; minimum pay
    type: amount
    examples: 28k; $50,000; £24000
  sal_max:
    descriptions: Top of the salary range; maximum pay
    type: amount
    examples: 35k; $65,000; £31000
  contract:
    descriptions: Kind of employment; contract type
    choices: permanent; fixed_term; freelance; internship
  boards:
    descriptions: Sites the advert appears on; job boards
    list: true
    examples: Indeed; LinkedIn; Reed; Seek; Naukri; Glassdoor
  closes:
    descriptions: Last day for applications; closing date
    type: date
    examples: 31 May; next Friday; 10/10
conversations:
  - |
    U: [Pastry chef](title), [Bath](loc), [29](sal_min)-[33k](sal_max), [maternity cover](contract=fixed_term), stick it on [Caterer](boards) and [Indeed](boards)
    A: Shall I add [Totaljobs](boards) for £60 and [Gumtree](boards) for free?
    U: only the free one {boards=Gumtree}
    A: Closing date?
    U: [Nov 15](closes). and lose [indeed](-boards=Indeed), we got 200 junk CVs off it
  - |
    U: what do other people pay a paralegal in Sydney
    A: Typically [$65k](sal_min) to [$80k](sal_max). Use that range?
    U: Floor's ok, cap it at [$72k](sal_max). So yes, [paralegal](title), [Sydney](loc) {sal_min=$65k}
  - |
    A: Which boards?
    U: I don't mind, whichever get clicks {boards=dontcare}
    A: Contract type?
    U: it's a [summer placement for a student](contract=internship)
  - |
    U: up to [90k](sal_max) and no less than [75k](sal_min) for a [product manager](title)
    A: Got it.
    U: boss says don't show the top figure {sal_max=}
  - |
    U: we're HQ'd in Boston but the [field technician](title) will be in [Albany](loc)
    A: Close it on [June 1](closes) or [June 15](closes)?
    U: give it the longer run {closes=June 15}
  - |
    U: need a [self employed](contract=freelance) [illustrator](title)
    A: [Behance](boards) and [Dribbble](boards) suit that.
    U: both 👍 {boards=Behance} {boards=Dribbble}
    U: make the title [storyboard artist](title)
  - |
    U: Our ad for a welder closed on the 5th with nobody. Any idea why?
    A: It showed no pay. Repost as [welder](title), [permanent](contract)?
    U: I'll talk to my brother first.
---
service: careers_coach_session
description: Book a session with a careers coach
slots:
  who:
    descriptions: Name of the client; booking name
    kind: person
    examples: Petra Novak; sam oduya; Mrs Lyle
  mobile:
    descriptions: Number to reach the client on; phone
    kind: phone
    examples: 07700 900318; 212-555-0144; 0412 555 901
  focus:
    descriptions: What the session covers; topic
    choices: cv_review; mock_interview; career_change; salary_talk
  coach:
    descriptions: Coach who takes the session; adviser
    kind: person
    examples: Miriam; Joe Tull; Anjali
  when:
    descriptions: Day of the session; date
    type: date
    examples: Saturday; 3rd Oct; tomorrow
  length:
    descriptions: How long the session lasts; duration
    kind: duration
    examples: 30 minutes; an hour; 90 mins
conversations:
  - |
    U: I've been teaching for 17 years and ever since March I've woken up thinking I can't do this any more, so I want to talk about [doing something else entirely](focus=career_change), ideally [Saturday](when), name's [Colm Heaney](who)
    A: [Bev](coach) is a former head teacher; [Anton](coach) comes from banking.
    U: the ex teacher, obviously {coach=Bev}
  - |
    U: can someone [look over my resume](focus=cv_review)
    A: Sure. Preferred coach?
    U: no preference {coach=dontcare}
    A: [45 minutes](length) is usual.
    U: sounds right {length=45 minutes}
  - |
    U: not Gareth again please
    A: Of course. [Lucía](coach) is free on [Monday](when).
    U: her yes, monday no. [Weds](when)? {coach=Lucía}
  - |
    A: Name and number?
    U: [0161 496 0772](mobile) [Zed Hussain](who)
    A: Thanks.
    U: thats work, use [07700 900128](mobile)
  - |
    U: my review is on the 20th and I want to practise [asking for a raise](focus=salary_talk) on [the 17th](when)
    A: Half an hour or longer?
    U: half an hour, hmm no, I ramble. let me get back to you on that
  - |
    U: do you do linkedin headshots
    A: No, but we offer CV reviews, mock interviews and pay coaching.
    U: ah never mind
  - |
    U: [an hour](length) with [Priya](coach) [tomorrow](when)
    A: She's away then; [Tom](coach) could take it.
    U: fine, whatever gets me in tomorrow {coach=Tom} {when=tomorrow}
    U: who did you say again? {?coach}
---
services: panel_interview_slot; candidate_travel_refund
conversations:
  - |
    U: [Hamish Orr](panel_interview_slot.candidate), [in person](panel_interview_slot.format=on_site) for the [surveyor](panel_interview_slot.role) post
    A: [6 May](panel_interview_slot.interview_day) at [11](panel_interview_slot.interview_time)?
    U: grand {panel_interview_slot.interview_day=6 May} {panel_interview_slot.interview_time=11}
    A: Confirmed.
    U: can I claim the [ScotRail](candidate_travel_refund.mode=rail) ticket from [Oban](candidate_travel_refund.fromTown), going down same day {candidate_travel_refund.travelDate=6 May} {candidate_travel_refund.claimant=Hamish Orr}
    A: How much is it?
    U: [£38](candidate_travel_refund.fare). oh it gets in at 11.20 so make the interview [1pm](panel_interview_slot.interview_time)
  - |
    U: refund my [$210](candidate_travel_refund.fare) [flight](candidate_travel_refund.mode=air) from [last Tuesday](candidate_travel_refund.travelDate), and set up round two [on Zoom](panel_interview_slot.format=video)
    A: Sure. Which day for round two?
    U: [the 27th](panel_interview_slot.interview_day)
    A: [9am](panel_interview_slot.interview_time) or [noon](panel_interview_slot.interview_time)?
    U: either {panel_interview_slot.interview_time=dontcare}
---
services: vacancy_board_listing; temp_shift_cover
conversations:
  - |
    U: advertise for a [perm](vacancy_board_listing.contract=permanent) [storeman](vacancy_board_listing.title) in [Ballarat](vacancy_board_listing.loc), closing [30 April](vacancy_board_listing.closes)
    A: Posted.
    U: and get me [one](temp_shift_cover.headcount) temp for the same job until the ad closes {temp_shift_cover.job=storeman} {temp_shift_cover.last_day=30 April}
    A: Starting when?
    U: [Monday](temp_shift_cover.first_day)
  - |
    U: [3](temp_shift_cover.headcount) [call handlers](temp_shift_cover.job), [evenings](temp_shift_cover.shift=late)
    A: At [£13](temp_shift_cover.hourly_rate)? I could also advertise permanently on [Reed](vacancy_board_listing.boards).
    U: yes to the rate, no to the ad {temp_shift_cover.hourly_rate=£13}
    A: Understood.
    U: actually do use that site, but for a [team leader](vacancy_board_listing.title) {vacancy_board_listing.boards=Reed}
---
services: careers_coach_session; job_offer_terms_reply
conversations:
  - |
    U: got an offer, ref [JX-408](job_offer_terms_reply.offer_ref), and no clue what to say to them
    A: Would a [pay negotiation](careers_coach_session.focus=salary_talk) session help first?
    U: yes pls {careers_coach_session.focus=salary_talk}
    A: [Nadia](careers_coach_session.coach) has [Tuesday](careers_coach_session.when); [Rob](careers_coach_session.coach) has [Thursday](careers_coach_session.when).
    U: whoever's sooner {careers_coach_session.coach=Nadia} {careers_coach_session.when=Tuesday}
    A: For how long?
    U: [20 min](careers_coach_session.length)
    A: And what notice do you owe your employer?
    U: [6 weeks](job_offer_terms_reply.notice)
    A: They propose a [1 July](job_offer_terms_reply.start) start.
    U: my cousin's getting married on the 2nd in Porto
    A: [8 July](job_offer_terms_reply.start)?
    U: much better {job_offer_terms_reply.start=8 July}
    U: make the coaching [40 min](careers_coach_session.length) actually
  - |
    U: tell them [57k](job_offer_terms_reply.base) and [one day in](job_offer_terms_reply.office_days=1)
    A: Sent. Fancy a [mock interview](careers_coach_session.focus=mock_interview) in case it falls through?
    U: wow thanks for the confidence. no
    A: Sorry! Any sign-on figure?
    U: not bothered either way {job_offer_terms_reply.signing=dontcare}
    U: ...ok fine book the mock {careers_coach_session.focus=mock_interview}
    A: Name?
    U: [Bea Lockhart](careers_coach_session.who)
  - |
    U: I accept, starting [Feb 3](job_offer_terms_reply.start)
    A: At [$61,000](job_offer_terms_reply.base)?
    U: The letter says 16,000 but I assume that's a typo, so yes {job_offer_terms_reply.base=$61,000}
    A: Recorded.
    U: Could I see a coach that same day? {careers_coach_session.when=Feb 3}
    A: Only [Hal](careers_coach_session.coach) is in.
    U: Is he the one with the podcast?
    A: That's him.
    U: Pass.
    A: [Odile](careers_coach_session.coach) is in on [Feb 5](careers_coach_session.when).
    U: I'll take that. {careers_coach_session.coach=Odile} {careers_coach_session.when=Feb 5}
    A: A phone number?
    U: [646 555 0102](careers_coach_session.mobile)
    U: sorry, [646 555 0120](careers_coach_session.mobile)
