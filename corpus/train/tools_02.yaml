service: hue_set_lights
description: Control Philips Hue lights
slots:
  rooms:
    descriptions: Rooms whose lights change; target zones
    list: true
    examples: kitchen; hallway; master bedroom; porch; den; kids room
  state:
    descriptions: Whether the lights go on or off; power
    choices: switch_on; switch_off
  bri:
    descriptions: Brightness in percent; level 0-100
    type: integer
    examples: 40; seventy; 100
  color:
    descriptions: Colour of the light; hue
    examples: warm white; teal; red; amber; soft pink; daylight
  at:
    descriptions: Time the change happens; trigger time
    type: time
    examples: 7pm; 06:30; midnight
  fade:
    descriptions: How long the transition takes; fade length
    kind: duration
    examples: 10 seconds; five minutes; 30 min
conversations:
  - |
    U: [lounge](rooms) and [dining room](rooms) [on](state=switch_on), [orange](color), [30](bri)%
    A: Done.
    U: too dark. [55](bri)
    U: not the [dining room](-rooms) though
  - |
    U: [kill](state=switch_off) the [garage](rooms) lights at [eleven](at)
    A: Shall I include the [driveway](rooms)?
    U: yeah that too {rooms=driveway}
    A: Added.
    U: and the [shed](rooms)
  - |
    U: i want a gentle wake up in the [bedroom](rooms)
    A: A sunrise routine would suit:
       - **Start:** [6:30 AM](at)
       - **Colour:** [golden](color)
       - **Fade:** [20 minutes](fade)
       Want me to save that?
    U: all good except i get up at [5:45](at) {color=golden} {fade=20 minutes}
    A: And the final brightness?
    U: [eighty](bri)
  - |
    A: Which colour?
    U: anything but blue
    A: [Lavender](color), then?
    U: ooh yes {color=Lavender}
    U: in the [nursery](rooms)
  - |
    U: [light up](state=switch_on) the [patio](rooms) over [2 mins](fade) at [8.15](at)
    A: Scheduled.
    U: forget the timer {at=}
    A: Okay. Any colour?
    U: whatever {color=dontcare}
  - |
    U: how much power do 9 bulbs use at 100
    A: Around 85 watts.
    U: oh thats nothing. [office](rooms) to [100](bri) then, [cool white](color)
  - |
    U: hey uh make the [bathroom](rooms) green no [purple](color)
    A: It's [purple](color).
    U: what's the brightness at {?bri}
---
service: nest_thermostat_schedule
description: Program a Nest thermostat
slots:
  hvac_mode:
    descriptions: What the system does; mode
    choices: heat; cool; eco; fan_only
  day_temp:
    descriptions: Temperature during the day; daytime setpoint
    type: decimal
    examples: 21; 70; 19.5
  night_temp:
    descriptions: Temperature overnight; night setpoint
    type: decimal
    examples: 16; 64; 17.5
  wake:
    descriptions: Time the day setting starts; morning switch time
    type: time
    examples: 6:30; seven; 8am
  sleep:
    descriptions: Time the night setting starts; evening switch time
    type: time
    examples: 10pm; 23:00; half nine
  unit:
    descriptions: Temperature scale; units
    choices: C; F
  away_assist:
    descriptions: Whether to turn down when nobody is home; presence sensing
    choices: True; False
