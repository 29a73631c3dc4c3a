service: corporate_headshot_day
description: Book a photographer to take staff portraits at a workplace
slots:
  business:
    descriptions: Firm whose staff are photographed; client
    kind: company
    examples: Alder Wealth; Kumar & Wray; bluefin legal
  sitters:
    descriptions: Number of people to photograph; headcount
    type: integer
    examples: 12; forty; 7
  shoot_date:
    descriptions: Day of the shoot; date
    type: date
    examples: 6 March; Tuesday; the 25th
  rain_date:
    descriptions: Fallback day if the shoot is postponed; backup date
    type: date
    examples: 13 March; Thursday; the 27th
  backdrop:
    descriptions: Background of the portraits; setting
    choices: white; grey; office; outdoors
  photographer:
    descriptions: Photographer who takes the pictures; shooter
    kind: person
    examples: Ines; Kwame Tutu; Lars
  makeup:
    descriptions: Whether a make-up artist comes too; MUA wanted
    choices: True; False
conversations:
  - |
    U: Hi, [Pemberton Actuaries](business), [23](sitters) of us, [in the garden](backdrop=outdoors), [June 4](shoot_date) or failing that [June 11](rain_date)
    A: [Noa](photographer) does candid work at £600. [Edmund](photographer) is formal, at £850.
    U: we're stuffy enough already, candid please {photographer=Noa}
    A: Make-up artist?
    U: the partners would die. no {makeup=False}
  - |
    U: last time Felix shot us on grey and we looked like convicts
    A: How about [white](backdrop) with [Yara](photographer)?
    U: Yara sure, white no. [at our desks](backdrop=office) {photographer=Yara}
    A: How many?
    U: [nine](sitters)
    U: [ten](sitters), forgot myself
  - |
    A: I could do [Monday](shoot_date), keeping [Wednesday](rain_date) in reserve.
    U: other way round would be better {shoot_date=Wednesday} {rain_date=Monday}
    A: Background?
    U: whatever's flattering {backdrop=dontcare}
  - |
    U: do you do passport photos as well
    A: No, but the chemist on Bridge Street does until 6.
    U: cheers
  - |
    U: [60](sitters) ppl [12/10](shoot_date) backup [19/10](rain_date) with hair and makeup {makeup=True}
    A: Indoors you won't need a backup.
    U: true, free up the 19th {rain_date=}
    A: Company?
    U: [Zenda Health](business)
  - |
    A: Any photographer you'd like?
    U: don't know any of them so no {photographer=dontcare}
    A: [The 2nd](shoot_date), [the 8th](shoot_date) or [the 16th](shoot_date)?
    U: not the first two {shoot_date=the 16th}
  - |
    U: who's shooting ours? {?photographer}
    A: [Bram](photographer).
    U: could we have [Sakura](photographer) instead
---
service: daylight_studio_hire
description: Rent a photography studio by the hour
slots:
  room:
    descriptions: Studio space to be rented; room name
    examples: The Loft; Studio 2; the cove; Blackout; Greenhouse; north room
  hireDate:
    descriptions: Day of the hire; date
    type: date
    examples: Sunday; 14 Feb; tomorrow
  inTime:
    descriptions: Time the hire starts; from
    type: time
    examples: 10; 1pm; 08:30
  outTime:
    descriptions: Time the hire ends; until
    type: time
    examples: 2; 6pm; 17:00
  gear:
    descriptions: Equipment added to the hire; kit list
    list: true
    examples: beauty dish; Profoto B10; C-stands; haze machine; octabox; V-flats
  crewSize:
    descriptions: People on set; crew number
    type: integer
    examples: 3; eight; 15
