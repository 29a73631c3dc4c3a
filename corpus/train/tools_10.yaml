service: gmaps_directions
description: Get directions between two places
slots:
  origin:
    descriptions: Where the trip starts; from
    examples: Union Station; 14 Elm Road; Heathrow; the Hilton; Bondi Beach; Koramangala
  destination:
    descriptions: Where the trip ends; to
    examples: Fenway Park; 90 King St; the Louvre; JFK; Ikea Croydon; city hospital
  waypoints:
    descriptions: Stops on the way; via points
    list: true
    examples: Walgreens; Oxford; the post office; Shell; Gran's; Albany
  mode:
    descriptions: Means of travel; travel mode
    choices: driving; walking; bicycling; transit
  avoid:
    descriptions: Road features to stay off; avoid
    list: true
    choices: tolls; highways; ferries
  departure_time:
    descriptions: Time of leaving; depart at
    type: time
    examples: 8am; 17:15; half six
  arrival_time:
    descriptions: Time to be there; arrive by
    type: time
    examples: 9:30; noon; 7pm
conversations:
  - |
    U: [LAX](destination) from [Pasadena](origin) [by car](mode=driving), flight's at 2 so there by [11:30](arrival_time)
    A: Leave at 10:20 via the 110.
    U: i hate [freeways](avoid=highways)
    A: Then leave at 9:45.
    U: stop at [In-N-Out](waypoints)
    A: Added.
    U: do they even open that early
    A: At 10:30.
    U: ok [Starbucks](waypoints) in its place {-waypoints=In-N-Out}
    A: Swapped.
    U: oh im sleeping at my sisters so start from [Glendale](origin)
    A: Updated.
    U: fine allow the [freeway](-avoid=highways)
    U: and make it [11](arrival_time)
  - |
    U: how do i get to [Tate Modern](destination), im at [Waterloo](origin)
    A: You have three options:
       1. **[Walk](mode=walking):** 18 min along the river
       2. **[Cycle](mode=bicycling):** 7 min
       3. **[Bus](mode=transit):** 14 min
    U: river sounds nice {mode=walking}
    U: leaving [2ish](departure_time)
  - |
    U: [Nantes](origin) [Bordeaux](destination) via [La Rochelle](waypoints) [sans péage, no paying roads](avoid=tolls)
    A: 4 h 50 min.
    U: and now the way back {origin=Bordeaux} {destination=Nantes}
  - |
    A: Where from?
    U: going to [Dadar](destination)
    A: And starting at?
    U: [Andheri West](origin), by [local train](mode=transit)
  - |
    U: get me to [Oban](destination), [no boats](avoid=ferries), setting off [6am](departure_time)
    A: You'd arrive at 9:10.
    U: remove the departure, I just need to be there for [10](arrival_time) {departure_time=}
  - |
    U: Took me 2 hours to reach Dulles last week. Today it's [Union Market](destination).
    A: From home, [418 Quincy St](origin)?
    U: Yes. Any way of getting there is fine. {origin=418 Quincy St} {mode=dontcare}
  - |
    U: navigate to uh [the zoo](destination) on my [bike](mode=bicycling)
    A: Starting where?
    U: [fifth and main](origin)
---
service: yelp_business_search
description: Search for local businesses
slots:
  term:
    descriptions: What to look for; query
    examples: barber; dim sum; tyre shop; karaoke; florist; tacos
  location:
    descriptions: City to search in; where
    kind: city
    examples: Oakland; Toronto; Glasgow
  price:
    descriptions: Price level from 1 (cheap) to 4; price tier
    choices: 1; 2; 3; 4
  radius_km:
    descriptions: Search distance in km; radius
    type: decimal
    examples: 2; 0.5; ten
  min_stars:
    descriptions: Lowest rating; stars
    type: decimal
    examples: 4; 3.5; 4.5
  open_at:
    descriptions: Time it must be open; open at
    type: time
    examples: 10pm; 07:00; midnight
  attrs:
    descriptions: Features required; attributes
    list: true
    choices: wifi; outdoor_seating; wheelchair_access; parking; dogs_allowed
