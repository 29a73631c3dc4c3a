service: summit_delegate_ticket
description: Register a delegate for an industry conference
slots:
  delegate:
    descriptions: Name printed on the badge; attendee
    kind: person
    examples: Oyin Bello; frank de wit; Dr Skye Marr
  employer:
    descriptions: Organisation the delegate represents; affiliation
    kind: company
    examples: Arup; Telstra; hollow oak ltd
  pass:
    descriptions: Type of ticket; pass level
    choices: full; single_day; student; virtual
  workshops:
    descriptions: Workshops the delegate joins; breakout sessions
    list: true
    examples: Pricing Lab; Intro to ESG; storytelling; Hiring at Scale; AI in Audit; negotiation
  diet:
    descriptions: Dietary needs; food requirements
    examples: vegan; halal; no nuts; coeliac; Jain; dairy free and no pork
  promo:
    descriptions: Discount code; voucher
    kind: code
    examples: EARLY25; spk-100; MEMBER7
  gala:
    descriptions: Whether the delegate attends the gala dinner; dinner ticket
    choices: True; False
conversations:
  - |
    U: [Anneke Brill](delegate), [Rabobank](employer), [all three days](pass=full), code [LOYAL15](promo)
    A: Workshops on offer:
       1. [Fraud Signals](workshops), 9:00
       2. [Open Banking](workshops), 11:30
       3. [Leading Change](workshops), 15:00
    U: first and last {workshops=Fraud Signals} {workshops=Leading Change}
    A: Gala dinner?
    U: who's speaking at it?
    A: A polar explorer.
    U: ha, ok, count me in {gala=True}
    A: Dietary needs?
    U: [pescatarian](diet)
    U: my train leaves at 4 so drop the [afternoon one](-workshops=Leading Change)
    A: [Open Banking](workshops) instead?
    U: nah I know all that
    A: Your code has expired, sorry.
    U: remove it then {promo=}
  - |
    U: im [doing my phd](pass=student), is there a cheap rate for me
    A: Yes, $90. Name?
    U: [Hyun-woo Seo](delegate)
    A: Any dietary needs?
    U: i'll eat anything {diet=dontcare}
  - |
    U: Last year I had the full pass and my colleague from Oracle did online. Is the programme out?
    A: On 3 March.
    U: I'll wait for that.
  - |
    A: You're pre-filled as [Tom Reilly](delegate) of [Accenture](employer). Correct?
    U: name yes, but I moved to [Version 1](employer) {delegate=Tom Reilly}
    A: Pass?
    U: I'll [watch from home](pass=virtual)
  - |
    U: [just the Tuesday](pass=single_day), no dinner, [kosher](diet) lunch {gala=False}
    A: Add [Brand Voice](workshops)?
    U: rather do [Data Ethics](workshops)
  - |
    U: code is [s p r i n g two zero](promo)
    A: Applied. Upgrade to [full](pass) for £40?
    U: only forty? go on {pass=full}
  - |
    U: ticket for my boss [Celia Grant](delegate), I'm her PA Josh
    A: Will she go to the gala?
    U: I'll have to ask her
---
service: trade_fair_floor_space
description: Reserve an exhibition stand at a trade show
slots:
  exhibitor:
    descriptions: Company taking the stand; exhibitor name
    kind: company
    examples: Voltaic Tools; Maison Riz; greenloop
  stand_no:
    descriptions: Stand number on the floor plan; booth
    kind: code
    examples: B14; 2207; H3-40
  width_m:
    descriptions: Width of the stand in metres; frontage
    type: decimal
    examples: 3; 4.5; six
  depth_m:
    descriptions: Depth of the stand in metres; depth
    type: decimal
    examples: 2; 2.5; four
  build:
    descriptions: How the stand is supplied; build type
    choices: space_only; shell_scheme; turnkey
  badges:
    descriptions: Number of staff badges; exhibitor passes
    type: integer
    examples: 2; five; 8
