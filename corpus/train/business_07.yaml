service: cnc_machined_parts_rfq
description: Request a quote for CNC machined parts
slots:
  drawing:
    descriptions: Drawing number of the part; part reference
    kind: code
    examples: DWG-4410; 22-081 rev C; p7731
  material:
    descriptions: Material the part is cut from; stock
    examples: 6061 aluminium; Delrin; 316 stainless; brass; Inconel; PEEK
  qty:
    descriptions: Number of parts; batch size
    type: integer
    examples: 25; two hundred; 1000
  tol_mm:
    descriptions: Tightest tolerance in millimetres; tolerance
    type: decimal
    examples: 0.05; 0.1; .02
  finish:
    descriptions: Surface treatment; finish
    choices: as_machined; anodised; powder_coat; polished
  lead:
    descriptions: Time allowed to make the parts; lead time
    kind: duration
    examples: 5 days; three weeks; a month
  certs:
    descriptions: Whether material certificates are required; mill certs
    choices: True; False
conversations:
  - |
    U: [150](qty) off [BRK-2207](drawing) in [7075](material), ±[0.03](tol_mm), [hard ano](finish=anodised), need mill certs {certs=True}
    A: £18.20 each in [4 weeks](lead), or £27.50 in [8 days](lead).
    U: line's waiting on them, quick one {lead=8 days}
    U: bump to [160](qty) for spares
  - |
    U: we used to make it in mild steel and it rusted
    A: [304 stainless](material) is the budget fix; [titanium](material) is lighter.
    U: budget {material=304 stainless}
    A: Finish?
    U: [mirror shine](finish=polished)
  - |
    A: Tolerance and finish?
    U: it's a doorstop, anything goes for both {tol_mm=dontcare} {finish=dontcare}
    A: Quantity?
    U: [four](qty)
  - |
    U: can you hold 0.005 on a 5 axis? asking generally
    A: On small parts, yes.
    U: noted for future
  - |
    A: I propose [nylon](material), [500](qty) pieces, [as machined](finish=as_machined).
    U: Nylon swells. [Acetal](material). Rest OK. {qty=500} {finish=as_machined}
    A: Certificates?
    U: Not necessary. {certs=False}
  - |
    U: drawing [A-119 rev B](drawing), [painted black, the baked on kind](finish=powder_coat)
    A: Received.
    U: sorry [A-119 rev D](drawing)
    U: and take off the coating, customer hasn't decided {finish=}
  - |
    U: what lead did we agree {?lead}
    A: [6 weeks](lead).
    U: could you do [a month](lead)
    A: Yes.
    U: legend
---
service: line_breakdown_callout
description: Call a maintenance engineer to a stopped factory machine
slots:
  machine:
    descriptions: Machine that has failed; equipment
    examples: palletiser; Haas lathe; shrink wrapper; Kuka robot; bottle filler; press brake
  line_no:
    descriptions: Production line number; line
    choices: 1; 2; 3; 4; 5; 6
  alarm:
    descriptions: Error code on the display; fault code
    kind: code
    examples: E-217; F0004; 1130
  stopped_at:
    descriptions: Time the machine stopped; failure time
    type: time
    examples: 06:10; half two; 11pm
  attend_at:
    descriptions: Time the engineer should attend; visit time
    type: time
    examples: 14:00; 7am; noon
  engineer:
    descriptions: Engineer sent; fitter
    kind: person
    examples: Baz; Marta Kos; Deepak
  isolated:
    descriptions: Whether the machine is locked out; power isolated
    choices: True; False
