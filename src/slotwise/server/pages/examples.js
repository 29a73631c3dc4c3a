// In a script the two sides take turns, and the user begins.
export const EXAMPLES = [
  {
    title: "Book a table",
    schema: `service: Booking
description: Book a table at a restaurant
slots:
  people: {description: Number of guests, type: integer, minimum: 1, maximum: 12, required: true}
  day: {description: Day of the visit, type: date, required: true}
  time: {description: Time of arrival, type: time, required: true}
  seating: {description: Where to sit, choices: [inside, terrace]}
  name: {description: Name that the booking is under, required: true}
`,
    script: [
      "Hi, I'd like a table for two on Friday",
      "Of course. I have 6:30 pm or 8 pm. Which suits you?",
      "8 pm please, on the terrace if you can",
      "The terrace it is. Anything else?",
      "Actually, there will be three of us",
    ],
  },
  {
    title: "Order a pizza (a tool definition)",
    schema: `{
  "name": "order_pizza",
  "description": "Order a pizza for delivery",
  "parameters": {
    "type": "object",
    "properties": {
      "size": {"enum": ["small", "medium", "large"], "description": "Size of the pizza"},
      "toppings": {"type": "array", "items": {"type": "string"}, "description": "Toppings to put on it"},
      "address": {"type": "string", "description": "Street address to deliver to"},
      "phone": {"type": "string", "description": "Phone number of the customer"}
    },
    "required": ["size", "toppings", "address", "phone"]
  }
}
`,
    script: [
      "A large pizza with mushrooms and olives, please",
      "Where should we bring it?",
      "14 Mill Lane. And could you add anchovies?",
    ],
  },
  {
    title: "Plan a trip (two services)",
    schema: `service: Train
description: Buy train tickets
slots:
  origin: {description: City to leave from, required: true}
  destination: {description: City to travel to, required: true}
  day: {description: Day of the journey, type: date, required: true}
  class: {description: Fare class, choices: [standard, first]}
---
service: Hotel
description: Reserve a hotel room
slots:
  city: {description: City where the hotel is, required: true}
  nights: {description: Number of nights, type: integer, required: true}
  check_in: {description: Day of arrival, type: date, required: true}
`,
    script: [
      "I need a train from Leeds to Edinburgh tomorrow",
      "Standard or first class?",
      "Standard is fine",
      "Your ticket is booked. Anything else?",
      "Yes, a hotel there for two nights",
    ],
  },
];
