# MultiDoGO's domains. Patterns reject the dates, times and numbers that its preprocessing broke.
# The keys are explained in descriptions.py.
service: airline
description: Book flights, check or change seats and get boarding passes
slots:
  name:
    descriptions: Name of the customer; who the customer is; the caller's name
    kind: person
    pattern: ^\D+$
    questions: May I have your name?; Who am I speaking with?; What name is it under?; Please tell me your name.
  confirmation_number:
    labels: booking_confirmation_number
    descriptions: Confirmation number of the booking; booking reference; code of the reservation
    kind: code
    pattern: \d
    questions: What is your confirmation number?; May I have the booking reference?; Please give me the code on
      your reservation.
  email:
    labels: email_address
    descriptions: Email address of the customer; where to send emails; contact email
    kind: email
    pattern: mail|com|yahoo
    questions: What is your email address?; Which email should I send it to?; Could I have an email for you?
  phone:
    labels: phone_number
    descriptions: Phone number of the customer; number to call; contact telephone
    kind: phone
    pattern: (\d ?){6}
    questions: What is your phone number?; Which number can we call you on?; May I have a contact number?
  departure_city:
    descriptions: City the flight leaves from; where the trip starts; origin
    kind: city
    questions: Where are you flying from?; What is the departure city?; Where does the trip start?
  arrival_city:
    descriptions: City the flight goes to; where the trip ends; destination
    kind: city
    questions: Where are you flying to?; What is your destination?; Which city are you headed for?
  passengers:
    labels: number_of_passengers
    descriptions: Number of passengers; how many people are flying
    type: integer
    pattern: ^(\d+|one|two|three|four|five|six|seven|eight|nine|ten)$
    questions: How many passengers?; How many people are travelling?; For how many people?
  departure_date:
    labels: start_date
    descriptions: Date of the outbound flight; day the trip starts
    type: date
    pattern: ^(?!.*\d{5}).*(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|day|tomorrow|week)
    questions: When do you want to leave?; What is the date of travel?; Which day are you flying out?
---
service: fastfood
description: Order food and drinks for delivery
slots:
  food:
    labels: food_item
    descriptions: Food to order; dishes the customer wants; menu items to eat
    questions: What would you like to eat?; Which dish can I get you?; What food would you like?
  drink:
    labels: drink_item
    descriptions: Drink to order; beverage the customer wants
    questions: Anything to drink?; Which drink would you like?; What can I get you to drink?
  ingredients:
    labels: ingredient
    descriptions: Toppings or ingredients wanted; what goes on the food
    questions: Which toppings would you like?; What should go on it?; Any particular ingredients?
  size:
    descriptions: Size of the item; how big a portion
    pattern: ^(?!thick|thin|high|round)\D+$
    questions: What size?; Which size would you like?; How big should it be?
  quantity:
    descriptions: Number of items; how many to order
    type: integer
    pattern: ^(\d+|one|two|three|four|five|six|seven|eight|nine|ten)$
    questions: How many would you like?; What quantity?; How many shall I put down?
  address:
    descriptions: Delivery address; where to bring the order
    kind: address
    questions: What is the delivery address?; Where should we deliver it?; May I have your address?
  phone:
    labels: phonenumber
    descriptions: Phone number of the customer; number to call; contact telephone
    kind: phone
    pattern: (\d ?){6}
    questions: What is your phone number?; Which number can we call you on?; May I have a contact number?
  name:
    descriptions: Name of the customer; who the customer is; the caller's name
    kind: person
    pattern: ^\D+$
    questions: May I have your name?; Who am I speaking with?; What name is it under?; Please tell me your name.