conversations:
  - |
    U: [labeller](machine) on [3](line_no) died at [0540](stopped_at) showing [E88](alarm), padlock's on {isolated=True}
    A: [Kev](engineer) can come at [7:15](attend_at); [Asha](engineer), who installed it, at [9:00](attend_at).
    U: whoever gets here first {engineer=Kev} {attend_at=7:15}
    U: its line [4](line_no) not 3
  - |
    U: line 2's fine now, it's the [case erector](machine) on [five](line_no=5)
    A: Is it isolated?
    U: not yet still live {isolated=False}
    A: Engineer preference?
    U: anybody with a spanner {engineer=dontcare}
  - |
    A: When did it stop, and when can we get at it?
    U: come at [2pm](attend_at), shift change. it went at [ten past nine](stopped_at)
    A: Any code?
    U: [F 3 0 0 2](alarm)
  - |
    U: what does alarm 504 mean on a Fanuc, it's for my exam
    A: Overtravel.
    U: cheers
  - |
    A: Is it the [extruder](machine) on line [1](line_no) again?
    U: same line, but the [chiller](machine) {line_no=1}
    A: Send [Tomek](engineer) at [16:30](attend_at)?
    U: Tomek good. 16:30 we are washing down {engineer=Tomek}
    A: [18:00](attend_at)?
    U: tak, ok {attend_at=18:00}
  - |
    U: [conveyer](machine) jammed, code [J12](alarm)
    A: Logged.
    U: ignore that code it's an old one from the history screen {alarm=}
  - |
    U: who's coming {?engineer}
    A: [Lorna](engineer), at [3](attend_at).
    U: any time's fine now, we've moved the job {attend_at=dontcare}
---
service: corrugated_carton_run
description: Order custom cardboard boxes from a packaging factory
slots:
  len_cm:
    descriptions: Box length in centimetres; length
    type: decimal
    examples: 30; 42.5; sixty
  wid_cm:
    descriptions: Box width in centimetres; width
    type: decimal
    examples: 20; 18.5; forty
  hgt_cm:
    descriptions: Box height in centimetres; height
    type: decimal
    examples: 10; 7.5; twelve
  board:
    descriptions: Strength of the cardboard; wall type
    choices: single_wall; double_wall; triple_wall
  run:
    descriptions: Number of boxes; order quantity
    type: integer
    examples: 500; 10,000; two thousand
  printed:
    descriptions: Whether the boxes carry a logo; branded
    choices: True; False
  due:
    descriptions: Day the boxes are needed; due date
    type: date
    examples: 9 Nov; next Friday; the 20th
conversations:
  - |
    U: [2500](run) boxes [35](len_cm) x [25](wid_cm) x [12](hgt_cm), plain brown {printed=False}
    A: [Single](board=single_wall), [double](board=double_wall) or [triple](board=triple_wall) wall?
    U: they hold anvils, basically. strongest {board=triple_wall}
    U: height [14](hgt_cm), forgot the foam
  - |
    U: [8](hgt_cm) high, [22](len_cm) long, [16](wid_cm) across, with our logo on {printed=True}
    A: Our stock die is [23](len_cm) by [15](wid_cm), with no tooling fee.
    U: oh use that then {len_cm=23} {wid_cm=15}
    A: How many?
    U: [a thousand](run)
  - |
    U: our old supplier did 5000 for 900 quid
    A: I can do [5000](run) for £840 by [the 17th](due).
    U: you're on {run=5000} {due=the 17th}
    A: Board?
    U: [the thin stuff](board=single_wall)
  - |
    A: When do you need them?
    U: no hurry, whenever there's a gap {due=dontcare}
    A: Printed?
    U: depends on price, ask me later
  - |
    U: are they recyclable
    A: Fully.
    U: and made here?
    A: In Corby.
    U: nice, I'll measure up and come back
  - |
    U: length [40](len_cm) width [55](wid_cm)
    A: Length is normally the bigger one.
    U: swap em then {len_cm=55} {wid_cm=40}
  - |
    A: Repeat of [800](run), [double wall](board=double_wall), for [Monday](due)?
    U: yes but [1200](run) {board=double_wall} {due=Monday}
    U: launch has slipped, no date for now {due=}
---
service: supplier_factory_audit
description: Schedule an inspection of a supplier's factory
slots:
  buyer:
    descriptions: Company commissioning the audit; client
    kind: company
    examples: Northgate Retail; Lumo Toys; fairweave
  factory:
    descriptions: Supplier being audited; factory name
    kind: company
    examples: Hengli Plastics; Sri Ram Knits; Anadolu Tekstil
  country:
    descriptions: Country the factory is in; location
    kind: country
    examples: Vietnam; India; Morocco
  scopes:
    descriptions: Areas the audit covers; modules
    list: true
    choices: quality; labour; fire_safety; environment; security
  auditDate:
    descriptions: Day of the audit; visit date
    type: date
    examples: 11 April; next Tuesday; 5/8
  announced:
    descriptions: Whether the factory is told in advance; pre-notified
    choices: True; False
