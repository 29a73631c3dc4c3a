service: upholsterer_recover_job
description: Have furniture re-covered by an upholsterer
slots:
  furniture: {descriptions: Piece to be re-covered; furniture, examples: wing chair; Chesterfield; dining chairs; footstool; chaise longue; headboard}
  piece_count: {descriptions: Number of pieces; quantity, choices: 1; 2; 3; 4; 5; 6; 7; 8}
  piece_size: {descriptions: Size of the piece; size, choices: small; medium; large}
  old_fabric: {descriptions: What it is covered in now; existing cover, examples: brown leather; chintz; dralon; green cord; tapestry; vinyl}
  new_fabric: {descriptions: What it is to be covered in; new cover, examples: navy velvet; Harris tweed; linen; mustard wool; ticking; boucle}
  customer_name: {descriptions: Owner of the furniture; customer, kind: person, examples: Bea Lyons; Mr Odum; carl}
  designer_name: {descriptions: Interior designer involved; decorator, kind: person, examples: Nina Fell; Jasper; Ms Arden}
  fetch_date: {descriptions: Day the furniture is fetched; collection, type: date, examples: Monday; 4 Feb; tomorrow}
  home_date: {descriptions: Day it is brought home; return, type: date, examples: 1 March; the 20th; next Friday}
conversations:
  - |
    U: I'd like [teal velvet](new_fabric) in place of the [pink damask](old_fabric) on [two](piece_count=2) [large](piece_size) [Queen Anne chairs](furniture), and the name is [Anne Morris](customer_name).
    A: That will be a great improvement. When would you like them collected and returned?
    U: I must have them home by [18 December](home_date), and you can take them on [2 November](fetch_date).
  - |
    A: What would you like the new covering to be?
    U: [denim](new_fabric)
    A: How unusual. And what is it covered in at the moment?
    U: [suede](old_fabric)
    A: Thank you. What sort of furniture is it?
    U: [Davenport](furniture)
    A: And may I have your surname for the estimate?
    U: [Windsor](customer_name), no relation, and we're only ten minutes from your workshop
  - |
    U: cat has shredded the [grey chenille](old_fabric) on our [small](piece_size) [loveseat](furniture), want it redone in [microfibre](new_fabric) and you can grab it [thursday](fetch_date)
  - |
    U: I'm [Orla Finch](designer_name), doing up a house for [Mr Castellan](customer_name), who has [eight](piece_count=8) [bar stools](furniture) in tired [red leatherette](old_fabric).
    A: We'd be glad to help. I have [tan hide](new_fabric) at ninety a metre or [waxed canvas](new_fabric) at thirty.
    U: He's not short of money, so let's have the dearer one. {new_fabric=tan hide}
    A: Very good. When would he like them back?
    U: By [the 6th](home_date), because he's entertaining on the 7th.
  - |
    U: You did our sofa in linen in 2020, and now it's [one](piece_count=1) [medium](piece_size) [ottoman](furniture) that we want in [Strawberry Thief](new_fabric).
    A: A classic choice. Which day may we collect the [ottoman](furniture)?
    U: We're both retired, so come whenever you please. {fetch_date=dontcare}
  - |
    U: It's [plain calico](old_fabric) now and it's going to be [gold brocade](new_fabric), according to my decorator [Piers](designer_name).
    A: Thank you, I've noted [gold brocade](new_fabric). And what is the piece?
    U: A [big](piece_size=large) [window seat](furniture), but hold off on the fabric, my husband has just seen the sample. {new_fabric=}
  - |
    U: Hello, [Mrs Tweed](customer_name) here, could you take [four](piece_count=4) [little](piece_size=small) [nursing chairs](furniture) on [Friday](fetch_date) and bring them back [a month later](home_date)?
    A: We can. What would you like them covered in?
    U: [Corduroy](new_fabric), I think, no, [moleskin](new_fabric), as it wears so much better.
  - |
    U: Strip off the [tartan](old_fabric) and put on [oatmeal wool](new_fabric), and if in doubt ring [Kit Kemble](designer_name), who chose it for us.
