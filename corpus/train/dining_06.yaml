service: sushi_counter_reservations
description: Reserve seats at a sushi restaurant by phone
slots:
  first_name: {descriptions: First name on the reservation; given name, kind: first_name, examples: Ken; olivia; Dmitri}
  last_name: {descriptions: Last name on the reservation; surname, kind: last_name, examples: Mori; clark; Haddad}
  day: {descriptions: The day of the meal; date, type: date, examples: tonight; Nov 3; next Wednesday}
  hour: {descriptions: The time of the meal; seating time, type: time, examples: 6:30; 8 pm; nine}
  size: {descriptions: How many people will dine; party size, examples: 2; five; me and a client; 2 adults 1 teen; one person; my parents and I}
conversations:
  - |
    U: hi um do you have anything for [two](size) like [tomorrow](day) it's our anniversary well the anniversary was the fourth but we missed it
    A: We seat at [5:30](hour) and [8:15](hour).
    U: let's do the second {hour=8:15}
    A: Name?
    U: [Brianna](first_name) [Stokes](last_name)
  - |
    A: Last name, please?
    U: [Pham](last_name), p as in peter h a m
    A: How many, and when?
    U: [3](size), [7](hour)
    U: that's for [friday](day) by the way
  - |
    U: [Greg](first_name) [Olsen](last_name), [4](size) on [the 2nd](day)
    A: Booked.
    U: Actually use my wife's name, she'll get there first. [Tina](first_name) [Marsh](last_name)
    U: and take off the headcount, might change {size=}
  - "U: it'll be [my fiancée and me](size)"
  - "U: is the omakase 12 pieces or 15"
  - "A: What time?\nU: [in an hour and a half](hour)"
  - "U: Professor [Ito](last_name)"
  - "U: [a week from Friday](day)"
  - "A: May I have a name?\nU: [Jean-Luc](first_name) [Moreau](last_name)"
  - "U: [3 adults and a high chair](size)"
  - "U: [eight o'clock](hour) please"
  - "A: Party of?\nU: [one](size)"
  - "U: first name's [Art](first_name)"
  - "U: can you hear me hello"
  - "U: it's [W R I G H T](last_name) last name"
  - "A: Does [Tuesday](day) work?\nU: it does {day=Tuesday}"
  - "U: [6](size) people [6:15](hour) [march 6](day)"
  - "U: definitely not before 7"