conversations:
  - |
    U: We are [Birch & Bay](buyer) and we want [Golden Thread Ltd](factory) looked at.
    A: Where are they?
    U: Head office is Hong Kong, the plant's in [Bangladesh](country).
    A: What should we cover?
    U: [Wages and working hours](scopes=labour), and [exits and extinguishers](scopes=fire_safety).
    A: For a dye house I'd add [environment](scopes) and [security](scopes).
    U: Only the first. {scopes=environment}
    A: [4 Nov](auditDate) or [25 Nov](auditDate)?
    U: Is either near a holiday?
    A: Neither.
    U: Sooner, then. {auditDate=4 Nov}
    A: Shall we tell them?
    U: No, surprise them. {announced=False}
    U: The Accord did [fire](-scopes=fire_safety) last month, so remove that.
  - |
    U: audit [Ningbo Sunrise](factory) on behalf of [Tiko GmbH](buyer), [defect rates](scopes=quality) only
    A: Date?
    U: any date suits, and give them notice {auditDate=dontcare} {announced=True}
  - |
    U: would an unannounced one upset the supplier?
    A: Sometimes.
    U: hmm. I'll raise it at Thursday's meeting
  - |
    A: Re-audit [Delta Footwear](factory) in [Indonesia](country)?
    U: we dropped them. [PT Maju](factory), same country {country=Indonesia}
    A: Announced?
    U: your call {announced=dontcare}
  - |
    U: [effluent and emissions](scopes=environment) check, [Mexico](country), [March 6](auditDate)
    A: Booked.
    U: change the whole scope to [C-TPAT](scopes=security) {scopes=}
  - |
    U: when's the visit {?auditDate}
    A: [The 12th](auditDate).
    U: they're shut for Tet, make it [the 26th](auditDate)
---
service: private_label_cosmetics_batch
description: Have a contract manufacturer make an own-brand cosmetic
slots:
  item:
    descriptions: Product to be made; product type
    examples: beard oil; lip balm; shampoo bar; vitamin C serum; body butter; sunscreen
  scent:
    descriptions: Fragrance of the product; scent
    examples: lavender; oud; lime and basil; vanilla; sandalwood; fig, cedar and musk
  fill_ml:
    descriptions: Size of each unit in millilitres; fill volume
    type: integer
    examples: 30; 250; fifty
  units:
    descriptions: Number of units in the batch; order size
    type: integer
    examples: 500; 3000; one thousand
  pack:
    descriptions: Container used; packaging
    choices: jar; pump; tube; dropper
  target_cost:
    descriptions: Cost aimed for per unit; unit price
    type: amount
    examples: $2.50; £1.80; 90 rupees
conversations:
  - |
    U: hiii launching my brand 💅 [hand cream](item), [75](fill_ml)ml, [squeezy](pack=tube), [600](units) units
    A: Our best sellers are [rose](scent), [coconut](scent) and [neroli](scent).
    U: second one!! {scent=coconut}
    A: The minimum for tubes is [1000](units); [jars](pack=jar) start at 300.
    U: ugh ok pots then, same amount {pack=jar}
  - |
    U: something like the Aesop one that's geranium, but mine should be [bergamot and black pepper](scent). a [hand wash](item)
    A: Target cost?
    U: [£2.20](target_cost)
    A: At [2000](units) units we can hit that.
    U: too many for my garage
  - |
    A: Fill size and quantity?
    U: [100](fill_ml), [1500](units)
    A: Packaging?
    U: no preference {pack=dontcare}
    U: make the size [120](fill_ml)
  - |
    U: do you test on animals
    A: Never.
    U: good. [face oil](item) with a [pipette](pack=dropper)
  - |
    A: We could do [toner](item) with [cucumber](scent) at [$1.40](target_cost).
    U: product and price yes, not the cucumber {item=toner} {target_cost=$1.40}
    A: Another scent?
    U: still thinking
  - |
    U: [body lotion](item) [jasmine](scent) [pump](pack)
    A: Noted.
    U: my dermatologist says lose the jasmine {scent=}
  - |
    U: My sister's brand sold 5000 in a week.
    A: Impressive. How many for you?
    U: Let's be humble: [250](units).
