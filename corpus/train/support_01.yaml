service: laundry_appliance_fault_line
description: Report a broken washer, dryer or dishwasher and arrange an engineer
slots:
  customer_name: {descriptions: Name of the person reporting the fault; caller, kind: person, examples: Moira Keane; dev patel; Mr Oyelaran}
  person_at_home: {descriptions: Who will let the engineer in; contact on the day, kind: person, examples: Alan; Mrs Petrova; josie}
  appliance: {descriptions: Kind of machine that is broken; appliance type, choices: washing_machine; tumble_dryer; dishwasher}
  brand: {descriptions: Maker of the machine; manufacturer, examples: Bosch; hotpoint; Fisher & Paykel; LG; Zanussi; Speed Queen}
  fault: {descriptions: What is wrong in the customer's words; symptom, examples: won't drain; leaking from the door; making a grinding noise; stops halfway through; not heating; smells of burning}
  error_code: {descriptions: Code shown on the display; fault code, examples: E18; F05; 4C; OE; e24; F 21}
  serial_number: {descriptions: Serial number from the rating plate; serial, kind: code, examples: FD9912-00481; 70233918; sn44810x}
  fault_started: {descriptions: Day the fault first appeared; when it went wrong, type: date, examples: yesterday; last Sunday; 3 March}
  visit_date: {descriptions: Day the engineer should come; appointment day, type: date, examples: Thursday; the 19th; a week on Monday}
  under_warranty: {descriptions: Whether the machine is still under warranty; covered by guarantee, choices: True; False}
conversations:
  - |
    U: Hello, our [Bosch](brand) [washer](appliance=washing_machine) has been [refusing to spin](fault) since [Saturday](fault_started) and with three kids I really need somebody out by [Wednesday](visit_date).
  - |
    U: the [miele](brand) [dish washer](appliance=dishwasher) is flashing [F11](error_code), sorry no, I've got my glasses on now and it's F70, no wait that's the manual, it really is [F11](error_code)
  - |
    U: This is [Grace Adeyemi](customer_name). It isn't the washing machine this time, it's the [dryer](appliance=tumble_dryer), which [squeals when it turns](fault). I'm at work all week but [Tunde](person_at_home) can open the door.
  - |
    A: Good morning, you've reached Spinwell Repairs. What can we help you with today?
    U: My [Samsung](brand) is [full of dirty water](fault) and it says [5C](error_code) on the front, and the sticker inside the door has [0H4T5ADM300](serial_number) on it.
    A: Thank you, that sounds like a blocked pump. We could come on [Tuesday](visit_date) or on [Friday](visit_date), whichever suits you.
    U: The later one please, because I'm taking my dad to the eye hospital on Tuesday. {visit_date=Friday}
  - |
    U: I bought a [Beko](brand) [tumble drier](appliance=tumble_dryer) in 2019 so the guarantee is long gone, and now it [only blows cold air](fault). {under_warranty=False}
    A: I'm sorry to hear that. Is there a particular day you would like the engineer to call?
    U: I'm retired and always in, so any day at all is fine by me. {visit_date=dontcare}
  - |
    U: Could you send someone on [the 14th](visit_date) to a [Whirlpool](brand) that [trips the electrics](fault)? [Marek](person_at_home) will be there to meet him.
    A: Certainly, I have [the 14th](visit_date) with [Marek](person_at_home) at home. Is the machine still under warranty?
    U: Yes, it's only eight months old. Take Marek off though, he's just told me he might be away. {under_warranty=True} {person_at_home=}
  - |
    U: hi, my [dishwasher](appliance) [leaves grit on all the glasses](fault) and i've already cleaned the filter twice
    A: That must be annoying. Could you tell me who makes it and when you first noticed this?
    U: it's a [Neff](brand), and it would have been [last Thursday](fault_started) when we had people round
    A: Thank you. The first engineer I have free is on [Monday](visit_date), if that would work.
    U: monday's no good and neither is tuesday, could you do [the day after tomorrow](visit_date) as a favour
  - |
    U: Do you repair Smeg as well? My neighbour Carol has one and asked me to find out. {@laundry_appliance_fault_line}
    A: We do, along with most other makes. Is there something of your own that needs attention?
    U: Yes, my own [Indesit](brand) [washing machine](appliance=washing_machine) [walks across the kitchen floor](fault), and I'm [Pauline Dodd](customer_name) by the way.
    A: Thank you, Mrs Dodd. Could you read me the number on the plate behind the door?
    U: There's a 240V and then underneath it says [three one oh nine nine two six](serial_number).
  - |
    U: I'm ringing about an [AEG](brand) with serial [91460022](serial_number) that keeps throwing up [E40](error_code) whenever we start it.
    A: I have noted [E40](error_code) on your [AEG](brand). Would [next Wednesday](visit_date) be convenient for a visit?
    U: Before I say yes, how much is the call-out, is it still £65?
    A: It is £70 now, and that includes the first half hour of labour.
    U: All right, go ahead with that day. Can you read me back the serial you've got? {visit_date=next Wednesday} {?serial_number}
