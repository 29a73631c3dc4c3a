service: ec2_run_instances
description: Launch virtual machines on AWS
slots:
  instance_type:
    descriptions: Machine size; instance type
    examples: t3.micro; m6i.large; c7g.xlarge; r5.2xlarge; g5.xlarge; t4g.small
  count:
    descriptions: Number of machines; instance count
    type: integer
    examples: 2; five; 12
  region:
    descriptions: AWS region; location
    choices: us-east-1; us-west-2; eu-west-1; ap-south-1; ap-northeast-1
  os:
    descriptions: Operating system image; AMI
    examples: Ubuntu 24.04; Debian; Amazon Linux; Windows Server 2022; RHEL 9; Rocky
  disk_gb:
    descriptions: Root disk size in GB; volume size
    type: integer
    examples: 30; 500; eighty
  ports:
    descriptions: Ports to open; ingress rules
    list: true
    type: integer
    examples: 22; 443; 8080
  spot:
    descriptions: Whether to use spot capacity; interruptible
    choices: True; False
conversations:
  - |
    U: [3](count) [m5.large](instance_type) [ubuntu](os) [100](disk_gb)gb [virginia](region=us-east-1), open [22](ports) and [80](ports)
    A: Spot or on-demand?
    U: how much cheaper is spot
    A: About 65%, but machines can be reclaimed.
    U: its only CI, go for it {spot=True}
    A: Anything else?
    U: [443](ports) instead of [80](-ports)
    A: Changed.
    U: make it [4](count)
    A: Four machines.
    U: our bucket's in [oregon](region=us-west-2) so move them there
    A: Moved.
    U: clear the disk size, ill check the image first {disk_gb=}
    U: what type did i pick {?instance_type}
  - |
    U: need a box for a small Django app, users are in [Dublin](region=eu-west-1)
    A: Good fits would be:
       1. **[t3.small](instance_type)**: 2 GB RAM, about $16 a month
       2. **[t3.medium](instance_type)**: 4 GB RAM, about $33 a month
       I'd pair either with [Debian 12](os).
    U: more ram. debian's fine {instance_type=t3.medium} {os=Debian 12}
    U: just [one](count)
  - |
    A: How many instances?
    U: [8](count)
    A: Disk size?
    U: [250](disk_gb)
    A: Region?
    U: [Mumbai](region=ap-south-1) only, and on-demand {spot=False}
  - |
    U: CentOS is dead so [AlmaLinux](os) on a [c6a.4xlarge](instance_type)
    A: Which region?
    U: anywhere {region=dontcare}
  - |
    U: we have 14 running already. add [two](count) in [Tokyo](region=ap-northeast-1)
    A: Open [3389](ports)?
    U: absolutely not. [5432](ports) only
  - |
    U: a [p4d](instance_type) with [2000](disk_gb) gigs
    A: That's $32 an hour.
    U: yikes unset the type {instance_type=}
  - |
    U: can you also reset my Netflix password
    A: No, I only launch machines.
    U: ha ok, [Fedora](os), [6](count) of them
---
service: github_open_pr
description: Open a pull request on GitHub
slots:
  repo:
    descriptions: Repository; repo name
    examples: acme/api; web-client; infra; mlee/dotfiles; payments-svc; docs
  head:
    descriptions: Branch with the changes; source branch
    examples: fix/login; feat-search; bump-deps; jo/refactor; hotfix-221; i18n
  base:
    descriptions: Branch to merge into; target branch
    examples: main; develop; release/2.4; master; staging; next
  title:
    descriptions: Title of the pull request; PR title
    examples: Fix null check; Add dark mode; Upgrade React; remove dead code; Speed up tests; Cache avatars
  reviewers:
    descriptions: People asked to review; reviewers
    list: true
    kind: first_name
    examples: Anya; Dev; Marco
  draft:
    descriptions: Whether it is a draft; work in progress
    choices: True; False
  issue:
    descriptions: Issue it closes; linked issue number
    kind: code
    examples: 412; GH-88; 10931
