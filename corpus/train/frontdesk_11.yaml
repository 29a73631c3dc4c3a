service: palmera_resort_family_stay
description: Book a resort holiday
slots:
  arrival: {descriptions: Arrival; check-in date, type: date, examples: 20 July; the 3rd; next saturday}
  departure: {descriptions: Departure; check-out date, type: date, examples: 30 July; the 17th; 2 Aug}
  adults: {descriptions: Adults; number of adults, type: integer, examples: 2; three; 6}
  children: {descriptions: Children; number of children, type: integer, examples: 1; two; 4}
  child_ages: {descriptions: Children's ages; how old the kids are, examples: 4 and 9; six; 2 5 and 11; 13; seven and ten; 18 months; 3 & 8; both 12}
  rooms: {descriptions: Rooms; number of rooms, type: integer, examples: 1; two; 3}
  board: {descriptions: Board; meal plan, choices: room only; breakfast; half board; all inclusive}
  total_budget: {descriptions: Budget; total to spend, type: amount, examples: £2500; 4k; three thousand euros}
  lead_surname: {descriptions: Lead surname; family name, kind: last_name, examples: Hargreaves; Al-Amin; Petrenko}
conversations:
  - |
    U: [2](adults) adults [2](children) kids ([6 and 10](child_ages)) [all inc](board=all inclusive) [24/7](arrival) to [3/8](departure)
  - |
    A: How many children?
    U: [three](children) theyre [five eight and fourteen](child_ages)
  - |
    A: How many rooms?
    U: we are [6](adults) adults what do you advice
  - |
    A: What's your budget?
    U: we paid 2800 last year but could stretch to [3200](total_budget)
  - |
    A: Which meal plan?
    U: is there a kids club
  - |
    U: right so its my parents golden wedding on the fifteenth and were taking them away so [four](adults) adults [one](children) child [two](rooms) rooms getting there [the twelfth](arrival) and um leaving [the nineteenth](departure)
    A: How old is the child?
    U: [nine](child_ages)
    A: [Half board](board) or [breakfast](board) only?
    U: one with dinner {board=half board}
  - |
    A: When would you like to come?
    U: school finishes 18th so [19 july](arrival)
    A: For a week, leaving on [26 July](departure)?
    U: yes {departure=26 July}
  - |
    U: family [Haddadi](lead_surname), [1](rooms) room [without food](board=room only), max [1500 euro](total_budget)
    A: Nothing is available at that price.
    U: forget budget show me what there is {total_budget=}
  - |
    A: Adults?
    U: [5](adults)
    A: Children?
    U: [0](children)
---
service: beacon_merchant_terminal
description: Order a card reader for a small business
slots:
  business: {descriptions: Business name; trading name, kind: company, examples: Bao Down; Kemi's Braids; Hartley Motors}
  trade: {descriptions: Type of business; what they do, examples: barber; food truck; florist; taxi; cafe; market stall; nail salon; corner shop}
  owner_first: {descriptions: Owner first name; first name, kind: first_name, examples: Kemi; Stavros; Thuy}
  owner_last: {descriptions: Owner last name; surname, kind: last_name, examples: Balogun; Nikolaidis; Dang}
  turnover: {descriptions: Monthly card takings; monthly turnover, type: amount, examples: £4000; 12k; eight hundred}
  average_sale: {descriptions: Average sale; typical payment, type: amount, examples: £8; 45; twenty quid}
  readers: {descriptions: Readers; number of machines, choices: 1; 2; 3; 4}
  trading_for: {descriptions: Time trading; how long in business, kind: period, examples: 2 years; six months; 3 weeks}
  reader_type: {descriptions: Reader type; kind of machine, choices: countertop; portable}
conversations:
  - |
    U: i have [kebab shop](trade) name [Antep Sofrasi](business) need [two](readers=2) card machine
  - |
    A: What do you take on cards each month?
    U: about [6 grand](turnover), most people spend [£15](average_sale)
  - |
    A: What's the business called?
    U: im a [window cleaner](trade) havent really got a name
  - |
    A: How long have you been trading?
    U: opened in 2019 so [five years](trading_for)
  - |
    A: And the owner's name?
    U: [Phuong](owner_first) [Luong](owner_last) of [Lucky Star Nails](business)
  - |
    U: sumup keep putting their fees up so, [Mc Ginty & Daughter](business), [butchers](trade), been going [40 yrs](trading_for)
    A: Countertop or portable?
    U: [one that sits by the till](reader_type=countertop)
    A: How many?
    U: [just the one](readers=1)
  - |
    A: What's a typical sale?
    U: uh [three pound fifty](average_sale) its a [coffee cart](trade)
    A: Then I'd suggest the [portable](reader_type) reader.
    U: sound {reader_type=portable}
  - |
    U: owner is my husband [Gurpreet](owner_first) [Bains](owner_last) i do the books
    A: Monthly takings?
    U: [9500](turnover) sorry thats with cash, card is [7000](turnover)
  - |
    A: How many readers?
    U: whats the fee per transaction
---
service: hilltop_fibre_signup
description: Sign up for home broadband
slots:
  address: {descriptions: Address; home address, kind: address, examples: 6 Fell View; 220 Park Road; flat 8 Cable House}
  postcode: {descriptions: Postcode; postal code, kind: postcode, examples: HX7 5PJ; e3 4hh; AB11 9DS}
  speed: {descriptions: Speed; package, choices: 50Mb; 150Mb; 500Mb; 1Gb}
  contract: {descriptions: Contract length; term, kind: period, examples: 12 months; two years; 9 months}
  users: {descriptions: People using it; household size, choices: 1; 2; 3; 4; 5; 6}
  install_on: {descriptions: Install date; set-up day, type: date, examples: 9 Sept; monday; the 2nd}
  budget: {descriptions: Monthly budget; most per month, type: amount, examples: £25; 40; thirty quid}
  first: {descriptions: First name; given name, kind: first_name, examples: Amy; Radu; Zeynep}
  last: {descriptions: Last name; surname, kind: last_name, examples: Holt; Munteanu; Aksoy}
conversations:
  - |
    U: student house [me + 4 others](users=5) only want [9 months](contract) from [15 sept](install_on)
  - |
    A: Which speed?
    U: [the gig](speed=1Gb) if its under [£45](budget)
  - |
    A: What's your postcode?
    U: [18 Thorn Street](address)
  - |
    A: How many people will use it?
    U: [my wife and me](users=2) but like 20 devices
  - |
    A: How long a contract?
    U: do prices go up in april
  - |
    U: hiya were at [four weavers croft](address) [o l one four six r b](postcode) we get about two meg off bt
    A: You can have [150Mb](speed) for £28 or [500Mb](speed) for £36.
    U: slower one is loads {speed=150Mb}
    A: The first install date is [the 11th](install_on).
    U: im away. [the 18th](install_on)?
  - |
    A: Name, please?
    U: [Nasrin](first) [Sultana](last)
    A: [24 months](contract) is cheapest.
    U: no my visa is only for [one year](contract) so this
  - |
    U: [live alone](users=1) just emails, [basic 50](speed=50Mb), [twenty pound](budget) tops
    A: When shall we install?
    U: whenever im retired {install_on=dontcare}
  - |
    U: [Eilidh](first) [Rennie](last) [KA7 2BG](postcode)
---
service: heron_air_extra_bags
description: Add baggage to a flight booking
slots:
  booking: {descriptions: Booking reference; reference, kind: code, examples: HN5T7Y; q2w88e; 4LLP0Z}
  surname: {descriptions: Surname; passenger last name, kind: last_name, examples: Mensah; Doyle; Rahimov}
  bags: {descriptions: Bags to add; number of bags, choices: 1; 2; 3; 4}
  weight: {descriptions: Weight per bag in kg; kilos, type: decimal, examples: 23; 15; thirty two}
  leg: {descriptions: Which flight; outbound or return, choices: outbound; return; both}
  special_item: {descriptions: Special item; oversize item, examples: bike; guitar; snowboard; pram; fishing rods; surfboard; tv; car seat}
  flight_date: {descriptions: Flight date; travel day, type: date, examples: friday; 7 Dec; tomorrow}
  priority: {descriptions: Priority boarding; add priority, choices: True; False}
conversations:
  - |
    U: add [2](bags) bags [20](weight)kg [only coming home](leg=return) ref [HN88KD](booking)
  - |
    A: How many bags?
    U: [one](bags=1) and also a [pushchair](special_item)
  - |
    A: Outbound, return or both?
    U: [there and back](leg=both)
  - |
    A: How heavy is it?
    U: bathroom scales say [26.5](weight)
  - |
    A: Your booking reference?
    U: my son booked it
  - |
    U: i travel [20 december](flight_date) to lagos with many gift so i need [three](bags=3) more luggage [only going](leg=outbound), coming back is empty
    A: Bags come in [23](weight) kg or [32](weight) kg.
    U: the heavy {weight=32}
    A: Surname?
    U: [Ogunleye](surname)
  - |
    U: uh taking my [cello](special_item) on [thursday](flight_date) booking [t seven seven r m b](booking)
    A: Would you like priority boarding too?
    U: yeah probably wise {priority=True}
  - |
    U: [skis](special_item) + [a case](bags=1), [Lindholm](surname)
    A: Skis are £55 each way.
    U: cheaper to rent, take them off. no priority either {special_item=} {priority=False}
  - |
    U: if im 1 kilo over do they charge
---
service: islandhop_jeep_rental
description: Rent a car on an island
slots:
  first_name: {descriptions: First name; renter's first name, kind: first_name, examples: Nikos; Holly; Youssef}
  last_name: {descriptions: Last name; renter's surname, kind: last_name, examples: Pappas; Greer; El Idrissi}
  start: {descriptions: Start date; from, type: date, examples: tomorrow; 6 June; weds}
  period: {descriptions: Rental period; for how long, kind: period, examples: 3 days; a week; a fortnight}
  hotel: {descriptions: Hotel; where to deliver the car, examples: Blue Bay; Hotel Akti; Sunset Apartments; Villa Eleni; the Radisson; Coral Beach; Porto Mare; Aeolos}
  deliver_at: {descriptions: Delivery time; when to bring it, type: time, examples: 9am; ten; "08:30"}
  passengers: {descriptions: Passengers; people in the car, choices: 1; 2; 3; 4; 5}
  age: {descriptions: Driver's age; age, kind: age, examples: 22; forty five; 70}
  per_day: {descriptions: Daily budget; price per day, type: amount, examples: €40; 55 euros; thirty}
  roof: {descriptions: Roof; open or closed, choices: open top; hard top}
conversations:
  - |
    U: jeep for [4 days](period) from [monday](start) were at [Ionian Pearl](hotel)
  - |
    A: How many passengers?
    U: [us and another couple](passengers=4)
  - |
    A: For how long?
    U: starting [tomorrow](start) bring it [9.30](deliver_at)
  - |
    A: Driver's age?
    U: im [21](age) my boyfriends 25 but im driving
  - |
    A: Which hotel?
    U: the big white one by the port forgot the name
  - |
    U: bonjour we want [cabriolet](roof=open top) for [one week](period), the other shop say 60 per day, we pay [50](per_day) maximum
    A: I can do [€52](per_day).
    U: bon ok {per_day=€52}
    A: Name?
    U: [Girard](last_name) [Maxime](first_name)
  - |
    A: We can deliver at [8:00](deliver_at) or [11:00](deliver_at).
    U: not 8 were on holiday lol {deliver_at=11:00}
    A: Open top?
    U: no [proper roof](roof=hard top) and aircon theres [me my wife and baby](passengers=3)
  - |
    U: um [ewan](first_name) [macaskill](last_name) [sixty eight](age) for [two days](period)
    A: From when?
    U: [the ninth](start) and say [three days](period) actually
  - |
    U: can we take it on the ferry
---
service: rosewater_bridal_spa_party
description: Book a spa day for a group
slots:
  organiser: {descriptions: Organiser; who is booking, kind: person, examples: Steph Long; Huda; Marta Reyes}
  guest_of_honour: {descriptions: Guest of honour; who it is for, kind: person, examples: Becky; Amira Saad; Jo}
  group_size: {descriptions: Group size; number of people, type: integer, examples: 6; ten; 14}
  date: {descriptions: Date; spa day, type: date, examples: 12 April; saturday; the 27th}
  from: {descriptions: From; arrival time, type: time, examples: 10am; half nine; "13:00"}
  to: {descriptions: To; finish time, type: time, examples: 4pm; six; "17:30"}
  per_person: {descriptions: Budget per person; spend each, type: amount, examples: £70; 100; eighty five quid}
  lunch: {descriptions: Lunch included; wants lunch, choices: True; False}
  package: {descriptions: Package; spa package, examples: Bride Tribe; Pure Bliss; twilight; Glow Getter; half day retreat; Pamper Plus; fizz and facial; Serenity}
conversations:
  - |
    U: hen do for [Shauna](guest_of_honour) [9](group_size) of us weddings 14 june so thinking [31 may](date)
  - |
    A: How many in the group?
    U: 12 invited [eight](group_size) confirmed so go with that
  - |
    A: What time would you like?
    U: [11](from) till [4](to) w food {lunch=True}
  - |
    A: Who is organising?
    U: me [Farah Qasim](organiser) im maid of honour, brides [Zahra](guest_of_honour)
  - |
    A: Which package?
    U: nothing over [£90](per_person) a head some of them are skint
  - |
    U: its for my mams sixtieth shes called [Bernadette](guest_of_honour)
    A: There's [Golden Hour](package) with a facial or [Deep Rest](package) with a massage.
    U: she hates her face touched so other one {package=Deep Rest}
    A: With lunch?
    U: no were eating after {lunch=False}
  - |
    U: [Twilight Soak](package) [fri 8th](date) [7](group_size) ppl
    A: That runs from [5 pm](from) to [9 pm](to).
    U: perf {from=5 pm} {to=9 pm}
    A: Booked.
    U: sorry [6](group_size) ppl now
  - |
    A: Which date?
    U: ill ask the group chat
  - |
    U: we must finish by [half past three](to) for the train. i am [Yelena Sokolova](organiser)
---
service: northgrid_power_cut
description: Report a power cut
slots:
  postcode: {descriptions: Postcode; where the cut is, kind: postcode, examples: DH7 9AA; ne61 2tt; YO8 4PL}
  address: {descriptions: Address; house and street, kind: address, examples: 5 Pit Row; 77 Castle Bank; 12a Front Street}
  off_since: {descriptions: Time it went off; start of the cut, type: time, examples: 6pm; ten to three; "04:30"}
  off_for: {descriptions: How long it has been off; duration, kind: duration, examples: 2 hours; twenty minutes; 45 mins}
  neighbours: {descriptions: Neighbours affected; others are off too, choices: True; False}
  medical: {descriptions: Medical equipment; device needing power, examples: oxygen; stairlift; cpap; dialysis machine; insulin fridge; hoist; nebuliser; feeding pump}
  name: {descriptions: Name; caller, kind: person, examples: Alan Robson; Precious Dube; Mrs Lau}
  mobile: {descriptions: Mobile; number for updates, kind: phone, examples: 07700 900487; 07700900016; 07700 900 955}
conversations:
  - |
    U: no power since [7.20](off_since) whole streets dark [SR8 3DD](postcode) {neighbours=True}
  - |
    A: When did it go off?
    U: been about [three hours](off_for) now
  - |
    A: Are your neighbours off too?
    U: no number 14 has lights on {neighbours=False}
  - |
    A: Does anyone rely on medical equipment?
    U: my husbands on a [ventilator](medical) batterys got 4 hours in it
  - |
    A: What's your postcode?
    U: when will it be back on ive got a freezer full
  - |
    U: hello electric is finish in [31 Stanley Terrace](address) from [2 in the night](off_since)
    A: Is next door off too?
    U: i dont know they sleep
    A: Your name and mobile?
    U: [Mulugeta Haile](name) [07700 900634](mobile)
  - |
    U: its [jean pattinson](name) pet it went off at [five past four](off_since) and im stuck upstairs with the [stair lift](medical)
    A: We'll prioritise you. Is that [8 Dene View](address)?
    U: thats right {address=8 Dene View}
  - |
    A: How long has it been off?
    U: [40 min](off_for). went at [9](off_since)
    A: Number for updates?
    U: [07700900770](mobile)
  - |
    U: do we get compensation it was off twice in november aswell
---
service: sofa_so_good_delivery_rebook
description: Rebook delivery of furniture bought online
slots:
  order: {descriptions: Order number; reference, kind: code, examples: SG-21904; 5580317; D44-902}
  item: {descriptions: Item; furniture ordered, examples: corner sofa; king bed; dining table; wardrobe; armchair; bookcase; bunk beds; sideboard}
  current_date: {descriptions: Current delivery date; date booked, type: date, examples: tuesday; 5 March; tomorrow}
  new_date: {descriptions: New delivery date; date wanted, type: date, examples: saturday; 12 March; the 20th}
  after: {descriptions: Not before; earliest time, type: time, examples: 10am; two; "13:00"}
  before: {descriptions: Not after; latest time, type: time, examples: 3pm; six; "17:30"}
  floor: {descriptions: Floor; which storey, choices: ground; first; second; third}
  take_old: {descriptions: Take away the old one; removal wanted, choices: True; False}
  surname: {descriptions: Surname; customer's last name, kind: last_name, examples: Tomlin; Osei; Marchetti}
conversations:
  - |
    U: [sofa bed](item) is coming [weds](current_date) but im at a funeral can u do [friday](new_date)
  - |
    A: What date would you prefer?
    U: not the 9th or 10th. [11th](new_date)
  - |
    A: Any time limits?
    U: [ten](after) to [two](before)
  - |
    A: Which floor?
    U: [two flights up](floor=second) no lift sorry. and can they take the old one {take_old=True}
  - |
    A: Order number?
    U: name is [Bhattacharya](surname) its the [oak dresser](item)
  - |
    U: you text me saying [the 14th](current_date) but the carpets not going down til the 15th so thats no good order [SG-60417](order)
    A: I can do [the 17th](new_date) or [the 22nd](new_date).
    U: sooner the better {new_date=the 17th}
    A: Shall we take the old one?
    U: already sold it {take_old=False}
  - |
    U: uh the [mattress](item) any day really just after [four thirty](after) {new_date=dontcare}
    A: Our last drop is at 4.
    U: ok scrap the time ill get my neighbour to let them in {after=}
  - |
    A: Is it the ground floor?
    U: yep bungalow {floor=ground}
    A: And your surname?
    U: [ap Rhys](surname)
  - |
    U: when is it booked for {?current_date}
---
services: palmera_resort_family_stay; islandhop_jeep_rental
conversations:
  - |
    U: [Brzezinski](palmera_resort_family_stay.lead_surname) [2](palmera_resort_family_stay.adults) adults arriving [9 sept](palmera_resort_family_stay.arrival)
    A: That's reserved.
    U: jeep from day we arrive for [5 days](islandhop_jeep_rental.period) for [the pair of us](islandhop_jeep_rental.passengers=2) {islandhop_jeep_rental.start=9 sept} {islandhop_jeep_rental.last_name=Brzezinski}
  - |
    A: What's your budget?
    U: [2000](palmera_resort_family_stay.total_budget) for the hotel and [35](islandhop_jeep_rental.per_day) a day for the car
---
services: hilltop_fibre_signup; sofa_so_good_delivery_rebook
conversations:
  - |
    U: new flat, broadband install [3 april](hilltop_fibre_signup.install_on) name [Joel](hilltop_fibre_signup.first) [Amankwah](hilltop_fibre_signup.last)
    A: Booked.
    U: move my [bed](sofa_so_good_delivery_rebook.item) to the same day so i only take 1 day off {sofa_so_good_delivery_rebook.new_date=3 april} {sofa_so_good_delivery_rebook.surname=Amankwah}
  - |
    U: [desk](sofa_so_good_delivery_rebook.item) on [monday](sofa_so_good_delivery_rebook.new_date) pls
    A: Changed.
    U: also want the [500 meg](hilltop_fibre_signup.speed=500Mb) internet
