service: minecraft_server_create
description: Set up a hosted Minecraft server
slots:
  world:
    descriptions: Name of the world; server name
    examples: Blockville; SMP 3; Nether Nerds; castle; Skyland; dads world
  gamemode:
    descriptions: Game mode; mode
    choices: survival; creative; hardcore
  max_players:
    descriptions: Most players at once; player slots
    type: integer
    examples: 10; four; 32
  ram_gb:
    descriptions: Memory in GB; RAM
    type: integer
    examples: 4; eight; 16
  mods:
    descriptions: Mods to install; plugins
    list: true
    examples: Create; WorldEdit; JourneyMap; Pixelmon; Sodium; Dynmap
  pvp:
    descriptions: Whether players can hurt each other; player combat
    choices: True; False
  seed:
    descriptions: World seed; map seed
    kind: code
    examples: 8675309; -44120; glacier7
conversations:
  - |
    U: [Goblin Town](world), [12](max_players) slots [6](ram_gb) gigs, [one life only](gamemode=hardcore)
    A: PvP?
    U: ofc {pvp=True}
    A: Any mods?
    U: [Terralith](mods) n [Waystones](mods)
    A: With those I'd go to [8](ram_gb) GB.
    U: how much more is that
    A: $4 a month.
    U: k do it {ram_gb=8}
    A: Upgraded.
    U: seed [90210](seed)
    A: That spawns you in an ocean.
    U: bruh remove it {seed=}
    U: also [waystones](-mods=Waystones) is cheating apparently
    A: Removed.
    U: how many slots was it {?max_players}
  - |
    U: My son is 8 and wants to [just build with no monsters](gamemode=creative) with his cousins. No fighting each other. {pvp=False}
    A: Lovely! Two sizes would work:
       1. **Small:** [5](max_players) players, [2](ram_gb) GB, $5
       2. **Medium:** [15](max_players) players, [4](ram_gb) GB, $11
    U: Small is plenty. {max_players=5} {ram_gb=2}
    A: What shall we call it?
    U: [Arlo Land](world)
  - |
    A: How many players?
    U: [20](max_players)
    A: RAM?
    U: [10](ram_gb)
  - |
    U: [survial](gamemode=survival) w [Biomes O Plenty](mods)
    A: Seed?
    U: any {seed=dontcare}
  - |
    U: old server had Optifine and lagged. this one gets [Lithium](mods)
    A: Add [Chunky](mods) too?
    U: sure {mods=Chunky}
  - |
    U: call it [pit](world)
    A: Done.
    U: no wait [The Pit 2](world)
  - |
    U: can switch players join
    A: With the [Geyser](mods) plugin, yes.
    U: need that then, [seven](max_players) of us {mods=Geyser}
---
service: steam_gift_game
description: Buy a game as a gift on Steam
slots:
  game:
    descriptions: Game to give; title
    examples: Hades; Stardew Valley; Portal 2; Elden Ring; Civilization VI; Celeste
  edition:
    descriptions: Edition; version
    choices: standard; deluxe; ultimate
  friend:
    descriptions: Account receiving it; recipient's handle
    examples: xX_moth_Xx; lazyotter; Kev1987; pixel_nan; DrBoom; sushi.cat
  signed:
    descriptions: Name the gift is from; sender
    kind: first_name
    examples: Mia; Jorge; Tunde
  note:
    descriptions: Gift message; card text
    examples: Happy birthday; get good; Enjoy; you owe me; Merry Christmas nerd; co-op tonight
  deliver_on:
    descriptions: Day it arrives; delivery date
    type: date
    examples: today; Dec 25; Saturday
  pay:
    descriptions: How to pay; payment method
    choices: card; paypal; wallet_balance
