service: roadside_breakdown_dispatch
description: Call out roadside help for a broken-down vehicle
slots:
  member: {descriptions: Person who holds the membership; member's name, kind: person, examples: Alan Rudd; Precious Moyo; mrs keogh}
  stranded_driver: {descriptions: Person who is with the vehicle; driver at the scene, kind: person, examples: Katie; Josh Rudd; Samira}
  membership_no: {descriptions: Membership number; cover reference, kind: code, examples: 635 1902 447; RB-88120; 7741093}
  reg: {descriptions: Vehicle registration; number plate, kind: code, examples: MJ66 TRX; 1ABC234; ov20 kke}
  vehicle: {descriptions: Make and model; the car or van, examples: Corsa; Ford Ranger; BMW 320; camper van; Nissan Leaf; Vespa}
  breakdown: {descriptions: What has gone wrong; fault, examples: flat tyre; dead battery; steam from the bonnet; keys locked inside; clutch has gone; out of fuel}
  stuck_at: {descriptions: Where the vehicle is now; breakdown location, examples: the A1 northbound; Asda car park; 12 Kings Road; exit 41; Leigh Delamere services; Moor Lane}
  tow_to: {descriptions: Where the vehicle should be taken; destination, examples: Kwik Fit; 8 Brook Street; the Ford dealer; Hill's Garage; 40 Manor Way; Halfords}
  occupants: {descriptions: Number of people with the vehicle; people on board, choices: 1; 2; 3; 4; 5; 6; 7}
  safe_place: {descriptions: Whether the vehicle is in a safe place; out of traffic, choices: True; False}
conversations:
  - |
    U: This is [Paul Hendry](member), my daughter [Erin](stranded_driver) has a [blown tyre](breakdown) on [the M8](stuck_at) and she's still in a live lane. {safe_place=False}
  - |
    U: can you take my [Fiesta](vehicle) to [Baxter's Autos](tow_to), i'm at [Morrisons](stuck_at) and the [gearbox has seized](breakdown), there's [3](occupants) of us and a dog
  - |
    U: The card says [635 7710 228](membership_no) and the van is [CV18 WPO](reg). We're tucked well off the road so there's no danger. {safe_place=True}
  - |
    U: I've [put petrol in a diesel](breakdown) [Touran](vehicle) at [Tebay services](stuck_at), and I feel an absolute fool.
    A: It happens every day. If we can't drain it there, where would you like it taken?
    U: Anywhere that's open, I honestly don't mind, I just need to be in Glasgow by 8. {tow_to=dontcare}
  - |
    A: Roadside assistance. Are you somewhere safe, and how many of you are there?
    U: Yes, we're in a lay-by on [the A303](stuck_at), and it's [me and my two boys](occupants=3). {safe_place=True}
    A: Good. And what has happened to the car?
    U: The [engine just cut out](breakdown) at about sixty, it's a [Peugeot 3008](vehicle).
  - |
    U: My [Silverado](vehicle) [won't crank](breakdown) and I'm going to need it towed from [88 Ridge Road](stuck_at).
    A: We can take it to [Miller Chevrolet](tow_to), which is 12 miles away, or [Ace Auto](tow_to), which is 3.
    U: The closer one's fine, I've heard they're decent people. {tow_to=Ace Auto}
  - |
    U: Am I covered in France? We're driving to Lyon on the 12th. {@roadside_breakdown_dispatch}
    A: Only with our European plan. Do you need any help at the moment?
    U: Well yes, I've a [flat battery](breakdown) outside [the leisure centre](stuck_at), and I'm [Janice Orr](member).
    A: We'll be there within the hour. Who will be waiting with the car?
    U: I will, [on my own](occupants=1), and the plate is [S K one four D D Z](reg). {stranded_driver=Janice Orr}
  - |
    U: hi the [exhaust is dragging on the ground](breakdown), please tow [LT63 BNA](reg) to [14 Firs Close](tow_to)
    A: Of course. I can't find [LT63 BNA](reg); could you check it for me?
    U: sorry its dark out here, its [LT63 BMA](reg)
    A: That's the one, a [Honda Jazz](vehicle). We'll take it to [14 Firs Close](tow_to).
    U: yep thats my car, but dont put the address down yet, my dad might know a garage {vehicle=Honda Jazz} {tow_to=}
  - |
    U: I'm [Kemi](stranded_driver), the cover is in my husband's name, [Dayo Bankole](member), and the car is [overheating](breakdown).
    A: Thank you, Kemi. Are you on the motorway at the moment?
    U: Not the motorway, I came off it, I'm on [Warwick Road](stuck_at) with [four](occupants=4) of us in the car.
    A: A patrol is on the way to [Warwick Road](stuck_at). Is there anything else?
    U: Could you tell me our membership number so I can write it down? {?membership_no}
---
service: tenancy_deposit_dispute_intake
description: Challenge deductions from a rental deposit
slots:
  tenantName: {descriptions: Tenant raising the dispute; renter, kind: person, examples: Abi Cole; Marco Silva; ms yang}
  landlord: {descriptions: Name of the landlord; property owner, kind: person, examples: Mr Grant; Susan Birch; Raj Malhotra}
  rentedAddress: {descriptions: Address of the home that was rented; old address, kind: address, examples: 7 Clive Road; Flat 1 Kent House; 52 Bold St}
  forwardingAddress: {descriptions: Where the tenant lives now; new address, kind: address, examples: 19 Avon Way; 3 The Maltings; 604 Lake Ave}
  depositPaid: {descriptions: Size of the deposit; full deposit, type: amount, examples: £1100; $2000; eight hundred pounds}
  amountWithheld: {descriptions: What the landlord is keeping; deduction, type: amount, examples: £300; $450; ninety quid}
  deductionFor: {descriptions: What the landlord is charging for; alleged damage, examples: cleaning; carpet stains; repainting; a broken blind; gardening; lost keys}
  movedIn: {descriptions: Day the tenancy began; move-in date, type: date, examples: 1 Sept 2023; 4 June; last March}
  movedOut: {descriptions: Day the tenancy ended; move-out date, type: date, examples: 31 August; Friday; the 2nd}
  hasPhotos: {descriptions: Whether the tenant has photos as evidence; photo evidence, choices: True; False}
conversations:
  - |
    U: [Mr Pell](landlord) is keeping [£450](amountWithheld) of my [£1,200](depositPaid) for [redecorating](deductionFor), though I have pictures showing the walls were perfect. {hasPhotos=True}
  - |
    U: I handed back the keys to [33 Argyle Street](rentedAddress) on [30 June](movedOut), having been there since [1 July 2022](movedIn), and you can write to me at [6 Kelvin Drive](forwardingAddress).
  - |
    U: im [Zoe Lam](tenantName) and [Brian Tully](landlord) wants [two hundred quid](amountWithheld) for [oven cleaning, limescale and a lightbulb](deductionFor) which is a joke
  - |
    U: It isn't about rent, I never missed a month, she's charging me for a [scratched worktop](deductionFor).
    A: I understand. Do you have any photographs from when you moved in?
    U: Sadly not, I lost that phone. I moved in on [15 January](movedIn), if that helps. {hasPhotos=False}
  - |
    A: Deposit disputes, good morning. How much was the deposit, and how much is being held back?
    U: It was [$1,800](depositPaid), and it's for [new carpet](deductionFor) at [415 Alder St](rentedAddress).
    A: Thank you. And how much of the [$1,800](depositPaid) does the landlord want to keep?
    U: All of it, can you believe that, after four years. {amountWithheld=$1,800}
  - |
    U: I left on [the 12th](movedOut) and I'm staying at [2 Mount Pleasant](forwardingAddress) for the time being.
    A: Thank you. We'll send the papers to [2 Mount Pleasant](forwardingAddress) in about three weeks.
    U: I'll have gone by then, so strike that address and I'll send a new one. {forwardingAddress=}
  - |
    U: Can a landlord charge for wear and tear? My old one in Leeds took £100 once. {@tenancy_deposit_dispute_intake}
    A: No, they can't charge for fair wear. Is something being deducted now?
    U: Yes, [£175](amountWithheld) for [weeding](deductionFor), by a [Mrs Castellano](landlord).
    A: I've noted [£175](amountWithheld). Does that include any administration fee?
    U: Oh, no it doesn't, with the fee it's [£210](amountWithheld).
  - |
    U: Good day, my name is [Chinedu Obi](tenantName) and I would like to dispute a charge for [mould removal](deductionFor).
    A: Certainly. We have deposits for you at [9 Hope Street](rentedAddress) and [71 Canal Road](rentedAddress); which is it?
    U: It is the second one, the first was returned in full. {rentedAddress=71 Canal Road}
    A: Thank you. Our record shows [£950](depositPaid), with the tenancy ending on [3 May](movedOut).
    U: The amount is correct, but I actually left on [10 May](movedOut). {depositPaid=£950}
  - |
    U: we lived at [18 Rose Hill](rentedAddress) and now we're at [5 Dean Court](forwardingAddress), and still no deposit
    A: I'm sorry. So you rented [18 Rose Hill](rentedAddress) and have moved to [5 Dean Court](forwardingAddress)?
    U: no wait, baby brain, it's the opposite way round {rentedAddress=5 Dean Court} {forwardingAddress=18 Rose Hill}
    A: No problem, I've changed that. Do you know how much is being withheld?
    U: not yet, he won't tell us, but his name is [Keith Marlow](landlord)
---
service: music_app_playback_problem
description: Report a problem with a music or podcast subscription
slots:
  login: {descriptions: Email used to sign in; account email, kind: email, examples: al@example.com; beats@example.org; m.kay@example.net}
  content: {descriptions: Album or podcast or playlist affected; what won't play, examples: Rumours; Desert Island Discs; Discover Weekly; abbey road; Serial; Kind of Blue}
  glitch: {descriptions: What goes wrong; symptom, examples: keeps skipping; pauses by itself; greyed out; no sound; won't download; buffers constantly}
  broken_on: {descriptions: Device where the problem happens; affected device, examples: Sonos; iPhone; Apple Watch; Echo Dot; Chromebook; car stereo}
  works_on: {descriptions: Device where it plays properly; unaffected device, examples: laptop; iPad; Roku; Galaxy S21; Xbox; smart TV}
  error_id: {descriptions: Error number shown; error code, examples: error 17; 3005; auth-74; P12; 408; x-91}
  tier: {descriptions: Subscription type; plan, choices: free; individual; duo; family; student}
  began: {descriptions: Day the problem began; first seen, type: date, examples: Monday; yesterday; 5 Nov}
  renews: {descriptions: Day the subscription next renews; renewal date, type: date, examples: the 28th; 1 Dec; Friday}
  send_logs: {descriptions: Whether we may collect app logs; diagnostics consent, choices: True; False}
conversations:
  - |
    U: [Blue Lines](content) plays perfectly on my [MacBook](works_on) but [cuts out every few seconds](glitch) on the [Sonos](broken_on), and it's been like that since [Monday](began).
  - |
    U: I'm on the [student](tier) plan under [pia.n@example.org](login), and if [error 4012](error_id) isn't fixed before you bill me on [the 26th](renews) I'm off.
  - |
    U: the app [crashes on opening](glitch) on my [Pixel](broken_on), take whatever logs you need, i listen to it 6 hours a day at work {send_logs=True}
  - |
    U: My daughter's [Frozen soundtrack](content) has [vanished from downloads](glitch) and we've a five hour drive on Saturday.
    A: Let's get it back for her. Which plan are you subscribed to?
    U: We used to have Duo, but we went up to [Family](tier) in the spring.
  - |
    A: Hello, you're chatting with Tunely. Which device is giving you trouble?
    U: It's my [Garmin](broken_on), it [refuses to sync](glitch) and says [code 53](error_id).
    A: Thank you. May we collect the logs from your [Garmin](broken_on) to investigate?
    U: No, I'd rather not, it's got all my running routes on it. {send_logs=False}
  - |
    U: Since [yesterday](began) [The Archers](content) [starts from the beginning each time](glitch) on my [tablet](broken_on).
    A: That is frustrating. Does it behave properly on any other device?
    U: It's fine on the [Alexa](works_on). And thinking back, it started on [Sunday](began).
  - |
    U: Does the Family plan let people in different houses join? My sister's in Cork. {@music_app_playback_problem}
    A: I'm afraid they need to share an address. Is everything working on your own account?
    U: Not really, I [don't pay anything](tier=free) so maybe I can't complain, but the [adverts freeze](glitch).
    A: You certainly can. Is the account [dec.h@example.com](login) or [declan@example.net](login)?
    U: It's the dot net one, I'd forgotten the other existed. {login=declan@example.net}
  - |
    U: hi, [Folklore](content) is [greyed out](glitch) on my [Apple TV](broken_on) with [P-207](error_id) in the corner
    A: Thanks. I don't recognise [P-207](error_id) as one of ours; could it be from the television?
    U: oh yeah it's there on every app, so ignore the code {error_id=}
    A: Will do. May we gather some diagnostics from the app?
    U: up to you, i don't care either way {send_logs=dontcare}
  - |
    U: We have [Duo](tier=duo), and the [volume jumps up and down](glitch) in the [Tesla](broken_on) but never on my [phone](works_on).
    A: I'm sorry about that. I see your plan renews on [3 March](renews); is that right?
    U: That sounds right, it's always just after payday. {renews=3 March}
    A: Thank you. I'll add a free month while we look into it.
    U: That's kind. Which email is the account under, by the way? {?login}
---
service: power_tool_warranty_return
description: Return a faulty power tool or garden machine under warranty
slots:
  name: {descriptions: Name of the customer; purchaser, kind: person, examples: Gus Reilly; Tanya Brooks; mr phiri}
  tool: {descriptions: The tool that has failed; product, examples: impact driver; hedge trimmer; mitre saw; pressure washer; SDS drill; leaf blower}
  brand: {descriptions: Maker of the tool; manufacturer, examples: Makita; DeWalt; ryobi; Stihl; Kärcher; Milwaukee}
  failure: {descriptions: How it has failed; fault, examples: smoking; chuck wobbles; won't hold charge; trigger sticks; leaks oil; cuts out under load}
  serial: {descriptions: Serial number on the tool; S/N, kind: code, examples: 0048812Y; 2291-AX; 771904}
  invoice: {descriptions: Number on the sales invoice; receipt number, kind: code, examples: INV-30918; A5512077; 90 2214}
  purchased: {descriptions: Day it was bought; date of sale, type: date, examples: 9 April; last Tuesday; 3/2/26}
  batteries: {descriptions: Number of batteries sent back with it; batteries enclosed, choices: 0; 1; 2; 3; 4}
  wants: {descriptions: What the customer would like; remedy, choices: repair; replacement; refund}
  trade_use: {descriptions: Whether it is used professionally; commercial use, choices: True; False}
conversations:
  - |
    U: My [Makita](brand) [circular saw](tool) has [started smoking](failure), and as I'm a roofer and use it on site daily I need [a new one](wants=replacement) fast. {trade_use=True}
  - |
    U: I got it on [11 March](purchased), the paperwork says [INV-77204](invoice) and the tool itself says [5520913K](serial), and I'll put [both](batteries=2) 18 volt batteries in the box.
  - |
    U: dont want it repaired again thanks, just [refund](wants) me for the [Ryobi](brand) [strimmer](tool), this is the 3rd time the [head has flown off](failure)
  - |
    U: The [Kärcher](brand) [pressure washer](tool) I bought [last Saturday](purchased) just [pulses on and off](failure).
    A: I'm sorry about that. Would you like a repair, a replacement or a refund?
    U: Whichever you think, I'm not bothered, so long as the patio's done by June. {wants=dontcare}
  - |
    A: Warranty desk, good morning. Is the tool used for work or only at home?
    U: Only at home, for the odd shelf. It's a [Bosch](brand) [combi drill](tool) and the [chuck won't tighten](failure). {trade_use=False}
    A: Thank you. How many batteries will you be sending with it?
    U: [None](batteries=0), I need them for my jigsaw.
  - |
    U: I'm [Dermot Fay](name) and I'd like my [chainsaw](tool) [fixed](wants=repair), as it [stalls when it's warm](failure).
    A: Parts would take six weeks, Mr Fay. I could offer a [replacement](wants) tomorrow instead.
    U: Six weeks is no use with that ash tree down, so I'll take your offer. {wants=replacement}
  - |
    U: Is Milwaukee worth the extra money? The lads at work all swear by it. {@power_tool_warranty_return}
    A: It's very popular with the trade. Do you have something to return?
    U: I do, a [De Walt](brand) [sander](tool) where the [pad has stopped spinning](failure).
    A: I can see sanders on invoice [A-2210](invoice) from January and [A-5873](invoice) from May.
    U: It's the newer one, I gave the other to my brother. {invoice=A-5873}
  - |
    U: hello, returning a [nail gun](tool) that [jams constantly](failure), with [1](batteries) battery, serial [88K2041](serial)
    A: Thank you. I'm afraid [88K2041](serial) looks like the number from the charger.
    U: ah you're right, delete that, the label on the gun has worn off {serial=}
    A: That's all right. Could I take your name and the date you bought it?
    U: [Lukasz Bielak](name), and it was [the 2nd of October](purchased)
  - |
    U: I need a [replacement](wants) for a [Husqvarna](brand) [ride-on mower](tool) that's [leaking fuel](failure).
    A: I'm sorry to hear that. Is it used commercially at all?
    U: Yes, I'm a gardener and it does about fifteen lawns a week. {trade_use=True}
    A: Thank you. Trade cover lasts a year, so when was it bought?
    U: On 5 May, or no, that was the quote, I paid on [19 May](purchased).
---
service: broadband_outage_credit_request
description: Ask a broadband provider for credit after an outage
slots:
  subscriber: {descriptions: Name on the broadband account; customer, kind: person, examples: Liz Harker; Omar Siddiq; mr evans}
  package: {descriptions: Name of the package; tariff, examples: Fibre 500; Superfast; Gig1; Home Essential; full fibre 900; Big Bundle}
  affected: {descriptions: Services that stopped working; what was down, list: true, choices: internet; tv; landline; mobile}
  down_from: {descriptions: Day the outage began; first day without service, type: date, examples: Monday; 3 Feb; the 9th}
  restored_on: {descriptions: Day service came back; end of outage, type: date, examples: Thursday; 8 Feb; yesterday}
  fault_ref: {descriptions: Reference given for the fault; fault number, kind: code, examples: F0099213; VOL-4471; 8812-03}
  acct: {descriptions: Account number; customer reference, kind: code, examples: GB2210984; 55019273; 40-771-2}
  missed_visits: {descriptions: Engineer appointments that were missed; no-shows, choices: 0; 1; 2; 3; 4}
  credit_sought: {descriptions: Credit the customer is asking for; compensation, type: amount, examples: £30; $50; twenty euros}
  monthly_price: {descriptions: What the customer pays each month; monthly bill, type: amount, examples: £42; $79.99; thirty five pounds}
conversations:
  - |
    U: We had no [internet](affected) or [telly](affected=tv) from [the 4th](down_from) until [the 13th](restored_on), and seeing as I pay [£68](monthly_price) I think [£40](credit_sought) back is fair.
  - |
    U: I'm [Naomi Feld](subscriber) on [Fibre 300](package), and your engineer failed to turn up [twice](missed_visits=2) while I sat at home for 5 hours each time.
  - |
    U: you gave me [F7720418](fault_ref) when i reported it and my bills say [GB5509132](acct), it only came back [yesterday](restored_on)
  - |
    U: The [broadband](affected=internet) and the [home phone](affected=landline) both died on [Easter Monday](down_from), though the TV was fine.
    A: I'm sorry about that. I have [internet](affected) and [landline](affected) down from [Easter Monday](down_from).
    U: Take the [phone](-affected=landline) off actually, my husband's just admitted he unplugged it.
  - |
    A: Customer relations, good afternoon. How can I put things right for you?
    U: I'd like something back for being cut off from [Friday](down_from) to [Tuesday](restored_on), I'm on [Gig1](package).
    A: Of course. I can offer you [£25](credit_sought) off your next bill.
    U: Twenty five doesn't cover it when I lost two days' work, I want [£60](credit_sought).
  - |
    U: This is [Hamish Gow](subscriber), our [wifi](affected=internet) has only been working again since [the 20th](restored_on).
    A: I apologise, Mr Gow. Did you have a figure in mind for the credit?
    U: Any amount would do, it's the principle more than the money. {credit_sought=dontcare}
  - |
    U: I see new customers get Fibre 900 for £29, how is that fair? {@broadband_outage_credit_request}
    A: I do understand. Is there a problem with your own service I can help with?
    U: Yes, I'm paying [£51](monthly_price) for [Superfast](package) and the [TV](affected) was out for a week.
    A: I'm sorry. Were any engineer visits missed during that time?
    U: [None](missed_visits=0), to be fair, he came at 8 on the dot.
  - |
    U: hi i want [$35](credit_sought) credited to account [8841-2207](acct) because of the outage
    A: I can see two outages, one starting [June 3](down_from) and one starting [June 21](down_from).
    U: the first one, we were in florida for the other {down_from=June 3}
    A: Thank you. That one ended on [June 6](restored_on), so I can approve [$35](credit_sought).
    U: great, and yes that's when it came back on {restored_on=June 6}
  - |
    U: My fault number is [VOL-30127](fault_ref) and I'm claiming for [three](missed_visits=3) missed appointments.
    A: Thank you. I'm afraid [VOL-30127](fault_ref) relates to a fault from last year.
    U: Then rub that out, I've picked up the wrong scrap of paper. {fault_ref=}
    A: No problem. I can find it from your name instead.
    U: It's [Mrs Bronwen Lloyd](subscriber), and could you tell me what package I'm on? {?package}
---
service: supermarket_food_complaint
description: Complain about food bought from a supermarket
slots:
  shopper: {descriptions: Person making the complaint; customer, kind: person, examples: Jan Oakes; Bilal Qureshi; mrs hart}
  eaten_by: {descriptions: Person who ate the food; consumer affected, kind: person, examples: Millie; George Oakes; Zara}
  product: {descriptions: Food being complained about; item, examples: hummus; chicken kiev; Greek yoghurt; sourdough loaf; bagged salad; Ben & Jerry's}
  complaint: {descriptions: What was wrong with it; defect, examples: mouldy; piece of plastic; smelled sour; half empty; seal was broken; a caterpillar}
  store: {descriptions: Town of the branch; store location, kind: city, examples: Swindon; Galway; Geelong}
  batch_code: {descriptions: Batch code on the packet; lot number, kind: code, examples: L2291B; 4471 08; x19k}
  bought: {descriptions: Day it was bought; purchase date, type: date, examples: Saturday; 3 May; yesterday}
  use_by: {descriptions: Use-by date on the packet; expiry, type: date, examples: 9 May; the 14th; 22/11}
  packs: {descriptions: Number of packs affected; how many, choices: 1; 2; 3; 4; 5; 6}
  kept_packaging: {descriptions: Whether the packaging was kept; still has the packet, choices: True; False}
conversations:
  - |
    U: The [salmon fillets](product) I got in [Taunton](store) on [Monday](bought) [smelled dreadful](complaint), even though they're meant to last until [the 19th](use_by).
  - |
    U: I'm [Rachel Stein](shopper) and my son [Noah](eaten_by), who is 6, found [a bit of blue plastic](complaint) in his [fish fingers](product). I've kept the box. {kept_packaging=True}
  - |
    U: bought six [strawberry yoghurts](product) and [four](packs=4) of them had [bulging lids](complaint), they all say [L3307A](batch_code) on the side
  - |
    U: There was [a stone](complaint) in your [wholemeal bread](product) and [Arthur](eaten_by) has chipped a tooth on it.
    A: I'm very sorry to hear that. Do you still have the wrapper?
    U: No, the bins went on Wednesday, but I know I bought it on [the 2nd](bought). {kept_packaging=False}
  - |
    A: Customer care, good morning. Which product is it, and which branch did it come from?
    U: It's the [mature cheddar](product) from [Kendal](store), and it was [green with mould](complaint) when I opened it.
    A: I do apologise. I'll let the [Kendal](store) manager know today.
    U: Wait, I tell a lie, we stopped at [Penrith](store) that week.
  - |
    U: It wasn't the chicken, that was lovely, it was the [coleslaw](product) that [tasted fizzy](complaint).
    A: Thank you. We've had reports about batch [C8812](batch_code), dated [6 July](use_by); is yours the same?
    U: Same batch, yes, but mine says [8 July](use_by) on the lid. {batch_code=C8812}
  - |
    U: Are you going to bring back the lemon tart? We had it every Sunday for years. {@supermarket_food_complaint}
    A: I'll pass that request on. Was there anything wrong with your shopping?
    U: Yes, [a couple](packs=2) of bags of [spinach](product) were [all slimy](complaint).
    A: I'm sorry. Could I take your name, and did anyone eat it?
    U: It's [Philippa Dane](shopper), and I had a mouthful myself before I noticed. {eaten_by=Philippa Dane}
  - |
    U: hi, [one](packs=1) tin of [chickpeas](product) had [a beetle](complaint) in it, code is [0914 22](batch_code)
    A: How unpleasant, I'm sorry. Is [0914 22](batch_code) stamped on the base of the tin?
    U: no it's under the barcode, so it's probably not that, leave it blank {batch_code=}
    A: That's fine. Which day did you buy it?
    U: i think [last thursday](bought), at the big one in [Leicester](store)
  - |
    U: My name is [Kenji Sato](shopper) and the [oat milk](product) was [lumpy](complaint) straight from the carton.
    A: I'm sorry, Mr Sato. Your card shows it was bought on [1 March](bought) and again on [8 March](bought).
    U: It is the later purchase, and all [3](packs) cartons were the same. {bought=8 March}
    A: Thank you. Have you kept any of the cartons?
    U: Yes, they are in a bag outside because of the smell. {kept_packaging=True}
---
service: small_business_banking_queries
description: Answer a business customer's questions about the company account
slots:
  value: {descriptions: Money amount asked about; sum, type: amount, examples: £1250; $400; nine grand}
  counterparty_company: {descriptions: Business that paid or was paid; supplier or client, kind: company, examples: Screwfix; Acme Ltd; Stripe}
  individual: {descriptions: Person who paid or was paid; employee or contact, kind: person, examples: Dan Rowe; Priti; Mr Walsh}
  txn_date: {descriptions: The single day in question; date, type: date, examples: Friday; 28 Feb; today}
  date_from: {descriptions: Beginning of the range; start date, type: date, examples: 1 April; the 6th; last Monday}
  date_to: {descriptions: End of the range; end date, type: date, examples: 30 June; the 25th; yesterday}
  reporting_period: {descriptions: Calendar period in question; quarter or month or year, kind: period, examples: last quarter; this year; October}
  elapsed: {descriptions: Length of time in question; duration, kind: duration, examples: 30 days; six weeks; 48 hours}
  txn_time: {descriptions: Time of day in question; time, type: time, examples: 3.30pm; 9am; midnight}
  n: {descriptions: Number of payments or cheques or cards; count, type: integer, examples: 4; eleven; 25}
conversations:
  - |
    U: Has [Brightwell Homes](counterparty_company) paid us the [£4,800](value) yet? It's now [45 days](elapsed) overdue.
  - |
    U: My bookkeeper needs everything from [1 January](date_from) to [31 March](date_to) before she goes on holiday.
  - |
    U: Did the wages for [Stacey Moore](individual) go out on [Friday](txn_date)? She says she hasn't had them.
  - |
    U: I paid in [seven](n) cheques at about [10.30](txn_time) [yesterday](txn_date) and none of them is showing.
  - |
    U: what did we spend with [Travis Perkins](counterparty_company) altogether [last quarter](reporting_period)
  - |
    U: Could we extend the overdraft to [twenty thousand](value) for [three months](elapsed), just to see us through?
  - |
    U: If I send it by [5pm](txn_time), will [HMRC](counterparty_company) have it on [the 22nd](txn_date)?
  - |
    U: Please list the [five](n) largest payments we made in [the last financial year](reporting_period).
  - |
    U: Why did [Gareth](individual) put [£312.60](value) through at [Premier Inn](counterparty_company) on the company card?
  - |
    U: The [Square](counterparty_company) payouts stopped on [the 9th](date_to), and I'd like all of them back to [the 1st of May](date_from).
  - |
    U: How much have we paid [Mrs Adeyemi](individual) in rent since [29 September](date_from)?
  - |
    U: We've had [3](n) charges of [$15](value) [this month](reporting_period) and nobody can tell me what they are.
  - |
    U: I'm chasing a payment of [£960](value) from [Orchard Dental](counterparty_company), please.
    A: I can't see [£960](value), but there is one for [£1,152](value). Could that be it?
    U: Yes, that's it, I forgot to add the VAT on. {value=£1,152}
  - |
    U: Can you export our transactions for [June](reporting_period) as a spreadsheet?
    A: Certainly. Would you like them for one particular supplier?
    U: No, any supplier, and I meant [July](reporting_period), sorry. {counterparty_company=dontcare}
  - |
    U: Look up what we sent [Ivan Petrov](individual) between [the 3rd](date_from) and [the 17th](date_to), would you?
    A: There's nothing to [Ivan Petrov](individual) between those two dates.
    U: Odd. Clear both dates and just search on his name. {date_from=} {date_to=}
  - |
    U: When did our last payment to [Sage](counterparty_company) leave the account?
    A: It left on the 14th at 6am. Is there anything else you'd like to check?
    U: Yes, what have they had from us over the past [two years](elapsed)?
  - |
    A: Business banking, good morning. How many payments would you like me to go through?
    U: Just the last [ten](n), as I've a customer coming in at half past.
  - |
    U: It's nothing to do with Amazon, I'm asking about the [£89](value) that went to [Adobe](counterparty_company).
  - |
    U: We've got fourteen staff now, so I might ask about payroll services one day. {@small_business_banking_queries}
  - |
    U: The card machine went down at two, or it might have been [quarter past two](txn_time), yes it was, on [Saturday](txn_date).
---
services: roadside_breakdown_dispatch; small_business_banking_queries
conversations:
  - |
    U: One of my drivers, [Liam Shaw](roadside_breakdown_dispatch.stranded_driver), has [snapped a fan belt](roadside_breakdown_dispatch.breakdown) on [the A14](roadside_breakdown_dispatch.stuck_at).
    A: A patrol is on its way to him. Is there anything else you need?
    U: Check with the bank whether the [£150](small_business_banking_queries.value) I sent him has gone through. {small_business_banking_queries.individual=Liam Shaw}
  - |
    U: Did we pay [Green Flag](small_business_banking_queries.counterparty_company) [this year](small_business_banking_queries.reporting_period)? I need our [Transit](roadside_breakdown_dispatch.vehicle) towed, you see.
    A: Yes, that was paid in February. Where is the van, and where should it go?
    U: It needs to get to [Dale Commercials](roadside_breakdown_dispatch.tow_to) and it's sitting on [Foundry Road](roadside_breakdown_dispatch.stuck_at).
---
services: tenancy_deposit_dispute_intake; broadband_outage_credit_request
conversations:
  - |
    U: I'm [Esme Carver](tenancy_deposit_dispute_intake.tenantName), I moved out on [28 April](tenancy_deposit_dispute_intake.movedOut) and the landlord is holding on to [£380](tenancy_deposit_dispute_intake.amountWithheld).
    A: I've opened a dispute for you. Can I help with anything else?
    U: Yes, my [internet](broadband_outage_credit_request.affected) went off the day I moved and I'd like [£20](broadband_outage_credit_request.credit_sought) back for it. {broadband_outage_credit_request.down_from=28 April} {broadband_outage_credit_request.subscriber=Esme Carver}
  - |
    U: I want to contest [£90](tenancy_deposit_dispute_intake.amountWithheld) for [window cleaning](tenancy_deposit_dispute_intake.deductionFor), and also claim for [one](broadband_outage_credit_request.missed_visits=1) missed broadband visit.
    A: I've noted both. How much credit would you like from the broadband company?
    U: I think [£30](broadband_outage_credit_request.credit_sought) is the standard, and the window thing was [£95](tenancy_deposit_dispute_intake.amountWithheld), I've just checked.
---
service: cash_machine_fault_claim
description: Report a cash machine that kept a card or paid out wrongly
slots:
  holder: {descriptions: Name of the cardholder; customer, kind: person, examples: Sal Romano; Ngozi Eke; mr firth}
  own_bank: {descriptions: Bank that issued the card; customer's bank, kind: company, examples: Monzo; Chase; Halifax}
  machine_owner: {descriptions: Bank or shop that runs the machine; ATM operator, kind: company, examples: NatWest; Tesco; Wells Fargo}
  machine_address: {descriptions: Where the machine is; ATM location, kind: address, examples: 12 High Street; 400 Main St; 3 Station Parade}
  what_went_wrong: {descriptions: Kind of fault; problem, choices: card_kept; no_cash; short_paid; damaged_notes}
  asked_for: {descriptions: Amount the customer tried to withdraw; requested sum, type: amount, examples: £100; $200; fifty euros}
  received: {descriptions: Amount that came out; cash dispensed, type: amount, examples: £60; $140; twenty euros}
  used_at: {descriptions: Time the machine was used; time of withdrawal, type: time, examples: 9pm; ten past one; 08:05}
  phone_me_at: {descriptions: Time to call the customer back; call-back time, type: time, examples: 2pm; after five; noon}
  cancel_card: {descriptions: Whether to cancel the card; stop card, choices: True; False}
conversations:
  - |
    U: I only got [£60](received) out of the [Barclays](machine_owner) machine when I'd keyed in [£100](asked_for), and [Monzo](own_bank) has taken the full amount off me.
  - |
    U: The one at [18 Castle Road](machine_address) [swallowed my card](what_went_wrong=card_kept) at [7.45](used_at), so please cancel it and ring me at [1pm](phone_me_at) on my break. {cancel_card=True}
  - |
    U: its [Dean Foley](holder), i got my card back fine so dont cancel it, but [no money came out](what_went_wrong=no_cash) and i wanted [two hundred](asked_for) {cancel_card=False}
  - |
    U: Your machine gave me [torn notes](what_went_wrong=damaged_notes) at about [half three](used_at) and no shop will take them.
    A: I do apologise. Someone could call you at [10am](phone_me_at) or [4pm](phone_me_at) to arrange a swap.
    U: The morning call is better, I'm driving a bus from noon onwards. {phone_me_at=10am}
  - |
    A: Cash machine claims, hello. Who do you bank with, and whose machine was it?
    U: It was the one outside [Sainsbury's](machine_owner), I'm with [Lloyds](own_bank), and it [short changed me](what_went_wrong=short_paid).
    A: Thank you. How much did you ask for, and how much came out?
    U: [Eighty](asked_for) and [fifty](received), and I counted it three times in front of the camera.
  - |
    U: I tried to take out [$300](asked_for) at [55 Grand Ave](machine_address) and it [gave me nothing at all](what_went_wrong=no_cash).
    A: I'm sorry. I don't have a machine listed at [55 Grand Ave](machine_address).
    U: Then take the address off and I'll walk past tonight and check it. {machine_address=}
  - |
    U: What's the most I can take out in a day, is it still £250? {@cash_machine_fault_claim}
    A: It is £500 now. Have you had trouble with one of the machines?
    U: Yes, the [HSBC](machine_owner) one [kept my card](what_went_wrong=card_kept), and my name's [Wilma Strachan](holder).
    A: I'm sorry about that. When would you like us to call you back?
    U: Whenever you get a minute, I've always got the phone with me. {phone_me_at=dontcare}
  - |
    U: hello the ATM paid me just [40 euros](received) and I pressed for [140](asked_for)
    A: Our log shows a withdrawal at [21:12](used_at) from [6 Quay Street](machine_address). Was that you?
    U: yes this was me, right after the cinema {used_at=21:12} {machine_address=6 Quay Street}
    A: Thank you. I have [40 euros](received) as the amount that came out.
    U: ah sorry, two notes were stuck together, so it is [60 euros](received)