---
service: finance
description: Get help with a bank account or card
ignored: replacement_reason; offer
slots:
  name:
    descriptions: Name of the customer; who the customer is; the caller's name
    kind: person
    pattern: ^\D+$
    questions: May I have your name?; Who am I speaking with?; What name is it under?; Please tell me your name.
  social_security_number:
    labels: ssn
    descriptions: Social security number, or its last digits; the customer's SSN; SSN digits that verify identity
    kind: code
    pattern: \d{3}
    questions: What is your social security number?; Please give me your SSN digits.; To verify you, may I have
      your SSN?
  card_number:
    descriptions: Number of the bank card; credit or debit card number; digits of the card
    kind: code
    pattern: ^(?!.*\d e \d+$).*\d{3}
    questions: What is the card number?; Please read me the digits on your card.; Which card number is this about?
  account_number:
    descriptions: Number of the customer's account; account number; which account this is about
    kind: code
    pattern: ^(?!.*\d e \d+$).*\d{3}
    questions: What is your account number?; Could you give me the number of the account?; Which account number
      is that?
  target_account:
    labels: target_account_number
    descriptions: Account that receives the transfer; the payee's account number
    kind: code
    pattern: ^(?!.*\d e \d+$).*\d{3}
    questions: Which account should the money go to?; What is the recipient's account number?; To which account?
  address:
    descriptions: Postal address of the customer; where the customer lives; mailing address
    kind: address
    pattern: \d.*
    questions: What is your address?; Which address should we have on file?; Where should we post it?
  transfer_amount:
    labels: transferamount
    descriptions: Amount to transfer; how much money to send
    type: amount
    pattern: \d
    questions: How much would you like to transfer?; What amount should I send?; How much do you want to move?
  charge_amount:
    descriptions: Amount of the disputed charge; how much was wrongly charged
    type: amount
    pattern: \d
    questions: How much was the charge?; What amount are you disputing?; How much were you billed?
  charge_date:
    descriptions: Date of the disputed charge; day the charge was made
    type: date
    pattern: ^(?!.*\d{5}).*(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|day|tomorrow|week)
    questions: When was the charge made?; What is the date of that transaction?; On which day were you charged?
  charge_time:
    descriptions: Time of the disputed charge; time of day the charge was made
    type: time
    pattern: ^\d\d? ?[ap]m$
    questions: At what time was the charge?; What time does the transaction show?; What time were you charged?
  last_used:
    labels: lastuseddate
    descriptions: Date the card was last used; day of the last purchase with the card
    type: date
    pattern: ^(?!.*\d{5}).*(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|day|tomorrow|week)
    questions: When did you last use the card?; On which day was the card last used?; What was the date of your
      last purchase?
---
service: insurance
description: Get proof of insurance, report damage or check a claim
slots:
  name:
    descriptions: Name of the customer; who the customer is; the caller's name
    kind: person
    pattern: ^\D+$
    questions: May I have your name?; Who am I speaking with?; What name is it under?; Please tell me your name.
  social_security_number:
    labels: ssn
    descriptions: Social security number, or its last digits; the customer's SSN; SSN digits that verify identity
    kind: code
    pattern: \d{3}
    questions: What is your social security number?; Please give me your SSN digits.; To verify you, may I have
      your SSN?
  phone:
    labels: phone_number
    descriptions: Phone number of the customer; number to call; contact telephone
    kind: phone
    pattern: (\d ?){6}
    questions: What is your phone number?; Which number can we call you on?; May I have a contact number?
  email:
    labels: email_address
    descriptions: Email address of the customer; where to send emails; contact email
    kind: email
    pattern: mail|com|yahoo
    questions: What is your email address?; Which email should I send it to?; Could I have an email for you?
  policy_number:
    labels: policyid
    descriptions: Number of the insurance policy; policy ID
    kind: code
    pattern: ^(?!.*\d e \d+$).*\d{3}
    questions: What is your policy number?; May I have the policy ID?; Which policy is this about?
  claim_number:
    labels: claimid
    descriptions: Number of the claim; claim ID; reference of the filed claim
    kind: code
    pattern: ^(?!.*\d e \d+$).*\d{3}
    questions: What is the claim number?; May I have your claim ID?; Which claim are you asking about?
  car_make:
    labels: car_brand
    descriptions: Make of the car; who manufactured the vehicle; car brand
    pattern: ^\D+$
    questions: What make is the car?; Which brand of car is it?; Who makes the vehicle?
  car_model:
    descriptions: Model of the car; the vehicle's model name
    questions: Which model is it?; What is the model of the car?; May I have the vehicle's model?
  car_year:
    descriptions: Year of the car; when the vehicle was made; model year
    type: integer
    pattern: ^\d{4}$
    questions: What year is the car?; Which year was it made?; May I have the year of manufacture?