conversations:
  - |
    U: [pho](term) [Seattle](location) [dirt cheap](price=1) [4](min_stars)+ within [3](radius_km)km open at [11pm](open_at)
    A: Nothing matches.
    U: [8](radius_km) km
    A: Still nothing.
    U: ok no rating filter {min_stars=}
  - |
    U: My mother is 84 and [uses a chair](attrs=wheelchair_access), and I'd like to take her for [afternoon tea](term) in [Bath](location). We went to one in York with 12 steps and it was a disaster.
    A: I can narrow it further with:
       - **[Parking](attrs=parking)** on site
       - **[Outdoor seating](attrs=outdoor_seating)**
       Would either help?
    U: The first, certainly. {attrs=parking}
    A: Price range?
    U: [The very best](price=4), it's her birthday.
  - |
    U: [cafe](term) where i can [get online](attrs=wifi) and [bring my beagle](attrs=dogs_allowed)
    A: Which city?
    U: [portland](location)
    U: [dog](-attrs=dogs_allowed)'s staying home nvm
  - |
    A: How far, and what minimum rating?
    U: [5](radius_km) and [4.5](min_stars)
    A: What are you after?
    U: [thai massage](term)
  - |
    U: [dry cleaner](term) open by [7am](open_at)
    A: In [Boston](location)?
    U: moved, im in [Providence](location)
    A: Price?
    U: any {price=dontcare}
  - |
    U: not sushi again. [Ethiopian](term), [$$](price=2)
    A: I found four.
    U: with a [patio](attrs=outdoor_seating)
  - |
    U: what radius are you using {?radius_km}
    A: None yet.
    U: [one and a half](radius_km) km
---
service: zillow_saved_search
description: Filter home listings
slots:
  city:
    descriptions: City of the homes; market
    kind: city
    examples: Tucson; Raleigh; Calgary
  minPrice:
    descriptions: Lowest price; price from
    type: amount
    examples: $200k; 350,000; $1m
  maxPrice:
    descriptions: Highest price; price to
    type: amount
    examples: $500k; 725,000; 1.4 million
  beds:
    descriptions: Fewest bedrooms; beds
    choices: 1; 2; 3; 4; 5
  baths:
    descriptions: Fewest bathrooms; baths
    choices: 1; 2; 3
  homeType:
    descriptions: Kind of home; property type
    choices: house; condo; townhouse; land
  hasPool:
    descriptions: Whether it must have a pool; pool filter
    choices: True; False
conversations:
  - |
    U: [3](beds)br [2](baths)ba [single family](homeType=house) [Tampa](city) [300k](minPrice)-[450k](maxPrice)
    A: 212 listings. Need a pool?
    U: it's florida, yes {hasPool=True}
    U: lender says we can do [480k](maxPrice)
  - |
    U: [apartment to own](homeType=condo) in [Chicago](city) below [$180,000](maxPrice)
    A: Only 3 match. You could:
       1. Raise the limit to **[$220,000](maxPrice)** (41 homes)
       2. Look in **[Milwaukee](city)** (66 homes)
    U: not moving to wisconsin. raise it {maxPrice=$220,000}
    A: Bedrooms?
    U: [one](beds=1) is enough
  - |
    A: How many bedrooms?
    U: we have 3 kids so [four](beds=4)
    A: Bathrooms?
    U: [three](baths=3)
    U: and no pool, toddler {hasPool=False}
  - |
    U: sold ours in Reno for 610. want [an empty lot](homeType=land) near [Boise](city)
    A: Price range?
    U: no more than [150k](maxPrice), no less than [40k](minPrice)
  - |
    U: [rowhouse](homeType=townhouse), [Baltimore](city), from [$250k](minPrice)
    A: 88 results.
    U: why did I put a minimum, take it off {minPrice=}
  - |
    U: what are rates like
    A: Around 6.2%.
    U: oof. show [Tulsa](city), beds and baths dont matter {beds=dontcare} {baths=dontcare}
  - |
    U: homes in [Mesa](city)
    A: Same as last time, [2](beds) beds under [$400k](maxPrice)?
    U: keep the beds, not sure on price yet {beds=2}
