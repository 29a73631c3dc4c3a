service: ga4_run_report
description: Run a Google Analytics report
slots:
  property:
    descriptions: Site or app to report on; GA property
    examples: shop.fern.com; the blog; Android app; docs site; Marketing UK; checkout
  metrics:
    descriptions: Numbers to report; metrics
    list: true
    choices: sessions; active_users; bounce_rate; revenue; conversions; page_views
  dimension:
    descriptions: What to break results down by; group by
    choices: country; device; source; landing_page
  range:
    descriptions: Period covered; date range
    kind: period
    examples: last month; past 7 days; Q2
  compare_to:
    descriptions: Period to compare against; baseline range
    kind: period
    examples: the previous month; last year; Q1
  limit:
    descriptions: Most rows returned; row limit
    type: integer
    examples: 10; fifty; 200
conversations:
  - |
    U: [visits](metrics=sessions) and [sales $](metrics=revenue) [last quarter](range) by [where the traffic came from](dimension=source)
    A: Which property?
    U: [store.kitely.com](property)
    A: Organic leads with 41,200 sessions.
    U: top [5](limit) only
    A: Trimmed.
    U: vs [Q3 2025](compare_to)
    A: Revenue is up 12%.
    U: huh, Dan said it fell in October
    A: October dipped, then November recovered.
    U: add [goal completions](metrics=conversions), drop [visits](-metrics=sessions)
    A: Updated.
    U: split by [mobile vs desktop](dimension=device) instead
    A: Done.
    U: lose the comparison {compare_to=}
  - |
    U: Is the [help centre](property) doing well?
    A: I can look at that a few ways:
       1. **[Active users](metrics=active_users)** for reach
       2. **[Bounce rate](metrics=bounce_rate)** for engagement
       3. **[Page views](metrics=page_views)** for volume
       Which should I pull?
    U: 1 and 2, for [this year](range) {metrics=active_users} {metrics=bounce_rate}
  - |
    U: against [last week](compare_to), how's [this week](range) on [pageviews](metrics=page_views)
    A: How many rows?
    U: dont care {limit=dontcare}
  - |
    A: What period should I cover?
    U: [the last 90 days](range)
    A: And compare with?
    U: [the 90 days before](compare_to)
  - |
    U: which [nations](dimension=country) do our [iOS app](property) [users](metrics=active_users) come from, give me [twenty](limit)
    A: For [last month](range)?
    U: no, [year to date](range)
  - |
    U: what does bounce rate even mean
    A: The share of sessions with no engagement.
    U: ok show [that](metrics=bounce_rate) per [entry page](dimension=landing_page)
  - |
    U: [revenue](metrics) for june sorry [july](range)
    A: $88,410.
    U: which site is that for {?property}
---
service: mixpanel_funnel
description: Build a conversion funnel in Mixpanel
slots:
  first_event:
    descriptions: Event that starts the funnel; step one
    examples: Sign Up; app_open; viewed pricing; Add to Cart; trial_started; invite sent
  last_event:
    descriptions: Event that counts as converting; goal step
    examples: Purchase; subscription_created; first upload; Checkout Done; booked demo; level_5
  window:
    descriptions: Time allowed to convert; conversion window
    kind: duration
    examples: 7 days; 24h; two weeks
  from_date:
    descriptions: First day of data; from
    type: date
    examples: Jan 1; 2026-09-01; Monday
  to_date:
    descriptions: Last day of data; to
    type: date
    examples: today; March 31; 30/09
  platform:
    descriptions: Platform filter; os
    choices: ios; android; web
  excl_internal:
    descriptions: Whether staff accounts are left out; exclude employees
    choices: True; False
