service: deepl_translate_text
description: Translate a piece of text
slots:
  text:
    descriptions: Words to translate; input string
    examples: where is the station; thank you for your patience; no parking; I am allergic to nuts; see you soon; the invoice is attached
  src:
    descriptions: Language translated from; source_lang
    examples: English; German; Korean; Finnish; Urdu; Portuguese
  tgt:
    descriptions: Language translated into; target_lang
    examples: French; Japanese; Spanish; Dutch; Vietnamese; Greek
  formality:
    descriptions: Register of the translation; tone
    choices: formal; informal
  alternatives:
    descriptions: Number of versions to return; variants
    choices: 1; 2; 3
  romanize:
    descriptions: Whether to add Latin-letter pronunciation; transliteration
    choices: True; False
conversations:
  - |
    U: how do i say [can we have the bill at 8](text) in [Thai](tgt), i cant read the script so spell it out {romanize=True}
    A: Formal or casual?
    U: [polite](formality=formal)
    U: now [Lao](tgt)
  - |
    U: what's "[tot straks](text)"
    A: That could be either:
       1. **[Dutch](src)** (92% likely)
       2. **[Afrikaans](src)** (8% likely)
       Which shall I assume, and into what language?
    U: the likely one, to [english](tgt) {src=Dutch}
  - |
    U: [Italian](src) to [Polish](tgt)
    A: What's the text?
    U: wait reverse that {src=Polish} {tgt=Italian}
    A: Reversed. The text?
    U: [wszystkiego najlepszego](text)
  - |
    A: Into which language?
    U: my wife's Brazilian but this is for her [Spanish](tgt) teacher
    A: And the text?
    U: [sorry she missed Tuesday's class](text)
    U: give me [a couple](alternatives=2) of ways
  - |
    U: into [Deutsch](tgt) from [Turkish](src), [it's for my mate so use du](formality=informal)
    A: Add pronunciation?
    U: nah {romanize=False}
    U: actually im not sure its turkish, blank that {src=}
  - |
    U: do you do Klingon
    A: Afraid not.
    U: ok [Welsh](tgt): [happy retirement](text)
    A: Which tone?
    U: either {formality=dontcare}
  - |
    U: Translate "[Keep refrigerated](text)", [one](alternatives=1) version only.
    A: Into [French](tgt), like last time?
    U: Not French. [Arabic](tgt).
---
service: lokalise_order_translation
description: Order translation of an app's strings
slots:
  projectName:
    descriptions: Localisation project; project
    examples: iOS app; Checkout web; help articles; onboarding emails; Kiosk UI; game menus
  locales:
    descriptions: Languages to translate into; target locales
    list: true
    examples: German; pt-BR; Japanese; Hebrew; fr-CA; Indonesian
  wordCount:
    descriptions: Number of words; volume
    type: integer
    examples: 1200; 40000; five hundred
  quality:
    descriptions: Level of service; tier
    choices: machine; post_edited; professional
  deadline:
    descriptions: Day it is due; delivery date
    type: date
    examples: Friday; 20 Nov; next Wednesday
  maxCost:
    descriptions: Spending limit; budget
    type: amount
    examples: $900; 2000 euros; £450
  doNotTranslate:
    descriptions: Terms to leave as they are; protected words
    examples: Smart Sync; our brand name; Pro and Max; FitScore; Kite Pay; product codes
conversations:
  - |
    U: [Driver app](projectName), [8400](wordCount) words, [Czech](locales) [Slovak](locales) [Hungarian](locales), by [May 9](deadline)
    A: Which level?
    U: [AI first then a human checks](quality=post_edited)
    A: That comes to $1,510.
    U: i only have [$1,200](maxCost)
    A: Dropping one language would fit.
    U: which has fewest users
    A: [Slovak](locales), with 900.
    U: cut it {-locales=Slovak}
    A: Done. Any terms to protect?
    U: [GoRide, Boost and Wallet+](doNotTranslate)
    A: Noted.
    U: release slipped so [May 16](deadline)
    U: and boss found money, no cap now, delete it {maxCost=}
  - |
    U: quote [marketing site](projectName) in [Korean](locales)
    A: Here are your options:
       1. **[Machine](quality=machine)**: $12, ready [today](deadline)
       2. **[Professional](quality=professional)**: $640, ready [Thursday](deadline)
    U: the proper one, that day's fine {quality=professional} {deadline=Thursday}
  - |
    A: How many words?
    U: 312 keys, about [2,100](wordCount) words
    A: Into?
    U: [es-MX](locales)
    U: [es-ES](locales) also
  - |
    U: [just run it through google](quality=machine), [Tamil](locales) and [Telugu](locales)
    A: By when?
    U: No hurry, any date. {deadline=dontcare}
  - |
    U: The Russian was terrible last time. For [Admin panel](projectName) I want [native linguists](quality=professional).
    A: [Russian](locales) again?
    U: No, [Ukrainian](locales).
  - |
    U: dont touch the word [Snap](doNotTranslate), spend max [€300](maxCost)
    A: Which project?
    U: [camera plugin](projectName)
  - |
    U: what languages are on the order {?locales}
    A: None yet.
    U: [Danish](locales)
---
service: spotify_build_playlist
description: Generate a playlist
slots:
  name:
    descriptions: Playlist title; name
    examples: Sunday slow; gym 2027; Road trip; focus; Dad's 60th; rainy days
  seed_artists:
    descriptions: Artists to base it on; seeds
    list: true
    examples: Radiohead; Burna Boy; Dolly Parton; BTS; Arijit Singh; Daft Punk
  mood:
    descriptions: Feel of the music; vibe
    choices: chill; energetic; sad; romantic
  length:
    descriptions: Total playing time; runtime
    kind: duration
    examples: an hour; 45 min; three hours
  decade:
    descriptions: Era of the songs; decade
    choices: 70s; 80s; 90s; 2000s; 2010s
  explicit:
    descriptions: Whether explicit lyrics are allowed; allow explicit
    choices: True; False
conversations:
  - |
    U: [50 mins](length) of [stuff to sprint to](mood=energetic), [Prodigy](seed_artists) [Pendulum](seed_artists), call it [leg day](name)
    A: Explicit lyrics okay?
    U: hell yes {explicit=True}
    U: throw in [Justice](seed_artists)
  - |
    U: [just got dumped](mood=sad) 💔
    A: I'm sorry. Some artists who understand:
       1. **[Phoebe Bridgers](seed_artists)**
       2. **[Adele](seed_artists)**
       3. **[Frank Ocean](seed_artists)**
       Shall I build around them?
    U: not adele that was our song. other two {seed_artists=Phoebe Bridgers} {seed_artists=Frank Ocean}
    A: How long?
    U: [all night](length)
  - |
    U: [Queen](seed_artists) and [Yes](seed_artists), [seventies](decade=70s), kids will be in the car {explicit=False}
    A: Name?
    U: [Cornwall](name)
    U: wife vetoed [Yes](-seed_artists)
  - |
    A: Any era?
    U: [noughties](decade=2000s)
    A: Mood?
    U: [candlelit dinner](mood=romantic)
    U: eh forget the era {decade=}
  - |
    U: saw Khruangbin in 2019, amazing. anyway something [mellow](mood=chill) like [Sade](seed_artists)
    A: About [two hours](length)?
    U: ya {length=two hours}
  - |
    U: play uh make a list with [bad bunny](seed_artists)
    A: Which decade and mood?
    U: surprise me on both {decade=dontcare} {mood=dontcare}
  - |
    U: [90's](decade=90s) mix named [Mixtape](name)
    A: Created.
    U: rename to [Side B](name)
---
service: plex_play_media
description: Play a film or series on a device at home
slots:
  title:
    descriptions: Film or series; media title
    examples: Severance; Up; The Bear; Spirited Away; Bluey; Blade Runner 2049
  season:
    descriptions: Season number; series no.
    type: integer
    examples: 2; one; 5
  episode:
    descriptions: Episode number; ep
    type: integer
    examples: 7; three; 12
  player:
    descriptions: Device to play on; client
    choices: tv; tablet; phone; projector
  audio_lang:
    descriptions: Language of the soundtrack; audio track
    examples: English; Japanese; Hindi; French; Cantonese; Italian
  sub_lang:
    descriptions: Language of the subtitles; subs
    examples: English; Spanish; Dutch; Chinese; Swedish; Farsi
  resume:
    descriptions: Whether to continue from where it stopped; resume playback
    choices: True; False
conversations:
  - |
    U: [Dark](title) s[2](season) e[5](episode) on the [telly](player=tv), [German](audio_lang) with [English](sub_lang) subs
    A: Resume from 14:02?
    U: from the top {resume=False}
    U: seen this one. [6](episode)
  - |
    U: something for movie night
    A: From your watchlist:
       1. **[Heat](title)** (2h 50m)
       2. **[Paddington 2](title)** (1h 43m)
       3. **[Arrival](title)** (1h 56m)
    U: shortest, on the [big screen in the garden](player=projector) {title=Paddington 2}
  - |
    U: episode [four](episode) of season [three](season) of [Friends](title)
    A: Playing.
    U: no i had them backwards {season=four} {episode=three}
  - |
    A: What would you like to watch?
    U: [24](title)
    A: Season?
    U: [1](season)
    A: Episode?
    U: [9](episode), where i left off {resume=True}
  - |
    U: [Frozen](title) on the [ipad](player=tablet) dubbed in [Polish](audio_lang), subs in the same {sub_lang=Polish}
    A: Playing.
    U: she cant read yet, subtitles off {sub_lang=}
  - |
    U: who directed Jaws
    A: Steven Spielberg.
    U: right. put on [Alien](title)
    A: On which device?
    U: whichever is on {player=dontcare}
  - |
    U: [Squid Game](title) on my [android](player=phone)
    A: With [Korean](audio_lang) audio?
    U: of course {audio_lang=Korean}
    U: which ep am i on {?episode}
---
service: youtube_upload_video
description: Publish a video on YouTube
slots:
  file:
    descriptions: Video file; upload path
    examples: final_v3.mp4; vlog12.mov; GOPR0441.mp4; recital.mkv; export.webm; ep7.mp4
  title:
    descriptions: Title viewers see; video title
    examples: I built a canoe; Tokyo in 48 hours; Easy dal; Fixing a leaky tap; Q&A time; My desk setup
  tags:
    descriptions: Search tags; keywords
    list: true
    examples: woodworking; travel; Minecraft; vegan; tutorial; asmr
  privacyStatus:
    descriptions: Who can watch; visibility
    choices: public; unlisted; private
  publishDate:
    descriptions: Day it goes live; release date
    type: date
    examples: Saturday; 2 Feb; today
  publishTime:
    descriptions: Time it goes live; release time
    type: time
    examples: 5pm; 09:00; noon
  madeForKids:
    descriptions: Whether it is aimed at children; kids content
    choices: True; False
conversations:
  - |
    U: [bike_cut.mp4](file) as [100 miles on a BMX](title), [sunday](publishDate) [4pm](publishTime), tags [cycling](tags) [challenge](tags)
    A: Is it made for kids?
    U: with my language? no {madeForKids=False}
    U: add [bmx](tags) lose [challenge](-tags)
  - |
    U: title ideas for [kimchi.mov](file)
    A: Try one of these:
       1. **[Kimchi the way Grandma made it](title)**
       2. **[Stop buying kimchi](title)**
       I'd also tag it [fermentation](tags) and [korean food](tags).
    U: 2, and both tags {title=Stop buying kimchi} {tags=fermentation} {tags=korean food}
    A: Visibility?
    U: [the whole world](privacyStatus=public)
  - |
    U: It's my granddaughter's recital from June 3rd and I want [only people with the link](privacyStatus=unlisted) to see it.
    A: What's the file called?
    U: [MVI_2210.MP4](file)
    A: And a title?
    U: [Poppy plays Chopin](title)
  - |
    A: When should it go live?
    U: [the 14th](publishDate)
    A: At [6 PM](publishTime)?
    U: my viewers are toddlers, its nursery rhymes. [7am](publishTime) {madeForKids=True}
  - |
    U: schedule [Studio tour](title) for [fri](publishDate)
    A: Scheduled.
    U: sponsor hasnt approved. unschedule it and keep it [just for me](privacyStatus=private) {publishDate=}
  - |
    U: why was my last video demonetised
    A: A music claim at 2:14.
    U: ugh. upload [nomusic.mp4](file), any time of day {publishTime=dontcare}
  - |
    U: tag it [chess](tags)
    A: Added.
    U: and [Magnus Carlsen](tags)
---
service: imagegen_render
description: Generate pictures from a description
slots:
  prompt:
    descriptions: What the picture shows; subject
    examples: a fox in a library; sunset over Lagos; robot making tea; old lighthouse in a storm; bowl of ramen; cats playing poker
  negative:
    descriptions: What must not appear; negative prompt
    examples: text; people; watermarks; blur; cars; extra fingers
  style:
    descriptions: Visual style; preset
    choices: photo; anime; watercolor; 3d; pixel_art
  ar:
    descriptions: Shape of the picture; aspect ratio
    choices: square; portrait; landscape
  n:
    descriptions: Number of pictures; batch size
    choices: 1; 2; 3; 4
  seed:
    descriptions: Random seed; seed
    type: integer
    examples: 42; 918273; 7
  steps:
    descriptions: Sampling steps; iterations
    type: integer
    examples: 30; fifty; 20
conversations:
  - |
    U: [two otters on a tandem](prompt), [ghibli look](style=anime), [16:9](ar=landscape), [4](n) images, seed [1234](seed) steps [40](steps)
    A: Here they are.
    U: no [hats](negative)
    U: seed [1235](seed)
  - |
    U: need a [phone wallpaper](ar=portrait)
    A: Some ideas:
       1. *[misty pine forest at dawn](prompt)*
       2. *[neon jellyfish in deep water](prompt)*
       Or describe your own.
    U: jellyfish! [like an old nintendo game](style=pixel_art) {prompt=neon jellyfish in deep water}
    A: How many?
    U: [a pair](n=2)
  - |
    A: What should I draw?
    U: [an empty beach](prompt) without [boats, birds or footprints](negative)
    A: Style?
    U: [realistic](style=photo)
  - |
    U: [a](n=1) [pixar style](style=3d) picture of [a grumpy teapot](prompt)
    A: Which shape?
    U: [1:1](ar=square)
    A: Seed?
    U: any {seed=dontcare}
  - |
    U: [25](steps) steps on seed [88](seed), [poppies in a jug](prompt)
    A: Done.
    U: unset the seed and try [watercolour](style=watercolor) {seed=}
  - |
    U: would 100 steps look better
    A: Barely. [35](steps) is the sweet spot.
    U: use that {steps=35}
  - |
    U: [dragon over Edinburgh](prompt), anything but anime
    A: [Photo](style=photo), perhaps?
    U: yeah and [three](n=3) of them {style=photo}
---
service: ffmpeg_trim_convert
description: Cut and convert a media file
slots:
  in_file:
    descriptions: File to read; input
    examples: raw.mov; interview.wav; cam2.mkv; screen.webm; zoom_0.mp4; tape3.avi
  out_name:
    descriptions: Name for the result; output
    examples: clip1; teaser; intro_short; final; for_mum; sample
  container:
    descriptions: Output format; container
    choices: mp4; gif; mp3; webm
  skip:
    descriptions: How much to cut from the beginning; start offset
    kind: duration
    examples: 10 seconds; 2 min; 45s
  keep:
    descriptions: Length of the clip; duration
    kind: duration
    examples: 30 seconds; five minutes; 8s
  height:
    descriptions: Vertical resolution; size
    choices: 480; 720; 1080; 2160
  mute:
    descriptions: Whether to strip the sound; no audio
    choices: True; False
conversations:
  - |
    U: [match.mov](in_file) skip [12 min](skip) keep [20 sec](keep) [full hd](height=1080) [mp4](container)
    A: Keep the sound?
    U: no its just me yelling {mute=True}
    U: name it [goal](out_name)
  - |
    U: [demo.mkv](in_file) is too big for Discord
    A: Two ways to get under the limit:
       1. Drop to **[480](height)p** and keep it all
       2. Stay at **[720](height)p** and keep only [40 seconds](keep)
    U: second {height=720} {keep=40 seconds}
    U: leave the audio in {mute=False}
  - |
    A: Which file?
    U: [sermon.mp4](in_file), i [only want the audio](container=mp3)
    A: Trim the start?
    U: [3 minutes](skip)
    U: sorry [4 minutes](skip)
  - |
    U: make [catjump](out_name) out of [VID_0092.mp4](in_file), [looping meme thing](container=gif)
    A: How long?
    U: [3s](keep)
    A: Resolution?
    U: idc {height=dontcare}
  - |
    U: I want [one minute](keep) starting [90 seconds](skip) in, [4K](height=2160).
    A: Ready.
    U: Don't skip anything after all. {skip=}
  - |
    U: is webm smaller than mp4
    A: Usually by about 30%.
    U: the smaller then, for [hero.mov](in_file) {container=webm}
  - |
    U: convert [a.avi](in_file)
    A: Call it [a_converted](out_name)?
    U: nah [wedding1998](out_name)
---
service: elevenlabs_voiceover
description: Turn a script into spoken audio
slots:
  script:
    descriptions: Words to be spoken; text
    examples: Welcome to the show; Please hold; Chapter one; Mind the step; Thanks for listening; Doors closing
  voice:
    descriptions: Named voice; speaker
    kind: first_name
    examples: Rachel; Adam; Bella
  accent:
    descriptions: Accent of the voice; locale
    choices: american; british; australian; indian; irish
  speed:
    descriptions: Speaking rate multiplier; speed
    type: decimal
    examples: 1.1; 0.8; 1.25
  emotion:
    descriptions: Delivery; style
    choices: calm; excited; serious; whisper
  deliver_to:
    descriptions: E-mail the file is sent to; recipient
    kind: email
    examples: ed@pod.fm; studio@kite.tv; ana@me.com
conversations:
  - |
    U: have [Daniel](voice) say "[We open at 9 on Mondays](script)", [BBC sort of accent](accent=british), [0.9](speed)x
    A: Which delivery?
    U: [soothing](emotion=calm)
    U: send to [front@spa.co.uk](deliver_to)
  - |
    U: voice for a true crime intro
    A: These suit the genre:
       - **[Clyde](voice)**: gravelly, older
       - **[Nicole](voice)**: soft, close to the mic
       I'd use a [serious](emotion) delivery.
    U: the soft one but [hushed](emotion=whisper) {voice=Nicole}
    A: And the script?
    U: [Nobody saw her leave](script)
  - |
    A: What should it say?
    U: [Happy birthday Sam](script), [really hyped](emotion=excited)
    A: Accent?
    U: [aussie](accent=australian)
  - |
    U: 1.5 was way too quick, try [1.2](speed) with [Grace](voice)
    A: Done.
    U: remove the speed setting altogether {speed=}
  - |
    U: Need [Your call is important](script) for our callers in [Chennai](accent=indian), local accent.
    A: Any particular voice?
    U: Any will do. {voice=dontcare}
  - |
    U: can you do Morgan Freeman
    A: No, but [Bill](voice) is deep and warm.
    U: bill it is, [US](accent=american) {voice=Bill}
  - |
    U: mail it to [cian@rte.ie](deliver_to)
    A: Sure. Accent?
    U: [dublin](accent=irish)
    U: whats the script say now {?script}
---
services: ffmpeg_trim_convert; youtube_upload_video
conversations:
  - |
    U: cut [stream.mkv](ffmpeg_trim_convert.in_file) to [8 minutes](ffmpeg_trim_convert.keep), save as [highlights](ffmpeg_trim_convert.out_name)
    A: Done.
    U: upload the result [tomorrow](youtube_upload_video.publishDate) {youtube_upload_video.file=highlights}
    A: Title?
    U: [Best fails of March](youtube_upload_video.title)
    U: oh re-export at [720p](ffmpeg_trim_convert.height=720) first
  - |
    U: publish [talk.mp4](youtube_upload_video.file) as [unlisted](youtube_upload_video.privacyStatus)
    A: Uploaded.
    U: and make an [mp3](ffmpeg_trim_convert.container) from that file {ffmpeg_trim_convert.in_file=talk.mp4}
    A: Name?
    U: [talk_audio](ffmpeg_trim_convert.out_name)
---
services: deepl_translate_text; elevenlabs_voiceover
conversations:
  - |
    U: [please remove your shoes](deepl_translate_text.text) in [Japanese](deepl_translate_text.tgt)
    A: Translated.
    U: also have [Lily](elevenlabs_voiceover.voice) read the original aloud {elevenlabs_voiceover.script=please remove your shoes}
    A: At what speed?
    U: [0.85](elevenlabs_voiceover.speed)
    U: make the translation [very respectful](deepl_translate_text.formality=formal)
  - |
    U: record [Last orders](elevenlabs_voiceover.script) in an [irish](elevenlabs_voiceover.accent) accent
    A: Recorded.
    U: translate something else for me {@deepl_translate_text}
    A: What, and into which language?
    U: [cash only](deepl_translate_text.text), [Mandarin](deepl_translate_text.tgt)
---
services: spotify_build_playlist; plex_play_media
conversations:
  - |
    U: put [Barbie](plex_play_media.title) on and make me a [Dua Lipa](spotify_build_playlist.seed_artists) playlist
    A: Where should the film play?
    U: [the samsung in the lounge](plex_play_media.player=tv)
    A: And the playlist's name?
    U: name it after the film {spotify_build_playlist.name=Barbie}
  - |
    U: [eighties](spotify_build_playlist.decade=80s) playlist, [90 min](spotify_build_playlist.length)
    A: Ready.
    U: now [Stranger Things](plex_play_media.title)
    A: Which season?
    U: [4](plex_play_media.season)
    U: add [Kate Bush](spotify_build_playlist.seed_artists) to the mix
  - |
    U: ok so we've got people coming round at 7 and I've done nothing, the oven's not even on, can you throw together [three hours](spotify_build_playlist.length) of [laid back](spotify_build_playlist.mood=chill) stuff along the lines of [Norah Jones](spotify_build_playlist.seed_artists) and stick [Moana](plex_play_media.title) on for the kids so they stay out of the kitchen
    A: On which device should the film play?
    U: [kindle fire](plex_play_media.player=tablet)
    A: Any subtitles?
    U: [french](plex_play_media.sub_lang), their cousin's visiting
    U: no swearing in the music {spotify_build_playlist.explicit=False}
    U: they're shouting for [Encanto](plex_play_media.title) now