conversations:
  - |
    U: hey got a lookbook to shoot [saturday](hireDate)
    A: Available that day:
       - **[The Attic](room)**: skylights, £45/h
       - **[Infinity](room)**: white cyc, £70/h
       - **[The Vault](room)**: no windows, £30/h
    U: need natural light so that one {room=The Attic}
    A: Hours?
    U: [9](inTime) to [3](outTime)
    A: Equipment?
    U: [clothes rail](gear), [steamer](gear), and a [reflector](gear)
    A: Most people add a [scrim](gear).
    U: how much
    A: £10.
    U: chuck it in {gear=scrim}
    U: stylist has her own [steamer](-gear)
    A: How many on set?
    U: [6](crewSize)
    U: model can't get there til half 9 so start [10](inTime)
  - |
    U: [Studio B](room) [Nov 2](hireDate) until [8pm](outTime) from [5pm](inTime), [4](crewSize) people
    A: It's taken until [6pm](inTime). Start then?
    U: Okay, and finish at [9pm](outTime) {inTime=6pm}
  - |
    U: I own a Godox already, will it sync with your triggers?
    A: Yes. Want a [softbox](gear) for it?
    U: got one thanks
  - |
    A: Which room?
    U: any, it's only tabletop stuff {room=dontcare}
    A: [Tuesday](hireDate) at [11](inTime)?
    U: the time's good but [Thursday](hireDate) {inTime=11}
  - |
    U: add [ring light](gear) and [fan](gear)
    A: Added.
    U: client changed the brief, no kit at all now {gear=}
  - |
    U: um [two](crewSize) of us at [two](inTime) on [the second](hireDate)
    A: Until?
    U: not sure how long it'll take
  - |
    A: [The Kitchen Set](room) just had a cancellation for [Friday](hireDate).
    U: YES grab it {room=The Kitchen Set} {hireDate=Friday}
    U: what time do I have to be out {?outTime}
---
service: packshot_photo_order
description: Have products photographed for an online shop
slots:
  goods:
    descriptions: What is being photographed; product type
    examples: earrings; trainers; hot sauce; soy candles; sarees; drill bits
  sku_count:
    descriptions: Number of different products; SKUs
    type: integer
    examples: 15; forty; 120
  angles:
    descriptions: Pictures of each product; shots per item
    choices: 1; 2; 3; 4; 5
  style:
    descriptions: Look of the pictures; shot style
    choices: white_background; lifestyle; flat_lay; ghost_mannequin
  marketplace:
    descriptions: Site the pictures are for; sales channel
    examples: Amazon; Etsy; Shopify; Flipkart; eBay; Zalando
  ready_by:
    descriptions: Day the files are due; deadline
    type: date
    examples: Friday; 20 Nov; next week
conversations:
  - |
    U: [18](sku_count) [hoodies](goods), [front and back](angles=2), [that invisible person effect](style=ghost_mannequin), going on [ASOS](marketplace)
    A: Standard is [the 21st](ready_by); rush is [the 14th](ready_by) at +30%.
    U: not paying extra {ready_by=the 21st}
    U: oh its [19](sku_count)
  - |
    U: I sell [beeswax wraps](goods), tried Etsy and gave up, these are for [Faire](marketplace)
    A: Style?
    U: [in a real kitchen being used](style=lifestyle)
    A: I recommend [5](angles) shots each.
    U: [three](angles=3) is all I can afford
  - |
    A: How many products, and how many shots of each?
    U: [4](sku_count), [4](angles)
    A: Deadline?
    U: none, take your time {ready_by=dontcare}
  - |
    U: does Amazon insist on white
    A: For the main image, yes.
    U: ok i'll tell my brother, it's his shop
  - |
    U: [WATCHES](goods). [PLAIN CUTOUTS](style=white_background). BY [MONDAY](ready_by)
    A: Monday's impossible. [Wednesday](ready_by)?
    U: IF I MUST {ready_by=Wednesday}
    A: How many?
    U: [32](sku_count)
  - |
    A: For [stationery](goods) I'd go [flat lay](style=flat_lay), [one](angles=1) shot each.
    U: It's [wrapping paper](goods) really but yes to the rest {style=flat_lay} {angles=1}
    A: Which site?
    U: [Not On The High Street](marketplace)
    U: they just rejected us 😭 leave the site empty {marketplace=}
  - |
    U: pics of my [chilli oil](goods) for [tiktok shop](marketplace)
    A: Style?
    U: any {style=dontcare}
