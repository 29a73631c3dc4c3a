service: salesforce_create_lead
description: Create a lead record in Salesforce
slots:
  FirstName:
    descriptions: Lead's given name; first name
    kind: first_name
    examples: Elena; Kwame; Bill
  LastName:
    descriptions: Lead's family name; surname
    kind: last_name
    examples: Rossi; Zhang; O'Neill
  Company:
    descriptions: Where the lead works; employer
    kind: company
    examples: Unilever; Brightpath LLC; Infosys
  Title:
    descriptions: Lead's job title; role
    examples: CTO; head of procurement; office manager; VP Sales; data engineer; founder
  Phone:
    descriptions: Lead's phone number; tel
    kind: phone
    examples: 212-555-0190; 020 7946 0011; +91 98200 55501
  Email:
    descriptions: Lead's e-mail; mail
    kind: email
    examples: e.rossi@eni.it; kw@bright.com; bill@oneill.ie
  LeadSource:
    descriptions: How the lead was found; source
    choices: trade_show; referral; website; cold_call; social
  Rating:
    descriptions: How promising the lead is; temperature
    choices: hot; warm; cold
conversations:
  - |
    U: [Yolanda](FirstName) [Price](LastName) [CISO](Title) [Nordstrom](Company) [206-555-0133](Phone), [met at our booth at RSA](LeadSource=trade_show)
    A: How would you rate her?
    U: [ready to buy yesterday](Rating=hot)
    U: sorry [deputy CISO](Title)
  - |
    U: guy used to be at Oracle, now [Databricks](Company). [DM'd me on linkedin](LeadSource=social)
    A: What's his name?
    U: [Sandeep](FirstName) something
    A: Enrichment found two matches:
       1. Sandeep **[Kulkarni](LastName)**, [Solutions Architect](Title)
       2. Sandeep **[Gill](LastName)**, [Recruiter](Title)
       Is it either of these?
    U: the architect {LastName=Kulkarni} {Title=Solutions Architect}
  - |
    A: Last name?
    U: [Ford](LastName)
    A: Company?
    U: [Toyota](Company) funnily enough
    A: E-mail?
    U: only have a number, [469 555 0108](Phone)
  - |
    U: Please add Dr [Marit](FirstName) [van Dijk](LastName), [lab director](Title), [m.vandijk@philips.com](Email). [One of our customers introduced us](LeadSource=referral).
    A: Shall I put [Philips](Company) as the company?
    U: Please do. {Company=Philips}
  - |
    U: [contact form](LeadSource=website) lead, [tj@roofpros.com](Email), [555-0000](Phone)
    A: Saved. Rating?
    U: [not very interested](Rating=cold). that number's fake, wipe it {Phone=}
  - |
    U: uh her name's [Niamh](FirstName) she's a [buyer](Title) at Tesco sorry [Dunnes](Company)
    A: Rating?
    U: put whatever {Rating=dontcare}
    U: read me back the company {?Company}
  - |
    U: made 60 dials today and got one [lukewarm](Rating=warm) bite {LeadSource=cold_call}
    A: Nice. Who?
    U: [Hank](FirstName) at [Ace Hardware](Company)
---
service: hubspot_log_activity
description: Log a sales activity and follow-up in HubSpot
slots:
  contact:
    descriptions: Person the activity was with; contact
    kind: person
    examples: Gina Torres; Abdul; Mr Whitlock
  kind:
    descriptions: Type of activity; engagement type
    choices: call; meeting; email; note
  happened_on:
    descriptions: Day it took place; activity date
    type: date
    examples: yesterday; Monday; 4 Oct
  length:
    descriptions: How long it lasted; duration
    kind: duration
    examples: 20 min; an hour; 5 mins
  outcome:
    descriptions: How it went; disposition
    choices: connected; voicemail; no_answer; wrong_number
  follow_up:
    descriptions: Day of the next step; follow-up date
    type: date
    examples: next Tuesday; the 20th; Nov 3
  competitors:
    descriptions: Rival products mentioned; competitor tags
    list: true
    examples: Zendesk; SAP; Monday.com; Zoho; Intercom; NetSuite
conversations:
  - |
    U: [rang](kind=call) [Petra Novak](contact) [yesterday](happened_on), [we spoke](outcome=connected) for [25 min](length), chase [friday](follow_up)
    A: Any competitors mentioned?
    U: [Workday](competitors) and [BambooHR](competitors)
    A: Tagged.
    U: oh and [Rippling](competitors)
    A: Added.
    U: their contract ends March 31 btw
    A: Would you like the follow-up moved to [March 1](follow_up)?
    U: no keep it
    A: Kept.
    U: she'd already ruled out [bamboo](-competitors=BambooHR), remove
    A: Removed.
    U: it was more like [40](length)
    U: when am i chasing {?follow_up}
  - |
    U: [left a message](outcome=voicemail) for [Doug](contact) [today](happened_on)
    A: Logged. Good days to try again:
       1. **[Thursday](follow_up)**, when he usually picks up
       2. **[next Monday](follow_up)**, after his board meeting
    U: sooner {follow_up=Thursday}
  - |
    U: Follow up on [12 May](follow_up) about my [lunch](kind=meeting) with [Mme Girard](contact) on [28 April](happened_on).
    A: How long was it?
    U: [Two and a half hours](length). It was Lyon.
  - |
    A: What was the outcome?
    U: [just rang out](outcome=no_answer)
    A: Who were you calling?
    U: [Baz](contact)
  - |
    U: [wrote to](kind=email) [Ife](contact), next touch [the 9th](follow_up)
    A: Saved.
    U: she unsubscribed. no follow up {follow_up=}
  - |
    U: [jot down](kind=note) that [Carl Weiss](contact) is trialling [Notion](competitors)
    A: Date it [today](happened_on)?
    U: he told me [tuesday](happened_on)
  - |
    U: [got a dry cleaner instead](outcome=wrong_number) of [Ms Pham](contact)
    A: When should I remind you?
    U: any day {follow_up=dontcare}
---
service: mailchimp_send_campaign
description: Schedule an e-mail campaign in Mailchimp
slots:
  audience:
    descriptions: Mailing list to send to; audience
    examples: all subscribers; Donors; spring leads; members; Trade customers; alumni
  subject_line:
    descriptions: Subject of the e-mail; subject
    examples: Summer sale starts now; June news; Last chance; You're invited; Big changes ahead; Thank you
  from_name:
    descriptions: Sender name shown; from
    examples: Jo at Fern; The Book Nook; Team Kite; Dr Amin; Riverside FC; Bloom HQ
  reply_to:
    descriptions: Address for replies; reply-to
    kind: email
    examples: hello@fern.com; info@nook.org; jo@kite.io
  send_date:
    descriptions: Day it goes out; date
    type: date
    examples: Tuesday; 1 Dec; tomorrow
  send_time:
    descriptions: Time it goes out; time
    type: time
    examples: 10am; 18:00; noon
  track_clicks:
    descriptions: Whether link clicks are tracked; click tracking
    choices: True; False
conversations:
  - |
    U: "[20% off until Sunday](subject_line)" to [Loyalty club](audience) [thursday](send_date) [9am](send_time) from [Hattie's Hats](from_name)
    A: Reply address?
    U: [hattie@hats.shop](reply_to)
    U: push it to [11](send_time)
  - |
    U: best time to mail [volunteers](audience)?
    A: Based on your last 12 campaigns:
       - **[Saturday](send_date) at [8:00 AM](send_time)**: 44% opens
       - **[Wednesday](send_date) at [7:00 PM](send_time)**: 51% opens
       Shall I schedule one?
    U: go with the better one {send_date=Wednesday} {send_time=7:00 PM}
    A: Subject?
    U: [We need drivers](subject_line)
  - |
    A: Who should it come from?
    U: [Pastor Mike](from_name), replies to [office@gracechapel.org](reply_to)
    A: Track clicks?
    U: We'd rather not. {track_clicks=False}
  - |
    U: send to [wholesale](audience) not retail, and i wanna see who clicks {track_clicks=True}
    A: How about "[New season, new lines](subject_line)"?
    U: bit cheesy
    A: Or "[Autumn trade catalogue](subject_line)"?
    U: better {subject_line=Autumn trade catalogue}
  - |
    U: schedule for [14/02](send_date) at [7.00](send_time)
    A: Scheduled.
    U: boss has not approved. remove date and time both {send_date=} {send_time=}
  - |
    U: why did 200 people unsubscribe on the 4th
    A: That campaign went out twice.
    U: oof. ok send [Sorry about that](subject_line) to [everyone](audience) [today](send_date)
  - |
    U: newsletter for [Year 6 parents](audience)
    A: What time?
    U: not fussed {send_time=dontcare}
    U: sign it [Mrs Doyle](from_name)
---
service: meta_ads_adset
description: Set up an ad set on Facebook and Instagram
slots:
  objective:
    descriptions: Goal of the ads; campaign objective
    choices: awareness; traffic; leads; sales; app_installs
  daily_budget:
    descriptions: Spend per day; daily cap
    type: amount
    examples: $20; £15; 500 rupees
  lifetime_budget:
    descriptions: Spend over the whole run; total cap
    type: amount
    examples: $600; 2k; €1,500
  age_min:
    descriptions: Youngest age targeted; min age
    kind: age
    examples: 18; twenty five; 30
  age_max:
    descriptions: Oldest age targeted; max age
    kind: age
    examples: 45; sixty; 34
  geo:
    descriptions: City targeted; location
    kind: city
    examples: Austin; Pune; Bristol
  interests:
    descriptions: Interests to target; detailed targeting
    list: true
    examples: yoga; Peloton; home brewing; Marvel; hiking; skincare
  end:
    descriptions: Day the ads stop; end date
    type: date
    examples: 31 Aug; Sunday; the 15th
conversations:
  - |
    U: [25](age_min)-[40](age_max) in [Brisbane](geo) into [surfing](interests) and [Patagonia](interests), [$30](daily_budget)/day, want [people to buy](objective=sales)
    A: Total cap?
    U: [$900](lifetime_budget)
    U: [camping](interests) instead of [patagonia](-interests=Patagonia)
  - |
    U: just opened a bakery in [Cork](geo) and want to [get the name out](objective=awareness)
    A: Congratulations! Interests that tend to work:
       1. **[Coffee](interests)**
       2. **[Baking](interests)**
       3. **[Farmers markets](interests)**
       I'd start at [€10](daily_budget) a day.
    U: all but baking, they'll make their own. budget's grand {interests=Coffee} {interests=Farmers markets} {daily_budget=€10}
  - |
    A: What age range?
    U: under [65](age_max), over [50](age_min)
    A: And the goal?
    U: [get them to fill in our quote form](objective=leads)
    A: Ending when?
    U: [oct 31](end)
  - |
    U: total [₹50,000](lifetime_budget) and not more than [₹2,000](daily_budget) daily, for [downloads](objective=app_installs)
    A: Which city?
    U: we are based in Noida but target [Jaipur](geo)
    U: age no bar {age_min=dontcare} {age_max=dontcare}
  - |
    U: i blew $300 on google last month for nothing
    A: Let's start small. What do you want from the ads?
    U: [clicks to my site](objective=traffic), [five bucks](daily_budget) a day
  - |
    U: [Nintendo](interests) fans up to [30](age_max), till [xmas](end)
    A: That audience is quite narrow.
    U: take the upper age off {age_max=}
    U: add [anime](interests)
  - |
    U: budget [£200](lifetime_budget) overall
    A: Noted. And per day?
    U: oh sorry the 200 IS per day, no overall figure {daily_budget=£200} {lifetime_budget=}
---
service: google_ads_keywords
description: Add keywords to a Google Ads search campaign
slots:
  campaign:
    descriptions: Campaign to edit; campaign name
    examples: Brand UK; spring-promo; Plumbing Leads; Competitors; Generic 2027; Shoes US
  kw:
    descriptions: Keywords to bid on; keywords
    list: true
    examples: running shoes; emergency plumber; crm software; cheap flights; yoga mat; tax advisor
  neg_kw:
    descriptions: Words that block the ad; negative keywords
    list: true
    examples: free; jobs; diy; second hand; salary; reddit
  match:
    descriptions: How closely searches must match; match type
    choices: broad; phrase; exact
  max_cpc:
    descriptions: Most paid for a click; bid
    type: amount
    examples: $2; 80p; €1.40
  landing:
    descriptions: Page the ad opens; final URL
    examples: /offers; example.com/book; the homepage; /pricing; shop.kite.io; contact page
conversations:
  - |
    U: in [Locksmith Leeds](campaign) bid on [locked out](kw) and [lock change](kw), block [course](neg_kw), up to [£3.50](max_cpc)
    A: Match type?
    U: [word for word](match=exact)
    U: block [training](neg_kw) as well
  - |
    U: suggest keywords for [Piano Lessons](campaign)
    A: Here's what people search for:
       1. **[piano teacher near me](kw)**: 2,400 a month
       2. **[learn piano](kw)**: 9,900 a month
       3. **[adult piano classes](kw)**: 720 a month
    U: 1 and 3 {kw=piano teacher near me} {kw=adult piano classes}
    A: Exclude [youtube](neg_kw)?
    U: good call {neg_kw=youtube}
  - |
    A: What's your maximum bid?
    U: we average 1.10 so say [$1.50](max_cpc)
    A: Landing page?
    U: [/free-trial](landing)
    U: [as loose as possible](match=broad) on matching
  - |
    U: add [wedding cake](kw), [cupcakes](kw), [macarons](kw)
    A: Added all three.
    U: we stopped making the last one {-kw=macarons}
    U: and send them to [bakes.ie/order](landing)
  - |
    U: negatives [cheap](neg_kw) and [used](neg_kw) on [Luxury Watches](campaign)
    A: Done.
    U: hmm we do sell preowned, unblock [used](-neg_kw)
  - |
    U: what's phrase match
    A: The ad shows when the search includes your phrase's meaning.
    U: [that one](match=phrase), cap [2 dollars](max_cpc)
    U: on second thought leave the bid empty {max_cpc=}
  - |
    U: keyword [solar panels](kw)
    A: Which match type?
    U: i really don't mind {match=dontcare}
---
service: buffer_queue_post
description: Queue a social media post in Buffer
slots:
  networks:
    descriptions: Where to post; channels
    list: true
    choices: instagram; linkedin; x; facebook; tiktok
  caption:
    descriptions: Text of the post; copy
    examples: We're hiring; New drop Friday; Behind the scenes; Thanks for 10k; Meet the team; Closed for the holiday
  media:
    descriptions: Image or video attached; asset
    examples: team.jpg; reel_04.mp4; banner.png; IMG_2231; logo.gif; menu photo
  day:
    descriptions: Day to publish; date
    type: date
    examples: Monday; 5 June; tomorrow
  at:
    descriptions: Time to publish; time
    type: time
    examples: 12:30; 6pm; nine
  needs_approval:
    descriptions: Whether a manager must sign off; approval required
    choices: True; False
conversations:
  - |
    U: [insta](networks=instagram) + [fb](networks=facebook) [sat](day) [10am](at) "[Doors open at noon](caption)" with [shopfront.jpg](media)
    A: Need approval?
    U: i AM the manager {needs_approval=False}
    U: [twitter](networks=x) too
  - |
    U: write something about our award for [LinkedIn](networks=linkedin)
    A: Two drafts:
       1. "[Proud to be named Employer of the Year](caption)"
       2. "[This one belongs to our people](caption)"
       Want me to adjust the tone?
    U: second is lovely. legal has to see it first {caption=This one belongs to our people} {needs_approval=True}
    A: When?
    U: [the 17th](day)
  - |
    A: Which channels?
    U: everything except linkedin {networks=instagram} {networks=x} {networks=facebook} {networks=tiktok}
    A: Time?
    U: [quarter to eight](at)
  - |
    U: yesterdays tiktok flopped 😭 put [dance2.mp4](media) on [IG](networks=instagram)
    A: [Tonight](day) at [8 PM](at)?
    U: yesss {day=Tonight} {at=8 PM}
    U: caption [take two](caption)
  - |
    U: Post [Annual report out now](caption) with [cover.png](media) on [X](networks=x) and [Facebook](networks=facebook).
    A: Queued.
    U: No image after all, and not [Facebook](-networks=facebook). {media=}
  - |
    U: queue one for [monday](day)
    A: What time?
    U: next free slot, dont care {at=dontcare}
    U: not monday its a bank holiday. [tues](day)
  - |
    U: what did the caption say {?caption}
    A: There isn't one yet.
    U: [Soup's on](caption)
---
service: twilio_sms_blast
description: Send a marketing text to a contact list
slots:
  from_number:
    descriptions: Number the text comes from; sender
    kind: phone
    examples: +1 415 555 0100; 07700 900200; 833-555-0122
  test_number:
    descriptions: Number that gets a test first; preview recipient
    kind: phone
    examples: 646 555 0171; 0491 570 110; 07700 900987
  list_id:
    descriptions: Identifier of the contact list; list ref
    kind: code
    examples: L-2291; vip_04; 88310
  body:
    descriptions: Words of the text; message
    examples: Flash sale today only; Your points expire soon; 2 for 1 tonight; We've moved; Book now for spring; New menu is here
  when:
    descriptions: Time to send; send time
    type: time
    examples: 11am; 16:30; five
  spend_limit:
    descriptions: Most to spend on the send; cost cap
    type: amount
    examples: $50; £120; 30 dollars
  shorten_links:
    descriptions: Whether links are shortened; link shortening
    choices: True; False
conversations:
  - |
    U: list [GYM-77](list_id), "[No joining fee this week](body)", from [888-555-0141](from_number), test on [312-555-0166](test_number)
    A: When?
    U: [5:30pm](when)
    U: list is [GYM-78](list_id) my bad
  - |
    U: which number can i send from
    A: You own two:
       1. **[+1 844 555 0119](from_number)** (toll-free)
       2. **[+1 503 555 0184](from_number)** (Portland local)
       Local numbers often get more replies.
    U: local {from_number=+1 503 555 0184}
    A: And the message?
    U: [Tap takeover Friday](body)
  - |
    A: Where should the test go?
    U: my cell [nine one seven five five five oh one two eight](test_number)
    A: Shorten links?
    U: no they look spammy {shorten_links=False}
  - |
    U: 4,200 contacts on [c9921](list_id), dont go over [$40](spend_limit)
    A: The full send costs $33. Go at [noon](when)?
    U: ok {when=noon}
    U: and make the urls tiny {shorten_links=True}
  - |
    U: send from [07700 900555](from_number), test to [07700 900556](test_number)
    A: Set.
    U: those are the wrong way round {from_number=07700 900556} {test_number=07700 900555}
    U: actually skip the test {test_number=}
  - |
    U: can i text people after 9pm
    A: Marketing texts should go before then.
    U: [7pm](when) then. sender can be any of ours {from_number=dontcare}
  - |
    U: TEXT [CLOSED DUE TO SNOW](body)
    A: To which list?
    U: [10442](list_id)
---
service: bitly_utm_link
description: Make a tracked short link for a campaign
slots:
  long_url:
    descriptions: Page the link opens; destination
    examples: fern.com/sale; kite.io/webinar; example.org/donate; shop.nl/nieuw; acme.com/jobs; tern.app/download
  utm_source:
    descriptions: Site or partner sending the traffic; source
    examples: Reddit; newsletter; Spotify; Product Hunt; Pinterest; Bing
  utm_medium:
    descriptions: Kind of channel; medium
    choices: email; paid_ad; organic_social; print; podcast
  utm_campaign:
    descriptions: Campaign tag; campaign
    examples: black_friday; launch27; back-to-school; q1promo; rebrand; giving tuesday
  slug:
    descriptions: Custom ending of the short link; back-half
    examples: save20; joinus; fern-vip; menu; go27; rsvp
  expires:
    descriptions: Day the link stops working; expiry
    type: date
    examples: Dec 1; next Sunday; 31/03
  qr:
    descriptions: Whether to make a QR code; generate QR
    choices: True; False
conversations:
  - |
    U: [oakgym.com/join](long_url) for the [flyers](utm_medium=print), campaign [newyear](utm_campaign), need a scannable code {qr=True}
    A: Custom ending?
    U: [oakfit](slug)
    A: That one's taken. Available:
       1. bit.ly/**[oakfit27](slug)**
       2. bit.ly/**[get-oakfit](slug)**
    U: the one without numbers {slug=get-oakfit}
  - |
    U: [sponsored post](utm_medium=paid_ad) on [Quora](utm_source) pointing to [ledgerly.io/demo](long_url)
    A: Should it expire?
    U: [june 30](expires)
    U: no leave it forever, remove that {expires=}
  - |
    A: What's the source?
    U: [Hard Fork](utm_source), [they read it out on the show](utm_medium=podcast)
    A: A QR code?
    U: for audio? no {qr=False}
  - |
    U: last link got 900 clicks from Facebook. this ones for [Threads](utm_source), [normal unpaid post](utm_medium=organic_social)
    A: Destination?
    U: [mira.art/prints](long_url)
    A: Ending?
    U: random is fine {slug=dontcare}
  - |
    U: tag it summer no [summer_sale](utm_campaign), for our [mailout](utm_medium=email)
    A: Source [Mailchimp](utm_source)?
    U: we're on [Brevo](utm_source) now
  - |
    U: Shorten [museum.org/tickets](long_url) as [dinos](slug), valid through [Labor Day](expires).
    A: Done.
    U: What campaign is it under? {?utm_campaign}
  - |
    U: need a link
    A: To where?
    U: [paws.org/adopt](long_url)
---
services: salesforce_create_lead; twilio_sms_blast
conversations:
  - |
    U: new lead [Ken](salesforce_create_lead.FirstName) [Abara](salesforce_create_lead.LastName), [713-555-0150](salesforce_create_lead.Phone)
    A: Created.
    U: send him the test of our promo text, [Demo days are back](twilio_sms_blast.body) {twilio_sms_blast.test_number=713-555-0150}
    A: From which number?
    U: [800-555-0199](twilio_sms_blast.from_number)
    U: he's with [Chevron](salesforce_create_lead.Company) btw
  - |
    U: blast list [T-19](twilio_sms_blast.list_id) at [2pm](twilio_sms_blast.when)
    A: Scheduled.
    U: also add a lead, [pharmacist](salesforce_create_lead.Title) at [Boots](salesforce_create_lead.Company)
    A: Phone?
    U: [0115 496 0123](salesforce_create_lead.Phone)
---
services: mailchimp_send_campaign; buffer_queue_post
conversations:
  - |
    U: mail [Tickets on sale](mailchimp_send_campaign.subject_line) to [fans](mailchimp_send_campaign.audience) on [March 6](mailchimp_send_campaign.send_date) at [10](mailchimp_send_campaign.send_time)
    A: Scheduled.
    U: same words same day on [tik tok](buffer_queue_post.networks=tiktok) but at [6pm](buffer_queue_post.at) {buffer_queue_post.caption=Tickets on sale} {buffer_queue_post.day=March 6}
    A: Queued.
    U: email at [9](mailchimp_send_campaign.send_time) instead
  - |
    U: [linkedin](buffer_queue_post.networks) post [tomorrow](buffer_queue_post.day) and a campaign to [partners](mailchimp_send_campaign.audience)
    A: When should the campaign go?
    U: [Friday](mailchimp_send_campaign.send_date)
    A: And what should the post say?
    U: [Big news coming](buffer_queue_post.caption)
---
services: meta_ads_adset; bitly_utm_link
conversations:
  - |
    U: ads in [Denver](meta_ads_adset.geo) at [$25](meta_ads_adset.daily_budget) a day until [April 20](meta_ads_adset.end)
    A: Created.
    U: short link for [peakski.com/sale](bitly_utm_link.long_url) that dies when the ads do {bitly_utm_link.expires=April 20}
    A: Custom ending?
    U: [lastrun](bitly_utm_link.slug)
    U: target [snowboarding](meta_ads_adset.interests) people
  - |
    U: link to [clay.studio/classes](bitly_utm_link.long_url) with a QR {bitly_utm_link.qr=True}
    A: Done.
    U: and facebook ads for [pottery](meta_ads_adset.interests) lovers over [30](meta_ads_adset.age_min)
    A: Daily budget?
    U: [a tenner](meta_ads_adset.daily_budget)
    U: no qr after all {bitly_utm_link.qr=False}
  - |
    U: campaign tag [diwali](bitly_utm_link.utm_campaign) on the link, and ads for [Leicester](meta_ads_adset.geo)
    A: When should the ads end?
    U: [Nov 8](meta_ads_adset.end)
    A: Should the link expire then too?
    U: no, [Nov 30](bitly_utm_link.expires)
