service: steakhouse_voice_host
description: Voice assistant that books tables at a steakhouse
slots:
  guest_first_name: {descriptions: First name of the guest; first name, kind: first_name, examples: Chuck; denise; Luis}
  guest_last_name: {descriptions: Last name of the guest; last name, kind: last_name, examples: Walker; gomez; St. Clair}
  date: {descriptions: What day the guest wants to dine; reservation date, type: date, examples: tonight; July 4th; this Sunday}
  time: {descriptions: What time the guest wants to dine; reservation time, type: time, examples: 6 pm; seven thirty; 5:45}
  party: {descriptions: Number of people in the party; how many guests, examples: 2; eight; my wife and me; 3 adults and 3 kids; myself; five or six}
conversations:
  - |
    U: yes ma'am i'd like a reservation for [father's day](date) there'll be [seven](party) of us
    A: Certainly. What time?
    U: church lets out at noon so [one o'clock](time)
    A: May I have your name?
    U: [Earl](guest_first_name) [Tibbets](guest_last_name)
    A: Was that [Tibbs](guest_last_name)?
    U: no [t i b b e t s](guest_last_name)
  - |
    U: I'm calling for my boss, the table should be under [Angela](guest_first_name) [Cross](guest_last_name). I'm Tim.
    A: For when?
    U: [Thursday](date) at 6, no, she lands at 6, [7:30](time)
    A: How many?
    U: She hasn't told me.
  - |
    A: I can seat [four](party) at [8:45](time) on [Friday](date).
    U: day and number are right but that's too late {party=four} {date=Friday}
    A: [5:15](time) is the only other.
    U: guess we're eating early {time=5:15}
    U: is there a dress code
  - "U: [my husband and myself](party)"
  - "A: Name for the reservation?\nU: [Washington](guest_last_name), [Tyrone](guest_first_name)"
  - "U: how big is the tomahawk, does it feed 2"
  - "U: [a week from tomorrow](date) at [six](time)"
  - "U: this is mister [Delgado](guest_last_name)"
  - "A: How many in your party?\nU: uh six no [seven](party)"
  - "U: we're down the street we can be there [in ten minutes](time)"
  - "U: [Faith](guest_first_name) [Long](guest_last_name)"
  - "A: And the time?\nU: [noon](time)"
  - "U: [two adults and one toddler](party)"
  - "U: representative"
  - "U: [the twenty second](date)"
  - "A: Who am I speaking with?\nU: [Bobby](guest_first_name)"
  - "U: anytime is good on [Monday](date) {time=dontcare}"
  - "U: no not Wednesday"
  - "U: table for [1](party) please"
---
service: bowling_lane_text_booking
description: Reserve a bowling lane by text message
slots:
  forename: {descriptions: Customer's first name; forename, kind: first_name, examples: Liam; asha; Greg}
  surname: {descriptions: Customer's last name; surname, kind: last_name, examples: Doyle; khan; Little}
  day: {descriptions: Day of play; date, type: date, examples: 2moro; Sat; 3 Feb}
  at: {descriptions: Time the lane is booked for; start, type: time, examples: 4pm; half 5; 19:00}
  bowlers: {descriptions: How many people are bowling; group size, examples: 4; five; me and my son; 2 adults 3 children; both of us; 12 kids}
  bumpers: {descriptions: Whether the side rails go up; bumpers, choices: True; False}
conversations:
  - |
    U: lane for [me n the 2 boys](bowlers) [sunday](day) [2ish](at)
    A: Bumpers up?
    U: theyre 5 and 7 so yes {bumpers=True}
    A: Name?
    U: [craig](forename) [noble](surname)
  - |
    U: [6](bowlers) at [8](at)
    A: Eight people at six?
    U: no [6](bowlers) people, [8](at) oclock. [no rails](bumpers=False) we're not babies
    A: Day?
    U: [wed](day)
  - |
    U: Booking for [Patel](surname), [18 Dec](day), [17:00](at)
    A: Got it.
    U: Remove the time for now, waiting on my shifts {at=}
    U: Which date did I give {?day}
  - "U: do we need to bring socks"
  - "U: [3 adults n 4 kids](bowlers)"
  - "A: Surname please\nU: [MacLeod](surname)"
  - "U: [Ife](forename) [Balogun](surname), [this friday](day)"
  - "U: any chance [in about an hour](at)"
  - "A: How many?\nU: [me, my sister and her fella](bowlers)"
  - "U: Miss [Tran](surname)"
  - "U: [week on saturday](day)"
  - "A: Time?\nU: [1430](at)"
  - "U: scored 180 last tuesday 🎳"
  - "U: first name [Jordan](forename)"
  - "A: Spell your last name for me?\nU: [R E I double L Y](surname)"
  - "U: were up to [10](bowlers) now"
  - "A: What day?\nU: not sure yet tbh"
  - "U: [quarter past 3](at) [today](day) for [two](bowlers)"
---
service: weekly_grocery_basket
description: Fill an online grocery basket and choose a delivery
slots:
  items: {descriptions: Groceries in the basket; shopping list, list: true, examples: milk; Weetabix; bananas; basmati rice; Marmite; loo roll}
  slot_day: {descriptions: Day of delivery; delivery date, type: date, examples: tomorrow; Thurs; 9th}
  earliest: {descriptions: Start of the delivery window; not before, type: time, examples: 8am; 17:00; ten}
  latest: {descriptions: End of the delivery window; not after, type: time, examples: noon; 9pm; 14:00}
  subs_ok: {descriptions: Whether substitutes are accepted; allow substitutions, choices: True; False}
  loyalty_no: {descriptions: Loyalty card number; member id, kind: code, examples: 6340 1182; LC99201; 55810274}
conversations:
  - |
    U: [eggs](items) [sourdough](items) [Lurpak](items)
    A: Added.
    U: we've still got rice. need [Nutella](items) tho
    A: You often buy [oat milk](items) and [spinach](items). Add them?
    U: only the green stuff {items=spinach}
    U: [butter](-items=Lurpak) off, found some
    A: Delivery day?
    U: [friday](slot_day)
    A: What window?
    U: before [9pm](latest) but after [6](earliest)
    A: Substitutes OK?
    U: last time i got leeks for daffodils. never again {subs_ok=False}
    U: read me the list {?items}
  - |
    U: card [4410 9921](loyalty_no), deliver [Monday](slot_day) between [10](earliest) and [12](latest)
    A: Done.
    U: push the end to [1](latest)
  - "A: When can we deliver?\nU: I'm in all day [Tuesday](slot_day), any hour {earliest=dontcare} {latest=dontcare}"
  - |
    U: [atta](items), [toor dal](items) and [Maggi](items), [other brands are fine](subs_ok=True)
    A: Sure.
    U: start over, only [paneer](items) {items=}
  - "U: why was I charged 4.50 for the delivery on the 2nd"
  - "U: [Tim Tams](items) for [Saturday](slot_day) ta, no Vegemite this time"
  - "A: Loyalty number?\nU: [L C four four oh nine](loyalty_no)"
---
service: arena_gig_tickets
description: Buy tickets to a live concert
slots:
  artist: {descriptions: Band or performer; act, examples: Coldplay; Burna Boy; the national; Adele; BTS; Fontaines DC}
  venue: {descriptions: Where the concert is held; venue, examples: the O2; Madison Square Garden; Red Rocks; 3Arena; Wembley; Rod Laver Arena}
  gigDate: {descriptions: Night of the concert; date, type: date, examples: 12 July; Friday; 10/3}
  numTickets: {descriptions: How many tickets; quantity, choices: 1; 2; 3; 4; 5; 6}
  area: {descriptions: Type of ticket; area, choices: standing; seated; vip}
  budget: {descriptions: Highest price for a ticket; max each, type: amount, examples: $120; 80 quid; €65}
  presale: {descriptions: Presale access code; fan code, kind: code, examples: FAN24; X9KK2; earlybird7}
conversations:
  - |
    U: [Hozier](artist) [Ally Pally](venue) [Dec 15](gigDate) [2](numTickets=2) [in the pit](area=standing) max [£70](budget)
    A: Do you have a presale code?
    U: [UNREAL5](presale)
    A: That code is not valid.
    U: ugh go without it {presale=}
  - |
    U: my daughter's desperate to see [Olivia Rodrigo](artist)
    A: Two dates:
       1. [May 3](gigDate) at [Barclays Center](venue), from $140
       2. [May 6](gigDate) at [TD Garden](venue), from $95
    U: the Boston one {gigDate=May 6} {venue=TD Garden}
    A: How many?
    U: [her, me and a friend](numTickets=3), and [I need a chair](area=seated)
  - |
    U: saw Muse at Reading in 2017, anything like them coming
    A: [Royal Blood](artist) are touring.
    U: not my thing. [Placebo](artist)?
  - |
    A: What's your limit per ticket?
    U: money no object, want the [meet and greet](area=vip) {budget=dontcare}
    A: For which artist?
    U: [Diljit Dosanjh](artist)
  - |
    U: [four](numTickets=4) for [The 1975](artist) under [90](budget)
    A: Cheapest is 105.
    U: fine [110](budget)
  - "U: going [solo](numTickets=1) to [Mitski](artist) at the [Ryman](venue)"
  - "U: can i bring a bag into the Hydro"
---
service: butcher_holiday_roast
description: Pre-order a joint or bird from a butcher
slots:
  cut: {descriptions: The meat ordered; joint or bird, examples: turkey crown; rib of beef; goose; leg of lamb; gammon; porchetta}
  kg: {descriptions: Weight in kilograms; weight, type: decimal, examples: 2.5; 4; 1.8}
  boned: {descriptions: Whether the bone is removed; boned and rolled, choices: True; False}
  pickup: {descriptions: Collection day; pickup date, type: date, examples: Christmas Eve; the 23rd; Good Friday}
  deposit: {descriptions: Amount paid now; deposit, type: amount, examples: £20; ten pounds; $30}
  customer: {descriptions: Name on the order; customer, kind: person, examples: Mrs Byrne; Ian Cole; pat}
conversations:
  - |
    U: A [bronze turkey](cut) about [5.5](kg) kilos for [the 23rd](pickup), name of [Mrs Harte](customer)
    A: Will you leave a deposit?
    U: I'll give you [twenty euro](deposit)
    U: Are you open at 7 that morning?
  - |
    U: [pork shoulder](cut), we're 8 at the table
    A: I'd say [3](kg) kg, [boned](boned=True).
    U: weight's fine but [leave the bone in](boned=False) {kg=3}
  - |
    U: had the duck last year, bit fatty. [venison haunch](cut) this time
    A: What weight?
    U: [2.2](kg)
    A: Boned?
    U: whichever is easier for you {boned=dontcare}
  - |
    U: [Stavros](customer), [lamb shoulder](cut) [butterflied no bone](boned=True), [Saturday](pickup), [$50](deposit) down
    A: Thanks.
    U: scrub the deposit, left my wallet at home {deposit=}
  - "U: how long would a 4kg goose take at 180"
  - |
    A: Collect on [the 22nd](pickup) or [the 24th](pickup)?
    U: closer to Christmas the better {pickup=the 24th}
    A: And the name?
    U: [Noel Frost](customer)
  - "U: [brisket](cut) 3.5 sorry [2.5](kg) kilo"
---
service: harbour_dinner_cruise
description: Book a dinner cruise around the harbour
slots:
  sail_date: {descriptions: Date of the cruise; sailing date, type: date, examples: 14 Feb; Saturday; tonight}
  board_at: {descriptions: Wharf where guests get on; boarding point, examples: Circular Quay; Pier 39; Manly; King Street Wharf; Westminster Pier; the marina}
  leave_at: {descriptions: Wharf where guests get off; drop-off point, examples: Darling Harbour; Pier 3; Rose Bay; Greenwich; North Dock; Town Quay}
  pax: {descriptions: Number of passengers; guests, type: integer, examples: 2; six; 11}
  menu: {descriptions: Dining package; menu, choices: buffet; three_course; degustation}
  window_table: {descriptions: Whether a window table is wanted; window upgrade, choices: True; False}
conversations:
  - |
    U: G'day, [2](pax) for [Friday](sail_date), on at [Milsons Point](board_at) off at [Barangaroo](leave_at)
    A: Which menu?
    U: the [help yourself](menu=buffet) one
    A: Window table for $25 more?
    U: yeah nah {window_table=False}
  - |
    U: we need to finish at [Tower Pier](leave_at), starting from [Embankment](board_at)
    A: Fine.
    U: flip those, hotel's at the other end {board_at=Tower Pier} {leave_at=Embankment}
  - |
    A: Where will you board?
    U: [Pier 17](board_at)
    A: And get off?
    U: back where we started {leave_at=Pier 17}
  - |
    U: proposing on [March 9](sail_date) so [tasting menu](menu=degustation) and [a view please](window_table=True)
    A: For [two](pax), I take it?
    U: i'd hope so {pax=two}
  - "U: does it still sail if it rains? forecast for Sunday is awful"
  - |
    U: [nine](pax) passengers, [starter main and dessert](menu=three_course)
    A: Boarding where?
    U: makes no difference, we're driving {board_at=dontcare}
    U: plus one, [ten](pax)
  - "U: Where do we get off again? {?leave_at}"
---
service: pub_quiz_team_entry
description: Enter a team in a pub quiz
slots:
  teamName: {descriptions: Name of the team; team, examples: Quizteama Aguilera; Les Quizerables; The Know Nothings; table 9; Agatha Quiztie; No Eye Deer}
  captain: {descriptions: Team captain; contact name, kind: person, examples: Rob; Sian Lewis; Dee}
  members: {descriptions: Number of players; team size, choices: 2; 3; 4; 5; 6}
  quiz_night: {descriptions: Date of the quiz; night, type: date, examples: Tuesday; 5th; next week}
  pay: {descriptions: How the entry fee is paid; payment, choices: cash; card; bar_tab}
conversations:
  - |
    U: put [Tequila Mockingbird](teamName) down for [tuesday](quiz_night), [five](members=5) of us
    A: Captain?
    U: me, [Gaz](captain)
    A: How will you pay?
    U: [stick it on the slate](pay=bar_tab)
  - |
    A: Team name?
    U: [Not Sure Yet](teamName). thats the actual name
    A: Ha. How many?
    U: [a trio](members=3)
  - |
    A: What's the team called?
    U: still arguing about it, but [Mel Tanner](captain) is captain
    U: [amex](pay=card) ok? use that
  - "U: did the Eggheads win again on the 4th"
  - |
    U: [Smarty Pints](teamName) [half dozen](members=6) [14 Jan](quiz_night) [notes on the night](pay=cash)
    A: Entered.
    U: one down with flu {members=5}
  - |
    U: [Ravi](captain) is leading [Universally Challenged](teamName)
    A: OK.
    U: he's out, [Bea](captain) instead
    U: and delete the team name we'll think of a better one {teamName=}
  - "A: Cash or card?\nU: either {pay=dontcare}"
---
services: arena_gig_tickets; steakhouse_voice_host
conversations:
  - |
    U: [two](arena_gig_tickets.numTickets=2) for [Chris Stapleton](arena_gig_tickets.artist) on [August 9](arena_gig_tickets.gigDate)
    A: Got them. Doors at 7.
    U: steak beforehand for [the two of us](steakhouse_voice_host.party) {steakhouse_voice_host.date=August 9}
    A: Time?
    U: [five](steakhouse_voice_host.time)
    A: Name?
    U: [Dale](steakhouse_voice_host.guest_first_name) [Rucker](steakhouse_voice_host.guest_last_name)
    U: make sure them tickets are [seats](arena_gig_tickets.area=seated)
  - |
    U: table [Saturday](steakhouse_voice_host.date) for [4](steakhouse_voice_host.party), and I want [Sade](arena_gig_tickets.artist) tickets whenever she's here {arena_gig_tickets.gigDate=dontcare}
    A: How many tickets?
    U: [one](arena_gig_tickets.numTickets=1)
    A: Price limit?
    U: [$200](arena_gig_tickets.budget)
---
services: butcher_holiday_roast; weekly_grocery_basket
conversations:
  - |
    U: collecting a [capon](butcher_holiday_roast.cut) on [the 21st](butcher_holiday_roast.pickup)
    A: Ordered.
    U: have [sprouts](weekly_grocery_basket.items) and [Paxo](weekly_grocery_basket.items) delivered same day {weekly_grocery_basket.slot_day=the 21st}
    A: From what time?
    U: [4pm](weekly_grocery_basket.earliest)
    U: bird should be [3.2](butcher_holiday_roast.kg) kg btw
  - |
    U: [horseradish](weekly_grocery_basket.items) in the basket and a [sirloin joint](butcher_holiday_roast.cut) from the butcher
    A: Name for the butcher?
    U: [Ed Varga](butcher_holiday_roast.customer)
    A: Add [Yorkshire puddings](weekly_grocery_basket.items)?
    U: I make my own thank you
    U: [goose fat](weekly_grocery_basket.items) though
---
service: taco_truck_event_hire
description: Hire a taco truck for a private event
slots:
  site: {descriptions: Where the truck parks; event address, kind: address, examples: 410 Alder St; 9 Ranch Rd; 22 Lakeview Dr}
  event_day: {descriptions: Date of the event; date, type: date, examples: May 5; Saturday; 9/14}
  serve_from: {descriptions: When serving begins; start, type: time, examples: 5pm; noon; 6:30}
  serve_to: {descriptions: When serving ends; end, type: time, examples: 8pm; 2; ten}
  eaters: {descriptions: Number of guests; headcount, type: integer, examples: 50; eighty; 120}
  proteins: {descriptions: Taco fillings to serve; fillings, examples: carnitas; al pastor and asada; birria; fish or shrimp; nopales; chicken tinga}
  power: {descriptions: Whether there is an outlet on site; power available, choices: True; False}
conversations:
  - |
    U: hey so my kid graduates June 1 and we're throwing a thing on [June 8](event_day)
    A: Congratulations! Where?
    U: our place, [1180 Mesquite Ln](site)
    A: How many guests?
    U: invited 90, figure [70](eaters) show
    A: Most parties that size run [5pm](serve_from) to [8pm](serve_to).
    U: start's good but go till [9](serve_to) {serve_from=5pm}
    A: Fillings?
    U: [asada, pollo and barbacoa](proteins)
    A: Is there an outlet?
    U: yeah in the garage {power=True}
    U: do you guys take venmo
    A: We do.
    U: cool. bump it to [80](eaters)
  - |
    U: [45](eaters) ppl [10/12](event_day) [11:30](serve_from)-[1:30](serve_to) [600 Commerce Pkwy](site)
    A: Any power there?
    U: it's an empty lot {power=False}
    A: Fillings?
    U: chef's choice {proteins=dontcare}
  - |
    A: When should we stop serving?
    U: [10](serve_to)
    A: And start?
    U: [seven thirty](serve_from)
    U: [bring your own generator](power=False) btw
  - |
    U: We want [jackfruit and mushroom](proteins) at [35 Orchard Way](site)
    A: Great.
    U: Venue fell through. Clear the address please. {site=}
    A: Do you have another?
    U: Not yet
  - |
    U: what would 200 people cost, hypothetically
    A: About $3,000.
    U: yikes. book it for [sixty](eaters)
    A: We have [April 12](event_day) or [April 26](event_day).
    U: sooner one {event_day=April 12}
  - |
    U: anything except lengua
    A: How about [carnitas](proteins)?
    U: is that pork?
    A: Yes.
    U: ok thats fine {proteins=carnitas}
    U: and what headcount do you have {?eaters}
  - |
    U: hola, for my niece quinceañera [el 20 de julio](event_day), [150](eaters) persons
    A: What hours?
    U: until [11pm](serve_to), from [6pm](serve_from)
    A: Address?
    U: [74 Calle Real](site)
    U: perdón is [47 Calle Real](site)
    A: Updated.
    U: thank you very much
  - |
    U: block party on [Labor Day](event_day)
    A: Start at [noon](serve_from)?
    U: too early, [3](serve_from)
    A: Until?
    U: no preference, till the food runs out {serve_to=dontcare}
    U: [we can run a cord from the house](power=True)