---
service: motor_collision_first_notice
description: Tell a car insurer about an accident
slots:
  policyholder: {descriptions: Person who holds the policy; insured's name, kind: person, examples: Ian Frost; Leila Haddad; mrs chu}
  otherDriver: {descriptions: Driver of the other vehicle; third party, kind: person, examples: Gary Noakes; Sunita Rao; mr bell}
  policyNo: {descriptions: Number of the insurance policy; policy reference, kind: code, examples: MP-448120; 77310265; ax 90412}
  policeRef: {descriptions: Reference given by the police; incident log number, kind: code, examples: CAD 4471; 0312-77; PR88104}
  damage: {descriptions: Damage to the customer's car; what got broken, examples: cracked bumper; dented door; smashed headlight; boot won't shut; scraped wing; bent front wheel}
  location: {descriptions: Where the accident happened; scene, examples: Tesco car park; the A38; Mill Lane; junction 12; Fifth and Main; the ring road}
  accidentDate: {descriptions: Day of the accident; date of loss, type: date, examples: yesterday; 9 June; last Friday}
  accidentTime: {descriptions: Time the accident happened; time of collision, type: time, examples: 8.15am; noon; half past six}
  callbackTime: {descriptions: Time a handler should phone back; call-back time, type: time, examples: 3pm; after 5; ten o'clock}
  passengers: {descriptions: Passengers in the customer's car; number of passengers, choices: 0; 1; 2; 3; 4}
  drivable: {descriptions: Whether the car can still be driven; roadworthy, choices: True; False}
conversations:
  - |
    U: Somebody reversed into me on [Station Road](location) at [ten past eight](accidentTime) [today](accidentDate), and I'm teaching until lunch so please ring me at [1.30](callbackTime).
  - |
    U: My name is [Helen Marsh](policyholder) and a man called [Derek Obi](otherDriver) has left me with a [crumpled rear door](damage). I had [two](passengers=2) friends with me and we're all fine.
  - |
    U: The officer wrote down [LOG 2281](policeRef) for me and I'm insured with you under [QM-7730194](policyNo). The car had to be towed as it won't move at all. {drivable=False}
  - |
    A: You're through to motor claims. Please tell me in your own words what happened.
    U: I clipped a bollard in the [Aldi car park](location) on [Monday](accidentDate), I was [on my own](passengers=0), and now there's a [split front bumper](damage).
    A: I'm glad nobody was hurt on [Monday](accidentDate). Is the car still safe to drive?
    U: Oh yes, I've done 40 miles in it since. Actually it was [Sunday](accidentDate), I was coming back from church. {drivable=True}
  - |
    U: i got rear ended around [4pm](accidentTime) and i'd like a call about it at [6pm](callbackTime) if someone is around
    A: So the collision was at [4pm](accidentTime) and we will phone at [6pm](callbackTime). Is that right?
    U: ugh no i've typed those the wrong way round, it happened yesterday evening so the date is [yesterday](accidentDate) too {accidentTime=6pm} {callbackTime=4pm}
  - |
    U: If I claim for a scratch, would I lose my nine years of no claims bonus? {@motor_collision_first_notice}
    A: It depends on who was at fault. Would you like to report something now?
    U: I suppose I'd better. It's policy [55019827](policyNo), and it's really more of a [long gouge down the passenger side](damage).
  - |
    U: Good afternoon, I wish to report a collision on [the M62](location) which took place on [the 3rd of February](accidentDate).
    A: I'm sorry to hear that. Did you get the name of the person in the other vehicle?
    U: She gave it as [Rose Hunter](otherDriver), and a witness named Paul Tate stopped as well.
    A: Thank you. A handler could phone you at [11am](callbackTime) or at [2.45pm](callbackTime) to go through it.
    U: The morning one would be better, as I collect my grandson at three. {callbackTime=11am}
  - |
    U: hey it's [Jamal Wright](policyholder), a van took my mirror off and the cops gave me [24-118830](policeRef)
    A: Thanks, Jamal, I've recorded [24-118830](policeRef). How many passengers were with you at the time?
    U: [3](passengers), my sister and her boys who are 6 and 9
    A: Understood. And what time would you like us to call you back?
    U: whenever really. and delete that police number, i think it's from when my bike got stolen {callbackTime=dontcare} {policeRef=}
  - |
    U: We were hit at the lights on [Canal Street](location) and I have a [shattered tail light](damage), though it still drives fine. {drivable=True}
    A: Thank you for letting us know. Roughly what time was it when this happened?
    U: It must have been [quarter to nine](accidentTime), because the shop opens at 9 and I was nearly there.
    A: I've noted [quarter to nine](accidentTime). Do you have your policy number to hand?
    U: Not on me, I'll have to dig it out, but it's in the name of [Oksana Bilyk](policyholder).
---
service: tram_lost_property_desk
description: Report something left on a tram
slots:
  item: {descriptions: The thing that was lost; lost item, examples: rucksack; reading glasses; Kindle; umbrella; house keys; violin case}
  identifying_marks: {descriptions: Details that would identify the item; distinguishing features, examples: a cracked corner; initials on the strap; a panda sticker; red stitching; a name tag; a broken zip}
  boarded_at: {descriptions: Stop where the passenger got on; origin stop, examples: Market Street; Eccles; the airport; Castle Hill; University; Dock Road}
  alighted_at: {descriptions: Stop where the passenger got off; destination stop, examples: Piccadilly; Queens Park; the hospital; Bury; Old Town; Riverside}
  date_lost: {descriptions: Day the item was lost; travel date, type: date, examples: yesterday; Friday; 2 May}
  collection_date: {descriptions: Day it would be collected from the office; pick-up day, type: date, examples: tomorrow; Saturday; the 21st}
  owner: {descriptions: Person the item belongs to; owner's name, kind: person, examples: Lily Chen; Omar; Mr Pratt}
  reported_by: {descriptions: Person making the report; caller's name, kind: person, examples: Sue Barlow; kwame asante; Ines}
  may_text: {descriptions: Whether we may send updates by text; SMS permission, choices: True; False}
conversations:
  - |
    U: This is [Anna Kowal](reported_by), my son [Filip](owner) left his [trumpet](item) on the tram [yesterday](date_lost) and he has a concert on the 12th.
  - |
    U: i got off at [Deansgate](alighted_at) without my [laptop bag](item), it was definitely with me when i got on at [Sale](boarded_at), it's got [a yellow luggage tag](identifying_marks)
  - |
    U: I've lost my [hat, scarf and gloves](item), all in one go, on [Tuesday](date_lost). Please don't text me as I only have a landline. {may_text=False}
  - |
    U: Has anyone handed in some [AirPods](item) with [a frog sticker on the case](identifying_marks)? I lost them [last Friday](date_lost).
    A: I think we may have them here. Could you come to the office [tomorrow](collection_date) to take a look?
    U: I can't tomorrow, I'm on a double shift, but [Thursday](collection_date) would be perfect.
  - |
    A: Lost property, good afternoon. Which stops were you travelling between when you lost it?
    U: From [Harbour City](boarded_at) out to [Ladywell](alighted_at), and it's my [wallet](item), with about forty quid in it.
    A: Thank you. May we send you a text message if the [wallet](item) turns up?
    U: Yes please do. And I got on at [Anchorage](boarded_at) come to think of it, I walked the first bit. {may_text=True}
  - |
    U: I'm writing for my neighbour [Edith Lowe](owner), who is 88 and has mislaid her [walking stick](item).
    A: That's kind of you. Could I take your own name, and the day you would come for it?
    U: I'm [Tariq Aziz](reported_by), and I work next door to you so one day is as good as another. {collection_date=dontcare}
  - |
    U: how long do you keep things for? i left a [denim jacket](item) on board on [the 6th](date_lost)
    A: We keep everything for 28 days. Is there anything that would help us to recognise it?
    U: there's [a Ramones patch on the back](identifying_marks), my brother got it for me in Berlin
    A: We have it on the shelf. You could collect it on [Wednesday](collection_date) or [Saturday](collection_date).
    U: the weekend one works best for me, thank you so much {collection_date=Saturday}
  - |
    U: My daughter's [teddy bear](item) went on to the depot without us, and we'd come in for it on [Monday](collection_date).
    A: Oh dear, we'll look out for it. Where did you both leave the tram?
    U: That was [Heaton Park](alighted_at), at about twenty past four in the afternoon.
    A: Thank you, I have [Heaton Park](alighted_at), and you're coming in on [Monday](collection_date).
    U: Forget Monday for now, I need to check my rota and I'll let you know. {collection_date=}
  - |
    U: Hello, I am [Yuki Mori](reported_by) and I forgot my [camera](item) in the tram, not the phone like I told your driver.
    A: Thank you for explaining. Does the [camera](item) belong to you or to somebody else?
    U: It is my own, I bought it in Osaka two years ago. {owner=Yuki Mori}
    A: I see. And on which day were you travelling with us?
    U: It was [two days ago](date_lost). You can send me SMS any time, it is no problem. {may_text=True}
---
service: tenant_repair_request_chat
description: Report a repair to a letting agent
slots:
  tenant: {descriptions: Name of the tenant; who rents the home, kind: person, examples: Chloe Watts; Ahmed Saleh; ms dunne}
  property_address: {descriptions: Address of the rented home; where the repair is needed, kind: address, examples: 14 Elm Grove; Flat 2 Carlton House; 90 high st}
  key_address: {descriptions: Address where a spare key can be picked up; key location, kind: address, examples: 16 Elm Grove; 3 Bank Parade; 221 Moss Lane}
  problem: {descriptions: What needs repairing; the defect, examples: black mould; dripping tap; broken lock; no hot water; loose floorboard; window won't close}
  room: {descriptions: Room affected; where in the home, choices: kitchen; bathroom; bedroom; living_room; hallway}
  urgency: {descriptions: How urgent the repair is; priority, choices: emergency; urgent; routine}
  noticed_on: {descriptions: Day the problem was first noticed; start of problem, type: date, examples: Sunday; 4 Jan; yesterday}
  access_day: {descriptions: Day the contractor may come; visit day, type: date, examples: Friday; the 22nd; tomorrow}
  enter_if_out: {descriptions: Whether the contractor may enter while the tenant is out; permission to enter, choices: True; False}
conversations:
  - |
    U: There's [water coming through the ceiling](problem) in the [lounge](room=living_room) at [27 Albion Terrace](property_address), this is an [emergency](urgency), and you can get a key from my aunt at [5 Cross Street](key_address).
  - |
    U: It's not an emergency, just a [routine](urgency) thing, but the [bath room](room=bathroom) has had a [rattling extractor fan](problem) since [New Year's Day](noticed_on).
  - |
    U: hi it's [Niamh Doyle](tenant), we've got [mice](problem) again. come on [friday](access_day) if you can but nobody is to go in unless i'm home, last time Steve left the door open {enter_if_out=False}
  - |
    U: I noticed a [cracked hob](problem) in the [kitchen](room) when I moved in on [the 1st](noticed_on), and I don't want it coming out of my £950 deposit.
    A: That's understandable. Would you be happy for our contractor to let himself in if you're out?
    U: That's fine, there's a spare with the newsagent at [112 London Road](key_address). {enter_if_out=True}
  - |
    A: Welcome to Harper Lettings. Which property are you writing to us about today?
    U: I'm at [Flat 6, 40 Regent Quay](property_address) and we have [a radiator hanging off the wall](problem) in the [hall](room=hallway).
    A: Thank you. Would you call that an emergency, urgent or routine?
    U: I'd say [urgent](urgency) with a toddler around. Sorry, it's [Flat 8, 40 Regent Quay](property_address), we moved upstairs in June.
  - |
    U: The [bedroom](room) has [damp, peeling paint and a rotten sill](problem), and I'd like it all looked at together.
    A: Of course. I can send Martin on [the 17th](access_day) and log it as [urgent](urgency), if you agree.
    U: The day is fine, but honestly there's [no rush](urgency=routine), we've lived with it for a year. {access_day=the 17th}
  - |
    U: who pays if the toilet gets blocked, is that me or the landlord? {@tenant_repair_request_chat}
    A: It is usually the landlord unless something was put down it. Is yours blocked at the moment?
    U: no that was just a question, what i've actually got is a [jammed back door](problem) at [3 Fern Close](property_address)
    A: I'll get that seen to. Which day would suit you for the joiner?
    U: i work from home so i really don't mind, and the name's [Leo Banks](tenant) {access_day=dontcare}
  - |
    U: Please could someone fix the [flickering lights](problem) at [61 Vicarage Road](property_address)? My mum at [9 The Green](key_address) has a key.
    A: Certainly, we'll collect the key from [9 The Green](key_address). How long has this been going on?
    U: Since [last Wednesday](noticed_on), the night we had that big storm.
    A: Thank you. Is there anything you'd like to change before I send this over?
    U: Yes, leave my mum's address off it, I've just remembered she's in Tenerife until the 20th. {key_address=}
  - |
    U: Dear Sir or Madam, I am [Dr Priya Menon](tenant) and I must report a [leaking shower tray](problem).
    A: Thank you, Dr Menon. We have a plumber free on [Monday](access_day), [Wednesday](access_day) or [Thursday](access_day).
    U: The middle one, please, as I have clinics on the other two days. {access_day=Wednesday}
    A: That's booked for [Wednesday](access_day). May he go in if you happen to be out?
    U: I would prefer that he did not. Which address do you have on file for me? {enter_if_out=False} {?property_address}
---
service: fashion_order_return_help
description: Send back clothes or shoes bought online
slots:
  product: {descriptions: Item being sent back; returned product, examples: linen shirt; Chelsea boots; Levi's 501s; wrap dress; puffer jacket; Nike Pegasus}
  exchange_for: {descriptions: Item wanted in its place; replacement product, examples: navy chinos; Adidas Gazelles; wool coat; the longer version; silk blouse; black loafers}
  order_id: {descriptions: Number of the original order; order reference, kind: code, examples: W1002934; 558-20117; ord77412}
  gift_card_no: {descriptions: Gift card to which credit should be added; gift card number, kind: code, examples: GC-88120; 6034 9912; gift4471}
  reason: {descriptions: Why it is going back; return reason, choices: too_small; too_big; faulty; wrong_item; changed_mind}
  outcome: {descriptions: What the customer wants; resolution, choices: refund; exchange; store_credit}
  quantity: {descriptions: How many are going back; number of items returned, choices: 1; 2; 3; 4; 5; 6}
  received_date: {descriptions: Day the order arrived; delivery date, type: date, examples: Monday; 8 April; yesterday}
  drop_off_date: {descriptions: Day the customer will bring it back; return day, type: date, examples: Saturday; the 30th; tomorrow}
  tags_attached: {descriptions: Whether the tags are still on; labels intact, choices: True; False}
conversations:
  - |
    U: I ordered five [bridesmaid dresses](product) on order [W2281746](order_id) and need to send [two](quantity=2) back for a [refund](outcome), as they're [far too tight](reason=too_small).
  - |
    U: can i [swap](outcome=exchange) the [Doc Martens](product) that came on [thursday](received_date) for some [Blundstones](exchange_for)? i'm in town on [saturday](drop_off_date) anyway
  - |
    U: I don't want a refund, just put [store credit](outcome=store_credit) on [GC-40917](gift_card_no) for the [cashmere jumper](product) from [771-30922](order_id). The labels are all still on. {tags_attached=True}
  - |
    U: The [raincoat](product) I got on [12 October](received_date) has [a seam that's come apart](reason=faulty) after only two wears.
    A: I'm very sorry about that. Would you prefer a refund, an exchange or store credit?
    U: I'd just like [my money back](outcome=refund), though obviously I cut the tags off before I wore it. {tags_attached=False}
  - |
    U: hiya, returning [3](quantity) [school polos](product) because they [absolutely swamp him](reason=too_big), he's only 5
    A: No problem, that's [3](quantity) [school polos](product). When do you think you'll bring them in?
    U: make it [4](quantity), just found another in the bag, and i'll come [the day after tomorrow](drop_off_date)
  - |
    U: You've [sent me something I never ordered](reason=wrong_item), it's a [pink cardigan](product) and the slip says [A90-11873](order_id).
    A: I do apologise. I could [exchange](outcome) it for the [grey hoodie](exchange_for) that should have been in the bag.
    U: Yes, that's exactly what I'd like, it's for my nephew's birthday on the 9th. {outcome=exchange} {exchange_for=grey hoodie}
  - |
    A: Hello and welcome to Thread & Co. Which item would you like to return?
    U: The [Birkenstocks](product). They aren't faulty or anything, I've simply [gone off them](reason=changed_mind).
    A: That's quite all right. Would you like your money back or credit with us?
    U: Either is fine with me, I spend a fortune with you as it is. {outcome=dontcare}
    A: Thank you. Could you give me the order number from your confirmation email?
    U: It's [w three three eight one five](order_id), the one that came to £84.99.
  - |
    U: I'd like to [exchange](outcome) [one](quantity=1) [corduroy blazer](product) for the [tweed waistcoat](exchange_for) in your window.
    A: Of course. I should mention that the [tweed waistcoat](exchange_for) won't be back in stock until March.
    U: Oh, then scrap the waistcoat and I'll have a look at what else there is when I come in. {exchange_for=}
    A: That's no trouble. Which day should we expect you in the shop?
    U: Probably [a week on Friday](drop_off_date), since I don't get paid until the 28th.
  - |
    U: Is it true you only allow 14 days? My sister got a refund after a month. {@fashion_order_return_help}
    A: We allow 30 days from delivery. When did your order reach you?
    U: It turned up on [the 2nd](received_date), and it's a pair of [ski trousers](product) that are [too small](reason=too_small).
    A: You're well within the limit, then. Are the tags still attached to them?
    U: They are, I only tried them on for about ten seconds. {tags_attached=True}
---
service: combi_boiler_breakdown_desk
description: Report a boiler breakdown and book a heating engineer
slots:
  acct_holder: {descriptions: Name on the cover plan; customer, kind: person, examples: Bill Travers; Fatima Noor; mrs greer}
  engineer: {descriptions: Engineer the customer asks for; preferred engineer, kind: first_name, examples: Dave; Kasia; Mo}
  boiler_model: {descriptions: Make and model of the boiler; which boiler, examples: Worcester Greenstar; Vaillant ecoTEC; Baxi 600; ideal logic; Glow-worm; Viessmann 100}
  symptom: {descriptions: What the boiler is doing wrong; problem, examples: no hot water; losing pressure; banging; won't ignite; dripping underneath; radiators stay cold}
  tried: {descriptions: What the customer has already tried; steps taken, examples: reset it; bled the radiators; topped up the water; changed the batteries; thawed the pipe; switched it off and on}
  fault_code: {descriptions: Code on the boiler's display; error shown, examples: F22; EA; E119; L2; F75; a01}
  plan_no: {descriptions: Number of the cover plan; contract reference, kind: code, examples: HC-209941; 8810273; bp5512}
  failed_at: {descriptions: Time the boiler stopped working; time of failure, type: time, examples: 6am; midnight; half nine}
  arrival_time: {descriptions: Time the engineer should arrive; visit time, type: time, examples: 2pm; between 8 and 10; after four}
  vulnerable: {descriptions: Whether someone vulnerable lives there; priority household, choices: True; False}
conversations:
  - |
    U: Our [Vaillant](boiler_model) [cut out](symptom) at [5 this morning](failed_at) showing [F28](fault_code), and I'm home [between 1 and 3pm](arrival_time) if anyone can get here.
  - |
    U: It's [Colin Baird](acct_holder) on plan [HC-771204](plan_no). Could you send [Kasia](engineer) rather than Dave, as she knows why it keeps [whistling](symptom)?
  - |
    U: i've [reset it and topped up the pressure](tried) but the [Baxi Duo-tec](boiler_model) still [won't fire up](symptom), and my mum lives with us who's 91 and very frail {vulnerable=True}
  - |
    U: We've had [no heating](symptom) since about [11pm](failed_at) and the little screen says [E133](fault_code).
    A: I'm sorry, that's a cold night to have had. Is anyone in the house elderly, unwell or very young?
    U: No, it's just the two of us and we're both fit and in our thirties. {vulnerable=False}
  - |
    A: Hearthcare breakdowns, how can I help you this morning?
    U: The [Ideal Logic](boiler_model) is [leaking from the bottom](symptom), and I'd want someone at [9](arrival_time), no sorry, [10](arrival_time), I've the school run first.
    A: I can do [10](arrival_time). Is there a particular engineer you would like us to send?
    U: Whoever's nearest will do, they've all been lovely so far. {engineer=dontcare}
  - |
    U: Last winter it was F22 but today it's [F75](fault_code), and the [water runs lukewarm](symptom).
    A: Thank you. I have [Mo](engineer) free at [noon](arrival_time), or [Stuart](engineer) at [4.30](arrival_time).
    U: I'll take Stuart's slot, since I don't finish work until 4. {engineer=Stuart} {arrival_time=4.30}
  - |
    U: hello the boiler is [making a loud banging noise](symptom) and it's frightening the dog
    A: That does need looking at. Have you tried anything yourself so far?
    U: my husband [bled the radiators](tried) on sunday but it made no difference
    A: Thank you. Could I have your name and your plan number, please?
    U: sure, it's [Bernadette Quinn](acct_holder) and the card on the fridge says [6620481](plan_no)
  - |
    U: I've a [Potterton Gold](boiler_model) that [keeps locking out](symptom) with [E125](fault_code) on it, and I'd like [Raj](engineer) if he's about.
    A: I've asked for [Raj](engineer). Would [8am](arrival_time) be a good time for him to come?
    U: That's too early for me, I'm afraid, I don't get in from nights until half past.
    A: I understand. What time would be better for you?
    U: Say [after 2](arrival_time). And wipe that code, would you, I was reading it off the instruction label. {fault_code=}
  - |
    U: Does the plan cover a Nest thermostat, or is it only the boiler itself? {@combi_boiler_breakdown_desk}
    A: It covers the controls as well. Is something not working at the moment?
    U: Yes, the [Worcester 30i](boiler_model) [went completely dead](symptom) and I've already [checked the fuse](tried).
    A: Thank you for checking that. Do you know roughly what time it went off?
    U: Around [half seven](failed_at), just as I was getting into the shower.
---
service: film_streaming_billing_complaint
description: Raise a billing problem on a streaming account
slots:
  accountEmail: {descriptions: Email the account is registered to; login email, kind: email, examples: jo@example.com; t.ng@example.org; films88@example.net}
  replyEmail: {descriptions: Email the answer should go to; contact email, kind: email, examples: work@example.com; maria.p@example.org; kd@example.net}
  issue: {descriptions: Kind of billing problem; complaint type, choices: double_charge; charged_after_cancelling; price_rise; unknown_rental}
  title: {descriptions: Film or series the charge is for; rented title, examples: Dune; Paddington 2; The Bear; oppenheimer; Frozen; Top Gun Maverick}
  amountCharged: {descriptions: Amount that was taken; sum billed, type: amount, examples: £15.99; $20; twelve euros}
  amountExpected: {descriptions: Amount that should have been taken; correct price, type: amount, examples: £7.99; $10; five pounds}
  chargeDate: {descriptions: Day of the charge; billing date, type: date, examples: the 5th; yesterday; 1 July}
  plan: {descriptions: Plan the customer is on; subscription tier, choices: basic; standard; premium}
  keepSubscription: {descriptions: Whether the customer wants to stay subscribed; keep account open, choices: True; False}
conversations:
  - |
    U: You took [£17.99](amountCharged) on [the 3rd](chargeDate) when it ought to be [£10.99](amountExpected), I'm on [Standard](plan) and have never had Premium.
  - |
    U: there's [a rental i don't recognise](issue=unknown_rental) for [Sonic 3](title) on [dan.okoro@example.com](accountEmail), but write back to [d.okoro@example.org](replyEmail) because i never check that one
  - |
    U: I WAS [BILLED TWICE](issue=double_charge) [YESTERDAY](chargeDate) FOR THE [BASIC](plan) PLAN. I DO NOT WANT TO CANCEL, I JUST WANT IT PUT RIGHT. {keepSubscription=True}
  - |
    U: I [cancelled in March and you're still taking money](issue=charged_after_cancelling), another [$12.99](amountCharged) went out on [May 2](chargeDate).
    A: I'm sorry about that. Just to be sure, would you like to keep the subscription at all?
    U: No, close it for good please, and the login is [ruthie@example.net](accountEmail). {keepSubscription=False}
  - |
    U: [Wicked](title) was advertised at [four pounds fifty](amountExpected) and I've ended up paying [£13](amountCharged) for it.
    A: I can see why you're annoyed. I have [£13](amountCharged) taken for [Wicked](title); where should we send our reply?
    U: Use [sam.ferris@example.com](replyEmail), and looking at the statement again it's [£13.49](amountCharged).
  - |
    A: Thanks for contacting Reelhouse. Which email address do you sign in with?
    U: It's [mlopez@example.org](accountEmail), and I want to know why [the price has gone up](issue=price_rise) without any warning.
    A: I'll ask our billing team to explain. Where would you like them to write to you?
    U: The same address is fine, I've only got the one. {replyEmail=mlopez@example.org}
  - |
    U: my 7 year old seems to have rented [Moana, Encanto and Cars](title) while i was in the bath
    A: It happens more often than you'd think. Do you know which day the payment went out?
    U: it was [last sunday](chargeDate) and it came to [eleven dollars](amountCharged) altogether
    A: Thank you. Our Premium plan has a child lock, if you would be interested.
    U: no thanks, we'll stay on [basic](plan), i'll just hide the remote {keepSubscription=True}
  - |
    U: There's a [duplicate payment](issue=double_charge) on my card, could you reply to me at [h.berg@example.com](replyEmail)?
    A: Of course. I can see charges on [8 August](chargeDate) and [8 September](chargeDate); which one was doubled?
    U: The more recent one, the August bill was perfectly normal. {chargeDate=8 September}
    A: Thank you, I'll send the outcome to [h.berg@example.com](replyEmail) within two days.
    U: Actually remove that address, it's my work one and I leave on Friday. {replyEmail=}
  - |
    U: How much is Premium these days? A friend of mine says she only pays £9. {@film_streaming_billing_complaint}
    A: It is £16.99 a month at present. Is there a problem with your own bill?
    U: Well, I've been charged [£21](amountCharged), and I'm not even sure which plan I have. {?plan}
    A: The account shows [Premium](plan). Does that sound right to you?
    U: Oh yes, that's right, we upgraded for the World Cup. {plan=premium}
---
service: everyday_account_questions_line
description: Answer a bank customer's questions about payments and statements
slots:
  amount: {descriptions: Sum of money the question mentions; amount, type: amount, examples: £40; 250 dollars; nineteen pounds}
  company: {descriptions: Business the question is about; merchant, kind: company, examples: Tesco; Netflix; British Gas}
  person: {descriptions: Person who paid or was paid; individual named, kind: person, examples: Tom Reid; Aisha; Mr Novak}
  date: {descriptions: A single day asked about; transaction date, type: date, examples: yesterday; 4 May; Friday}
  start_date: {descriptions: First day of a range; from date, type: date, examples: 1 March; the 10th; last Monday}
  end_date: {descriptions: Last day of a range; until date, type: date, examples: 31 March; the 20th; today}
  period: {descriptions: Calendar period asked about; named week or month or year, kind: period, examples: last month; this week; April}
  duration: {descriptions: A length of time; how long, kind: duration, examples: three days; 6 months; two weeks}
  time: {descriptions: Time of day mentioned; clock time, type: time, examples: 3pm; midnight; 09.40}
  count: {descriptions: Number of payments or statements; how many, type: integer, examples: 3; five; ten}
conversations:
  - |
    U: Could you tell me how much I spent at [Sainsbury's](company) [last month](period), as I'm trying to budget?
  - |
    U: I'd like to see everything that went out between [3 June](start_date) and [17 June](end_date), please.
  - |
    U: Has the [£320](amount) from [Martin Cole](person) arrived yet? He says he sent it on [Tuesday](date).
  - |
    U: why are there [three](count) separate payments to [Uber](company) on my account from [yesterday](date)
  - |
    U: I've been waiting [ten days](duration) for a refund of [64.99](amount) from [Argos](company) and there's still nothing.
  - |
    U: If I send [two thousand pounds](amount) at [4.30pm](time), will [Deepa](person) have it straight away?
  - |
    U: Please can you read me my last [5](count) transactions, I think I've been overcharged somewhere.
  - |
    U: What have I paid [Vodafone](company) over the past [six months](duration), all added together?
  - |
    U: My card was declined at [Shell](company) at about [7 in the morning](time) on [the 11th](date) and I want to know why.
  - |
    U: I need a statement up to [5 April](end_date) for my accountant, going back to [the first of January](start_date).
  - |
    U: did i pay [Mrs Alvarez](person) her [$80](amount) [this week](period) or did i only think about doing it
  - |
    U: Show me anything over [£100](amount) since [Boxing Day](start_date), I've been with you 20 years and never been overdrawn before.
  - |
    U: There's a payment to [Apple](company) for [£8.99](amount) that I don't remember making.
    A: I can look into that for you. Which day did it leave your account?
    U: It's showing on [the 22nd](date), and sorry, it's [£9.99](amount), my screen is cracked.
  - |
    U: Can you list what I've sent to [Joseph Kamau](person) from [1 September](start_date) onwards?
    A: Certainly. Up to which date would you like me to search?
    U: Stop at [30 November](end_date), because he moved out in December.
  - |
    U: I'm looking for a payment to [Thames Water](company) some time in [February](period).
    A: I can see one for [£41](amount) and another for [£118](amount). Which did you mean?
    U: The bigger one, the other is just my usual monthly bill. {amount=£118}
  - |
    U: How many times did I go to [Costa](company) [this year](period)? Be gentle with me.
    A: There are 94 payments to [Costa](company). Would you like to narrow that down?
    U: No, drop the Costa part and just show me the latest [twenty](count) payments. {company=}
  - |
    A: Good evening, you're through to account enquiries. How far back shall I look?
    U: Go back [90 days](duration) please, and it doesn't matter what the amount is. {amount=dontcare}
  - |
    U: It's not Amazon I'm asking about, it's the [Etsy](company) one that went through at [23:15](time).
  - |
    U: Is the Leeds branch open until 5 on Saturdays, or do you close at lunchtime? {@everyday_account_questions_line}
  - |
    U: My sister thinks she paid me in May, but I only want to check [July](period), for anything from [Carla](person).
  - |
    U: Could I have the transactions from [Monday](start_date) through to Thursday, or rather through to [Friday](end_date)?
---
services: combi_boiler_breakdown_desk; tenant_repair_request_chat
conversations:
  - |
    U: I'm [Hugh Pryce](combi_boiler_breakdown_desk.acct_holder) and the [Glow-worm](combi_boiler_breakdown_desk.boiler_model) has been [pouring out water](combi_boiler_breakdown_desk.symptom) since [6am](combi_boiler_breakdown_desk.failed_at).
    A: I'm sorry to hear that, an engineer will be with you shortly. Is there anything else?
    U: Yes, tell the letting agent it's left a [warped floor](tenant_repair_request_chat.problem) in the [kitchen](tenant_repair_request_chat.room) at [8 Chapel Row](tenant_repair_request_chat.property_address). {tenant_repair_request_chat.tenant=Hugh Pryce}
  - |
    U: We need a [broken sash window](tenant_repair_request_chat.problem) mended on [Thursday](tenant_repair_request_chat.access_day), and separately the boiler is showing [L2](combi_boiler_breakdown_desk.fault_code).
    A: I've logged both of those. What time should the heating engineer arrive?
    U: About [3pm](combi_boiler_breakdown_desk.arrival_time) would be good, and move the window man to [Friday](tenant_repair_request_chat.access_day).
---
services: everyday_account_questions_line; film_streaming_billing_complaint
conversations:
  - |
    U: What did [Reelhouse](everyday_account_questions_line.company) take out of my account on [the 9th](everyday_account_questions_line.date)?
    A: There was a single payment of [£24.99](everyday_account_questions_line.amount) on that day.
    U: Then I want to complain to them about that charge, it should be [£6.99](film_streaming_billing_complaint.amountExpected). {film_streaming_billing_complaint.amountCharged=£24.99} {film_streaming_billing_complaint.chargeDate=the 9th}
  - |
    U: I've been [charged two times](film_streaming_billing_complaint.issue=double_charge) for renting [Gladiator](film_streaming_billing_complaint.title) and I'd like one of them back.
    A: I've raised that with the billing team. Can I help with anything else?
    U: Could you check my bank for any money from [Nina Shah](everyday_account_questions_line.person) [last week](everyday_account_questions_line.period)?