---
service: club_court_coaching
description: Book a tennis court and coach at a small club
slots:
  member_name: {descriptions: Club member making the booking; member, kind: person, examples: Sue Lake; Mr Rao; tom}
  opponent_name: {descriptions: Visitor they are playing against; guest player, kind: person, examples: Ben Hardy; Mirka; Dr Cole}
  coach_name: {descriptions: Coach asked to attend; coach, kind: person, examples: Judy; Goran; Mr Bates}
  court_number: {descriptions: Which court; court, choices: 1; 2; 3; 4; 5; 6}
  hours: {descriptions: Number of hours; length in hours, choices: 1; 2; 3}
  start_time: {descriptions: Time play starts; start, type: time, examples: 6pm; ten; 7.30}
  play_day: {descriptions: Day of play; date, type: date, examples: Sunday; tomorrow; 4 June}
  member_no: {descriptions: Membership number; member id, kind: code, examples: 1042; T-338; M77}
  locker_no: {descriptions: Locker to be used; locker, kind: code, examples: 18; L204; 63}
  stroke: {descriptions: Shot to be worked on; coaching focus, examples: backhand; second serve; volleys; footwork; lobs; slice}
conversations:
  - |
    U: I'm playing [Rafa Ortiz](opponent_name) on [Saturday](play_day) and I'd like [Toni](coach_name) to watch my [forehand](stroke). It's [Andy Marr](member_name), by the way.
    A: Of course. Which court would you like, and for how long?
    U: Give us [two](hours=2) hours on [three](court_number=3), starting at [four](start_time) if it's free.
  - |
    A: Which court would you like me to reserve for you?
    U: [2](court_number=2)
    A: That one is free. How many hours do you need it for?
    U: [1](hours=1)
    A: Fine. And what time would you like to start?
    U: [5](start_time)
    A: Thank you. Which locker will you be using today?
    U: [6](locker_no), the one on the end that actually shuts properly
  - |
    U: my card says [2207](member_no) and my stuffs in [114](locker_no), can i have court [5](court_number=5) at [7](start_time) [tonight](play_day) against [Jas](opponent_name)
  - |
    U: [Mrs Court](member_name) has invited [Virginia](opponent_name) for a game on [Tuesday](play_day), and I'm just her secretary Pam passing it on.
    A: Thank you. I have court [1](court_number=1) at [9](start_time) or court [4](court_number=4) at [11](start_time).
    U: She'll want the later one, she's never up before nine. {court_number=4} {start_time=11}
    A: That's booked. Do you have her membership number there?
    U: It's [0031](member_no), she joined in 1974.
  - |
    U: Steve beat me last week because of my [overheads](stroke), so I want [an](hours=1) hour with [Petra](coach_name) before I face him again.
    A: [Petra](coach_name) can do that. Is there a court you would like?
    U: They're all the same to me, but make it [Thursday](play_day) at [half six](start_time). {court_number=dontcare}
  - |
    U: This is [Lin Zhao](member_name), number [M5120](member_no), and [Paolo](opponent_name) and I would like [three](hours=3) hours on court [six](court_number=6).
    A: Certainly. Would you like [Coach Dee](coach_name) to join you as usual?
    U: Yes please, and ask her to look at my [drop shot](stroke). {coach_name=Coach Dee}
    A: I will. So that's you and [Paolo](opponent_name) with [Coach Dee](coach_name).
    U: Paolo has just pulled out, so take him off and I'll find someone. {opponent_name=}
  - |
    U: Could you tell [Boris](coach_name) that [Steffi Lang](member_name) is bringing [Andre](opponent_name) as her guest on [the 9th](play_day)?
    A: I'll let him know. What time will they be playing?
    U: [Noon](start_time), and they'll both squeeze their bags into [27](locker_no).
  - |
    U: At [one](start_time), on [two](court_number=2), for [three](hours=3) hours please, since four of us had to share a single hour last Sunday.
