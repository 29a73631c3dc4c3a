# MultiWOZ's five standard domains, as a user of slotwise would write them. The keys are explained in descriptions.py.
service: hotel
description: Find and book a place to stay
slots:
  name:
    descriptions: Name of the hotel or guesthouse; which place to stay at
  area:
    descriptions: Part of town to stay in; area of the hotel
    choices: centre; north; south; east; west
  price_range:
    labels: pricerange
    descriptions: Price range; how much the user wants to spend; budget
    choices: cheap; moderate; expensive
  stars:
    descriptions: Star rating of the hotel; how many stars it should have
    choices: 0; 1; 2; 3; 4; 5
  parking:
    descriptions: Whether parking is wanted; the hotel should have free parking
    type: boolean
  internet:
    descriptions: Whether internet is wanted; the hotel should have free wifi
    type: boolean
  guesthouse:
    labels: type
    descriptions: Whether it should be a guesthouse; the user asks for a guest house
    type: boolean
  day:
    descriptions: Day of arrival; check-in day; when the stay starts
    type: date
  people:
    descriptions: Number of guests; how many people are staying
    type: integer
  nights:
    labels: stay
    descriptions: Number of nights; length of the stay
    type: integer
---
service: restaurant
description: Find a restaurant and book a table
slots:
  name:
    descriptions: Name of the restaurant; which place to eat at
  food:
    descriptions: Cuisine; kind of food wanted
  area:
    descriptions: Part of town to eat in; area of the restaurant
    choices: centre; north; south; east; west
  price_range:
    labels: pricerange
    descriptions: Price range; how much the user wants to spend; budget
    choices: cheap; moderate; expensive
  day:
    descriptions: Day of the booking; which day the table is for
    type: date
  time:
    descriptions: Time of the booking; when the table is for
    type: time
  people:
    descriptions: Number of diners; how many people the table is for
    type: integer
---
service: train
description: Find trains and book tickets
slots:
  departure:
    descriptions: Station the train leaves from; where the journey starts
    kind: city
  destination:
    descriptions: Station the train goes to; where the journey ends
    kind: city
  day:
    descriptions: Day of travel; which day to take the train
    type: date
  leave_at:
    labels: leaveAt
    descriptions: Earliest time to leave; departure time
    type: time
  arrive_by:
    labels: arriveBy
    descriptions: Latest time to arrive; arrival time
    type: time
  people:
    descriptions: Number of tickets; how many people are travelling
    type: integer
---
service: taxi
description: Book a taxi
slots:
  departure:
    descriptions: Pick-up place; where the taxi collects the user
  destination:
    descriptions: Drop-off place; where the taxi goes
  leave_at:
    labels: leaveAt
    descriptions: Pick-up time; when the taxi should leave
    type: time
  arrive_by:
    labels: arriveBy
    descriptions: Time to arrive by; when the user must be there
    type: time
---
service: attraction
description: Find places to visit
slots:
  name:
    descriptions: Name of the attraction; which sight to visit
  type:
    descriptions: Kind of attraction; sort of place to visit
  area:
    descriptions: Part of town to visit; area of the attraction
    choices: centre; north; south; east; west
