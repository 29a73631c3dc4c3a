service: Booking
description: Book a table at a restaurant
slots:
  people: {description: Number of guests, type: integer, minimum: 1, maximum: 12, required: true}
  day: {description: Day of the visit, type: date, required: true}
  time: {description: Time of arrival, type: time, minimum: "12:00", maximum: "22:00", required: true}
  name: Name that the booking is under
  seating: [inside, terrace]
