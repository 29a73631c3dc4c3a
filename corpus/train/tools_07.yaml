service: saas_book_demo
description: Book a product demo with a software vendor's sales team
slots:
  full_name:
    descriptions: Name of the prospect; attendee
    kind: person
    examples: Dana Cole; Vikram Iyer; Mr Lindqvist
  work_email:
    descriptions: Business e-mail; contact address
    kind: email
    examples: dana@cole.co; v.iyer@wipro.com; ops@skanska.se
  company:
    descriptions: Prospect's employer; organisation
    kind: company
    examples: Heineken; Mayo Clinic; Pinecrest Realty
  company_size:
    descriptions: Number of employees; size band
    choices: 1-10; 11-50; 51-500; 500+
  current_tool:
    descriptions: Software they use today; incumbent
    examples: Salesforce; Excel; Trello; QuickBooks; Freshdesk; Airtable
  demo_date:
    descriptions: Day of the demo; date
    type: date
    examples: Tuesday; 9 Oct; tomorrow
  demo_time:
    descriptions: Time of the demo; slot
    type: time
    examples: 2pm; 10:30; four
conversations:
  - |
    U: Hi, [Renee Castillo](full_name) from [Sunbelt Dental](company), [about 30 of us](company_size=11-50), fed up with [Dentrix](current_tool)
    A: Thanks, Renee! I have these openings:
       1. **[Monday](demo_date)** at [11:00 AM](demo_time)
       2. **[Wednesday](demo_date)** at [3:30 PM](demo_time)
       Would either suit?
    U: how long is it
    A: Thirty minutes.
    U: can my partner Dr Hale join
    A: Of course.
    U: then the afternoon one {demo_date=Wednesday} {demo_time=3:30 PM}
    A: Your e-mail?
    U: [renee@sunbelt.com](work_email)
    U: oops [renee@sunbeltdental.com](work_email)
    A: Updated.
    U: he's in surgery till 4. [4:15](demo_time)?
    A: That works.
    U: what day was it again {?demo_date}
  - |
    U: demo [thursday](demo_date) [2](demo_time) [sam@forge.io](work_email) [Sam Oduya](full_name) [Forge](company)
    A: Team size?
    U: [just me and a cofounder](company_size=1-10)
  - |
    A: What do you use at the moment?
    U: we looked at Asana but we're on [Basecamp](current_tool)
    A: And where do you work?
    U: [Lufthansa](company), so [tens of thousands](company_size=500+)
    A: When suits?
    U: any day any time {demo_date=dontcare} {demo_time=dontcare}
  - |
    U: Good afternoon. I write on behalf of our director, [Mrs Adaeze Nwosu](full_name), who would like a demonstration on [14 February](demo_date).
    A: At [9:00](demo_time)?
    U: She cannot do mornings. [15:00](demo_time), please.
  - |
    U: do you integrate with Xero?
    A: We do.
    U: ok book me, we run [Sage](current_tool) now, [200ish staff](company_size=51-500)
  - |
    U: [Kyle](full_name) here, [friday](demo_date) at [noon](demo_time)
    A: Booked.
    U: friday just blew up. drop the day, ill get back to you {demo_date=}
  - |
    A: Company name?
    U: [Three Rivers Credit Union](company)
    A: And yours?
    U: [Faith Long](full_name)
---
service: m365_licence_order
description: Order Microsoft 365 licences from a reseller
slots:
  sku:
    descriptions: Plan to buy; licence type
    choices: business_basic; business_standard; business_premium; e3; e5
  qty:
    descriptions: Number of licences; seats
    type: integer
    examples: 25; eight; 300
  addons:
    descriptions: Extra products; add-ons
    list: true
    examples: Copilot; Visio; Power BI Pro; Teams Phone; Defender; Project
  tenant:
    descriptions: Organisation the licences are for; tenant name
    kind: company
    examples: Contoso; Hale & Sons; Northside Academy
  term:
    descriptions: Length of the commitment; term
    choices: 1_month; 1_year; 3_years
  start:
    descriptions: Day the licences begin; activation date
    type: date
    examples: 1 July; today; next Monday
  nonprofit:
    descriptions: Whether charity pricing applies; nonprofit discount
    choices: True; False
