# Snips' intents. The keys are explained in descriptions.py.
service: AddToPlaylist
description: Add music to a playlist
ignored: playlist_owner
slots:
  item_type:
    labels: music_item
    descriptions: Kind of item to add; whether it is a song, an album or an artist
  playlist:
    descriptions: Name of the playlist; list that the music goes into
  artist:
    descriptions: Artist to add; musician or band; who performs it
    kind: person
  title:
    labels: entity_name
    descriptions: Title of the song or album to add; name of the piece of music
    kind: title
---
service: BookRestaurant
description: Book a table at a restaurant
ignored: spatial_relation; sort
slots:
  restaurant_name:
    descriptions: Name of the restaurant; which place to book
  restaurant_type:
    descriptions: Kind of establishment; type of place to eat at
  cuisine:
    descriptions: Style of cooking; cuisine wanted
  dish:
    labels: served_dish
    descriptions: Dish the place should serve; food the user wants to eat
  facility:
    descriptions: Facility the place should have; amenity wanted
  party_size:
    labels: party_size_number
    descriptions: Number of diners; how many people the table is for; size of the party
    type: integer
  guests:
    labels: party_size_description
    descriptions: Who is coming; the people in the party
  when:
    labels: timeRange
    descriptions: When the table is for; date or time of the booking
  city:
    descriptions: City of the restaurant; town to eat in
    kind: city
  state:
    descriptions: State or territory of the restaurant; US state to eat in
    kind: state
  country:
    descriptions: Country of the restaurant; which country to eat in
    kind: country
  landmark:
    labels: poi
    descriptions: Place the restaurant should be near; landmark or neighbourhood
---
service: GetWeather
description: Get a weather forecast
ignored: spatial_relation; current_location
slots:
  when:
    labels: timeRange
    descriptions: When the forecast is for; date or time of interest
  city:
    descriptions: City of the forecast; town whose weather is wanted
    kind: city
  state:
    descriptions: State or territory of the forecast; US state whose weather is wanted
    kind: state
  country:
    descriptions: Country of the forecast; which country's weather is wanted
    kind: country
  landmark:
    labels: geographic_poi
    descriptions: Park or natural site of the forecast; landmark whose weather is wanted
  condition:
    labels: condition_description
    descriptions: Weather condition asked about; kind of weather, such as rain or fog
  temperature:
    labels: condition_temperature
    descriptions: Temperature asked about; how warm or cold it might be
---
service: PlayMusic
description: Play music
ignored: sort
slots:
  item_type:
    labels: music_item
    descriptions: Kind of item to play; whether it is a song, an album or something else
  track:
    descriptions: Title of the song; which track to play
    kind: title
  album:
    descriptions: Title of the album; which record to play
    kind: title
  artist:
    descriptions: Artist to play; musician or band; who performs it
    kind: person
  playlist:
    descriptions: Name of the playlist; which list to play
  genre:
    descriptions: Genre of music; musical style
  period:
    labels: year
    descriptions: Year or decade of the music; when the music came out
  streaming_service:
    labels: service
    descriptions: Streaming service to use; app that plays the music
---
service: RateBook
description: Give a book a rating
ignored: object_select; rating_unit
slots:
  title:
    labels: object_name
    descriptions: Title of the book; name of the work being rated
    kind: title
  rating:
    labels: rating_value
    descriptions: Rating given; score the user awards; how many stars or points
    type: integer
  best_rating:
    descriptions: Highest possible rating; top of the scale
    type: integer
  work_type:
    labels: object_type; object_part_of_series_type
    descriptions: Kind of work being rated; type of book or series
---
service: SearchCreativeWork
description: Find a book, film, game or other work
slots:
  title:
    labels: object_name
    descriptions: Title of the work; name of what to look for
    kind: title
  work_type:
    labels: object_type
    descriptions: Kind of work; type of media to look for
---
service: SearchScreeningEvent
description: Find film showings
ignored: object_type; object_location_type; movie_type; spatial_relation
slots:
  film:
    labels: movie_name
    descriptions: Title of the film; which movie to see
    kind: title
  cinema:
    labels: location_name
    descriptions: Name of the cinema; theatre chain showing the film
    kind: company
  when:
    labels: timeRange
    descriptions: When the showing is; date or time to see the film
