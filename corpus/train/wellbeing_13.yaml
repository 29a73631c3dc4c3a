service: blood_donor_session
description: Book to give blood at a hospital donor centre
slots:
  donation:
    descriptions: What is being donated; donation type
    choices: whole_blood; plasma; platelets
  blood_group:
    descriptions: The donor's blood group; blood type
    examples: O negative; A+; B pos; AB-; O+; A neg
  last_gave:
    descriptions: Date of the previous donation; last donated
    type: date
    examples: 3 March; last June; 12/01
  give_on:
    descriptions: Day of this donation; appointment
    type: date
    examples: Friday; 20 Aug; tomorrow
  visited:
    descriptions: Country visited recently; recent travel
    kind: country
    examples: Brazil; Nigeria; Spain
  arm:
    descriptions: Arm to use; preferred arm
    choices: left; right
  centre:
    descriptions: Donor centre to attend; venue
    examples: Town Hall; West End; St George's; Riverside; the mobile unit; Plymouth Grove
conversations:
  - |
    U: [the usual pint](donation=whole_blood) on [Thursday](give_on), last gave [2 Feb](last_gave), I'm [O neg](blood_group)
    A: Any recent travel?
    U: [Mexico](visited)
    A: When was that?
    U: oh three years back. not recent is it, take it off {visited=}
    A: [Corn Exchange](centre) or [Southmead](centre)?
    U: which has parking
    A: Southmead.
    U: there {centre=Southmead}
    A: Which arm?
    U: not the right, it bruised like a plum {arm=left}
    U: I've a cold coming, Thursday's out {give_on=}
    A: Shall we say [the 19th](give_on)?
    U: the 19th is my driving test, [the 20th](give_on)
    A: Booked.
    U: do you still do the orange biscuits
  - |
    U: [the straw coloured liquid part](donation=plasma), [AB positive](blood_group)
    A: Our card says A positive.
    U: huh. blank it and retest me {blood_group=}
  - |
    U: [the clotting cells, for cancer patients](donation=platelets), either arm {arm=dontcare}
    A: When did you last give?
    U: [May 5](last_gave). want to come [June 5](give_on)
  - |
    U: going to Kenya next year, just back from [Italy](visited)
    A: Thanks. Which centre?
    U: [Leeds City](centre)
    U: no that's shut isn't it. remove {centre=}
  - |
    U: book [plasma](donation)
    A: It takes about 90 minutes.
    U: not on a lunch break. cancel plasma {donation=}
    A: [Whole blood](donation=whole_blood) is quicker.
    U: go on {donation=whole_blood}
  - |
    U: my dad's B neg, I'm [B+](blood_group). use the [right](arm)
    A: Day?
    U: haven't decided
  - |
    U: when did I last donate {?last_gave}
    A: [9 November](last_gave).
    U: ok [Monday](give_on)
---
service: couples_therapy_booking
description: Book relationship counselling
slots:
  partnerA:
    descriptions: Name of the person booking; first partner
    kind: first_name
    examples: Sam; Leila; Marc
  partnerB:
    descriptions: Name of their partner; second partner
    kind: first_name
    examples: Alex; Dev; Rose
  issue:
    descriptions: Main reason for coming; concern
    choices: communication; infidelity; money; parenting; premarital
  together:
    descriptions: How long the couple have been together; relationship length
    kind: duration
    examples: 6 years; eighteen months; two decades
  approach:
    descriptions: Therapy method wanted; modality
    examples: Gottman; EFT; Imago; CBT; psychodynamic; narrative therapy
  sessionTime:
    descriptions: Time of the session; time
    type: time
    examples: 6pm; 7:30; noon