conversations:
  - |
    U: [install](first_event) -> [paid_plan](last_event) within [14 days](window), [nov 1](from_date) to [nov 30](to_date), [iphones](platform=ios)
    A: 3.8% convert. Exclude staff?
    U: yes pls {excl_internal=True}
    U: now [30 days](window)
  - |
    U: how many people hit [Order Placed](last_event) after [Search](first_event)
    A: Which platform?
    U: makes no difference {platform=dontcare}
    A: Since when?
    U: [the 5th](from_date)
  - |
    U: funnel starting at signup
    A: Three events look like that:
       1. `[signup_started](first_event)` (52k)
       2. `[signup_complete](first_event)` (31k)
       3. `[signup_legacy](first_event)` (no data since May)
       Which one?
    U: the 31k one {first_event=signup_complete}
    A: And the goal?
    U: [project_created](last_event)
  - |
    A: Which two events?
    U: [Share](first_event) and [Export](last_event)
    A: Only 0.2%.
    U: oh I've got them backwards {first_event=Export} {last_event=Share}
    U: and [browser](platform=web) only
  - |
    U: We shipped v4.2 on the 9th. Look at [Pixel and Samsung phones](platform=android) up to [yesterday](to_date), and keep our own testers in. {excl_internal=False}
    A: Start from [the 9th](from_date)?
    U: Yes. {from_date=the 9th}
  - |
    U: [email opened](first_event) to [renewal](last_event), [48 hrs](window)
    A: 6.1%.
    U: unset the window {window=}
  - |
    U: can this export to Sheets
    A: Yes, as CSV.
    U: cool. data from [1 Aug](from_date), end date tbd
---
service: snowflake_query_job
description: Run a saved query on a Snowflake warehouse
slots:
  tbl:
    descriptions: Table to read; source table
    examples: orders; dim_customer; raw.events; FCT_PAYMENTS; inventory_daily; hr.staff
  cols:
    descriptions: Columns to select; fields
    list: true
    examples: email; created_at; total; sku; user_id; region
  order_by:
    descriptions: Column to sort on; sort key
    examples: updated_at; amount; last_name; score; qty; ship_date
  dir:
    descriptions: Sort direction; order
    choices: asc; desc
  n:
    descriptions: Maximum number of rows; limit
    type: integer
    examples: 100; 5000; ten
  wh_size:
    descriptions: Size of the warehouse; compute size
    choices: xs; s; m; l; xl
  fmt:
    descriptions: Output file format; export type
    choices: csv; json; parquet
conversations:
  - |
    U: [id](cols), [plan](cols), [mrr](cols) from [subscriptions](tbl), [biggest](dir=desc) [mrr](order_by) first, [50](n) rows
    A: Format?
    U: [something excel opens](fmt=csv)
    U: also [churned_at](cols), and i dont need [plan](-cols)
  - |
    U: dump [clickstream](tbl) to [parquet](fmt)
    A: That's 2.1 billion rows. Your options:
       | Size | Time | Credits |
       | [Medium](wh_size=m) | 40 min | 2.7 |
       | [X-Large](wh_size=xl) | 11 min | 2.9 |
       Which do you want?
    U: faster one {wh_size=xl}
    U: cap at [1000000](n) for now
  - |
    A: Which table?
    U: not refunds_old, [refunds_v2](tbl)
    A: Sort by?
    U: [refund_date](order_by), [oldest first](dir=asc)
  - |
    U: pull [name](cols) and [phone](cols) out of [leads](tbl) on the [tiniest warehouse](wh_size=xs)
    A: Include [owner_id](cols) and [stage](cols) too?
    U: stage only {cols=stage}
    A: Sort order?
    U: order and format are both irrelevant {dir=dontcare} {fmt=dontcare}
  - |
    U: [TRIPS](tbl) limit [20](n) as [jsn](fmt=json)
    A: Here are 20 rows.
    U: remove the limit {n=}
    U: bump to [large](wh_size=l)
  - |
    U: why did last night's job on invoices take 3 hours
    A: It was queued behind dbt.
    U: figures. query [credit_notes](tbl) for me
  - |
    U: select [lat](cols) [lng](cols) sorted on [ts](order_by)
    A: From which table?
    U: [pings](tbl). actually replace the columns with just [geohash](cols) {cols=}