conversations:
  - |
    U: PR [retry-backoff](head) into [main](base) on [acme/queue](repo), closes [771](issue), ask [Ling](reviewers) and [Rust](reviewers)
    A: Title?
    U: [Back off on 429s](title)
    U: not ready for eyes yet tho {draft=True}
  - |
    U: into [develop](base) from [csv-export](head)
    A: Based on the diff, I suggest:
       - **Title:** [Add CSV export to reports](title)
       - **Reviewers:** [Farah](reviewers), [Tim](reviewers)
       - **Closes:** [305](issue)
       Look good?
    U: title and issue yes. Tim's away so only Farah {title=Add CSV export to reports} {issue=305} {reviewers=Farah}
  - |
    A: Which branches?
    U: [staging](head) and [qa](base)
    A: Merging [staging](head) into [qa](base).
    U: no no qa goes into staging {head=qa} {base=staging}
  - |
    U: 1180 broke the build so open [Revert font change](title) in [storefront](repo)
    A: Draft?
    U: no, ready to go {draft=False}
    A: Reviewers?
    U: whoever {reviewers=dontcare}
  - |
    U: [oauth-pkce](head), link issue [2210](issue), reviewer [Bea](reviewers)
    A: Opened.
    U: it only partly fixes that, unlink it {issue=}
    U: and get [Olu](reviewers) on it instead of [her](-reviewers=Bea)
  - |
    U: should i target main or release/5?
    A: Bug fixes go to [release/5](base).
    U: that then {base=release/5}
  - |
    U: open a pr in [mobile](repo)
    A: From which branch?
    U: [kb/splash-screen](head)
---
service: k8s_scale_deployment
description: Change autoscaling for a Kubernetes deployment
slots:
  deploy:
    descriptions: Deployment to scale; workload name
    examples: frontend; celery-worker; api-v2; ingress; thumbnailer; scheduler
  ns:
    descriptions: Namespace; k8s namespace
    examples: default; payments; team-blue; prod; monitoring; sandbox
  minReplicas:
    descriptions: Fewest pods; floor
    type: integer
    examples: 2; one; 5
  maxReplicas:
    descriptions: Most pods; ceiling
    type: integer
    examples: 10; forty; 25
  cpuTarget:
    descriptions: CPU percentage that triggers scaling; target utilisation
    type: integer
    examples: 70; sixty; 85
  cooldown:
    descriptions: Wait before scaling down; stabilisation window
    kind: duration
    examples: 5m; 90 seconds; ten minutes
  dryRun:
    descriptions: Whether only to simulate; dry run
    choices: True; False
conversations:
  - |
    U: [checkout](deploy) in [shop](ns) [3](minReplicas) to [20](maxReplicas) pods at [65](cpuTarget)% cpu, just show me what would happen {dryRun=True}
    A: It would go from 4 pods to 6.
    U: ok do it for real {dryRun=False}
    U: ceiling [30](maxReplicas)
  - |
    U: [video-encoder](deploy) keeps flapping
    A: That usually means it scales down too fast. I'd recommend:
       1. A cooldown of **[10 minutes](cooldown)**
       2. A floor of **[4](minReplicas)** pods
       Apply one or both?
    U: only the first {cooldown=10 minutes}
    A: Namespace?
    U: [media](ns)
  - |
    A: Maximum replicas?
    U: [12](maxReplicas)
    A: Minimum?
    U: [2](minReplicas)
    U: sorry, [3](minReplicas)
  - |
    U: never more than [fifty](maxReplicas), never fewer than [six](minReplicas), we peaked at 38 on Monday
    A: Which deployment?
    U: [graphql](deploy)
    A: CPU target?
    U: no opinion {cpuTarget=dontcare}
  - |
    U: [redis-proxy](deploy) cooldown [300s](cooldown) target [80](cpuTarget)
    A: Applied.
    U: rm the cooldown {cooldown=}
  - |
    U: pin [cron-runner](deploy) at exactly [1](minReplicas), min and max {maxReplicas=1}
    A: It exists in [batch](ns) and [batch-old](ns).
    U: not the old one {ns=batch}
  - |
    U: what's the max now {?maxReplicas}
    A: Unset. Shall I use [16](maxReplicas)?
    U: let me ask Priti first
