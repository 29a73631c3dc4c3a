service: air_con_and_heat_pump_faults
description: Report a faulty air conditioner or heat pump
slots:
  homeowner: {descriptions: Name of the customer; who is calling, kind: person, examples: Deb Carter; Anwar Hussain; mr tran}
  installer: {descriptions: Company that fitted the system; who installed it, kind: company, examples: CoolBreeze; Octopus; Smith & Sons}
  manufacturer: {descriptions: Maker of the unit; brand, examples: Daikin; Mitsubishi; carrier; Fujitsu; Trane; Voltas}
  issue: {descriptions: What the unit is doing; symptom, examples: blowing warm air; dripping; rattling; iced over; smells musty; won't turn on}
  blink_code: {descriptions: Code on the controller; error code, examples: U4; E7; P8; h11; CH05; A3}
  units_affected: {descriptions: Number of indoor units not working; faulty units, choices: 1; 2; 3; 4; 5; 6}
  set_temp: {descriptions: Temperature it is set to; thermostat setting, type: integer, examples: 21; 72; eighteen}
  room_temp: {descriptions: Temperature the room really is; measured temperature, type: integer, examples: 30; 85; twelve}
  first_noticed: {descriptions: Day the fault began; start of fault, type: date, examples: Friday; yesterday; 2 Jan}
  service_date: {descriptions: Day the technician should come; visit, type: date, examples: tomorrow; Monday; the 18th}
conversations:
  - |
    U: It's [88](room_temp) in here with the [Carrier](manufacturer) set to [70](set_temp), it's been [blowing hot air](issue) since [Thursday](first_noticed), and I'm seven months pregnant.
  - |
    U: [Polar Air](installer) put in our [Daikin](manufacturer) before they went bust, and now [two](units_affected=2) of the four units are flashing [U4](blink_code).
  - |
    U: g'day it's [Shane Petrakis](homeowner), the [Fujitsu](manufacturer) is [dripping down the wall](issue), any chance of [tomorrow](service_date), not friday as i'm up at the mine
  - |
    U: Our heat pump has been [icing up](issue) and the house won't get above [fourteen](room_temp) degrees.
    A: That's far too cold. Could a technician come on [Wednesday](service_date)?
    U: Yes, that would be a relief. We've got it turned up to [23](set_temp), for all the good it does. {service_date=Wednesday}
  - |
    A: Climate Care, good afternoon. Is there a code showing on the controller?
    U: It says [E6](blink_code), and it's a [Gree](manufacturer) that [shuts off after five minutes](issue).
    A: Thank you, I've made a note of [E6](blink_code) for the technician.
    U: Sorry, the screen's a bit faded, it's really [F6](blink_code).
  - |
    U: Myself [Kavita Desai](homeowner), all [3](units_affected) of our ACs are [giving a bad smell](issue) from [last Monday](first_noticed).
    A: I'm sorry to hear that. Which day would be convenient for a visit?
    U: Any day is okay, my mother-in-law is at home always. {service_date=dontcare}
  - |
    U: Is 18 too low to run it overnight? My brother reckons it should be 24. {@air_con_and_heat_pump_faults}
    A: Around 24 is more economical. Is the system working as it should?
    U: Mostly, but [one](units_affected=1) of them is [rattling like mad](issue), it's a [Panasonic](manufacturer).
    A: We can look at that. Was it fitted by us or by someone else?
    U: By [Southern Cooling](installer), about six years ago when we did the extension.
  - |
    U: please book [the 9th](service_date) for a [Trane](manufacturer) that [trips the breaker](issue), name is [Earl Whitaker](homeowner)
    A: You're booked for [the 9th](service_date), Mr Whitaker. When did this first happen?
    U: on [the fourth of july](first_noticed), right in the middle of the cookout
    A: Thank you. We'll need somebody at home between 8 and 12.
    U: hmm that might not work, take me off that day and i'll call when i have my schedule {service_date=}
  - |
    U: The [Ecodan](manufacturer) shows [L9](blink_code) and there's [no heat upstairs](issue) at all.
    A: I can offer [Saturday](service_date) at the weekend rate, or [Tuesday](service_date) at the normal rate.
    U: How much more is the weekend rate, just so I know?
    A: It's an extra £45 on top of the usual call-out.
    U: Then I'll wait for the normal one, we've got a wood burner. {service_date=Tuesday}
---
service: hire_car_damage_charge_appeal
description: Appeal against a charge made after returning a hire car
slots:
  renter: {descriptions: Person who hired the car; main driver, kind: person, examples: Paula Webb; Jin Park; mr costello}
  agent: {descriptions: Employee who checked the car in; desk agent, kind: first_name, examples: Marco; Denise; Ahmed}
  agreementNo: {descriptions: Rental agreement number; contract id, kind: code, examples: RA-771204; 90218833; h4471}
  invoiceNo: {descriptions: Number of the invoice being appealed; bill number, kind: code, examples: DM-2209; 5501842; inv 7730}
  chargedFor: {descriptions: What the charge is said to be for; alleged damage or fee, examples: scuffed alloy; missing fuel; smoking; late return; chipped windscreen; sand in the boot}
  charge: {descriptions: Amount charged; disputed sum, type: amount, examples: €350; $120; ninety pounds}
  pickedUpIn: {descriptions: City where the car was collected; pick-up location, kind: city, examples: Malaga; Denver; Pisa}
  returnedIn: {descriptions: City where the car was returned; drop-off location, kind: city, examples: Seville; Phoenix; Rome}
  carClass: {descriptions: Kind of car hired; vehicle group, choices: small; estate; suv; van}
  tookCover: {descriptions: Whether the damage waiver was bought; had extra insurance, choices: True; False}
conversations:
  - |
    U: I left the car in [Porto](returnedIn) after driving up from [Faro](pickedUpIn), where I got it, and now you want [€420](charge) for a [scratched bumper](chargedFor).
  - |
    U: This is [Gillian Roe](renter). [Marco](agent) walked round the [SUV](carClass=suv) with me and said it was perfect, and I'd paid for the full waiver anyway. {tookCover=True}
  - |
    U: bill [DM-55018](invoiceNo) says [smoking](chargedFor) and i've never smoked in my life, the contract was [RA-902771](agreementNo)
  - |
    U: You've taken [$185](charge) for [refuelling](chargedFor) a [station wagon](carClass=estate) that I filled up two miles from the lot.
    A: I'm sorry about that. Where did you collect the car, and where did you return it?
    U: I picked it up in [Tampa](pickedUpIn) and brought it back to the same place. {returnedIn=Tampa}
  - |
    A: Customer relations, good morning. Did you take our damage waiver with the hire?
    U: No, I turned it down, but the [cracked mirror](chargedFor) was already like that on the [van](carClass). {tookCover=False}
    A: I see. And how much have you been charged for it?
    U: It's £140, or with the admin fee [£175](charge), which is what I want back.
  - |
    U: I'm [Femi Lawal](renter) and I'm appealing a [late return](chargedFor) fee, as I handed the keys to [Sandra](agent) at ten to nine.
    A: Thank you. We don't appear to have a [Sandra](agent) at that branch.
    U: I may have misread her badge, so leave that part blank. {agent=}
  - |
    U: Do you normally charge for a dirty car? Avis never did when we used them in Crete. {@hire_car_damage_charge_appeal}
    A: Only if it needs special cleaning. Have you received a charge from us?
    U: Yes, [sixty euros](charge) for [dog hair](chargedFor), and we don't even own a dog.
    A: I have agreement [7720145](agreementNo) for March and [7798310](agreementNo) for August. Which is it?
    U: It's the summer one, when we had the [little](carClass=small) Fiat. {agreementNo=7798310}
  - |
    U: hello, I dispute invoice [40912](invoiceNo) about a [damaged tyre](chargedFor), I returned the car in [Munich](returnedIn)
    A: Thank you. Was that the van you collected in [Vienna](pickedUpIn)?
    U: Vienna is correct but it was not a van, it was an [estate](carClass) {pickedUpIn=Vienna}
    A: My apologies. Could I take your full name for the appeal?
    U: of course, [Katalin Szabo](renter), my husband Peter was only second driver
  - |
    U: I've had a letter about a [dent in the roof](chargedFor), of all places, on hire [H-30288](agreementNo).
    A: I have it here. Do you remember whether you bought the waiver?
    U: I honestly can't remember. How much are you actually asking for? {?charge}
    A: The amount on the invoice is [£610](charge), including fees.
    U: Good grief. Well, that's the amount I'm appealing, then. {charge=£610}
---
service: console_controller_repair_post_in
description: Send a games console or controller in for repair
slots:
  sender: {descriptions: Person arranging the repair; customer, kind: person, examples: Kyle Dunn; Mina Farouk; mrs ross}
  hardware: {descriptions: The device to be repaired; console or controller, examples: PS5; Switch Lite; Xbox Series X; steam deck; DualSense; Quest 3}
  problem: {descriptions: What is wrong with it; fault, examples: stick drift; no picture; overheats; won't read discs; sticky buttons; turns itself off}
  disc_inside: {descriptions: Game stuck or left in the device; disc or cartridge inside, examples: FIFA 23; Mario Kart; Elden Ring; gta v; Zelda; Halo Infinite}
  err: {descriptions: Error code on screen; error, examples: CE-108255-1; E102; 2162-0002; su-30746; E208; 0x8007}
  sn: {descriptions: Serial number; device serial, kind: code, examples: XAW1002291; 0471 2290; E32901884}
  pads: {descriptions: Controllers being sent with it; number of controllers, choices: 0; 1; 2; 3; 4}
  speed: {descriptions: Repair service level; turnaround, choices: standard; express}
  back_by: {descriptions: Day it is needed back; deadline, type: date, examples: Friday; 20 Dec; the 5th}
  may_erase: {descriptions: Whether saved data may be erased; ok to wipe saves, choices: True; False}
conversations:
  - |
    U: my [PS4](hardware) [won't eject](problem) and [Red Dead 2](disc_inside) is trapped in it, please don't wipe anything, i have 300 hours on that save {may_erase=False}
  - |
    U: I'm [Joanne Pike](sender), my son's [Switch](hardware) shows [2005-0003](err) and I need it back by [the 22nd](back_by), so [express](speed) please.
  - |
    U: Sending an [Xbox One](hardware), number [0331 8842](sn), with [two](pads=2) controllers, and the [normal service](speed=standard) will do as there's no hurry.
  - |
    U: The [fan screams](problem) on my [Steam Deck](hardware) whenever I play Cyberpunk for more than ten minutes.
    A: We can replace that. [Express](speed=express) takes two days and [standard](speed) takes ten; which would you like?
    U: The quick one, I can't face my commute without it. {speed=express}
  - |
    A: Hi, this is Respawn Repairs. What are you sending us, and what's the matter with it?
    U: It's a [PlayStation 5](hardware) with [no picture](problem), and I'll put [one](pads=1) pad in with it.
    A: Thanks. We have our own controllers here, so you needn't send any.
    U: Oh good, make that [zero](pads=0) then, and you can reset it if you need to. {may_erase=True}
  - |
    U: Our [Wii](hardware) [makes a clicking sound](problem) and I think [Just Dance](disc_inside) is still inside it.
    A: We'll look out for [Just Dance](disc_inside). Is there a date you need it back by?
    U: No, any time's fine. And cross off the game, it's just turned up behind the sofa. {back_by=dontcare} {disc_inside=}
  - |
    U: is the PS5 Pro worth getting or should i just fix what i have {@console_controller_repair_post_in}
    A: A repair is usually much cheaper. What do you have at the moment?
    U: a [Series S](hardware) that [freezes on startup](problem) with [E106](err)
    A: That's fixable. Could I have your name and the serial number?
    U: [Tyrese Hall](sender) and the back says [097712204517](sn)
  - |
    U: I've got [drifting sticks](problem) on an [Elite controller](hardware) and a tournament coming up.
    A: With [express](speed) we could have it back to you by [Thursday](back_by).
    U: Express yes, but I fly out that morning so it has to be [Wednesday](back_by). {speed=express}
    A: We can just manage [Wednesday](back_by). What name is it under?
    U: It's [Hunter Mills](sender), like the boots, and thanks for squeezing it in.
  - |
    U: My granddaughter's [3DS](hardware) has a [broken hinge](problem), and the sticker says [CW40177](sn).
    A: Thank you. That serial, [CW40177](sn), seems a little short to me.
    U: My thumb was over the end of it, it's [CW4017725](sn).
    A: That's better. Is there a game in it that we should look after?
    U: Yes, it's [Animal Crossing](disc_inside), she's played it since she was 6.
---
service: removals_breakage_claim
description: Claim for things broken or lost during a house move
slots:
  client_name: {descriptions: Customer who moved; claimant, kind: person, examples: Faye Norton; Ali Reza; mr dubois}
  foreman: {descriptions: Crew leader on the move; who ran the job, kind: first_name, examples: Terry; Jacek; Mick}
  moved_from: {descriptions: Address the customer left; old home, kind: address, examples: 4 Beech Road; 91 Union St; Flat 5 Mill House}
  moved_to: {descriptions: Address the customer moved into; new home, kind: address, examples: 17 Coast Road; 2 Glebe Lane; 830 Elm Dr}
  object: {descriptions: What was broken or lost; item, examples: dining table; mirror; Wedgwood plates; wardrobe; fish tank; upright piano}
  state: {descriptions: What happened to it; kind of loss, choices: broken; scratched; missing; wet}
  boxes: {descriptions: Number of boxes affected; how many boxes, choices: 1; 2; 3; 4; 5; 6}
  move_date: {descriptions: Day of the move; moving day, type: date, examples: 3 June; Friday; the 28th}
  inspection_date: {descriptions: Day an assessor may visit; assessment day, type: date, examples: Tuesday; 12 June; tomorrow}
  claim_value: {descriptions: Amount being claimed; sum, type: amount, examples: £250; $700; four hundred pounds}
conversations:
  - |
    U: Somewhere between [12 Holm Park](moved_from) and [3 Cliff Terrace](moved_to) your men [lost](state=missing) [three](boxes=3) of our forty boxes, all full of [books](object).
  - |
    U: I'm [Sylvia Roth](client_name), and although [Terry](foreman) was charming my [gilt mirror](object) got [smashed](state=broken) on [the 14th](move_date) and it'll be [£480](claim_value) to replace.
  - |
    U: the [mattress](object) was [soaked through](state=wet) when it came off the van on [friday](move_date), someone can come and see it on [monday](inspection_date)
  - |
    U: Our [oak sideboard](object) isn't broken exactly, but it's badly [scratched](state) all down one side.
    A: I'm sorry. Was your crew led by [Jacek](foreman) in the morning or [Mick](foreman) in the afternoon?
    U: We had the morning lot, they turned up at 7 sharp. {foreman=Jacek}
  - |
    A: Claims department, hello. Which address did we move you to, and on what day?
    U: To [58 Wharf Street](moved_to) on [2 September](move_date), and [one](boxes=1) box of [crockery](object) is [in bits](state=broken).
    A: I do apologise. When may our assessor come to look at it?
    U: Whenever he likes, I'm at home unpacking for the foreseeable. {inspection_date=dontcare}
  - |
    U: I want [$900](claim_value) for my [Peloton](object), which is [missing](state), and I'll be in on [Thursday](inspection_date).
    A: I've noted [$900](claim_value). As it's missing, there won't be anything for us to inspect.
    U: Fair point, so drop the visit. And make it [$1,100](claim_value), I forgot the shoes and weights. {inspection_date=}
  - |
    U: Is there a time limit for claims? The move itself cost us £1,400. {@removals_breakage_claim}
    A: You have fourteen days from the move. What would you like to claim for?
    U: A [floor lamp](object) that got [snapped in half](state=broken), and my name's [Oliver Nash](client_name).
    A: I'm sorry, Mr Nash. I could settle that today for [£75](claim_value).
    U: That's about what it cost, so yes, I'm happy with that. {claim_value=£75}
  - |
    U: hi we moved from [9 Tower Court](moved_from) to [26 Meadow Way](moved_to) and [2](boxes) boxes got [wet](state)
    A: I'm sorry about that. What was inside the [2](boxes) boxes?
    U: [photo albums, letters and some records](object), mostly my grandad's
    A: How upsetting. We'll send someone to [26 Meadow Way](moved_to) to see them.
    U: it's [62 Meadow Way](moved_to) sorry, i still can't remember my own address
  - |
    U: This is [Mrs Akhtar](client_name), and there is a [deep scrape](state=scratched) across my [dining table](object).
    A: I'm very sorry. Could our assessor call on [the 8th](inspection_date)?
    U: Not the 8th or the 9th, as we have family staying for Eid.
    A: Of course. Which day would be better for you?
    U: Let us say [the following Monday](inspection_date), once everyone has gone home.
---
service: gym_membership_overcharge
description: Query or reclaim a wrong charge on a gym membership
slots:
  member: {descriptions: Name of the member; who was charged, kind: person, examples: Jas Gill; Corey White; ms laine}
  spoke_to: {descriptions: Staff member the customer dealt with before; earlier contact, kind: first_name, examples: Brad; Leah; Tomas}
  club: {descriptions: Town of the member's gym; home club, kind: city, examples: Croydon; Bolton; Parramatta}
  membership: {descriptions: Type of membership; plan, choices: off_peak; anytime; student; corporate}
  charge_for: {descriptions: What the charge was described as; line on the bill, examples: joining fee; towel hire; missed class; personal training; locker rental; freeze fee}
  taken: {descriptions: Amount that was taken; charged, type: amount, examples: £45; $60; thirty quid}
  agreed: {descriptions: Amount that was agreed; quoted price, type: amount, examples: £25; $39; nineteen ninety nine}
  taken_on: {descriptions: Day the money was taken; debit date, type: date, examples: the 1st; Monday; 15 May}
  notice_given: {descriptions: Day the member gave notice; cancellation date, type: date, examples: 2 April; last Friday; the 20th}
  refund_to_card: {descriptions: Whether the money should go back to the card rather than as credit; card refund, choices: True; False}
conversations:
  - |
    U: [Brad](spoke_to) signed me up for [off-peak](membership=off_peak) at [£22](agreed) and you've gone and taken [£39](taken), I'm [Shauna Riley](member) at the [Bolton](club) gym.
  - |
    U: I gave my notice on [3 March](notice_given), so why did another [forty five dollars](taken) come out on [1 May](taken_on)? Put it back on my card please. {refund_to_card=True}
  - |
    U: theres a [£10](taken) [no-show fee](charge_for) on my bill but i was at that spin class, ask Leah's friend Kim who was on the next bike
  - |
    U: I'm on the [corporate](membership) scheme, and I was told there would be no [joining fee](charge_for).
    A: You're right, and I'm sorry. Shall I refund it to your card?
    U: No, just leave it as credit against next month, that's easier. {refund_to_card=False}
  - |
    A: Membership team, hello. Which club do you use, and what seems to be wrong?
    U: I go to [Reading](club), though I live in Slough, and I've been billed for [personal training](charge_for).
    A: I can see [£35](taken) on [the 4th](taken_on) and [£70](taken) on [the 18th](taken_on). Which is wrong?
    U: The second one, I did have the first session. {taken=£70} {taken_on=the 18th}
  - |
    U: It's [Mo Farouk](member), I handed my notice to [Tina](spoke_to) on [the 10th](notice_given) and I'm still paying.
    A: I'm sorry. I can't find anything logged on [the 10th](notice_given).
    U: Take the date out for now, I'll go through my texts and find it. {notice_given=}
  - |
    U: How much is the student rate these days? My lad starts college in September. {@gym_membership_overcharge}
    A: It's £18 a month. Is everything in order with your own membership?
    U: No, mine's [any time](membership=anytime) and should be [£30](agreed), but [£60](taken) went out.
    A: I'll put that right. Would you like it back on your card or as credit?
    U: Either one, it all ends up with you anyway. {refund_to_card=dontcare}
  - |
    U: hi i'm [Ying Zhou](member), i have a [student](membership) plan and was charged for [locker rental](charge_for)
    A: Thanks, Ying. How much was taken, and on which day?
    U: it was [£8](taken) on [tuesday](taken_on), i know it's small but i never had a locker
    A: That's fair enough. I'll reverse the [£8](taken) from [Tuesday](taken_on).
    U: oh the app says [wednesday](taken_on) actually, in case that matters
  - |
    U: I'm querying an [annual maintenance fee](charge_for) of [$59](taken) at your [Tucson](club) location.
    A: Certainly. Have you already talked to anyone at the club about it?
    U: I spoke with [Dustin](spoke_to), who said his manager Carla would call, and she never did.
    A: I apologise for that. Is there anything else I can check?
    U: Yes, what monthly price does my contract actually say? {?agreed}
---
service: block_lift_and_communal_faults
description: Report a fault in the shared parts of a block of flats
slots:
  resident: {descriptions: Name of the resident; who is reporting, kind: person, examples: Pam Ryder; Sergei Volkov; ms obi}
  building: {descriptions: Name of the block; which building, examples: Maple House; Trinity Court; the Exchange; Block C; Nelson Tower; Wharfside}
  fault: {descriptions: What is wrong; the problem, examples: lift is stuck; buzzer not working; lights out; bins overflowing; gate won't close; leak from the roof}
  own_floor: {descriptions: Floor the resident lives on; home floor, type: integer, examples: 3; twelve; 7}
  fault_floor: {descriptions: Floor where the fault is; affected floor, type: integer, examples: 1; five; 9}
  noticed_at: {descriptions: Time the fault was noticed; when seen, type: time, examples: 7am; midnight; half five}
  call_at: {descriptions: Time to phone the resident; call-back time, type: time, examples: 1pm; after 6; ten}
  severity: {descriptions: How serious it is; priority, choices: dangerous; inconvenient; minor}
  anyone_trapped: {descriptions: Whether anyone is trapped; person stuck, choices: True; False}
  tell_neighbours: {descriptions: Whether the report may be shared with other residents; post a notice, choices: True; False}
conversations:
  - |
    U: The [lift has jammed](fault) at level [4](fault_floor) of [Nelson Tower](building) with a man inside, I heard the alarm from my flat on [9](own_floor). {anyone_trapped=True}
  - |
    U: I'm [Bisi Coker](resident), I saw [bare wires hanging down](fault) at [6.30](noticed_at) and it looks [dangerous](severity), so ring me at [noon](call_at) when I'm out of theatre.
  - |
    U: only a [small thing](severity=minor) but the [entry buzzer is silent](fault) at [Maple House](building), feel free to let the others know it's reported {tell_neighbours=True}
  - |
    U: The [elevator doors won't open](fault) in [Building 2](building), and I've got a stroller and a week's groceries.
    A: I'm sorry about that. Is there anybody inside it at the moment?
    U: No, it's empty, so it's just really [inconvenient](severity) when you live on [eleven](own_floor). {anyone_trapped=False}
  - |
    A: Estate office, good morning. Which floor is the problem on?
    U: It's on [6](fault_floor), there's [water pooling on the landing](fault), I came across it at [8](noticed_at).
    A: Thank you. And which floor is your own flat on?
    U: The same one, it's right outside my front door. {own_floor=6}
  - |
    U: The [stair lights are out](fault) at [Trinity Court](building) again, this is [Gerald Moss](resident).
    A: Thank you, Mr Moss. The caretaker can ring you at [9am](call_at) or [3pm](call_at).
    U: The afternoon, please, and don't put up a notice, it only starts arguments. {call_at=3pm} {tell_neighbours=False}
  - |
    U: Why has the service charge gone up to £1,900? Harbour House pay half that. {@block_lift_and_communal_faults}
    A: I'll ask accounts to write to you. Is there a fault to report as well?
    U: There is, the [rubbish chute is blocked](fault) on floor [three](fault_floor) of [Wharfside](building).
    A: Thank you. What time would you like a call with an update?
    U: It doesn't matter when, and it's [two](fault_floor), I was counting the basement. {call_at=dontcare}
  - |
    U: hi, [fire door won't shut](fault) on level [7](fault_floor), please call me [after 5](call_at)
    A: Thank you. Would you agree that I should log this as [dangerous](severity)?
    U: yeah i think so, there's loads of kids on that floor {severity=dangerous}
    A: It's logged, and we'll phone you [after 5](call_at).
    U: actually no need for the call, i'll see for myself when it's done {call_at=}
  - |
    U: Good evening, [Anneke de Vries](resident) here, the [garage gate is stuck open](fault).
    A: Good evening. Are you at [Kestrel Point](building), as on our records?
    U: Not any longer, we moved across to [Heron Point](building) in April.
    A: Thank you for telling me. When did you notice the gate?
    U: When I came home at [quarter past six](noticed_at), it was fine when I left at 8.
---
service: bookshop_wrong_book_swap
description: Sort out a wrong or faulty book from an online bookshop
slots:
  buyer: {descriptions: Person who placed the order; customer, kind: person, examples: Nell Frost; Arif Khan; mr okoye}
  recipient: {descriptions: Person the book is a present for; who it goes to, kind: person, examples: Granny Jo; Theo; Clara Weiss}
  title_ordered: {descriptions: Book that was ordered; wanted title, examples: Middlemarch; The Hobbit; Atomic Habits; wolf hall; Beloved; Salt Fat Acid Heat}
  title_received: {descriptions: Book that came by mistake; wrong title, examples: Dracula; The Gruffalo; Sapiens; normal people; Emma; Moby Dick}
  flaw: {descriptions: Physical fault with the book; defect, examples: pages missing; torn cover; printed upside down; water stained; spine split; smudged ink}
  format: {descriptions: Edition wanted; binding, choices: hardback; paperback; large_print; audiobook}
  copies: {descriptions: Number of replacement copies; quantity, choices: 1; 2; 3; 4; 5; 6; 7; 8}
  order_ref: {descriptions: Order reference; order number, kind: code, examples: BK-20917; 7741 220; w88104}
  isbn: {descriptions: ISBN of the book wanted; book number, kind: code, examples: 9780141439549; 0-261-10221-4; 978 1 4088 5565}
  needed_by: {descriptions: Day the replacement must arrive; deadline, type: date, examples: Friday; 14 Feb; the 3rd}
conversations:
  - |
    U: You've sent me [Fifty Shades of Grey](title_received) instead of [Shades of Grey](title_ordered), and it's meant for [Auntie Bea](recipient)'s 80th, so I need it by [Saturday](needed_by).
  - |
    U: I'm [Tom Ashe](buyer), and [five](copies=5) of the thirty [Animal Farm](title_ordered) [paperbacks](format=paperback) for my Year 9s have [the last chapter missing](flaw).
  - |
    U: order [BK-66120](order_ref), the one i need is [9780099590088](isbn), and it has to be the [hard cover](format=hardback) not the paperback
  - |
    U: My copy of [Circe](title_ordered) arrived with a [ripped dust jacket](flaw), which is a shame as it's for [Imogen](recipient).
    A: I'm sorry. We have it in hardback and paperback; which shall I send?
    U: Either is fine, she'll only drop it in the bath anyway. {format=dontcare}
  - |
    A: Hello, Marlowe Books. Which book did you order, and what did you receive?
    U: I was expecting [Dune](title_ordered) and what's in the box is [Dubliners](title_received).
    A: I do apologise. Shall I send [one](copies=1) copy to arrive by [Thursday](needed_by)?
    U: Thursday's good, but make it [two](copies=2), my flatmate wants it now as well. {needed_by=Thursday}
  - |
    U: I need [The Thursday Murder Club](title_ordered) in [large print](format=large_print) by [the 12th](needed_by), as the last one was [water damaged](flaw).
    A: I'm afraid that edition won't be back in stock by [the 12th](needed_by).
    U: Then remove the deadline and I'll have a think about what to tell Mum. {needed_by=}
  - |
    U: Have you read the new Zadie Smith? I can't decide whether to get it. {@bookshop_wrong_book_swap}
    A: I have, and I enjoyed it. Is there an order I can help you with?
    U: Yes, it's [W40771](order_ref) under [Lucia Ferrante](buyer), and I got [Ulysses](title_received) for some reason.
    A: How odd. That order was for [The Odyssey](title_ordered); is that still what you'd like?
    U: It is, yes, I can see how the mix-up happened now. {title_ordered=The Odyssey}
  - |
    U: hi the [pages are falling out](flaw) of [Matilda](title_ordered) and i bought it for my niece [Rose](recipient)
    A: I'm sorry. I could replace it with the [audiobook](format) or the [hardback](format).
    U: the one you listen to, she's got a long flight coming up {format=audiobook}
    A: Lovely, I'll send the [audiobook](format) for [Rose](recipient).
    U: put it to her mum [Dana Price](recipient) instead, rose is only 7 and hasn't got email
  - |
    U: This is [Professor Adler](buyer), and [3](copies) copies of [Leviathan](title_ordered) have come [bound upside down](flaw).
    A: How strange, I apologise. Could you give me the ISBN from the back?
    U: Certainly, it is [978 0 14 043195 7](isbn), priced at £10.99.
    A: Thank you. Replacements will be sent out this afternoon.
    U: Splendid. What was my order reference, for the department's records? {?order_ref}
---
service: mobile_bank_chat_enquiries
description: Answer questions typed into a banking app
slots:
  amount: {descriptions: Amount of money in the message; sum, type: amount, examples: ₹5000; £12; 300 dollars}
  company_name: {descriptions: Business in the message; merchant or employer, kind: company, examples: Swiggy; Spotify; Woolworths}
  person_name: {descriptions: Person in the message; friend or payee, kind: person, examples: Rahul; Beth Lyons; Mr Kim}
  date: {descriptions: Single date in the message; that day, type: date, examples: today; 7 Aug; Sunday}
  date_from: {descriptions: Start of the dates asked about; since, type: date, examples: the 1st; Monday; 3 July}
  date_to: {descriptions: End of the dates asked about; up to, type: date, examples: the 15th; yesterday; 9 July}
  date_period: {descriptions: Calendar period in the message; week or month or year, kind: period, examples: last weekend; this month; May}
  duration: {descriptions: Length of time in the message; how long, kind: duration, examples: two hours; 5 days; a month}
  time: {descriptions: Time of day in the message; clock time, type: time, examples: 8pm; noon; 01:30}
  number: {descriptions: A count of things; how many, type: integer, examples: 2; three; 10}
conversations:
  - |
    U: I sent [₹12,000](amount) to [Rahul Mehta](person_name) [two hours](duration) back and he is saying it has not come.
  - |
    U: how much have i wasted on [Deliveroo](company_name) [this month](date_period), i need to know the damage
  - |
    U: My salary from [Infosys](company_name) is usually credited on [the 28th](date), so why is it not there?
  - |
    U: Can you show me what I spent from [Friday](date_from) to [Sunday](date_to)? It was my sister's hen do.
  - |
    U: I've typed my PIN wrong [three](number) times at [Coles](company_name) and now the card won't work.
  - |
    U: Someone took [49.99](amount) at [2.17am](time) [today](date) and I was fast asleep.
  - |
    U: Has [Chloe](person_name) paid me back the [thirty quid](amount) at any point since [the 5th](date_from)?
  - |
    U: Is it possible to freeze my card for [a fortnight](duration) from [next Monday](date_from)?
  - |
    U: i need my last [4](number) payments to [Mr Osei](person_name) to prove i've been paying the rent
  - |
    U: Will the app really be down until [6 in the morning](time) on [Sunday](date)? I'm travelling then.
  - |
    U: What was my total income in [2026](date_period), and how much of it came from [Upwork](company_name)?
  - |
    U: Up to [14 February](date_to), and starting from [New Year's Day](date_from), how many payments were over [$200](amount)?
  - |
    U: Why has [Netflix](company_name) been pending for [4 days](duration) on my account?
    A: Pending payments can take up to a week to clear. Is it the one for [£10.99](amount)?
    U: Yes, that's the one, I just want to be sure it isn't taken twice. {amount=£10.99}
  - |
    U: I want to see what I sent to [Sam](person_name) [last week](date_period).
    A: You have both [Sam Okafor](person_name) and [Sam Lindley](person_name) saved. Which do you mean?
    U: The second one, the other Sam is my old boss. {person_name=Sam Lindley}
  - |
    U: Find me a payment of about [£75](amount) to [Trainline](company_name), please.
    A: Certainly. Is there a particular month I should look in?
    U: Any month, and get rid of the amount too as I'm not sure of it. {date_period=dontcare} {amount=}
  - |
    U: did anything go out to [Aldi](company_name) on [the 3rd](date), i can't find the receipt
    A: There was nothing to [Aldi](company_name) on [the 3rd](date), I'm afraid.
    U: oh i'm thinking of [Lidl](company_name), they're right next to each other
  - |
    A: Hi there, what would you like to know about your account today?
    U: Whether the [six](number) transfers I set up for [tomorrow](date) will go before [9](time).
  - |
    U: Not the whole year, I only want [December](date_period), and only what went to [Anita](person_name).
  - |
    U: I love the new app by the way, my flatmate Josh has just joined too. {@mobile_bank_chat_enquiries}
  - |
    U: I've been on hold for twenty, no, [twenty five minutes](duration) about a missing [€90](amount).
---
services: mobile_bank_chat_enquiries; gym_membership_overcharge
conversations:
  - |
    U: How much did [PureGym](mobile_bank_chat_enquiries.company_name) take from me on [the 2nd](mobile_bank_chat_enquiries.date)?
    A: They took [£54](mobile_bank_chat_enquiries.amount) by direct debit that morning.
    U: Please take that up with the gym, because we agreed on [£27](gym_membership_overcharge.agreed). {gym_membership_overcharge.taken=£54} {gym_membership_overcharge.taken_on=the 2nd}
  - |
    U: The gym in [Derby](gym_membership_overcharge.club) has charged me [£15](gym_membership_overcharge.taken) for [towel hire](gym_membership_overcharge.charge_for) I never had.
    A: I've asked them to refund it. Is there anything else?
    U: Separately, did [Nathan](mobile_bank_chat_enquiries.person_name) send me [£40](mobile_bank_chat_enquiries.amount) [yesterday](mobile_bank_chat_enquiries.date)?
---
services: removals_breakage_claim; console_controller_repair_post_in
conversations:
  - |
    U: I'm [Aidan Burke](removals_breakage_claim.client_name), and your movers dropped and [broke](removals_breakage_claim.state=broken) my [Xbox Series X](removals_breakage_claim.object) on [Monday](removals_breakage_claim.move_date).
    A: I'm sorry, and I've opened a claim. Would you like it repaired too?
    U: Yes, send it off on [express](console_controller_repair_post_in.speed), it [won't power up](console_controller_repair_post_in.problem) at all. {console_controller_repair_post_in.hardware=Xbox Series X} {console_controller_repair_post_in.sender=Aidan Burke}
  - |
    U: I need a [PS3](console_controller_repair_post_in.hardware) fixed by [the 19th](console_controller_repair_post_in.back_by), and to claim for a [missing](removals_breakage_claim.state) [rug](removals_breakage_claim.object) from our move.
    A: Both are noted. On which day did you move house?
    U: That was [the 4th](removals_breakage_claim.move_date), and the console can wait until [the 26th](console_controller_repair_post_in.back_by) after all.