conversations:
  - |
    U: [45](qty) x [premium](sku=business_premium) for [Alder Legal](tenant) from [1st April](start), [12 months](term=1_year), plus [Copilot](addons)
    A: Anything else?
    U: [Intune](addons) too. and its [48](qty)
    A: Intune is already in Premium.
    U: oh take [it](-addons=Intune) off then
  - |
    U: we're a food bank with [12](qty) staff who all need email {nonprofit=True}
    A: Thanks for the work you do! Your options:
       1. **[Business Basic](sku=business_basic)**: web apps only, free
       2. **[Business Standard](sku=business_standard)**: desktop apps, $3 a user
    U: the free one obviously {sku=business_basic}
    A: Organisation name?
    U: [Harvest Table](tenant)
  - |
    A: How many licences?
    U: we have 900 employees but only [650](qty) need one
    A: Which plan?
    U: [E5](sku=e5), [lock the price as long as possible](term=3_years)
  - |
    U: [standard](sku=business_standard), [six](qty), [no commitment](term=1_month)
    A: Are you a registered charity?
    U: ha no {nonprofit=False}
    A: Start [today](start)?
    U: sure {start=today}
  - |
    U: add [Visio](addons) and [Planner](addons) starting [Sept 1](start)
    A: Added.
    U: Remove the start date until the contract's signed. {start=}
  - |
    U: is E3 better than Google Workspace
    A: They're comparable. Would you like a quote for [E3](sku=e3)?
    U: go on, for [Mahindra Logistics](tenant) {sku=e3}
  - |
    U: need [twenty](qty) seats
    A: For what term?
    U: im easy {term=dontcare}
---
service: jetbrains_transfer_licence
description: Move a software licence from one user to another
slots:
  product:
    descriptions: Licensed product; IDE
    examples: IntelliJ IDEA; PyCharm; Rider; WebStorm; CLion; DataGrip
  licence_id:
    descriptions: Licence identifier; key id
    kind: code
    examples: K7Q2M9XA; LIC-30418; 9ZP4-TT1
  order_ref:
    descriptions: Reference of the original purchase; order number
    kind: code
    examples: R2210394; A-77120; 5508812
  from_user:
    descriptions: E-mail of the current holder; old assignee
    kind: email
    examples: al@tern.io; m.koch@sap.com; intern@fern.dev
  to_user:
    descriptions: E-mail of the new holder; new assignee
    kind: email
    examples: bo@tern.io; nia@fern.dev; r.das@tcs.com
  effective:
    descriptions: Day of the transfer; effective date
    type: date
    examples: today; 1 March; Friday
conversations:
  - |
    U: move [GoLand](product) [X81KD02](licence_id) from [pete@loop.co](from_user) to [ada@loop.co](to_user) [monday](effective)
    A: Do you have the order number?
    U: [R99120](order_ref)
    U: pete's staying another week so [the 22nd](effective)
  - |
    U: [zoe@mint.app](to_user) needs [RubyMine](product), take one off someone
    A: Two licences are idle:
       - **[carl@mint.app](from_user)**, unused for 3 weeks
       - **[jin@mint.app](from_user)**, unused for 8 months
       Whose should I move?
    U: 8 months, clearly {from_user=jin@mint.app}
    A: When?
    U: whenever {effective=dontcare}
  - |
    A: What's the licence ID?
    U: i only see an order number, [B4471902](order_ref)
    A: The ID is on line 2 of the certificate.
    U: ah [M as in mike 5 5 T Q](licence_id)
  - |
    U: She's moving from Java to PHP so give [ola@bit.pl](to_user) the [PhpStorm](product) that [igor@bit.pl](from_user) has
    A: Effective [today](effective)?
    U: tak, yes {effective=today}
  - |
    U: order [77310](order_ref), licence [77301](licence_id)
    A: I can't find that order.
    U: i mixed them up, switch {order_ref=77301} {licence_id=77310}
  - |
    U: transfer [ReSharper](product) to [new.hire@axon.com](to_user)
    A: Noted.
    U: she declined the offer, clear the recipient {to_user=}
  - |
    U: is there a fee for transfers
    A: No fee.
    U: great, [dotTrace](product)
    U: who's it coming from at the moment {?from_user}