---
service: linkedin_job_filter
description: Search job postings
slots:
  keywords:
    descriptions: Job wanted; title query
    examples: data analyst; nurse practitioner; UX writer; site reliability engineer; paralegal; chef
  loc:
    descriptions: City of the job; location
    kind: city
    examples: Berlin; Bengaluru; Atlanta
  workplace:
    descriptions: Where the work is done; workplace type
    choices: on_site; hybrid; remote
  seniority:
    descriptions: Experience level; level
    choices: intern; entry; mid; senior; executive
  salary_min:
    descriptions: Lowest pay; salary floor
    type: amount
    examples: $90k; £45,000; 18 LPA
  companies:
    descriptions: Employers to include; company filter
    list: true
    kind: company
    examples: Stripe; Deloitte; Airbus
  posted:
    descriptions: How recently it was posted; date posted
    kind: period
    examples: past week; last 24 hours; this month
conversations:
  - |
    U: [product designer](keywords) [Amsterdam](loc) [couple days in office](workplace=hybrid) [€70k](salary_min)+ [Adyen](companies) or [Booking](companies)
    A: Six postings.
    U: add [Mollie](companies)
    U: only from [this week](posted)
  - |
    U: I've been a teacher for 11 years on about 38k and honestly I'm done, I want something [I can do from my sofa](workplace=remote) but I don't know what I'd even be qualified for
    A: Teachers often move into:
       1. **[Instructional designer](keywords)**
       2. **[Customer success manager](keywords)**
       3. **[Corporate trainer](keywords)**
    U: try the first {keywords=Instructional designer}
    A: Minimum salary?
    U: [40k](salary_min)
  - |
    A: What level?
    U: [fresher](seniority=entry)
    A: Role and city?
    U: [java developer](keywords), [Pune](loc)
  - |
    U: I'm at Google, show [VP level](seniority=executive) [marketing](keywords) at [Apple](companies), [Nike](companies), [Target](companies)
    A: Four roles.
    U: strike [Target](-companies)
    A: Location?
    U: I'd move anywhere {loc=dontcare}
  - |
    U: [summer placement](seniority=intern) in [actuarial](keywords), posted in the [last 3 days](posted)
    A: None.
    U: clear the date filter {posted=}
  - |
    U: can you fix my resume
    A: I only search postings.
    U: ok [welder](keywords) jobs, [Houston](loc)
  - |
    U: [sr](seniority=senior) [accountant](keywords), anything but remote
    A: [On-site](workplace=on_site), then?
    U: yes {workplace=on_site}
---
service: gdrive_find_file
description: Find a file in Google Drive
slots:
  contains:
    descriptions: Words in the file; search text
    examples: onboarding; tax return; Q4 plan; floor plan; meeting notes; Phoenix
  mime:
    descriptions: Kind of file; type
    choices: document; spreadsheet; presentation; pdf; image
  owner:
    descriptions: Person who made it; owner
    kind: person
    examples: Gwen; Ali Raza; Ms Koh
  shared_with:
    descriptions: Person it was shared with; viewer
    kind: person
    examples: Luis; Bea Short; Kenji
  modified:
    descriptions: When it was last changed; modified range
    kind: period
    examples: last month; this year; past 7 days
  folder:
    descriptions: Folder to look in; parent
    examples: Finance; Clients; Archive 2025; HR; Shared assets; School
  in_trash:
    descriptions: Whether to search deleted files; include bin
    choices: True; False
