service: curry_house_reservation_line
description: Take table bookings for an Indian restaurant over the phone
slots:
  fname: {descriptions: First name for the booking; forename, kind: first_name, examples: Anil; grace; Tom}
  lname: {descriptions: Last name for the booking; surname, kind: last_name, examples: Sharma; bell; McBride}
  res_date: {descriptions: The date of the reservation; day, type: date, examples: today; Sat; 23rd of May}
  res_time: {descriptions: The time of the reservation; time, type: time, examples: 8pm; half seven; 13:00}
  covers: {descriptions: Number of people dining; size of the group, examples: 6; three; me and my partner; 2 adults and a baby; a dozen; about 15}
conversations:
  - |
    A: Taj Palace, good evening.
    U: hiya um i was wondering if you'd anything for [tonight](res_date) it's just [me and my daughter](covers)
    A: What time were you thinking?
    U: she finishes work at six so say [half past six](res_time)
    A: And your name?
    U: [karen](fname)
    A: Karen...?
    U: oh [Mills](lname)
  - |
    U: Myself [Venkat](fname) [Subramanian](lname), I want to prepone my booking from 9 to [8](res_time)
    A: Done. Still [four](covers)?
    U: Yes yes same {covers=four}
  - |
    U: [12](covers) on [the 12th](res_date)
    A: For a group that size I can do [5:30](res_time) or [9:15](res_time).
    U: neither really
    A: On [the 13th](res_date) I have [7:30](res_time).
    U: go for that {res_date=the 13th} {res_time=7:30}
    U: what name have you got {?lname}
  - "A: How many?\nU: [the wife and I](covers)"
  - "U: do you do bring your own"
  - "U: Mrs [Fitzgerald](lname)"
  - "U: [in an hour](res_time), [2](covers) of us"
  - "A: Can I take a name?\nU: yeah it's [Will](fname) [Power](lname), yes really"
  - "U: [a fortnight on friday](res_date)"
  - "A: First name?\nU: [S I O B H A N](fname)"
  - "U: party of [14](covers)"
  - "U: uh [seven fifteen](res_time)"
  - "A: What day suits?\nU: any day's fine by us {res_date=dontcare}"
  - "U: I left a scarf there last Thursday about 9"
  - "U: we're [5 adults, 1 child](covers)"
  - "U: last name's [Green](lname) like the colour"
  - "A: What time?\nU: there'll be [3](covers) of us"
  - "U: sunday is out I'm afraid"
  - "U: [Mohammed](fname) [Al-Farsi](lname) [4](covers) guests [9 pm](res_time) [Jan 9](res_date)"