---
service: adobe_renewal_quote
description: Get a renewal quote for Creative Cloud
slots:
  vip_no:
    descriptions: Customer agreement number; VIP id
    kind: code
    examples: 7A31F0; VIP-20981; 66120B
  apps:
    descriptions: Apps to renew; products
    list: true
    examples: Photoshop; Illustrator; Premiere; Acrobat; InDesign; Lightroom
  seats_now:
    descriptions: Licences held today; current seats
    type: integer
    examples: 10; four; 55
  seats_next:
    descriptions: Licences wanted after renewal; new seat count
    type: integer
    examples: 12; two; 70
  budget:
    descriptions: Most they can spend; price ceiling
    type: amount
    examples: $8,000; £3k; 15000 euros
  sector:
    descriptions: Type of customer; market segment
    choices: commercial; education; government
  auto_renew:
    descriptions: Whether it renews by itself next time; auto-renewal
    choices: True; False
conversations:
  - |
    U: going from [20](seats_now) to [14](seats_next), [After Effects](apps) and [Premiere](apps), agreement [C0912D](vip_no)
    A: What's your budget?
    U: paid 11k last time, want under [$8k](budget)
    U: and stop it rolling over automatically {auto_renew=False}
  - |
    U: we're a [secondary school](sector=education) and need [60](seats_next) next year
    A: Your students mostly use:
       1. **[Photoshop](apps)** (54 active)
       2. **[Animate](apps)** (31 active)
       3. **[Audition](apps)** (2 active)
       Which shall I quote?
    U: leave out the one nobody uses {apps=Photoshop} {apps=Animate}
    A: Auto-renew?
    U: yes one less job {auto_renew=True}
  - |
    A: How many seats do you have now?
    U: [7](seats_now)
    A: And after renewal?
    U: keep it the same {seats_next=7}
    A: Sector?
    U: [ad agency](sector=commercial)
  - |
    U: [County council](sector=government). We want [110](seats_next), up from [85](seats_now), of [Acrobat Pro](apps).
    A: Is there a budget limit?
    U: Price is no object. {budget=dontcare}
  - |
    U: renew [XD](apps) [Fresco](apps) [Dreamweaver](apps), max [€2.000](budget)
    A: XD is no longer sold.
    U: ok minus [xd](-apps=XD), plus [Express](apps)
    U: ignore the budget i gave {budget=}
  - |
    U: Affinity is way cheaper you know
    A: I can check for discounts. What's your agreement number?
    U: [four four one nine e c](vip_no)
  - |
    U: quote for [3](seats_next)
    A: Of [Substance](apps), as before?
    U: yep {apps=Substance}
---
service: cpq_discount_approval
description: Ask a sales manager to approve a discount
slots:
  acct:
    descriptions: Customer account; client
    kind: company
    examples: Pfizer; Tidal Freight; Spotify
  quote_no:
    descriptions: Quote number; quote id
    kind: code
    examples: Q-10442; 88213; QT/27/091
  list_price:
    descriptions: Price before discount; list
    type: amount
    examples: $60,000; £18k; 9500 euros
  net_price:
    descriptions: Price after discount; net
    type: amount
    examples: $48,000; £15k; 8000 euros
  reason:
    descriptions: Why the discount is needed; justification
    choices: competitive; volume; multi_year; budget_limit
  approver:
    descriptions: Manager to approve; sign-off
    kind: person
    examples: Carol Meyer; Raj; Tom Eze
  need_by:
    descriptions: Day a decision is needed; deadline
    type: date
    examples: Friday; 30 Sept; tomorrow