---
service: well_water_lab_test
description: Send a water sample to a laboratory for analysis
slots:
  source:
    descriptions: Where the water comes from; sample source
    choices: well; mains; pool; river
  analytes:
    descriptions: Substances to test for; test panel
    list: true
    examples: lead; E. coli; nitrates; PFAS; arsenic; hardness
  bottles:
    descriptions: Number of samples; sample count
    type: integer
    examples: 1; three; 12
  sampled_on:
    descriptions: Day the sample was taken; collection date
    type: date
    examples: today; yesterday; 4 Aug
  turnaround:
    descriptions: How quickly results are returned; TAT
    kind: duration
    examples: 48 hours; 10 days; a week
  report_email:
    descriptions: Where the results are sent; report email
    kind: email
    examples: ann@holm.example; lab@poolco.example; rkd99@mail.example
conversations:
  - |
    U: our [borehole](source=well) smells eggy. took [2](bottles) samples [this morning](sampled_on)
    A: I'd test for [sulphide](analytes), [iron](analytes) and [coliforms](analytes).
    U: all three, plus [manganese](analytes) {analytes=sulphide} {analytes=iron} {analytes=coliforms}
    A: [3 days](turnaround) is $180; [2 weeks](turnaround) is $95.
    U: we're drinking bottled meanwhile so slow is ok {turnaround=2 weeks}
    U: skip [iron](-analytes), had that done in June
  - |
    U: neighbor found radon in hers, should I worry
    A: It's possible. Add a [radon](analytes) test?
    U: maybe later. just [lead](analytes) from the [kitchen tap, city supply](source=mains)
    A: Email?
    U: [t.boone@mail.example](report_email)
  - |
    U: [legionella](analytes) x[6](bottles) from the [hotel swimming baths](source=pool), drawn [Tuesday](sampled_on)
    A: Turnaround?
    U: whatever's normal {turnaround=dontcare}
    U: drawn [Wednesday](sampled_on), I misread the label
  - |
    A: Send the report to [office@anglers.example](report_email)?
    U: nobody reads that one
    A: Where, then?
    U: [pete.marl@post.example](report_email)
  - |
    U: the [creek](source=river) behind the tannery, [chromium](analytes) and [ammonia](analytes)
    A: When was it sampled?
    U: haven't been down yet, probably the weekend
  - |
    U: what am I being tested for again {?analytes}
    A: [Fluoride](analytes), in [24 hours](turnaround).
    U: no rush any more, [5 days](turnaround)
  - |
    U: results to [kim@dairy.example](report_email)
    A: Noted.
    U: actually don't email, I'll phone in {report_email=}
---
service: gauge_calibration_booking
description: Send a measuring instrument to a lab for calibration
slots:
  instrument:
    descriptions: Instrument to be calibrated; device
    examples: torque wrench; Fluke 87V; micrometer; Gilson pipette; pressure gauge; analytical balance
  serial:
    descriptions: Manufacturer's serial number; S/N
    kind: code
    examples: 4471902; MX-22-018; c9931k
  asset_tag:
    descriptions: Customer's own asset number; internal tag
    kind: code
    examples: QA-014; 00872; LAB/6
  cert:
    descriptions: Kind of certificate; calibration level
    choices: traceable; accredited
  where:
    descriptions: Where the work is done; service location
    choices: in_lab; on_site
  cal_date:
    descriptions: Day of the calibration; date
    type: date
    examples: 3 July; Monday; the 18th
  loaner:
    descriptions: Whether a loan instrument is wanted; loan unit
    choices: True; False
