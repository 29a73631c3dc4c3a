service: capsule_wardrobe_stylist_ai
description: Put together a box of clothes chosen with a virtual stylist
slots:
  pieces:
    descriptions: Clothes to put in the box; garments
    list: true
    examples: linen shirt; trench coat; chinos; wrap dress; ankle boots; merino jumper
  occasion:
    descriptions: What the clothes are for; event
    examples: job interview; beach holiday; a christening; the office; graduation; first date
  brand:
    descriptions: Label the customer wants; preferred brand
    examples: Uniqlo; COS; Levi's; Boden; Patagonia; Fabindia
  colour:
    descriptions: Main colour wanted; shade
    examples: navy; olive green; burgundy; cream; charcoal; dusty pink
  size:
    descriptions: Clothing size; size
    choices: small; medium; large; extra_large
  fit:
    descriptions: How the clothes should fit; cut
    choices: slim; regular; relaxed
  shoeSize:
    descriptions: Shoe size; footwear size
    type: decimal
    examples: 6; 10.5; 42
  budget:
    descriptions: Most to spend on the whole box; price limit
    type: amount
    examples: £200; $350; 150 euros
  deliverBy:
    descriptions: Day the box should arrive; delivery date
    type: date
    examples: Thursday; 8 June; the 14th
  eventDate:
    descriptions: Day the clothes will be worn; date of the occasion
    type: date
    examples: Saturday; 15 June; the 20th
conversations:
  - |
    U: I've got a [school reunion](occasion) on [the 27th](eventDate) and everything I own is at least 10 years old.
    A: Let's fix that! Here are two looks to start from:
       1. **Smart:** a [wool blazer](pieces) and [loafers](pieces) by [Reiss](brand), in [navy](colour)
       2. **Easygoing:** an [overshirt](pieces) and [desert boots](pieces) by [Arket](brand), in [olive](colour)
       You only pay for what you keep, and returns are free for a week.
    U: It's only in a pub, so the easygoing look is more me. {pieces=overshirt} {pieces=desert boots} {brand=Arket} {colour=olive}
    A: Great. What sizes do you take?
    U: [Large](size=large) these days and an [11](shoeSize), I was a medium before the kids came along.
    A: Thanks. To finish the outfit I could add:
       - [dark jeans](pieces), £69
       - a [white tee](pieces), £19
       - a [leather belt](pieces), £35
       This label runs a little narrow, so a [relaxed](fit=relaxed) fit may be more comfortable. What do you think?
    U: Everything except the belt, and I'll take your advice on the fit. {pieces=dark jeans} {pieces=white tee} {fit=relaxed}
    A: That comes to £312 in total. When would you like it delivered?
    U: That's over my [£250](budget) limit, so lose the [boots](-pieces=desert boots), and get it here by [the 22nd](deliverBy).
    A: The boots are out. Is there anything else you'd like to change?
    U: My wife says olive makes me look ill, so can we go with [charcoal](colour)?
  - |
    U: I need a [midi skirt](pieces) and a [silk blouse](pieces) in [emerald](colour), size [M](size=medium), here by [Wednesday](deliverBy) so I can wear them [Saturday](eventDate).
  - |
    A: Hi, I'm your stylist! Tell me what you're shopping for, and feel free to include:
       - **the occasion**, such as a wedding or a new job
       - **your size** and preferred fit
       - **a budget**, for example $200
       I can't see you, so the more detail the better.
    U: It's for [a funeral](occasion), sadly, so a plain [black](colour) [suit](pieces), and I can't go above [$300](budget).
  - |
    U: I'm after a [raincoat](pieces) for [hiking](occasion), any colour but yellow, and it's only a small thing but it must have pockets.
    A: These all have good pockets:
       1. **[Rab](brand)** in [red](colour), [slim](fit=slim) fit, £160
       2. **[Berghaus](brand)** in [teal](colour), [regular](fit=regular) fit, £110
       3. **[Regatta](brand)** in [grey](colour), [relaxed](fit=relaxed) fit, £45
       The cheapest is showerproof only, so it won't cope with a whole day of rain.
    U: I'd better have the mid-priced one then, since it's Snowdonia in October. {brand=Berghaus} {colour=teal} {fit=regular}
  - |
    U: do Zara jeans come up small? my flatmate is a 12 and she had to send hers back twice
  - |
    U: Please send a [tweed waistcoat](pieces) and [brogues](pieces), I take [43](shoeSize) in shoes and I like things [close fitting](fit=slim).
    A: Certainly. Is there a label or a colour you prefer?
    U: I leave both entirely to you, I have no eye for these things. {brand=dontcare} {colour=dontcare}
  - |
    U: I'd like a [sundress](pieces) from [Reformation](brand) in a [small](size=small) for [my honeymoon](occasion).
    A: How lovely! Here's your box so far:
       - **Item:** [sundress](pieces), size [small](size=small)
       - **Label:** [Reformation](brand)
       - **For:** [my honeymoon](occasion)
       That label starts at about $220, and only two styles are in stock in your size.
    U: Yikes. Okay, forget the brand for now, and I'll have a think about it. {brand=}
    A: No problem. When do you need it by?
    U: The wedding's on the 6th, so please have it here by [May 1](deliverBy) at the latest.
  - |
    U: My son needs a [kurta](pieces) for [Diwali](occasion), he is 17 and wears [XL](size=extra_large) already.
    A: I have a handsome one from **[Manyavar](brand)** in **[maroon](colour)**, which could arrive by [Monday](deliverBy). It's pure silk, so it has to be dry cleaned, and the colour can look darker than in photos. Would you like it?
    U: Monday and the make are fine, but he wore maroon last year, so [ivory](colour) please. {brand=Manyavar} {deliverBy=Monday}
  - |
    U: Keep it under [180 euros](budget) please, I just need [wide trousers](pieces) for [work](occasion).
    A: I'll stay within [180 euros](budget). Shall I use the size from your last order?
    U: That depends, which size do you have down for me? {?size}