---
service: datadog_monitor_create
description: Create a Datadog alert monitor
slots:
  svc:
    descriptions: Service being watched; service tag
    examples: checkout-api; nginx; auth; Redis; billing-worker; Kafka
  metric:
    descriptions: Signal to watch; metric
    choices: cpu; memory; latency; error_rate; disk
  warn:
    descriptions: Value that raises a warning; warning threshold
    type: decimal
    examples: 70; 0.5; 250
  crit:
    descriptions: Value that raises a critical alert; critical threshold
    type: decimal
    examples: 90; 2.5; 800
  for:
    descriptions: How long it must persist; evaluation window
    kind: duration
    examples: 5m; ten minutes; 1 hour
  env:
    descriptions: Environment; env tag
    choices: prod; staging; dev
  notify:
    descriptions: Where alerts are sent; notification channels
    list: true
    choices: slack; pagerduty; email; sms
conversations:
  - |
    U: [postgres](svc) [running out of space](metric=disk), warn [80](warn) crit [92](crit), [live](env=prod), [page oncall](notify=pagerduty)
    A: Over what window?
    U: [15m](for)
    U: [slack](notify) too
  - |
    U: tell me when [search-api](svc) [gets slow](metric=latency)
    A: Its p95 is normally 180 ms, so I'd suggest:
       - **Warning:** [300](warn) ms
       - **Critical:** [600](crit) ms
       - **Window:** [10 minutes](for)
       Shall I create it?
    U: critical at [500](crit), rest is good {warn=300} {for=10 minutes}
    A: Where should alerts go?
    U: [text me](notify=sms)
  - |
    A: What are the warning and critical thresholds?
    U: [1.5](warn) / [4](crit)
    A: On which metric?
    U: [5xx](metric=error_rate) on [gateway](svc)
  - |
    U: [elasticsearch](svc) hit 97 on saturday and fell over. watch its [RAM](metric=memory), critical at [88](crit)
    A: Warn at [75](warn)?
    U: no warnings, nobody reads them
  - |
    U: [processor load](metric=cpu) in [preprod](env=staging), send to [my inbox](notify=email) and [PD](notify=pagerduty)
    A: Paging for staging may wake people.
    U: true, no [PD](-notify=pagerduty)
    A: Which service?
    U: [image-resizer](svc)
  - |
    U: monitor [RabbitMQ](svc) warn [60](warn) for [2 min](for)
    A: Environment?
    U: any {env=dontcare}
    U: blank the warn level {warn=}
  - |
    U: whats crit set at {?crit}
    A: Nothing yet.
    U: [ninety five](crit)
---
service: tableau_subscription
description: Have a Tableau dashboard mailed on a schedule
slots:
  workbook:
    descriptions: Dashboard to send; view name
    examples: Sales Overview; churn cohort; Exec KPIs; warehouse ops; NPS trend; Headcount
  recipients:
    descriptions: People who receive it; subscribers
    list: true
    kind: person
    examples: Helen; Tariq Aziz; Yuki
  freq:
    descriptions: How often it is sent; cadence
    choices: daily; weekly; monthly; quarterly
  sendTime:
    descriptions: Time of day it goes out; send time
    type: time
    examples: 8am; 17:30; seven
  format:
    descriptions: Attachment type; file format
    choices: pdf; png; xlsx
  skipIfEmpty:
    descriptions: Whether to hold it back when there is no data; suppress empty
    choices: True; False
