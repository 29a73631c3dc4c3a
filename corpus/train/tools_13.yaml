service: llm_finetune_job
description: Start a fine-tuning job for a language model
slots:
  base_model:
    descriptions: Model to start from; checkpoint
    examples: Llama 3 8B; Mistral 7B; bert-base; Qwen2.5; Gemma 2; T5 small
  train_file:
    descriptions: Training data; train set
    examples: train.jsonl; chats_v2.csv; reviews.parquet; data/all.json; sft_10k.jsonl; faq.tsv
  eval_file:
    descriptions: Validation data; eval set
    examples: val.jsonl; holdout.csv; dev.parquet; data/check.json; gold.jsonl; sample.tsv
  epochs:
    descriptions: Passes over the data; n_epochs
    type: integer
    examples: 3; ten; 1
  bs:
    descriptions: Examples per step; batch size
    type: integer
    examples: 16; 128; eight
  lr:
    descriptions: Learning rate; step size
    type: decimal
    examples: 0.0001; 2e-5; 0.003
  gpu:
    descriptions: Accelerator; hardware
    choices: t4; a100; h100
  lora:
    descriptions: Whether to train adapters only; use LoRA
    choices: True; False
conversations:
  - |
    U: [Phi-3](base_model) on [emails.jsonl](train_file), eval [emails_dev.jsonl](eval_file), [4](epochs) epochs bs [32](bs) lr [1e-4](lr)
    A: Choose a GPU:
       1. **[T4](gpu=t4)**: about 9 h, $5
       2. **[A100](gpu=a100)**: about 80 min, $6
       3. **[H100](gpu=h100)**: about 40 min, $8
    U: is that with lora
    A: No, a full fine-tune.
    U: adapters only please {lora=True}
    A: Then all times roughly halve.
    U: ok the fastest {gpu=h100}
    A: It ran out of memory.
    U: [16](bs)
    A: Running, but the loss is spiking.
    U: try [5e-5](lr)
    U: and skip validation, that file's corrupt {eval_file=}
    U: how many epochs did i say {?epochs}
  - |
    U: validate on [b.csv](eval_file) train on [a.csv](train_file)
    A: a.csv has 200 rows and b.csv has 90,000.
    U: whoops swap {train_file=b.csv} {eval_file=a.csv}
  - |
    A: Epochs and batch size?
    U: [2](epochs), [64](bs)
    A: Base model?
    U: [roberta-large](base_model), update all the weights {lora=False}
  - |
    U: The paper used 0.01 but that diverged for me. [0.002](lr) with [DistilBERT](base_model), [cheapest card](gpu=t4).
    A: Batch size?
    U: No preference. {bs=dontcare}
  - |
    U: which model for Hindi
    A: [XLM-R](base_model) or [MuRIL](base_model) both work well.
    U: latter {base_model=MuRIL}
    U: data is [hi_news.json](train_file)
  - |
    U: [five](epochs) epochs on an [A100](gpu=a100)
    A: Which data?
    U: still cleaning it
  - |
    U: tune [Falcon](base_model)
    A: For [3](epochs) epochs?
    U: [one](epochs) will do
---
service: launchdarkly_flag_rollout
description: Roll out a feature flag
slots:
  flag_key:
    descriptions: Flag to change; key
    examples: new-checkout; dark_mode; ai-summary; bulkExport; nav-v3; sso_login
  env:
    descriptions: Environment; env
    choices: production; staging; test
  pct:
    descriptions: Percent of users who get it; rollout percentage
    type: integer
    examples: 5; fifty; 100
  always_on:
    descriptions: Customers who always get it; allow list
    list: true
    kind: company
    examples: Zalando; Acme Corp; Twilio
  start_date:
    descriptions: Day the rollout begins; go date
    type: date
    examples: Monday; 2 Feb; today
  remove_by:
    descriptions: Day the flag should be retired; cleanup date
    type: date
    examples: 30 June; March 1; the 28th
  auto_rollback:
    descriptions: Whether it reverts on errors; guarded rollout
    choices: True; False
