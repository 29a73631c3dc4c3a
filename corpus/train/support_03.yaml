service: wind_and_string_repair_bench
description: Bring a musical instrument in for repair
slots:
  customer: {descriptions: Person arranging the repair; who is calling, kind: person, examples: Ruth Ames; Kofi Boateng; mr sandhu}
  player: {descriptions: Person who plays the instrument; musician, kind: person, examples: Ellie; Jonas Weber; theo}
  instrument: {descriptions: The instrument to be repaired; what it is, examples: clarinet; cello; alto sax; French horn; banjo; twelve string guitar}
  maker: {descriptions: Brand of the instrument; manufacturer, examples: Yamaha; Selmer; buffet; Stentor; Gibson; Conn}
  defect: {descriptions: What is wrong with it; damage or fault, examples: sticky valve; cracked bridge; buzzing; bent key; pegs keep slipping; dent in the bell}
  serial: {descriptions: Serial number on the instrument; serial no, kind: code, examples: 441902; K77120; m 20931}
  drop_off_day: {descriptions: Day it will be brought in; hand-in date, type: date, examples: Monday; 5 June; tomorrow}
  ready_by: {descriptions: Day it must be finished; deadline, type: date, examples: the 20th; Friday; 1 July}
  budget: {descriptions: Most the customer will pay; price ceiling, type: amount, examples: £80; $150; sixty euros}
  loan_instrument: {descriptions: Whether a loan instrument is wanted; needs a loaner, choices: True; False}
conversations:
  - |
    U: Hello, this is [Judith Crane](customer), my grandson [Alfie](player) has a [stuck mouthpiece](defect) on his [Besson](maker) [cornet](instrument) and he's taking grade 4 soon.
  - |
    U: I need my [cello](instrument) back by [the first Monday of next month](ready_by), so if I bring it [this Saturday](drop_off_day) could you glue an [open seam](defect) for under [£120](budget)?
  - |
    U: it's a [Yamaha](maker) [flute](instrument), number [882041](serial), and the [low notes won't sound](defect). i've got a spare so no need to lend me one {loan_instrument=False}
  - |
    U: My [Martin](maker) [acoustic](instrument) has a [lifting bridge](defect) after a summer in a hot van.
    A: That's a common one. Could you bring it in on [Tuesday](drop_off_day), or would [Thursday](drop_off_day) be easier?
    U: The earlier the better, so I'll take the first of those. {drop_off_day=Tuesday}
  - |
    A: Good afternoon, the repair bench. Which instrument are you calling about?
    U: It's the viola, no, what am I saying, the [violin](instrument), and it's got a [snapped tailpiece](defect).
    A: We can replace that. Is there a date you need the [violin](instrument) back by?
    U: No, whenever it's done is fine, the orchestra doesn't start again until September. {ready_by=dontcare}
  - |
    U: [Amara](player) sat on her [oboe](instrument) and I can't go above [two hundred dollars](budget), I'm afraid.
    A: Oh dear. I'll note [two hundred dollars](budget); would she like to borrow one meanwhile?
    U: Yes please. And scrub the limit, her school has just said they'll chip in and I don't know how much. {loan_instrument=True} {budget=}
  - |
    U: Do you buy old accordions? My late uncle had a Hohner from about 1960. {@wind_and_string_repair_bench}
    A: I'm afraid we only do repairs. Is there anything we could mend for you?
    U: There is, my [tenor sax](instrument) has [leaky pads and a loose guard](defect), it's a [Selmer](maker).
    A: We'd be pleased to. Could you read me the number stamped under the thumb rest?
    U: It says Mark VI and then [one four seven two two eight](serial).
  - |
    U: hi i'm [Bao Nguyen](customer) and my [trombone](instrument) [slide keeps sticking](defect) in fifth position
    A: Thanks, Bao. If you bring it on [the 6th](drop_off_day), we can have it ready by [the 13th](ready_by).
    U: the 6th is fine but i need it by [the 10th](ready_by) because of a gig {drop_off_day=the 6th}
    A: We can manage [the 10th](ready_by). Are you the one who plays it?
    U: yep that's me, for about fifteen years now {player=Bao Nguyen}
  - |
    U: I'd like someone to look at a [harp](instrument) with a [crack along the soundboard](defect).
    A: Certainly. Is it a Lyon & Healy, like most of the ones we see?
    U: No, it's not one of those, it's a [Salvi](maker), and I could get it to you [a week on Wednesday](drop_off_day).
    A: That's fine, I have a [Salvi](maker) coming in [a week on Wednesday](drop_off_day).
    U: Lovely. Could you remind me what I said I'd spend, if I said anything? {?budget}