---
service: greengrocer_crate_round
description: Order boxes of fruit or vegetables from a greengrocer
slots:
  produce: {descriptions: Fruit or vegetable ordered; produce, examples: Bramleys; new potatoes; Alphonso mangoes; leeks; blood oranges; rhubarb}
  box_size: {descriptions: Size of box; size, choices: small; medium; large}
  box_count: {descriptions: Number of boxes; quantity, choices: 1; 2; 3; 4; 5; 6}
  substitute: {descriptions: What to send if it is out of stock; fallback, examples: pears; carrots; satsumas; spinach; plums; sweet potato}
  customer_name: {descriptions: Person ordering; customer, kind: person, examples: Val Hood; Mr Desai; noor}
  neighbour_name: {descriptions: Neighbour who takes it in; leave with, kind: person, examples: Mrs Pugh; Darius; Old Jim}
  house_number: {descriptions: Customer's house number; own door number, type: integer, examples: 12; 7; 140}
  neighbour_number: {descriptions: The neighbour's house number; next door's number, type: integer, examples: 14; 9; 138}
  round_day: {descriptions: Day of delivery; day, type: date, examples: Wednesday; tomorrow; 5 May}
conversations:
  - |
    U: [Two](box_count=2) [large](box_size) [King Edwards](produce) for [Edward King](customer_name) please, or [Maris Piper](substitute) if you've run out.
    A: Certainly. What's your house number, and who can take them if you're out?
    U: [Mrs Cox](neighbour_name) at [19](neighbour_number) is always home, and I'm opposite at [22](house_number).
  - |
    A: Good morning, what would you like in your box this week?
    U: [Charlotte](produce)
    A: Lovely potatoes. And whose order is this, please?
    U: [Clementine](customer_name)
    A: Thank you. What number is your house?
    U: [4](house_number)
    A: And how many boxes would you like us to bring?
    U: [2](box_count=2), as we've got the whole family staying over half term
  - |
    U: id settle for [nectarines](substitute) but what i really want is [3](box_count=3) [small](box_size) [flat peaches](produce), [friday](round_day) if the vans coming
  - |
    U: Leave the [one](box_count=1) [medium](box_size) [Granny Smith](produce) with [Granny Jones](neighbour_name) at [8](neighbour_number), because I'm working until 7.
    A: We will. If they're sold out, would [Braeburn](substitute) be all right?
    U: Too sweet for me, I'd rather have [russets](substitute) in that case.
    A: Noted. And may I have your own name and number?
    U: [Tamsin Bell](customer_name), and I'm at [10](house_number), the one with the blue door.
  - |
    U: I'm making marmalade, so I need [five](box_count=5) [big](box_size=large) [Sevilles](produce), and last year's lemons were no use so don't send those.
    A: Understood. Which day would you like the [Sevilles](produce) delivered?
    U: Any day at all, I shall be in the kitchen all week. {round_day=dontcare}
  - |
    U: Hello, it's [Mr Okra](customer_name) at [51](house_number), I would like [four](box_count=4) [medium](box_size) [plantain](produce), otherwise [yam](substitute).
    A: Thank you. That's [four](box_count=4) boxes of [plantain](produce) going to number [51](house_number).
    U: Sorry, it's [15](house_number), and don't send anything else if there's no plantain. {substitute=}
  - |
    U: We've moved from 3 to [33](house_number), and it's [Hamid](neighbour_name) who has our spare key now, not Joyce.
    A: Thanks for letting us know. Which number does [Hamid](neighbour_name) live at?
    U: [35](neighbour_number)
    A: Got it. And what would you like this week?
    U: [Six](box_count=6) [little](box_size=small) [raspberries](produce) on [Saturday](round_day), it's for a pavlova.
  - |
    U: Failing [kale](produce) I'd take [chard](substitute), just [a](box_count=1) [small](box_size) box, and hand it to [Basil](neighbour_name) next door.
---
service: notary_signing_visit
description: Book a document signing with a notary
slots:
  signer_name: {descriptions: Person who will sign; signatory, kind: person, examples: Ida Marsh; Mr Rossi; kwame}
  witness_name: {descriptions: Person who will witness; witness, kind: person, examples: Jo Tate; Dr Banerjee; Luis}
  notary_name: {descriptions: Notary asked for; notary, kind: person, examples: Ms Hale; Mr Abbott; Renata}
  document_name: {descriptions: Document to be notarised; document, examples: power of attorney; affidavit; deed of sale; travel consent; will; degree certificate}
  issuing_country: {descriptions: Country the document comes from; issued in, kind: country, examples: India; Canada; Poland}
  target_country: {descriptions: Country where it will be used; for use in, kind: country, examples: Spain; UAE; Brazil}
  copies: {descriptions: Number of certified copies; copies, choices: 1; 2; 3; 4; 5}
  page_count: {descriptions: Pages in the document; length, type: integer, examples: 2; twelve; 30}
  signing_day: {descriptions: Day of the appointment; date, type: date, examples: Monday; 7 May; tomorrow}
conversations:
  - |
    U: My mother [Halina Nowak](signer_name) has to sign a [property transfer](document_name) in front of [Mr Pryce](notary_name), and I, [Ewa Nowak](witness_name), will witness it.
    A: Certainly. Where was it drawn up, and where is it going to be used?
    U: It's wanted in [Germany](target_country), although the lawyer who prepared it is in [Poland](issuing_country).
  - |
    A: Good morning. Who will be signing the document?
    U: [Chad](signer_name)
    A: Thank you. In which country will it be used?
    U: [Jordan](target_country)
    A: I see. And who is coming along as the witness?
    U: [Georgia](witness_name)
    A: Finally, which country was the document issued in?
    U: [Ireland](issuing_country), about six years ago when we were living in Cork
  - |
    U: need [3](copies=3) copies of a [5](page_count) page [marriage certificate](document_name) from [pakistan](issuing_country) stamped for a job in [qatar](target_country), [tomorrow](signing_day) if possible
  - |
    U: [Sam Oakes](witness_name) has agreed to watch me sign my [statutory declaration](document_name). I'm [Priya Oakes](signer_name).
    A: I'm afraid a relative can't act as witness. Our clerk [Mrs Dale](witness_name) could do it.
    U: Oh, I didn't know that, then yes, let's use her. {witness_name=Mrs Dale}
    A: Very good. How many pages does the document have?
    U: [4](page_count)
    A: And how many certified copies would you like of it?
    U: [2](copies=2), one for the bank and one for my own files
  - |
    U: The authorities in [Portugal](target_country) want my [police check](document_name) from [South Africa](issuing_country) notarised before we move on the 30th.
    A: We can do that on [Wednesday](signing_day). Is there a notary you prefer?
    U: That day is good, and I don't mind who I see. {signing_day=Wednesday} {notary_name=dontcare}
  - |
    U: I'm the PA to [Sir Alan Reeve](signer_name), who'd like [Ms Adeyemi](notary_name) to attend to a [forty](page_count) page [share agreement](document_name) on [the 12th](signing_day).
    A: She is free on [the 12th](signing_day). Who will be witnessing his signature?
    U: It was to be Colin, but he's in Singapore, so [Beth Carrow](witness_name).
  - |
    U: Hello, I have [adoption papers](document_name) made in [Colombia](issuing_country), for [Italy](target_country), and I need [one](copies=1) copy.
    A: Thank you, so they were issued in [Colombia](issuing_country) and will be used in [Italy](target_country).
    U: Pardon, I explained badly, it is the opposite of this. {issuing_country=Italy} {target_country=Colombia}
  - |
    U: With [Mr Law](witness_name) looking on, [Justice Mensah](signer_name) will sign the [lease](document_name) before [Miss Judge](notary_name) on [Friday](signing_day).
---
service: home_help_visit_rota
description: Arrange home help visits for an older person
slots:
  client_name: {descriptions: Person receiving the help; client, kind: person, examples: Elsie Ward; Mr Khan; Dad}
  relative_name: {descriptions: Relative arranging it; family contact, kind: person, examples: Jan Ward; Imran; Mrs Cole}
  carer_name: {descriptions: Helper asked for; carer, kind: person, examples: Blessing; Tracey; Marek}
  doctor_name: {descriptions: The client's doctor; GP, kind: person, examples: Dr Lowe; Dr Anand; Dr Kerr}
  task: {descriptions: Help that is needed; task, examples: shopping; bathing; cooking lunch; laundry; hoovering; tablets}
  client_age: {descriptions: Age of the client; age, kind: age, examples: 82; ninety; 77}
  visits: {descriptions: Visits each week; weekly visits, choices: 1; 2; 3; 4; 5; 6; 7}
  arrive_time: {descriptions: Time the helper arrives; from, type: time, examples: 9am; noon; half eight}
  leave_time: {descriptions: Time the helper leaves; until, type: time, examples: 11am; two; 4.30}
  start_day: {descriptions: Day the visits begin; start date, type: date, examples: Monday; 3 March; next week}
conversations:
  - |
    U: [Dr Moss](doctor_name) suggested I ring about my father, [Harold Finch](client_name), who's [88](client_age) and needs a hand with [dressing](task). I'm [Gillian Finch](relative_name).
    A: We'd be glad to help. How often, and at what times?
    U: [Five](visits=5) mornings a week, gone by [ten](leave_time) but not there before [eight](arrive_time), as he likes a lie-in.
  - |
    A: Could you tell me who the visits are for?
    U: [Grace](client_name)
    A: Thank you. Is there a helper she has asked for?
    U: [Mercy](carer_name)
    A: Lovely. How many visits a week would she like?
    U: [3](visits=3)
    A: And what time should the helper arrive?
    U: [2](arrive_time), once she's had her lunch and watched the one o'clock news
  - |
    U: can [Donna](carer_name) do [Nan](client_name)'s [ironing](task) [twice](visits=2) a week from [monday](start_day), she did my aunt Pat's and was brilliant, im [Shel](relative_name)
  - |
    U: [Mrs Abara](client_name) comes out of hospital on the 4th, so we'd want someone [every day](visits=7) from [the 5th](start_day) for [meals](task).
    A: Of course. [Joy](carer_name) could come from [12](arrive_time) until [1.30](leave_time), if that suits.
    U: That's ideal, thank you. I'm her nephew, [Emeka Abara](relative_name). {carer_name=Joy} {arrive_time=12} {leave_time=1.30}
    A: Thank you. And who is her doctor, in case we need one?
    U: It used to be Dr Hay, but now she's under [Dr Singh](doctor_name).
  - |
    U: I'm [seventy](client_age) and it's for me, [Walter Penn](client_name), just [once](visits=1) a week for [changing the bed](task). My daughter [Ruth](relative_name) is organising the money.
    A: That's no trouble, Mr Penn. Is there a helper you would like?
    U: I'm not particular, so long as they don't mind the dog. {carer_name=dontcare}
  - |
    U: [Ana](carer_name) should stay with [Uncle Vito](client_name) until [four](leave_time), starting at [one](arrive_time), mostly for [company](task).
    A: I've noted [one](arrive_time) until [four](leave_time) with [Ana](carer_name). When should she start?
    U: [Next Tuesday](start_day)
    A: That's arranged for [Next Tuesday](start_day). Is there anything else?
    U: Actually take the start date off, he's now saying he wants to meet her first. {start_day=}
  - |
    U: I'm 64 myself and can't lift her any more, so [Mum](client_name), who is [ninety three](client_age), needs [four](visits=4) visits for [showering](task).
  - |
    U: Please tell [Patience](carer_name) that [Dr Young](doctor_name) wants [Mr Elder](client_name) taken for [a short walk](task) each time she comes.
---
service: sweet_shop_jar_order
description: Order jars of sweets from an old-fashioned sweet shop
slots:
  sweet_name: {descriptions: Sweets being ordered; sweets, examples: pear drops; jelly babies; fudge; sherbet lemons; Black Jacks; bonbons}
  jar_size: {descriptions: Size of jar; size, choices: small; medium; large}
  jar_qty: {descriptions: Number of jars; quantity, choices: 1; 2; 3; 4; 5; 6}
  avoid: {descriptions: Ingredient that must not be in them; leave out, examples: gelatine; nuts; liquorice; dairy; aniseed; gluten}
  giver_name: {descriptions: Person giving the sweets; from, kind: person, examples: Grandpa; Liz Doe; arun}
  child_name: {descriptions: Person the sweets are for; to, kind: person, examples: Poppy; Max Reid; Zaid}
  voucher_value: {descriptions: Value of a voucher being used; voucher amount, type: amount, examples: £5; $10; fifteen pounds}
  spend_cap: {descriptions: Most to be spent; budget, type: amount, examples: £20; $35; thirty quid}
  post_date: {descriptions: Day it is posted; dispatch day, type: date, examples: Monday; 10 Dec; tomorrow}
conversations:
  - |
    U: [Three](jar_qty=3) [large](jar_size) [Uncle Joe's Mint Balls](sweet_name) for [Joe](child_name) from [Uncle Pete](giver_name), please, he's homesick at university.
    A: That should cheer him up. Do you have a budget or a voucher?
    U: I'd like to stay below [£30](spend_cap), and I've got [£10](voucher_value) on a gift card from last Christmas.
  - |
    A: Welcome to the shop. Who are the sweets for?
    U: [Candy](child_name)
    A: How fitting. And which sweets does she like best?
    U: [Mary Janes](sweet_name)
    A: Good choice. Who shall I say they're from?
    U: [Reese](giver_name)
    A: And is there anything that she mustn't have?
    U: [egg](avoid), it brings her out in hives, so do check the label
  - |
    U: [2](jar_qty=2) [medium](jar_size) [cola bottles](sweet_name) with no [pork gelatine](avoid) for [Yahya](child_name), post them [weds](post_date) so theyre there for eid on friday
  - |
    U: [Ruby](giver_name) wants to send [Pearl](child_name) [one](jar_qty=1) [small](jar_size) [rhubarb and custard](sweet_name), and she has [five pounds](spend_cap) of pocket money to do it with.
    A: That's just enough. We could post it [today](post_date) or on [Monday](post_date).
    U: The sooner one, they've fallen out and it's a peace offering. {post_date=today}
  - |
    U: He used to like toffee but it pulls his teeth out, so send [Grandad Bill](child_name) [four](jar_qty=4) [big](jar_size=large) [coconut ice](sweet_name).
    A: Of course. Who should the card say they are from?
    U: From [Katie and Ben](giver_name), and use my [£15](voucher_value) voucher towards it.
    A: I'm sorry, that [£15](voucher_value) voucher ran out in June.
    U: Never mind, forget the voucher and just keep it under [£40](spend_cap). {voucher_value=}
  - |
    U: Could I get [six](jar_qty=6) jars of [saltwater taffy](sweet_name) for [Miss Honey](child_name), free of [peanuts](avoid)?
    A: Certainly. Would you like small, medium or large jars?
    U: Whichever you have most of, I really don't mind. {jar_size=dontcare}
    A: Thank you. When would you like them posted?
    U: [June 9](post_date), because school lets out on the 13th.
  - |
    U: With a [twenty dollar](voucher_value) certificate and a ceiling of [fifty](spend_cap), I'd like [five](jar_qty=5) [little](jar_size=small) [Swedish Fish](sweet_name).
  - |
    U: They're to [Hershel](child_name), from [Mrs Werther](giver_name) next door, [a](jar_qty=1) [medium](jar_size) [butterscotch](sweet_name) for clearing her snow.
---
service: sweep_and_stove_call
description: Book a chimney sweep
slots:
  householder_name: {descriptions: Person whose chimney it is; householder, kind: person, examples: Kay Burns; Mr Oyelowo; fergus}
  sweep_name: {descriptions: Sweep asked for; sweep, kind: person, examples: Bert; Alice; Young Dan}
  stove_name: {descriptions: Make of the stove; appliance, examples: Clearview; Jotul; Stovax; Aga; Morso; Charnwood}
  cottage_name: {descriptions: Name of the house; house, examples: Ivy Cottage; The Byre; Hillside; Mill House; Four Winds; Rookery}
  issue: {descriptions: Trouble with the chimney; problem, examples: smoking back; jackdaws; tar smell; soot falling; poor draw; cowl rattling}
  flues: {descriptions: Number of chimneys to sweep; flues, choices: 1; 2; 3; 4; 5}
  storeys: {descriptions: Number of floors in the house; storeys, choices: 1; 2; 3; 4}
  last_swept: {descriptions: When it was last swept; previous sweep, type: date, examples: last October; 2022; March}
  visit_date: {descriptions: Day of the visit; appointment, type: date, examples: Tuesday; 14 Sept; tomorrow}
conversations:
  - |
    U: It's [Mrs Stanley](householder_name) at [Franklin House](cottage_name), could [Stan](sweep_name) come on [Monday](visit_date)? The [Rayburn](stove_name) is [puffing smoke](issue) into the kitchen.
    A: He can. How many chimneys are there, and how tall is the house?
    U: It's on [three](storeys=3) floors, and there are four pots but only [two](flues=2) that need doing.
  - |
    A: How many floors does your house have, please?
    U: [2](storeys=2)
    A: Thank you. And how many chimneys shall we sweep?
    U: [4](flues=4)
    A: Right. When were they last done, do you remember?
    U: [April](last_swept)
    A: And when would you like us to come this time?
    U: [October 3](visit_date), before we start lighting them every evening again
  - |
    U: can u come [friday](visit_date), not been swept since [2020](last_swept) and theres [a nest](issue) in it, [bungalow](storeys=1) called [Sunnyside](cottage_name), [1](flues=1) chimney
  - |
    U: I'm the letting agent, but the house is [Mr Hunter](householder_name)'s and the stove is an [Esse](stove_name), at [Keeper's Lodge](cottage_name).
    A: Thank you. I could send [Moll](sweep_name) on [the 4th](visit_date) or [Arthur](sweep_name) on [the 11th](visit_date).
    U: Guests arrive on the 8th, so it'll have to be the first. {sweep_name=Moll} {visit_date=the 4th}
    A: That's booked. Is anything wrong with the chimney?
    U: The last lot complained of [dripping](issue) whenever it rained.
  - |
    U: Our old Villager has gone and we've a [Chesneys](stove_name) now, which was last seen to on [2 February](last_swept).
    A: Very nice. Is there a sweep you would like to have?
    U: Any of them is welcome, just tell them it's [Lower Barn](cottage_name) and not Upper Barn. {sweep_name=dontcare}
  - |
    U: Good morning, I'd like to arrange to have [three](flues=3) chimneys swept before the cold sets in.
    A: Certainly. What name shall I put in the diary?
    U: [Ash](householder_name)
    A: Thank you. And what is the house called?
    U: [Hamilton](cottage_name)
    A: And which make of stove do you have there?
    U: It's a [Henley](stove_name), and the [glass keeps blackening](issue) whatever we burn.
  - |
    U: [Ned](sweep_name) is down to come to [Dr Cole](householder_name) on [Thursday](visit_date), having last been in [May 2025](last_swept).
    A: That's right, [Ned](sweep_name) is due on [Thursday](visit_date). Does that still suit?
    U: The doctor's operating that day, so could it be [Saturday](visit_date) instead?
  - |
    U: We've [bees](issue) in [one](flues=1) of the five chimneys at [The Grange](cottage_name), a [four](storeys=4) storey place, and only that one needs doing.
---
service: costume_cupboard_hire
description: Hire fancy dress costumes
slots:
  costume_name: {descriptions: Character or outfit hired; costume, examples: Dracula; pirate; Cleopatra; gorilla; Elvis; flapper}
  costume_size: {descriptions: Size of the costume; size, choices: small; medium; large}
  costume_count: {descriptions: Number of costumes; quantity, choices: 1; 2; 3; 4; 5; 6}
  wearer_name: {descriptions: Person who will wear it; wearer, kind: person, examples: Josh; Mrs Pike; Anya Roy}
  hirer_name: {descriptions: Person paying for the hire; hirer, kind: person, examples: Mel Dunn; Mr Faulk; tariq}
  props: {descriptions: Accessories to go with it; props, examples: a wig; cutlass; fangs and cape; top hat; feather boa; wand}
  out_date: {descriptions: Day the costume is taken; pickup, type: date, examples: Friday; 30 Oct; tomorrow}
  back_date: {descriptions: Day it is returned; return, type: date, examples: Monday; 2 Nov; the 5th}
  deposit: {descriptions: Deposit to be left; deposit, type: amount, examples: £20; $50; forty quid}
conversations:
  - |
    U: [Harriet](wearer_name) wants to go as [Harry Potter](costume_name), in a [small](costume_size), with [a broomstick](props), and I'm her dad, [James Porter](hirer_name).
    A: We have that in stock. Which dates would you need it for?
    U: World Book Day is Thursday, so we'd return it [Friday](back_date) and pick it up [Wednesday](out_date).
  - |
    A: Who would you like to be dressed as?
    U: [Alice](costume_name)
    A: A popular choice. And who is going to be wearing it?
    U: [Dorothy](wearer_name)
    A: Thank you. Whose name should go on the hire form?
    U: [Wendy](hirer_name)
    A: And when will you be bringing it back to us?
    U: [Monday](back_date), assuming that she can be persuaded to take it off
  - |
    U: [4](costume_count=4) [large](costume_size) [Ghostbusters](costume_name) with [proton packs](props) for a stag do, out [fri](out_date) back [tues](back_date), can leave [£100](deposit)
  - |
    U: I went as Zorro last year, so this time I fancy [Henry VIII](costume_name). I'm [Henry Tudge](hirer_name) and it's for me. {wearer_name=Henry Tudge}
    A: Splendid. Would you like [a false beard](props) to go with it?
    U: I've grown my own, thanks, but I'll take [a crown](props).
    A: Very good. We ask for a deposit of [£30](deposit), is that all right?
    U: That's fine, and I'll need it in [large](costume_size), appropriately enough. {deposit=£30}
  - |
    U: Our headteacher [Mr Noel](wearer_name) has agreed to be [Father Christmas](costume_name), and [Sue Frost](hirer_name) from the PTA is paying.
    A: How good of him. When would you like to collect the suit?
    U: [12 December](out_date)
    A: That's fine. And which day will it come back?
    U: The very same day, the fair finishes at three. {back_date=12 December}
  - |
    U: Could we have [two](costume_count=2) [medium](costume_size) [Blues Brothers](costume_name) with [sunglasses and hats](props) from [the 20th](out_date)?
    A: Yes, that's [two](costume_count=2) [Blues Brothers](costume_name) with [sunglasses and hats](props).
    U: Jake says he's got his own bits, so drop the accessories. {props=}
  - |
    U: We need [six](costume_count=6) [nuns](costume_name) for the sing-along on the 9th, booked under [Maria Vance](hirer_name).
    A: We have plenty of habits. Which size would you like them in?
    U: They're all just sacks really, so any size will do. {costume_size=dontcare}
  - |
    U: Make [Robin](wearer_name) the [Batman](costume_name) for once, in [one](costume_count=1) [medium](costume_size), and put it on [Bruce Lane](hirer_name)'s card.
---
services: home_help_visit_rota; greengrocer_crate_round
conversations:
  - |
    U: I'm [Carol Deane](home_help_visit_rota.relative_name), and I'd like [Femi](home_help_visit_rota.carer_name) to start [cooking](home_help_visit_rota.task) for my uncle [Ted](home_help_visit_rota.client_name) on [Monday](home_help_visit_rota.start_day).
    A: [Femi](home_help_visit_rota.carer_name) will be there on [Monday](home_help_visit_rota.start_day). Can I help with anything else?
    U: She'll need something to cook, so I'll order [one](greengrocer_crate_round.box_count=1) [large](greengrocer_crate_round.box_size) [root veg](greengrocer_crate_round.produce) for that day. {greengrocer_crate_round.round_day=Monday} {greengrocer_crate_round.customer_name=Carol Deane}
    A: Good idea. What should we send if that's sold out?
    U: [squash](greengrocer_crate_round.substitute)
---
services: costume_cupboard_hire; sweet_shop_jar_order
conversations:
  - |
    U: This is [Auntie Bel](costume_cupboard_hire.hirer_name), hiring a [small](costume_cupboard_hire.costume_size) [Willy Wonka](costume_cupboard_hire.costume_name) for [Charlie](costume_cupboard_hire.wearer_name) from [6 March](costume_cupboard_hire.out_date).
    A: That's reserved for [Charlie](costume_cupboard_hire.wearer_name) from [6 March](costume_cupboard_hire.out_date). Anything else today?
    U: Post him [two](sweet_shop_jar_order.jar_qty=2) [large](sweet_shop_jar_order.jar_size) [gobstoppers](sweet_shop_jar_order.sweet_name) from me as well, on [3 March](sweet_shop_jar_order.post_date). {sweet_shop_jar_order.child_name=Charlie} {sweet_shop_jar_order.giver_name=Auntie Bel}
    A: I will. Is everything right with the costume booking?
    U: Better make it a [medium](costume_cupboard_hire.costume_size), he's shot up since the summer.
---
services: sweep_and_stove_call; upholsterer_recover_job
conversations:
  - |
    U: It's [Joan Weller](sweep_and_stove_call.householder_name), we've had [a soot fall](sweep_and_stove_call.issue) from the [Woodwarm](sweep_and_stove_call.stove_name) and need a sweep on [Tuesday](sweep_and_stove_call.visit_date).
    A: Oh dear, we'll be with you on [Tuesday](sweep_and_stove_call.visit_date). Was anything damaged?
    U: The [cream linen](upholsterer_recover_job.old_fabric) on the [settee](upholsterer_recover_job.furniture) is ruined. Have it fetched the same day and done in [charcoal twill](upholsterer_recover_job.new_fabric). {upholsterer_recover_job.fetch_date=Tuesday} {upholsterer_recover_job.customer_name=Joan Weller}
---
services: notary_signing_visit; club_court_coaching
conversations:
  - |
    U: I'm [Marco Bell](notary_signing_visit.signer_name), signing a [mortgage deed](notary_signing_visit.document_name) for [France](notary_signing_visit.target_country) on [Friday](notary_signing_visit.signing_day), with [Dev Shah](notary_signing_visit.witness_name) as my witness.
    A: That's in the diary for [Friday](notary_signing_visit.signing_day). Is there anything else I can arrange?
    U: I promised him a game afterwards, so book me a court at my club at [5](club_court_coaching.start_time). {club_court_coaching.member_name=Marco Bell} {club_court_coaching.opponent_name=Dev Shah} {club_court_coaching.play_day=Friday}
    A: Certainly. Which court would you like to play on?
    U: [4](club_court_coaching.court_number=4)