conversations:
  - |
    U: send [Pipeline Health](workbook) to [Chase](recipients) and [Nkechi](recipients) [every monday](freq=weekly) [7:30](sendTime) as a [picture](format=png)
    A: Should I skip it when there's no data?
    U: send regardless {skipIfEmpty=False}
    U: [Chase](-recipients) left, put [Wanda Kruk](recipients)
  - |
    U: my boss wants the margin thing
    A: I see two dashboards about margin:
       1. **[Gross Margin by SKU](workbook)**, updated today
       2. **[Margin Bridge FY25](workbook)**, last updated in April
       Which one?
    U: the fresh one {workbook=Gross Margin by SKU}
    A: Who's your boss?
    U: [Ingrid Solheim](recipients)
  - |
    A: How often?
    U: [four times a year](freq=quarterly)
    A: Which format?
    U: they like to fiddle so a [spreadsheet](format=xlsx)
    U: its the [Cash Flow](workbook) one
  - |
    U: Please mail [Stock Outs](workbook) [each morning](freq=daily) at [06:00](sendTime), but not if it's blank. {skipIfEmpty=True}
    A: As [PDF](format=pdf)?
    U: That will do. {format=pdf}
  - |
    U: Bilal built [Ad Spend](workbook), subscribe [Cora](recipients) to it
    A: What time should it go?
    U: no strong feelings {sendTime=dontcare}
    U: [once a month](freq=monthly)
  - |
    U: [attrition](workbook) at [9](sendTime) to [dev](recipients), [pat](recipients), [lou](recipients)
    A: Done.
    U: wait its confidential. empty the list {recipients=}
  - |
    U: is Power BI cheaper than this
    A: I can't compare prices, but I can schedule a dashboard.
    U: fine, [Web Traffic](workbook)
---
service: optimizely_experiment
description: Launch an A/B test
slots:
  exp_name:
    descriptions: Name of the experiment; test name
    examples: green CTA; hero-v2; Free shipping banner; short form; sticky nav; annual default
  url:
    descriptions: Page under test; target path
    examples: /pricing; homepage; /checkout/step2; signup page; /blog; cart
  variants:
    descriptions: Number of versions including control; arm count
    choices: 2; 3; 4; 5
  traffic_pct:
    descriptions: Percent of visitors included; allocation
    type: integer
    examples: 50; ten; 100
  confidence:
    descriptions: Significance level in percent; stat sig threshold
    type: integer
    examples: 95; 90; ninety nine
  start:
    descriptions: Launch day; start date
    type: date
    examples: Monday; 4 Apr; tomorrow
  stop:
    descriptions: Day it ends; end date
    type: date
    examples: the 30th; May 2; next Friday
conversations:
  - |
    U: [trust badges](exp_name) on [/payment](url), [plain A/B](variants=2), [25](traffic_pct)% of traffic at [95](confidence)%
    A: Dates?
    U: [mar 3](start) - [mar 24](stop)
    U: traffic to [40](traffic_pct)
  - |
    U: how long should i run a test on the [product page](url)
    A: It depends on the lift you expect:
       1. Big change: stop on **[June 14](stop)**
       2. Subtle change: stop on **[July 5](stop)**
       Both assume a start of [June 1](start).
    U: its subtle. that start works {stop=July 5} {start=June 1}
    A: What should I call it?
    U: [rounded corners](exp_name)
  - |
    A: How many versions?
    U: [control plus two](variants=3)
    A: What share of visitors?
    U: [60](traffic_pct)
    A: And confidence?
    U: [90](confidence)
  - |
    U: The last test ran on 10% and told us nothing. Put [Video header](exp_name) on [100](traffic_pct)% from [Thursday](start).
    A: Ending [the 28th](stop)?
    U: No, that's Black Friday. [The 26th](stop).
  - |
    U: [four](variants=4) arms on [/login](url) ending [sept 9](stop)
    A: Saved.
    U: leave it open ended actually {stop=}
    U: and the name doesnt matter {exp_name=dontcare}
  - |
    U: if i went 99 would it take longer?
    A: About 60% longer.
    U: stay at [ninety five](confidence) then
  - |
    U: launch [exit popup](exp_name) [tmw](start)
    A: On which page?
    U: [basket](url)