conversations:
  - |
    U: [Brightwell Pumps](exhibitor), [6](width_m) wide by [3](depth_m) deep, [we bring our own stand](build=space_only)
    A: [C22](stand_no) is by the café and [F09](stand_no) faces the entrance.
    U: people linger near coffee. that one {stand_no=C22}
    A: Badges?
    U: [4](badges)
  - |
    A: [A5](stand_no) is free, next to the toilets.
    U: no thanks
    A: [D31](stand_no), on a corner?
    U: who's next door
    A: Bosch.
    U: sold {stand_no=D31}
  - |
    U: depth [2](depth_m) width [5](width_m)
    A: And the build?
    U: [you do everything, we just turn up](build=turnkey)
    U: width [5.5](width_m) rather
  - |
    U: we had G12 in 2023 and got no footfall
    A: Any stand in mind this time?
    U: honestly any, it's down to luck {stand_no=dontcare}
  - |
    A: The starter package is [3](width_m) by [2](depth_m) metres, [shell scheme](build=shell_scheme), with [2](badges) badges.
    U: take it, but need [three](badges) badges {width_m=3} {depth_m=2} {build=shell_scheme}
    A: Company?
    U: [Nokk Ceramics](exhibitor)
  - |
    U: hold [E40](stand_no) for [Tanaka Optics](exhibitor)
    A: Held.
    U: our rival is at E41! release it please {stand_no=}
  - |
    U: what's the difference between shell and turnkey
    A: Turnkey adds furniture and graphics.
    U: [just walls and carpet](build=shell_scheme) for us, [7](badges) staff
---
service: speaker_talk_proposal
description: Submit a talk to a conference's call for speakers
slots:
  speaker:
    descriptions: Main presenter; speaker name
    kind: person
    examples: Ravi Kant; joy olsen; Prof Lemaire
  coSpeaker:
    descriptions: Second presenter; co-presenter
    kind: person
    examples: Ana Silva; Tim; Wanjiru Kamau
  talkTitle:
    descriptions: Title of the talk; session name
    examples: Death by Dashboard; why we left the cloud; Ten Years of Mistakes; Small Teams Win; On Boredom; The Last Mile
  format:
    descriptions: Kind of session; format
    choices: lightning; standard_talk; panel; poster
  slotDay:
    descriptions: Preferred conference day; day
    type: date
    examples: Wednesday; 12 June; the 14th
  recorded:
    descriptions: Whether the talk may be filmed; recording consent
    choices: True; False
conversations:
  - |
    U: [Nobody Reads the Manual](talkTitle) by me, [Esme Clarke](speaker), with [Jonah Petit](coSpeaker). a [quick five minuter](format=lightning)
    A: May we film it?
    U: please don't {recorded=False}
    U: Jonah's bailed, solo now {coSpeaker=}
  - |
    U: I gave Scaling Trust at your 2022 event. New one's called [Unscaling](talkTitle).
    A: [Thursday](slotDay) or [Friday](slotDay)?
    U: No preference. {slotDay=dontcare}
    A: Format?
    U: [Regular 40 minute slot](format=standard_talk).
  - |
    U: can you suggest a title? its about soil sensors
    A: A few ideas:
       - [Listening to Dirt](talkTitle)
       - [Data from the Ground Up](talkTitle)
       - [Mud, Meet Modem](talkTitle)
    U: haha the modem one {talkTitle=Mud, Meet Modem}
    A: Speaker name?
    U: [Farid Azimi](speaker)
  - |
    A: The talks are full, but I can offer a [poster](format) on [9 Oct](slotDay).
    U: A poster's okay. I only land on the 10th, though, so [11 Oct](slotDay). {format=poster}
    A: Done.
    U: what title did I submit {?talkTitle}
  - |
    U: lead [Mei Tan](speaker), second [Oskar Berg](coSpeaker)
    A: Recorded.
    U: She insists he goes first, so switch them {speaker=Oskar Berg} {coSpeaker=Mei Tan}
    U: and yes put it on youtube {recorded=True}
  - |
    U: are speakers paid
    A: Travel only. We've a [panel](format) seat open, if you want it.
    U: I'll sleep on it
  - |
    U: title [Failing Forward](talkTitle)
    A: There's already one by that name.
    U: ugh. [Falling Upward](talkTitle)