conversations:
  - |
    U: my husband [Tariq](partnerB) and I (I'm [June](partnerA)), [12 years](together), [we talk past each other](issue=communication). [Gottman](approach) if possible, [7pm](sessionTime)
    A: Our Gottman therapist has no evenings.
    U: the time matters more, drop the method {approach=}
  - |
    U: [she had an affair](issue=infidelity)
    A: I'm sorry. Your names?
    U: [Paul](partnerA), [Erin](partnerB)
    U: can you not have the reason written down {issue=}
  - |
    U: nothing's wrong! [tune-up before the wedding](issue=premarital) 💍
    A: How long together?
    U: engaged 6 months, together [four years](together)
    A: [5](sessionTime) or [8](sessionTime)?
    U: later {sessionTime=8}
  - |
    U: it isn't the kids, it's [his secret credit cards](issue=money)
    A: Any approach?
    U: whatever works {approach=dontcare}
    A: His name?
    U: [Bill](partnerB)
    U: he hasn't agreed to come, so don't put his name yet {partnerB=}
  - |
    U: [can't agree on bedtimes or discipline](issue=parenting), [6:30](sessionTime)
    A: Booked.
    U: 6:30 IS bedtime, what am I doing. not that {sessionTime=}
  - |
    U: we did CBT and hated it
    A: Some couples prefer [EFT](approach).
    U: we'll give it a go {approach=EFT}
  - |
    U: [Noor](partnerA) here, booking with my wife [Cass](partnerB)
    A: Thank you.
    U: is the fee per person
---
service: mobile_barber_house_call
description: Have a barber come to the customer
slots:
  services:
    descriptions: Grooming wanted; services
    list: true
    choices: haircut; wet_shave; beard_trim; grey_blending; nose_wax
  addr:
    descriptions: Where the barber should go; address
    kind: address
    examples: 10 Dock St; Apt 5, 220 Lake Ave; 3 The Mews
  guard:
    descriptions: Clipper guard number for the sides; grade
    choices: 1; 2; 3; 4
  dt:
    descriptions: Day of the visit; date
    type: date
    examples: Friday; tomorrow; 21 June
  tm:
    descriptions: Time of the visit; time
    type: time
    examples: 8am; 6:30; two
  product:
    descriptions: Styling product to finish with; finish
    examples: Brylcreem; matte clay; Uppercut; sea salt spray; Layrite; pomade
conversations:
  - |
    U: [trim on top](services=haircut), [number two](guard=2) sides, [hot towel and cut-throat](services=wet_shave), [44 Canal St](addr), [fri](dt) [7am](tm)
    A: Booked.
    U: missus likes the stubble, no [shave](-services=wet_shave)
    U: and 7am's mental, I'll text a time {tm=}
  - |
    U: [hide the silver bits](services=grey_blending) before my interview on Monday. come [Sunday](dt)
    A: Address?
    U: [9 Fort Road](addr)
    A: Add a [beard trim](services=beard_trim)?
    U: haven't got one
  - |
    U: [cut](services=haircut), finish with [American Crew](product)
    A: Which guard?
    U: last time was a 1 and too short. [3](guard)
    U: skip the product, going swimming after {product=}
  - |
    U: [rip out the nostril hair](services=nose_wax) and [neaten the beard](services=beard_trim) at [200 King St](addr)
    A: Is that an office?
    U: yeah and boss says no. scrap the address {addr=}
  - |
    U: no gel or anything shiny
    A: [Texture powder](product)?
    U: ok {product=Texture powder}
    A: When?
    U: any day, [six](tm) {dt=dontcare}
  - |
    U: [shortest guard you have](guard=1)
    A: That will show scalp.
    U: hm. hold off, decide when you're here {guard=}
  - |
    U: for my dad, [shave](services=wet_shave), [tmrw](dt)
    A: [10](tm) or [3](tm)?
    U: nurse comes at 10 {tm=3}
---
service: rowing_club_taster
description: Book a taster session at a rowing club
slots:
  boat:
    descriptions: Boat to try; craft
    choices: single; double; four; eight
  seat:
    descriptions: Role in the boat; role
    choices: rower; cox
  can_swim:
    descriptions: Whether the person can swim 50 metres; swimmer
    choices: True; False
  weight_kg:
    descriptions: Body weight in kilograms; weight
    type: decimal
    examples: 72; 58.5; 95
  outing:
    descriptions: Day of the session; date
    type: date
    examples: Saturday; 3 April; the 10th
  heard_via:
    descriptions: Where the person heard of the club; source
    examples: Instagram; a flyer; Reddit; freshers' fair; BBC Radio; Meetup
conversations:
  - |
    U: saw you on [TikTok](heard_via). I want to [steer and shout](seat=cox) in [the big Boat Race one](boat=eight). [54](weight_kg) kg
    A: Can you swim?
    U: like a fish {can_swim=True}
    U: can you delete my weight actually {weight_kg=}
  - |
    U: [sculling by myself](boat=single) [Sunday](outing)
    A: Beginners usually capsize those.
    U: in January? no thanks {boat=}
    A: A [quad](boat=four) is steadier.
    U: alright {boat=four}
  - |
    U: [me and a mate in one boat](boat=double), [pulling the oars](seat=rower)
    A: Can you swim 50 metres?
    U: I'd manage about 5 {can_swim=False}
  - |
    U: any boat any seat {boat=dontcare} {seat=dontcare}
    A: How did you hear of us?
    U: not facebook, I think [Nextdoor](heard_via)
    U: nah can't remember, leave it blank {heard_via=}
  - |
    U: [the 12th](outing), [eighty eight](weight_kg) kilos
    A: The river's on red flag that day.
    U: so cancel the 12th {outing=}
    A: [The 19th](outing)?
    U: I'll let you know
  - |
    U: I don't want to cox {seat=rower}
    A: [Saturday](outing) or [Wednesday](outing)?
    U: midweek {outing=Wednesday}
  - |
    U: is it really 6am starts
    A: Tasters are at 10.
    U: phew. [tomorrow](outing)
---
service: graduation_gown_tickets
description: Order a gown and guest tickets for a university graduation
slots:
  award:
    descriptions: Degree being awarded; qualification
    choices: bachelor; master; doctorate
  tickets:
    descriptions: Number of ceremony tickets; guest seats
    type: integer
    examples: 2; three; 4
  reception:
    descriptions: Number of places at the drinks reception; reception places
    type: integer
    examples: 3; one; 5
  gown:
    descriptions: Whether the gown is hired or bought; gown option
    choices: hire; buy
  read_as:
    descriptions: Name to be read out on stage; announced name
    kind: person
    examples: Oluwaseun Ade; Kate Marie Lowe; Nguyen Van An
  ceremony:
    descriptions: Date of the ceremony; graduation day
    type: date
    examples: 18 July; Dec 6; the 21st
conversations:
  - |
    U: [BSc](award=bachelor), [17 July](ceremony), [2](tickets) for the hall and [4](reception) for drinks, [just borrowing the robe](gown=hire)
    A: Drinks are £18 each.
    U: we'll go to the pub, no reception {reception=}
    A: Name to read out?
    U: [Aoife Ní Bhriain](read_as)
  - |
    U: [DPhil](award=doctorate) at last. [I'm keeping that floppy hat forever](gown=buy)
    A: That's £740.
    U: on a postdoc salary? undo {gown=}
    A: Tickets?
    U: [three](tickets)
  - |
    U: got my BA here in 2019, this one's the [LLM](award=master)
    A: Ceremonies are on [Dec 4](ceremony) and [Dec 11](ceremony).
    U: parents land on the 8th so the second {ceremony=Dec 11}
  - |
    A: How many for the ceremony and the reception?
    U: [3](tickets), [5](reception)
    U: make the ceremony the same as the reception {tickets=5}
  - |
    U: announce me as [Big Dave Hughes](read_as)
    A: It will be on the livestream.
    U: mum would kill me. remove {read_as=}
    A: What instead?
    U: [David Hughes](read_as)
  - |
    U: [4](tickets) seats, either ceremony date {ceremony=dontcare}
    A: Reserved.
    U: family's visas were refused, release the seats {tickets=}
  - |
    U: how many tickets have I got {?tickets}
    A: [Two](tickets).
    U: ok and [rent](gown=hire) the gown
---
service: housebound_book_delivery
description: Have library books chosen and delivered at home
slots:
  genres:
    descriptions: Kinds of book the reader enjoys; genres
    list: true
    choices: crime; romance; history; science_fiction; biography; poetry
  fav_author:
    descriptions: An author the reader likes; favourite writer
    kind: person
    examples: Maeve Binchy; Ian Rankin; Zadie Smith
  per_visit:
    descriptions: Books per delivery; how many
    type: integer
    examples: 4; six; 10
  edition:
    descriptions: Format of the books; format
    choices: hardback; paperback; audio
  reader:
    descriptions: Name of the reader; borrower
    kind: person
    examples: Hilda Marsh; Mr Rao; Ted Poole
  round_day:
    descriptions: Delivery day; day
    type: date
    examples: Tuesdays; Friday; the 1st
conversations:
  - |
    U: [Mrs Vane](reader) here. I like [a good whodunnit](genres=crime) and [lives of famous people](genres=biography), nothing soppy. [Six](per_visit) at a time, [the light floppy ones](edition=paperback) as my wrists are weak.
    A: A favourite author?
    U: [P D James](fav_author)
    U: Though I've read all hers, so there's no sense putting her. {fav_author=}
  - |
    U: [spaceships and robots](genres=science_fiction), [read aloud as he's blind](edition=audio)
    A: [Tuesdays](round_day)?
    U: Tuesdays is dialysis
    A: [Fridays](round_day)?
    U: good {round_day=Fridays}
  - |
    U: [Mills and Boon](genres=romance) and [the Romans and the war](genres=history)
    A: Noted.
    U: the war gives her nightmares, take [that lot](-genres=history) off and add [verse](genres=poetry)
  - |
    U: [12](per_visit) books on [Monday](round_day)
    A: Our volunteer cycles.
    U: poor soul. never mind the twelve {per_visit=}
    A: Format?
    U: I'm not particular {edition=dontcare}
  - |
    U: my late wife loved Catherine Cookson. I prefer [Bernard Cornwell](fav_author)
    A: Shall I add [history](genres)?
    U: do {genres=history}
  - |
    U: you keep sending thrillers, please stop
    A: Sorry. Your name?
    U: [Alan Reeve](reader)
  - |
    U: [Wednesday](round_day), [sturdy bound ones](edition=hardback)
    A: All set.
    U: my carer's day has changed so Wednesday won't do {round_day=}
---
service: au_pair_host_match
description: Find an au pair for a host family
slots:
  from_country:
    descriptions: Country the au pair should come from; nationality
    kind: country
    examples: France; Brazil; Sweden
  host_city:
    descriptions: City where the family lives; host location
    kind: city
    examples: Dublin; Seattle; Munich
  stay:
    descriptions: Length of the placement; duration
    kind: duration
    examples: a year; 6 months; twelve weeks
  begin:
    descriptions: When the placement starts; start
    type: date
    examples: August; 1 Sept; next January
  allowance:
    descriptions: Weekly pocket money; stipend
    type: amount
    examples: $200; €100; £95
  must_drive:
    descriptions: Whether a driving licence is required; driver needed
    choices: True; False
  gender:
    descriptions: Preferred gender of the au pair; gender
    choices: female; male
conversations:
  - |
    U: family in [Chicago](host_city), someone from [Colombia](from_country), [12 months](stay) from [August](begin), [$220](allowance) a week, [has to do the school run by car](must_drive=True)
    A: Visas from there are slow at present.
    U: remove Colombia then {from_country=}
  - |
    U: three boys so [a big brother type](gender=male) would be ace. [we take the tube everywhere](must_drive=False)
    A: For how long?
    U: [nine months](stay)
    A: Few men apply.
    U: ok withdraw that bit {gender=}
  - |
    U: I'm from Spain, we live in [Zurich](host_city), want someone from [Ireland](from_country)
    A: Gender?
    U: doesn't matter {gender=dontcare}
    A: [€120](allowance) is typical.
    U: we'll offer [€150](allowance)
  - |
    U: [a young woman](gender=female), starting [March 1](begin)
    A: Noted.
    U: current one's extending so March 1 is off {begin=}
  - |
    U: anywhere but Australia, the time difference made the last one homesick
    A: We have candidates from [Germany](from_country) and [Japan](from_country).
    U: the European {from_country=Germany}
  - |
    U: the summer, [10 weeks](stay), [Cork](host_city)
    A: Must they drive?
    U: nice to have but either way {must_drive=dontcare}
  - |
    U: pay [£70](allowance)
    A: That's below the guideline.
    U: oh, delete it while I look that up {allowance=}
---
service: overnight_house_petsit
description: Book a pet sitter to stay overnight in the home
slots:
  pets:
    descriptions: Kinds of animal to look after; animals
    list: true
    choices: dog; cat; chickens; fish; tortoise
  away_from:
    descriptions: First night away; start
    type: date
    examples: 5 July; Friday; the 22nd
  back_on:
    descriptions: Day the owner returns; end
    type: date
    examples: 12 July; Monday; the 29th
  sleeps_in:
    descriptions: Where the sitter sleeps; sitter's bed
    choices: guest_room; main_bedroom; sofa
  alarm_code:
    descriptions: Code for the burglar alarm; alarm PIN
    kind: code
    examples: 2580; 7 7 1 4; 90210
  gate_code:
    descriptions: Code for the gate; gate PIN
    kind: code
    examples: 1066; A431; 5 5 0 2
  updates:
    descriptions: App for daily updates; contact app
    examples: WhatsApp; iMessage; Messenger; Signal; Viber; Telegram
conversations:
  - |
    U: [two labs](pets=dog), [six hens](pets=chickens) and [a tank of guppies](pets=fish), [Aug 3](away_from) to [Aug 17](back_on), sitter gets [the spare bed](sleeps_in=guest_room)
    A: Any codes?
    U: gate [4419](gate_code) alarm [8802](alarm_code)
    U: we'll leave the alarm off so delete that one {alarm_code=}
    U: next door's taking the [hens](-pets=chickens)
  - |
    U: one elderly [Siamese](pets=cat), pics on [Instagram](updates) pls
    A: Where will the sitter sleep?
    U: only got [the couch](sleeps_in=sofa)
    U: doing a digital detox actually, no updates {updates=}
  - |
    U: [Hermann's, shell and all](pets=tortoise), no dogs. home [Sunday](back_on), leaving [Wednesday](away_from)
    A: Gate code?
    U: [3071](gate_code)
    A: And the alarm?
    U: same {alarm_code=3071}
  - |
    U: [they can have our bed](sleeps_in=main_bedroom), the [spaniel](pets=dog) sleeps there anyway
    A: Noted.
    U: husband's horrified, not our bed {sleeps_in=}
  - |
    U: from [the 9th](away_from) till [the 20th](back_on)
    A: Booked.
    U: one way ticket now, so no 20th {back_on=}
  - |
    U: sitter can sleep wherever {sleeps_in=dontcare}
    A: Updates by [WhatsApp](updates)?
    U: don't have it. [Signal](updates)
  - |
    U: do sitters mow lawns
    A: Not usually.
    U: fair enough. just the [kitty](pets=cat) then
---
services: graduation_gown_tickets; mobile_barber_house_call
conversations:
  - |
    U: graduating [July 9](graduation_gown_tickets.ceremony), [MEng](graduation_gown_tickets.award=master)
    A: Congratulations.
    U: need a [fresh trim](mobile_barber_house_call.services=haircut) that morning at [8](mobile_barber_house_call.tm) {mobile_barber_house_call.dt=July 9}
    A: Guard?
    U: [2](mobile_barber_house_call.guard)
    A: And guest tickets?
    U: [3](graduation_gown_tickets.tickets)
  - |
    U: barber to [7 College Row](mobile_barber_house_call.addr) [Monday](mobile_barber_house_call.dt), and [purchase](graduation_gown_tickets.gown=buy) my gown
    A: Both done.
    U: I'm out of College Row by then, take the address off {mobile_barber_house_call.addr=}
---
services: overnight_house_petsit; rowing_club_taster
conversations:
  - |
    U: rowing taster on [Saturday](rowing_club_taster.outing), [I've my lifeguard badge](rowing_club_taster.can_swim=True)
    A: Booked.
    U: staying over after so I need a sitter from that night for my [whippet](overnight_house_petsit.pets=dog) {overnight_house_petsit.away_from=Saturday}
    A: Back when?
    U: [Sunday](overnight_house_petsit.back_on)
  - |
    U: sitter for the [goldfish](overnight_house_petsit.pets=fish) from [May 2](overnight_house_petsit.away_from), updates on [Messenger](overnight_house_petsit.updates)
    A: Done.
    U: and I'd like to try [coxing](rowing_club_taster.seat=cox)
    A: On May 2?
    U: no I'm away then! [April 26](rowing_club_taster.outing)
    U: scratch Messenger, it's a fish {overnight_house_petsit.updates=}
---
services: blood_donor_session; housebound_book_delivery
conversations:
  - |
    U: I'm giving [platelets](blood_donor_session.donation) on [Tuesday](blood_donor_session.give_on) and it reminded me that my neighbour [Edie Frost](housebound_book_delivery.reader), who is 93 and hasn't been past her front gate since Christmas, has run out of [Agatha Christie](housebound_book_delivery.fav_author)
    A: We can deliver. Which day?
    U: same as my donation {housebound_book_delivery.round_day=Tuesday}
    A: How many books?
    U: [five](housebound_book_delivery.per_visit)
    U: my iron's low so I can't donate Tuesday. books as planned {blood_donor_session.give_on=}
  - |
    U: [talking books](housebound_book_delivery.edition=audio) for my mum please, [love stories](housebound_book_delivery.genres=romance)
    A: Arranged.
    U: and book me to give blood at [Castle Street](blood_donor_session.centre)
    A: Blood group?
    U: [A negative](blood_donor_session.blood_group)
---
services: au_pair_host_match; couples_therapy_booking
conversations:
  - |
    U: Honestly we are both exhausted, we've had 3 kids in 5 years and all [Jon](couples_therapy_booking.partnerB) and I do now is [argue about how to raise them](couples_therapy_booking.issue=parenting), so I want counselling, and I also want an au pair here in [Bristol](au_pair_host_match.host_city) from [January](au_pair_host_match.begin) before one of us cracks
    A: That sounds like a lot to carry. I have started both requests:
       - **Counselling:** you and [Jon](couples_therapy_booking.partnerB), about [parenting](couples_therapy_booking.issue)
       - **Au pair:** [Bristol](au_pair_host_match.host_city), from [January](au_pair_host_match.begin)
       Sessions are open at [12:30](couples_therapy_booking.sessionTime) and [7:45](couples_therapy_booking.sessionTime). Would either suit?
    U: lunchtime one, no sitter in the evenings. I'm [Priya](couples_therapy_booking.partnerA) {couples_therapy_booking.sessionTime=12:30}
    A: Thank you, Priya. Most host families choose a placement of [a year](au_pair_host_match.stay) with an allowance of around [£110](au_pair_host_match.allowance) a week. Shall I use those?
    U: the money's fine, but only [six months](au_pair_host_match.stay) {au_pair_host_match.allowance=£110}
    U: loft conversion won't be done by January, leave the start open {au_pair_host_match.begin=}
  - |
    U: au pair from [Italy](au_pair_host_match.from_country), and [Imago](couples_therapy_booking.approach) counselling for us
    A: How long have you been together?
    U: [nine years](couples_therapy_booking.together)
    U: she's read up on Imago and says no {couples_therapy_booking.approach=}