conversations:
  - |
    U: [instant-payouts](flag_key) [10](pct)% [prod](env=production) from [tuesday](start_date), force on for [Gymshark](always_on) and [Allbirds](always_on)
    A: Revert automatically on errors?
    U: yes its money {auto_rollback=True}
    U: [allbirds](-always_on=Allbirds) opted out
  - |
    U: how should i ramp [search_v2](flag_key)
    A: Two common plans:
       1. **Cautious:** [1](pct)% starting [Monday](start_date)
       2. **Bold:** [25](pct)% starting [today](start_date)
    U: bold number, cautious day {pct=25} {start_date=Monday}
    A: Environment?
    U: [real users](env=production)
  - |
    A: Which flag?
    U: [pdf preview](flag_key)
    A: Percentage?
    U: it's at 20, go [60](pct)
    A: Cleanup date?
    U: [Dec 15](remove_by)
  - |
    U: Retire by [1 Sept](remove_by), begin [4 Aug](start_date), [stage](env=staging) only, and I'll revert by hand if needed. {auto_rollback=False}
    A: Saved.
    U: It's a permanent flag after all; no retirement date. {remove_by=}
  - |
    U: Cisco complained about it, but [Nokia](always_on) is begging for [gantt-view](flag_key)
    A: Enabled. Start date for everyone else?
    U: whenever {start_date=dontcare}
  - |
    U: [hundred](pct) percent in [QA](env=test)
    A: Of which flag?
    U: [lazyImages](flag_key)
  - |
    U: never on a friday right
    A: Wise. [Wednesday](start_date)?
    U: 👌 {start_date=Wednesday}
---
service: apollo_prospect_search
description: Build a list of sales prospects
slots:
  titles:
    descriptions: Job titles to find; person titles
    list: true
    examples: CFO; head of people; IT director; plant manager; CMO; general counsel
  industry:
    descriptions: Sector of the companies; vertical
    examples: logistics; dental; fintech; hospitality; construction; higher ed
  country:
    descriptions: Country of the companies; HQ country
    kind: country
    examples: France; UAE; Canada
  emp_min:
    descriptions: Fewest employees; headcount from
    type: integer
    examples: 50; ten; 1000
  emp_max:
    descriptions: Most employees; headcount to
    type: integer
    examples: 200; 5000; fifty
  uses_tech:
    descriptions: Software they run; technographic filter
    examples: Shopify; Marketo; SAP; Snowflake; WordPress; ServiceNow
  funding:
    descriptions: Funding stage; round
    choices: bootstrapped; seed; series_a; late_stage; public
conversations:
  - |
    U: [controllers](titles) and [VP finance](titles) at [manufacturing](industry) cos in [Germany](country) [200](emp_min)-[2000](emp_max) heads on [NetSuite](uses_tech)
    A: Only 14 people.
    U: drop the netsuite thing {uses_tech=}
    A: Now 1,930.
    U: good. add [treasurer](titles)
  - |
    U: we sell scheduling to [gyms](industry), who do i even talk to
    A: The usual buyers are:
       1. **[Owner](titles)** at small sites
       2. **[Operations Director](titles)** at chains
       3. **[Front Desk Lead](titles)**, who rarely holds budget
    U: skip 3 {titles=Owner} {titles=Operations Director}
    A: Country?
    U: [Australia](country)
  - |
    A: Company size?
    U: no bigger than [30](emp_max)
    A: Minimum?
    U: [5](emp_min)
    A: Funding?
    U: [never raised a cent](funding=bootstrapped)
  - |
    U: We're a 12 person shop in Ireland targeting [listed](funding=public) [pharma](industry) in [Switzerland](country).
    A: Any size limits?
    U: Don't mind at either end. {emp_min=dontcare} {emp_max=dontcare}
  - |
    U: [CTO](titles), [CEO](titles), just closed their [A round](funding=series_a), running [Heroku](uses_tech)
    A: 410 people.
    U: [ceos](-titles=CEO) never reply, remove
  - |
    U: how many credits does this burn
    A: One per e-mail revealed.
    U: k. [insurance](industry), [500](emp_min)+
  - |
    U: [Magento](uses_tech) stores
    A: In [the US](country)?
    U: anywhere but there. [Brazil](country)