---
service: event_av_hire
description: Hire sound and projection equipment for a business event
slots:
  venue:
    descriptions: Where the event is held; venue
    examples: the Barbican; Hilton Midtown; Croke Park; town hall; ExCeL; Jio World Centre
  kit:
    descriptions: Equipment to be hired; gear
    list: true
    choices: projector; lapel_mic; handheld_mic; pa_speakers; livestream
  event_date:
    descriptions: Day of the event; date
    type: date
    examples: 21 Nov; Saturday; 3/3
  setup_at:
    descriptions: Time the crew sets up; get-in
    type: time
    examples: 7am; 13:00; half six
  pack_down_at:
    descriptions: Time the crew packs down; get-out
    type: time
    examples: 6pm; 22:30; midnight
  technician:
    descriptions: Whether a technician stays for the event; operator on site
    choices: True; False
conversations:
  - |
    U: AGM at [Aviva Stadium](venue) [14 May](event_date), need a [beamer](kit=projector) and a [clip-on mic](kit=lapel_mic), in at [8](setup_at) out at [1](pack_down_at)
    A: For questions I'd add a [roving mic](kit=handheld_mic), and a [webcast](kit=livestream) for absent members.
    U: mic yes, webcast no {kit=handheld_mic}
    U: venue has its own [projector](-kit) turns out
  - |
    A: Setup and pack-down times?
    U: doors are at 7pm so set up [4pm](setup_at). pack down whenever you like {pack_down_at=dontcare}
    A: Technician?
    U: yes, none of us know what we're doing {technician=True}
  - |
    U: how much would streaming be, roughly
    A: From $900.
    U: right. just a [sound system](kit=pa_speakers) then
    A: Where?
    U: [Moscone West](venue)
  - |
    A: The crew can arrive at [6:00](setup_at) or [9:30](setup_at) on [Friday](event_date).
    U: the less ungodly hour {setup_at=9:30} {event_date=Friday}
    A: Want an operator?
    U: our intern can do it {technician=False}
  - |
    U: [Royal Armouries](venue), [2 Dec](event_date)
    A: Noted.
    U: they've double booked us. date stands, venue tbc {venue=}
    U: ok got [Queens Hotel](venue)
  - |
    U: finish [23:00](pack_down_at), start [15:00](setup_at)
    A: After 22:00 costs extra.
    U: then [21:45](pack_down_at)
  - |
    U: you did my sister's wedding at Hever Castle, it was great
    A: Thank you! Planning something?
    U: a launch, [broadcast online](kit=livestream)
---
service: billboard_site_campaign
description: Book outdoor advertising space
slots:
  brand:
    descriptions: Brand being advertised; advertiser
    examples: Oatly; Monzo; Dave's Tyres; Amul; Bunnings; Glow Dental
  market:
    descriptions: City where the adverts run; market
    kind: city
    examples: Manchester; Dallas; Jaipur
  medium:
    descriptions: Type of outdoor site; format
    choices: roadside_billboard; bus_shelter; digital_screen; metro
  live_date:
    descriptions: Day the campaign starts; in-charge date
    type: date
    examples: 1 Nov; Monday; June 10
  run_for:
    descriptions: How long the campaign runs; length
    kind: duration
    examples: two weeks; 1 month; 10 days
  spend:
    descriptions: Total media budget; budget
    type: amount
    examples: £12,000; 40k; five lakh
  panels:
    descriptions: Number of sites; panels
    type: integer
    examples: 10; three; 45
conversations:
  - |
    U: [Irn-Bru](brand) [Glasgow](market) [30](panels) [bus stops](medium=bus_shelter) [a fortnight](run_for) from [7 July](live_date)
    A: That comes to [£18,400](spend).
    U: approved {spend=£18,400}
    U: start [14 July](live_date) tho
  - |
    U: I've got [$9k](spend) for [Hank's BBQ](brand)
    A: That buys [2](panels) [highway boards](medium=roadside_billboard) or [12](panels) [LED screens](medium=digital_screen).
    U: go with the highway {panels=2} {medium=roadside_billboard}
    A: City?
    U: [San Antonio](market)
  - |
    U: saw a Nike one in Leeds, what does a thing like that cost
    A: Around £6,000 for two weeks.
    U: out of our league lol
  - |
    A: Which format, and how many sites?
    U: you're the experts, I'm easy on both {medium=dontcare} {panels=dontcare}
    A: I'd run it for [six weeks](run_for).
    U: sale only lasts [four weeks](run_for) so that
  - |
    U: ads [on the underground](medium=metro) in [Delhi](market), not Gurgaon
    A: From [1 October](live_date) with a budget of [8 lakh](spend)?
    U: Date is okay. Budget is yet to be sanctioned. {live_date=1 October}
  - |
    U: budget [25k](spend), client is [Specsavers](brand)
    A: Thanks.
    U: I wasn't supposed to tell you the budget, delete it {spend=}
    A: Deleted. How many panels?
    U: [twenty](panels)
  - |
    U: when do we go live {?live_date}
    A: [3 March](live_date).
    U: can it be [Feb 24](live_date)