---
service: karaoke_booth_messenger
description: Reserve a private karaoke booth by message
slots:
  first: {descriptions: Booker's first name; given name, kind: first_name, examples: Yuki; dev; Chloe}
  last: {descriptions: Booker's last name; family name, kind: last_name, examples: Park; evans; Rossi}
  night: {descriptions: Date of the session; date, type: date, examples: sat; New Year's Eve; 8/8}
  slot: {descriptions: Time the session starts; start time, type: time, examples: 10pm; 21:00; nine}
  singers: {descriptions: How many are coming; headcount, examples: 8; ten; me and the girls; 6 adults; me plus 5; 10-12}
  length: {descriptions: How long the booth is kept; session length, kind: duration, examples: 2 hours; 90 mins; an hour}
conversations:
  - |
    U: heyy booth for [me + 7](singers) [this sat](night) [11pm](slot) for [2 hrs](length) 🎤
    A: Great! Here's what I have:
       - Date: **[this sat](night)**
       - Start: **[11pm](slot)**
       - Length: **[2 hrs](length)**
       What name shall I put? (e.g. Jane Smith)
    U: [Zara](first) [Quinn](last)
    U: wait make it [3 hrs](length) lol
  - |
    A: How long would you like?
    U: whats the usual
    A: Most groups take [two hours](length).
    U: yh that {length=two hours}
    A: Start time?
    U: [9](slot)
  - |
    U: book under [Dan](first) [Cho](last) for [friday](night)
    A: Done.
    U: forget friday, ill tell u when ive asked everyone {night=}
    U: and its [Choi](last) typo
  - "U: [half a dozen](singers) of us"
  - "U: do u have bohemian rhapsody"
  - "A: Your full name?\nU: [María José](first) [Ortega Ruiz](last)"
  - "U: [tomoz](night) at [midnight](slot)"
  - "A: How many singers?\nU: [just me](singers) 😅"
  - "U: Dr [Abara](last) speaking"
  - "U: can we come [in 20 minutes](slot)"
  - "U: im [Summer](first)"
  - "A: Date?\nU: [two weeks today](night)"
  - "U: if we were 20 would that be two rooms"
  - "U: [4 guys and 3 girls](singers)"
  - "A: Surname?\nU: [oyelaran](last)"
  - "U: [22:30](slot)"
  - "U: not 8, [9](singers) people"
  - "A: Shall I hold [7pm](slot)?\nU: let me check with Amy"
  - "U: can you call me a taxi for 1am"
---
service: office_lunch_platters
description: Order catered lunch platters to a workplace
slots:
  firm: {descriptions: Company the food is for; business name, kind: company, examples: Norland Ltd; Deloitte; Pixel Forge}
  headcount: {descriptions: Total number eating; attendees, type: integer, examples: 20; forty; 15}
  veggies: {descriptions: How many of them are vegetarian; vegetarian count, type: integer, examples: 3; six; 10}
  platters: {descriptions: Platters to bring; menu items, list: true, choices: sandwiches; sushi; salads; fruit; pastries; cheese}
  deliver_on: {descriptions: Delivery day; date, type: date, examples: Monday; 6 Feb; tomorrow}
  po: {descriptions: Purchase order number; PO ref, kind: code, examples: PO-4471; 88213; FIN/209}
conversations:
  - |
    U: Hi, lunch for [24](headcount) at [Arup](firm) on [Wednesday](deliver_on), [5](veggies) of whom don't eat meat. [Sarnies](platters=sandwiches) and [fruit](platters).
    A: Would you like [pastries](platters=pastries) for the afternoon?
    U: Why not. {platters=pastries}
    A: PO number?
    U: Finance haven't sent it yet.
    U: Take off the [fruit](-platters), it never gets eaten.
  - |
    U: [8](veggies) vegetarians out of [30](headcount), PO [77120](po)
    A: Thanks.
    U: that PO's expired, remove it {po=}
  - |
    A: Which company?
    U: [Kessler & Boone](firm)
    A: And what would you like?
    U: [maki and nigiri](platters=sushi) plus [something leafy](platters=salads)
    U: hmm, [brie and crackers](platters=cheese) in place of the [raw fish](-platters=sushi)
  - |
    U: we're [twelve](headcount) for [the 3rd](deliver_on)
    A: How many vegetarian?
    U: all of them {veggies=twelve}
  - "U: Your driver came at 11 last Monday and nobody was in reception. Can he ring ahead?"
  - |
    U: [Monzo](firm), ref [MZ-30-118](po), [18](headcount) heads, [croissants](platters=pastries)
    A: [Tuesday](deliver_on) as usual?
    U: [Thursday](deliver_on) this week
  - "U: Remind me what's on the order? {?platters}"
---
service: espresso_bar_preorder
description: Order a coffee ahead for collection
slots:
  drink: {descriptions: The drink wanted; beverage, examples: flat white; cortado; chai latte; long black; mocha; cold brew}
  size: {descriptions: Cup size; size, choices: small; medium; large}
  milk: {descriptions: Kind of milk; milk, choices: whole; skim; oat; soy; none}
  shots: {descriptions: Number of espresso shots; shots, choices: 1; 2; 3; 4}
  decaf: {descriptions: Whether it is decaffeinated; decaf, choices: True; False}
  cupName: {descriptions: Name to write on the cup; customer's first name, kind: first_name, examples: Jo; Hamid; skye}
conversations:
  - |
    U: [big](size=large) [skinny](milk=skim) [cap](drink) [double](shots=2) shot for [Bec](cupName)
    A: Coming up.
    U: ooh its after 3, [no caffeine](decaf=True) pls
  - |
    U: an [americano](drink)
    A: Milk?
    U: [black](milk=none)
    A: Size?
    U: dont mind {size=dontcare}
  - |
    U: [latte](drink) but i cant do dairy
    A: We have [oat](milk=oat) or [soy](milk=soy).
    U: first one {milk=oat}
    A: Regular or decaf?
    U: i have a newborn. [full strength](decaf=False), [triple](shots=3)
  - "U: [smallest](size=small) [macchiatto](drink), [full cream](milk=whole), name's [Ty](cupName)"
  - |
    U: what's in a dirty chai
    A: Chai with a shot of espresso.
    U: no ta, [matcha](drink) with [soya](milk=soy)
  - |
    A: Name for the cup?
    U: [August](cupName)
    A: A [large](size=large) [mocha](drink) like last time?
    U: same drink but [middle size](size=medium) {drink=mocha}
  - |
    U: whats the wifi password
    A: It's on your receipt.
    U: k. [single](shots=1) [ristretto](drink)
---
service: repertory_theatre_exchange
description: Exchange theatre tickets for another performance
slots:
  order_ref: {descriptions: Reference of the original booking; order number, kind: code, examples: TH48812; 902-114; QX7P}
  play: {descriptions: Name of the production; show, examples: Hamlet; The Mousetrap; Blithe Spirit; top girls; Cats; A Doll's House}
  old_date: {descriptions: Date of the tickets now held; original date, type: date, examples: 4 March; Friday; the 10th}
  new_date: {descriptions: Date to move to; new date, type: date, examples: 11 March; next Tuesday; the 22nd}
  section: {descriptions: Where to sit; seating area, choices: stalls; dress_circle; gallery; box}
  seats: {descriptions: How many tickets to exchange; ticket count, type: integer, examples: 2; four; 1}
conversations:
  - |
    U: I have [two](seats) for [King Lear](play) on [the 5th](old_date) and, maddeningly, a hip operation on the 4th. Might I come on [the 26th](new_date)?
    A: Of course. Where would you like to sit?
    U: [Ground floor](section=stalls), for obvious reasons.
    A: Your order number?
    U: [RT 20931](order_ref)
  - |
    U: want [sat](new_date) instead of [thurs](old_date)
    A: Which show?
    U: [six](play)
    A: How many tickets?
    U: [3](seats)
  - |
    U: ref [b for bravo seven seven two](order_ref), [Waiting for Godot](play)
    A: You hold [9 May](old_date). I can offer [12 May](new_date) or [19 May](new_date).
    U: that's right, and the later please {old_date=9 May} {new_date=19 May}
  - |
    U: from [2 June](old_date) to [8 June](new_date)
    A: Moving 2 June to 8 June.
    U: Argh, I've got those backwards {old_date=8 June} {new_date=2 June}
  - |
    A: The gallery is all that's left that night.
    U: [up in the gods](section=gallery) is fine
    U: how long is the interval?
  - "U: Any seats will do so long as it's [Matilda](play) on [Boxing Day](new_date) {section=dontcare}"
  - |
    U: move [4](seats) tix, order [66104](order_ref), to [Monday](new_date)
    A: Sure.
    U: no Monday won't work either, leave it with me {new_date=}
---
service: recipe_box_signup
description: Start a weekly meal kit subscription
slots:
  plan: {descriptions: Style of menu; diet plan, choices: classic; vegetarian; pescatarian; low_carb}
  portions: {descriptions: People each meal serves; servings, choices: 1; 2; 3; 4; 5}
  meals_per_week: {descriptions: Recipes in each box; dinners a week, choices: 2; 3; 4; 5}
  avoid: {descriptions: Ingredients to leave out; exclusions, list: true, examples: mushrooms; coriander; pork; peanuts; olives; shellfish}
  first_box: {descriptions: Date of the first delivery; start date, type: date, examples: Monday; 1 Sept; the 14th}
  postcode: {descriptions: Delivery postcode; zip, kind: postcode, examples: LS6 2AB; 94110; 3056}
conversations:
  - |
    U: it's [me and my boyfriend](portions=2), [four](meals_per_week=4) nights, we eat [fish but no meat](plan=pescatarian)
    A: Anything to leave out?
    U: [aubergine](avoid) and he hates [capers](avoid)
    U: he says [capers](-avoid) are ok actually its [anchovies](avoid) he meant
  - |
    U: [keto](plan=low_carb) box to [60614](postcode) starting [Jan 6](first_box)
    A: How many dinners a week?
    U: [every weeknight](meals_per_week=5)
    A: For how many?
    U: [I live alone](portions=1)
  - |
    A: We deliver to your area on [Sunday](first_box). Start then?
    U: is the packaging recyclable
    A: All of it.
    U: ok start when you said {first_box=Sunday}
  - "U: [3](meals_per_week=3) meals for [4](portions=4), [BS7 8NN](postcode), no [sesame](avoid) no [celery](avoid)"
  - |
    U: I was with Gousto for 2 years, how are you different
    A: Shorter recipes! Which plan appeals?
    U: we eat anything, you pick {plan=dontcare}
  - |
    U: [meat free](plan=vegetarian), without [tofu](avoid) or [beetroot](avoid)
    A: Noted.
    U: actually wipe the exclusions, time i grew up {avoid=}
  - "A: Postcode?\nU: moving next month so not sure. [family of five](portions=5) anyway"
---
service: pottery_taster_class
description: Enrol in a one-off pottery class
slots:
  student: {descriptions: Person attending; student name, kind: person, examples: Iris Lam; ben; Noor Haddad}
  tutor: {descriptions: Preferred teacher; instructor, kind: person, examples: Marta; Joe Finch; Keiko}
  technique: {descriptions: Technique taught; class type, choices: wheel; hand_building; glazing}
  when: {descriptions: Date of the class; day, type: date, examples: Saturday; 7 Oct; the 1st}
  email: {descriptions: Address for the confirmation; e-mail, kind: email, examples: iris@example.com; b.k@example.org; noor7@example.net}
conversations:
  - |
    U: I want to do the [spinny thing like in Ghost](technique=wheel) with [Marta](tutor), I'm [Holly Dunn](student)
    A: She teaches [Tuesday](when) and [Saturday](when).
    U: weekend one {when=Saturday}
    A: Email?
    U: [holly dot dunn at example dot com](email)
  - |
    U: It's a present for my dad, [Alan Reid](student). I'm Fiona.
    A: Any tutor in mind?
    U: no whoever {tutor=dontcare}
  - |
    U: [coil pots](technique=hand_building) [14 nov](when) [kofi](student) [kofi.a@example.com](email)
    A: That one's with [Greg](tutor).
    U: anyone but greg
    A: [Suki](tutor) has a space.
    U: brill {tutor=Suki}
  - "U: Will I get clay under acrylic nails? My wedding's on the 20th"
  - |
    A: Who is the class for?
    U: [Clay Potter](student), and I've heard the jokes
    A: Which technique?
    U: just [painting the finished pieces](technique=glazing)
  - |
    U: [Ines](tutor)'s class [next wed](when)
    A: OK.
    U: take Ines off, I mixed her up with someone {tutor=}
    U: who's teaching now then {?tutor}
  - "U: send it to [rt88@example.org](email) not my work one"
---
services: curry_house_reservation_line; karaoke_booth_messenger
conversations:
  - |
    U: [Jas](curry_house_reservation_line.fname) [Gill](curry_house_reservation_line.lname), curry for [10](curry_house_reservation_line.covers) [saturday](curry_house_reservation_line.res_date) at [7](curry_house_reservation_line.res_time)
    A: Booked.
    U: then karaoke for the same lot that night {karaoke_booth_messenger.singers=10} {karaoke_booth_messenger.night=saturday} {karaoke_booth_messenger.first=Jas} {karaoke_booth_messenger.last=Gill}
    A: Starting when?
    U: [9.30](karaoke_booth_messenger.slot)
    A: For how long?
    U: [an hour and a half](karaoke_booth_messenger.length)
    U: two cant make the meal so [8](curry_house_reservation_line.covers) eating
    A: Updated.
    U: is it far between the two
    A: Five minutes on foot.
    U: then push dinner to [7.30](curry_house_reservation_line.res_time)
    A: Done.
    U: when's the booth again {?karaoke_booth_messenger.slot}
  - |
    U: booth [thursday](karaoke_booth_messenger.night) for [five](karaoke_booth_messenger.singers)
    A: Yes.
    U: separate thing, dinner with [me and my parents](curry_house_reservation_line.covers) on [the 28th](curry_house_reservation_line.res_date)
    A: Time?
    U: [6pm](curry_house_reservation_line.res_time)
---
services: pottery_taster_class; espresso_bar_preorder
conversations:
  - |
    U: [Mina](pottery_taster_class.student) here, [throwing](pottery_taster_class.technique=wheel) class [today](pottery_taster_class.when) please
    A: You're in.
    U: can the cafe have a [piccolo](espresso_bar_preorder.drink) waiting {espresso_bar_preorder.cupName=Mina}
    A: Milk?
    U: [oatly](espresso_bar_preorder.milk=oat)
  - |
    U: [large](espresso_bar_preorder.size=large) [hot chocolate](espresso_bar_preorder.drink) and sign me up for [Sunday](pottery_taster_class.when) with [Pete](pottery_taster_class.tutor)
    A: Your name?
    U: [Orla](pottery_taster_class.student) for both {espresso_bar_preorder.cupName=Orla}
    U: change drink to [peppermint tea](espresso_bar_preorder.drink)
---
service: chippy_collection_order
description: Order from a fish and chip shop
slots:
  food: {descriptions: Things ordered; items, list: true, examples: cod; mushy peas; battered sausage; scampi; curry sauce; Irn Bru}
  chips: {descriptions: Size of the chips; chip portion, choices: small; regular; large}
  salt_vinegar: {descriptions: Whether to add salt and vinegar; seasoning, choices: True; False}
  collect: {descriptions: When it will be collected; pickup time, type: time, examples: 6pm; ten to seven; 17:20}
  who: {descriptions: Name on the order; customer, kind: person, examples: Baz; Mrs Lee; Kirsty M}
  tel: {descriptions: Contact number; phone, kind: phone, examples: 07700 900221; 0113 496 0150; 01632 960044}
conversations:
  - |
    A: Codfather, hello?
    U: are you doing orders or is it walk in only
    A: We are, go ahead.
    U: right [haddock](food) and a [fishcake](food)
    A: Chips?
    U: aye [big ones](chips=large)
    A: [Gravy](food) or [beans](food) with that?
    U: both go on {food=gravy} {food=beans}
    U: hang on she doesn't want the [fishcake](-food) she wants a [saveloy](food)
    A: Salt and vinegar?
    U: drown them {salt_vinegar=True}
    A: When for?
    U: match finishes at five so [twenty past five](collect)
    A: Name and number?
    U: [Dougie](who) [oh seven seven double oh nine hundred four one two](tel)
  - |
    U: [plaice](food), [kids size](chips=small) chips, [leave them plain](salt_vinegar=False), [6.15](collect), [Anne](who)
    A: Right you are.
    U: my son will fetch it so put [Michael](who)
    U: what time did I say {?collect}
  - |
    U: do you fry in beef dripping
    A: Vegetable oil.
    U: oh good. [pea fritter](food) and [onion rings](food)
    A: Ready at [7](collect)?
    U: bit soon. [7.30](collect)
  - |
    U: [steak pie](food) and a [Tango](food)
    A: What size chips?
    U: not fussed {chips=dontcare}
    A: Phone number?
    U: [01632 960781](tel)
    U: no dont use that its my exs landline {tel=}
  - |
    A: Salt and vinegar?
    U: it's for [Mr Osei](who) by the way
    A: Thanks. And salt and vinegar?
    U: no ta {salt_vinegar=False}
  - |
    U: [calamari](food) [pickled egg](food) [medium](chips=regular) chips
    A: No calamari left, sorry.
    U: take [that](-food=calamari) off then
    A: [Whitebait](food) instead?
    U: god no
  - |
    U: cod was £9 in January now it's 12??
    A: Prices have gone up, I'm afraid.
    U: just a [chip butty](food) then
    A: When?
    U: [in 15 min](collect)
    U: cheers pal
  - |
    U: [rock](food) and [wally](food) for [Terry](who)
    A: When?
    U: whenever it's ready {collect=dontcare}