---
service: stock_image_licence
description: License a photograph from a picture library
slots:
  image_id:
    descriptions: Library number of the picture; image reference
    kind: code
    examples: 88213409; AX-7731; pl0042
  usage:
    descriptions: What the picture is used for; licence type
    choices: editorial; advertising; packaging; book_cover
  territory:
    descriptions: Country where it will appear; territory
    kind: country
    examples: France; the US; India
  term:
    descriptions: How long the licence lasts; licence period
    kind: duration
    examples: one year; 3 months; five years
  print_run:
    descriptions: Number of copies printed; circulation
    type: integer
    examples: 5000; 20,000; eight hundred
  exclusive:
    descriptions: Whether nobody else may use the picture; exclusivity
    choices: True; False
conversations:
  - |
    U: [KR-20417](image_id) for the [jacket of a novel](usage=book_cover), [8000](print_run) copies, [Australia](territory) only
    A: [5 years](term) is $420 and [10 years](term) is $560.
    U: longer {term=10 years}
    A: Exclusive?
    U: yes, don't want it turning up on someone else's book {exclusive=True}
  - |
    U: need a lighthouse in a storm for a [newspaper article](usage=editorial)
    A: [550912](image_id) was shot in Portugal; [550377](image_id) in Maine.
    U: the american one {image_id=550377}
    A: Territory?
    U: [Canada](territory)
  - |
    U: If we later put it on a cereal box would that be a new licence?
    A: Yes, packaging is separate.
    U: Understood. For now it's [a poster campaign](usage=advertising) for [six months](term).
    A: Exclusive rights add £2,000.
    U: We'll do without. {exclusive=False}
  - |
    U: image [7 7 1 0 4](image_id), run of [2500](print_run)
    A: That's a photo of a goat.
    U: lol no. [7 7 1 4 0](image_id)
    U: and we've gone digital only so clear the print run {print_run=}
  - |
    A: Renew [BD-118](image_id) for [2 years](term) in [Spain](territory)?
    U: Same picture, same length, but [Mexico](territory) {image_id=BD-118} {term=2 years}
    A: Exclusive?
    U: It is indifferent to us {exclusive=dontcare}
  - |
    U: I found 40021 on a blog, who took it?
    A: Marta Lenz, in 2011. License it?
    U: no just wanted to credit her
  - |
    U: it's going on [wine labels](usage=packaging)
    A: How many?
    U: [twelve thousand](print_run)
---
service: short_run_book_print
description: Print a small run of a self-published book
slots:
  book_title:
    descriptions: Title of the book; title
    examples: Salt and Iron; My Year in Goa; the allotment diaries; Nan's Recipes; Five Bridges; After Tuesday
  pages:
    descriptions: Number of pages; extent
    type: integer
    examples: 120; 348; ninety six
  copies:
    descriptions: Number of books printed; print quantity
    type: integer
    examples: 50; 300; twenty five
  binding:
    descriptions: How the book is bound; binding
    choices: paperback; hardback; spiral
  finish:
    descriptions: Cover lamination; cover finish
    choices: matte; gloss
  isbn:
    descriptions: ISBN of the book; book number
    kind: code
    examples: 978-1-9160001-2-4; 9780000123456; 1-84000-123-X
  ship_to:
    descriptions: Address the books go to; delivery address
    kind: address
    examples: 3 Quay Lane; 908 Birch Dr; Flat 6 Rowan House
