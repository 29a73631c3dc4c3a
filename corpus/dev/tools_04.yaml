service: pipedrive_add_deal
description: Add a deal to the Pipedrive sales pipeline
slots:
  org:
    descriptions: Company being sold to; organisation
    kind: company
    examples: Siemens; Bluebird Foods; Atlassian
  contact:
    descriptions: Person at the customer; buyer contact
    kind: person
    examples: Lars Holm; Divya; Ms Carter
  owner:
    descriptions: Our rep on the deal; deal owner
    kind: person
    examples: Ben Tsai; Aoife; Miguel
  value:
    descriptions: Worth of the deal; amount
    type: amount
    examples: $40k; 12,000 euros; £8500
  stage:
    descriptions: Where the deal stands; pipeline stage
    choices: qualified; demo_done; proposal_sent; negotiation; won; lost
  close_dt:
    descriptions: Expected closing day; close date
    type: date
    examples: 30 June; next Friday; 12/15
  products:
    descriptions: Products on the deal; line items
    list: true
    examples: Core plan; onboarding; API access; premium support; SSO; training
conversations:
  - |
    U: [Maersk](org) [$85k](value) [Freja Lund](contact) closing [sept 30](close_dt), [we're haggling](stage=negotiation)
    A: Who owns it?
    U: me, [Tobias](owner)
    A: Any products?
    U: [Fleet module](products) and [data export](products)
    A: Would you add [onboarding](products)? Most deals this size do.
    U: whats it go for
    A: $6,000.
    U: ok add it, so [$91k](value) {products=onboarding}
    A: Updated.
    U: they dont want the [export](-products=data export)
    A: Removed.
    U: clear the close date, procurement's gone quiet {close_dt=}
    U: who did i put as contact {?contact}
  - |
    U: Give [Anita](owner) the [Zomato](org) deal, she's talking to [Rohit Bhatia](contact).
    A: What stage?
    U: [Quote went out this morning](stage=proposal_sent).
    A: And value?
    U: Last year they paid 9 lakh, this time [14 lakh](value).
  - |
    U: new deal with delta
    A: I found several organisations:
       1. **[Delta Air Lines](org)**
       2. **[Delta Dental](org)**
       3. **[Delta Faucet](org)**
       Which is it?
    U: the teeth one {org=Delta Dental}
    U: [they signed](stage=won) 🎉
  - |
    A: Who's the contact, and who's the rep?
    U: [Page Wilson](contact), [Eduardo](owner)
    A: Expected close?
    U: hard to say
  - |
    U: log [Greggs](org) at twenty no [twenty five grand](value)
    A: Assign it to [Shona](owner)?
    U: anyone can have it {owner=dontcare}
  - |
    U: [Wayfair](org) [went with a competitor](stage=lost)
    A: Sorry to hear it. Close it as of [today](close_dt)?
    U: yeah {close_dt=today}
  - |
    U: do we get commission on renewals
    A: That's one for your manager. Adding a deal?
    U: yes [Canva](org), [audit logs](products)
---
service: klaviyo_winback_flow
description: Set up an automated e-mail to lapsed shoppers
slots:
  segment:
    descriptions: Audience segment; list name
    examples: VIPs; one-time buyers; lapsed 2025; UK subscribers; cart abandoners; wholesale
  idleFor:
    descriptions: Time since last order before it sends; inactivity threshold
    kind: duration
    examples: 60 days; three months; 6 weeks
  subject:
    descriptions: Subject line; e-mail subject
    examples: We miss you; Still thinking?; A little gift; Come back soon; New since you left; Your favourites are back
  coupon:
    descriptions: Discount code included; promo code
    kind: code
    examples: BACK15; hello-again; WB2027
  pctOff:
    descriptions: Discount in percent; percent off
    type: integer
    examples: 10; fifteen; 25
  numEmails:
    descriptions: Messages in the series; step count
    choices: 1; 2; 3; 4
  smsToo:
    descriptions: Whether a text goes out too; add SMS
    choices: True; False
conversations:
  - |
    U: [candle club](segment) quiet for [90 days](idleFor), [20](pctOff)% off w/ [GLOW20](coupon), [a single email](numEmails=1)
    A: Add an SMS?
    U: no texts {smsToo=False}
    U: [15](pctOff) not 20, code [GLOW15](coupon)
  - |
    U: need a subject for [holiday shoppers](segment)
    A: Here are three to consider:
       1. **[It's been a while](subject)**
       2. **[Was it something we said](subject)**
       3. **[Psst, this is for you](subject)**
    U: haha the last {subject=Psst, this is for you}
    A: How many e-mails?
    U: [a couple](numEmails=2)
  - |
    A: How long should someone be inactive?
    U: [half a year](idleFor)
    A: Any discount?
    U: [ten](pctOff) percent
    U: text them as well {smsToo=True}
  - |
    U: Our open rate was 18% in March. I'd like to try [Fresh roast inside](subject) on [past subscribers](segment).
    A: Shall I attach [BREW10](coupon)?
    U: That has expired, so no.
  - |
    U: [3](numEmails) emails, code [MISSU](coupon)
    A: Saved.
    U: finance said no coupon {coupon=}
    U: which segment is it on {?segment}
  - |
    U: winback for [dog owners](segment)
    A: After [45 days](idleFor) or [120 days](idleFor)?
    U: shorter {idleFor=45 days}
    A: Subject?
    U: anything will do {subject=dontcare}
  - |
    U: is this gdpr ok
    A: It only mails people who opted in.
    U: then do [Germany buyers](segment) after [8 weeks](idleFor)
---
service: netlify_site_deploy
description: Deploy a web site on Netlify
slots:
  repo:
    descriptions: Git repository; source repo
    examples: acme/www; portfolio; jlee/docs; landing-2027; recipes-blog; org/storefront
  branch:
    descriptions: Branch to build; git ref
    examples: main; develop; feat/nav; release-3; gh-pages; redesign
  framework:
    descriptions: Site generator used; framework
    examples: Astro; Next.js; Hugo; Gatsby; SvelteKit; Eleventy
  node_version:
    descriptions: Node major version; node
    choices: 18; 20; 22
  context:
    descriptions: Kind of deploy; target
    choices: production; preview
  domain:
    descriptions: Custom domain; hostname
    examples: fernshop.com; docs.tern.io; anna.dev; getkite.app; bakery.co.uk; www.oslo-yoga.no
  clear_cache:
    descriptions: Whether to build without the cache; clean build
    choices: True; False
conversations:
  - |
    U: ship [mk/wedding](repo) [main](branch) [live](context=production) at [mayaandkit.com](domain), its [Jekyll](framework)
    A: Clear the cache?
    U: no need {clear_cache=False}
    U: typo, [mayaandkip.com](domain)
  - |
    U: build keeps dying on 18
    A: Two things often help:
       1. Move to Node **[22](node_version)**
       2. Rebuild with a **cleared cache**
       Shall I try either?
    U: both {node_version=22} {clear_cache=True}
    A: Which repo?
    U: [team/handbook](repo)
  - |
    A: Which branch?
    U: not master. [fix-footer](branch)
    A: Production?
    U: no [just a link for the client to check](context=preview)
  - |
    U: I moved from WordPress to [Nuxt](framework), code is in [cafe-site](repo)
    A: Which Node version?
    U: whichever {node_version=dontcare}
    A: A custom domain?
    U: have not bought one yet
  - |
    U: deploy [staging](branch) to [beta.lumen.ai](domain) node [twenty](node_version=20)
    A: Building.
    U: detach the domain {domain=}
  - |
    U: put up [uni/thesis-demo](repo)
    A: It looks like [Vite](framework) on [trunk](branch). Right?
    U: right {framework=Vite} {branch=trunk}
    U: from scratch please, no cached stuff {clear_cache=True}
  - |
    U: what branch are we on {?branch}
    A: None chosen yet.
    U: [v2](branch)
---
service: figma_seat_purchase
description: Buy Figma seats for a team
slots:
  company:
    descriptions: Business buying the seats; account name
    kind: company
    examples: Monzo; Studio Nord; Grab
  tier:
    descriptions: Plan level; tier
    choices: professional; organization; enterprise
  design_seats:
    descriptions: Number of designer seats; full seats
    type: integer
    examples: 5; twelve; 40
  dev_seats:
    descriptions: Number of developer seats; Dev Mode seats
    type: integer
    examples: 8; three; 60
  billing:
    descriptions: Billing cycle; term
    choices: monthly; annual
  billing_email:
    descriptions: Where invoices go; finance address
    kind: email
    examples: ap@nord.studio; bills@grab.com; cfo@wren.io
  po:
    descriptions: Purchase order number; PO
    kind: code
    examples: PO-7741; 4500019; FIN/27/03
conversations:
  - |
    U: [18](dev_seats) engineers [6](design_seats) designers for [Deliveroo](company), [pay for the year](billing=annual)
    A: Which plan?
    U: [the top one](tier=enterprise)
    U: one more designer starts on the 3rd so [7](design_seats)
  - |
    U: what would [4](design_seats) designers cost
    A: Here's a quick comparison:
       - **[Professional](tier=professional):** $64 a month
       - **[Organization](tier=organization):** $220 a month, with SSO
       Which would you like?
    U: we need sso {tier=organization}
    A: Invoice address?
    U: [money@pixelbarn.nz](billing_email)
  - |
    A: How many developer seats?
    U: [ten](dev_seats)
    A: And designers?
    U: same number {design_seats=ten}
  - |
    U: Dear team, please raise the order for [Tata Elxsi](company) against [PO 88-2041](po), invoices to [payables@elxsi.in](billing_email).
    A: Monthly or annual?
    U: Either is acceptable. {billing=dontcare}
    U: Kindly disregard that PO; a new one is being issued. {po=}
  - |
    U: we had 30 on Sketch. start with [9](design_seats) on [pro](tier=professional)
    A: [Annual](billing=annual) saves 20%. Want that?
    U: nah [month by month](billing=monthly)
  - |
    U: [2](design_seats) full and [15](dev_seats) dev
    A: Noted.
    U: oops flip those {design_seats=15} {dev_seats=2}
  - |
    U: are viewers free
    A: Yes.
    U: sweet. account's [Oatly](company)
---
service: here_isoline_search
description: Find places reachable within a travel time
slots:
  origin:
    descriptions: Starting address; centre point
    kind: address
    examples: 12 Baker Street; 400 Pine St; Alexanderplatz 1
  what:
    descriptions: Kind of place or brand wanted; search term
    examples: pharmacy; Lidl; climbing gym; playground; Starbucks; ATM
  max_travel:
    descriptions: Longest travel time; time budget
    kind: duration
    examples: 10 min; half an hour; 45 minutes
  mode:
    descriptions: Way of travelling; transport mode
    choices: pedestrian; bicycle; car; transit
  depart:
    descriptions: Time of setting off; departure
    type: time
    examples: 8am; 17:30; noon
  top_k:
    descriptions: Number of results; result count
    type: integer
    examples: 3; five; 10
conversations:
  - |
    U: [Costco](what) within [25 min](max_travel) [drive](mode=car) of [810 Alder Ave](origin) leaving [5pm](depart)
    A: None in rush hour.
    U: try [7](depart)
    U: and stretch to [40 min](max_travel)
  - |
    U: [laundrette](what) i can [walk](mode=pedestrian) to
    A: From where? Your saved places:
       1. Home: **[3 Mill Lane](origin)**
       2. Work: **[90 Queen Street](origin)**
    U: home {origin=3 Mill Lane}
    A: How many results?
    U: [two](top_k)
  - |
    A: How are you travelling?
    U: car's in the shop so [bus](mode=transit)
    A: And looking for?
    U: [Decathlon](what)
    A: Leaving when?
    U: any time {depart=dontcare}
  - |
    U: I used to live on Rue Cler, now at [14 Rue Oberkampf](origin). [swimming pools](what), [by vélo](mode=bicycle)
    A: Within [15 minutes](max_travel)?
    U: parfait {max_travel=15 minutes}
  - |
    U: [5](top_k) [coworking spaces](what) under [20 mins](max_travel)
    A: Only one so far.
    U: remove the time limit {max_travel=}
    U: no wait show me [libraries](what) instead
  - |
    U: does ikea shut at 9
    A: I don't have opening hours.
    U: ok just find [ikea](what) from [two twenty elm road](origin)
  - |
    U: nearest [Bunnings](what)
    A: Starting from?
    U: [7 Wattle Cres](origin), heading off [half eight](depart)
---
service: rev_caption_order
description: Order captions for a video
slots:
  video:
    descriptions: Video file or title; media name
    examples: keynote.mp4; Episode 12; safety briefing; promo_cut3.mov; wedding speech; lecture 4
  spoken:
    descriptions: Language spoken in the video; source language
    examples: English; Hindi; French; Korean; Dutch; Swahili
  subs:
    descriptions: Languages for the subtitles; target languages
    list: true
    examples: Spanish; German; Arabic; Japanese; Polish; Thai
  made_by:
    descriptions: Who produces the captions; service level
    choices: human; ai
  burn_in:
    descriptions: Whether captions are baked into the picture; open captions
    choices: True; False
  due:
    descriptions: Day they are needed; deadline
    type: date
    examples: Friday; 8 May; tomorrow
conversations:
  - |
    U: [trailer_v2.mp4](video) is in [Turkish](spoken), need [English](subs) + [Greek](subs) by [wednesday](due)
    A: Human or AI?
    U: [a real person](made_by=human)
    U: [Bulgarian](subs) rather than [Greek](-subs)
  - |
    U: which languages for my [sourdough tutorial](video)?
    A: Your biggest overseas audiences speak:
       1. **[Portuguese](subs)** (14%)
       2. **[Italian](subs)** (9%)
       3. **[Czech](subs)** (3%)
    U: top two {subs=Portuguese} {subs=Italian}
    A: Burn them in?
    U: no let people toggle {burn_in=False}
  - |
    A: What language is spoken?
    U: [Tagalog](spoken)
    A: When do you need it?
    U: no deadline, whenever {due=dontcare}
    U: [automatic](made_by=ai) is fine
  - |
    U: its for tiktok so hardcode them, [gym reel](video) {burn_in=True}
    A: I can deliver [Monday](due).
    U: too late, [saturday](due)
  - |
    U: [French](subs) subtitles on a [Wolof](spoken) film, due [1 March](due)
    A: Noted.
    U: The festival was postponed, so strike the date. {due=}
  - |
    U: last order had 6 typos in the Danish
    A: I'm sorry. Can I help with a new one?
    U: yes [AGM recording](video), [Swedish](subs) subs
  - |
    U: caption [intro.mov](video)
    A: I detect [Ukrainian](spoken). Correct?
    U: correct {spoken=Ukrainian}
    U: when's it due {?due}
---
service: kahoot_host_quiz
description: Create and host a live quiz game
slots:
  theme:
    descriptions: Subject of the quiz; topic
    examples: fractions; 90s pop; Harry Potter; world capitals; fire safety; Formula 1
  n_questions:
    descriptions: Number of questions; question count
    type: integer
    examples: 10; twenty; 15
  n_players:
    descriptions: Number of players; lobby size
    type: integer
    examples: 28; six; 120
  timer:
    descriptions: Time for each answer; countdown
    kind: duration
    examples: 20 seconds; a minute; 45s
  difficulty:
    descriptions: How hard it is; level
    choices: easy; medium; hard
  teams:
    descriptions: Whether people play in teams; team mode
    choices: True; False
conversations:
  - |
    U: [photosynthesis](theme), [12](n_questions) qs, [31](n_players) kids, [30 sec](timer) each
    A: How hard?
    U: [go gentle](difficulty=easy)
    U: two are off sick, [29](n_players)
  - |
    U: office party quiz, ideas?
    A: Crowd-pleasers include:
       1. **[Movie quotes](theme)**
       2. **[Guess the logo](theme)**
       3. **[Food of the world](theme)**
    U: none of those. [Taylor Swift](theme)
    A: Teams?
    U: yes by table {teams=True}
  - |
    A: How many players and how many questions?
    U: [8](n_players) and [40](n_questions)
    A: Difficulty?
    U: [brutal](difficulty=hard)
    U: every man for himself {teams=False}
  - |
    U: [Cricket](theme) quiz please
    A: [25](n_questions) questions at [15 seconds](timer) each?
    U: count is ok, time should be [40 seconds](timer) {n_questions=25}
  - |
    U: [Pokémon](theme) w [10s](timer) timer
    A: Ready.
    U: take the timer off he's only 6 {timer=}
  - |
    U: we did Tudors last week with 20 questions
    A: What would you like this time?
    U: [Vikings](theme), any length {n_questions=dontcare}
    U: [average](difficulty=medium) difficulty
  - |
    U: how many can join right now {?n_players}
    A: It's not set.
    U: [fifty](n_players)
---
service: substack_reader_signup
description: Sign up for a newsletter
slots:
  fname:
    descriptions: Given name; first name
    kind: first_name
    examples: Ola; James; Sakura
  lname:
    descriptions: Family name; surname
    kind: last_name
    examples: Nowak; Reid; Banerjee
  email:
    descriptions: Subscriber's e-mail; address
    kind: email
    examples: ola@wp.pl; jr@fastmail.com; s.b@outlook.com
  publication:
    descriptions: Newsletter to join; publication
    examples: Platformer; Noahpinion; The Pragmatic Engineer; Vittles; Slow Boring; Culture Study
  plan:
    descriptions: Subscription level; plan
    choices: free; paid_monthly; paid_yearly
  referrer:
    descriptions: Person who recommended it; referred by
    kind: person
    examples: Kate Moon; Idris; Paolo Neri
conversations:
  - |
    U: [Autumn](fname) [Baker](lname), [autumnb@icloud.com](email), [Lenny's Newsletter](publication), [not paying](plan=free)
    A: Did anyone refer you?
    U: [Josh Kim](referrer)
    U: actually leave him off {referrer=}
  - |
    U: my friend [Zainab](referrer) keeps on about [Garbage Day](publication)
    A: There are two paid options:
       - **[Monthly](plan=paid_monthly):** $5
       - **[Yearly](plan=paid_yearly):** $45
    U: the 45 {plan=paid_yearly}
    A: Your name?
    U: [Connor](fname) [Daly](lname)
  - |
    A: Surname?
    U: [Nguyen](lname)
    A: First name?
    U: [Thu](fname)
    A: E-mail?
    U: [thu dot n at gmail dot com](email)
  - |
    U: I'm [Morgan](fname) [Ellis](lname)
    A: Thanks, [Morgan](fname).
    U: sorry, Ellis is my first name, Morgan's the surname {fname=Ellis} {lname=Morgan}
  - |
    U: dont use my work mail, use [pk77@gmx.de](email)
    A: For which newsletter?
    U: [Astral Codex Ten](publication), [billed each month](plan=paid_monthly)
  - |
    U: I cancelled Bloomberg in June. want something on climate
    A: How about [Heated](publication)?
    U: go for it {publication=Heated}
  - |
    U: which email have you got {?email}
    A: None yet.
    U: [rui@sapo.pt](email)
---
services: figma_seat_purchase; pipedrive_add_deal
conversations:
  - |
    U: order [20](figma_seat_purchase.design_seats) designer seats for [Revolut](figma_seat_purchase.company)
    A: Ordered.
    U: log a deal for them too, [£14,000](pipedrive_add_deal.value) {pipedrive_add_deal.org=Revolut}
    A: Contact?
    U: [Sasha Ivanova](pipedrive_add_deal.contact)
    U: seats should be [22](figma_seat_purchase.design_seats)
  - |
    U: [Ocado](pipedrive_add_deal.org) [saw the demo](pipedrive_add_deal.stage=demo_done)
    A: Logged.
    U: unrelated, we need [3](figma_seat_purchase.dev_seats) dev seats ourselves
    A: Company name?
    U: [Hartwell Ltd](figma_seat_purchase.company)
---
services: rev_caption_order; kahoot_host_quiz
conversations:
  - |
    U: [Somali](rev_caption_order.subs) captions on [volcano lesson](rev_caption_order.video) and a quiz on [plate tectonics](kahoot_host_quiz.theme)
    A: How many questions?
    U: [14](kahoot_host_quiz.n_questions)
    A: And when are the captions due?
    U: [Tuesday](rev_caption_order.due)
  - |
    U: quiz for [45](kahoot_host_quiz.n_players) new hires about [expenses policy](kahoot_host_quiz.theme)
    A: Created.
    U: also caption [welcome.mp4](rev_caption_order.video), [machine made](rev_caption_order.made_by=ai)
    U: put the hires in groups {kahoot_host_quiz.teams=True}
---
services: substack_reader_signup; here_isoline_search
conversations:
  - |
    U: sign me up to [Eater London](substack_reader_signup.publication), [Ruby](substack_reader_signup.fname) [Stone](substack_reader_signup.lname)
    A: E-mail?
    U: [rstone@me.com](substack_reader_signup.email)
    U: now im hungry. [ramen](here_isoline_search.what) [on foot](here_isoline_search.mode=pedestrian)
    A: From where?
    U: [22 Dean Street](here_isoline_search.origin)
  - |
    U: [bookshops](here_isoline_search.what) within [12 min](here_isoline_search.max_travel) and subscribe me to [Story Club](substack_reader_signup.publication)
    A: Which plan?
    U: [the no cost one](substack_reader_signup.plan=free)
    A: And how are you travelling?
    U: [subway](here_isoline_search.mode=transit)
  - |
    U: [Amir](substack_reader_signup.referrer) recommended [Volts](substack_reader_signup.publication)
    A: Your first name?
    U: [Leila](substack_reader_signup.fname)
    U: also find [4](here_isoline_search.top_k) [EV chargers](here_isoline_search.what)