---
service: afternoon_tea_webchat
description: Book afternoon tea in a hotel lounge
slots:
  guestForename: {descriptions: Guest's forename; first name, kind: first_name, examples: Eleanor; kim; Adaeze}
  guestSurname: {descriptions: Guest's surname; last name, kind: last_name, examples: Ashby; shah; Murphy}
  teaDate: {descriptions: Date of the tea; day, type: date, examples: Saturday; 9th May; Mother's Day}
  sitting: {descriptions: Time of the sitting; time, type: time, examples: 3pm; 1.30; four}
  guests: {descriptions: How many will attend; number in party, examples: 3; two; my mother and I; 5 ladies; 2 adults and a child; eight}
  bubbly: {descriptions: Whether champagne is added; champagne upgrade, choices: True; False}
conversations:
  - |
    U: Good morning. I should like tea for [my granddaughter and myself](guests) on [12th April](teaDate) at [3 o'clock](sitting). Regards, [Hilary](guestForename) [Bowes](guestSurname)
    A: With champagne?
    U: She is nine. {bubbly=False}
  - |
    U: hen do!! [11](guests) of us [with fizz](bubbly=True) 🥂
    A: Which date?
    U: wedding's the 20th so [the 13th](teaDate)
    A: [12:30](sitting) or [4:30](sitting)?
    U: either tbh {sitting=dontcare}
  - |
    A: Is the surname [Grey](guestSurname)?
    U: [Gray](guestSurname) with an a
    A: And first name?
    U: [June](guestForename)
    A: Date?
    U: [1 July](teaDate)
  - "U: [mum and me](guests)"
  - "U: can we wear trainers"
  - "U: [Lakshmi](guestForename) [Iyer](guestSurname)"
  - "A: Sitting?\nU: [2.45](sitting)"
  - "U: [three weeks tomorrow](teaDate)"
  - "U: Mrs [de Villiers](guestSurname), [four](guests) guests"
  - "A: How many?\nU: [3 grown-ups and 2 girls](guests)"
  - "U: we're in the lobby, could we sit [in 10 mins](sitting)"
  - "U: Call me [Bunty](guestForename)"
  - "A: Please spell your surname.\nU: [M-C-A-T-E-E-R](guestSurname)"
  - "U: My sister Anne had the vegan one in June, was it £45?"
  - "U: [7](guests) now, one more coming"
  - "U: what time am I booked for {?sitting}"
  - "A: Date?\nU: [bank holiday monday](teaDate)"
  - "U: [15:00](sitting) [02/03](teaDate)"
---
service: burger_drive_thru
description: Order at a burger drive-through
slots:
  burger: {descriptions: The sandwich ordered; main, examples: double cheeseburger; Whopper; spicy chicken; bacon deluxe; veggie stack; Big Mac}
  how_many: {descriptions: Number of that sandwich; quantity, choices: 1; 2; 3; 4}
  combo: {descriptions: Whether it is a meal with fries and a drink; make it a meal, choices: True; False}
  soda: {descriptions: The drink; beverage, examples: Sprite; Dr Pepper; diet coke; root beer; sweet tea; Fanta}
  sauces: {descriptions: Dipping sauces; dips, list: true, choices: ketchup; bbq; ranch; honey_mustard; hot}
conversations:
  - |
    A: Go ahead when you're ready.
    U: uhhh one sec
    U: ok lemme do [a](how_many=1) [mushroom swiss](burger)
    A: Meal?
    U: yeah {combo=True}
    A: Drink?
    U: [pepsi](soda)
    A: Is [Coke](soda) okay?
    U: that's fine {soda=Coke}
    A: Sauces?
    U: [barbecue](sauces=bbq) and [something spicy](sauces=hot)
    U: babe you want one? make it [two](how_many=2)
    U: and no [barbecue](-sauces=bbq) actually, [ranch](sauces=ranch)
  - |
    U: [three](how_many=3) [junior bacon](burger) [just the sandwiches](combo=False)
    A: Any drink?
    U: [mountain dew](soda)
    U: nah cancel the drink {soda=}
  - "U: y'all still doing breakfast, it's 10:35"
  - |
    U: [fish fillet](burger) [with fries and all](combo=True), [lemonade](soda)
    A: [Ketchup](sauces=ketchup)?
    U: yes please {sauces=ketchup}
  - "A: Which sauce?\nU: just throw whatever in {sauces=dontcare}"
  - |
    U: whats on the Ranchero
    A: Jalapeños and pepper jack.
    U: no thanks, [plain hamburger](burger)
  - "U: [couple](how_many=2) [quarter pounders](burger) n [honey mustard](sauces=honey_mustard)"
---
service: conference_room_block_venue
description: Hire a function room for a corporate event
slots:
  org: {descriptions: Organisation holding the event; company, kind: company, examples: Siemens; Bright & Co; Oxfam}
  start_date: {descriptions: First day of the event; from, type: date, examples: 3 March; Monday; 10/6}
  end_date: {descriptions: Last day of the event; to, type: date, examples: 5 March; Wednesday; 12/6}
  delegates: {descriptions: Number attending; delegates, type: integer, examples: 40; 200; sixty}
  layout: {descriptions: How the chairs are set out; room layout, choices: theatre; cabaret; boardroom; u_shape}
  day_rate: {descriptions: Most to pay per head per day; rate cap, type: amount, examples: £55; $90; 70 euros}
conversations:
  - |
    U: Hello, [Novartis](org) requires a room [14 May](start_date) through [16 May](end_date) for [120](delegates), [rows facing the stage](layout=theatre).
    A: Your budget per head?
    U: [CHF 95](day_rate)
    U: Correction: we end on [15 May](end_date).
  - |
    U: [12](delegates) directors around [one big table](layout=boardroom) on [Thursday](start_date)
    A: Until?
    U: It's only the one day {end_date=Thursday}
    A: Company?
    U: [Harlow Mutual](org)
  - |
    A: We could do [2 Sept](start_date) to [4 Sept](end_date).
    U: Is there a projector?
    A: Yes.
    U: Then those dates are good {start_date=2 Sept} {end_date=4 Sept}
  - |
    U: Hilton quoted us £70, we can go to [£60](day_rate)
    A: Layout?
    U: [horseshoe](layout=u_shape)
    U: drop the rate cap, my manager's lifted it {day_rate=}
  - "U: wrapping up [friday](end_date), kicking off [wed](start_date), [round tables](layout=cabaret)"
  - "A: Layout?\nU: No strong view. We're [Tata Elxsi](org), [75](delegates) pax {layout=dontcare}"
  - "U: Please resend the invoice for our event of 9 January."
---
service: farm_veg_box_change
description: Change an organic vegetable box delivery
slots:
  account: {descriptions: Customer account number; account, kind: code, examples: VB2041; 88310; RF-552}
  box: {descriptions: Size of box; box, choices: small; medium; family}
  extras: {descriptions: Add-on groceries; extras, list: true, examples: eggs; honey; kefir; apple juice; rhubarb; rye loaf}
  pause_from: {descriptions: First day with no deliveries; holiday start, type: date, examples: 1 Aug; Monday; the 20th}
  resume_on: {descriptions: Day deliveries restart; resume date, type: date, examples: 15 Aug; Jan 4; the 3rd}
  safe_place: {descriptions: Where to leave the box; drop spot, examples: porch; behind the bins; shed; side gate; number 12; garage}
conversations:
  - |
    U: acct [40772](account), off to Crete so stop from [3 July](pause_from) and restart [24 July](resume_on)
    A: Done.
    U: flight's changed, [27 July](resume_on)
  - |
    U: drowning in cabbage. [littlest](box=small) box please
    A: Any extras?
    U: [duck eggs](extras) and [kimchi](extras)
    U: wait that's cabbage. no [kimchi](-extras)
  - |
    A: Where shall we leave it?
    U: in the [greenhouse](safe_place)
    A: Account number?
    U: [v b nine one six](account)
  - |
    U: kids are home so [the biggest](box=family)
    A: We have [strawberries](extras), [cream](extras) and [asparagus](extras) this week.
    U: first two {extras=strawberries} {extras=cream}
  - |
    U: pause from [the 9th](pause_from)
    A: Until?
    U: not sure yet
    U: in fact trip's off, cancel the pause {pause_from=}
  - "U: what's the knobbly thing that came on Tuesday"
  - "U: not the doorstep, foxes get it. [coal bunker](safe_place)"
---
service: drive_in_movie_pass
description: Buy a vehicle pass for a drive-in cinema
slots:
  movie: {descriptions: Film to see; feature, examples: Grease; Jaws; Twisters; the goonies; Shrek 2; Back to the Future}
  night: {descriptions: Night of the screening; date, type: date, examples: Saturday; 8/14; tonight}
  vehicle: {descriptions: Kind of vehicle; vehicle class, choices: car; suv; pickup; van}
  plate: {descriptions: Licence plate; registration, kind: code, examples: 7ABC123; KX19 TRV; JMP-448}
  occupants: {descriptions: People in the vehicle; occupants, type: integer, examples: 2; five; 4}
conversations:
  - |
    U: [Top Gun](movie) [fri](night), [3](occupants) of us in an [F-150](vehicle=pickup)
    A: Plate?
    U: [BXT 4410](plate)
    U: taking the wife's [Corolla](vehicle=car) instead, [LLM 209](plate)
  - |
    U: whats playing sunday
    A: [Coco](movie) on screen 1 and [The Shining](movie) on screen 2.
    U: the kid friendly one, [sunday](night) {movie=Coco}
    A: Vehicle?
    U: [RAV4](vehicle=suv)
  - |
    U: [Transit](vehicle=van), reg [YD68 PLO](plate), [Mamma Mia](movie)
    A: Thanks.
    U: its a rental so the reg might change, leave it blank {plate=}
  - "U: what FM station is the sound on"
  - |
    A: How many in the car?
    U: [four](occupants)
    A: Which film?
    U: we don't plan on watching so any {movie=dontcare}
  - |
    U: [E.T.](movie) on [the 5th](night)
    A: Rain is forecast. [The 6th](night) instead?
    U: we'll risk it
  - "U: which plate is on my pass {?plate}"
---
service: walking_food_tour
description: Join a guided street food tour
slots:
  area: {descriptions: Neighbourhood toured; district, examples: Trastevere; Chinatown; Old Delhi; Borough Market; Le Marais; the Mission}
  date: {descriptions: Day of the tour; date, type: date, examples: 5 May; tomorrow; Sat}
  adults: {descriptions: Number of adults; adults, type: integer, examples: 2; three; 6}
  children: {descriptions: Number of children; kids, type: integer, examples: 1; two; 3}
  diet: {descriptions: Dietary restriction; diet, choices: none; vegetarian; halal; gluten_free}
  hotel: {descriptions: Hotel to be met at; pickup hotel, examples: Ibis Central; the Marriott; Hotel Lux; Taj Palace; Premier Inn; Casa Azul}
  whatsapp: {descriptions: Number the guide can message; phone, kind: phone, examples: +44 7700 900310; +1 202 555 0117; +61 491 570 110}
conversations:
  - |
    U: [Chandni Chowk](area) [Tuesday](date) [2](adults) adults [1](children) child staying at [the Imperial](hotel)
    A: Any dietary needs?
    U: my son is [coeliac](diet=gluten_free)
    A: WhatsApp?
    U: [+44 7700 900562](whatsapp)
  - |
    U: We did Testaccio yesterday, now we want [Monti](area)
    A: How many?
    U: kids [3](children), adults [4](adults)
    A: Restrictions?
    U: [we eat everything](diet=none)
  - |
    U: pick us up from [Novotel](hotel), we're [Muslim so zabiha only](diet=halal)
    A: Sure.
    U: no pickup needed after all, we'll walk {hotel=}
  - |
    A: [Kreuzberg](area) runs on [Friday](date).
    U: ok sign up [five](adults) adults {area=Kreuzberg} {date=Friday}
    U: sorry [six](adults)
  - "U: how far do you walk, more than 3 km?"
  - |
    U: any neighbourhood, [12 Oct](date), [no meat or fish](diet=vegetarian) {area=dontcare}
    A: Adults?
    U: [1](adults)
  - "U: guide can text [+1 415 555 0186](whatsapp), room 412 at the [Hyatt](hotel)"
---
services: walking_food_tour; sushi_counter_reservations
conversations:
  - |
    U: [Tsukiji](walking_food_tour.area) tour [April 3](walking_food_tour.date) for [2](walking_food_tour.adults) adults
    A: Booked.
    U: sushi that evening, same number {sushi_counter_reservations.day=April 3} {sushi_counter_reservations.size=2}
    A: Time and name?
    U: [7pm](sushi_counter_reservations.hour), [Noah](sushi_counter_reservations.first_name) [Feld](sushi_counter_reservations.last_name)
    U: the guide should meet us at [Park Hotel](walking_food_tour.hotel)
  - |
    U: dinner [monday](sushi_counter_reservations.day) and the [Little Italy](walking_food_tour.area) walk [wednesday](walking_food_tour.date)
    A: How many for dinner?
    U: [me and two coworkers](sushi_counter_reservations.size)
    A: Adults on the walk?
    U: [one](walking_food_tour.adults)
---
services: conference_room_block_venue; afternoon_tea_webchat
conversations:
  - |
    U: room for [30](conference_room_block_venue.delegates), [8 June](conference_room_block_venue.start_date) to [10 June](conference_room_block_venue.end_date)
    A: Held.
    U: and afternoon tea on the last day for [6](afternoon_tea_webchat.guests) speakers {afternoon_tea_webchat.teaDate=10 June}
    A: Champagne?
    U: they'll have earned it {afternoon_tea_webchat.bubbly=True}
    U: delegates now [34](conference_room_block_venue.delegates)
  - |
    U: [Paula](afternoon_tea_webchat.guestForename) [Reyes](afternoon_tea_webchat.guestSurname), tea at [4](afternoon_tea_webchat.sitting)
    A: Certainly.
    U: I also want a meeting room for my firm [Reyes Legal](conference_room_block_venue.org)
    A: From when?
    U: [Nov 12](conference_room_block_venue.start_date)
---
service: ice_cream_van_visit
description: Book an ice cream van to visit an event
slots:
  organiser: {descriptions: Person booking; contact, kind: person, examples: Sue Park; Mr Ola; dan}
  place: {descriptions: Where the van should go; venue, examples: St Mary's Primary; Victoria Park; the rugby club; Elm Lodge; Tesco car park; Oakwood Farm}
  day: {descriptions: Day of the visit; date, type: date, examples: 12 July; Friday; the 2nd}
  arrive: {descriptions: Time the van arrives; from, type: time, examples: 2pm; 15:15; noon}
  depart: {descriptions: Time the van leaves; until, type: time, examples: 4pm; half five; 17:00}
  cones: {descriptions: Number of servings; portions, type: integer, examples: 60; 200; ninety}
  who_pays: {descriptions: Who pays for the ice creams; billing, choices: host; guests}
conversations:
  - |
    U: hello I'm on the PTA and I've been volunteered to sort ice creams
    A: Where's the event?
    U: [Holy Trinity School](place), [last day of term](day)
    A: When should we arrive?
    U: bell goes at 3.15 so [3](arrive)
    A: And leave at [4](depart)?
    U: give it till [4.30](depart)
    A: How many servings?
    U: there's 210 on roll, say [250](cones) with siblings
    A: Who's paying?
    U: [parents buy their own](who_pays=guests)
    U: oh the head says [school will cover it](who_pays=host)
    A: Your name?
    U: [Farida Noor](organiser)
    U: do you have dairy free lollies
    A: We do.
    U: super, what arrival time have you got {?arrive}
  - |
    U: [80](cones) cones [sat](day) [1](arrive) to [2](depart) [Hendon Cricket Club](place) [invoice me](who_pays=host)
    A: Name?
    U: [Kiran](organiser)
    U: match might overrun, leave the finish open {depart=}
  - |
    A: We could come on [5 June](day) at [11](arrive).
    U: is that half term
    A: It's the week after.
    U: ok yes please {day=5 June} {arrive=11}
    A: Where?
    U: [Sunnybank Care Home](place)
    U: about [forty](cones)
  - |
    U: gone by [6](depart), there from [5](arrive)
    A: Which day?
    U: any weekday suits, it's a staff treat {day=dontcare}
    A: Where?
    U: [Unipart warehouse](place)
    U: ask for [Mr Doherty](organiser), that's me
  - |
    U: you did my niece's party at Roundhay in May
    A: I remember! Booking another?
    U: yes at [Golden Acre Park](place)
    A: Servings?
    U: no clue yet
    A: Date?
    U: the 17th, no wait that's a Monday, it's the one before, I'll say [the 16th](day)
  - |
    U: [120](cones) portions, [everyone pays at the hatch](who_pays=guests)
    A: Arrive at [10am](arrive)?
    U: who wants ice cream at 10
    A: [1pm](arrive)?
    U: better {arrive=1pm}
    U: cut it to [100](cones)
  - |
    U: VAN FOR [SUNDAY](day) AT [THE SCOUT HUT](place)
    A: Certainly.
    U: SCOUT HUT IS DOUBLE BOOKED TAKE IT OFF {place=}
    A: Where instead?
    U: [JUBILEE FIELD](place)
    A: Name?
    U: [BRIAN TOOK](organiser)
    U: THANK YOU
  - |
    U: staff bbq, [the 30th](day), [on the company](who_pays=host)
    A: Servings?
    U: [55](cones)