conversations:
  - |
    U: I have finally finished my memoir, [Forty Winters at Sea](book_title), it runs to [212](pages) pages and I should like [75](copies) copies with [proper stiff covers](binding=hardback) for the family.
    A: [75](copies) cost £1,050; [100](copies) cost £1,120.
    U: In that case the larger number. {copies=100}
    A: Cover finish?
    U: [Not shiny](finish=matte).
  - |
    U: [200](copies) x [64](pages)pp [softcover](binding=paperback) [glossy](finish=gloss)
    A: Title?
    U: [Monday Never Came](book_title)
    U: editor added a foreword, [68](pages) now
  - |
    U: its a cookbook so needs to lie flat
    A: Then I'd suggest [spiral](binding).
    U: do that {binding=spiral}
    A: Matte or gloss?
    U: no opinion {finish=dontcare}
  - |
    A: Send them to [14 Acre Road](ship_to) like last time?
    U: moved! [2 Tern Close](ship_to)
    A: And reuse ISBN [978-1-7390021-0-7](isbn)?
    U: yes it's a straight reprint {isbn=978-1-7390021-0-7}
  - |
    U: Amazon charge me 4.10 a copy for 300 pages. you?
    A: About 3.60 at [250](copies) copies.
    U: hm ok. not ordering yet
  - |
    U: [Glass Harvest](book_title), isbn [9781838000417](isbn)
    A: That ISBN belongs to your ebook.
    U: oops take it off, I'll buy another {isbn=}
    A: Pages and copies?
    U: [410](pages) [30](copies)
  - |
    U: how many did I order {?copies}
    A: [40](copies) in [hardback](binding).
    U: switch to [paperbak](binding=paperback)
---
service: manuscript_editing_job
description: Hire a freelance editor for a manuscript
slots:
  author:
    descriptions: Writer of the manuscript; author name
    kind: person
    examples: Dara Quill; s. k. menon; June Abbott
  edit_level:
    descriptions: Depth of editing; service
    choices: developmental; copyedit; proofread
  words:
    descriptions: Length in words; word count
    type: integer
    examples: 80,000; 45000; ninety thousand
  genre:
    descriptions: Kind of book; genre
    examples: cosy crime; YA fantasy; memoir; romantasy; popular science; thriller
  editor:
    descriptions: Editor given the job; assigned editor
    kind: person
    examples: Hilary; Tom Asante; Bronwen
  send_on:
    descriptions: Day the author sends the manuscript; handover date
    type: date
    examples: Monday; 1 Feb; the 10th
  return_by:
    descriptions: Day the edit is due back; return date
    type: date
    examples: 1 March; Easter; the 28th
conversations:
  - |
    U: [92,000](words) word [space opera](genre), just needs [typos caught](edit_level=proofread), can send [Friday](send_on) and want it back [May 20](return_by)
    A: [Ola](editor) can meet that. [Fenwick](editor) knows the genre better but would return it [June 10](return_by).
    U: I'll wait for the specialist {editor=Fenwick} {return_by=June 10}
    A: Your name?
    U: [Reed Calloway](author)
  - |
    U: my beta reader Sandra says [the plot sags and needs restructuring](edit_level=developmental) and I agree
    A: Genre?
    U: I used to call it horror but it's more [gothic romance](genre)
    A: Editor preference?
    U: none {editor=dontcare}
  - |
    A: From your sample I'd recommend a [copyedit](edit_level) with [Margit](editor).
    U: What does she charge?
    A: $0.02 a word.
    U: And has she done [true crime](genre)? That's what mine is.
    A: Many times.
    U: Then yes to both. {edit_level=copyedit} {editor=Margit}
  - |
    U: sending on [the 3rd](send_on), [61000](words) words
    A: Noted.
    U: cut a whole subplot, [54000](words)
    U: and I won't make the 3rd, I'll say when {send_on=}
  - |
    U: How long is a typical thriller? 100,000?
    A: Usually 80 to 90 thousand.
    U: Thanks, back to writing.
  - |
    U: I write as Violet Storm but put [Gary Hobbs](author)
    A: Back by [30 Aug](return_by)?
    U: too late
    A: [16 Aug](return_by)?
    U: better {return_by=16 Aug}
  - |
    A: When do you need it back?
    U: no deadline whatsoever {return_by=dontcare}
---
service: audiobook_narration_casting
description: Cast a narrator and book recording for an audiobook
slots:
  work:
    descriptions: Book to be recorded; title
    examples: The Quiet Ledger; Monsoon House; how to fix anything; Red Kite; Nine Lives of Ada; Low Tide
  narrator:
    descriptions: Voice actor who reads the book; reader
    kind: person
    examples: Ciara Boyle; Sam Okoro; Juliet
  accent:
    descriptions: Accent of the narration; voice accent
    examples: Yorkshire; general American; Irish; Nigerian; RP; Kiwi
  rate_pfh:
    descriptions: Fee per finished hour; hourly rate
    type: amount
    examples: $200; £150; 250 dollars
  deal:
    descriptions: How the narrator is paid; payment model
    choices: flat_fee; royalty_share; hybrid
  first_session:
    descriptions: Day recording starts; studio date
    type: date
    examples: 8 Jan; next Wednesday; the 22nd