---
service: radio_spot_buy
description: Buy advertising spots on a radio station
slots:
  station:
    descriptions: Station that airs the advert; broadcaster
    examples: Heart; KEXP; Radio Mirchi; Today FM; Nova 96.9; Classic FM
  daypart:
    descriptions: Time of day the spots air; daypart
    choices: breakfast; daytime; drive_time; overnight
  secs:
    descriptions: Length of the advert in seconds; spot length
    choices: 15; 30; 60
  spots:
    descriptions: Number of plays; spot count
    type: integer
    examples: 40; a hundred; 24
  first_air:
    descriptions: First day on air; start
    type: date
    examples: Monday; 5 May; the 1st
  last_air:
    descriptions: Last day on air; end
    type: date
    examples: Sunday; 19 May; the 28th
  voice:
    descriptions: Voice artist who reads the script; voiceover
    kind: person
    examples: Gemma; Big Al; Rohan Das
conversations:
  - |
    U: [60](spots) plays of a [half minute](secs=30) ad on [Smooth](station) during the [evening commute](daypart=drive_time)
    A: Dates?
    U: ending [Dec 23](last_air), from [Dec 9](first_air)
    A: [Moira](voice) has a warm Scottish voice; [Dex](voice) is loud and upbeat.
    U: we're a funeral home so the warm one {voice=Moira}
  - |
    A: [Breakfast](daypart) is $140 a spot, [daytime](daypart) $80 and [overnight](daypart) $15.
    U: cheapest, truckers are my customers anyway {daypart=overnight}
    A: Length?
    U: [full minute](secs=60)
  - |
    U: I listen to Triple J myself but my clients are on [2GB](station)
    A: Voice preference?
    U: anyone {voice=dontcare}
    A: Start [the 6th](first_air)?
    U: yep til [the 20th](last_air) {first_air=the 6th}
  - |
    U: [30](spots) spots, [15](secs) seconds
    A: Got it.
    U: double the spots, so [60](spots)
  - |
    U: Is breakfast really worth the premium?
    A: It has twice the audience. Shall I book [breakfast](daypart)?
    U: No, I was only wondering.
  - |
    U: [Capital](station) from [friday](first_air) to [the 30th](last_air)
    A: Booked.
    U: make it open ended, no finish date {last_air=}
  - |
    A: I suggest [50](spots) spots read by [Lou](voice).
    U: Lou's great. 50 is overkill {voice=Lou}
    A: [35](spots)?
    U: ok {spots=35}
---
service: paid_social_boost
description: Set up a paid advertising campaign on social media
slots:
  platforms:
    descriptions: Networks the adverts run on; channels
    list: true
    examples: Instagram; TikTok; Facebook; Pinterest; YouTube; Reddit
  goal:
    descriptions: What the campaign should achieve; objective
    choices: awareness; site_traffic; leads; sales
  age_from:
    descriptions: Youngest age targeted; minimum age
    kind: age
    examples: 18; twenty five; 40
  age_to:
    descriptions: Oldest age targeted; maximum age
    kind: age
    examples: 34; sixty; 55
  daily_cap:
    descriptions: Most spent in a day; daily budget
    type: amount
    examples: $20; £50; 800 rupees
  total_cap:
    descriptions: Most spent over the whole campaign; lifetime budget
    type: amount
    examples: $600; £1,500; 20k
  geo:
    descriptions: Country targeted; audience country
    kind: country
    examples: Ireland; Canada; the UAE