conversations:
  - |
    U: that [deck](mime=presentation) [Noah](owner) sent to [Celine](shared_with) [last week](modified) about [pricing](contains)
    A: No results.
    U: maybe she made it and sent it to him {owner=Celine} {shared_with=Noah}
    A: Still nothing.
    U: check the bin {in_trash=True}
  - |
    U: find [insurance](contains)
    A: There are matches in three folders:
       1. **[Car](folder)** (4 files)
       2. **[House](folder)** (11 files)
       3. **[Travel](folder)** (1 file)
    U: its for the roof leak {folder=House}
    U: a [scan, acrobat file](mime=pdf)
  - |
    A: Who owns it?
    U: dunno, but it's an [excel](mime=spreadsheet)
    A: Any words in it?
    U: [mileage](contains)
  - |
    U: [photos](mime=image) in [Events](folder) from [2024](modified), skip deleted stuff {in_trash=False}
    A: 3 found.
    U: drop the folder {folder=}
  - |
    U: Jill asked me on Monday for the [style guide](contains) that [Prof. Mbeki](owner) wrote.
    A: Which file type?
    U: Could be any. {mime=dontcare}
  - |
    U: [word docs](mime=document) i shared with [mark](shared_with)
    A: From [this month](modified)?
    U: further back, [last quarter](modified)
  - |
    U: im at 98% storage
    A: I can help find files. What are you after?
    U: anything with [backup](contains) in it
---
service: arxiv_paper_search
description: Search research papers
slots:
  query:
    descriptions: Subject of the papers; search terms
    examples: graph neural networks; dark matter; protein folding; auction theory; quantum error correction; speech recognition
  authors:
    descriptions: Authors to match; author list
    list: true
    kind: last_name
    examples: Hinton; Tao; Okonkwo
  cat:
    descriptions: Field; archive category
    choices: cs; math; physics; q-bio; econ
  after:
    descriptions: Earliest submission date; from date
    type: date
    examples: Jan 1; 2024-06-01; 15 March
  before:
    descriptions: Latest submission date; to date
    type: date
    examples: today; 2025-12-31; 1 Oct
  sort:
    descriptions: Order of results; sort by
    choices: relevance; newest; most_cited
  max_results:
    descriptions: Number of papers; page size
    type: integer
    examples: 10; five; 50
conversations:
  - |
    U: [20](max_results) [latest](sort=newest) on [diffusion models](query) by [Song](authors) and [Ermon](authors)
    A: Here they are.
    U: just [ermon](-authors=Ermon) out, keep song
    U: nothing before [2022-01-01](after)
  - |
    U: papers on [networks](query)
    A: That spans several fields:
       - **[Computer science](cat=cs)**: 91k
       - **[Biology](cat=q-bio)**: 7k
       - **[Economics](cat=econ)**: 2k
    U: i study gene regulation {cat=q-bio}
    A: Sorted how?
    U: [the famous ones first](sort=most_cited)
  - |
    A: Which dates?
    U: until [30 June](before) from [1 February](after)
    A: Topic?
    U: [prime gaps](query), [maths](cat=math)
  - |
    U: My supervisor Dr Lang says to read [Maldacena](authors) before our meeting on the 9th
    A: How many papers?
    U: [three](max_results) is all I can manage
    A: In which order?
    U: no matter {sort=dontcare}
  - |
    U: [exoplanet atmospheres](query) up to [May 1](before), [best match](sort=relevance)
    A: 412 results.
    U: remove the cutoff {before=}
  - |
    U: are these peer reviewed
    A: Not necessarily.
    U: ok. [minimum wage](query), [economics](cat=econ)
  - |
    U: by [Li](authors)
    A: That's a lot of people. Any co-author?
    U: [Deng](authors)
---
service: ebay_listing_filter
description: Filter second-hand listings
slots:
  item:
    descriptions: Thing wanted; search keywords
    examples: film camera; road bike; stand mixer; denim jacket; turntable; cordless drill
  brand:
    descriptions: Maker; brand
    examples: Nikon; Trek; KitchenAid; Levi's; Technics; Makita
  cond:
    descriptions: State of the item; condition
    choices: new; used; refurbished; for_parts
  price_hi:
    descriptions: Most to pay for the item; max price
    type: amount
    examples: $150; £60; 300 euros
  ship_hi:
    descriptions: Most to pay for postage; max shipping
    type: amount
    examples: $10; £4; 15 euros
  zip:
    descriptions: Buyer's postcode; near
    kind: postcode
    examples: 60614; LS6 2AB; 3056
  listing:
    descriptions: How it is sold; buying format
    choices: auction; fixed_price