conversations:
  - |
    U: casting [A Field of Crows](work), set in Belfast but I want a [Scottish](accent) voice
    A: Three auditions came in: [Ailsa Kerr](narrator) at [£180](rate_pfh), [Rab Doig](narrator) at [£120](rate_pfh) and [Euan Blair](narrator) at [£260](rate_pfh).
    U: the mid priced one was lovely {narrator=Ailsa Kerr} {rate_pfh=£180}
    A: Start [4 March](first_session)?
    U: aye {first_session=4 March}
  - |
    U: I'm broke so it'd have to be [splitting the earnings](deal=royalty_share)
    A: Accent?
    U: not fussed {accent=dontcare}
    A: [Dana Wolfe](narrator) accepts those terms.
    U: listened to her sample, not for me
  - |
    U: could you get Stephen Fry lol
    A: Sadly not.
    U: ok realistically [Miles Adjei](narrator), [$225](rate_pfh), [paid outright](deal=flat_fee)
    A: He asks for [$275](rate_pfh).
    U: meet at [$250](rate_pfh)
  - |
    A: [Pia Nair](narrator) could begin on [Monday](first_session).
    U: Book her, but the script is not final until Tuesday. [Thursday](first_session) please. {narrator=Pia Nair}
    A: Title?
    U: [Letters to Appa](work)
  - |
    U: [Texan](accent) voice for [Dry County](work)
    A: Noted.
    U: author hates that idea. drop the accent {accent=}
  - |
    A: You can pay a [flat fee](deal=flat_fee), [share royalties](deal=royalty_share), or do a [hybrid](deal).
    U: third {deal=hybrid}
    A: Hourly part?
    U: [90](rate_pfh)
    U: when's the first session again {?first_session}
  - |
    U: my first book was read by Kate Lowe in a Welsh accent, is she still around
    A: She's retired.
    U: shame
---
service: trade_magazine_advert
description: Place a display advertisement in a trade magazine
slots:
  magazine:
    descriptions: Publication carrying the advert; title
    examples: Farmers Weekly; The Grocer; Architectural Record; Dental Update; Plant & Works; The Bookseller
  issue:
    descriptions: Issue the advert appears in; edition
    kind: period
    examples: April; next month; spring
  ad_size:
    descriptions: Size of the advert; space
    choices: quarter_page; half_page; full_page; double_spread
  price:
    descriptions: Price agreed for the advert; rate
    type: amount
    examples: £900; $2,400; 1100
  artwork_due:
    descriptions: Day the artwork will be sent; copy date
    type: date
    examples: 12 Feb; Friday; the 5th
  design_help:
    descriptions: Whether the magazine designs the advert; in-house design
    choices: True; False
conversations:
  - |
    U: [whole page](ad_size=full_page) in [Drapers](magazine), [September](issue)
    A: Rate card is [£2,800](price).
    U: nobody pays rate card. [£1,900](price)
    A: [£2,100](price), with design included.
    U: done, and yes you design it {price=£2,100} {design_help=True}
  - |
    A: A [quarter](ad_size=quarter_page) is [$450](price) and a [half](ad_size=half_page) is [$780](price).
    U: smaller {ad_size=quarter_page} {price=$450}
    A: Which issue?
    U: any issue with space {issue=dontcare}
  - |
    U: our competitor had a double spread in March, how did it do
    A: I can't share that.
    U: fair enough
  - |
    U: [Nursing Times](magazine), [two facing pages](ad_size=double_spread), we've our own artwork, with you [the 9th](artwork_due) {design_help=False}
    A: [May](issue) or [June](issue)?
    U: which has the conference feature?
    A: The latter.
    U: then that {issue=June}
  - |
    U: [October](issue) issue of [Caterer](magazine)
    A: Artwork by [2 Sept](artwork_due)?
    U: can't promise that
    U: and I meant [November](issue)
  - |
    U: artwork coming [Tuesday](artwork_due)
    A: Thanks.
    U: designer's quit. cancel tuesday and can you lot do it {artwork_due=} {design_help=True}
  - |
    A: We have a late [half page](ad_size=half_page) in [Motor Trader](magazine) for [£300](price).
    U: not this time, thanks
