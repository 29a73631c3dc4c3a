service: saleroom_commission_bid
description: Leave a bid with an auction house ahead of a sale
slots:
  bidder:
    descriptions: Name of the person bidding; buyer
    kind: person
    examples: Iris Penn; mr chaudhry; Otto Lang
  paddle:
    descriptions: Bidder's paddle number; buyer number
    kind: code
    examples: 412; P-88; 7019
  lot:
    descriptions: Lot number bid on; lot
    kind: code
    examples: 57; 203A; 1184
  max_bid:
    descriptions: Highest price the buyer will pay; bid limit
    type: amount
    examples: £350; $1,200; eight hundred
  method:
    descriptions: How the bid is placed; bidding method
    choices: absentee; telephone; online
  plus_one:
    descriptions: Whether the auctioneer may go one bid over the limit; one extra bid
    choices: True; False
  phone:
    descriptions: Number to call during the sale; contact number
    kind: phone
    examples: 01632 960771; 917-555-0133; +33 6 55 50 12 34
conversations:
  - |
    U: paddle [306](paddle), lot [118](lot), up to [£420](max_bid), [just bid for me, I'm at work](method=absentee)
    A: May we go one bid over if it's tied?
    U: yes alright {plus_one=True}
    U: wrong lot!! [181](lot), the clock
  - |
    U: I'm after one of the Moorcroft vases
    A: Lot [44](lot) has a hairline crack, lot [45](lot) is perfect, and lot [46](lot) is restored.
    U: the undamaged one {lot=45}
    A: The estimate is £200 to £300. Your limit?
    U: one went for 500 at Bonhams so [£380](max_bid)
    A: Name?
    U: [Mrs Winifred Ash](bidder)
  - |
    A: I'd suggest [$5,000](max_bid) to be safe, and a [phone line](method=telephone).
    U: Call me, sure, on [212 555 0187](phone). Five grand's too rich. {method=telephone}
    A: A limit in case we can't reach you?
    U: [$3,800](max_bid) and not a cent over {plus_one=False}
  - |
    U: what did lot 90 make
    A: £1,450.
    U: and the premium on top?
    A: 25%.
    U: glad I stayed home
  - |
    A: Paddle and lot?
    U: [72](paddle), [610](lot)
    A: How would you like to bid?
    U: any way, whichever's simplest {method=dontcare}
    U: sorry, 610 is my paddle and 72 the lot {paddle=610} {lot=72}
  - |
    U: [900](max_bid) on [33B](lot)
    A: Entered.
    U: I'll [follow it live on the website](method=online) instead so take the 900 off {max_bid=}
  - |
    U: what's my limit on the rug {?max_bid}
    A: [€650](max_bid). There's already a higher bid; [€750](max_bid) would lead.
    U: let them have it
    U: oh hell, go on {max_bid=€750}
---
service: antique_consignment_intake
description: Consign an item for sale at auction
slots:
  seller:
    descriptions: Owner of the item; vendor
    kind: person
    examples: Nora Finch; raj bedi; Col. Hart
  piece:
    descriptions: Item being sold; object
    examples: longcase clock; Rolex Submariner; oil painting; Eames lounger; stamp album; Persian rug
  sale:
    descriptions: Specialist sale it goes in; department
    choices: fine_art; jewellery; furniture; toys; militaria
  reserve:
    descriptions: Lowest price the seller accepts; reserve
    type: amount
    examples: £500; $2,000; 80 quid
  insure_for:
    descriptions: Value it is insured for while with the auctioneer; insured value
    type: amount
    examples: £900; $3,500; 150
  sale_date:
    descriptions: Day of the auction; sale day
    type: date
    examples: 14 Nov; March 3; the 28th
  anonymous:
    descriptions: Whether the seller's name is kept out of the catalogue; private seller
    choices: True; False
conversations:
  - |
    U: clearing my aunt's house and found a [Steiff bear](piece)
    A: Lovely. That would suit our [toys](sale) sale.
    U: makes sense {sale=toys}
    A: The next ones are [6 June](sale_date) and [5 December](sale_date). Prices run higher before Christmas.
    U: then the one that gets more {sale_date=5 December}
    A: I suggest a [£300](reserve) reserve.
    U: she paid 2 shillings for it in 1938!
    A: A good investment. Is that reserve all right?
    U: oh yes sorry {reserve=£300}
    A: Insurance value?
    U: [£600](insure_for)
    A: Your name?
    U: her name was Ada Crewe, mine's [Philip Crewe](seller)
    U: please keep it out of the catalogue, the cousins don't know {anonymous=True}
  - |
    U: [Cartier brooch](piece) for the [gems sale](sale=jewellery), insure at [$9,000](insure_for), won't take under [$6,000](reserve)
    A: A lower reserve, say [$4,500](reserve), draws more bidders.
    U: No. It stays.
    A: May we name you?
    U: Certainly, it adds provenance. {anonymous=False}
  - |
    U: is brown furniture worth anything these days
    A: Not much, sadly.
    U: I'll keep the sideboard then
  - |
    U: grandad's [cavalry sabre](piece), put it with the [medals and weapons](sale=militaria)
    A: Which date?
    U: no preference {sale_date=dontcare}
    A: Reserve?
    U: [200](reserve)
    U: actually no reserve, let it find its level {reserve=}
  - |
    A: I've listed it as a [watercolour](piece) for [fine art](sale=fine_art) on [9 April](sale_date).
    U: It's a [gouache](piece). Otherwise yes. {sale=fine_art} {sale_date=9 April}
    A: Insure it for the same as the [£1,200](reserve) reserve?
    U: Yes, that figure for both. {reserve=£1,200} {insure_for=£1,200}
  - |
    U: when's my [Ercol table](piece) being sold {?sale_date}
---
service: plant_auction_bidder_registration
description: Register to bid at an auction of used machinery
slots:
  biz:
    descriptions: Business that will be bidding; buyer company
    kind: company
    examples: Tierney Plant; Al Noor Trading; dirtworks llc
  country:
    descriptions: Country the buyer is based in; buyer country
    kind: country
    examples: Poland; Kenya; Australia
  watchlist:
    descriptions: Machines the buyer is interested in; watch list
    list: true
    examples: JCB 3CX; Cat 320; Bobcat; Hamm roller; Genie boom; Kubota mini digger
  deposit:
    descriptions: Refundable deposit paid; bidding deposit
    type: amount
    examples: £1,000; $5000; 2500 euro
  pay_by:
    descriptions: How the deposit is paid; payment method
    choices: card; bank_transfer; cash
  view_day:
    descriptions: Day the buyer inspects the machines; viewing day
    type: date
    examples: Monday; 12 Sept; tomorrow
  export:
    descriptions: Whether purchases will be exported; export sale
    choices: True; False
conversations:
  - |
    U: Good day, we are [Baraka Earthmovers](biz) from [Tanzania](country), interested for [Komatsu PC210](watchlist) and [Volvo A30](watchlist), we will ship to Dar {export=True}
    A: A [£2,000](deposit) deposit lets you bid up to £20k; [£10,000](deposit) is unlimited.
    U: Unlimited one. We pay by [SWIFT](pay_by=bank_transfer). {deposit=£10,000}
    A: There's also a [Bell B25](watchlist).
    U: How many hours?
    A: 14,000.
    U: Too many.
  - |
    U: any small diggers in this one
    A: A 2019 [Takeuchi TB216](watchlist), a 2015 [Yanmar SV18](watchlist) and a 2022 [Hitachi ZX19](watchlist).
    U: watch the two newest for me {watchlist=Takeuchi TB216} {watchlist=Hitachi ZX19}
    A: Viewing [Tuesday](view_day) or [Wednesday](view_day)?
    U: either does {view_day=dontcare}
    U: drop the [hitachi](-watchlist=Hitachi ZX19), seen the photos
  - |
    A: Are you based in [Ireland](country)?
    U: accent's Irish but the firm's in [Scotland](country), and it's all staying here {export=False}
    A: Deposit?
    U: [500](deposit) on the [Mastercard](pay_by=card)
  - |
    U: bought a dumper off you in March and the gearbox went
    A: I'm sorry; lots are sold as seen.
    U: yeah I know. just venting
  - |
    U: [Ortiz Grading](biz), coming to look [Friday](view_day), bringing [$2500](deposit) in [bills](pay_by=cash)
    A: We can't take over $1,000 in cash. [Card](pay_by=card)?
    U: guess so {pay_by=card}
    U: can't make Friday, I'll bid blind {view_day=}
  - |
    U: add the [Thwaites 6 tonner](watchlist)
    A: Added. View it on [the 3rd](view_day)?
    U: [the 4th](view_day)
    U: what else am I watching {?watchlist}
  - |
    A: Will you export?
    U: depends who I sell it on to
    A: Company name?
    U: [Vos Machinery BV](biz)
---
service: fundraising_gala_table
description: Buy seats at a charity gala dinner
slots:
  hostName:
    descriptions: Person hosting the table; booker
    kind: person
    examples: Lady Marr; tunde oye; Gina Russo
  seats:
    descriptions: Number of seats; guests
    type: integer
    examples: 10; two; 6
  veggie:
    descriptions: Number of vegetarian meals; meat-free covers
    type: integer
    examples: 1; three; 4
  tier:
    descriptions: Sponsorship level; package
    choices: bronze; silver; gold
  tableNo:
    descriptions: Table on the seating plan; table number
    kind: code
    examples: 7; 21; B3
  prize:
    descriptions: Item donated to the raffle; raffle gift
    examples: spa day; signed jersey; case of Malbec; weekend in Kerry; hamper; golf lesson and lunch
conversations:
  - |
    U: [8](seats) seats, [2](veggie) veggie, [top package](tier=gold), under [Adaeze Umeh](hostName)
    A: Table [1](tableNo) is by the band, [9](tableNo) by the bar and [14](tableNo) in a quiet corner.
    U: we actually want to hear each other {tableNo=14}
    U: my sister's gone vegetarian so [3](veggie)
  - |
    A: [Bronze](tier=bronze) is $1,000, [silver](tier) $2,500 and [gold](tier) $5,000.
    U: middle of the road for us {tier=silver}
    A: Could you give a raffle prize?
    U: last year we gave an iPad. this time a [hot air balloon ride](prize)
    A: Table preference?
    U: nope {tableNo=dontcare}
  - |
    U: is it black tie? and does it finish by 11
    A: Yes to both.
    U: I'll see if we can get a sitter
  - |
    A: A full table of [10](seats) at number [5](tableNo), as last year?
    U: Same table, but we're only [seven](seats). {tableNo=5}
    A: Vegetarians?
    U: Just Margaret, so [one](veggie).
  - |
    U: we'll donate [two rugby tickets](prize)
    A: Thank you!
    U: husband has apparently promised them to someone. withdraw that {prize=}
    A: Perhaps a [bottle of champagne](prize)?
    U: that I can do {prize=bottle of champagne}
  - |
    U: [cheapest level](tier=bronze), [4](seats) of us
    A: How many vegetarian?
    U: all of us {veggie=4}
    A: Name?
    U: [Bhavna Desai](hostName)
  - |
    U: which table are we on {?tableNo}
    A: [22](tableNo). Table [3](tableNo) has come free if you'd like to move.
    U: happy where we are thanks
---
service: surplus_furniture_donation
description: Give unwanted office furniture to a reuse charity
slots:
  giver:
    descriptions: Business giving the furniture; donor company
    kind: company
    examples: Holt & Webb; DataNest; civic credit union
  things:
    descriptions: Furniture being given; items
    list: true
    examples: desks; filing cabinets; swivel chairs; whiteboards; boardroom table; lockers
  state:
    descriptions: Condition of the furniture; grade
    choices: like_new; used; needs_repair
  drop_day:
    descriptions: Day it is brought to the charity; drop-off date
    type: date
    examples: Friday; 30 Jan; the 2nd
  depot:
    descriptions: Charity depot that receives it; branch town
    kind: city
    examples: Croydon; Tacoma; Dundee
  receipt:
    descriptions: Whether a tax receipt is wanted; donation receipt
    choices: True; False
conversations:
  - |
    U: [Pinnacle Recruitment](giver) is downsizing, we've [pedestals](things), [sofas](things) and [partitions](things), [a bit scuffed but fine](state=used)
    A: We can't take sofas without fire labels.
    U: they haven't any, so no [sofas](-things)
    A: [Salford](depot) on [Monday](drop_day), or [Oldham](depot) on [Thursday](drop_day)?
    U: we only have the van at the start of the week {depot=Salford} {drop_day=Monday}
  - |
    U: [standing desks](things), [still in the plastic](state=like_new), startup folded 🙃
    A: Sorry to hear it. Tax receipt?
    U: nothing left to deduct from {receipt=False}
    A: Which depot?
    U: any in the bay area {depot=dontcare}
  - |
    U: do you SELL chairs as well? I need 6
    A: Yes, at our shop, from £15.
    U: I'll pop in Saturday
  - |
    A: We're especially short of [bookcases](things) and [coat stands](things).
    U: got the first, not the second {things=bookcases}
    A: Condition?
    U: [couple of shelves are broken](state=needs_repair)
    A: Bring them [tomorrow](drop_day)?
    U: [day after](drop_day)
  - |
    U: bringing a [reception counter](things) to [Reading](depot) on [the 16th](drop_day), receipt please {receipt=True}
    A: Thanks.
    U: lift's broken so the date's off for now {drop_day=}
  - |
    U: [stools](things) from [Bean There](giver)
    A: Noted.
    U: staff took the stools home. we've [trestle tables](things) instead {-things=stools}
    A: Receipt?
    U: don't mind {receipt=dontcare}
  - |
    A: Is this [Lowe Legal](giver)?
    U: we merged, it's [Lowe Hartnett](giver) now
---
service: translation_rights_licence
description: License the right to publish a book in another language
slots:
  book:
    descriptions: Book whose rights are wanted; work
    examples: The Glass Orchard; Deep Work Habits; Milo's Moon; Cold Harbour; a short history of salt; Vixen
  publisher:
    descriptions: Publishing house buying the rights; licensee
    kind: company
    examples: Editorial Faro; Kobalt Verlag; Hanul Books
  lang:
    descriptions: Language of the new edition; target language
    examples: Korean; Brazilian Portuguese; Czech; Tamil; French; Catalan
  advance:
    descriptions: Money paid on signing; advance
    type: amount
    examples: €3,000; $8k; £1500
  royalty_pct:
    descriptions: Royalty as a percentage; royalty rate
    type: decimal
    examples: 7; 8.5; ten
  licence_term:
    descriptions: How long the licence lasts; term
    kind: duration
    examples: five years; 7 years; 84 months
  audio:
    descriptions: Whether audiobook rights are included; audio rights
    choices: True; False
conversations:
  - |
    U: Dear colleagues, following our meeting in Frankfurt on 17 October, [Wydawnictwo Lampa](publisher) offers [€2,500](advance) and [7](royalty_pct)% for [Polish](lang) rights in [The Bee Thief](book), for [six years](licence_term).
    A: The author asks for [€4,000](advance) and [8](royalty_pct)%.
    U: We accept the royalty. For the advance we can reach [€3,200](advance), with audio included. {royalty_pct=8} {audio=True}
  - |
    U: are Spanish rights free for Night Ferry
    A: Sold, I'm afraid. [Galician](lang) and [Basque](lang) are available.
    U: no, those are not our market
    A: [Harbour Lights](book), by the same author, is free in [Spanish](lang).
    U: ah, that one yes {book=Harbour Lights} {lang=Spanish}
  - |
    A: Either [$10,000](advance) at [6](royalty_pct)%, or [$4,000](advance) at [10](royalty_pct)%.
    U: We prefer to pay less now. {advance=$4,000} {royalty_pct=10}
    A: Term?
    U: Whatever is your standard. {licence_term=dontcare}
    A: Audio?
    U: Print only. {audio=False}
  - |
    U: we'd translate from the German edition into [Turkish](lang)
    A: Which title?
    U: [Small Gods of Rain](book)
    A: Advance?
    U: must run the numbers first
  - |
    U: [Sora Shobo](publisher), [$6,000](advance), [5 years](licence_term)
    A: Recorded.
    U: Excuse me, our director has not approved the amount. Please withdraw it. {advance=}
    U: And term should be [8 years](licence_term).
  - |
    U: How many copies did it sell in Italy?
    A: About 40,000.
    U: Impressive. I will read it this weekend.
  - |
    U: what royalty did we settle on {?royalty_pct}
    A: [7.5](royalty_pct)%. Shall we add audio for €500?
    U: oui, add it {audio=True}
---
service: press_release_wire
description: Send a press release out to journalists
slots:
  issuer:
    descriptions: Organisation making the announcement; source
    kind: company
    examples: Helix Bio; Tramore Credit Union; zippa
  headline:
    descriptions: Headline of the release; title
    examples: Bakery Opens Tenth Shop; Helix raises $12M; New CEO named; Record Year for Exports; We're going to Japan; Recall notice
  reach:
    descriptions: How widely it is sent; circuit
    choices: local; national; global
  release_date:
    descriptions: Day it goes out; embargo date
    type: date
    examples: Tuesday; 4 March; tomorrow
  release_time:
    descriptions: Time it goes out; embargo time
    type: time
    examples: 7am; 00:01; 9.30
  press_contact:
    descriptions: Person journalists should call; media contact
    kind: person
    examples: Jo Bright; Anders Holm; priti
  quoted:
    descriptions: Person quoted in the release; spokesperson
    kind: person
    examples: Dr Lim; Maeve Cullen; Carl Otieno
conversations:
  - |
    U: [Orchid Rail](issuer), "[Night Trains Return](headline)", quote from [Elena Sousa](quoted), enquiries to [Max Tull](press_contact), [Thursday](release_date) [6am](release_time), [whole country](reach=national)
    A: Scheduled for [Thursday](release_date) at [6am](release_time).
    U: minister's moved her speech, [11am](release_time)
  - |
    U: headline ideas? we make socks from seaweed
    A: How about:
       1. [Kelp Is on the Way](headline)
       2. [Startup Turns Seaweed into Socks](headline)
    U: the boring one, editors hate puns {headline=Startup Turns Seaweed into Socks}
    A: Reach?
    U: [everywhere](reach=global)
    A: Time of day?
    U: doesn't matter {release_time=dontcare}
  - |
    A: Friday releases get buried. I'd suggest [Tuesday](release_date) at [8](release_time).
    U: buried is rather the point. [Friday](release_date) at [5pm](release_time)
    A: Who is quoted?
    U: [Sir Alan Frome](quoted)
    U: legal say no quote {quoted=}
  - |
    U: our last release in June got zero pickup
    A: A [local](reach) circuit often does better.
    U: perhaps, I'll put it to the board
  - |
    U: quote is from [Nia Brooks](quoted)
    A: And the media contact?
    U: her as well {press_contact=Nia Brooks}
    A: [National](reach=national), on [May 2](release_date)?
    U: date yes, but [just our county](reach=local) {release_date=May 2}
  - |
    A: Contact [Ben Yoo](press_contact), as before?
    U: he's on paternity leave till August
    A: Who, then?
    U: [Salma Idrissi](press_contact)
  - |
    U: what time's the embargo {?release_time}
---
service: podcast_booth_session
description: Book a recording session in a podcast studio
slots:
  show:
    descriptions: Name of the podcast; show title
    examples: Two Dads Talking; The Margin; crime and chai; Off Grid; Boardroom Blues; Hot Takes
  mics:
    descriptions: Number of people speaking; microphones
    choices: 1; 2; 3; 4
  rec_day:
    descriptions: Day of the recording; date
    type: date
    examples: Monday; 8 July; tomorrow
  rec_time:
    descriptions: Time the session starts; start
    type: time
    examples: 11; 7pm; half three
  rec_len:
    descriptions: Length of the session; duration
    kind: duration
    examples: an hour; 2 hrs; 90 minutes
  video:
    descriptions: Whether the session is filmed; cameras
    choices: True; False
conversations:
  - |
    U: [me plus two guests](mics=3) for [Ledger Lines](show), [weds](rec_day), [2 hours](rec_len), cameras on {video=True}
    A: [10am](rec_time) or [4pm](rec_time)?
    U: one guest is flying in at noon {rec_time=4pm}
    U: other guest cancelled so [2](mics) mics
  - |
    U: [solo](mics=1) ep, audio only {video=False}
    A: When?
    U: literally any day {rec_day=dontcare}
    A: [An hour](rec_len) at [9](rec_time)?
    U: hour's plenty but I sound like a frog at 9. [1](rec_time) {rec_len=An hour}
  - |
    U: is this where Diary of a CEO records
    A: No, sorry.
    U: lol ok
  - |
    A: Your regular [Friday](rec_day) [6pm](rec_time) slot is open.
    U: is the engineer in?
    A: Yes, Mo's on.
    U: sweet, lock it in {rec_day=Friday} {rec_time=6pm}
  - |
    U: show's called [Untitled Mum Pod](show)
    A: Noted.
    U: ha no that's a placeholder, leave it blank {show=}
    A: Video?
    U: we don't mind either way {video=dontcare}
  - |
    U: [the 12th](rec_day) at [12](rec_time) for [45 mins](rec_len)
    A: The minimum is [60 mins](rec_len).
    U: fine {rec_len=60 mins}
---
services: saleroom_commission_bid; antique_consignment_intake
conversations:
  - |
    U: [Hugh Darnley](antique_consignment_intake.seller) here, selling a [Georgian bureau](antique_consignment_intake.piece) with a [£700](antique_consignment_intake.reserve) reserve
    A: Entered.
    U: and I'll spend it on lot [212](saleroom_commission_bid.lot), bid up to that same figure {saleroom_commission_bid.max_bid=£700} {saleroom_commission_bid.bidder=Hugh Darnley}
    A: By [telephone](saleroom_commission_bid.method)?
    U: no, [leave it on the book](saleroom_commission_bid.method=absentee)
    U: drop the bureau's reserve to [£550](antique_consignment_intake.reserve), bid unchanged
  - |
    U: bid [$150](saleroom_commission_bid.max_bid) on [77](saleroom_commission_bid.lot)
    A: Done. Anything to sell?
    U: a [Hornby train set](antique_consignment_intake.piece)
    A: Reserve?
    U: [$90](antique_consignment_intake.reserve)
    A: On [Aug 8](antique_consignment_intake.sale_date)?
    U: sure {antique_consignment_intake.sale_date=Aug 8}
---
services: press_release_wire; podcast_booth_session
conversations:
  - |
    U: release for [Finch Bank](press_release_wire.issuer) on [3 Sept](press_release_wire.release_date)
    A: Scheduled.
    U: and book the booth that day, [interviewer and our CEO](podcast_booth_session.mics=2) {podcast_booth_session.rec_day=3 Sept}
    A: Record at [8](podcast_booth_session.rec_time) and release at [10](press_release_wire.release_time)?
    U: recording ok, release at [noon](press_release_wire.release_time) {podcast_booth_session.rec_time=8}
  - |
    U: studio [tomorrow](podcast_booth_session.rec_day) for [Soil Mates](podcast_booth_session.show)
    A: Booked. Announce it with a [national](press_release_wire.reach) release?
    U: we have 40 listeners. no
    A: How long do you need?
    U: [3 hours](podcast_booth_session.rec_len)
---
services: fundraising_gala_table; surplus_furniture_donation
conversations:
  - |
    U: [6](fundraising_gala_table.seats) gala seats, and [Arden Homes](surplus_furniture_donation.giver) has [meeting chairs](surplus_furniture_donation.things) to give away
    A: Thank you. Drop off on [Friday](surplus_furniture_donation.drop_day), and sit at table [8](fundraising_gala_table.tableNo)?
    U: yes to the table. friday no {fundraising_gala_table.tableNo=8}
    A: Which day, then?
    U: [the 21st](surplus_furniture_donation.drop_day)
  - |
    U: donating an [antique globe](surplus_furniture_donation.things)
    A: That would make a fine raffle prize instead.
    U: good idea, move it over {fundraising_gala_table.prize=antique globe} {-surplus_furniture_donation.things=antique globe}
    A: Will you attend?
    U: yes [2](fundraising_gala_table.seats) seats
  - |
    U: my dad was on your board in the 90s, I'd like to come to the dinner
    A: We'd love that. How many seats?
    U: [three](fundraising_gala_table.seats), under [Cass Ibekwe](fundraising_gala_table.hostName)
    A: At [silver](fundraising_gala_table.tier) level?
    U: bit steep. [entry level](fundraising_gala_table.tier=bronze)
    U: I also have his old [plan chest](surplus_furniture_donation.things), [immaculate](surplus_furniture_donation.state=like_new)
    A: Could you bring it to [Norwich](surplus_furniture_donation.depot)?
    U: that's near enough, yes {surplus_furniture_donation.depot=Norwich}