conversations:
  - |
    U: [Baldur's Gate 3](game) for [frogwizard](friend) on [the 19th](deliver_on), from [Ash](signed), [visa](pay=card)
    A: Which edition?
    U: [base game](edition=standard)
    U: write [see you in 200 hours](note)
  - |
    U: what does [mellow_yak](friend) want
    A: Top of their wishlist:
       1. **[Hollow Knight](game)**: $7.49
       2. **[Cyberpunk 2077](game)**: $29.99
       3. **[Balatro](game)**: $14.99
    U: i've got 16 in [my steam funds](pay=wallet_balance) so the 14.99 one {game=Balatro}
  - |
    A: Which game?
    U: he has Terraria already. [It Takes Two](game)
    A: His handle?
    U: [noodle99](friend)
    A: And from?
    U: [Bex](signed)
  - |
    U: [Forza Horizon 5](game), [the one with everything](edition=ultimate), [pay pal](pay=paypal)
    A: Deliver [today](deliver_on)?
    U: no his bday is [aug 2](deliver_on)
  - |
    U: [Inside](game) to [ghostpepper](friend), sign it [Lou](signed)
    A: Ready.
    U: make it anonymous actually {signed=}
  - |
    U: can she refund it if she hates it
    A: Within 14 days, yes.
    U: ok [The Sims 4](game) [delux](edition=deluxe)
    A: A message?
    U: anything, you pick {note=dontcare}
  - |
    U: Gift for my grandson, he goes by [TankTop12](friend). Say [Well done on your exams](note).
    A: Which game?
    U: I must ask his mother.
---
service: battlefy_tournament
description: Create an esports tournament
slots:
  game:
    descriptions: Game played; title
    examples: Valorant; Rocket League; Smash Ultimate; Dota 2; Tekken 8; Mario Kart
  format:
    descriptions: Bracket type; format
    choices: single_elim; double_elim; round_robin; swiss
  teamSize:
    descriptions: Players per team; roster size
    choices: 1; 2; 3; 4; 5
  maxTeams:
    descriptions: Most entries accepted; bracket size
    type: integer
    examples: 16; thirty two; 8
  entryFee:
    descriptions: Cost to enter; buy-in
    type: amount
    examples: $5; £10; 200 rupees
  prizePool:
    descriptions: Total prize money; pot
    type: amount
    examples: $500; £1k; 250 euros
  regCloses:
    descriptions: Last day to register; sign-up deadline
    type: date
    examples: Friday; 10 June; the 1st
  eventDate:
    descriptions: Day of the matches; tournament date
    type: date
    examples: Saturday; 14 June; the 5th
conversations:
  - |
    U: [CS2](game) [5v5](teamSize=5) [16](maxTeams) teams [$25](entryFee) in [$300](prizePool) pot on [nov 15](eventDate)
    A: Format?
    U: [with a losers bracket](format=double_elim)
    A: When do sign-ups close?
    U: [nov 12](regCloses)
  - |
    U: office [FIFA](game) comp, [6](maxTeams) of us playing [solo](teamSize=1)
    A: With six you could do:
       1. **[Round robin](format=round_robin)**: 15 matches, everyone meets
       2. **[Knockout](format=single_elim)**: 5 matches, done over lunch
    U: the quick one {format=single_elim}
    U: winner gets [fifty quid](prizePool)
  - |
    A: What are the fee and the prize?
    U: prize [₹10,000](prizePool), fee [₹100](entryFee)
    A: Which game?
    U: [BGMI](game), [squads of four](teamSize=4)
  - |
    U: register by [March 3](regCloses), play [March 8](eventDate), [Fortnite](game) [duos](teamSize=2)
    A: Entry fee of [$10](entryFee)?
    U: its a school, so no
    U: and push play to [March 15](eventDate)
  - |
    U: last year 40 showed up. cap at [64](maxTeams), [swiss](format), [€3](entryFee)
    A: Saved.
    U: scrap the fee we got a sponsor {entryFee=}
  - |
    U: [Apex](game) [trios](teamSize=3)
    A: Which format?
    U: no preference {format=dontcare}
  - |
    U: when do signups close {?regCloses}
    A: No date yet. [Thursday](regCloses)?
    U: ok {regCloses=Thursday}
---
service: dnd_character_builder
description: Create a tabletop role-playing character
slots:
  char_name:
    descriptions: Name of the character; PC name
    examples: Thorn; Elara Moonfall; Grub; Sir Pell; Nyx; Brother Ansel
  player:
    descriptions: Real name of the player; owner
    kind: person
    examples: Jake; Priya N; Tom Healy
  cls:
    descriptions: Character class; class
    choices: fighter; wizard; rogue; cleric; bard
  species:
    descriptions: Ancestry; race
    examples: elf; dwarf; tiefling; half-orc; gnome; dragonborn
  lvl:
    descriptions: Starting level; level
    type: integer
    examples: 1; five; 12
  gold:
    descriptions: Starting gold pieces; gp
    type: integer
    examples: 50; two hundred; 15
  gear:
    descriptions: Items carried; inventory
    list: true
    examples: rope; longsword; lute; healing potion; lantern; shield
conversations:
  - |
    U: lvl [3](lvl) [halfling](species) [thief](cls=rogue) called [Pip](char_name), [40](gold) gp, [dagger](gear) and [lockpicks](gear)
    A: Who's playing Pip?
    U: [Hollie](player)
    U: trade the [dagger](-gear) for a [shortbow](gear)
  - |
    U: first time, I want to [heal people](cls=cleric)
    A: Great pick! Some names to try:
       1. **[Sister Maren](char_name)**, a [human](species)
       2. **[Dolgrin](char_name)**, a [hill dwarf](species)
    U: the dwarf but call him [Keith](char_name) {species=hill dwarf}
    A: Add a [mace](gear) and [chain mail](gear)?
    U: yes to both {gear=mace} {gear=chain mail}
  - |
    A: Character name?
    U: [Raven](char_name)
    A: And yours?
    U: [Robin](player)
    A: Level?
    U: DM said 4 then changed to [6](lvl)
  - |
    U: my last guy was a goliath fighter and died. now a [kobold](species) who [sings](cls=bard)
    A: Starting gold?
    U: whatever {gold=dontcare}
  - |
    U: [gandalf type](cls=wizard) with [staff](gear), [spellbook](gear), [pipe](gear)
    A: Added.
    U: we start in prison, remove all gear {gear=}
    U: [0](gold) gold too
  - |
    U: are orcs good fighters
    A: Very.
    U: that combo then, [orc](species) [fighter](cls)
  - |
    U: [Marco](player) plays [Vex](char_name)
    A: Saved.
    U: he's rethinking the name, blank it {char_name=}
---
service: lichess_challenge
description: Challenge someone to an online chess game
slots:
  opponent:
    descriptions: User to challenge; opponent handle
    examples: knightowl; DrNykter; pawnstar77; anna_c; e4_enjoyer; rookie
  clock:
    descriptions: Minutes on each clock; base time
    type: integer
    examples: 5; ten; 30
  increment:
    descriptions: Seconds added per move; increment
    type: integer
    examples: 2; zero; 15
  color:
    descriptions: Side the user plays; colour
    choices: white; black
  variant:
    descriptions: Rules; variant
    choices: standard; chess960; crazyhouse; atomic
  rated:
    descriptions: Whether it affects ratings; rated game
    choices: True; False
conversations:
  - |
    U: [3](clock)+[2](increment) vs [bishopbasher](opponent) rated {rated=True}
    A: Which colour?
    U: [i want to move first](color=white)
    U: make it [5](clock) mins
  - |
    U: find me a game, im 1450
    A: Friends online now:
       1. **[tal_fan](opponent)** (1820)
       2. **[slowloris](opponent)** (1475)
       3. **[mimi2014](opponent)** (990)
    U: closest to me {opponent=slowloris}
    A: [10](clock) minutes with [5](increment) seconds?
    U: good. just for fun tho {clock=10} {increment=5} {rated=False}
  - |
    A: Minutes?
    U: [15](clock)
    A: Increment?
    U: [10](increment)
    A: Colour?
    U: either {color=dontcare}
  - |
    U: [fischer random](variant=chess960) with [oleg_k](opponent), give him white {color=black}
    A: Sent.
    U: he says [normal chess](variant=standard) only
  - |
    U: [the one where pieces explode](variant=atomic), [one](clock) minute, [1](increment) sec
    A: Against whom?
    U: [zugzwanger](opponent)
    U: take the increment off {increment=}
  - |
    U: lost 6 in a row to queenbee, anyone but her
    A: How about [patzer_pete](opponent)?
    U: go {opponent=patzer_pete}
  - |
    U: whats crazyhouse
    A: Captured pieces can be dropped back in.
    U: sounds awful
---
service: twitch_stream_schedule
description: Add a stream to a Twitch channel's schedule
slots:
  category:
    descriptions: Game or category streamed; category
    examples: Just Chatting; Zelda; GeoGuessr; League of Legends; Art; Dark Souls
  title:
    descriptions: Title of the stream; headline
    examples: no hit run; cozy Sunday; road to Diamond; first playthrough; sub games; charity marathon
  day:
    descriptions: Day of the stream; date
    type: date
    examples: Friday; 8 Oct; tonight
  go_live:
    descriptions: Starting time; start
    type: time
    examples: 8pm; 19:30; noon
  hours:
    descriptions: How long it runs; duration
    kind: duration
    examples: 3 hours; 90 min; 24h
  guests:
    descriptions: Other streamers joining; co-streamers
    list: true
    examples: lunabyte; CaptainCrumb; mossy; JayPlays; tofu_tv; Redd
  recurring:
    descriptions: Whether it repeats weekly; weekly
    choices: True; False
conversations:
  - |
    U: [Phasmophobia](category) [oct 31](day) [9pm](go_live) [4 hrs](hours) with [spookykat](guests) and [Bram](guests)
    A: Weekly?
    U: one off {recurring=False}
    U: [bram](-guests=Bram) chickened out, [nixie](guests) is in
  - |
    U: when should i stream [Factorio](category)
    A: Your viewers are most active:
       - **[Tuesday](day)** from [7 PM](go_live)
       - **[Sunday](day)** from [2 PM](go_live)
       Weekends have more competition, though.
    U: weekday then, every week {day=Tuesday} {go_live=7 PM} {recurring=True}
    A: Title?
    U: [the factory must grow](title)
  - |
    A: What are you streaming?
    U: was gonna be Overwatch but [Tetris](category)
    A: Starting?
    U: work ends at 6 so [7.30](go_live)
    A: For how long?
    U: no idea yet
  - |
    U: [birthday bash](title) [saturday](day) for [12 hours](hours)
    A: Scheduled.
    U: who am i kidding. [six hours](hours)
    U: and pull the title i'll think of a better one {title=}
  - |
    U: [Cooking](category) stream [tomoz](day)
    A: What time?
    U: dont mind {go_live=dontcare}
  - |
    U: how do i get partner
    A: You need 75 average viewers.
    U: lol. put [Skyrim](category) down for [the 3rd](day)
  - |
    U: add [PandaPat](guests)
    A: Added.
    U: what time do we start {?go_live}
---
service: discord_giveaway_bot
description: Run a giveaway in a Discord server
slots:
  prize:
    descriptions: What is given away; prize
    examples: Nitro; a Switch game; signed poster; Amazon voucher; mechanical keyboard; beta key
  winners:
    descriptions: Number of winners; winner count
    choices: 1; 2; 3; 4; 5
  runs_for:
    descriptions: How long entries are open; duration
    kind: duration
    examples: 24h; a week; 3 days
  min_membership:
    descriptions: How long entrants must have been members; tenure requirement
    kind: duration
    examples: 30 days; two weeks; 6 months
  channel:
    descriptions: Channel it is posted in; channel
    examples: giveaways; general; lounge; events; vip-chat; news
  role_required:
    descriptions: Role needed to enter; gate role
    examples: Booster; verified; Patron; Level 10; OG; subscriber
conversations:
  - |
    U: [AirPods](prize) [one](winners=1) winner [48h](runs_for) in [#drops](channel), must have been here [a month](min_membership)
    A: Any role needed?
    U: [Regulars](role_required)
    U: extend to [72h](runs_for)
  - |
    U: we hit 5000 members, want to give out [Steam keys](prize)
    A: Congrats! A typical setup is:
       - **Winners:** [3](winners)
       - **Open for:** [5 days](runs_for)
       - **Members for at least:** [7 days](min_membership)
    U: [five](winners=5) winners, otherwise yes {runs_for=5 days} {min_membership=7 days}
  - |
    A: How long should it run?
    U: [an hour](runs_for)
    A: Minimum time on the server?
    U: [10 days](min_membership)
    A: Channel?
    U: wherever {channel=dontcare}
  - |
    U: [hoodie](prize) for [Tier 3](role_required) only
    A: Posted.
    U: people are mad, drop the role thing {role_required=}
    U: and pick [a couple](winners=2) of winners
  - |
    U: last time a bot won the Xbox
    A: A membership rule helps. [14 days](min_membership)?
    U: stricter, [90 days](min_membership)
  - |
    U: raffle a [custom emote](prize)
    A: In [general](channel)?
    U: not general. [art-corner](channel)
  - |
    U: can mods enter
    A: Yes.
    U: cool, prize is [Lego Bonsai](prize)
---
service: igdb_game_search
description: Find video games to play
slots:
  similar_to:
    descriptions: Game it should resemble; reference title
    examples: Animal Crossing; Doom; Slay the Spire; Uncharted; XCOM; Outer Wilds
  platforms:
    descriptions: Systems it must run on; platforms
    list: true
    choices: pc; playstation; xbox; switch; mobile
  genre:
    descriptions: Type of game; genre
    choices: rpg; shooter; puzzle; racing; strategy; horror
  year_from:
    descriptions: Earliest release year; released after
    type: integer
    examples: 2015; 1998; 2022
  year_to:
    descriptions: Latest release year; released before
    type: integer
    examples: 2020; 2005; 2026
  price_max:
    descriptions: Highest price; budget
    type: amount
    examples: $20; £40; 15 euros
  coop:
    descriptions: Whether it needs co-op play; co-op
    choices: True; False
conversations:
  - |
    U: like [Overcooked](similar_to), [ps5](platforms=playstation), under [$25](price_max), me and my gf together {coop=True}
    A: Try Moving Out or PlateUp.
    U: she has a [nintendo](platforms=switch) so that too
    U: nothing older than [2020](year_from)
  - |
    U: something [that'll scare me](genre=horror)
    A: Which of these is closest to your taste?
       1. **[Resident Evil 4](similar_to)**: action-heavy
       2. **[Amnesia](similar_to)**: no weapons, just hiding
    U: hiding {similar_to=Amnesia}
    A: Platform?
    U: [gaming laptop](platforms=pc)
  - |
    U: [FPS](genre=shooter) from between [1996](year_from) and [2004](year_to)
    A: 212 results.
    U: up to [2001](year_to)
    A: Co-op?
    U: dont care {coop=dontcare}
  - |
    A: What do you play on?
    U: sold the xbox, just my [iphone](platforms=mobile) now
    A: Genre?
    U: [brain teasers](genre=puzzle), on my own {coop=False}
  - |
    U: [cars](genre=racing), [series x](platforms=xbox), [a fiver](price_max) tops
    A: Nothing at that price.
    U: forget the price then {price_max=}
  - |
    U: is GTA 6 any good
    A: Reviews are strong. Want similar games?
    U: no. more like [Age of Empires](similar_to)
  - |
    U: [role playing](genre=rpg) on [pc](platforms) and [switch](platforms)
    A: 640 results.
    U: [pc](-platforms) isnt needed
---
services: igdb_game_search; steam_gift_game
conversations:
  - |
    U: [strategy](igdb_game_search.genre) games like [Into the Breach](igdb_game_search.similar_to)
    A: [Wargroove](steam_gift_game.game) is the top match.
    U: gift that to [hexagonal](steam_gift_game.friend) {steam_gift_game.game=Wargroove}
    A: When?
    U: [friday](steam_gift_game.deliver_on)
    U: and keep searching, under [£10](igdb_game_search.price_max)
  - |
    U: send [Unpacking](steam_gift_game.game) to [beanie](steam_gift_game.friend)
    A: Sent.
    U: find me others like it {igdb_game_search.similar_to=Unpacking}
    A: Released since when?
    U: [2018](igdb_game_search.year_from)
---
services: battlefy_tournament; twitch_stream_schedule
conversations:
  - |
    U: [Street Fighter 6](battlefy_tournament.game) tourney [July 12](battlefy_tournament.eventDate), signups end [July 10](battlefy_tournament.regCloses)
    A: Created.
    U: im streaming it, from [3pm](twitch_stream_schedule.go_live) {twitch_stream_schedule.category=Street Fighter 6} {twitch_stream_schedule.day=July 12}
    A: Title?
    U: [Summer Showdown](twitch_stream_schedule.title)
    U: prize is [$150](battlefy_tournament.prizePool)
  - |
    U: stream [Hearthstone](twitch_stream_schedule.category) [tonight](twitch_stream_schedule.day)
    A: Added.
    U: and a bracket for a different game {@battlefy_tournament}
    A: Which game, and how many entries?
    U: [Brawlhalla](battlefy_tournament.game) [24](battlefy_tournament.maxTeams)
---
services: minecraft_server_create; discord_giveaway_bot
conversations:
  - |
    U: server [Emberfall](minecraft_server_create.world) for [30](minecraft_server_create.max_players), and give away [VIP rank](discord_giveaway_bot.prize) on discord
    A: How many winners?
    U: [3](discord_giveaway_bot.winners)
    A: And how much RAM?
    U: [12](minecraft_server_create.ram_gb)
  - |
    U: giveaway runs [2 weeks](discord_giveaway_bot.runs_for) in [mc-chat](discord_giveaway_bot.channel)
    A: Prize?
    U: [a cape](discord_giveaway_bot.prize)
    U: put [EssentialsX](minecraft_server_create.mods) on the server while youre at it
  - |
    U: so our community turns 3 next month and last year we did a movie night that like 4 people came to, so this time i want a proper [survival](minecraft_server_create.gamemode) server called [Year Three](minecraft_server_create.world) and a raffle for a [Razer mouse](discord_giveaway_bot.prize) to get people hyped
    A: Fun! For the raffle, I could limit it to:
       1. **[Veterans](discord_giveaway_bot.role_required)** (88 members)
       2. **[Members](discord_giveaway_bot.role_required)** (1,240 members)
    U: bigger group {discord_giveaway_bot.role_required=Members}
    A: How long should entries stay open?
    U: [ten days](discord_giveaway_bot.runs_for)
    A: And player slots on the server?
    U: [50](minecraft_server_create.max_players)
    U: peaceful vibes, no pvp {minecraft_server_create.pvp=False}
    U: hold the prize, sponsor might send something else {discord_giveaway_bot.prize=}