conversations:
  - |
    U: [Le Creuset](brand) [casserole](item) [second hand](cond=used) under [£80](price_hi) postage under [£6](ship_hi) [M20 3LJ](zip)
    A: Auction or fixed price?
    U: [buy it now](listing=fixed_price)
    U: go up to [£95](price_hi)
  - |
    U: [noise cancelling headphones](item)
    A: The most listed brands are:
       1. **[Sony](brand)**, typically $140
       2. **[Bose](brand)**, typically $165
       3. **[Anker](brand)**, typically $40
    U: cheapest brand, but [still sealed](cond=new) {brand=Anker}
  - |
    A: What's your postcode?
    U: [nine four one one oh](zip)
    A: And what are you after?
    U: a [broken](cond=for_parts) [game boy](item) to fix up
    U: i like [bidding](listing=auction)
  - |
    U: [laptop](item), no HP, mine died after 13 months
    A: [Lenovo](brand)?
    U: ok, [refurb](cond=refurbished) {brand=Lenovo}
    A: Budget?
    U: [$350](price_hi) plus [$20](ship_hi) shipping max
  - |
    U: [Dyson](brand) [fan](item)
    A: They start at $210.
    U: lol remove dyson {brand=}
  - |
    U: what's my old iPad worth
    A: I can only search listings.
    U: nvm find a [kayak](item), any condition {cond=dontcare}
  - |
    U: [Seiko](brand) under [200 bucks](price_hi)
    A: A [watch](item)?
    U: yes obviously {item=watch}
---
service: geofence_alert_create
description: Get an alert when a tracked device enters or leaves an area
slots:
  device:
    descriptions: Tracker to watch; asset name
    examples: van 3; Dad's phone; AirTag keys; trailer; forklift B; school bag
  address:
    descriptions: Centre of the area; location
    kind: address
    examples: 5 Dock Road; 1200 Market St; 88 Hill Ave
  radius_m:
    descriptions: Size of the area in metres; radius
    type: integer
    examples: 100; five hundred; 2000
  trigger:
    descriptions: Movement that sets it off; event
    choices: enter; exit; dwell
  alert_phone:
    descriptions: Number that gets the alert; notify
    kind: phone
    examples: 555-0114; 07700 900845; 0433 555 201
  backup_phone:
    descriptions: Number tried if the first fails; fallback
    kind: phone
    examples: 555-0177; 07700 900112; 0400 555 876
