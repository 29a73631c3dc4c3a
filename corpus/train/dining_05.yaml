service: gastropub_sunday_lunch_line
description: Phone line for booking tables at a country pub
slots:
  christian_name: {descriptions: The customer's first name; first name, kind: first_name, examples: Harry; jill; Sanjay}
  surname: {descriptions: The customer's surname; last name, kind: last_name, examples: Thatcher; king; Pryce-Jones}
  booking_day: {descriptions: Date they want to come; day, type: date, examples: Sunday; Mothering Sunday; 2nd Feb}
  booking_time: {descriptions: Time they want to sit down; sitting, type: time, examples: 1pm; half two; 12.15}
  number_of_people: {descriptions: Size of the party; how many, examples: 4; seven; my husband and I; 2 adults and 2 little ones; the three of us; 8 maybe 9}
  dog: {descriptions: Whether a dog is coming; bringing a dog, choices: True; False}
conversations:
  - |
    A: The Plough, hello.
    U: oh hello sorry bad line we're walking over from Hayfield setting off about ten and should be with you by [half one](booking_time) there's [six](number_of_people) of us [and a spaniel](dog=True)
    A: Is that [today](booking_day)?
    U: it is yes {booking_day=today}
    A: Name?
    U: [Birch](surname) like the tree
  - |
    U: [Easter Sunday](booking_day) for [4](number_of_people), name of [Colin](christian_name) [Reeve](surname)
    A: I've only [12](booking_time) or [4](booking_time) left.
    U: we'll have [4](booking_time)
    A: Any dogs?
    U: just the humans {dog=False}
  - |
    U: I'd like [the 14th](booking_day) at [2](booking_time)
    A: Certainly.
    U: my wife's shouting that we're away on the 14th. I'll have to ring back with a day {booking_day=}
  - "A: How many will it be?\nU: only [me and the missus](number_of_people)"
  - "U: it's Mrs [Llewellyn](surname)"
  - "U: is the fire lit"
  - "U: [Sunday week](booking_day)"
  - "A: And who's calling?\nU: [Dawn](christian_name) [Winter](surname)"
  - "U: we could be there [in twenty minutes](booking_time)"
  - "U: [six adults two children and a baby](number_of_people)"
  - "A: How's that spelt?\nU: the surname? [F E A T H E R](surname)"
  - "U: erm [twenty to one](booking_time)"
  - "A: Numbers?\nU: [11](number_of_people)"
  - "U: yeah [Nige](christian_name) here"
  - "U: have you any rooms for the night of the 5th"
  - "U: [Fatima](christian_name) [Begum](surname) [three](number_of_people) people [one thirty](booking_time)"
  - "A: What day?\nU: [this coming sunday](booking_day)"
  - "U: 3 o'clock's too late for us"
---
service: mini_golf_tee_chat
description: Reserve a tee time at an indoor mini golf course
slots:
  fn: {descriptions: First name of the lead player; first name, kind: first_name, examples: Josh; amara; Leo}
  ln: {descriptions: Last name of the lead player; last name, kind: last_name, examples: Fox; nair; Kowalczyk}
  dt: {descriptions: Date to play; day, type: date, examples: tmrw; 6/21; Thursday}
  tee: {descriptions: Tee-off time; time, type: time, examples: 5:10; 7pm; four}
  grp: {descriptions: How many are playing; group size, examples: 3; four; me and my niece; 2 adults + 2 kids; us two; a dozen}
conversations:
  - |
    U: [thurs](dt) [6](tee) [4](grp) ppl
    A: Happy to help! To finish I need:
       - your **first name** (e.g. Alex)
       - your **last name** (e.g. Taylor)
    U: [Chase](fn) [Banks](ln)
    U: oh wait [7](tee), traffic
  - |
    A: Could I have your last name?
    U: [Scott](ln)
    A: And first?
    U: [Thomas](fn)
    A: So [Scott](fn) [Thomas](ln)?
    U: nope reversed, [Thomas](fn) [Scott](ln)
  - |
    U: whats quietest on [monday](dt)? we'll come then
    A: [2:10pm](tee) is empty.
    U: perf {tee=2:10pm}
    A: How many?
    U: [me and my 3 kids](grp)
  - "U: [in half an hr](tee)?"
  - "U: [one adult two children](grp)"
  - "U: how many holes is it, 9 or 18"
  - "A: Name?\nU: [svetlana](fn) [ivanova](ln)"
  - "U: [3 days from now](dt)"
  - "U: under Mr. [Okafor](ln) please"
  - "A: Group size?\nU: [2](grp)"
  - "U: my names [Hope](fn)"
  - "U: [Aug 30th](dt) 👍"
  - "U: last name [B-A-U-E-R](ln)"
  - "A: Tee time?\nU: dont care, soonest or latest all good {tee=dontcare}"
  - "U: it's [myself and my grandson](grp)"
  - "U: whats the weather tomorrow"
  - "U: [five](grp) at [five](tee)"
  - "U: how many have u got us down for {?grp}"
---
service: tiffin_subscription
description: Subscribe to daily home-style tiffin meals
slots:
  cuisine: {descriptions: Regional style of cooking; cuisine, examples: Gujarati; Punjabi; south indian; Bengali; Maharashtrian; Kerala}
  meal: {descriptions: Which meal is delivered; meal time, choices: lunch; dinner; both}
  rotis: {descriptions: Number of rotis in each tiffin; chapati count, type: integer, examples: 3; four; 6}
  start_on: {descriptions: First day of delivery; start date, type: date, examples: 1st; Monday; 15 July}
  end_on: {descriptions: Last day of delivery; end date, type: date, examples: 30th; month end; 14 Aug}
  addr: {descriptions: Where to deliver; address, kind: address, examples: B-204 Shanti Apts; 12 MG Road; Flat 6 Sector 21}
  jain: {descriptions: Whether food must be Jain without onion or garlic; Jain food, choices: True; False}
conversations:
  - |
    U: Namaste, I have shifted to Pune on 2nd and require tiffin
    A: Welcome! Which cuisine?
    U: [Rajasthani](cuisine) if available
    A: It is. Lunch or dinner?
    U: office has canteen so [night only](meal=dinner)
    A: We usually pack [4](rotis) rotis.
    U: that is sufficient {rotis=4}
    A: Jain preparation?
    U: no no onion garlic is ok {jain=False}
    A: Dates?
    U: [10th](start_on) to [31st](end_on)
    A: Address?
    U: [C-12 Green Acres, Baner](addr)
    U: one thing, start from [12th](start_on) itself
  - |
    U: [Gujju](cuisine) thali [twice a day](meal=both) [no onion no garlic](jain=True) [5](rotis) phulka
    A: Until when?
    U: cant say as of now
  - |
    U: till [20 Dec](end_on), from [tomorrow](start_on)
    A: Done.
    U: pls remove end date, project got extended {end_on=}
  - "A: Which cuisine?\nU: anything homely is fine {cuisine=dontcare}"
  - "U: yesterday dabba came at 2.30 and only 2 rotis were there"
  - |
    U: send [afternoon](meal=lunch) meal to [4th floor, Cyber Towers](addr)
    A: Rotis?
    U: [2](rotis)
  - "U: not Punjabi, too oily. [Andhra](cuisine) meals"
---
service: wedding_barn_enquiry
description: Enquire about holding a wedding at a barn venue
slots:
  partner_one: {descriptions: Name of the person enquiring; your name, kind: person, examples: Emma Cole; raj; Luis Peña}
  partner_two: {descriptions: Name of the person they are marrying; partner's name, kind: person, examples: Sam Ito; Bea; Tom Walsh}
  wedding_date: {descriptions: Date of the wedding; big day, type: date, examples: 12 June; 5/9/27; midsummer's day}
  day_guests: {descriptions: Guests at the ceremony and meal; daytime headcount, type: integer, examples: 60; eighty; 45}
  eve_guests: {descriptions: Guests at the evening party; evening headcount, type: integer, examples: 120; 150; ninety}
  budget: {descriptions: Total venue budget; spend, type: amount, examples: £8000; 12k; ten grand}
  ceremony: {descriptions: Whether the ceremony is held on site; marry at the barn, choices: True; False}
conversations:
  - |
    U: Hello! My fiancé [Owen Pugh](partner_two) and I ([Carys Bevan](partner_one)) got engaged on 14 February and fell for your barn at my cousin's do. We're thinking [22 August](wedding_date), with [70](day_guests) for the meal rising to [130](eve_guests) at night.
    A: Congratulations! Will you marry here too?
    U: No, chapel first {ceremony=False}
    A: And a budget?
    U: [£9,500](budget) tops
  - |
    A: How many in the daytime?
    U: [55](day_guests)
    A: Evening?
    U: no extras, same crowd {eve_guests=55}
    U: we'd like to [say our vows in the orchard](ceremony=True)
  - |
    U: any date is fine if it keeps us under [6k](budget) {wedding_date=dontcare}
    A: [9 January](wedding_date) would be £5,200.
    U: ooh we'll take it {wedding_date=9 January}
  - |
    U: [100](eve_guests) evening [40](day_guests) day, budget [£7000](budget)
    A: Noted.
    U: dont record the budget actually {budget=}
  - "U: Can our photographer Nina come and look round?"
  - |
    A: Your names?
    U: I'm [Ade](partner_one), he's [Marcus](partner_two)
    U: [Markus](partner_two) with a k sorry
  - |
    U: would 200 fit
    A: 160 at most.
    U: put [160](eve_guests) for the party then
---
service: smoothie_kiosk_order
description: Order a made-to-order smoothie
slots:
  fruits: {descriptions: Fruit and veg to blend; ingredients, list: true, examples: mango; banana; kale; açaí; strawberry; pineapple}
  base: {descriptions: Liquid base; base, choices: water; coconut_water; almond_milk; yogurt}
  cup: {descriptions: Cup size in ounces; size, choices: 12oz; 20oz; 32oz}
  protein: {descriptions: Whether to add protein powder; protein boost, choices: True; False}
  name: {descriptions: Name for the order; customer, kind: first_name, examples: Tia; brad; Noor}
conversations:
  - |
    U: [peach](fruits) [raspberry](fruits) [ginger](fruits) w [greek yog](base=yogurt), [smallest](cup=12oz)
    A: Protein?
    U: just lifted so ya {protein=True}
    U: minus the [ginger](-fruits) plus [lime](fruits)
    A: Name?
    U: [Colt](name)
  - |
    U: whats good for a hangover
    A: [Watermelon](fruits) and [mint](fruits) on [coconut water](base=coconut_water).
    U: all of that {fruits=watermelon} {fruits=mint} {base=coconut_water}
    A: Size?
    U: [huge](cup=32oz)
  - |
    U: [blueberries](fruits), absolutely no banana
    A: Base?
    U: any {base=dontcare}
  - |
    U: [Jada](name), [twenty ounce](cup=20oz), [spinach](fruits) and [apple](fruits), [skip the whey](protein=False)
    A: Sure.
    U: actually replace everything with [papaya](fruits) {fruits=}
  - "U: how many calories in the 32"
  - |
    A: [Almond milk](base=almond_milk) OK?
    U: nut allergy! plain [H2O](base=water)
    U: whats in mine so far {?fruits}
  - "U: [kiwi](fruits) and [cucmber](fruits) for [Sol](name)"
---
service: museum_guided_visit
description: Book a guided visit to a museum exhibition
slots:
  exhibition: {descriptions: Exhibition to be toured; show, examples: Tutankhamun; Monet's Garden; the Vikings; Frida Kahlo; Pompeii; Pop Art}
  date: {descriptions: Day of the visit; date, type: date, examples: 4 Oct; Wednesday; today}
  time: {descriptions: Time of the tour; start, type: time, examples: 10:30; 2pm; eleven}
  full_price: {descriptions: Number of standard tickets; full-price tickets, choices: 0; 1; 2; 3; 4}
  concessions: {descriptions: Number of student or senior tickets; reduced tickets, choices: 0; 1; 2; 3; 4}
  member_no: {descriptions: Membership number; member id, kind: code, examples: M20418; 77-3021; FR9915}
conversations:
  - |
    U: [Vermeer](exhibition) on [Thursday](date), [one](full_price=1) normal and [two](concessions=2) pensioners
    A: Tours leave at [11:00](time), [13:00](time) and [15:00](time).
    U: The middle one {time=13:00}
    A: Are you a member?
    U: Yes, [M 55 102](member_no)
  - |
    U: we are [3](concessions=3) students, for [dinosaurs](exhibition)
    A: Any full-price tickets?
    U: no {full_price=0}
    A: Day?
    U: [17.04](date)
  - |
    U: member [40917](member_no), [4](full_price=4) adults, [2.30](time)
    A: That membership lapsed in June.
    U: oh. forget the number {member_no=}
  - |
    U: Is Hokusai still on?
    A: It closed on the 8th. [Samurai Armour](exhibition) is open.
    U: That'll do {exhibition=Samurai Armour}
  - "U: is the cafe open before 10"
  - |
    U: [sat](date) for [Turner](exhibition), time doesn't matter {time=dontcare}
    A: How many?
    U: [a couple](full_price=2) of regular tickets
    U: make that [sun](date)
  - "U: What time is our tour? {?time}"
---
service: restaurant_gift_voucher
description: Buy a restaurant gift voucher for someone
slots:
  value: {descriptions: Amount on the voucher; voucher value, type: amount, examples: £50; $100; seventy five euro}
  recipient: {descriptions: Who receives it; to, kind: person, examples: Auntie Jo; Mark Lee; nana}
  sender: {descriptions: Who it is from; from, kind: person, examples: Kate; the Singhs; Paul Dunn}
  recipientEmail: {descriptions: Where it is e-mailed; recipient's e-mail, kind: email, examples: jo@example.com; m.lee@example.org; nan1@example.net}
  sendOn: {descriptions: Day it is sent; delivery date, type: date, examples: 25 Dec; Friday; today}
  restaurant: {descriptions: Restaurant it is valid at; venue, examples: Dishoom; Nobu; Hawksmoor; Olive Garden; The Ivy; Wagamama}
conversations:
  - |
    U: [£80](value) at [Gaucho](restaurant) from [Niamh](sender) to [Ciarán](recipient)
    A: His email?
    U: [ciaran.b@example.com](recipientEmail)
    A: Send today?
    U: no his birthday's [the 19th](sendOn), send it then
  - |
    U: [Mrs Albright](recipient) gave me a $50 one last year so I'd better do [$75](value)
    A: From?
    U: [Gloria](sender)
    A: Which restaurant?
    U: Not Applebee's. [Cheesecake Factory](restaurant).
  - |
    U: to [Lee](recipient) from [Kim](sender)
    A: Done.
    U: oops I'm Lee, swap em {recipient=Kim} {sender=Lee}
  - |
    A: Popular amounts are [€40](value), [€60](value) and [€100](value).
    U: lowest, he's only a colleague {value=€40}
  - |
    U: send to [dad55@example.net](recipientEmail) on [June 15](sendOn)
    A: OK.
    U: he never checks that, take the email off {recipientEmail=}
  - "U: do they expire after 12 months?"
  - "U: [Nando's](restaurant) [twenty quid](value) for [Jayden](recipient)"
---
services: gastropub_sunday_lunch_line; museum_guided_visit
conversations:
  - |
    U: [Roman Britain](museum_guided_visit.exhibition) tour [Sunday](museum_guided_visit.date) at [10](museum_guided_visit.time)
    A: Booked.
    U: and pub lunch after for [four](gastropub_sunday_lunch_line.number_of_people) {gastropub_sunday_lunch_line.booking_day=Sunday}
    A: What time?
    U: [1](gastropub_sunday_lunch_line.booking_time)
    U: museum tickets are [all four](museum_guided_visit.concessions=4) seniors by the way
  - |
    U: [Ivy](gastropub_sunday_lunch_line.christian_name) [Stone](gastropub_sunday_lunch_line.surname), table on [the 7th](gastropub_sunday_lunch_line.booking_day)
    A: Done.
    U: also [Degas](museum_guided_visit.exhibition) but on a different day, not sure which
---
services: mini_golf_tee_chat; smoothie_kiosk_order
conversations:
  - |
    U: [Remy](mini_golf_tee_chat.fn) [Cole](mini_golf_tee_chat.ln) golf at [3](mini_golf_tee_chat.tee) for [2](mini_golf_tee_chat.grp)
    A: You're set.
    U: and a [mango](smoothie_kiosk_order.fruits) smoothie {smoothie_kiosk_order.name=Remy}
    A: Size?
    U: [12](smoothie_kiosk_order.cup=12oz)
  - |
    U: [cherry](smoothie_kiosk_order.fruits) smoothie and a round [today](mini_golf_tee_chat.dt)
    A: How many players?
    U: [me n my dad](mini_golf_tee_chat.grp)
    A: Protein in the smoothie?
    U: no {smoothie_kiosk_order.protein=False}
---
service: mobile_cocktail_bar
description: Hire a bartender and pop-up bar for a party
slots:
  cocktails: {descriptions: Drinks on the menu; cocktail list, list: true, examples: negroni; mojito; espresso martini; paloma; old fashioned; Aperol spritz}
  guests: {descriptions: Number of guests; headcount, type: integer, examples: 30; fifty; 85}
  bartenders: {descriptions: Number of staff; bartenders, choices: 1; 2; 3}
  date: {descriptions: Date of the party; day, type: date, examples: 9 May; Saturday; NYE}
  hours: {descriptions: How long the bar is open; service length, kind: duration, examples: 3 hours; four hrs; 90 minutes}
  town: {descriptions: Town where the party is; location, kind: city, examples: Leeds; Austin; Galway}
  glassware: {descriptions: Whether glasses are supplied; bring glasses, choices: True; False}
conversations:
  - |
    U: turning 40 and want to do it properly
    A: Happy birthday! When and where?
    U: [Brighton](town), [18 October](date)
    A: How many?
    U: [55](guests)
    A: For that I'd suggest:
       - **[2](bartenders=2)** bartenders
       - **[4 hours](hours)** of service
       Sound good?
    U: yes to the staff but [5 hours](hours) {bartenders=2}
    A: Drinks?
    U: [margarita](cocktails), [cosmo](cocktails), [dark n stormy](cocktails)
    U: hm the [cosmo](-cocktails) is a bit 2002. [french 75](cocktails) instead
    A: A [virgin colada](cocktails) for the drivers?
    U: good shout {cocktails=virgin colada}
    A: Glasses?
    U: I own about six so yes {glassware=True}
    U: recap the drinks? {?cocktails}
  - |
    U: [one](bartenders=1) barman [25](guests) guests [3hrs](hours) [Cork](town) [the 8th](date)
    A: Need glassware?
    U: venue has loads {glassware=False}
    A: Cocktails?
    U: leave it to him {cocktails=dontcare}
    U: sorry it's in [Kinsale](town), I just live in Cork
  - |
    U: do you travel as far as Tucson
    A: We do.
    U: good to know for next year. this one's in [Mesa](town)
    A: Date?
    U: [3/22](date)
    A: Guests?
    U: like [forty five](guests)
  - |
    U: [Pimm's](cocktails) and [bellini](cocktails) for [80](guests)
    A: Lovely.
    U: the bride has vetoed both. clear the menu {cocktails=}
    A: Anything instead?
    U: she's thinking
    U: she says [gimlet](cocktails)
  - |
    A: How many bartenders?
    U: [a pair](bartenders=2)
    A: For how long?
    U: [two and a half hours](hours)
    U: and [we'll use paper cups](glassware=False)
    U: is the ice included
  - |
    U: [halloween](date) party, [zombie](cocktails) and [bloody mary](cocktails)
    A: Shall I add [absinthe drip](cocktails)?
    U: lord no
    A: Headcount?
    U: had 60 last time, expecting [70](guests)
    U: take the [tomato one](-cocktails=bloody mary) off
  - |
    U: [Perth](town) on [Australia Day](date)
    A: We're full then. [27 Jan](date)?
    U: no good, forget the date for now {date=}
    A: Staff numbers?
    U: however many you reckon {bartenders=dontcare}
    A: Guests?
    U: [100](guests)
    U: ta
  - |
    U: [mai tai](cocktails) only, for [20](guests)
    A: How long?
    U: [2 hrs](hours)
    U: in [Reno](town)
