service: dim_sum_hall_booking
description: Book a table at a dim sum restaurant by phone
slots:
  first_name: {descriptions: Diner's first name; given name, kind: first_name, examples: Mei; jack; Farah}
  last_name: {descriptions: Diner's last name; family name, kind: last_name, examples: Leung; hart; Silva}
  visit_date: {descriptions: Day of the visit; date, type: date, examples: Sunday; 10 Feb; tomorrow}
  visit_time: {descriptions: Time of arrival; time, type: time, examples: 11am; half twelve; 13:15}
  group: {descriptions: How many are eating; party size, examples: 8; three; me and my mum; 6 adults and 2 children; just myself; ten or so}
conversations:
  - |
    U: hello I want big round table [Sunday](visit_date), [ten](group) people
    A: We have [10:30](visit_time) or [1:45](visit_time).
    U: morning one {visit_time=10:30}
    A: Name?
    U: family name [Ho](last_name), given name [Ka Ming](first_name)
  - |
    U: [Alice](first_name) [Wood](last_name), [3](group) for [noon](visit_time)
    A: Today?
    U: no no [tuesday](visit_date)
    U: do the trolleys stop at 3?
    A: At 2:30.
    U: thats fine
  - |
    U: can we have [the 9th](visit_date) at [one](visit_time)
    A: Yes. How many?
    U: [my in-laws and me](group)
    U: oh one o'clock is no good, take that off {visit_time=}
  - "U: it'd be [5 adults and a baby](group)"
  - "A: Your name?\nU: [Penny](first_name) [Lane](last_name)"
  - "U: Mr [Castellanos](last_name) calling"
  - "U: could you do [in three quarters of an hour](visit_time)"
  - "U: have you got gluten free dumplings"
  - "A: How many?\nU: [four](group)"
  - "A: When?\nU: [a week on Monday](visit_date)"
  - "U: surname is [Z H A O](last_name)"
  - "U: [11.45](visit_time)"
  - "U: just [Omar](first_name) is fine"
  - "U: [me and a friend](group), [today](visit_date)"
  - "A: What time?\nU: we really don't mind {visit_time=dontcare}"
  - "U: my brother came with 14 people on Friday and said to call"
  - "U: [Nkechi](first_name) [Eze](last_name) for [6](group) at [12](visit_time)"
  - "U: Saturday won't work"
---
service: comedy_cellar_guestlist
description: Reserve seats at a comedy club over chat
slots:
  nameFirst: {descriptions: First name for the door list; first name, kind: first_name, examples: Sam; ines; Kwame}
  nameLast: {descriptions: Last name for the door list; surname, kind: last_name, examples: Burke; ali; Petrov}
  showDate: {descriptions: Night of the show; date, type: date, examples: tonight; Fri; May 18}
  showTime: {descriptions: Which show time; time, type: time, examples: 7pm; 9:30; eleven}
  partySize: {descriptions: Number of people coming; group size, examples: 2; six; me and my date; 3 couples; only me; 4 adults}
  front_row: {descriptions: Whether they are happy in the front row; front seats, choices: True; False}
conversations:
  - |
    U: [me and my gf](partySize) [tonite](showDate) [9:30](showTime), [nowhere near the stage](front_row=False) pls
    A: Name?
    U: [eli](nameFirst) [rosen](nameLast)
    U: whos headlining
  - |
    A: Shows on [Saturday](showDate) are at [7](showTime) and [10:15](showTime).
    U: late show that day {showDate=Saturday} {showTime=10:15}
    A: How many?
    U: [8](partySize)
    A: Front row OK?
    U: its a stag, roast us {front_row=True}
  - |
    U: Put [Dana](nameFirst) [White](nameLast) on for [Thursday](showDate)
    A: Done.
    U: autocorrect, it's [Whyte](nameLast)
    U: what night did you put {?showDate}
  - "U: [two couples](partySize)"
  - "U: is it 18+"
  - "A: Last name?\nU: [D'Angelo](nameLast)"
  - "U: [ten days from now](showDate)"
  - "U: hi its [Mark](nameFirst) [Day](nameLast)"
  - "A: Which show?\nU: [8](showTime)"
  - "U: Ms. [Yilmaz](nameLast), [three](partySize) seats"
  - "U: [myself plus four](partySize)"
  - "A: First name?\nU: [a-i-s-l-i-n-g](nameFirst)"
  - "U: whatever starts [in an hour](showTime)"
  - "U: i do 5 minutes of standup myself actually"
  - "A: How many?\nU: its for [the 27th](showDate)"
  - "U: [Tomasz](nameFirst) here"
  - "U: [5](partySize) not 4"
  - "U: [nye](showDate) [10pm](showTime)"
---
service: bagel_dozen_preorder
description: Pre-order bagels and spreads
slots:
  flavors: {descriptions: Kinds of bagel; varieties, list: true, examples: sesame; everything; poppy; cinnamon raisin; onion; pumpernickel}
  count: {descriptions: Number of bagels; quantity, type: integer, examples: 12; six; 30}
  schmear: {descriptions: Spread to go with them; spread, examples: scallion; lox spread; Philadelphia; honey walnut; whitefish salad; tofutti}
  sliced: {descriptions: Whether they are sliced; pre-cut, choices: True; False}
  pickup_time: {descriptions: Collection time; ready at, type: time, examples: 7am; 8:15; nine}
conversations:
  - |
    U: gimme [18](count), mix of [plain](flavors) [garlic](flavors) and [egg](flavors)
    A: Spread?
    U: [veggie cream cheese](schmear)
    A: Sliced?
    U: please {sliced=True}
    U: ditch the [garlic](-flavors), its a client meeting
    A: [Poppy](flavors) in its place?
    U: gets in your teeth. [whole wheat](flavors)
    A: What time?
    U: meeting's at 9 so [8:20](pickup_time)
    U: make it [24](count)
    A: Done.
    U: which kinds do i have {?flavors}
  - |
    U: [six](count) [salt](flavors), [leave em whole](sliced=False), [7:30](pickup_time)
    A: Any spread?
    U: got some at home
  - |
    U: [asiago](flavors) with [chive](schmear)
    A: OK.
    U: cancel the spread {schmear=}
  - "A: Which flavors?\nU: any, [20](count) total {flavors=dontcare}"
  - "U: are you kosher certified? open on the 25th?"
  - |
    A: They'd be warmest at [6:45](pickup_time).
    U: ok i'll come then {pickup_time=6:45}
    A: How many?
    U: [thirteen](count)
  - "U: [blueberry](flavors) x [4](count), [cut in half](sliced=True)"
---
service: distillery_tour_desk
description: Book a whisky distillery tour
slots:
  distillery: {descriptions: Which distillery to visit; site, examples: Talisker; Glenfiddich; Jameson; Buffalo Trace; Laphroaig; Oban}
  tour_date: {descriptions: Day of the tour; date, type: date, examples: 3 June; Monday; the 16th}
  tasters: {descriptions: Number of people drinking; tasting tickets, type: integer, examples: 2; four; 7}
  drivers: {descriptions: Number of people not drinking; driver tickets, type: integer, examples: 1; two; 3}
  tier: {descriptions: Level of tour; package, choices: basic; warehouse; blend_your_own}
  contact: {descriptions: Lead visitor; name, kind: person, examples: Ewan Ross; Frau Keller; lisa}
conversations:
  - |
    U: [Ardbeg](distillery) on [12 Sept](tour_date), [one](drivers) driving and [three](tasters) drinking
    A: Which tour?
    U: where you [mix your own bottle](tier=blend_your_own)
    A: Name?
    U: [Jörg Baumann](contact)
  - |
    U: did Macallan in 2019, fancy [Dalwhinnie](distillery) now
    A: The [basic](tier=basic) tour is £20, the [warehouse](tier=warehouse) £55.
    U: dearer one {tier=warehouse}
    A: How many tasting?
    U: [5](tasters)
  - |
    A: Any drivers?
    U: [2](drivers)
    U: actually we've hired a minibus, remove the drivers {drivers=}
  - |
    U: [entry level](tier=basic) tour [friday](tour_date)
    A: Where?
    U: any of them, its all the same to me {distillery=dontcare}
  - "U: Is the 10:15 ferry in time for your tours?"
  - |
    U: [Moira Tait](contact), [2](tasters) tasters [4](drivers) drivers
    A: Noted.
    U: other way about sorry {tasters=4} {drivers=2}
    A: [Wednesday](tour_date) has room.
    U: can't do Wed or Thurs
  - "U: [Bushmills](distillery) [tomorrow](tour_date) for [Con Daly](contact)"
---
service: soft_play_birthday
description: Book a child's birthday party at a soft play centre
slots:
  child: {descriptions: The birthday child; child's name, kind: first_name, examples: Ava; noah; Zain}
  parent: {descriptions: Adult making the booking; parent, kind: person, examples: Lucy Ford; Mr Amin; jo}
  turning: {descriptions: Age the child will be; age, kind: age, examples: 4; six; 3}
  n_kids: {descriptions: Number of children invited; children, type: integer, examples: 12; fifteen; 20}
  party_date: {descriptions: Day of the party; date, type: date, examples: 8 March; Sunday; the 21st}
  food: {descriptions: Party meal; catering, choices: hot; cold; bring_own}
conversations:
  - |
    U: [Isla](child) is going to be [5](turning) on the 3rd, party on [the 6th](party_date) for [14](n_kids)
    A: Food?
    U: [nuggets and chips](food=hot)
    A: Your name?
    U: [Becky Shaw](parent)
  - |
    U: I'm [Arjun Rao](parent), booking for my son [Dhruv](child)
    A: How old, and how many children?
    U: [seven](turning), [ten](n_kids)
    U: [we will carry food from home](food=bring_own)
  - |
    A: I have [4 May](party_date) or [11 May](party_date).
    U: do grown ups get coffee
    A: Free refills.
    U: first date then {party_date=4 May}
  - |
    U: [20](n_kids) kids, [sandwich boxes](food=cold)
    A: OK.
    U: leave numbers blank till the RSVPs are in {n_kids=}
  - "U: her brother Max is 11, is he too big for the slide?"
  - |
    A: Birthday child's name?
    U: [River](child)
    A: Hot or cold food?
    U: they wont eat it anyway so whichever {food=dontcare}
  - "U: [Teddy](child) [2](turning) [sat 9th](party_date) [8](n_kids) children"
---
service: keg_rental_counter
description: Order a beer keg for a party
slots:
  beer: {descriptions: Beer in the keg; brand, examples: Guinness; Modelo; Coors Light; Peroni; Sierra Nevada; XXXX Gold}
  keg_size: {descriptions: Size of keg; size, choices: mini; quarter; half_barrel}
  out_date: {descriptions: Day it is picked up; collection date, type: date, examples: Friday; July 3; the 10th}
  back_date: {descriptions: Day it is returned; return date, type: date, examples: Monday; July 6; the 13th}
  tap: {descriptions: Whether a tap is rented too; pump needed, choices: True; False}
conversations:
  - |
    U: [biggest](keg_size=half_barrel) keg of [Yuengling](beer), grab it [fri](out_date) back [sun](back_date)
    A: We're closed Sunday. [Monday](back_date)?
    U: sure {back_date=Monday}
    A: Need a tap?
    U: roommate has one {tap=False}
  - |
    U: returning [the 19th](back_date), collecting [the 16th](out_date)
    A: Which beer?
    U: nothing hoppy
    A: [Stella](beer) or [Blue Moon](beer)?
    U: second {beer=Blue Moon}
  - |
    U: [pony keg](keg_size=quarter) [heiniken](beer) [with the pump](tap=True)
    A: Pickup day?
    U: [Oct 30](out_date)
    A: Return?
    U: same day, its a lunch thing {back_date=Oct 30}
  - "U: how many pints in a half barrel"
  - |
    U: [Asahi](beer), the [little one](keg_size=mini)
    A: Got it.
    U: forget Asahi, gotta poll the group {beer=}
  - "U: when's it due back {?back_date}"
  - "U: i dont care what beer, need it [today](out_date) {beer=dontcare}"
---
service: opera_interval_drinks
description: Pre-order drinks for the interval at the opera
slots:
  drinks: {descriptions: Drinks to have waiting; order, list: true, choices: champagne; red_wine; white_wine; gin_tonic; water; juice}
  seat: {descriptions: Patron's seat number; seat, kind: code, examples: F12; AA4; K 31}
  bar: {descriptions: Bar to collect from; pickup point, choices: foyer; terrace; balcony}
  patron: {descriptions: Name on the order; patron, kind: person, examples: Lady Ames; John Teo; Ms Ruiz}
  tip: {descriptions: Gratuity to add; tip, type: amount, examples: £3; five pounds; $4}
conversations:
  - |
    U: Some [fizz](drinks=champagne) and a [G&T](drinks=gin_tonic), seat [H22](seat), for [Dr Pell](patron).
    A: Which bar?
    U: [Outdoors](bar=terrace), as it's mild.
    U: My wife would prefer [claret](drinks=red_wine) to the [gin](-drinks=gin_tonic).
  - |
    U: [OJ](drinks=juice) and [chardonnay](drinks=white_wine)
    A: Add a [£2](tip) tip?
    U: make it [£5](tip)
    A: Seat?
    U: [c nine](seat)
  - |
    A: Some [water](drinks=water) as well?
    U: yes do {drinks=water}
    A: Where will you collect?
    U: wherever's quietest, no preference {bar=dontcare}
  - "U: How long is act 2 of Tosca?"
  - |
    U: [by the entrance](bar=foyer), [Hana Sato](patron), tip [£4](tip)
    A: Thank you.
    U: oh service is included? remove the tip {tip=}
  - "U: we moved from B3 to [D14](seat)"
  - "U: no champagne tonight, just [merlot](drinks=red_wine)"
---
services: dim_sum_hall_booking; comedy_cellar_guestlist
conversations:
  - |
    U: [Ruth](comedy_cellar_guestlist.nameFirst) [Ng](comedy_cellar_guestlist.nameLast), [4](comedy_cellar_guestlist.partySize) for comedy [Friday](comedy_cellar_guestlist.showDate) [8pm](comedy_cellar_guestlist.showTime)
    A: You're on the list.
    U: dim sum that day too, same people {dim_sum_hall_booking.visit_date=Friday} {dim_sum_hall_booking.group=4} {dim_sum_hall_booking.first_name=Ruth} {dim_sum_hall_booking.last_name=Ng}
    A: Time?
    U: [2](dim_sum_hall_booking.visit_time)
    U: and switch the show to [10pm](comedy_cellar_guestlist.showTime)
  - |
    U: yum cha [sunday](dim_sum_hall_booking.visit_date), standup [monday](comedy_cellar_guestlist.showDate)
    A: How many for yum cha?
    U: [seven](dim_sum_hall_booking.group)
    A: And the club?
    U: [just me](comedy_cellar_guestlist.partySize)
---
services: soft_play_birthday; bagel_dozen_preorder
conversations:
  - |
    U: party for [Ezra](soft_play_birthday.child), [16](soft_play_birthday.n_kids) kids
    A: Food?
    U: [our own](soft_play_birthday.food=bring_own). order one [plain](bagel_dozen_preorder.flavors) bagel per kid {bagel_dozen_preorder.count=16}
    A: Pickup time?
    U: [9:40](bagel_dozen_preorder.pickup_time)
  - |
    U: [10](bagel_dozen_preorder.count) [sesame](bagel_dozen_preorder.flavors) please
    A: Sure.
    U: I also need to sort a kids party {@soft_play_birthday}
    A: How many children?
    U: [9](soft_play_birthday.n_kids)
    A: Date?
    U: [Nov 2](soft_play_birthday.party_date)
---
service: tango_private_lesson
description: Book a private tango or ballroom lesson
slots:
  dancer: {descriptions: Person booking the lesson; student, kind: person, examples: Ana Gil; rob; Mrs Dutta}
  partner: {descriptions: Who they will dance with; dance partner, kind: person, examples: Luis; Kate Orr; Ben}
  style: {descriptions: Dance to learn; style, examples: tango; foxtrot; bachata; west coast swing; waltz; cha cha}
  level: {descriptions: Experience so far; level, choices: beginner; intermediate; advanced}
  lesson_day: {descriptions: Day of the lesson; date, type: date, examples: Monday; 4 April; the 30th}
  lesson_time: {descriptions: Time of the lesson; start, type: time, examples: 6pm; 10:30; half seven}
  length: {descriptions: How long it lasts; lesson length, kind: duration, examples: 45 minutes; an hour; 2 hrs}
conversations:
  - |
    U: we get married on 6 July and we have [four left feet](level=beginner)
    A: We can help! Which dance?
    U: what suits a slow song
    A: [Rumba](style) or [waltz](style).
    U: the latin one {style=Rumba}
    A: Names?
    U: I'm [Jess Moor](dancer) and he's [Tunde](partner)
    A: Day?
    U: not weekends. [Tuesday](lesson_day)
    A: [5pm](lesson_time) for [an hour](length)?
    U: length's fine but [7pm](lesson_time) {length=an hour}
    U: do we need special shoes
    A: No.
    U: great. he's just said [Wednesday](lesson_day) is better
    A: Moved.
    U: so what time is it {?lesson_time}
  - |
    U: [milonga](style) [90 min](length) [Friday](lesson_day) [18:00](lesson_time), I [compete internationally](level=advanced)
    A: Name?
    U: [Esteban Roca](dancer)
    A: Partner?
    U: [Yulia](partner)
    U: she is injured, remove her {partner=}
  - |
    A: How much have you danced?
    U: [a couple of years, I'm okay-ish](level=intermediate)
    A: Which style?
    U: [lindy hop](style)
    A: When?
    U: any day, [noon](lesson_time) {lesson_day=dontcare}
    U: name's [Pip](dancer)
  - |
    U: my neighbour Carol comes at 4 on Mondays and raves about it
    A: How kind! Would you like a lesson?
    U: yes, [quickstep](style), with my husband [Ron](partner)
    A: How long?
    U: [half an hour](length), his knees
    A: And you are?
    U: [Maureen Fisk](dancer)
  - |
    U: [salsa](style) at [8](lesson_time)
    A: [Thursday](lesson_day) is free.
    U: how much is it
    A: £45.
    U: ok book that day {lesson_day=Thursday}
    U: actually [kizomba](style)
  - |
    U: [Hal](dancer) dancing with [Joy](partner), [never tried before](level=beginner)
    A: Which dance?
    U: anything but jive
    A: Any other preference?
    U: no the teacher can choose {style=dontcare}
    A: Day?
    U: will have to check
  - |
    U: [viennese waltz](style) on [the 12th](lesson_day)
    A: At [3](lesson_time)?
    U: can't do 3 or 4
    A: [6:15](lesson_time)?
    U: yep {lesson_time=6:15}
    U: hmm scrap the 12th though {lesson_day=}
    A: Cleared.
    U: [the 19th](lesson_day), just found my diary
    U: thanks for your patience