conversations:
  - |
    U: text [0412 555 300](alert_phone) if the [excavator](device) [leaves](trigger=exit) [40 Quarry Rd](address), [250](radius_m)m
    A: A backup number?
    U: [0412 555 301](backup_phone)
    U: make the backup the main one and vice versa {alert_phone=0412 555 301} {backup_phone=0412 555 300}
  - |
    U: tell me when [Maya's watch](device) [gets to](trigger=enter) school
    A: I found two schools nearby:
       1. Oakfield Primary, **[2 Church Lane](address)**
       2. Oakfield High, **[71 Station Road](address)**
    U: shes seven {address=2 Church Lane}
    A: Is [150](radius_m) metres all right?
    U: yep {radius_m=150}
  - |
    A: Which device?
    U: [truck 12](device)
    A: And the radius?
    U: [300](radius_m)
    A: Trigger?
    U: when he [sits there too long](trigger=dwell)
  - |
    U: fall back to [617-555-0109](backup_phone) if I miss it on [617-555-0152](alert_phone)
    A: Saved.
    U: my wife says leave her out of it, no fallback {backup_phone=}
  - |
    U: the last bike got nicked from 9 Cable St. new place is [31 Vine Court](address), tag's called [Brompton](device)
    A: Radius?
    U: you decide {radius_m=dontcare}
  - |
    U: how accurate is gps
    A: About 10 metres outdoors.
    U: then [50](radius_m) for the [caravan](device)
  - |
    U: which number gets alerts {?alert_phone}
    A: None is set.
    U: [087 555 0164](alert_phone)
---
services: yelp_business_search; gmaps_directions
conversations:
  - |
    U: [bbq](yelp_business_search.term) in [Austin](yelp_business_search.location) open at [1pm](yelp_business_search.open_at)
    A: [Terry Black's](gmaps_directions.destination) has 4.6 stars.
    U: directions, arriving at that time {gmaps_directions.destination=Terry Black's} {gmaps_directions.arrival_time=1pm}
    A: From?
    U: [the Driskill](gmaps_directions.origin)
    U: wait do any have [somewhere to park](yelp_business_search.attrs=parking)? only those
  - |
    U: [drive](gmaps_directions.mode=driving) [Leeds](gmaps_directions.origin) to [Whitby](gmaps_directions.destination)
    A: 1 h 40 min.
    U: find [fish and chips](yelp_business_search.term) there {yelp_business_search.location=Whitby}
    A: Minimum rating?
    U: [4](yelp_business_search.min_stars)
    U: route through [Pickering](gmaps_directions.waypoints)
  - |
    U: need a [locksmith](yelp_business_search.term) and how to [walk](gmaps_directions.mode=walking) to [Central Library](gmaps_directions.destination)
    A: Which city for the locksmith?
    U: [Halifax](yelp_business_search.location)
    A: And when do you set off?
    U: [4:45](gmaps_directions.departure_time)
---
services: linkedin_job_filter; zillow_saved_search
conversations:
  - |
    U: [physical therapist](linkedin_job_filter.keywords) roles in [Nashville](linkedin_job_filter.loc) over [$85k](linkedin_job_filter.salary_min)
    A: 23 postings.
    U: whats housing like there, [2](zillow_saved_search.beds) bed {zillow_saved_search.city=Nashville}
    A: Maximum price?
    U: [$390k](zillow_saved_search.maxPrice)
    A: Just 12 homes.
    U: then salary needs to be [$100k](linkedin_job_filter.salary_min)
  - |
    U: [houses](zillow_saved_search.homeType=house) in [Tacoma](zillow_saved_search.city)
    A: 340 listings.
    U: and jobs at [Boeing](linkedin_job_filter.companies)
    A: In [Tacoma](linkedin_job_filter.loc)?
    U: no I'd commute, [Renton](linkedin_job_filter.loc)
  - |
    U: were both job hunting and house hunting in [Madison](linkedin_job_filter.loc) {zillow_saved_search.city=Madison}
    A: What role?
    U: [librarian](linkedin_job_filter.keywords)
    A: And how many bathrooms?
    U: [two](zillow_saved_search.baths=2)
---
services: arxiv_paper_search; gdrive_find_file
conversations:
  - |
    U: papers about [federated learning](arxiv_paper_search.query), [10](arxiv_paper_search.max_results)
    A: Here are ten.
    U: do i have anything on that in drive {gdrive_find_file.contains=federated learning}
    A: Which folder?
    U: [Reading group](gdrive_find_file.folder)
    U: arxiv ones since [Sept 1](arxiv_paper_search.after) only
  - |
    U: [slides](gdrive_find_file.mime=presentation) by [Anouk](gdrive_find_file.owner)
    A: Found "Lab meeting 6".
    U: she cites [Zeilinger](arxiv_paper_search.authors), find his stuff
    A: In which field?
    U: [physics](arxiv_paper_search.cat)
    U: and my drive search, limit to [last term](gdrive_find_file.modified)
  - |
    U: I'm meant to present on Thursday and I've lost everything, I think there was a [sheet](gdrive_find_file.mime=spreadsheet) with [ablations](gdrive_find_file.contains) in the name that I might have deleted {gdrive_find_file.in_trash=True}
    A: Found it in the bin.
    U: lifesaver. now [five](arxiv_paper_search.max_results) papers on [pruning](arxiv_paper_search.query)
    A: [Newest](arxiv_paper_search.sort=newest) first?
    U: please {arxiv_paper_search.sort=newest}