conversations:
  - |
    U: [Mitutoyo caliper](instrument), our tag [M-207](asset_tag), s/n [B19044713](serial), [UKAS](cert=accredited) please
    A: [12 Jan](cal_date) [in our lab](where=in_lab), or [29 Jan](cal_date) [at your site](where=on_site)?
    U: I'd rather not post it {cal_date=29 Jan} {where=on_site}
    A: Loan unit?
    U: no point if you're coming here {loaner=False}
  - |
    U: cert on my [sound level meter](instrument) expired 3 May and audit's on the 20th
    A: I can do [the 14th](cal_date).
    U: phew yes. and lend me one meanwhile {cal_date=the 14th} {loaner=True}
    A: Serial?
    U: [two two eight one seven](serial)
  - |
    A: Traceable or accredited?
    U: what's the difference in price
    A: [Traceable](cert=traceable) is $60, [accredited](cert) $140.
    U: sixty bucks one {cert=traceable}
  - |
    U: the sticker we put on says [T-09](asset_tag) and the maker stamped [5520184](serial)
    A: Did you mean serial [5520184](serial) and tag [T-09](asset_tag)?
    U: yes that way round {serial=5520184} {asset_tag=T-09}
  - |
    U: [weighbridge](instrument), so obviously [you come to us](where=on_site)
    A: Day?
    U: any {cal_date=dontcare}
    A: Asset tag?
    U: [WB1](asset_tag)
    U: we're renumbering, leave the tag off the cert {asset_tag=}
  - |
    U: do you repair oscilloscopes too
    A: Calibration only.
    U: ok I'll try Tektronix
  - |
    A: Your [thermocouple](instrument) is due. Book it for [Friday](cal_date)?
    U: That one was scrapped. Do the [hygrometer](instrument) on that day instead. {cal_date=Friday}
    U: I'll [drop it in to you](where=in_lab).
---
service: core_microscope_time
description: Reserve time on a shared instrument in a research facility
slots:
  user:
    descriptions: Researcher using the instrument; operator
    kind: person
    examples: Yuki Mori; ben adeyemi; Clara
  pi:
    descriptions: Head of the researcher's group; principal investigator
    kind: person
    examples: Prof Haas; Dr Okafor; Lindgren
  scope:
    descriptions: Instrument reserved; microscope
    choices: confocal; sem; tem; light_sheet
  day:
    descriptions: Day of the session; date
    type: date
    examples: Wednesday; 8 Oct; tomorrow
  start:
    descriptions: Time the session starts; from
    type: time
    examples: 9; 14:30; 6pm
  hours:
    descriptions: Length of the session; duration
    kind: duration
    examples: 2 hours; 90 min; half a day
  grant:
    descriptions: Grant code to be charged; cost centre
    kind: code
    examples: R01-55821; ERC-9042; 7710-BIO
conversations:
  - |
    U: [Noemi Farkas](user), [Whitlock](pi) lab, [scanning EM](scope=sem) [thurs](day) for [3 hrs](hours)
    A: Free at [8:00](start), [13:00](start) and [19:00](start).
    U: I teach until 5 {start=19:00}
    A: Charge [BB-20771](grant) as usual?
    U: that ran out. [WT-3318](grant)
  - |
    U: which is better for whole zebrafish, confocal or light sheet?
    A: [Light sheet](scope=light_sheet).
    U: ok book it {scope=light_sheet}
    A: When?
    U: any day any time, I live here {day=dontcare} {start=dontcare}
  - |
    U: this is Dr Rao booking for my student [Emeka Obi](user); I'm the PI, put [Dr Rao](pi)
    A: The [TEM](scope=tem) has [an hour](hours) on [Monday](day).
    U: Right instrument and day, but he needs [two hours](hours). {scope=tem} {day=Monday}
  - |
    U: [confocal](scope) [tomorrow](day) [10](start)
    A: Booked.
    U: cells got contaminated 💀 forget tomorrow {day=}
    A: [Friday](day) instead?
    U: they won't be ready
  - |
    U: someone left oil on the 63x at 4pm yesterday
    A: Thanks, I'll have it cleaned.
    U: wasn't me btw
  - |
    A: Your name and your PI's?
    U: [Ivy Cheng](user), [Prof Baptiste](pi)
    A: Grant?
    U: which one did I use before? {?grant}
  - |
    U: start at [2](start) for [45 minutes](hours)
    A: Done.
    U: [2.30](start)*
