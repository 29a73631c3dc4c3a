# The benchmark's 30 slots, under MultiWOZ 2.2's names less the domain.
service: attraction
description: Find places to visit
slots:
  area:
    description: Part of town where the attraction is
    choices: centre; north; south; east; west
  name:
    description: Name of the attraction
  type:
    description: Kind of attraction
    choices: architecture; boat; cinema; college; concert hall; entertainment; multiple sports; museum; nightclub;
      park; swimming pool; theatre
---
service: hotel
description: Find and book a place to stay
slots:
  area:
    description: Part of town where the hotel is
    choices: centre; north; south; east; west
  bookday:
    title: book day
    description: Day on which the hotel stay starts
    choices: monday; tuesday; wednesday; thursday; friday; saturday; sunday
  bookpeople:
    title: book people
    description: Number of people staying at the hotel
    choices: 1; 2; 3; 4; 5; 6; 7; 8
  bookstay:
    title: book stay
    description: Number of nights at the hotel
    choices: 1; 2; 3; 4; 5; 6; 7; 8
  internet:
    description: Whether the hotel should have internet or wifi
    choices: yes; no
  name:
    description: Name of the hotel or guest house
  parking:
    description: Whether the hotel should have parking
    choices: yes; no
  pricerange:
    title: price range
    description: Price range of the hotel
    choices: cheap; moderate; expensive
  stars:
    description: Star rating of the hotel
    choices: 0; 1; 2; 3; 4; 5
  type:
    description: Kind of place to stay
    choices: hotel; guest house
---
service: restaurant
description: Find a restaurant and book a table
slots:
  area:
    description: Part of town where the restaurant is
    choices: centre; north; south; east; west
  bookday:
    title: book day
    description: Day that the table is booked for
    choices: monday; tuesday; wednesday; thursday; friday; saturday; sunday
  bookpeople:
    title: book people
    description: Number of people at the table
    choices: 1; 2; 3; 4; 5; 6; 7; 8
  booktime:
    title: book time
    description: Time that the table is booked for
  food:
    description: Kind of food that the restaurant serves
  name:
    description: Name of the restaurant
  pricerange:
    title: price range
    description: Price range of the restaurant
    choices: cheap; moderate; expensive
---
service: taxi
description: Book a taxi
slots:
  arriveby:
    title: arrive by
    description: Time by which the taxi should arrive
  departure:
    description: Place that the taxi leaves from
  destination:
    description: Place that the taxi goes to
  leaveat:
    title: leave at
    description: Time at which the taxi should leave
---
service: train
description: Find trains and book tickets
slots:
  arriveby:
    title: arrive by
    description: Time by which the train should arrive
  bookpeople:
    title: book people
    description: Number of train tickets
    choices: 1; 2; 3; 4; 5; 6; 7; 8
  day:
    description: Day of the train journey
    choices: monday; tuesday; wednesday; thursday; friday; saturday; sunday
  departure:
    description: Station that the train leaves from
    choices: birmingham new street; bishops stortford; broxbourne; cambridge; ely; kings lynn; leicester;
      london kings cross; london liverpool street; norwich; peterborough; stansted airport; stevenage
  destination:
    description: Station that the train goes to
    choices: birmingham new street; bishops stortford; broxbourne; cambridge; ely; kings lynn; leicester;
      london kings cross; london liverpool street; norwich; peterborough; stansted airport; stevenage
  leaveat:
    title: leave at
    description: Time after which the train should leave