conversations:
  - |
    U: [insta](platforms) + [tiktok](platforms), [18](age_from)-[29](age_to), [New Zealand](geo), [$400](total_cap) all up and max [$25](daily_cap) a day
    A: Goal?
    U: [get people buying](goal=sales) obv
    A: [Snapchat](platforms) does well at that age.
    U: k add it, kill [tiktok](-platforms) {platforms=Snapchat}
  - |
    U: I'm 62 and don't understand any of this. I just want [folk to know we exist](goal=awareness).
    A: I'd try [Facebook](platforms) at [£10](daily_cap) a day.
    U: Facebook I've heard of, yes. [Five pounds](daily_cap) to begin with. {platforms=Facebook}
    A: Age range?
    U: Any age at all. {age_from=dontcare} {age_to=dontcare}
  - |
    U: we wasted 2000 on Twitter in March
    A: For B2B, try [LinkedIn](platforms).
    U: too expensive
    A: [Quora](platforms)?
    U: worth a shot. we want [enquiry forms filled in](goal=leads) {platforms=Quora}
  - |
    A: Daily and total budget?
    U: [30](daily_cap) / [900](total_cap)
    A: Set.
    U: no total limit actually, remove that {total_cap=}
  - |
    U: no older than [50](age_to), no younger than [35](age_from)
    A: Country?
    U: we ship from Poland but customers are in [Germany](geo)
    U: and upper age [55](age_to)
  - |
    A: Optimise for [clicks](goal=site_traffic) or [purchases](goal=sales)?
    U: first one {goal=site_traffic}
    A: Which platforms?
    U: need to ask my niece
  - |
    U: what's my daily cap set to {?daily_cap}
    A: [$15](daily_cap).
    U: bump to [$22](daily_cap)
---
service: lanyard_swag_print
description: Order branded giveaways for an event
slots:
  product:
    descriptions: Item to be branded; merchandise
    examples: lanyards; tote bags; enamel mugs; stress balls; socks; USB sticks
  units:
    descriptions: How many to make; quantity
    type: integer
    examples: 250; five hundred; 1000
  base_colour:
    descriptions: Colour of the item itself; item colour
    examples: black; natural; sky blue; red; forest green; cream
  ink_colour:
    descriptions: Colour of the printed logo; print colour
    examples: white; gold; Pantone 286; orange; silver; purple
  need_by:
    descriptions: Day the goods must arrive; in-hands date
    type: date
    examples: 4 Sept; next Tuesday; the 19th
  proof:
    descriptions: Kind of proof before production; approval method
    choices: pdf; physical_sample; skip
conversations:
  - |
    U: [300](units) [navy](base_colour) [water bottles](product) w [white](ink_colour) logo by [Oct 8](need_by)
    A: Proof?
    U: [post me a real one](proof=physical_sample)
    A: That would push delivery to [Oct 15](need_by).
    U: no good, show's on the 10th. [email me the artwork](proof=pdf)
  - |
    U: [yellow](ink_colour) on [black](base_colour) [beanies](product)
    A: How many?
    U: [120](units)
    U: designer says reverse the colours {ink_colour=black} {base_colour=yellow}
  - |
    A: Under $2 each I have [pens](product), [stickers](product) and [seed packets](product).
    U: ooh the eco one {product=seed packets}
    A: Colours?
    U: surprise me on both {base_colour=dontcare} {ink_colour=dontcare}
  - |
    U: we still have 400 umbrellas from last year, do you buy back
    A: Sorry, no.
    U: worth asking
  - |
    U: [lanyards](product), [450](units)
    A: [500](units) is actually cheaper, and they'd arrive [Friday](need_by).
    U: [500](units) it is. friday's too late, [wednesday](need_by)
    A: Only if we [skip the proof](proof=skip).
    U: I'll risk it {proof=skip}
  - |
    U: [caps](product) with [silver](ink_colour) print
    A: Noted.
    U: rebrand meeting tomorrow so hold off on the silver {ink_colour=}
  - |
    A: When do you need them?
    U: [two thousand](units) of them
    A: And by when?
    U: [end of June](need_by)