---
service: podcast_guest_booking_ai
description: Book a guest to record a podcast episode
slots:
  show:
    descriptions: Name of the podcast; programme
    examples: Money Matters; The Long Run; Kitchen Table; Code and Coffee; Night Shift; Plot Twist
  topic:
    descriptions: What the episode is about; subject
    examples: sleep science; first-time buying; urban foxes; burnout; sourdough; pensions
  guest:
    descriptions: Person being interviewed; guest
    kind: person
    examples: Dr Ana Pires; Mike Odell; Shirin
  presenter:
    descriptions: Person who hosts the episode; interviewer
    kind: person
    examples: Lou; Tanya Briggs; Kofi
  record_on:
    descriptions: Day of the recording; session date
    type: date
    examples: Tuesday; 9 April; the 16th
  record_at:
    descriptions: Time of the recording; session time
    type: time
    examples: 11am; half three; 19:00
  air_on:
    descriptions: Day the episode comes out; release date
    type: date
    examples: 1 May; next Monday; the 30th
  length:
    descriptions: How long the recording lasts; running time
    kind: duration
    examples: 45 minutes; an hour; half an hour
  setup:
    descriptions: Where the guest records; recording method
    choices: studio; remote; on_location
  filmed:
    descriptions: Whether video is recorded too; with video
    choices: True; False
conversations:
  - |
    U: [Priya](presenter) is going to talk to [Colin Speight](guest) about [beekeeping](topic) for [Field Notes](show), and we'll go [out to his farm](setup=on_location) to do it.
  - |
    U: We've finally got a yes from [Judge Marian Holt](guest) for [Open Court](show), after 8 months of asking.
    A: That's great news. Her office has offered three sessions:
       1. **[5 February](record_on)** at [8am](record_at), [remote](setup=remote), for [30 minutes](length)
       2. **[12 February](record_on)** at [4pm](record_at), in the [studio](setup=studio), for [an hour](length)
       3. **[19 February](record_on)** at [1pm](record_at), [remote](setup=remote), for [45 minutes](length)
       They warn that a trial could overrun.
    U: Is our studio even free on the 12th? I thought the sports lads had it.
    A: They have it until 3, so it's free after that.
    U: Then let's grab the one where she comes in. {record_on=12 February} {record_at=4pm} {setup=studio} {length=an hour}
    A: Booked. What's the subject, and who is presenting?
    U: It's on [jury trials](topic), and since Ade is away [Frances](presenter) will do it.
    A: Here's the episode:
       - **[Open Court](show):** [jury trials](topic)
       - [Frances](presenter) with [Judge Marian Holt](guest)
       - Recording on [12 February](record_on) at [4pm](record_at)
       I'd suggest releasing it on [26 February](air_on), and [filming](filmed=True) it for clips, although she'd have to consent to that.
    U: That release date is good, but she was very clear about no cameras. {air_on=26 February} {filmed=False}
    U: Her clerk has just emailed to say she can't arrive before [4:30](record_at), so move it to then.
  - |
    U: The [tax deadline](topic) episode has to drop on [the 24th](air_on), so we're taping on [the 20th](record_on) at [ten](record_at), [audio only](filmed=False).
  - |
    U: How long was the episode we did with Sara Lund last March? It felt like 2 hours.
  - |
    U: can you set up [Benny Cho](guest) for [Second Helpings](show), he's in Seoul so it'll be [over the internet](setup=remote)
    A: Of course. Allowing for the time difference, I'd suggest **[Wednesday](record_on)** at **[9am](record_at)** your time, for about [40 minutes](length). Do ask him to wear wired headphones, as wireless ones often cause a delay. Shall I send that to him?
    U: wednesday yes, and 40 minutes is plenty, but I do the nursery drop at 9 so [10:15](record_at) {record_on=Wednesday} {length=40 minutes}
  - |
    A: Hello! Who would you like to book, and for which show?
    U: I'd like [Rev. Amos Tull](guest) on [Sunday Best](show), recording on [Thursday](record_on), to discuss [church music](topic).
    A: Thank you. What time on [Thursday](record_on) would suit?
    U: He's retired and so am I, so any time will do nicely. {record_at=dontcare}
  - |
    U: [Jules](presenter) wants [ninety minutes](length) with [Hattie Morgan](guest), [with the cameras rolling](filmed=True), and it goes out on [3 October](air_on).
    A: Here's what I have:
       - **Host:** [Jules](presenter)
       - **Guest:** [Hattie Morgan](guest)
       - **Length:** [ninety minutes](length), [with video](filmed=True)
       - **Recording:** [3 October](record_on)
       Editing a video episode usually takes a week, so bear that in mind when you choose a release date.
    U: The 3rd is the release, not the recording. We record on [22 September](record_on). {air_on=3 October}
    A: Sorry, I've fixed that. Will it be in the studio?
    U: Yes it will. Her publisher may move the book launch, mind you, so take the release date out for now. {setup=studio} {air_on=}
  - |
    U: I need somebody who can speak on [electric cars](topic) for [The Commute](show), just not Rob Hale again.
    A: These people have pitched recently:
       1. **[Nadia Kerr](guest)**, a battery engineer, free on [Monday](record_on)
       2. **[Tom Iwu](guest)**, a taxi driver, free on [Friday](record_on)
       I haven't checked their claims, so a short call beforehand would be wise.
    U: The cabbie will have better stories, so book him for when he's free. {guest=Tom Iwu} {record_on=Friday}
  - |
    U: Please put [Wen Li](guest) in the [studio](setup=studio) at [two](record_at) [tomorrow](record_on), she's coming straight from the airport.
    A: That's booked. Would you like it filmed as well?
    U: I'll ask her when she gets here. Who's down to present that one? {?presenter}
---
service: phone_upgrade_adviser_bot
description: Upgrade to a new mobile handset on a monthly contract
slots:
  new_handset:
    descriptions: Phone the customer wants; new model
    examples: iPhone 16; Pixel 9; Galaxy S24; Fairphone 5; OnePlus 12; Moto G84
  old_handset:
    descriptions: Phone the customer has now; current model
    examples: iPhone 11; Galaxy A52; Pixel 5; Nokia 8; Huawei P30; Redmi Note 9
  accessory:
    descriptions: Accessory to add to the order; extra
    examples: a clear case; earbuds; screen protector; car charger; a power bank; MagSafe wallet
  storage:
    descriptions: Storage in gigabytes; capacity
    choices: 128; 256; 512
  months:
    descriptions: Length of the contract in months; term
    choices: 12; 24; 36
  upfront:
    descriptions: Amount paid on the day; deposit
    type: amount
    examples: £50; $200; thirty euros
  per_month:
    descriptions: Amount paid each month; monthly price
    type: amount
    examples: £35; $48; twenty five euros
  line_number:
    descriptions: Mobile number being upgraded; the line
    kind: phone
    examples: 07700 900341; 212-555-0184; 0491 570 313
  callback_number:
    descriptions: Another number to call about the order; alternative contact
    kind: phone
    examples: 0113 496 0220; 646-555-0119; 07700 900782
  insured:
    descriptions: Whether to add phone insurance; device cover
    choices: True; False