conversations:
  - |
    U: [Q-5521](quote_no) [Marriott](acct), [$120k](list_price) down to [$96k](net_price), [Okta is undercutting us](reason=competitive)
    A: Who should approve?
    U: [Denise](approver), by [thursday](need_by)
    U: they came back, [$99k](net_price) will do it
  - |
    U: want to offer [Bosch](acct) [€40,000](net_price) on a [€55,000](list_price) quote
    A: That's 27% off, which needs a VP. Available:
       1. **[Henrik Dahl](approver)**, replies within a day
       2. **[Mona Saleh](approver)**, away until the 12th
    U: whoever's here, so 1 {approver=Henrik Dahl}
    A: Reason?
    U: [they're buying 2000 seats](reason=volume)
  - |
    A: List price?
    U: [18 grand](list_price)
    A: Net?
    U: [fifteen five](net_price)
    A: Why?
    U: [they'll sign for three years](reason=multi_year)
  - |
    U: Gave Lyft 20% in March. Now [Instacart](acct) [simply can't afford it](reason=budget_limit).
    A: Which manager?
    U: Any of them. {approver=dontcare}
  - |
    U: quote [30918](quote_no) needs ok from [Stu](approver) [today](need_by)
    A: Sent.
    U: no rush now, remove the deadline {need_by=}
  - |
    U: how low can i go on a [$10,000](list_price) deal
    A: [$9,000](net_price) is approved automatically.
    U: not enough, [$8,200](net_price)
  - |
    U: discount for [Qantas](acct)
    A: Quote number?
    U: gimme a sec
    U: [Q 7714](quote_no)
---
service: atlassian_trial_signup
description: Start a free software trial
slots:
  site:
    descriptions: Name for the new workspace; subdomain
    examples: bluefin; team-otter; acme-eng; kiwilabs; studio9; northdesk
  email:
    descriptions: E-mail of the admin; login
    kind: email
    examples: jo@bluefin.io; it@otter.co; k.sato@mail.jp
  products:
    descriptions: Products to try; apps
    list: true
    choices: jira; confluence; bitbucket; loom
  role:
    descriptions: Job of the person signing up; job title
    examples: scrum master; developer; product owner; COO; designer; QA lead
  users:
    descriptions: Expected number of users; team size
    type: integer
    examples: 9; fifty; 220
  data_region:
    descriptions: Where data is stored; residency
    choices: us; eu; australia; india
  marketing_ok:
    descriptions: Whether they agree to marketing mail; opt-in
    choices: True; False
conversations:
  - |
    U: [engineering manager](role), [14](users) people, want the [issue tracker](products=jira) and the [wiki](products=confluence), [tara@quill.so](email)
    A: Workspace name?
    U: [quill](site)
    A: That's taken. These are free:
       1. **[quill-hq](site)**
       2. **[quillteam](site)**
       3. **[getquill](site)**
    U: no hyphens.. third {site=getquill}
  - |
    U: data must stay in [Frankfurt](data_region=eu), I am the [data protection officer](role)
    A: Understood. May we send product news?
    U: Certainly not. {marketing_ok=False}
    A: Which products?
    U: The [git hosting](products=bitbucket).
  - |
    A: How many users?
    U: five now but put [10](users)
    A: And your role?
    U: [founder](role) i guess lol
    A: Data region?
    U: no pref {data_region=dontcare}
  - |
    U: trial [jira](products) and [loom](products) as [wombat-dev](site), [Sydney](data_region=australia) servers
    A: Ready.
    U: skip the [video one](-products=loom). happy to get your emails tho {marketing_ok=True}
  - |
    U: do i need a card? got burned by a $300 auto charge once
    A: No card needed.
    U: ok [deepa.r@zoho.in](email), host in [India](data_region=india)
  - |
    U: im a [teacher](role), [30](users) students
    A: Got it.
    U: rather not give my job actually {role=}
  - |
    U: sign me up for [confluance](products=confluence)
    A: Your e-mail?
    U: [mo@tinyco.org](email)
---
service: docusign_send_envelope
description: Send a contract out for e-signature
slots:
  doc:
    descriptions: Document to be signed; file
    examples: NDA; MSA_v4.pdf; offer letter; lease renewal; order form; DPA
  signer:
    descriptions: Person who signs first; signer name
    kind: person
    examples: Paul Ng; Irene Vogel; Dr Osei
  signer_email:
    descriptions: E-mail of the signer; signer address
    kind: email
    examples: paul@ng.com; iv@bayer.de; osei@clinic.gh
  countersigner:
    descriptions: Person who signs after them; second signer
    kind: person
    examples: Lucy Grant; Hamid; Ana Sousa
  expires:
    descriptions: Day the request lapses; expiry
    type: date
    examples: 30 June; Friday; 12/31
  auth:
    descriptions: How the signer proves identity; verification
    choices: none; sms_code; id_check
  remind_every:
    descriptions: Gap between reminders; reminder interval
    kind: duration
    examples: 2 days; week; 48 hours
conversations:
  - |
    U: [reseller agreement](doc) to [Mark Bishop](signer) [mb@cdw.com](signer_email), then [Joy Tan](countersigner) signs, void after [the 30th](expires)
    A: Reminders?
    U: every [3 days](remind_every)
    U: Joy should go first actually, then Mark. i'll find her email {signer=Joy Tan} {countersigner=Mark Bishop} {signer_email=}
  - |
    U: send the [loan deed](doc) to [Mr Farouk](signer)
    A: For a document like this you may want verification:
       - **[SMS code](auth=sms_code):** $0.40
       - **[ID check](auth=id_check):** $2.50, uses a passport scan
    U: passport one {auth=id_check}
    A: His e-mail?
    U: [h.farouk@nile.eg](signer_email)
  - |
    A: Who signs?
    U: [Bree Collins](signer)
    A: Does anyone countersign?
    U: me, [Dan Wu](countersigner)
    U: [no verification needed](auth=none)
  - |
    U: Greg drafted it but [Sylvia Roth](signer) has the authority. It's the [SOW](doc).
    A: Expire on [March 15](expires)?
    U: That's a Sunday. [March 16](expires).
  - |
    U: [waiver](doc), nag every [24h](remind_every), [text them a pin](auth=sms_code)
    A: Set.
    U: too pushy, no reminders {remind_every=}
  - |
    U: are e-signatures legal in Brazil
    A: For most contracts, yes.
    U: ok send [supply contract](doc), expiry doesnt matter {expires=dontcare}
  - |
    U: who's countersigning {?countersigner}
    A: No one yet. Usually it's [Nora Quinn](countersigner).
    U: her then {countersigner=Nora Quinn}
---
service: g2_software_compare
description: Find and compare business software
slots:
  category:
    descriptions: Kind of software; category
    examples: payroll; CRM; password manager; video editing; applicant tracking; accounting
  shortlist:
    descriptions: Products to compare; candidates
    list: true
    examples: Gusto; 1Password; Greenhouse; Xero; ClickUp; Miro
  max_price:
    descriptions: Highest price per user per month; price cap
    type: amount
    examples: $15; £8; 30 euros
  min_rating:
    descriptions: Lowest review score; star floor
    type: decimal
    examples: 4; 4.5; 3.8
  hosting:
    descriptions: Where it runs; deployment
    choices: cloud; self_hosted
  free_trial:
    descriptions: Whether a trial is required; has trial
    choices: True; False
conversations:
  - |
    U: [Linear](shortlist) vs [Shortcut](shortlist) vs [Height](shortlist), under [$12](max_price), [4.3](min_rating)+ stars
    A: Height has shut down.
    U: replace [it](-shortlist=Height) with [YouTrack](shortlist)
    U: has to run [on our own servers](hosting=self_hosted)
  - |
    U: best [help desk chat](category)?
    A: The top three this quarter:
       1. **[Intercom](shortlist)**: 4.5 stars, $39
       2. **[Crisp](shortlist)**: 4.6 stars, $25
       3. **[Tidio](shortlist)**: 4.7 stars, $29
       Want a side-by-side?
    U: the two cheaper ones {shortlist=Crisp} {shortlist=Tidio}
    U: and i want to try before paying {free_trial=True}
  - |
    A: What sort of software?
    U: [expense management](category). we hated Concur
    A: Cloud or self-hosted?
    U: [SaaS](hosting=cloud)
    A: Minimum rating?
    U: [four](min_rating)
  - |
    U: [e-signature](category) tools max [10 quid](max_price)
    A: Only one result.
    U: lift the price cap, and trial or not I don't mind {max_price=} {free_trial=dontcare}
  - |
    U: are these reviews paid for
    A: Some reviewers get gift cards.
    U: hm. [BI tools](category) over [4.6](min_rating) then
  - |
    U: compare [Webflow](shortlist) and [Wix](shortlist)
    A: Here's the comparison.
    U: start over with [Framer](shortlist) and [Squarespace](shortlist) {shortlist=}
  - |
    U: [inventory](category) app
    A: Do you need a free trial?
    U: not needed {free_trial=False}
---
services: cpq_discount_approval; docusign_send_envelope
conversations:
  - |
    U: get [Lorna Reid](cpq_discount_approval.approver) to ok [$31k](cpq_discount_approval.net_price) for [Etsy](cpq_discount_approval.acct) by [Friday](cpq_discount_approval.need_by)
    A: Requested.
    U: then the [order form](docusign_send_envelope.doc) goes to [Ben Ito](docusign_send_envelope.signer), she countersigns {docusign_send_envelope.countersigner=Lorna Reid}
    A: Expiry?
    U: [the 31st](docusign_send_envelope.expires)
    U: list was [$36k](cpq_discount_approval.list_price) by the way
  - |
    U: [renewal](docusign_send_envelope.doc) to [cfo@arc.com](docusign_send_envelope.signer_email), lapses [June 28](docusign_send_envelope.expires)
    A: Ready to send.
    U: wait I need the discount approved by that same date {cpq_discount_approval.need_by=June 28}
    A: Quote number?
    U: [Q-881](cpq_discount_approval.quote_no)
---
services: saas_book_demo; atlassian_trial_signup
conversations:
  - |
    U: demo for [Ines Duarte](saas_book_demo.full_name), [ines@vela.pt](saas_book_demo.work_email), [Tuesday](saas_book_demo.demo_date)
    A: What time?
    U: [11h](saas_book_demo.demo_time)
    U: meanwhile start me a [Jira](atlassian_trial_signup.products=jira) trial {atlassian_trial_signup.email=ines@vela.pt}
    A: Workspace name?
    U: [vela](atlassian_trial_signup.site)
  - |
    U: trial under [gil@moss.com](atlassian_trial_signup.email), i'm [head of ops](atlassian_trial_signup.role)
    A: Started.
    U: can someone walk me through it [tomorrow](saas_book_demo.demo_date)? we're coming from [Wrike](saas_book_demo.current_tool) {saas_book_demo.work_email=gil@moss.com}
    A: Yes. Your company?
    U: [Moss Interiors](saas_book_demo.company)
    U: trial's for [18](atlassian_trial_signup.users) users
---
services: m365_licence_order; adobe_renewal_quote
conversations:
  - |
    U: [35](m365_licence_order.qty) [E3](m365_licence_order.sku=e3) licences
    A: Noted.
    U: and renew [InDesign](adobe_renewal_quote.apps) for the same headcount {adobe_renewal_quote.seats_next=35}
    A: How many Adobe seats do you hold now?
    U: [28](adobe_renewal_quote.seats_now)
    U: microsoft starts [Feb 1](m365_licence_order.start)
  - |
    U: [Lightroom](adobe_renewal_quote.apps) for [2](adobe_renewal_quote.seats_next) and office [basic](m365_licence_order.sku=business_basic) for [9](m365_licence_order.qty)
    A: What term for Microsoft?
    U: [yearly](m365_licence_order.term=1_year)
    A: And your Adobe agreement number?
    U: [B20417](adobe_renewal_quote.vip_no)
  - |
    U: Hello, I have inherited the software budget from a colleague who left in November and frankly the spreadsheet makes no sense, it lists 73 of something. What I know is that [Kingsway Housing](m365_licence_order.tenant) needs [52](m365_licence_order.qty) Microsoft licences and our Adobe is also about to lapse.
    A: Let's take them in turn. For Microsoft:
       1. **[Business Standard](m365_licence_order.sku=business_standard)**: desktop apps
       2. **[Business Premium](m365_licence_order.sku=business_premium)**: adds device security
    U: The more secure one. {m365_licence_order.sku=business_premium}
    A: Are you a charity?
    U: We are. {m365_licence_order.nonprofit=True}
    A: And for Adobe, how many seats after renewal?
    U: [Five](adobe_renewal_quote.seats_next), all [Acrobat](adobe_renewal_quote.apps).
    U: No more than [£1,000](adobe_renewal_quote.budget) on that.
    A: Noted.
    U: Correction, 52 should be [54](m365_licence_order.qty).