---
services: trade_fair_floor_space; lanyard_swag_print
conversations:
  - |
    U: [Fennel Foods](trade_fair_floor_space.exhibitor) on stand [K8](trade_fair_floor_space.stand_no), [6](trade_fair_floor_space.badges) badges
    A: Reserved.
    U: and one [apron](lanyard_swag_print.product) per badge {lanyard_swag_print.units=6}
    A: In [olive](lanyard_swag_print.base_colour) or [stone](lanyard_swag_print.base_colour)?
    U: the green {lanyard_swag_print.base_colour=olive}
    U: stand's [K18](trade_fair_floor_space.stand_no) not K8
  - |
    U: [800](lanyard_swag_print.units) [keyrings](lanyard_swag_print.product) and a [4](trade_fair_floor_space.width_m) x [4](trade_fair_floor_space.depth_m) booth
    A: How many staff passes?
    U: [3](trade_fair_floor_space.badges)
---
services: summit_delegate_ticket; speaker_talk_proposal
conversations:
  - |
    U: [full](summit_delegate_ticket.pass) pass for [Idris Kane](summit_delegate_ticket.delegate), that's me
    A: Registered.
    U: I'd also like to pitch [Budgets Are Stories](speaker_talk_proposal.talkTitle) {speaker_talk_proposal.speaker=Idris Kane}
    A: Speakers get code [SPK50](summit_delegate_ticket.promo). Apply it?
    U: obviously {summit_delegate_ticket.promo=SPK50}
  - |
    U: I'm presenting [Thursday](speaker_talk_proposal.slotDay) with [Lotte Vos](speaker_talk_proposal.coSpeaker)
    A: Does she have a ticket?
    U: no, get her a [day pass](summit_delegate_ticket.pass=single_day) {summit_delegate_ticket.delegate=Lotte Vos}
    A: OK to film the talk?
    U: don't mind {speaker_talk_proposal.recorded=dontcare}
---
services: billboard_site_campaign; radio_spot_buy
conversations:
  - |
    U: posters for [Kelly Motors](billboard_site_campaign.brand) in [Sligo](billboard_site_campaign.market) from [2 Jan](billboard_site_campaign.live_date)
    A: Add radio on [Ocean FM](radio_spot_buy.station)?
    U: do, starting the same day {radio_spot_buy.station=Ocean FM} {radio_spot_buy.first_air=2 Jan}
    A: How many spots?
    U: [45](radio_spot_buy.spots)
  - |
    U: [20](radio_spot_buy.spots) [morning show](radio_spot_buy.daypart=breakfast) spots
    A: Booked. Billboards too? [5](billboard_site_campaign.panels) are free this month.
    U: radio only thanks
  - |
    U: is radio any good for a garden centre
    A: Very. [Greatest Hits](radio_spot_buy.station) reaches over-50s; [Kiss](radio_spot_buy.station) reaches teens.
    U: the oldies {radio_spot_buy.station=Greatest Hits}
    A: [15](radio_spot_buy.secs) or [30](radio_spot_buy.secs) seconds?
    U: short and sweet {radio_spot_buy.secs=15}
    A: From when?
    U: Easter's on the 20th so [April 7](radio_spot_buy.first_air)
    A: Until [April 21](radio_spot_buy.last_air)?
    U: we're shut that day. [April 19](radio_spot_buy.last_air)
    U: also [one](billboard_site_campaign.panels) [big hoarding by the bypass](billboard_site_campaign.medium=roadside_billboard) in [Hereford](billboard_site_campaign.market)
    A: Same start date?
    U: yes {billboard_site_campaign.live_date=April 7}
    A: For [3 weeks](billboard_site_campaign.run_for) at [£1,350](billboard_site_campaign.spend)?
    U: length is fine but I've only got [£1,100](billboard_site_campaign.spend) {billboard_site_campaign.run_for=3 weeks}
    A: We can do that. Brand name?
    U: [Bloomfields](billboard_site_campaign.brand)
    A: And who should voice the radio ad?
    U: whoever's free {radio_spot_buy.voice=dontcare}
  - |
    U: [screens](billboard_site_campaign.medium=digital_screen) in [Osaka](billboard_site_campaign.market)
    A: We only cover Europe.
    U: then [Milan](billboard_site_campaign.market)
    A: Any radio?
    U: maybe next year