---
services: short_run_book_print; audiobook_narration_casting
conversations:
  - |
    U: [150](short_run_book_print.copies) [paperbacks](short_run_book_print.binding=paperback) of [The Ninth Hive](short_run_book_print.book_title)
    A: Ordered.
    U: and an audio version of it {audiobook_narration_casting.work=The Ninth Hive}
    A: [Tess Amadi](audiobook_narration_casting.narrator) or [Gil Roy](audiobook_narration_casting.narrator)?
    U: it's a woman's story so her {audiobook_narration_casting.narrator=Tess Amadi}
    U: print [180](short_run_book_print.copies) actually
  - |
    U: record [Undertow](audiobook_narration_casting.work) from [1 July](audiobook_narration_casting.first_session), and print my other book [Tin Roof](short_run_book_print.book_title)
    A: How many pages?
    U: [276](short_run_book_print.pages)
    A: Narrator's rate?
    U: [$190](audiobook_narration_casting.rate_pfh)
---
services: corporate_headshot_day; daylight_studio_hire
conversations:
  - |
    U: headshots for [8](corporate_headshot_day.sitters) on [April 3](corporate_headshot_day.shoot_date)
    A: At your office?
    U: it's a dump. rent us a studio that day {daylight_studio_hire.hireDate=April 3}
    A: [Studio 1](daylight_studio_hire.room) from [1pm](daylight_studio_hire.inTime)?
    U: good, out by [4](daylight_studio_hire.outTime) {daylight_studio_hire.room=Studio 1} {daylight_studio_hire.inTime=1pm}
    A: Backdrop?
    U: [gray](corporate_headshot_day.backdrop=grey)
  - |
    U: [the Annex](daylight_studio_hire.room) on [Monday](daylight_studio_hire.hireDate)
    A: Booked. [Otis](corporate_headshot_day.photographer) could do team portraits then as well.
    U: him yes but another day, [the 30th](corporate_headshot_day.shoot_date) {corporate_headshot_day.photographer=Otis}
    A: How many sitters?
    U: [14](corporate_headshot_day.sitters)
---
services: stock_image_licence; trade_magazine_advert
conversations:
  - |
    U: [half page](trade_magazine_advert.ad_size=half_page) in [Beekeeping Today](trade_magazine_advert.magazine), and license [HB-5520](stock_image_licence.image_id) to go [in the ad](stock_image_licence.usage=advertising)
    A: For how long?
    U: [1 month](stock_image_licence.term)
    A: And which issue?
    U: [July](trade_magazine_advert.issue)
  - |
    U: licence [90115](stock_image_licence.image_id) for [Italy](stock_image_licence.territory)
    A: Done. Need ad space in [Domus](trade_magazine_advert.magazine)?
    U: our agency handles that
  - |
    U: we're launching a tractor seat and want it in [Profi](trade_magazine_advert.magazine)
    A: [February](trade_magazine_advert.issue) has a [full page](trade_magazine_advert.ad_size=full_page) left.
    U: the month's right but a [quarter](trade_magazine_advert.ad_size=quarter_page) will do {trade_magazine_advert.issue=February}
    A: For the picture, [FM-301](stock_image_licence.image_id) shows a sunrise and [FM-377](stock_image_licence.image_id) a muddy field.
    U: mud, farmers don't trust sunrises {stock_image_licence.image_id=FM-377}
    A: Exclusive?
    U: no need {stock_image_licence.exclusive=False}
    A: The magazine prints [22,000](stock_image_licence.print_run). Use that?
    U: yes {stock_image_licence.print_run=22,000}
    U: go back to the ad, make it a [half](trade_magazine_advert.ad_size=half_page)