---
service: rds_restore_snapshot
description: Restore a database to a point in time
slots:
  source_db:
    descriptions: Database to restore from; source instance
    examples: prod-main; orders-db; crm01; analytics; users-eu; wp-live
  target_db:
    descriptions: Name of the new copy; target instance
    examples: restore-test; orders-copy; tmp01; forensics; qa-db; scratch
  engine:
    descriptions: Database engine; engine
    choices: postgres; mysql; sql_server; oracle
  restore_date:
    descriptions: Day to go back to; snapshot date
    type: date
    examples: yesterday; 14 Nov; last Friday
  restore_time:
    descriptions: Time to go back to; point in time
    type: time
    examples: 13:55; 2am; noon
  multi_az:
    descriptions: Whether the copy has a standby; high availability
    choices: True; False
conversations:
  - |
    U: someone dropped a table at 15:12. restore [billing-prod](source_db) to [15:10](restore_time) [today](restore_date) as [billing-rescue](target_db)
    A: Does it need a standby?
    U: no its throwaway {multi_az=False}
    U: go to [15:05](restore_time) to be safe
  - |
    U: what backups exist for [catalog](source_db)
    A: The latest snapshots are:
       1. **[Jan 9](restore_date)** at [03:00](restore_time)
       2. **[Jan 8](restore_date)** at [03:05](restore_time)
       3. **[Jan 7](restore_date)** at [02:58](restore_time)
    U: oldest {restore_date=Jan 7} {restore_time=02:58}
    A: Name for the copy?
    U: [catalog-jan](target_db)
  - |
    A: Which engine?
    U: [pg](engine=postgres)
    A: Source?
    U: [ledger](source_db)
    A: And target?
    U: [ledger2](target_db)
  - |
    U: Create [hr-uat](target_db) from [hr-live](source_db). It is [Microsoft's](engine=sql_server), and must survive a zone outage. {multi_az=True}
    A: As of when?
    U: [31 March](restore_date), any hour. {restore_time=dontcare}
  - |
    U: [my sequel](engine=mysql) one called [blog](source_db) back to [sunday](restore_date) [midnight](restore_time)
    A: Ready.
    U: hold on scratch sunday, im still reading the logs {restore_date=}
  - |
    U: will this overwrite the original??
    A: No, it makes a new instance, say [restored-1](target_db).
    U: phew. that name's ok {target_db=restored-1}
  - |
    U: restore [erp](source_db)
    A: To [last night](restore_date)?
    U: no the bug started earlier, [the 3rd](restore_date)
---
service: cloudflare_dns_record
description: Add a DNS record in Cloudflare
slots:
  zone:
    descriptions: Domain; zone
    examples: fern.io; example.org; mybakery.co.uk; kite.app; tanaka.jp; oslo-yoga.no
  name:
    descriptions: Subdomain of the record; host label
    examples: www; api; mail; shop; staging; blog
  rtype:
    descriptions: Kind of record; type
    choices: A; AAAA; CNAME; MX; TXT
  content:
    descriptions: What it points at; record value
    examples: 192.0.2.14; shops.myshopify.com; 203.0.113.9; cname.vercel-dns.com; 2001:db8::1; mx.zoho.eu
  ttl:
    descriptions: How long it is cached; time to live
    kind: duration
    examples: 5 min; 1 hour; a day
  proxied:
    descriptions: Whether traffic passes through Cloudflare; orange cloud
    choices: True; False
conversations:
  - |
    U: [A](rtype) record [app](name) on [tidepool.dev](zone) -> [198.51.100.7](content) ttl [2 min](ttl)
    A: Proxy it?
    U: dns only {proxied=False}
    U: last octet wrong, [198.51.100.17](content)
  - |
    U: i want [docs](name) to be an [alias](rtype=CNAME) for [team.gitbook.io](content)
    A: You have these zones:
       - **[wren.com](zone)**
       - **[wren.co.uk](zone)**
       Which should it go in?
    U: british one {zone=wren.co.uk}
    A: TTL?
    U: dont know what that is and dont care {ttl=dontcare}
  - |
    U: Google says I need a [record for receiving email](rtype=MX) on [paulsplumbing.net](zone)
    A: Point it at [smtp.google.com](content)?
    U: yes thats what it says {content=smtp.google.com}
  - |
    A: Which subdomain?
    U: [cdn](name)
    A: Type?
    U: [ipv6](rtype=AAAA), and hide the origin behind you guys {proxied=True}
  - |
    U: [text](rtype=TXT) record, value [verify=81hd02](content), cache [an hour](ttl)
    A: Added.
    U: blank out the ttl {ttl=}
  - |
    U: does it really take 48 hours to propagate
    A: Usually just minutes.
    U: nice. not www, [store](name), on [lumo.de](zone)
  - |
    U: [status](name) subdomain
    A: Pointing where?
    U: [stats.uptimerobot.com](content)
    U: which zone is this in {?zone}
---
service: jenkins_trigger_build
description: Start a CI pipeline run
slots:
  job:
    descriptions: Pipeline to run; job name
    examples: nightly; android-release; e2e; build-api; docs-publish; smoke
  sha:
    descriptions: Commit to build; revision
    kind: code
    examples: 4f2a9c1; be77d03; a1b2c3d
  targets:
    descriptions: Platforms to build for; build matrix
    list: true
    choices: linux; macos; windows; android; ios
  retries:
    descriptions: Times to retry on failure; retry count
    choices: 0; 1; 2; 3
  timeout:
    descriptions: Longest it may run; time limit
    kind: duration
    examples: 30 min; 2h; ninety minutes
  run_tests:
    descriptions: Whether tests are run; test stage
    choices: True; False
conversations:
  - |
    U: kick off [desktop-pkg](job) at [9c01e7f](sha) for [mac](targets=macos) and [win](targets=windows), skip tests {run_tests=False}
    A: Retries?
    U: [none](retries=0)
    U: [ubuntu](targets=linux) too
  - |
    U: rerun [integration](job)
    A: Recent commits:
       1. `[d41d8cd](sha)` Fix flaky login test
       2. `[77ab120](sha)` Bump Gradle
       Which should I build?
    U: gradle one {sha=77ab120}
    A: It timed out at 20 minutes last time. Use [45 minutes](timeout)?
    U: give it [an hour](timeout)
  - |
    A: Which platforms?
    U: both phones {targets=android} {targets=ios}
    A: Run the tests?
    U: always {run_tests=True}
    U: apple cert expired, drop [iphone](-targets=ios)
  - |
    U: build 5512 failed 3 times. try [release](job) again, retry [twice](retries=2)
    A: Any time limit?
    U: doesn't matter {timeout=dontcare}
  - |
    U: [lint](job) on [e e four one nine b](sha) kill after [10m](timeout)
    A: Queued.
    U: remove the sha i havent pushed yet {sha=}
  - |
    U: is the queue long?
    A: Six jobs ahead of you.
    U: ok [perf-bench](job), [linux](targets), [one more go](retries=1) if it fails
  - |
    U: build for [windows](targets)
    A: Which job?
    U: [installer](job)
---
service: pagerduty_oncall_override
description: Put someone on call in place of a colleague
slots:
  schedule:
    descriptions: On-call rota; schedule name
    examples: Platform primary; DBA; payments L2; SRE weekend; mobile; Security
  covering:
    descriptions: Person taking the shift; substitute
    kind: person
    examples: Ravi; Jo Park; Mateo
  replaced:
    descriptions: Person giving up the shift; original on-call
    kind: person
    examples: Hannah; Ade Bello; Yusuf
  start_date:
    descriptions: Day the cover starts; from
    type: date
    examples: Friday; 3 Sep; tonight
  end_date:
    descriptions: Day the cover ends; until
    type: date
    examples: Monday; the 10th; 9/7
  handoff:
    descriptions: Time of the handover; switch time
    type: time
    examples: 9am; 18:00; noon
conversations:
  - |
    U: [Wes](covering) is taking over from [Amina](replaced) on [Infra primary](schedule) [fri](start_date) to [mon](end_date), handoff [5pm](handoff)
    A: Override created.
    U: he can do till [tuesday](end_date)
  - |
    U: This is [Gus](replaced). I've a wedding on [June 7](start_date) and need cover from that day
    A: These teammates are free:
       1. **[Lin Zhao](covering)**, last on call 5 weeks ago
       2. **[Pete Marsh](covering)**, on call last week
       Who shall I put in?
    U: Pete just did it, so Lin {covering=Lin Zhao}
    A: Until?
    U: [June 9](end_date)
  - |
    U: swap [Kat](replaced) out for [Diego](covering)
    A: [Diego](covering) will cover for [Kat](replaced).
    U: argh opposite, she's covering him {covering=Kat} {replaced=Diego}
    A: Which rota?
    U: [Data Eng](schedule)
  - |
    A: Who's covering?
    U: [Soo-jin](covering)
    A: For whom?
    U: [Art](replaced)
    A: Handover time?
    U: any {handoff=dontcare}
  - |
    U: [Network](schedule) rota, [Bjorn](covering) covers from [the 24th](start_date)
    A: Done.
    U: Bjorn backed out. leave it empty till i find someone {covering=}
  - |
    U: I got paged 9 times on Sunday
    A: That's rough. Want someone to cover [tonight](start_date)?
    U: please. anyone but Leo, he's new {start_date=tonight}
  - |
    U: cover ends [Oct 4](end_date), begins [Sept 27](start_date)
    A: Hand over at [10:00](handoff)?
    U: [9:30](handoff), before standup
---
service: gcp_budget_alert
description: Create a spending budget for a cloud project
slots:
  project_id:
    descriptions: Project the budget covers; project
    kind: code
    examples: acme-prod-01; ml-sandbox-7; web-338812
  budget:
    descriptions: Amount allowed in the period; budget
    type: amount
    examples: $5,000; 800 euros; £250
  alert_at:
    descriptions: Spend that triggers a warning; alert threshold
    type: amount
    examples: $4,000; 600 euros; £200
  period:
    descriptions: How often the budget resets; period
    choices: month; quarter; year
  products:
    descriptions: Cloud products counted; service filter
    list: true
    examples: BigQuery; Cloud Run; GKE; Vertex AI; Cloud Storage; Spanner
  email:
    descriptions: Who gets the alert; notification address
    kind: email
    examples: finops@acme.com; me@lee.dev; cto@tern.io
conversations:
  - |
    U: [$3k](budget) [monthly](period=month) on [data-lake-22](project_id), shout at [$2.5k](alert_at), [BigQuery](products) and [Dataflow](products)
    A: Who should I alert?
    U: [costs@heron.ai](email)
    U: count [Pub/Sub](products) as well
  - |
    U: got a surprise $740 bill, never again
    A: That's no fun. Your usual spend is $60, so I'd set:
       - **Budget:** [$100](budget)
       - **Alert:** [$75](alert_at)
       - **Reset:** every [month](period)
    U: perfect {budget=$100} {alert_at=$75} {period=month}
    A: Which project?
    U: [hobby-4471](project_id)
  - |
    A: What's the budget, and when should I warn you?
    U: warn [€9000](alert_at) budget [€12000](budget)
    A: Per month?
    U: [every three months](period=quarter)
  - |
    U: track [Firestore](products), [Maps](products) and [Gemini](products)
    A: Added.
    U: [maps](-products=Maps) is billed to marketing, take it off
    U: [annual](period=year) budget [£20,000](budget)
  - |
    U: alerts to [jan@firma.cz](email) at [500 dollars](alert_at)
    A: Saved.
    U: Jan is leaving, delete his mail {email=}
  - |
    U: does it shut things down at the limit
    A: No, it only alerts.
    U: fine. [ten grand](budget), whichever products {products=dontcare}
  - |
    U: budget for [qa-env-09](project_id)
    A: How much?
    U: waiting on finance for that
---
services: github_open_pr; jenkins_trigger_build
conversations:
  - |
    U: PR from [arm-support](github_open_pr.head) to [main](github_open_pr.base), then run [cross-compile](jenkins_trigger_build.job)
    A: Which commit should I build?
    U: [f00d123](jenkins_trigger_build.sha)
    A: And who reviews the PR?
    U: [Iris](github_open_pr.reviewers)
    U: build only needs [linux](jenkins_trigger_build.targets)
  - |
    U: run [unit](jenkins_trigger_build.job) w [3](jenkins_trigger_build.retries) retries
    A: Passed.
    U: great open [Handle empty cart](github_open_pr.title)
    A: Linked issue?
    U: [6620](github_open_pr.issue)
  - |
    U: draft PR in [sdk](github_open_pr.repo) {github_open_pr.draft=True}
    A: Opened. Start a build?
    U: yes, cap it at [25 min](jenkins_trigger_build.timeout)
    U: pr targets [beta](github_open_pr.base) btw
---
services: rds_restore_snapshot; pagerduty_oncall_override
conversations:
  - |
    U: restore [auth-db](rds_restore_snapshot.source_db) to [yesterday](rds_restore_snapshot.restore_date) [22:00](rds_restore_snapshot.restore_time)
    A: Restoring.
    U: i've been up all night, put [Noel](pagerduty_oncall_override.covering) on call
    A: From which day and time?
    U: [today](pagerduty_oncall_override.start_date) [8am](pagerduty_oncall_override.handoff)
    U: call the copy [auth-fix](rds_restore_snapshot.target_db)
  - |
    U: [Mags](pagerduty_oncall_override.covering) covered from [Dec 28](pagerduty_oncall_override.start_date), can you record that
    A: Recorded.
    U: and roll [reports](rds_restore_snapshot.source_db) back to that date {rds_restore_snapshot.restore_date=Dec 28}
    A: What time?
    U: [6am](rds_restore_snapshot.restore_time)
---
services: ec2_run_instances; cloudflare_dns_record
conversations:
  - |
    U: [one](ec2_run_instances.count) [t3.nano](ec2_run_instances.instance_type) please
    A: It's up at [203.0.113.50](cloudflare_dns_record.content).
    U: point [vpn](cloudflare_dns_record.name) at that {cloudflare_dns_record.content=203.0.113.50}
    A: In which zone?
    U: [corvid.net](cloudflare_dns_record.zone)
    U: open [1194](ec2_run_instances.ports) on the box
  - |
    U: [cname](cloudflare_dns_record.rtype=CNAME) for [wiki](cloudflare_dns_record.name) and a [Debian](ec2_run_instances.os) server
    A: How large a disk?
    U: [40](ec2_run_instances.disk_gb)
  - |
    U: migrating our shop this weekend. the old host charged us $90 a month for 2 cores and fell over every time we sent a newsletter, so I want [two](ec2_run_instances.count) [m7g.large](ec2_run_instances.instance_type) machines on the [west coast](ec2_run_instances.region=us-west-2), and the DNS for [juniperandco.com](cloudflare_dns_record.zone) sorted out afterwards
    A: For the record I'd suggest:
       - **Name:** [www](cloudflare_dns_record.name)
       - **TTL:** [60 seconds](cloudflare_dns_record.ttl), so you can roll back quickly
    U: ttl yes, name should be [new](cloudflare_dns_record.name) for now {cloudflare_dns_record.ttl=60 seconds}
    A: Proxied?
    U: yes {cloudflare_dns_record.proxied=True}
    A: And spot capacity for the machines?
    U: not for a shop {ec2_run_instances.spot=False}
    U: [three](ec2_run_instances.count) machines, on reflection
    U: what ttl did we land on {?cloudflare_dns_record.ttl}