conversations:
  - |
    U: [20.5](day_temp) from [6am](wake), [16](night_temp) from [10:30pm](sleep), [celsius](unit=C)
    A: Heating or cooling?
    U: [it's snowing out, take a guess](hvac_mode=heat)
    U: nights [17](night_temp) actually, the baby
  - |
    U: put the [AC](hvac_mode=cool) on, it hit 104 in Phoenix today
    A: Ouch! Two popular settings:
       1. **Comfort:** [72](day_temp) by day, [68](night_temp) at night
       2. **Saver:** [78](day_temp) by day, [74](night_temp) at night
       Which would you like?
    U: saver, my bill was $400 {day_temp=78} {night_temp=74}
    A: Ease off when the house is empty?
    U: no the dog's here {away_assist=False}
  - |
    A: What temperatures for day and night?
    U: [18](day_temp) and [22](night_temp)
    A: So [18](day_temp) in the day and [22](night_temp) overnight?
    U: ha no, reversed {day_temp=22} {night_temp=18}
  - |
    U: We retire at [ten](sleep) and rise at [a quarter to seven](wake).
    A: Noted. Which scale do you prefer?
    U: [Fahrenheit](unit=F), I never got on with the other.
    A: And the daytime temperature?
    U: [Sixty-eight](day_temp).
  - |
    U: [just move the air around](hvac_mode=fan_only)
    A: From what time?
    U: [9](wake)
    U: and do drop it when we all leave {away_assist=True}
  - |
    U: whats the night one set to {?night_temp}
    A: It isn't set. Would [15](night_temp) do?
    U: brr no
    A: What would you like?
    U: [18.5](night_temp)
  - |
    U: [energy saving](hvac_mode=eco) mode, bedtime [23h](sleep)
    A: Saved.
    U: delete the bedtime, my shifts change {sleep=}
---
service: roomba_clean_job
description: Start or schedule a robot vacuum run
slots:
  zones:
    descriptions: Areas to clean; rooms
    list: true
    choices: kitchen; living_room; bedroom; bathroom; hallway; office
  suction:
    descriptions: Suction strength; power level
    choices: quiet; standard; max
  passes:
    descriptions: Times to go over the floor; pass count
    choices: 1; 2; 3
  mop:
    descriptions: Whether to mop as well; wet clean
    choices: True; False
  runDate:
    descriptions: Day of the run; date
    type: date
    examples: today; Saturday; the 9th
  runTime:
    descriptions: Time of the run; start
    type: time
    examples: 10am; 14:00; three
conversations:
  - |
    U: do the [lounge](zones=living_room) and [corridor](zones=hallway) [twice](passes=2) [tomorrow](runDate) at [10](runTime)
    A: Mop too?
    U: its all carpet {mop=False}
    U: [full blast](suction=max) tho
    A: Scheduled.
    U: add the [study](zones=office)
    A: Added.
    U: hmm i have a call in there at 10:30
    A: I could start at [8:00](runTime) or [13:00](runTime) instead.
    U: how long does it take
    A: About 70 minutes.
    U: the afternoon one {runTime=13:00}
    A: Moved.
    U: and skip the [hall](-zones=hallway), its full of boxes
    A: Removed.
    U: [once](passes=1) is enough really
  - |
    U: kid dropped cereal all over the [kitchen](zones), milk too so wash it after {mop=True}
    A: Starting now. Which suction?
    U: [normal](suction=standard)
  - |
    U: [bedrom](zones=bedroom) please and [keep the noise down](suction=quiet)
    A: When?
    U: [friday](runDate)
    A: What time?
    U: I'm out all day so whenever {runTime=dontcare}
  - |
    U: what needs doing
    A: These haven't been cleaned for a week:
       1. **[Bathroom](zones=bathroom)**
       2. **[Office](zones=office)**
       3. **[Hallway](zones=hallway)**
       Shall I do them all?
    U: first and last {zones=bathroom} {zones=hallway}
  - |
    A: How many passes?
    U: [three](passes=3), we have huskies
    A: Which day?
    U: not sunday. [monday](runDate)
  - |
    U: It got stuck under the sofa yesterday at 4.
    A: Sorry about that. Try again?
    U: Yes, [today](runDate) [half five](runTime), only the [loo](zones=bathroom).
  - |
    U: run [sat](runDate) [9am](runTime) with mopping {mop=True}
    A: Set.
    U: take saturday off, i'll tell you the day later {runDate=}
---
service: august_guest_code
description: Give a guest a door code on a smart lock
slots:
  guest:
    descriptions: Person getting access; guest name
    kind: person
    examples: Marta; Joe Bianchi; Auntie Bisi
  guest_phone:
    descriptions: Number the code is texted to; guest mobile
    kind: phone
    examples: 555-0182; 07700 900321; 0412 555 019
  pin:
    descriptions: Code for the keypad; entry PIN
    kind: code
    examples: 4821; 009911; 73510
  door:
    descriptions: Which lock; door
    choices: front; back; garage
  valid_from:
    descriptions: First day the code works; start date
    type: date
    examples: Friday; 2 Aug; today
  valid_to:
    descriptions: Last day the code works; expiry
    type: date
    examples: Sunday; the 9th; 8/30
  notify:
    descriptions: Whether to alert the owner on entry; unlock alerts
    choices: True; False
conversations:
  - |
    U: airbnb guest [Felix Braun](guest) [+49 151 5550 122](guest_phone) [july 3](valid_from) to [july 8](valid_to) [main entrance](door=front)
    A: I generated [582014](pin). Use it?
    U: too hard, do [0307](pin)
    U: he's staying on till [the 10th](valid_to) now
  - |
    U: my cleaner needs to get in
    A: Sure. What's their name and number?
    U: [Dolores](guest), [602 555 0147](guest_phone)
    A: Which door?
    U: [the one off the garden](door=back). text me when she comes in {notify=True}
  - |
    A: What PIN would you like?
    U: old one was 1234, make it [nine oh two six](pin)
    A: Who is it for?
    U: [Grant](guest)
    A: Which door?
    U: any of them {door=dontcare}
  - |
    U: Code for [Uncle Ravi](guest), expiring [Monday](valid_to), active from [tonight](valid_from).
    A: Here's the summary:
       - **Guest:** [Uncle Ravi](guest)
       - **Valid:** [tonight](valid_from) to [Monday](valid_to)
       - **Suggested PIN:** [7719](pin)
       Is that right, and would you like entry alerts?
    U: All correct, no alerts needed. {pin=7719} {notify=False}
  - |
    U: let [summer](guest) in [where the cars are](door=garage) until [dec 1](valid_to)
    A: Done.
    U: shes moving in lol remove the end date {valid_to=}
    U: whats her code {?pin}
  - |
    U: send it to [oh seven seven double oh nine double oh four five one](guest_phone)
    A: And the guest's name?
    U: it's Steven with a ph so [Stephen Okoro](guest)
  - |
    U: battery says 12%, will it last till March?
    A: Probably not; I'd change it this week.
    U: ok. anyway pin [66120](pin) starting [wednesday](valid_from)
---
service: openweather_forecast
description: Get a weather forecast
slots:
  q:
    descriptions: City to look up; location query
    kind: city
    examples: Leeds; Osaka; San Diego
  country:
    descriptions: Country the city is in; country
    kind: country
    examples: Canada; Spain; NZ
  date:
    descriptions: Day of the forecast; target date
    type: date
    examples: tomorrow; Saturday; 6 Jan
  hour:
    descriptions: Time of day of interest; forecast hour
    type: time
    examples: 3pm; 07:00; noon
  units:
    descriptions: Measurement system; units
    choices: metric; imperial
  fields:
    descriptions: Readings to include; variables
    list: true
    choices: temperature; precipitation; wind; humidity; uv_index
conversations:
  - |
    U: will i [need an umbrella](fields=precipitation) in [Galway](q) [tomorrow](date) around [4](hour)
    A: 80% chance of showers.
    U: [gusty](fields=wind) too?
    A: Up to 45 km/h.
    U: what about [Sligo](q)
  - |
    U: weather [Perth](q)
    A: I found two places with that name:
       1. Perth, **[Australia](country)**
       2. Perth, **[Scotland](country)**
       Which did you mean?
    U: down under mate {country=Australia}
    A: For which day?
    U: [sunday](date), wanna know [if I'll get sunburnt](fields=uv_index)
  - |
    U: I'm in Chicago now but flying to [Lisbon](q), [how warm](fields=temperature) is it on [Thursday](date)
    A: About 24°C.
    U: in [fahrenheit](units=imperial) please
  - |
    A: Which city?
    U: [Hyderabad](q), the one in [Pakistan](country) not India
    A: Which readings?
    U: [how muggy](fields=humidity) and [temp](fields=temperature)
    U: drop [temp](-fields=temperature) i know its hot
  - |
    U: [Tromsø](q) [14.02.](date) [22:00](hour) [celsius](units=metric)
    A: Clear and -9.
    U: No specific hour, remove this. {hour=}
  - |
    U: last year it hailed on our anniversary, June 5th, in Denver
    A: How unlucky! Want a forecast?
    U: yes for [Boulder](q) [this Friday](date)
    A: Metric or imperial?
    U: either {units=dontcare}
  - |
    U: any [snow](fields=precipitation) in [buffalo](q)
    A: Shall I check [today](date)?
    U: mhm {date=today}
---
service: rachio_watering
description: Schedule garden sprinklers
slots:
  zone:
    descriptions: Part of the garden to water; zone name
    examples: front lawn; veggie patch; roses; side yard; orchard; north beds
  days:
    descriptions: Weekdays it runs; run days
    list: true
    choices: mon; tue; wed; thu; fri; sat; sun
  start_time:
    descriptions: When watering begins; start
    type: time
    examples: 5am; 20:30; six
  runtime:
    descriptions: How long it waters; run length
    kind: duration
    examples: 15 min; half an hour; 8 minutes
  soak:
    descriptions: Pause between cycles; soak time
    kind: duration
    examples: 10 mins; an hour; 25 minutes
  rain_skip:
    descriptions: Whether to skip after rain; weather skip
    choices: True; False
conversations:
  - |
    U: [back lawn](zone) [monday](days=mon) [wednesday](days=wed) [friday](days=fri) [5:30am](start_time) [20 min](runtime)
    A: Skip when it rains?
    U: obviously {rain_skip=True}
    U: city banned [fridays](-days=fri), use [saturday](days=sat)
  - |
    U: water the [tomatoes](zone) at the weekend {days=sat} {days=sun}
    A: For tomatoes I'd suggest:
       1. **Light:** [10 minutes](runtime)
       2. **Deep:** [35 minutes](runtime)
       Deep watering grows stronger roots.
    U: go deep {runtime=35 minutes}
    A: Starting at [6 AM](start_time)?
    U: fine {start_time=6 AM}
  - |
    A: How long should it run, and how long should it rest?
    U: rest [30 mins](soak), run [6 mins](runtime)
    A: Which zone?
    U: the [slope](zone)
  - |
    U: [greenhouse](zone) needs it even if its pouring {rain_skip=False}
    A: Which days?
    U: [tues](days=tue) n [thurs](days=thu)
    U: nah scrap those, just [sundays](days=sun) {days=}
  - |
    U: My neighbour runs his at 3 in the morning and it wakes the whole street. I'd like the [hedge](zone) done at [7pm](start_time).
    A: For how long?
    U: I'll have to ask the gardener.
  - |
    U: [herb bed](zone), [12 minutes](runtime), soak [15 minutes](soak)
    A: Saved.
    U: remove the soak {soak=}
    U: when does it start again {?start_time}
  - |
    A: What time should the sprinklers start?
    U: doesn't bother me, just do the [nature strip](zone) {start_time=dontcare}
    A: For how long?
    U: [quarter of an hour](runtime)
---
service: tesla_charge_plan
description: Schedule home charging for an electric car
slots:
  vehicle:
    descriptions: Car to charge; vehicle model
    examples: Model 3; Nissan Leaf; Ioniq 5; ID.4; Polestar 2; Bolt
  soc_target:
    descriptions: Battery percentage to stop at; charge limit
    type: integer
    examples: 80; ninety; 100
  amps:
    descriptions: Charging current in amps; max current
    type: integer
    examples: 16; 32; ten
  begin:
    descriptions: Time charging may start; start
    type: time
    examples: 11pm; 00:30; midnight
  ready_by:
    descriptions: Time the car must be ready; departure time
    type: time
    examples: 7am; 06:45; eight
  precondition:
    descriptions: Whether to warm the cabin before leaving; preheat
    choices: True; False
conversations:
  - |
    U: [model y](vehicle) is on 23, get it to [85](soc_target) by [7:15](ready_by), start [1am](begin)
    A: Warm the cabin first?
    U: god yes {precondition=True}
    U: leaving earlier, [6:40](ready_by)
  - |
    U: when's cheapest
    A: Your Octopus tariff has two windows:
       - **[23:30](begin)** at 9p/kWh
       - **[02:00](begin)** at 7p/kWh
       Shall I use one?
    U: cheaper one {begin=02:00}
    A: Which car?
    U: [Zoe](vehicle)
  - |
    U: breaker tripped at 40 so keep it to [24](amps)
    A: Okay. Charge limit?
    U: [100](soc_target), road trip
    U: no preheating {precondition=False}
  - |
    A: Which car, and to what level?
    U: [Rivian R1T](vehicle) [70](soc_target)
    A: What current?
    U: no preference {amps=dontcare}
  - |
    U: I need go at [8:00](ready_by) with the [BYD Atto](vehicle)
    A: I'll start at [3:00](begin) with [16](amps) amps, okay?
    U: amps okay but begin [22:00](begin) {amps=16}
  - |
    U: charge to eighty no [seventy five](soc_target) from [ten pm](begin)
    A: Set.
    U: cancel the start time bit {begin=}
  - |
    U: is 100 every night bad for it
    A: It can be. Most makers suggest [80](soc_target).
    U: hm ok. not the Kia, the [e-tron](vehicle)
    A: Got it.
    U: and use that limit you said {soc_target=80}
---
service: ring_alert_rules
description: Set motion alerts for a security camera
slots:
  cam:
    descriptions: Camera the rule applies to; device name
    examples: doorbell; side gate; driveway; Backyard Cam; loading bay; upstairs landing
  detect:
    descriptions: What triggers an alert; detection types
    list: true
    choices: person; vehicle; animal; sound
  sensitivity:
    descriptions: How easily it triggers; motion sensitivity
    choices: low; medium; high
  mute_from:
    descriptions: Start of quiet hours; snooze start
    type: time
    examples: 9am; 22:00; noon
  mute_until:
    descriptions: End of quiet hours; snooze end
    type: time
    examples: 5pm; 06:00; three
  share_with:
    descriptions: E-mail that also gets alerts; shared user
    kind: email
    examples: dad@aol.com; kim.l@me.com; guard@site.co
conversations:
  - |
    U: [porch](cam) goes off for every leaf. [turn it way down](sensitivity=low), only [humans](detect=person)
    A: Any quiet hours?
    U: [3](mute_from) to [4:30](mute_until) when the kids get home
    U: [cars](detect=vehicle) too actually
  - |
    U: i want to catch the [fox](detect=animal) on the [chicken coop](cam) camera
    A: I'd go with [high](sensitivity) sensitivity and add [sound](detect) detection. Okay?
    U: high yes, sound no, the hens never shut up {sensitivity=high}
  - |
    A: Who else should get alerts?
    U: [noreen.f@eircom.net](share_with)
    A: For which camera?
    U: [yard](cam)
    U: ah leave Noreen out of it, she'll only worry {share_with=}
  - |
    U: Silence [Shop Floor](cam) until [18:00](mute_until), from [08:30](mute_from).
    A: Here is the rule so far:
       * Camera: **[Shop Floor](cam)**
       * Quiet: **[08:30](mute_from)** to **[18:00](mute_until)**
       What should trigger it outside those hours?
    U: [People](detect=person), and [noises like breaking glass](detect=sound).
  - |
    U: alert for [trucks](detect=vehicle) and [cats](detect=animal)
    A: Sensitivity?
    U: [somewhere in the middle](sensitivity=medium)
    U: 41 alerts in an hour!! no more [cats](-detect=animal)
  - |
    U: someone rang at 2am on Tuesday, can the police get that clip
    A: You can download it from History.
    U: thanks. send future ones to [j_moreau@orange.fr](share_with) too
  - |
    U: set up the [carport](cam) one
    A: How sensitive?
    U: you choose, I don't mind {sensitivity=dontcare}
---
services: openweather_forecast; rachio_watering
conversations:
  - |
    U: any [rain](openweather_forecast.fields=precipitation) in [Fresno](openweather_forecast.q) [tomorrow](openweather_forecast.date)
    A: None, and 98°F.
    U: then water the [citrus trees](rachio_watering.zone) for [40 min](rachio_watering.runtime)
    A: At what time?
    U: [5am](rachio_watering.start_time)
    U: how's the [wind](openweather_forecast.fields) at that hour {openweather_forecast.hour=5am}
  - |
    U: sprinklers on the [lawn](rachio_watering.zone) [thursdays](rachio_watering.days=thu), and what's it like in [Adelaide](openweather_forecast.q)
    A: For which day would you like the forecast?
    U: [today](openweather_forecast.date)
    A: Sunny and 31.
    U: better add [Monday](rachio_watering.days=mon)
---
services: nest_thermostat_schedule; hue_set_lights
conversations:
  - |
    U: night temp [17](nest_thermostat_schedule.night_temp) from [10:45pm](nest_thermostat_schedule.sleep)
    A: Saved.
    U: [landing](hue_set_lights.rooms) lights [out](hue_set_lights.state=switch_off) at the same time {hue_set_lights.at=10:45pm}
    A: Done.
    U: make it [16](nest_thermostat_schedule.night_temp) degrees
  - |
    U: dim the [snug](hue_set_lights.rooms) to [20](hue_set_lights.bri) and get the [radiators going](nest_thermostat_schedule.hvac_mode=heat)
    A: What daytime temperature?
    U: [21](nest_thermostat_schedule.day_temp)
    U: lights [candle yellow](hue_set_lights.color)
---
services: august_guest_code; roomba_clean_job
conversations:
  - |
    U: [Nadia](august_guest_code.guest) is staying [the 12th](august_guest_code.valid_from) to [the 15th](august_guest_code.valid_to), give her a code
    A: How about [3390](august_guest_code.pin)?
    U: fine. vacuum the [bedroom](roomba_clean_job.zones) the day she arrives {august_guest_code.pin=3390} {roomba_clean_job.runDate=the 12th}
    A: What time?
    U: [9am](roomba_clean_job.runTime)
    U: her mobile's [0412 555 770](august_guest_code.guest_phone)
  - |
    U: hoover the [front room](roomba_clean_job.zones=living_room) [today](roomba_clean_job.runDate)
    A: Will do.
    U: and a door code for the plumber
    A: What's his name, and from which day?
    U: [Terry](august_guest_code.guest), [wednesday](august_guest_code.valid_from)
    A: Which door?
    U: [rear](august_guest_code.door=back)
    U: put the robot on [turbo](roomba_clean_job.suction=max) too