---
services: private_label_cosmetics_batch; corrugated_carton_run
conversations:
  - |
    U: [2000](private_label_cosmetics_batch.units) units of [foot scrub](private_label_cosmetics_batch.item) in [peppermint](private_label_cosmetics_batch.scent)
    A: Noted.
    U: and a branded mailer for each {corrugated_carton_run.run=2000} {corrugated_carton_run.printed=True}
    A: [12](corrugated_carton_run.len_cm) by [12](corrugated_carton_run.wid_cm) by [8](corrugated_carton_run.hgt_cm) would fit.
    U: footprint's good, go [10](corrugated_carton_run.hgt_cm) tall {corrugated_carton_run.len_cm=12} {corrugated_carton_run.wid_cm=12}
    U: and [eucalyptus](private_label_cosmetics_batch.scent) rather than mint
  - |
    U: [300](corrugated_carton_run.run) outer cartons by [May 2](corrugated_carton_run.due) for our [conditioner](private_label_cosmetics_batch.item), which I need made too
    A: How many bottles?
    U: [3600](private_label_cosmetics_batch.units)
    A: Carton strength?
    U: whatever you think {corrugated_carton_run.board=dontcare}
---
services: line_breakdown_callout; gauge_calibration_booking
conversations:
  - |
    U: [checkweigher](line_breakdown_callout.machine) on line [2](line_breakdown_callout.line_no) is rejecting everything
    A: [Sol](line_breakdown_callout.engineer) can come at [1pm](line_breakdown_callout.attend_at).
    U: great. it'll want recalibrating after, [tomorrow](gauge_calibration_booking.cal_date) {line_breakdown_callout.engineer=Sol} {line_breakdown_callout.attend_at=1pm} {gauge_calibration_booking.instrument=checkweigher}
    A: Serial number?
    U: [CW-66012](gauge_calibration_booking.serial)
    A: And the fault code?
    U: [W31](line_breakdown_callout.alarm)
  - |
    U: calibrate a [dial gauge](gauge_calibration_booking.instrument) pls
    A: [The 9th](gauge_calibration_booking.cal_date)?
    U: hang on the [boiler](line_breakdown_callout.machine) just tripped, send someone
    A: On the way.
    U: right. yes the 9th is fine {gauge_calibration_booking.cal_date=The 9th}
---
services: cnc_machined_parts_rfq; supplier_factory_audit
conversations:
  - |
    U: Please quote [2,000](cnc_machined_parts_rfq.qty) of [HX-3](cnc_machined_parts_rfq.drawing).
    A: In [bronze](cnc_machined_parts_rfq.material), as drawn, or in cheaper [zinc alloy](cnc_machined_parts_rfq.material)?
    U: As drawn. {cnc_machined_parts_rfq.material=bronze}
    A: The drawing shows [0.01](cnc_machined_parts_rfq.tol_mm) mm. Relaxing to [0.08](cnc_machined_parts_rfq.tol_mm) saves 20%.
    U: Who would be making them?
    A: Our partner [Kaizen Metal](supplier_factory_audit.factory) in [Malaysia](supplier_factory_audit.country).
    U: I shall want that plant audited first. {supplier_factory_audit.factory=Kaizen Metal} {supplier_factory_audit.country=Malaysia}
    A: Covering what?
    U: [Process control](supplier_factory_audit.scopes=quality) and [treatment of workers](supplier_factory_audit.scopes=labour).
    A: Is [17 Feb](supplier_factory_audit.auditDate) suitable?
    U: I am at a funeral in Leeds that day, but I need not attend, so yes. {supplier_factory_audit.auditDate=17 Feb}
    U: As to the tolerance, the looser one will do. {cnc_machined_parts_rfq.tol_mm=0.08}
    A: Your company?
    U: [Garrick Valves](supplier_factory_audit.buyer).
    A: Lead time?
    U: Immaterial. {cnc_machined_parts_rfq.lead=dontcare}
  - |
    U: [50](cnc_machined_parts_rfq.qty) spacers in [PTFE](cnc_machined_parts_rfq.material)
    A: Quoted. We also audit suppliers, from $299.
    U: we had one done in China in 2020, never again
    A: Understood. Certificates for the spacers?
    U: yes {cnc_machined_parts_rfq.certs=True}
    U: oops [500](cnc_machined_parts_rfq.qty)
    A: In [10 days](cnc_machined_parts_rfq.lead)?
    U: works {cnc_machined_parts_rfq.lead=10 days}
    U: thanks bye