conversations:
  - |
    U: My [Galaxy S10](old_handset) dies by lunchtime every day, so I think I want the [Pixel 8a](new_handset) everyone's talking about.
    A: Here are three ways to pay for the [Pixel 8a](new_handset):
       1. **[12](months=12) months:** [£150](upfront) upfront, then [£42](per_month) a month
       2. **[24](months=24) months:** [£30](upfront) upfront, then [£27](per_month) a month
       3. **[36](months=36) months:** [£10](upfront) upfront, then [£21](per_month) a month
       Longer contracts cost more overall, and all need a credit check.
    U: Three years is too long and I haven't got 150 spare, so that leaves the middle one. {months=24} {upfront=£30} {per_month=£27}
    A: Good. How much storage would you like?
    U: I've filled 128 with dog photos, so [256](storage=256) this time, and throw in [a rugged case](accessory).
    A: Certainly. Which number are we upgrading?
    U: It's [07700 900129](line_number), but as that one's always flat you'd better ring [0161 496 0733](callback_number).
    A: Here's your upgrade:
       - **[Pixel 8a](new_handset)**, [256](storage=256) GB, with [a rugged case](accessory)
       - [£30](upfront) today, then [£27](per_month) for [24](months=24) months
       - On [07700 900129](line_number)
       Would you like insurance for £7 a month? It covers theft and damage, but there's a £50 excess.
    U: No, my bank account already covers that. And drop the case, I've just seen one for a fiver online. {insured=False} {accessory=}
  - |
    U: I can put [$300](upfront) down and manage [$30](per_month) after that, for an [iPhone 15 Pro](new_handset) to replace my [iPhone XR](old_handset).
  - |
    U: It's my mum's line, [07700 900876](line_number), and she wants a [Doro 8100](new_handset) [with the insurance](insured=True), but call me on [07700 900203](callback_number) about it.
  - |
    U: My mate pays 25 a month for a Galaxy Flip with 512 gigs, how on earth did he get that?
  - |
    U: I want something with a really good camera, I'm coming from a [Moto G7](old_handset) so anything will be better.
    A: These three have excellent cameras:
       1. **[Xiaomi 14](new_handset)**, [512](storage=512) GB, [€44](per_month) a month
       2. **[Galaxy S24 Ultra](new_handset)**, [256](storage=256) GB, [€61](per_month) a month
       3. **[Pixel 9](new_handset)**, [128](storage=128) GB, [€39](per_month) a month
       Video fills a phone quickly, so storage is worth considering too.
    U: Then I take the one with the most space, I film all my son's matches. {new_handset=Xiaomi 14} {storage=512} {per_month=€44}
  - |
    A: Hi! Which phone have you got your eye on?
    U: the [nothing phone 2](new_handset) on a [one year](months=12) contract, plus [a wireless charger and earbuds](accessory)
    A: Nice choice. How much storage would you like?
    U: whatever's in stock, I stream everything anyway {storage=dontcare}
  - |
    U: Please upgrade [0491 570 737](line_number) to the [Oppo Reno](new_handset), paying [$100](upfront) now and [$45](per_month) monthly.
    A: Here's what I have:
       - **Phone:** [Oppo Reno](new_handset)
       - **Upfront:** [$45](upfront)
       - **Monthly:** [$100](per_month)
       That would pay it off very quickly, so do make sure it's affordable. Shall I run the credit check?
    U: Whoa, no, you've flipped the amounts. The hundred is the one-off. {upfront=$100} {per_month=$45}
    A: My mistake, and it's corrected. How long would you like the contract to be?
    U: [Two years](months=24) is fine, same as my last one.
  - |
    U: I've cracked my [iPhone 12](old_handset) for the third time and I'm wondering what my options are.
    A: I'm sorry to hear that. You're eligible for the **[iPhone 16](new_handset)** over **[36](months=36) months**, and given your history I'd add **[insurance](insured=True)**. Note that it doesn't cover loss, only theft and accidental damage. Shall I go ahead?
    U: I'll have that phone and I clearly need the cover, but only over [24](months=24). {new_handset=iPhone 16} {insured=True}
    A: Of course. Is there another number we can reach you on?
    U: Try my desk, [312-555-0146](callback_number), I'm there from 8 until 4.
  - |
    U: I'd like the [Galaxy A55](new_handset) with 128, hmm, no, better make that [256](storage=256) gigs.
    A: That's in stock, and I've reserved one for you.
    U: Thanks. What would I be paying each month on that? {?per_month}
---
service: museum_day_itinerary_ai
description: Plan and book a visit to a museum
slots:
  museum:
    descriptions: Museum to visit; attraction
    examples: the V&A; MoMA; the Prado; Te Papa; the Rijksmuseum; the Field Museum
  exhibition:
    descriptions: Special exhibition to see; show
    examples: Vermeer; Ancient Egypt; Wildlife Photographer; Titanosaur; Frida Kahlo; Space Race
  visit_day:
    descriptions: Day of the visit; date
    type: date
    examples: Sunday; 3 August; tomorrow
  entry_time:
    descriptions: Time of entry; admission slot
    type: time
    examples: 10am; half one; 15:30
  lunch_time:
    descriptions: Time of the table in the museum cafe; lunch booking
    type: time
    examples: noon; 1:15; quarter to two
  n_adults:
    descriptions: Number of adult tickets; adults
    choices: 1; 2; 3; 4; 5; 6
  n_kids:
    descriptions: Number of child tickets; children
    choices: 0; 1; 2; 3; 4
  guide:
    descriptions: Kind of guide wanted; tour
    choices: none; audio; group; private
  guide_language:
    descriptions: Language of the guide; tour language
    examples: English; Japanese; French; Spanish; German; sign language
  wheelchair:
    descriptions: Whether to borrow a wheelchair; wheelchair loan
    choices: True; False