---
service: stripe_payments_search
description: Search payments in the Stripe dashboard
slots:
  customer_email:
    descriptions: E-mail of the payer; customer
    kind: email
    examples: a.roy@gmail.com; buy@kiln.co; tess@proton.me
  amount_gte:
    descriptions: Smallest amount; min amount
    type: amount
    examples: $20; 100 euros; £5
  amount_lte:
    descriptions: Largest amount; max amount
    type: amount
    examples: $500; 2k; £99.99
  status:
    descriptions: Outcome of the payment; status
    choices: succeeded; failed; refunded; disputed
  created:
    descriptions: When the payments were made; period
    kind: period
    examples: last week; this month; past 24 hours
  method:
    descriptions: How it was paid; payment method type
    choices: card; bank_debit; wallet; buy_now_pay_later
  last4:
    descriptions: Last four digits of the card; card ending
    kind: code
    examples: 4242; 0019; 8831
conversations:
  - |
    U: [chargebacks](status=disputed) over [$200](amount_gte) [this quarter](created)
    A: There are 14.
    U: under [$1,000](amount_lte)
    A: Nine remain.
    U: just [Klarna](method=buy_now_pay_later)
  - |
    U: customer says she was charged 3 times, [mina.k@yahoo.com](customer_email), [amex](method=card) ending [1005](last4)
    A: I see one success and two declines.
    U: show the [declines](status=failed)
    U: sorry its [1050](last4)
  - |
    A: What amount range?
    U: [40 quid](amount_gte) to [60 quid](amount_lte)
    A: Which status?
    U: all of them, any {status=dontcare}
  - |
    U: [apple pay](method=wallet) ones that [went through](status=succeeded)
    A: That's over 8,000 payments. To narrow it down I could use:
       - **[today](created)** (31 results)
       - **[the past 7 days](created)** (260 results)
       - **[last month](created)** (1,104 results)
    U: the 260 {created=the past 7 days}
    U: at least [€75](amount_gte)
  - |
    U: Please list [SEPA](method=bank_debit) payments we [gave back](status=refunded) in [December](created), at most [€300](amount_lte).
    A: None found.
    U: Then remove the upper limit. {amount_lte=}
  - |
    U: our payout was $4,310 on friday, is that normal
    A: It's close to your average.
    U: k. look up [ops@marlowe.io](customer_email)
  - |
    U: card ending [double seven three one](last4)
    A: Two match, from [li@qq.com](customer_email) and [sam@hey.com](customer_email).
    U: sam's {customer_email=sam@hey.com}
---
service: splunk_log_search
description: Search application logs
slots:
  term:
    descriptions: Text to look for; search string
    examples: NullPointerException; timeout; connection refused; OOMKilled; deadlock; invalid token
  app:
    descriptions: Application that wrote the logs; source
    examples: Jenkins; payments; Tomcat; mobile-bff; Airflow; haproxy
  level:
    descriptions: Log severity; level
    choices: debug; info; warn; error
  earliest:
    descriptions: Start of the time window; from time
    type: time
    examples: 02:00; 9am; midnight
  latest:
    descriptions: End of the time window; to time
    type: time
    examples: 02:45; noon; 6pm
  day:
    descriptions: Day to search; date
    type: date
    examples: yesterday; 3 Feb; Monday
  trace_id:
    descriptions: Request trace identifier; trace
    kind: code
    examples: a91f03c2; req-88213; 7be4-11aa
