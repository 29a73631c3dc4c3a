# HWU's scenarios that have coherent slots. The keys are explained in descriptions.py.
service: alarm
description: Set, check or remove alarms
slots:
  date:
    descriptions: Day of the alarm; date it should ring
    type: date
  time:
    descriptions: Time of the alarm; when it should ring
    type: time
  part_of_day:
    labels: timeofday
    descriptions: Part of the day; morning, afternoon, evening or night
---
service: calendar
description: Add, check or remove calendar events
slots:
  event:
    labels: event_name
    descriptions: What the event is; title of the appointment or reminder
  date:
    descriptions: Day of the event; date in the calendar
    type: date
  time:
    descriptions: Time of the event; when it starts
    type: time
  part_of_day:
    labels: timeofday
    descriptions: Part of the day; morning, afternoon, evening or night
  person:
    descriptions: Person the event is with; who is involved
    kind: person
  repeat:
    labels: general_frequency
    descriptions: How often the event repeats; recurrence
---
service: iot
description: Control lights and appliances at home
slots:
  room:
    labels: house_place
    descriptions: Room or part of the house; where the device is
  colour:
    labels: color_type
    descriptions: Colour of the lights; which shade to switch to
  device:
    labels: device_type
    descriptions: Appliance to control, other than the lights; which machine or socket
  time:
    descriptions: Time to do it; when the device should act
    type: time
---
service: weather
description: Ask about the weather
slots:
  place:
    labels: place_name
    descriptions: Place of the forecast; where the weather is wanted for
    kind: city
  date:
    descriptions: Day of the forecast; date of interest
    type: date
  condition:
    labels: weather_descriptor
    descriptions: Weather or gear asked about; condition of interest
---
service: play
description: Play music, radio, audiobooks, podcasts or games
ignored: media_type; player_setting; podcast_descriptor
slots:
  station:
    labels: radio_name
    descriptions: Radio station; channel or frequency to tune to
  genre:
    labels: music_genre
    descriptions: Genre of music; musical style
  artist:
    labels: artist_name
    descriptions: Artist to play; musician or band
    kind: person
  song:
    labels: song_name
    descriptions: Title of the song; which track to play
  audiobook:
    labels: audiobook_name
    descriptions: Title of the audiobook; which book to listen to
  game:
    labels: game_name
    descriptions: Name of the game; which game to play
  podcast:
    labels: podcast_name
    descriptions: Name of the podcast; which show to listen to
  app:
    labels: app_name
    descriptions: App to play it in; streaming service
---
service: transport
description: Book trains and taxis, or check traffic
slots:
  vehicle:
    labels: transport_type
    descriptions: Means of transport; kind of vehicle
  place:
    labels: place_name
    descriptions: Place the journey is to or from; location asked about
    kind: city
  date:
    descriptions: Day of the journey; travel date
    type: date
  time:
    descriptions: Time of the journey; when to travel
    type: time
  part_of_day:
    labels: timeofday
    descriptions: Part of the day; morning, afternoon, evening or night
  company:
    labels: transport_agency
    descriptions: Taxi or transport company; who provides the ride
---
service: recommendation
description: Find places and events nearby
slots:
  business_type:
    descriptions: Kind of business; type of place to find
  place:
    labels: place_name
    descriptions: Area to look in; where to search
  food:
    labels: food_type
    descriptions: Kind of food; cuisine or dish wanted
  date:
    descriptions: Day to go; date of the outing
    type: date
---
service: datetime
description: Ask for the date or time, or convert between time zones
slots:
  place:
    labels: place_name
    descriptions: Place whose time is wanted; city or country asked about
    kind: city
  date:
    descriptions: Day asked about; date in question
    type: date
  time:
    descriptions: Time to convert; clock time in question
    type: time
  time_zone:
    descriptions: Time zone; zone asked about
---
service: lists
description: Create, read and change lists
slots:
  list_name:
    descriptions: Name of the list; which list is meant
  date:
    descriptions: Day the list is for; date of the list
    type: date
---
service: cooking
description: Find recipes
slots:
  dish:
    labels: food_type
    descriptions: Dish to cook; food the recipe is for
---
service: email
description: Send and check email, and look up contacts
slots:
  person:
    descriptions: Name of the contact; who the email is to or from
    kind: person
  relation:
    descriptions: How the contact is related to the user; relative, friend or colleague meant
  email_address:
    descriptions: Email address; address to write to or save
  date:
    descriptions: Day mentioned; date the email is about or from
    type: date
  detail:
    labels: personal_info
    descriptions: Contact detail wanted; which piece of information about the contact
---
service: qa
description: Ask about words, people, shares and currencies
slots:
  word:
    labels: definition_word
    descriptions: Word to define; term whose meaning is wanted
  person:
    descriptions: Person asked about; who the question concerns
    kind: person
  place:
    labels: place_name
    descriptions: Place asked about; where the question concerns
  company:
    labels: business_name
    descriptions: Company asked about; whose shares are meant
    kind: company
  currency:
    labels: currency_name
    descriptions: Currency asked about; money whose rate is wanted
  date:
    descriptions: Day asked about; date the question concerns
    type: date
---
service: news
description: Get the news
slots:
  topic:
    labels: news_topic
    descriptions: Topic of the news; subject to hear about
  source:
    labels: media_type
    descriptions: News outlet; where the news should come from
  place:
    labels: place_name
    descriptions: Region the news is about; place of interest
  date:
    descriptions: Day of the news; date of interest
    type: date