---
service: holiday_insurance_claim_intake
description: Start a travel insurance claim
slots:
  insured: {descriptions: Person who holds the policy; lead traveller, kind: person, examples: Mark Ellis; Nadia Rahman; mrs oduya}
  person_affected: {descriptions: Person who was ill or suffered the loss; affected traveller, kind: person, examples: Lucy; Ben Ellis; Hamid}
  claim_type: {descriptions: Kind of claim; section of cover, choices: medical; cancellation; delay; lost_belongings}
  what_happened: {descriptions: The illness or event in the customer's words; circumstances, examples: food poisoning; broken ankle; ferry strike; ear infection; pickpocketed; missed connection}
  country: {descriptions: Country of the trip; where it happened, kind: country, examples: Spain; Thailand; Mexico}
  trip_start: {descriptions: Day the trip began; outbound date, type: date, examples: 2 July; the 10th; last Monday}
  trip_end: {descriptions: Day the trip ended; return date, type: date, examples: 16 July; the 24th; yesterday}
  amount_claimed: {descriptions: Sum being claimed; costs to recover, type: amount, examples: £430; 900 euros; $75}
  policy_ref: {descriptions: Travel policy reference; certificate number, kind: code, examples: TRV-55120; 9081123; ts 4402}
  contact_doctor_ok: {descriptions: Whether the insurer may contact the doctor; medical consent, choices: True; False}
conversations:
  - |
    U: I'm [Denise Okafor](insured) and my husband [Ray](person_affected) got [appendicitis](what_happened) in [Turkey](country), which left us with a [hospital bill](claim_type=medical) of [£2,340](amount_claimed).
  - |
    U: We were away from [3 August](trip_start) until [17 August](trip_end) and want to claim for a [delay](claim_type), because of an [air traffic strike](what_happened) that kept us 14 hours at the gate.
  - |
    U: policy [TRV-80316](policy_ref), it's a [medical](claim_type) claim not a cancellation, and you're welcome to speak to my GP about it {contact_doctor_ok=True}
  - |
    U: We had to [call off the whole trip](claim_type=cancellation) to [Japan](country) when I got [shingles](what_happened).
    A: I'm so sorry. How much have you been unable to get back?
    U: The holiday was five thousand, but the airline refunded some, so I'm claiming [£3,100](amount_claimed).
  - |
    A: Travel claims, good morning. Could you give me the dates of your trip?
    U: We got home on [the 28th](trip_end) and we'd flown out on [the 14th](trip_start), to [Portugal](country).
    A: Thank you, that's [Portugal](country) from [the 14th](trip_start) to [the 28th](trip_end).
    U: Sorry, it was past midnight when we landed, so strictly it's [the 29th](trip_end).
  - |
    U: My daughter [Freya](person_affected), who's nine, had a [jellyfish sting](what_happened) and the clinic charged [180 euros](amount_claimed).
    A: Poor thing. May we contact her doctor at home if we need to?
    U: I'd rather you didn't, Dr Shah never saw her about it anyway. {contact_doctor_ok=False}
  - |
    U: hi, i [had my bag snatched](what_happened) in [Vietnam](country) and need to claim for [lost belongings](claim_type=lost_belongings)
    A: I'm sorry that happened. I can see an annual policy [AN-2210](policy_ref) and a single-trip one, [ST-9047](policy_ref).
    U: use the annual one, the other was for skiing in france {policy_ref=AN-2210}
    A: Certainly. And how much would you like to claim?
    U: no idea yet, i'm still adding it up, but the name is [Callum Reid](insured)
  - |
    U: Would a hangover count as an illness? I'm asking for a friend who went to Greece. {@holiday_insurance_claim_intake}
    A: I'm afraid it would not. Do you have a claim of your own?
    U: I do, I [slipped a disc](what_happened) in [Canada](country) and I'm out about [$900](amount_claimed).
    A: Thank you, I've entered [$900](amount_claimed) for your trip to [Canada](country).
    U: Take the amount out for now, there's another physio invoice still to come. {amount_claimed=}
  - |
    U: Dear team, I hold certificate [7740219](policy_ref) in the name of [Mrs Lakshmi Iyer](insured).
    A: Thank you, Mrs Iyer. Who is the claim for, and what happened?
    U: It is for myself, I suffered [heatstroke](what_happened) on the second day of our tour. {person_affected=Mrs Lakshmi Iyer}
    A: I hope you have recovered. On which date did the trip begin?
    U: We departed on [22nd April](trip_start), having booked it back on 5th January.
---
service: powerCutReporting
description: Report a power cut to the electricity network
slots:
  name: {descriptions: Name of the caller; who is reporting, kind: person, examples: Sian Rees; Abdul Karim; mr fox}
  postcode: {descriptions: Postcode of the property without power; area code, kind: postcode, examples: LS6 2QT; cf10 3at; 3056}
  observed: {descriptions: What the caller saw or heard; signs noticed, examples: loud bang; sparks from a pole; lights flickering; cable on the ground; burning smell; humming substation}
  extent: {descriptions: How much is without power; scale of outage, choices: part_of_house; whole_house; whole_street}
  wentOffAt: {descriptions: Time the power went off; outage start, type: time, examples: 9pm; ten to four; 06:20}
  updateAt: {descriptions: Time the caller wants an update; call-back time, type: time, examples: 7am; noon; half eight}
  mobile: {descriptions: Caller's own mobile number; main number, kind: phone, examples: 07700 900301; 0491 570 006; 555-0162}
  backupPhone: {descriptions: Another number to try; second contact number, kind: phone, examples: 01632 960114; 07700 900988; 555-0119}
  medicalEquipment: {descriptions: Whether anyone relies on powered medical equipment; medical dependency, choices: True; False}
  updateBy: {descriptions: How updates should be sent; contact channel, choices: text; call; email}
conversations:
  - |
    U: The [entire road](extent=whole_street) at [NE4 9BP](postcode) went dark at [twenty past seven](wentOffAt), and I heard [a bang from the substation](observed) just before.
  - |
    U: My wife is on an oxygen machine so please [ring](updateBy=call) me by [10pm](updateAt) on [07700 900417](mobile), or failing that try our neighbour on [01632 960775](backupPhone). {medicalEquipment=True}
  - |
    U: it's [Jade Corrigan](name), it's not the whole house, [only the upstairs](extent=part_of_house) is off, and there's a [fishy smell near the fuse box](observed)
  - |
    U: We've had no electricity [anywhere in the house](extent=whole_house) since [3am](wentOffAt), although next door still has lights.
    A: I'm sorry about that. Would you like updates by text, phone call or email?
    U: Anything but email as the router's off, so send a [txt](updateBy=text) to [07700 900552](mobile).
  - |
    A: Network emergencies. Does anybody at the property depend on medical equipment?
    U: No, nothing like that, but there's [a branch lying across the wires](observed) here at [SY10 7AA](postcode). {medicalEquipment=False}
    A: Please keep well away from it. I have [SY10 7AA](postcode); is that correct?
    U: Nearly, it's [SY10 7AE](postcode), with E for elephant on the end.
  - |
    U: The power tripped out at [noon](wentOffAt) and I've got £200 of meat in the freezer.
    A: We expect it back this evening. Shall we update you at [4pm](updateAt) or at [6pm](updateAt)?
    U: Make it the earlier one, so I have time to get to my sister's if need be. {updateAt=4pm}
  - |
    U: Hello, I'm [Ismail Demir](name) and the [lights keep dimming and coming back](observed) in our flat.
    A: Thank you, Mr Demir. Which numbers can we reach you on?
    U: Mine is [07700 900730](mobile), and if I don't answer there's the shop on [020 7946 0381](backupPhone).
    A: I have both of those. Is there anything else I should add?
    U: Please remove the shop one, I forgot that it closes at 5 today. {backupPhone=}
  - |
    U: Do we get compensation after twelve hours? We did in the storm last February. {@powerCutReporting}
    A: Yes, it is paid automatically. Are you without power at the moment?
    U: We are, the [whole street](extent=whole_street) is, since roughly [half five](wentOffAt).
    A: Thank you. How would you like us to keep you informed, and at what time?
    U: I'm not fussed about either of those, just get it back on. {updateBy=dontcare} {updateAt=dontcare}
  - |
    U: theres [smoke coming from the pole](observed) outside and we've lost power, we're at [3188](postcode)
    A: A crew is being sent now. Could we [text](updateBy) you when they arrive?
    U: yeah that works, the name's [Bree Walsh](name) {updateBy=text}
    A: Thank you, Bree. What is the best mobile number for you?
    U: [0491 570 313](mobile), though i've only got 20 percent battery left
---
service: flatpack_damaged_parts_claim
description: Report damaged or missing parts in flat-pack furniture
slots:
  product_name: {descriptions: Furniture that was bought; product, examples: Billy bookcase; Oslo bed frame; corner desk; Malm dresser; bunk bed; Hampton wardrobe}
  part_needed: {descriptions: Part that must be replaced; spare part, examples: left door; cam locks; glass shelf; drawer runner; back panel; hinges}
  condition: {descriptions: What is the matter with the part; kind of problem, choices: missing; cracked; scratched; wrong_colour}
  how_many_parts: {descriptions: Number of replacement parts needed; quantity, choices: 1; 2; 3; 4; 5; 6; 7; 8}
  order_number: {descriptions: Order number on the receipt; order id, kind: code, examples: 118820934; FP-22071; ord 5518}
  part_number: {descriptions: Part number in the instructions; component code, kind: code, examples: 100347; H-12; 118331}
  send_to: {descriptions: Address for the new part; shipping address, kind: address, examples: 9 Holly Bank; 410 Pine St; 2a Union Road}
  collect_from: {descriptions: Address where the damaged part is; collection address, kind: address, examples: 33 Weir Road; Unit 4 Canal Yard; 8 Hill Top}
  delivered_on: {descriptions: Day the furniture arrived; delivery date, type: date, examples: Monday; 7 Feb; yesterday}
  can_send_photo: {descriptions: Whether the customer can send a photo; photo available, choices: True; False}
conversations:
  - |
    U: I'm on step 14 of the [Hemnes daybed](product_name) and [three](how_many_parts=3) [dowels](part_needed) are [missing](condition), they're shown as [101350](part_number) in the booklet.
  - |
    U: The new [mirror door](part_needed) should go to [12 Saxon Way](send_to), and you can pick up the [cracked](condition) one from my studio at [6 Foundry Lane](collect_from).
  - |
    U: order [FP-90442](order_number) came on [tuesday](delivered_on) and the [table top](part_needed) is [covered in scratches](condition=scratched), happy to send you a picture {can_send_photo=True}
  - |
    U: We ordered the [Alba wardrobe](product_name) in white but [2](how_many_parts) of the [drawer fronts](part_needed) [are oak instead](condition=wrong_colour).
    A: I do apologise. Would you be able to send us a photograph?
    U: I can't, my phone's camera is broken. And it's [4](how_many_parts) of them, I've opened the other box. {can_send_photo=False}
  - |
    A: Spares department, hello. Do you have your order number and the part number there?
    U: The part is [H-27](part_number) and the receipt says [220871455](order_number), it's for a [cot bed](product_name).
    A: Thank you. Shall I post it to [51 Marsh Road](send_to), where the cot went?
    U: Yes, that's still us, and do be quick as the baby's due on the 30th. {send_to=51 Marsh Road}
  - |
    U: Nothing's missing, but [one](how_many_parts=1) [side panel](part_needed) has [split right down the middle](condition=cracked). It's at [70 Ash Grove](collect_from) for you to take away.
    A: I'm sorry about that. We can collect it from [70 Ash Grove](collect_from) next week.
    U: Don't bother with the collection after all, my neighbour wants it for firewood. {collect_from=}
  - |
    U: Does the Kallax come in green? I might get another for the spare room. {@flatpack_damaged_parts_claim}
    A: Only in white and black, I'm afraid. Was everything all right with your order?
    U: Not quite, the [Linnmon desk](product_name) came [without any](condition=missing) [screws](part_needed).
    A: I'm sorry. The desk takes [8](how_many_parts) of part [109049](part_number); shall I send those?
    U: Yes, that's the ones, send the lot to [Flat 3, 18 Dock Street](send_to). {how_many_parts=8} {part_number=109049}
  - |
    U: hi my [TV unit](product_name) turned up with a [scrached](condition=scratched) [glass shelf](part_needed) and i paid £189 for it
    A: That's disappointing, I'm sorry. When was it delivered to you?
    U: on [the 11th](delivered_on) but i didn't open it until the 15th
    A: That's no problem. Where is the damaged shelf, and where should the new one go?
    U: same place for both, it's [25 Priory Gardens](collect_from) {send_to=25 Priory Gardens}
  - |
    U: I need [a pair](how_many_parts=2) of [hinges](part_needed) for the [Brimnes cabinet](product_name), please.
    A: Of course. Could you read me the order number from your receipt?
    U: It's [five five one oh two](order_number), and there's a store number above it, 044.
    A: Thank you, I have [five five one oh two](order_number). Is there anything else?
    U: Just tell me which address they'll be going to, as we've moved recently. {?send_to}
---
service: card_payment_dispute_form
description: Dispute a card payment with the bank
slots:
  cardholder: {descriptions: Name on the card; customer, kind: person, examples: Amy Stone; Jorge Ruiz; mr adeleke}
  merchant: {descriptions: Business that took the payment; retailer, kind: company, examples: Wayfair; Ryanair; PureGym}
  goods: {descriptions: What was being bought; purchase, examples: concert tickets; mattress; annual membership; trainers; hotel room; garden shed}
  dispute_reason: {descriptions: Why the payment is disputed; grounds, choices: not_received; not_as_described; duplicate; unauthorised; refund_not_paid}
  total_paid: {descriptions: Full amount of the payment; transaction amount, type: amount, examples: £220; $89.50; sixty euros}
  amount_disputed: {descriptions: Part the customer wants back; sum in dispute, type: amount, examples: £70; $40; twenty pounds}
  paid_on: {descriptions: Day of the payment; transaction date, type: date, examples: 3 March; Friday; the 12th}
  complained_on: {descriptions: Day the customer contacted the merchant; complaint date, type: date, examples: 10 March; Monday; yesterday}
  card_last4: {descriptions: Last four digits of the card; card ending, kind: code, examples: 4417; 0092; eight one two six}
  freeze_card: {descriptions: Whether to freeze the card; block card, choices: True; False}
conversations:
  - |
    U: I paid [Wayfair](merchant) [£460](total_paid) for [four dining chairs](goods) and one [never came](dispute_reason=not_received), so I'm after [£115](amount_disputed) back.
  - |
    U: There's a payment to [Steam](merchant) on [Sunday](paid_on) that [I did not make](dispute_reason=unauthorised), so please freeze the card ending [7731](card_last4) right now. {freeze_card=True}
  - |
    U: i emailed [Viagogo](merchant) on [9 june](complained_on) about the [festival tickets](goods) i bought on [2 may](paid_on) and they've just ignored me
  - |
    U: [Pret](merchant) [charged me twice](dispute_reason=duplicate) for the same [lunch](goods) on [the 7th](paid_on).
    A: I can dispute that for you. Would you like me to freeze the card as a precaution?
    U: Goodness no, I'm off to Rome on Thursday and it's the only one I have. {freeze_card=False}
  - |
    A: Disputes team, good morning. Could I take your name and the last four digits of the card?
    U: It's [Farah Siddiqui](cardholder), ending [two oh nine five](card_last4), and it's about [$340](total_paid) I paid to [Hertz](merchant).
    A: Thank you, Ms Siddiqui. How much of the [$340](total_paid) are you disputing?
    U: The whole thing, every cent of it, after the way they spoke to me. {amount_disputed=$340}
  - |
    U: It's not fraud, I did buy the [leather jacket](goods), but it's plastic and [nothing like the listing](dispute_reason=not_as_described).
    A: I understand. Was that the [£95](total_paid) to [Depop](merchant) or the [£130](total_paid) to [Vinted](merchant)?
    U: It was the dearer one, the other was a pair of boots and they're lovely. {total_paid=£130} {merchant=Vinted}
  - |
    U: [EasyJet](merchant) [promised me a refund that has never been paid](dispute_reason=refund_not_paid), and it's been nine weeks.
    A: I'm sorry to hear it. How much are they supposed to be returning?
    U: It should be [£88](amount_disputed), out of a booking that came to [£212](total_paid).
    A: Thank you. And when did you last take it up with them?
    U: I rang on Monday, no, it was the bank holiday, so [Tuesday](complained_on).
  - |
    U: How long does a chargeback usually take? My brother's took about 45 days. {@card_payment_dispute_form}
    A: Most are settled within a month. Would you like to start one?
    U: Yes, for a [rowing machine](goods) that [hasn't turned up](dispute_reason=not_received), paid for on card [5508](card_last4).
    A: I can't see that payment on the card ending [5508](card_last4), I'm afraid.
    U: Then delete those digits, I must have used another card and I'll go and look. {card_last4=}
  - |
    U: good evening, my name is [Tomasz Wrona](cardholder) and I see a [duplicate](dispute_reason) payment to [Lidl](merchant)
    A: Good evening, Mr Wrona. Is it the one for [£52.10](total_paid) on [4 November](paid_on)?
    U: first tell me please, does it cost something to make the dispute?
    A: No, there is no charge at all for raising it.
    U: ok then yes, it is exactly that one you said {total_paid=£52.10} {paid_on=4 November}
---
service: phone_and_tablet_mend_shop
description: Book a damaged phone or tablet in for repair
slots:
  cust: {descriptions: Customer's name; who is booking, kind: person, examples: Kayla Moss; Imran Butt; mrs lee}
  device: {descriptions: Make and model of the device; handset, examples: iPhone 13; Galaxy S22; pixel 7; iPad Air; OnePlus 9; Kindle Fire}
  fault_desc: {descriptions: What is wrong with the device; fault, examples: cracked screen; won't charge; battery drains fast; no sound; camera is blurry; stuck on the logo}
  add_ons: {descriptions: Accessories to buy with the repair; extras, examples: screen protector; clear case; charging cable; pop socket; car mount; lens cover}
  imei: {descriptions: IMEI or serial of the device; device id, kind: code, examples: 356938035643809; F2LX90Q; 49015420}
  prev_job: {descriptions: Number of an earlier repair job; previous ticket, kind: code, examples: J-2201; 88410; rp 571}
  branch: {descriptions: Shop the customer will visit; which branch, choices: high_street; station; retail_park}
  appt_time: {descriptions: Time of the appointment; drop-in time, type: time, examples: 10am; half two; 16:15}
  got_wet: {descriptions: Whether the device has been in liquid; water damage, choices: True; False}
  ok_to_wipe: {descriptions: Whether the device may be erased; permission to reset, choices: True; False}
conversations:
  - |
    U: My [iPhone 14](device) went in the bath and now it [won't turn on](fault_desc), but whatever you do don't erase it, it has all my baby photos. {got_wet=True} {ok_to_wipe=False}
  - |
    U: you fixed my [Pixel 8](device) under job [J-7719](prev_job) and the [screen is lifting](fault_desc) already, can i come to the [station](branch) shop at [5.45](appt_time)
  - |
    U: I'm [Owen Tudor](cust), I've a [Galaxy Tab](device) with a [loose charging port](fault_desc), and I'll take a [two metre cable](add_ons) while I'm at it.
  - |
    U: The [speaker crackles](fault_desc) on my [Motorola G54](device) whenever my mum rings.
    A: We can look at that today. Would you prefer the high street, the station or the retail park?
    U: Any of them, I drive past all three, as long as it's around [lunchtime](appt_time). {branch=dontcare}
  - |
    A: Hello, Fone Menders. Has the device been in contact with water, and may we reset it if necessary?
    U: It's never been wet, and yes wipe away, it's all backed up. It just [keeps restarting](fault_desc). {got_wet=False} {ok_to_wipe=True}
    A: Thank you. Could you read me the IMEI from the box?
    U: There's a model number A2633, and then the long one is [353918107742265](imei).
  - |
    U: Can I bring an [iPad mini](device) with [smashed glass](fault_desc) to the [highstreet](branch=high_street) branch at [11](appt_time)?
    A: Of course. Would you like a [tempered glass protector](add_ons) fitted for £8 as well?
    U: Not the protector, but I would like a [rubber case](add_ons), since my son is only three.
  - |
    U: hiya my [s23 ultra](device) has [green lines down the display](fault_desc), and can you chuck in a [wallet case](add_ons)
    A: Certainly. We have [2pm](appt_time) or [4.30pm](appt_time) free at the [retail park](branch=retail_park).
    U: the later one there would be great, i'm in lectures till 3 {appt_time=4.30pm} {branch=retail_park}
    A: You're booked for [4.30pm](appt_time), and the [wallet case](add_ons) is £25.
    U: 25 quid?? forget the case then lol {add_ons=}
  - |
    U: Is it worth fixing a Nokia from 2015, or would you tell me to bin it? {@phone_and_tablet_mend_shop}
    A: It would depend on the fault. Is that the phone you'd like repaired?
    U: No, that's just in a drawer. It's my [iPhone SE](device), the [battery dies by lunch](fault_desc).
    A: That's a quick job. What name shall I put it under, and when will you come?
    U: Put [Hope Mwangi](cust), and I'll be there at [quarter past nine](appt_time).
  - |
    U: I'm following up on repair [60218](prev_job), the serial is [R58T31KD](imei), and the [microphone still cuts out](fault_desc).
    A: I'm sorry it isn't fixed. Could you come back to the [station](branch) branch at [1pm](appt_time)?
    U: The time's fine, but not the station as there's no parking, I'll use the [retail park](branch=retail_park). {appt_time=1pm}
    A: That's arranged. I can't find job [60218](prev_job), though; could you check it?
    U: Ah, I misread my own writing, it's [60278](prev_job).
---
service: credit_card_statement_queries
description: Answer questions about a credit card statement
slots:
  moneyAmount: {descriptions: Amount the customer mentions; sum, type: amount, examples: $55; £300; eighty dollars}
  companyName: {descriptions: Shop or firm the customer mentions; retailer, kind: company, examples: Target; Delta; IKEA}
  personName: {descriptions: Person the customer mentions; named individual, kind: person, examples: Greg Hall; Mei; Ms Duarte}
  singleDate: {descriptions: The one day asked about; date, type: date, examples: June 3; today; last Friday}
  rangeStart: {descriptions: Day a range begins; from, type: date, examples: May 1; the 5th; Monday}
  rangeEnd: {descriptions: Day a range ends; until, type: date, examples: May 31; the 19th; yesterday}
  calendarPeriod: {descriptions: Named calendar period; which month or week or year, kind: period, examples: this month; last year; December}
  timeSpan: {descriptions: Length of time; duration, kind: duration, examples: 30 days; a year; two weeks}
  timeOfDay: {descriptions: Clock time mentioned; time, type: time, examples: 5pm; noon; 2:15 am}
  itemCount: {descriptions: Number of charges or payments or cards; count, type: integer, examples: 2; six; 15}
conversations:
  - |
    U: I paid [$600](moneyAmount) toward my balance on [March 14](singleDate), so why am I still getting a late notice?
  - |
    U: Can you add up what [Brandon](personName) spent on his card at [GameStop](companyName) [this month](calendarPeriod)?
  - |
    U: If I spread [twelve hundred dollars](moneyAmount) over [18 months](timeSpan), what would the interest come to?
  - |
    U: Please pull up the charges from [Nov 20](rangeStart) through [Dec 2](rangeEnd), that's when we were visiting my in-laws.
  - |
    U: does a payment made at [11:45 pm](timeOfDay) [today](singleDate) still count as on time
  - |
    U: I see [two](itemCount) charges from [Lyft](companyName) for [$23.80](moneyAmount) and I only took the one ride.
  - |
    U: I'll be abroad for [three weeks](timeSpan) starting [the 6th](rangeStart), will the card work all right?
  - |
    U: How much cashback did I earn [last year](calendarPeriod) from shopping at [Costco](companyName)?
  - |
    U: Who on earth is [L. Fontaine](personName), and why did they get [75 bucks](moneyAmount) from me on [Saturday](singleDate)?
  - |
    U: Could you email me my last [six](itemCount) statements, as the mortgage people are asking for them?
  - |
    U: Is it true there's no interest until [31 January](rangeEnd) on the sofa I got from [DFS](companyName)?
  - |
    U: I had a text at [3 am](timeOfDay) about [Zalando](companyName), and I haven't shopped there in [two years](timeSpan).
  - |
    U: What did I spend at [Walgreens](companyName) in [August](calendarPeriod), roughly?
    A: You spent $142 at [Walgreens](companyName) in [August](calendarPeriod). Would you like the details?
    U: No thanks, but could you do the same thing for [CVS](companyName)?
  - |
    U: I want to see all the charges between [the 1st](rangeStart) and [the 15th](rangeEnd).
    A: Certainly. Should I look at one particular shop or cardholder?
    U: Any shop at all, but only the ones made by [Denise Park](personName). {companyName=dontcare}
  - |
    U: There's a hotel charge from [Marriott](companyName) that looks too high to me.
    A: I can see one on [April 2](singleDate) and another on [April 19](singleDate). Which is it?
    U: The earlier of the two, the one for [$418](moneyAmount). {singleDate=April 2}
  - |
    U: Show me the [ten](itemCount) biggest purchases over [£50](moneyAmount) from [last week](calendarPeriod), please.
    A: There were none above [£50](moneyAmount) in that period, I'm afraid.
    U: Then get rid of the amount and just show me what there is. {moneyAmount=}
  - |
    A: Card services, how can I help you with your statement today?
    U: My refund from [Zara](companyName) has taken five days, no, more like [eight days](timeSpan) now.
  - |
    U: I'm not asking about the annual fee, it's the [$39](moneyAmount) from [yesterday](singleDate) that I don't understand.
  - |
    U: My coworker Jim says he gets 3 percent on gas, is that a different card? {@credit_card_statement_queries}
  - |
    U: Everything up to [Friday](rangeEnd) is mine, counting from [the ninth](rangeStart), but could you read it out anyway?
---
services: credit_card_statement_queries; card_payment_dispute_form
conversations:
  - |
    U: What's this charge from [FitLife](credit_card_statement_queries.companyName) on [January 5](credit_card_statement_queries.singleDate)?
    A: It is a payment of [$149](credit_card_statement_queries.moneyAmount) for a yearly renewal.
    U: I [never authorised](card_payment_dispute_form.dispute_reason=unauthorised) that, so open a dispute against them for that payment. {card_payment_dispute_form.merchant=FitLife} {card_payment_dispute_form.paid_on=January 5} {card_payment_dispute_form.total_paid=$149}
  - |
    U: I'd like to dispute a [coffee machine](card_payment_dispute_form.goods) from [Currys](card_payment_dispute_form.merchant) that [was never delivered](card_payment_dispute_form.dispute_reason=not_received).
    A: I've opened that dispute for you. Is there anything else today?
    U: On a different matter, how much interest did I pay [last month](credit_card_statement_queries.calendarPeriod)?
---
services: holiday_insurance_claim_intake; phone_and_tablet_mend_shop
conversations:
  - |
    U: I'm [Rita Gomes](holiday_insurance_claim_intake.insured) and I need to claim after a [scooter accident](holiday_insurance_claim_intake.what_happened) in [Indonesia](holiday_insurance_claim_intake.country).
    A: I'm sorry to hear that, and I've started the claim. Do you need anything else?
    U: Yes, book my [Xiaomi 13](phone_and_tablet_mend_shop.device) in for repair, it's got a [shattered back](phone_and_tablet_mend_shop.fault_desc). {phone_and_tablet_mend_shop.cust=Rita Gomes}
  - |
    U: Put me in at [3pm](phone_and_tablet_mend_shop.appt_time) for a [dead touchscreen](phone_and_tablet_mend_shop.fault_desc), and also start a [delay](holiday_insurance_claim_intake.claim_type) claim on my travel policy.
    A: Both are under way. What is the reference on the travel policy?
    U: It's [TRV-11902](holiday_insurance_claim_intake.policy_ref), and could the repair be [4pm](phone_and_tablet_mend_shop.appt_time) instead?
---
service: swimming_pool_locker_losses
description: Report belongings lost at a leisure centre
slots:
  parent: {descriptions: Adult making the report; caller, kind: person, examples: Gill Snow; Ravi Menon; mr brady}
  child: {descriptions: Child who lost the item; young swimmer, kind: first_name, examples: Poppy; Idris; Max}
  child_age: {descriptions: Age of the child; how old, kind: age, examples: 7; eleven; 4}
  belongings: {descriptions: Things that were lost; missing items, list: true, examples: goggles; towel; hoodie; Crocs; water bottle; swim bag}
  last_seen: {descriptions: Where they were last seen; area, choices: changing_room; poolside; cafe; car_park}
  locker_no: {descriptions: Number of the locker used; locker, kind: code, examples: 114; B22; 67}
  member_no: {descriptions: Membership card number; member id, kind: code, examples: M-20914; 771203; lc5540}
  session_time: {descriptions: Time of the swim; when they were there, type: time, examples: 4pm; half nine; 17:30}
  calling_in_at: {descriptions: Time the caller will come to look; visit time, type: time, examples: 6pm; noon; after three}
conversations:
  - |
    U: I'm [Helen Dyer](parent), and [Rufus](child), who's [eight](child_age), came out of his [4.30](session_time) lesson without his [goggles](belongings) or his [towel](belongings).
  - |
    U: we left a [Speedo bag](belongings) in [212](locker_no) in the [changing rooms](last_seen=changing_room), my card is [M-77310](member_no) and i can pop by at [6](calling_in_at)
  - |
    U: It can't be in the cafe as we never went in, so [Anaya](child) must have left her [flip flops](belongings) [by the side of the pool](last_seen=poolside).
  - |
    U: My [5](child_age) year old has lost a [dinosaur hoodie](belongings) and a [lunchbox](belongings), both on the same day.
    A: I'll look for the [dinosaur hoodie](belongings) and the [lunchbox](belongings) straight away.
    U: Never mind the [lunchbox](-belongings), it's just turned up in the car, but add a [swim cap](belongings).
  - |
    A: Leisure centre reception. What time were you here, and what have you lost?
    U: We were in the [ten o'clock](session_time) session and it's my daughter [June](child)'s [glasses](belongings).
    A: We have a pair here. Could you call in at [2pm](calling_in_at) or [5pm](calling_in_at)?
    U: The later time, please, as I don't finish work until half four. {calling_in_at=5pm}
  - |
    U: I think [Tobias](child) left his [trainers](belongings) in locker [48](locker_no), but he's not the most reliable witness.
    A: I've just checked, and I'm afraid [48](locker_no) has been out of order all week.
    U: Then forget the locker number, he's clearly made it up. {locker_no=}
  - |
    U: Are lessons still on over half term? I was told they stop on the 14th. {@swimming_pool_locker_losses}
    A: They pause for that one week. Can I help with anything else?
    U: Yes, we dropped a [Dryrobe](belongings) in the [carpark](last_seen=car_park) at around [seven](session_time).
    A: It has been handed in. What time would you like to come for it?
    U: I only live opposite, so whenever suits you, and it's [Sunil Perera](parent). {calling_in_at=dontcare}
  - |
    U: hello my son [Mateo](child) forgot his [jacket](belongings) in the [coffee shop](last_seen=cafe)
    A: Let me see. How old is he, so that I know what size to look for?
    U: he is [ten](child_age), his brother is 12 but he has his jacket
    A: Thank you. Could I have your membership number as well?
    U: it is 55120, no sorry that's my pin for the gate, it's [LC-90417](member_no)