---
service: media
description: Start or change a cable, internet or phone service
slots:
  service_type:
    descriptions: Kind of service wanted; which service the customer is asking about
    pattern: ^(?!.*service)
    questions: Which service do you need?; What kind of connection is this for?; What would you like to sign up
      for?
  city:
    labels: current_city; new_city
    descriptions: City of the customer; town where the service is needed
    kind: city
    pattern: ^\D+$
    questions: Which city are you in?; What town is the service for?; May I have your city?
  zip_code:
    labels: current_zipcode; new_zipcode
    descriptions: Zip code of the customer; postal code where the service is needed
    kind: postcode
    pattern: \d{3}
    questions: What is your zip code?; May I have the postal code?; Which zip code is that?
  data_plan:
    labels: datacategoryvalues
    descriptions: Data allowance of the plan; how much data the customer wants
    pattern: ^\d+( \w+)?$
    questions: Which data plan would you like?; How much data do you need?; What size of data package?
  name:
    labels: username
    descriptions: Name of the customer; who the customer is; the caller's name
    kind: person
    pattern: ^\D+$
    questions: May I have your name?; Who am I speaking with?; What name is it under?; Please tell me your name.
  social_security_number:
    labels: ssn
    descriptions: Social security number, or its last digits; the customer's SSN; SSN digits that verify identity
    kind: code
    pattern: \d{3}
    questions: What is your social security number?; Please give me your SSN digits.; To verify you, may I have
      your SSN?
  account_number:
    labels: account_id
    descriptions: Number of the customer's account; account number; which account this is about
    kind: code
    pattern: ^(?!.*\d e \d+$).*\d{3}
    questions: What is your account number?; Could you give me the number of the account?; Which account number
      is that?
---
service: software
description: Report software faults, claim expenses or order equipment
ignored: expense_type; item_name
slots:
  name:
    descriptions: Name of the customer; who the customer is; the caller's name
    kind: person
    pattern: ^\D+$
    questions: May I have your name?; Who am I speaking with?; What name is it under?; Please tell me your name.
  company:
    labels: company_name
    descriptions: Company the customer works for; name of the employer or business
    kind: company
    questions: Which company are you with?; What is the name of your company?; Who do you work for?
  password:
    descriptions: Password or PIN of the account; the customer's passcode
    kind: code
    questions: What is your password?; Please give me your PIN.; May I have the passcode?
  account_number:
    descriptions: Number of the customer's account; account number; which account this is about
    kind: code
    pattern: ^(?!.*\d e \d+$).*\d{3}
    questions: What is your account number?; Could you give me the number of the account?; Which account number
      is that?
  software:
    labels: software_name
    descriptions: Software that has the problem; name of the application
    questions: Which software is it?; What application are you having trouble with?; Which program do you mean?
  cost:
    descriptions: Amount of the expense; how much was spent
    type: amount
    pattern: \d
    questions: How much did it cost?; What amount are you claiming?; How much did you spend?
  item_code:
    descriptions: Model code of the item to order; product number
    kind: code
    pattern: \d
    questions: Which model would you like?; What is the item code?; May I have the product number?
  quantity:
    descriptions: Number of items to order; how many units
    type: integer
    pattern: ^(\d+|one|two|three|four|five|six|seven|eight|nine|ten)$
    questions: How many do you need?; What quantity?; How many units shall I order?