---
service: podcast_episode_publish
description: Publish a podcast episode
slots:
  show:
    descriptions: Podcast it belongs to; show name
    examples: Night Shift; Two Gardeners; The Ledger; Offside; Small Talk; Byte Sized
  ep_title:
    descriptions: Title of the episode; episode name
    examples: Starting over; The slug problem; Live from Leeds; Mailbag; Why rates matter; Season finale
  season_no:
    descriptions: Season number; season
    type: integer
    examples: 1; three; 6
  ep_no:
    descriptions: Episode number; number
    type: integer
    examples: 14; two; 120
  guest:
    descriptions: Guest on the episode; featured person
    kind: person
    examples: Dr Mina Roy; Jack Bell; Ayesha
  ep_type:
    descriptions: Kind of episode; type
    choices: full; trailer; bonus
  release:
    descriptions: Day it comes out; publish date
    type: date
    examples: Thursday; 9 Jan; tomorrow
  explicit:
    descriptions: Whether it has adult language; explicit tag
    choices: True; False
conversations:
  - |
    U: [Cold Cases](show) S[4](season_no) E[11](ep_no) "[The lighthouse keeper](ep_title)" w/ [Ruth Amadi](guest) out [monday](release)
    A: Explicit?
    U: she swears like a sailor {explicit=True}
    U: its [12](ep_no), i miscounted
  - |
    U: talked to [Ben Ochoa](guest) about sleep for 50 mins, need a title
    A: Some options:
       1. **[Why you're always tired](ep_title)**
       2. **[Eight hours is a myth](ep_title)**
       3. **[Sleep, explained](ep_title)**
    U: the myth one {ep_title=Eight hours is a myth}
    A: A regular episode?
    U: no its an [extra](ep_type=bonus)
  - |
    A: Season and episode?
    U: [two](season_no), [nine](ep_no)
    A: Which show?
    U: [Mums on the Run](show), all family friendly {explicit=False}
  - |
    U: A 90-second [teaser](ep_type=trailer) for [Harbour Stories](show), please, on [1 October](release).
    A: Scheduled.
    U: The music isn't cleared. Please take the date off. {release=}
  - |
    U: Louis Theroux said no so its my dentist [Frank](guest)
    A: When should it go out?
    U: any day {release=dontcare}
  - |
    U: publish [Listener questions](ep_title), [normal ep](ep_type=full)
    A: Your last was 57. Make this [58](ep_no)?
    U: yup {ep_no=58}
  - |
    U: how long till it shows on Spotify
    A: Usually an hour.
    U: then [today](release)
---
service: smartthings_automation
description: Create an if-this-then-that rule for a smart home
slots:
  trigger:
    descriptions: Event that starts the rule; condition
    choices: sunset; door_opens; motion; water_leak; everyone_leaves
  devices:
    descriptions: Devices that respond; targets
    list: true
    examples: coffee maker; porch light; TV; dehumidifier; blinds; space heater
  cmd:
    descriptions: What the devices do; command
    choices: turn_on; turn_off; toggle
  delay:
    descriptions: Wait before acting; delay
    kind: duration
    examples: 30 seconds; 5 min; an hour
  active_from:
    descriptions: Time the rule starts applying; window start
    type: time
    examples: 10pm; 06:00; eight
  active_to:
    descriptions: Time the rule stops applying; window end
    type: time
    examples: 6am; 23:00; noon
  rule_name:
    descriptions: Name of the rule; label
    examples: Goodnight; away mode; Fridge raid; Welcome home; flood guard; Evening
conversations:
  - |
    U: when [the house is empty](trigger=everyone_leaves) [cut](cmd=turn_off) the [iron](devices) and [straighteners](devices) after [10 min](delay)
    A: What shall I call it?
    U: [Did I leave it on](rule_name)
    U: [xbox](devices) too
  - |
    U: my dad gets up at night and I worry he'll fall
    A: A night-light rule could help:
       - **When:** [motion](trigger) is detected
       - **Do:** [turn on](cmd=turn_on) the [hall lamp](devices)
       - **Between:** [11 PM](active_from) and [6 AM](active_to)
    U: yes but he's in bed by [9](active_from) {trigger=motion} {cmd=turn_on} {devices=hall lamp} {active_to=6 AM}
  - |
    A: What should trigger it?
    U: [dusk](trigger=sunset)
    A: And what happens?
    U: [fairy lights](devices) and [fountain](devices) [come on](cmd=turn_on)
    U: not the [fountain](-devices), it'll freeze
  - |
    U: if [the floor gets wet](trigger=water_leak) [shut down](cmd=turn_off) the [washer](devices)
    A: After a [2 minute](delay) delay?
    U: are you mad? no
  - |
    U: only until [7am](active_to), starting [midnight](active_from), [siren](devices) if [someone opens the door](trigger=door_opens)
    A: Saved.
    U: get rid of both times {active_from=} {active_to=}
  - |
    U: does it work with Alexa
    A: It does.
    U: ok [flip](cmd=toggle) the [fan](devices), name it whatever {rule_name=dontcare}
  - |
    U: new rule [Movie time](rule_name)
    A: Any delay?
    U: [15 secs](delay)
---
service: canva_resize_export
description: Export a design in a given size and format
slots:
  design:
    descriptions: Design to export; file name
    examples: spring flyer; logo v2; menu; wedding invite; pitch cover; gig poster
  w:
    descriptions: Width in pixels; width
    type: integer
    examples: 1080; 1920; 600
  h:
    descriptions: Height in pixels; height
    type: integer
    examples: 1350; 628; 400
  format:
    descriptions: File type; export format
    choices: png; jpg; pdf; svg
  transparent:
    descriptions: Whether the background is see-through; alpha
    choices: True; False
  font:
    descriptions: Typeface to apply; font
    examples: Helvetica; Montserrat; Garamond; Futura; Lato; Playfair Display
  accent:
    descriptions: Highlight colour; accent colour
    examples: navy; coral; forest green; mustard; FF5733; burgundy
conversations:
  - |
    U: [open day banner](design) [1500](w)x[500](h) [jpeg](format=jpg) [Poppins](font) [teal](accent)
    A: Exported.
    U: needs to be tall not wide, flip the numbers {w=500} {h=1500}
  - |
    U: [sale graphic](design) for instagram
    A: Instagram has two main sizes:
       1. **Post:** [1080](w) × [1080](h)
       2. **Story:** [1080](w) × [1920](h)
    U: story {w=1080} {h=1920}
    A: Format?
    U: no idea, any {format=dontcare}
  - |
    A: Height?
    U: [256](h)
    A: Width?
    U: same {w=256}
    U: its the [app icon](design), no background {transparent=True}
  - |
    U: The printer wants the [brochure](design) as a [PDF](format=pdf). And please, anything but Comic Sans.
    A: [Baskerville](font)?
    U: Lovely. {font=Baskerville}
  - |
    U: [crest](design) as a [vector](format=svg) in [gold](accent)
    A: Transparent?
    U: keep the white behind it {transparent=False}
    U: gold looks brown, remove the accent {accent=}
  - |
    U: why's it blurry at 300
    A: That's too small for the page. Try [1200](w) wide.
    U: go bigger, [2400](w)
  - |
    U: export [team photo](design) [png](format)
    A: Done.
    U: what font is on it {?font}
---
service: partner_affiliate_signup
description: Join a software company's affiliate programme
slots:
  applicant:
    descriptions: Name of the applicant; partner name
    kind: person
    examples: Tess Young; Rahul Jain; Moses Kim
  site:
    descriptions: Where they will promote; channel URL
    examples: tessreviews.com; youtube.com/rjtech; mosesdaily.blog; nocode.tips; saasweekly.io; devnotes.in
  audience_size:
    descriptions: Monthly readers or followers; reach
    type: integer
    examples: 5000; 120000; 800
  payout:
    descriptions: How commission is paid; payout method
    choices: paypal; bank_transfer; account_credit
  min_payout:
    descriptions: Balance at which they are paid; payout threshold
    type: amount
    examples: $50; £100; 25 euros
  tax_country:
    descriptions: Country of tax residence; tax country
    kind: country
    examples: India; Canada; Estonia
  tax_id:
    descriptions: Tax number; VAT or TIN
    kind: code
    examples: GB123456789; 98-7654321; ABCDE1234F
  ref_code:
    descriptions: Code their audience will use; referral code
    kind: code
    examples: TESS10; rjtech; MOSES20
conversations:
  - |
    U: [Harper Quinn](applicant), [harperbuilds.com](site), [22000](audience_size) a month, [Canada](tax_country), [wire it](payout=bank_transfer)
    A: Pick a referral code:
       1. **[HARPER](ref_code)**
       2. **[BUILDS15](ref_code)**
       3. Something of your own
    U: 3, [HQ2027](ref_code)
    A: Pay out at [$100](min_payout)?
    U: sure {min_payout=$100}
  - |
    U: I live in Bali but pay tax in [the Netherlands](tax_country), number [NL8821.44.B01](tax_id)
    A: Your name?
    U: [Sanne de Wit](applicant)
    U: that's my old company's number, delete it {tax_id=}
  - |
    A: How big is your audience?
    U: hoping for 10000 but its [1400](audience_size)
    A: Where?
    U: [twitch.tv/codewithmo](site)
    A: Payout method?
    U: [knock it off my subscription](payout=account_credit)
  - |
    U: code [RAVI5](ref_code) and PAN is [BXKPR4410L](tax_id)
    A: How would you like to be paid?
    U: any mode is fine {payout=dontcare}
  - |
    U: HubSpot pays 30%, what do you pay
    A: 25% for a year.
    U: hmm ok. [paypal](payout), every [fifty dollars](min_payout)
  - |
    U: Applying with my newsletter, [ledgerlines.co](site).
    A: And your name?
    U: [Constance Obuya](applicant)
  - |
    U: whats my code {?ref_code}
    A: You haven't chosen one.
    U: [z as in zebra a k ten](ref_code)
---
service: statuspage_maintenance
description: Announce planned maintenance on a status page
slots:
  components:
    descriptions: Parts of the service affected; components
    list: true
    examples: API; dashboard; webhooks; login; mobile sync; billing
  date:
    descriptions: Day of the work; date
    type: date
    examples: Sunday; 18 Jan; tonight
  starts:
    descriptions: Start of the window; from
    type: time
    examples: 02:00; 11pm; midnight
  ends:
    descriptions: End of the window; until
    type: time
    examples: 04:00; 1am; six
  tz:
    descriptions: Time zone of the window; zone
    choices: utc; pacific; eastern; cet; ist
  impact:
    descriptions: Effect on customers; severity
    choices: none; degraded; full_outage
  remind_before:
    descriptions: How long before subscribers are reminded; reminder lead
    kind: duration
    examples: 1 hour; a day; 30 min
conversations:
  - |
    U: [search](components) + [exports](components) [sat](date) [01:00](starts)-[03:00](ends) [GMT](tz=utc), [might be slow](impact=degraded)
    A: Remind subscribers?
    U: [24h](remind_before) before
    U: dba wants till [05:00](ends)
  - |
    U: when's quietest for taking [checkout](components) [completely down](impact=full_outage)
    A: Traffic is lowest:
       1. **[Tuesday](date)**, [3 AM](starts) to [4 AM](ends)
       2. **[Sunday](date)**, [5 AM](starts) to [6 AM](ends)
       Both are [Eastern](tz=eastern).
    U: nobody's working a sunday, first one {date=Tuesday} {starts=3 AM} {ends=4 AM} {tz=eastern}
  - |
    A: Which time zone?
    U: [California](tz=pacific)
    A: Start and end?
    U: [ten pm](starts) [eleven thirty](ends)
    A: Impact?
    U: [they won't notice](impact=none)
  - |
    U: The outage on the 2nd was unplanned. This one is on [the 16th](date), [Paris time](tz=cet), for [SFTP](components).
    A: Is [file storage](components) affected as well?
    U: Good point, yes. {components=file storage}
  - |
    U: [reports](components) [admin](components) [chat](components) [tonight](date)
    A: Posted.
    U: [chat](-components) is unaffected. and postpone, date tbc {date=}
  - |
    U: window from [23:30](starts) [India time](tz=ist)
    A: A reminder how long before?
    U: as you like {remind_before=dontcare}
  - |
    U: does this count against our 99.9
    A: Not if announced in advance.
    U: then list [CDN](components) for [next Thursday](date)
---
services: launchdarkly_flag_rollout; statuspage_maintenance
conversations:
  - |
    U: maintenance on [ledger](statuspage_maintenance.components) [Feb 7](statuspage_maintenance.date) from [2am](statuspage_maintenance.starts)
    A: Announced.
    U: start [new-ledger](launchdarkly_flag_rollout.flag_key) the same day {launchdarkly_flag_rollout.start_date=Feb 7}
    A: At what percentage?
    U: [5](launchdarkly_flag_rollout.pct)
    A: And when does the window end?
    U: [5](statuspage_maintenance.ends)
  - |
    U: [sso-v2](launchdarkly_flag_rollout.flag_key) to [50](launchdarkly_flag_rollout.pct) on [Monday](launchdarkly_flag_rollout.start_date), and warn people [sign-in](statuspage_maintenance.components) is down [Sunday](statuspage_maintenance.date) {statuspage_maintenance.impact=full_outage}
    A: Which time zone?
    U: [New York](statuspage_maintenance.tz=eastern)
    U: only [30](launchdarkly_flag_rollout.pct) percent on the flag
  - |
    U: flag for [Sephora](launchdarkly_flag_rollout.always_on) only
    A: Which flag?
    U: [gift-cards](launchdarkly_flag_rollout.flag_key)
    U: also post a maintenance notice {@statuspage_maintenance}
    A: For which day?
    U: [the 21st](statuspage_maintenance.date)
---
services: podcast_episode_publish; canva_resize_export
conversations:
  - |
    U: publish [Bees in winter](podcast_episode_publish.ep_title) as number [31](podcast_episode_publish.ep_no)
    A: Scheduled.
    U: export the artwork, design has the same name, [3000](canva_resize_export.w) by [3000](canva_resize_export.h) {canva_resize_export.design=Bees in winter}
    A: Format?
    U: [jpg](canva_resize_export.format)
    U: episode goes out [friday](podcast_episode_publish.release)
  - |
    U: [cover art](canva_resize_export.design) with [hot pink](canva_resize_export.accent)
    A: Done.
    U: now the [promo](podcast_episode_publish.ep_type=trailer) for [Gossip Hour](podcast_episode_publish.show)
    A: Which season?
    U: [3](podcast_episode_publish.season_no)
    U: pink's too much, [lilac](canva_resize_export.accent)
  - |
    U: [Nell Ford](podcast_episode_publish.guest) is this week's guest, and I need the [quote card](canva_resize_export.design) in [Georgia](canva_resize_export.font)
    A: How wide?
    U: [800](canva_resize_export.w)
    A: And the episode number?
    U: [80](podcast_episode_publish.ep_no)
---
services: partner_affiliate_signup; apollo_prospect_search
conversations:
  - |
    U: join as affiliate, [Owen Pryce](partner_affiliate_signup.applicant), taxed in [Singapore](partner_affiliate_signup.tax_country)
    A: Welcome aboard.
    U: find me [office managers](apollo_prospect_search.titles) in the same country to pitch {apollo_prospect_search.country=Singapore}
    A: Minimum headcount?
    U: [20](apollo_prospect_search.emp_min)
    U: my code should be [OWEN25](partner_affiliate_signup.ref_code)
  - |
    U: [real estate](apollo_prospect_search.industry) firms in [Spain](apollo_prospect_search.country)
    A: 5,200 found.
    U: sign me up as a partner too, [casatech.es](partner_affiliate_signup.site)
    A: Tax country?
    U: [Andorra](partner_affiliate_signup.tax_country)
    U: cap the firms at [100](apollo_prospect_search.emp_max) staff
  - |
    U: I run a small blog with about [3000](partner_affiliate_signup.audience_size) readers and would like to join as a partner, then get a list of [head teachers](apollo_prospect_search.titles) to write to
    A: How would you like to be paid?
    U: [straight into my account](partner_affiliate_signup.payout=bank_transfer)
    A: And which country are the schools in?
    U: [Wales](apollo_prospect_search.country)
    U: [bursars](apollo_prospect_search.titles) as well