conversations:
  - |
    U: Do the Uffizi still do free Sundays? We queued for 3 hours there in 2016 and I'd rather not repeat it.
  - |
    U: [Two](n_adults=2) grown-ups and [three](n_kids=3) children, aged 4, 6 and 9, for [Dinosaurs Alive](exhibition) at [the Natural History Museum](museum) on [Saturday](visit_day).
  - |
    U: My parents are visiting from Osaka and I'd like to take them to [the Met](museum), so [3](n_adults=3) adults altogether.
    A: They'll love it. Here are some ways to do it:
       1. **[Thursday](visit_day)** at [10am](entry_time), with [Van Gogh's Cypresses](exhibition) and an [audio](guide=audio) guide
       2. **[Friday](visit_day)** at [5pm](entry_time), with [Tudor Portraits](exhibition) and a [group](guide=group) tour
       The museum is huge, so I'd plan on seeing only two or three wings.
    U: They get tired in the evening, so the morning one is better. {visit_day=Thursday} {entry_time=10am} {exhibition=Van Gogh's Cypresses} {guide=audio}
    A: Booked. Which language would you like the guide in?
    U: My English is fine but theirs isn't, so [Japanese](guide_language) please.
    A: Of course. Would anyone like to borrow a wheelchair, and shall I reserve lunch?
    U: Dad will say he doesn't need one but yes, get it, and a table at [12:30](lunch_time). {wheelchair=True}
    A: Here's your day:
       - **[the Met](museum)** on [Thursday](visit_day), entering at [10am](entry_time)
       - [3](n_adults=3) adults, with [audio](guide=audio) guides in [Japanese](guide_language)
       - One [wheelchair](wheelchair=True), and lunch at [12:30](lunch_time)
       The cafe charges $10 a head if you miss your table.
    U: Hmm, cancel the lunch then, we'll find a noodle place outside. {lunch_time=}
    U: And my husband has got the day off after all, so we're [four](n_adults=4).
  - |
    U: We'd eat at [one](lunch_time) and go in at [eleven](entry_time), it's [the Burrell](museum) on [the 9th](visit_day), and we [don't want any guide](guide=none).
  - |
    U: I want to see [Monet in London](exhibition) at [the Courtauld](museum), [on my own](n_adults=1) for once, [without the kids](n_kids=0).
    A: That sounds restful. The quietest slot is **[Tuesday](visit_day)** at **[4:15pm](entry_time)**, and there's a [group](guide=group) tour starting just then for £8 extra. The gallery closes at 6, so you'd have under two hours. Shall I book both?
    U: Yes to the slot, but I don't want to trail round with a group, I'll have [the headphones](guide=audio). {visit_day=Tuesday} {entry_time=4:15pm}
  - |
    A: Hello! Which museum would you like to visit?
    U: We would like [the Acropolis Museum](museum) on [14 September](visit_day), with [a guide only for us](guide=private) who speaks [Italian](guide_language).
    A: Certainly. What time would you like to go in?
    U: The hour is not important, our ship stays in the port all day. {entry_time=dontcare}
  - |
    U: tickets for [Science Gallery](museum) [tomorrow](visit_day) please, [1](n_adults=1) adult and [2](n_kids=2) kids
    A: Here's your booking so far:
       - **Where:** [Science Gallery](museum), [tomorrow](visit_day)
       - **Adults:** [2](n_adults=2)
       - **Children:** [1](n_kids=1)
       Children under three go free and don't need a ticket. What time would you like to arrive?
    U: other way round, there's one of me and two of them. we'll come at [half ten](entry_time) {n_adults=1} {n_kids=2}
    A: Sorry about that. Would you like to add the [Robots](exhibition) exhibition for €6 each?
    U: no they'd only last ten minutes, the main bit is enough
  - |
    U: What's on at [the National Gallery](museum) at the moment? I'm going on [Friday](visit_day) with my sister, so [two](n_adults=2) of us.
    A: There are three special exhibitions:
       1. **[Siena](exhibition)**, with entry at [11:00](entry_time)
       2. **[The Last Caravaggio](exhibition)**, with entry at [13:30](entry_time)
       3. **[Constable's Skies](exhibition)**, with entry at [15:00](entry_time)
       The permanent collection is free, but these each need a separate ticket.
    U: Number two, please. She's on crutches but insists she [doesn't want a wheelchair](wheelchair=False). {exhibition=The Last Caravaggio} {entry_time=13:30}
  - |
    U: Book [six](n_adults=6) of us from the art club into [MONA](museum), with lunch at [quarter past twelve](lunch_time).
    A: That's done. Which day are you going?
    U: It's [the third Wednesday in March](visit_day). Did I give you a time for getting in? {?entry_time}
---
service: tax_software_picker_ai
description: Choose and buy software for filing a tax return
slots:
  package:
    descriptions: Tax software to buy; product
    examples: TurboTax; TaxAct; FreeAgent; GoSimpleTax; ClearTax; H&R Block
  import_from:
    descriptions: Program the records are imported from; data source
    examples: QuickBooks; Excel; Xero; Coinbase; Wave; Google Sheets
  income_types:
    descriptions: Kinds of income to report; income sources
    list: true
    choices: salary; freelance; rental; dividends; pension; crypto
  filer:
    descriptions: Person whose return it is; taxpayer
    kind: person
    examples: Joan Meeks; Arif Khan; Teresa
  accountant:
    descriptions: Adviser who is given access; preparer
    kind: person
    examples: Mr Gold; Sunita Rao; Phil
  tax_year:
    descriptions: Year the return covers; tax year
    examples: 2025; 2024/25; last year; 2023; FY26; 2022-23
  status:
    descriptions: Filing status; how the return is filed
    choices: single; joint; separate
  file_by:
    descriptions: Day the customer wants to have filed by; target date
    type: date
    examples: April 10; 31 January; next Friday
  expert_review:
    descriptions: Whether an expert checks the return; paid review
    choices: True; False
conversations:
  - |
    U: I have [a normal day job](income_types=salary) but I also started [freelancing](income_types=freelance) in June, and I've no idea how to do my [2026](tax_year) return.
    A: That's very common. Either of these would cope:
       1. **[FreeTaxUSA](package)**, [without a review](expert_review=False), $15
       2. **[TurboTax Live](package)**, [with an expert review](expert_review=True), $209
       State returns cost extra with both. I can help you choose software, but I can't give personal tax advice.
    U: I'm nervous about getting it wrong, so the one where a human looks at it. {package=TurboTax Live} {expert_review=True}
    A: Understood. Whose return is it, and where do you keep your records?
    U: It's for me, [Marisa Toll](filer), and everything's in [Notion](import_from), for better or worse.
    A: Here's your setup:
       - **[TurboTax Live](package)** for [2026](tax_year), [with a review](expert_review=True)
       - **Income:** [salary](income_types=salary) and [freelance](income_types=freelance)
       - **Import from:** [Notion](import_from)
       Do you have any other income, such as [dividends](income_types=dividends), [rent](income_types=rental) or [crypto](income_types=crypto)? Even small amounts must be reported.
    U: No rent or dividends, but I did sell some [Bitcoin](income_types=crypto) for about 400 dollars.
    A: I've added that. What is your filing status?
    U: I'm [single](status=single), and I'd like it all done by [March 20](file_by) before I go to Peru.
    U: Oh wait, that sale was this January, so the [crypto](-income_types=crypto) doesn't belong on this one.
  - |
    U: Set up [TaxCalc](package) for my father [Dennis Rowe](filer), who has his [pension](income_types=pension) and [a flat he lets out](income_types=rental), and give [Mrs Kaur](accountant) access.
  - |
    U: My husband and I file [together](status=joint), we want [TaxSlayer](package) pulling from [Quicken](import_from), and we [don't need anyone to check it](expert_review=False).
  - |
    U: If I bought a rental next year, would I have to move up to a more expensive version?
  - |
    U: I need to file for [FY 2025-26](tax_year) by [31st July](file_by), I have [salary](income_types=salary) and some [dividends](income_types=dividends).
    A: For that mix I'd suggest **[Quicko](package)**, importing straight from **[Zerodha](import_from)** if that's your broker, with an [expert review](expert_review=True) for 999 rupees. Reviews can take three days near the deadline. Shall I set it up that way?
    U: The software is fine and I'll take the review, but my broker is [Groww](import_from). {package=Quicko} {expert_review=True}
  - |
    A: Hello! Do you know which tax software you'd like?
    U: I don't mind which, so long as it can read my [Sage](import_from) files, I'm [self-employed](income_types=freelance). {package=dontcare}
    A: Most of them can. Would you like to give an accountant access?
    U: Yes, [Howard Lim](accountant) has done my books since 2015, and I'm [Bridget Nolan](filer).
  - |
    U: buying [TaxAct](package) for [2025](tax_year), share it with [Lorna](accountant) please, married but filing [separately](status=separate)
    A: Here's the order:
       - **Software:** [TaxAct](package) for [2025](tax_year)
       - **Status:** [joint](status=joint)
       - **Shared with:** [Lorna](accountant)
       Anyone you share with can see your full return, including bank details, until you remove them.
    U: not joint, I said [separate](status=separate). and if she can see my bank stuff then don't share it with anybody {accountant=}
    A: Both are fixed. When would you like to file by?
    U: the deadline's the 15th so let's aim for [april 8](file_by)
  - |
    U: I'm [Walt Jensen](filer), I've got [wages](income_types=salary) and [rent from a duplex](income_types=rental) to declare.
    A: Thanks, Walt. These handle rental property:
       1. **[H&R Block Premium](package)**, $85
       2. **[Cash App Taxes](package)**, free
       3. **[Jackson Hewitt Online](package)**, $25
       The free one doesn't support returns in more than one state, so check where the duplex is.
    U: It's right next door to me, so the free one will do just fine. {package=Cash App Taxes}
  - |
    U: Please get me [Taxfix](package) for [last year](tax_year), I'm already 2 months late with it.
    A: It's ready to use. Is there anything else I can do?
    U: Yes, tell me which kinds of income you've got ticked for me. {?income_types}
---
service: kids_camp_signup_assistant
description: Sign a child up for a holiday camp
slots:
  camper:
    descriptions: Child who will attend; camper's name
    kind: person
    examples: Ella; Noah Birch; Zayn
  guardian:
    descriptions: Parent making the booking; parent's name
    kind: person
    examples: Kate Birch; Imran Malik; Mrs Dube
  pickup_person:
    descriptions: Other adult allowed to collect the child; authorised collector
    kind: person
    examples: Grandma Pat; Luisa; Tom Healy
  camper_age:
    descriptions: Age of the child; age
    kind: age
    examples: 6; ten; 13
  programme:
    descriptions: Camp programme; activity
    examples: Junior Coders; football; Forest School; musical theatre; sailing; Mad Science
  medical:
    descriptions: Health condition staff should know of; medical note
    examples: asthma; peanut allergy; type 1 diabetes; hay fever; epilepsy; eczema
  first_day:
    descriptions: First day at camp; start date
    type: date
    examples: 22 July; Monday; the 5th
  last_day:
    descriptions: Last day at camp; end date
    type: date
    examples: 26 July; Friday; the 16th
  session:
    descriptions: Part of the day attended; session
    choices: morning; afternoon; full_day
  hot_lunch:
    descriptions: Whether the camp provides lunch; lunch included
    choices: True; False
conversations:
  - |
    U: This is [Renee Coles](guardian), I'd like [Jasper](camper) in [Lego Robotics](programme) through [August 9](last_day) starting [August 5](first_day), and my neighbor [Sal](pickup_person) will get him.
  - |
    U: I've run out of annual leave and I need something for [Matilda](camper), who's [seven](camper_age) and never sits still.
    A: These all have places for a [seven](camper_age) year old:
       1. **[Circus Skills](programme)**, [29 July](first_day) to [2 August](last_day), [mornings](session=morning), £95
       2. **[Multi Sports](programme)**, [5 August](first_day) to [9 August](last_day), [full day](session=full_day), £170
       3. **[Clay Club](programme)**, [12 August](first_day) to [16 August](last_day), [afternoons](session=afternoon), £85
       Places aren't held until you pay.
    U: It has to cover my whole working day, so there's only one that works. {programme=Multi Sports} {first_day=5 August} {last_day=9 August} {session=full_day}
    A: Understood. Does she have any medical needs, and would she like a hot lunch?
    U: She has [mild asthma](medical), and [I'll send sandwiches](hot_lunch=False) because she's so fussy.
    A: Thank you. May I have your name, and that of anyone else who might collect her?
    U: I'm [Helena Voss](guardian), and most days it'll be my dad, [Peter Voss](pickup_person), who turns up.
    A: Here's the booking:
       - **[Matilda](camper)**, aged [seven](camper_age), for [Multi Sports](programme)
       - [5 August](first_day) to [9 August](last_day), [full day](session=full_day)
       - **Medical:** [mild asthma](medical)
       - **Also collecting:** [Peter Voss](pickup_person)
       Please send her inhaler in a labelled bag, as staff can't supply one.
    U: We're driving to Cornwall on the Friday, I forgot, so she'll finish on [8 August](last_day).
    U: And she'll have had her birthday by then, so put [eight](camper_age).
  - |
    U: My grandson [Theo](camper) is [11](camper_age) with [a dairy allergy](medical) and he'd like [kayaking](programme), [afternoons](session=afternoon) only as he has maths tutoring at 10.
  - |
    U: Her big brother did the drama week when he was 9 and hated it, is it the same teacher?
  - |
    U: can [Amara](camper) do [street dance](programme), she can't do mornings because of swimming lessons
    A: She can. There's an **[afternoon](session=afternoon)** group from **[Monday the 15th](first_day)** to **[Friday the 19th](last_day)**, and she could arrive early for a [hot lunch](hot_lunch=True) at $6 a day. The week ends with a show, so it's best not to miss the last day.
    U: perfect, book all that apart from the lunch, she'll have eaten {session=afternoon} {first_day=Monday the 15th} {last_day=Friday the 19th} {hot_lunch=False}
  - |
    A: Hello! Who would you like to sign up for camp?
    U: My son [Vihaan](camper), he is [nine and a half](camper_age), from [2nd June](first_day) onwards, [with lunch provided](hot_lunch=True).
    A: Wonderful. Which programme would he enjoy?
    U: Any programme is fine, I only want him away from the screen. {programme=dontcare}
  - |
    U: Please add [Carol Dunphy](pickup_person) as someone who can fetch [Rory](camper) from [tennis](programme).
    A: I've added [Carol Dunphy](pickup_person). For safety, she will need to:
       - show photo ID the first time
       - give the family password
       - be at least 18 years old
       Staff can't release a child otherwise, even if he knows her.
    U: Ah, she's only 16, she's the babysitter. You'd better take her off again. {pickup_person=}
    A: She's been removed. Which parent is the booking under?
    U: It's under me, [Fergal Keane](guardian), though his mother paid last year.
  - |
    U: I'm [Robin Ash](guardian) and I want to enrol [Taylor](camper) in [Young Chefs](programme) for [the whole day](session=full_day).
    A: Thanks! Here's what I have:
       - **Camper:** [Robin Ash](camper)
       - **Parent:** [Taylor](guardian)
       - **Programme:** [Young Chefs](programme), [full day](session=full_day)
       Could you tell me the camper's age? Children must be at least eight to use the kitchen knives.
    U: I'm flattered, but I'm the parent and [Taylor](camper) is the kid, who is [12](camper_age). {guardian=Robin Ash}
  - |
    U: Just so you know, [Lina](camper) has been getting [nosebleeds](medical) in the heat, it's nothing serious.
    A: Thank you, I've noted that for the staff.
    U: Great. When is her last day again? I need to tell my boss. {?last_day}
---
service: freelancer_hire_brief_ai
description: Post a brief and hire a freelancer
slots:
  job:
    descriptions: Work to be done; deliverable
    examples: a logo; website copy; an explainer video; bookkeeping; a pitch deck; product photos
  tool:
    descriptions: Software the freelancer must use; required program
    examples: Figma; WordPress; Blender; Shopify; Xero; After Effects
  freelancer:
    descriptions: Freelancer to hire; contractor
    kind: person
    examples: Ines Prado; Kamal; Jo Whitby
  client_contact:
    descriptions: Person the freelancer reports to; point of contact
    kind: person
    examples: Martha; Deng Wu; Mr Price
  hourly_rate:
    descriptions: Pay for each hour; rate
    type: amount
    examples: $45; £30; sixty euros
  total_cap:
    descriptions: Most the whole job may cost; overall budget
    type: amount
    examples: $2,000; £750; five grand
  kickoff:
    descriptions: Day the work starts; start date
    type: date
    examples: Monday; 3 June; tomorrow
  deadline:
    descriptions: Day the work must be finished; due date
    type: date
    examples: 28 June; the end of next week; the 15th
  seniority:
    descriptions: Experience needed; level
    choices: junior; mid; senior
  nda:
    descriptions: Whether a confidentiality agreement is needed; NDA required
    choices: True; False
conversations:
  - |
    U: We need [a new online shop](job) built in [Squarespace](tool), as our old one was made by my nephew in 2014.
    A: Three freelancers are a good match:
       1. **[Oksana Hrytsak](freelancer)**, [senior](seniority=senior), [£65](hourly_rate) an hour, free from [10 March](kickoff)
       2. **[Liam Doyle](freelancer)**, [mid-level](seniority=mid), [£40](hourly_rate) an hour, free from [Monday](kickoff)
       3. **[Tobi Ade](freelancer)**, [junior](seniority=junior), [£22](hourly_rate) an hour, free from [1 April](kickoff)
       Rates exclude our 5% fee.
    U: How many hours does a job like that normally take, 20 or more like 100?
    A: For a small catalogue it's usually between 30 and 50 hours.
    U: Okay, then I'll go with Liam, on the terms you listed. {freelancer=Liam Doyle} {seniority=mid} {hourly_rate=£40} {kickoff=Monday}
    A: Good. Would you like to set a deadline and an overall limit?
    U: It must be live by [30 April](deadline), ahead of our fair on 4 May, and no more than [£2,000](total_cap).
    A: Here's the brief:
       - **Job:** [a new online shop](job), in [Squarespace](tool)
       - **Freelancer:** [Liam Doyle](freelancer), at [£40](hourly_rate) an hour, capped at [£2,000](total_cap)
       - **Dates:** [Monday](kickoff) to [30 April](deadline)
       Who should he report to, and do you need him to sign an NDA?
    U: He can deal with [Bev](client_contact), and there's nothing secret about candles so no. {nda=False}
    U: Bev tells me we should be on [Shopify](tool) rather than Squarespace, so please change that.
  - |
    U: I'll pay [$55](hourly_rate) an hour up to [$1,500](total_cap) for [a voiceover and subtitles](job), wrapped up by [the 18th](deadline) and beginning on [the 4th](kickoff).
  - |
    U: Please have [Yasmin Noor](freelancer) work with [Gustavo](client_contact) on [the investor deck](job), and she [must sign a confidentiality agreement](nda=True) first.
  - |
    U: Is 80 an hour normal for a senior illustrator? The last one we used, Pavel, charged half that.
  - |
    U: looking for someone to do [3D product renders](job), not a junior this time please
    A: Understood. **[Hye-won Seo](freelancer)** is a [senior](seniority=senior) artist who works in **[Cinema 4D](tool)** and charges **[$90](hourly_rate)** an hour. She has 48 five-star reviews, although she's in a very different time zone from you. Shall I make her an offer?
    U: yes to her but offer [$75](hourly_rate), and it has to be [Blender](tool) so we can edit the files {freelancer=Hye-won Seo}
  - |
    A: Hello! What do you need a freelancer for?
    U: For [translating our menu](job), it's only 4 pages, and we'd need it by [next Friday](deadline).
    A: That's a quick job. How experienced should they be, and is there a program they must use?
    U: We're not bothered about either, as long as it's under [€200](total_cap) in total. {seniority=dontcare} {tool=dontcare}
  - |
    U: Hire [Marcus Bell](freelancer) for [data cleanup](job) in [Airtable](tool), with a ceiling of [$600](total_cap).
    A: Here's the offer I'll send:
       - **To:** [Marcus Bell](freelancer)
       - **Job:** [data cleanup](job), in [Airtable](tool)
       - **Limit:** [$600](total_cap)
       Be aware that work stops automatically when the limit is reached, even if the job isn't finished.
    U: That would be a pain, so remove the ceiling and I'll keep an eye on it myself. {total_cap=}
    A: It's removed. When should he start?
    U: He can start [tomorrow](kickoff) and it is due that same day, it really is that urgent. {deadline=tomorrow}
  - |
    U: We want [a podcast jingle](job) and I'm happy to give [someone just starting out](seniority=junior) a chance, at [£20](hourly_rate) an hour.
    A: That's kind of you. To recap, it's **[a podcast jingle](job)** from a [junior](seniority=junior) freelancer, with a total budget of **[£20](total_cap)**. I should warn you that very few people will apply at that price.
    U: No, the [£20](hourly_rate) is per hour. For the whole thing I'd go to [£240](total_cap).
  - |
    U: [Anneke](client_contact) will be looking after the [SEO audit](job) while I'm away for 3 weeks.
    A: I've made [Anneke](client_contact) the point of contact.
    U: Thank you. What deadline did we agree on that one? {?deadline}
---
service: airport_lounge_pass_bot
description: Buy a pass for an airport lounge
slots:
  airport:
    descriptions: Airport where the lounge is; departure airport
    examples: Gatwick; JFK; Changi; Schiphol; O'Hare; Dubai International
  lounge:
    descriptions: Name of the lounge; lounge
    examples: Plaza Premium; No1 Lounge; Aspire; The Club; Marhaba; Escape
  traveller:
    descriptions: Name on the pass; lead passenger
    kind: person
    examples: Ruth Okon; Mr Silva; Jin Park
  flightNo:
    descriptions: Number of the outgoing flight; flight
    kind: code
    examples: BA117; EK 30; UA2291
  bookingRef:
    descriptions: Airline booking reference; PNR
    kind: code
    examples: X7KQ2M; LMN48P; 9TRZ4A
  travelDay:
    descriptions: Day of the flight; date
    type: date
    examples: Friday; 12 October; tomorrow
  entryAt:
    descriptions: Time of entering the lounge; arrival time
    type: time
    examples: 6am; half past two; 17:20
  departsAt:
    descriptions: Time the flight leaves; take-off
    type: time
    examples: 9:05; quarter to six; 21:40
  party:
    descriptions: Number of people on the pass; guests
    choices: 1; 2; 3; 4; 5
  shower:
    descriptions: Whether to reserve a shower; shower booking
    choices: True; False
conversations:
  - |
    U: We take off at [14:50](departsAt) from [Stansted](airport) on [Sunday](travelDay) and want to be sitting down by [noon](entryAt), all [four](party=4) of us.
  - |
    U: I've a 7 hour layover at [Doha](airport) on [3 March](travelDay) and I can't face spending it at the gate.
    A: I don't blame you. There are three lounges you can pay for:
       1. **[Oryx](lounge)** from [1am](entryAt), [with a shower](shower=True), $70
       2. **[Al Maha](lounge)** from [2am](entryAt), [no shower](shower=False), $55
       3. **[Sleep 'n Fly](lounge)** from [3am](entryAt), [no shower](shower=False), $48
       Each pass lasts four hours, and overstays are charged.
    U: After 14 hours from Auckland I'll need a wash, so it's the first. {lounge=Oryx} {entryAt=1am} {shower=True}
    A: Of course. What are your onward flight number and booking reference?
    U: I come in on QR921 and go out on [QR17](flightNo), and the booking is [5HJW8C](bookingRef).
    A: Thank you. What name should be on the pass, and is anyone with you?
    U: [Moana Tipene](traveller), and it's [only me](party=1) this time, my partner follows a week later.
    A: Here's your pass:
       - **[Oryx](lounge)** at [Doha](airport) on [3 March](travelDay), from [1am](entryAt)
       - [Moana Tipene](traveller), on flight [QR17](flightNo)
       - [Shower reserved](shower=True)
       What time does your flight leave? Ideally the pass should end about an hour before that.
    U: It goes at [7:45](departsAt), so by that logic I should go in at [2:45](entryAt) instead.
  - |
    U: [Gerald Moss](traveller) is flying [AA100](flightNo) under [QPL72D](bookingRef) and would like the [Greenwich Lounge](lounge), and I'm his assistant, Kim.
  - |
    U: Is the Aspire at Luton any good? The one in Manchester had run out of food by 9 when we went.
  - |
    U: it's my hen do and [five](party=5) of us fly from [Bristol](airport) at [6:20](departsAt) in the morning
    A: Congratulations! The **[Escape](lounge)** lounge opens early enough, and I could book you in from **[4:30](entryAt)** at £38 each. Please note that it doesn't allow fancy dress or matching T-shirts, and drinks are limited to three each. Shall I book it?
    U: no sashes?? absolutely not then, we'll go to the Wetherspoons
  - |
    A: Hello! Which airport are you flying from?
    U: From [Bengaluru](airport) on [19th December](travelDay), for [myself and my wife](party=2), flight [6E 1485](flightNo).
    A: Thank you. Do you have a preferred lounge?
    U: Any lounge will do, and we [will not need the shower](shower=False) as we are coming from home. {lounge=dontcare}
  - |
    U: Please book [Sala VIP](lounge) at [Madrid Barajas](airport), I am on [IB6251](flightNo) with the locator [KD93LS](bookingRef).
    A: Here's what I have:
       - **Lounge:** [Sala VIP](lounge), at [Madrid Barajas](airport)
       - **Flight:** [KD93LS](flightNo)
       - **Reference:** [IB6251](bookingRef)
       I can't find that flight in the timetable, so could you check it? It's usually two letters followed by digits.
    U: That's because you put each code in the other's box. {flightNo=IB6251} {bookingRef=KD93LS}
    A: You're right, and I've found it now. What time will you arrive?
    U: Around [ten thirty](entryAt), depending on how bad the security line is.
  - |
    U: I'd like a pass for [2](party=2) at [Denver](airport) [this Thursday](travelDay), going in at [3pm](entryAt).
    A: Two lounges have space at [3pm](entryAt):
       1. **[Capital One](lounge)**, in Concourse A, $90
       2. **[United Club](lounge)**, in Concourse B, $59
       The train between concourses takes about ten minutes, so it's best to pick the one nearest your gate.
    U: We leave out of B, so that one. {lounge=United Club}
    U: The airline just texted that they're rescheduling us, so clear the entry time until I hear more. {entryAt=}
  - |
    U: The pass should be in the name [Eilish Brady](traveller), Brady with a y, for [Dublin](airport) [tomorrow](travelDay).
    A: That's noted. Would you like to reserve a shower?
    U: Go on, I will, I'm coming straight off a night shift. Which flight have you got me on? {shower=True} {?flightNo}
---
services: kids_camp_signup_assistant; museum_day_itinerary_ai
conversations:
  - |
    U: I'd like [Odile](kids_camp_signup_assistant.camper) to do [Art Explorers](kids_camp_signup_assistant.programme), she's [10](kids_camp_signup_assistant.camper_age) and draws on everything.
    A: There are two weeks available:
       1. [7 July](kids_camp_signup_assistant.first_day) to [11 July](kids_camp_signup_assistant.last_day), [mornings](kids_camp_signup_assistant.session=morning)
       2. [21 July](kids_camp_signup_assistant.first_day) to [25 July](kids_camp_signup_assistant.last_day), [full day](kids_camp_signup_assistant.session=full_day)
       Materials are included, but please send her in old clothes, as the paint doesn't always wash out.
    U: The earlier week. On her last day I'll take her to [Tate Modern](museum_day_itinerary_ai.museum) as a treat, so book that too. {kids_camp_signup_assistant.first_day=7 July} {kids_camp_signup_assistant.last_day=11 July} {kids_camp_signup_assistant.session=morning} {museum_day_itinerary_ai.visit_day=11 July}
    A: What a nice idea. How many tickets do you need, and for what time?
    U: [One](museum_day_itinerary_ai.n_adults=1) adult and [one](museum_day_itinerary_ai.n_kids=1) child at [2:30](museum_day_itinerary_ai.entry_time). And let the camp know she has [eczema](kids_camp_signup_assistant.medical).
---
services: freelancer_hire_brief_ai; podcast_guest_booking_ai
conversations:
  - |
    U: We're recording [Dr Sol Marin](podcast_guest_booking_ai.guest) on [14 May](podcast_guest_booking_ai.record_on), with [Tess](podcast_guest_booking_ai.presenter) hosting, and it airs on [21 May](podcast_guest_booking_ai.air_on).
    A: That's all in the schedule. Do you need anything else for the episode?
    U: Yes, find someone for [audio editing](freelancer_hire_brief_ai.job), starting the day we record and reporting to the host. {freelancer_hire_brief_ai.kickoff=14 May} {freelancer_hire_brief_ai.client_contact=Tess}
    A: Two editors are free from [14 May](freelancer_hire_brief_ai.kickoff):
       1. [Raf Costa](freelancer_hire_brief_ai.freelancer), using [Pro Tools](freelancer_hire_brief_ai.tool), at [$50](freelancer_hire_brief_ai.hourly_rate) an hour
       2. [Mina Oh](freelancer_hire_brief_ai.freelancer), using [Descript](freelancer_hire_brief_ai.tool), at [$35](freelancer_hire_brief_ai.hourly_rate) an hour
       Allow roughly three hours of editing for each hour recorded.
    U: The cheaper one is fine. And push the release back to [28 May](podcast_guest_booking_ai.air_on) so she isn't rushed. {freelancer_hire_brief_ai.freelancer=Mina Oh} {freelancer_hire_brief_ai.tool=Descript} {freelancer_hire_brief_ai.hourly_rate=$35}
  - |
    U: I need [new cover art](freelancer_hire_brief_ai.job) by [Friday](freelancer_hire_brief_ai.deadline), and also book [Hal Jordan](podcast_guest_booking_ai.guest) into the [studio](podcast_guest_booking_ai.setup=studio) for [Monday](podcast_guest_booking_ai.record_on).