conversations:
  - |
    U: grep [ECONNRESET](term) in [orders-svc](app) [yesterday](day) between [14:05](earliest) and [14:20](latest)
    A: 312 hits.
    U: go back to [13:50](earliest)
    U: [errors](level=error) only
  - |
    U: user 50412 got a 502, trace is [c07d9e41](trace_id)
    A: It passes through three apps:
       1. **[envoy](app)**: 2 lines
       2. **[cart](app)**: 48 lines
       3. **[pricing](app)**: 5 lines
       Which shall I open?
    U: the noisy one {app=cart}
    U: at the [most verbose](level=debug) level
  - |
    A: What should I search for?
    U: [disk quota exceeded](term)
    A: In which app?
    U: no clue yet
    A: Which day?
    U: [last Sunday](day)
  - |
    U: [Keycloak](app) [warnings](level=warn) before [7am](latest) [today](day)
    A: None.
    U: ok any level {level=dontcare}
    U: and ditch the 7am cutoff {latest=}
  - |
    U: Alert fired 03:12. Show me [Grafana](app) from [03:00](earliest).
    A: Until [03:30](latest)?
    U: Sure. {latest=03:30}
  - |
    U: trace [f as in fox nine two two a](trace_id)
    A: Nothing found.
    U: forget the trace, look for [handshake failed](term) {trace_id=}
  - |
    U: how long do we keep logs, 30 days?
    A: 45 days.
    U: good, [Dec 2](day), [segfault](term)
---
services: datadog_monitor_create; splunk_log_search
conversations:
  - |
    U: search [inventory-api](splunk_log_search.app) for [heap space](splunk_log_search.term) [today](splunk_log_search.day)
    A: 77 hits.
    U: yikes put a [memory](datadog_monitor_create.metric) monitor on it {datadog_monitor_create.svc=inventory-api}
    A: Critical at?
    U: [85](datadog_monitor_create.crit)
    U: and check the logs for [yesterday](splunk_log_search.day) instead
  - |
    U: alert on [failures](datadog_monitor_create.metric=error_rate) for [mailer](datadog_monitor_create.svc) above [2](datadog_monitor_create.crit), critical
    A: Created.
    U: separately, logs for [cron](splunk_log_search.app)
    A: From what time?
    U: [4am](splunk_log_search.earliest)
---
services: ga4_run_report; stripe_payments_search
conversations:
  - |
    U: [conversions](ga4_run_report.metrics) for [last weekend](ga4_run_report.range)
    A: 214.
    U: and stripe payments that [bounced](stripe_payments_search.status=failed) over the same stretch {stripe_payments_search.created=last weekend}
    A: 38.
    U: above [$50](stripe_payments_search.amount_gte)
  - |
    U: [refunds](stripe_payments_search.status=refunded) in [May](stripe_payments_search.created) plus GA [revenue](ga4_run_report.metrics) for [April](ga4_run_report.range)
    A: Which property for the analytics?
    U: [EU shop](ga4_run_report.property)
    U: only [Mastercard](stripe_payments_search.method=card) on the refunds
---
services: optimizely_experiment; mixpanel_funnel
conversations:
  - |
    U: run [one-page checkout](optimizely_experiment.exp_name) from [May 5](optimizely_experiment.start) to [May 19](optimizely_experiment.stop)
    A: Scheduled.
    U: funnel over the same dates, [Cart Viewed](mixpanel_funnel.first_event) to [Paid](mixpanel_funnel.last_event) {mixpanel_funnel.from_date=May 5} {mixpanel_funnel.to_date=May 19}
    A: Conversion window?
    U: [1 day](mixpanel_funnel.window)
    U: test gets [30](optimizely_experiment.traffic_pct)% of visitors
  - |
    U: funnel from [Landing](mixpanel_funnel.first_event) since [Feb 1](mixpanel_funnel.from_date)
    A: To which event?
    U: [Quote Requested](mixpanel_funnel.last_event)
    A: Only 1.1% get there.
    U: awful. lets test [three](optimizely_experiment.variants=3) versions of [/quote](optimizely_experiment.url)
    A: Starting when?
    U: [Monday](optimizely_experiment.start)
  - |
    U: I need an A/B test and a funnel. Test first. {@optimizely_experiment}
    A: What's it called?
    U: [bigger search box](optimizely_experiment.exp_name)
    A: And which event ends the funnel?
    U: [result_clicked](mixpanel_funnel.last_event), [desktop site](mixpanel_funnel.platform=web)
    U: confidence [90](optimizely_experiment.confidence) is plenty
