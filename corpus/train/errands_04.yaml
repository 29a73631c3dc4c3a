service: keystone_mortgage
description: Start a mortgage application
slots:
  applicant: {descriptions: Main applicant; borrower's name, kind: person, examples: Ella Voss; Karim; Mr Tierney}
  co_applicant: {descriptions: Second person on the mortgage; joint applicant, kind: person, examples: Sam Voss; Lucia; Ms Obi}
  adviser: {descriptions: Mortgage adviser asked for; adviser, kind: person, examples: Janet; Mr Kaur; Rhys Bevan}
  age: {descriptions: Age of the main applicant; applicant's age, kind: age, examples: 29; forty-four; 51}
  email: {descriptions: Applicant's email; email address, kind: email, examples: ella@example.com; k.n@example.org; tj4@example.net}
  current_address: {descriptions: Where the applicant lives now; home address, kind: address, examples: 6 Bell Street; 21a Moor Road; 99 Vine Court}
  property_address: {descriptions: Property being bought; address to be mortgaged, kind: address, examples: 17 Hazel Drive; 4 The Green; 230 West Way}
  price: {descriptions: Purchase price; cost of the property, type: amount, examples: £280000; 310k; $450000}
  deposit: {descriptions: Money being put down; deposit, type: amount, examples: £30000; 45k; $60000}
  income: {descriptions: Yearly earnings; salary, type: amount, examples: £42000; 58k; $90000}
  term: {descriptions: How long the loan runs; mortgage term, kind: duration, examples: 25 years; thirty years; 18 years}
  rate: {descriptions: Kind of interest rate; rate type, choices: fixed; tracker}
  employment: {descriptions: How the applicant earns; employment status, choices: employed; self-employed; retired}
  employer: {descriptions: Who the applicant works for; employer, kind: company, examples: Halden Steel; Brightline; Mercy Hospital}
  dependants: {descriptions: Children or others supported; number of dependants, choices: 0; 1; 2; 3; 4}
  first_home: {descriptions: Whether this is a first purchase; first-time buyer, choices: True; False}
  call_date: {descriptions: Day of the advice call; appointment date, type: date, examples: Monday; 4 March; tomorrow}
  call_time: {descriptions: Time of the advice call; appointment time, type: time, examples: 10am; 5:30; one}
  completion_date: {descriptions: Day the purchase should complete; completion, type: date, examples: 30 May; the 1st; 12 August}
conversations:
  - |
    U: I'm [Hana Sadiq](applicant), [33](age), [on the payroll](employment=employed) at [Corvid Labs](employer) earning [£54000](income). My husband [Bilal](co_applicant) and I are buying [8 Pear Tree Lane](property_address) for [£320000](price) with [£40000](deposit) down, over [30 years](term). We've never owned before and have [one](dependants=1) toddler. {first_home=True}
  - |
    U: I [drive my own taxi](employment=self-employed) and I want [payments that never change](rate=fixed), is that possible?
    A: It is. Could you give me the address of the property you're buying?
    U: Haven't found one yet. At the moment I rent [52 Gas Street](current_address) for 900 a month.
  - |
    U: they were asking 265k but took [250k](price), we've saved [25k](deposit), I'm [Rory Nash](applicant), [rory.n@example.com](email), [no kids](dependants=0), want it to [follow the base rate](rate=tracker) for [20 years](term), completing [28 June](completion_date), and can [Moira](adviser) ring me [thursday](call_date) at [6](call_time)
  - |
    U: I'm [drawing my pension](employment=retired) now, and my daughter [Claire](co_applicant) would go on the loan with me.
    A: Thank you. I'll add [Claire](co_applicant) as the joint applicant.
    U: She's shaking her head at me, so it'll be in my name alone, [Walter Finn](applicant). {co_applicant=}
---
service: plumbline_survey
description: Book a surveyor to inspect a property
slots:
  client: {descriptions: Who the report is for; client, kind: person, examples: Tia Brown; Emeka; Mrs Ruddock}
  seller: {descriptions: Current owner who gives access; vendor, kind: person, examples: Mr Gould; Pat Lacey; Yvonne}
  address: {descriptions: Property to inspect; survey address, kind: address, examples: 3 Manor Row; 45 Sandy Lane; 108 York Road}
  date: {descriptions: Day of the inspection; survey date, type: date, examples: Tuesday; 19 April; the 7th}
  time: {descriptions: Time of the inspection; survey time, type: time, examples: 9:30; 2pm; eleven}
  concern: {descriptions: Main worry to look into; focus of the survey, choices: damp; subsidence; pests; asbestos}
  fee_limit: {descriptions: Most the client will pay for the survey; fee budget, type: amount, examples: £500; 750 pounds; $400}
  report_email: {descriptions: Where the report is sent; email for the report, kind: email, examples: tia@example.com; e.o@example.org; home22@example.net}
conversations:
  - |
    U: There's [black mould behind the wardrobes](concern=damp) at [19 Brook Terrace](address), and I'd like it looked at before we offer the 210k they want.
  - |
    U: [Mrs Ingram](seller) is selling and she says you can get in on [Friday](date).
    A: Thank you. Who is the report for, and where should we send it?
    U: For me, [Josh Avery](client), at [javery@example.org](report_email).
  - |
    U: we saw [woodworm holes and mouse droppings](concern=pests) in the loft, can someone check for under [£400](fee_limit)
  - |
    U: One corner of the house [seems to be sinking](concern=subsidence), so how soon can you come?
    A: The first opening is [Wednesday](date) at [8:30](time). Shall I hold it?
    U: The owners are away until the weekend, so it would need to be [next Monday](date).
---
service: finch_bank_transfer
description: Send money from a bank account
slots:
  payee: {descriptions: Who receives the money; beneficiary, kind: person, examples: Ola Berg; Tim; Mrs Achterberg}
  amount: {descriptions: Sum to send; transfer amount, type: amount, examples: £60; 250 pounds; $1200}
  from_account: {descriptions: Account the money leaves; source account, choices: current; savings; business}
  payee_account: {descriptions: Account number of the payee; destination account number, kind: code, examples: 20417783; 66 01 92 45; 90013376}
  reference: {descriptions: Note shown on the statement; payment reference, examples: rent; March fees; thanks Mum; INV 204; boiler; hen do; car share; tickets}
  date: {descriptions: Day the money is sent; payment date, type: date, examples: today; the 1st; 15 March}
  repeat: {descriptions: How often it is paid; frequency, choices: once; weekly; monthly; yearly}
  approver: {descriptions: Second person who must approve it; co-signer, kind: person, examples: Gail; Noah West; Mr Aziz}
conversations:
  - |
    U: Send [Nico Ferrara](payee) [£45](amount) [every seven days](repeat=weekly) out of my [everyday account](from_account=current), marked [guitar](reference).
  - |
    U: Dad lent me 500 in June and I want to give [£200](amount) of it back [today](date).
    A: Certainly. What is his name and account number?
    U: He's [Alan Corby](payee), [40982215](payee_account), and it's [a one-off](repeat=once).
  - |
    U: pay [Wen Li](payee) from the [company account](from_account=business), [Sheila](approver) will have to sign it off
  - |
    U: Move [£900](amount) to [Ravi](payee) on [the 28th](date) with the reference [deposit](reference).
    A: That's [£900](amount) to [Ravi](payee), reference [deposit](reference). Shall I send it?
    U: Make it [£950](amount) and drop the reference, he'll know what it is. {reference=}
---
service: globetrot_currency
description: Order foreign cash for collection
slots:
  customer: {descriptions: Who is buying the currency; name on the order, kind: person, examples: Isla Reid; Mo; Mr Janssen}
  currency: {descriptions: Currency wanted; foreign money, choices: euro; dollar; yen; rupee; peso}
  spend: {descriptions: How much home money to change; amount to convert, type: amount, examples: £300; 500 pounds; £1250}
  branch: {descriptions: Town of the branch for collection; pickup branch, kind: city, examples: Luton; Perth; Swansea}
  date: {descriptions: Day the cash is collected; collection date, type: date, examples: Friday; 2 July; tomorrow}
  time: {descriptions: Time the cash is collected; collection time, type: time, examples: 12:30; 4pm; ten}
  pay_from: {descriptions: Account that pays for the cash; funding account, choices: current; savings; business}
  small_notes: {descriptions: Whether low denominations are wanted; small notes, choices: True; False}
conversations:
  - |
    U: I'm off to [Tokyo](currency=yen) on the 9th and want to change [£600](spend), picking it up in [Reading](branch) on [the 7th](date).
  - |
    U: need some cash for [Portugal](currency=euro), mostly fives and tens for tipping {small_notes=True}
    A: Of course. How much would you like to change, and where will you collect it?
    U: [£250](spend), and I live in Hove but work in [Crawley](branch) so there
  - |
    U: It's [Gita Nair](customer), take [£1000](spend) from my [rainy day fund](pay_from=savings) for our trip to [Mumbai](currency=rupee).
  - |
    U: Could I collect the money for [New York](currency=dollar) at [one](time) [tomorrow](date)?
    A: Yes, your [dollars](currency=dollar) will be ready at [one](time).
    U: Wait, I've enough left from last year. It's the [Mexico](currency=peso) leg I need it for.
---
service: kiln_room_classes
description: Book a place on a craft class
slots:
  student: {descriptions: Who attends the class; student name, kind: person, examples: Poppy; Ben Sayer; Mrs Koh}
  tutor: {descriptions: Teacher wanted; tutor, kind: person, examples: Marianne; Theo Black; Mr Endo}
  craft: {descriptions: Craft being taught; subject, choices: pottery; knitting; woodwork; painting; jewellery}
  level: {descriptions: Experience of the student; level, choices: beginner; intermediate; advanced}
  date: {descriptions: Day of the class; class date, type: date, examples: Saturday; 11 May; the 23rd}
  time: {descriptions: When the class starts; class time, type: time, examples: 10am; 6:30; two}
  places: {descriptions: Places to book; number of students, choices: 1; 2; 3; 4}
  student_age: {descriptions: How old the student is; age, kind: age, examples: 12; sixty; 35}
conversations:
  - |
    U: I'd love to learn to [throw a bowl on the wheel](craft=pottery), and I've [never touched clay in my life](level=beginner).
  - |
    U: My grandson [Alfie](student) is [14](student_age) and mad about [whittling and dovetails](craft=woodwork).
    A: [Joan](tutor) teaches on [Saturday](date) and [Pieter](tutor) teaches on [Sunday](date).
    U: He has football on Saturdays, so it'll have to be the other one. {date=Sunday} {tutor=Pieter}
  - |
    U: [two](places=2) spots for [watercolours](craft=painting) at [7](time) pls, any teacher's fine {tutor=dontcare}
  - |
    U: I've been [making silver rings](craft=jewellery) [professionally for ten years](level=advanced), is [Odile](tutor) still teaching?
    A: She is, and her next class is on [the 19th](date).
    U: That's my wedding anniversary, so I'd better check at home first.
---
service: bobbin_supplies
description: Reserve craft materials to collect from the shop
slots:
  buyer: {descriptions: Who is paying for the order; customer, kind: person, examples: Rosa Lyle; Ken; Ms Abbott}
  collector: {descriptions: Who fetches the order; person collecting, kind: person, examples: Milo; Jean Ford; Mr Shah}
  product: {descriptions: Item being reserved; product, examples: merino yarn; stoneware clay; sable brushes; chisel set; silver wire; linen canvas; glaze kit; bamboo needles}
  colour: {descriptions: Colour wanted; shade, examples: teal; burnt orange; cream; navy and white; moss green; charcoal; dusky pink; ochre}
  quantity: {descriptions: How many units; quantity, type: integer, examples: 3; ten; 12}
  pickup_date: {descriptions: Day the order is fetched; collection date, type: date, examples: Friday; 9 May; tomorrow}
  pickup_time: {descriptions: Time the order is fetched; collection time, type: time, examples: 9:30; 5pm; noon}
  gift_wrap: {descriptions: Whether to wrap it as a present; gift wrapping, choices: True; False}
conversations:
  - |
    U: Could you put by [eight](quantity) balls of [alpaca wool](product) in [mustard](colour)? The pattern says six but I always run out.
  - |
    U: It's a [calligraphy set](product) for my niece Erin's birthday, so please make it look pretty. {gift_wrap=True}
    A: We will. Whose name is the order in, and who will collect it?
    U: I'm [Paula Dent](buyer), and my lodger [Sven](collector) will call in on [Tuesday](pickup_date).
  - |
    U: any colour of [embroidery thread](product) as long as I can get it by [half four](pickup_time) {colour=dontcare}
  - |
    U: I'd like [5](quantity) tubes of [acrylic paint](product) in [cobalt](colour), please.
    A: We have only [three](quantity) in [cobalt](colour), but plenty in [ultramarine](colour).
    U: I need all five, so I'll have the other shade. {colour=ultramarine}
---
services: keystone_mortgage; plumbline_survey
conversations:
  - |
    U: I'm [Leon Abara](keystone_mortgage.applicant), living at [2 Cross Street](keystone_mortgage.current_address) and buying [77 Meadow Bank](keystone_mortgage.property_address) for [£240000](keystone_mortgage.price).
    A: Your application is started. Would you like a survey too?
    U: Yes, on the new place obviously, and I can stretch to [£550](plumbline_survey.fee_limit) for it. {plumbline_survey.address=77 Meadow Bank} {plumbline_survey.client=Leon Abara}
  - |
    U: Have the surveyor go round on [Monday](plumbline_survey.date) at [10](plumbline_survey.time), and the mortgage adviser ring me on [Tuesday](keystone_mortgage.call_date) at [4](keystone_mortgage.call_time) once we know the worst.
  - |
    U: Please survey [5 Chapel Yard](plumbline_survey.address) and send the report to [nm.cole@example.com](plumbline_survey.report_email).
    A: Certainly. Do you need a mortgage for it as well?
    U: I do, same house and same email, with [£35000](keystone_mortgage.deposit) to put down. {keystone_mortgage.property_address=5 Chapel Yard} {keystone_mortgage.email=nm.cole@example.com}
    A: Thank you. When would you like an adviser to call?
    U: [Friday](keystone_mortgage.call_date) is my quiet day, so at lunchtime, say [12:30](keystone_mortgage.call_time).
    A: That's booked. And when should the surveyor visit?
    U: The same day but first thing, at [8](plumbline_survey.time). The owner, [Mr Blyth](plumbline_survey.seller), is an early riser. {plumbline_survey.date=Friday}
    A: Both are now down for [Friday](plumbline_survey.date). Anything else?
    U: I've just seen I'm in court that day, so the phone call needs to be [Monday](keystone_mortgage.call_date).
  - |
    U: we want to complete on [31 July](keystone_mortgage.completion_date), joint with [Tess Ward](keystone_mortgage.co_applicant)
    A: I've noted that. Is there anything a surveyor should check?
    U: yes the [old artex and cement sheeting](plumbline_survey.concern=asbestos), get them in on [3 june](plumbline_survey.date)
  - |
    U: The loan is in my name, [Dina Roth](keystone_mortgage.applicant), but my father [Saul Roth](plumbline_survey.client) is commissioning the survey as a present.
  - |
    A: [Carol](keystone_mortgage.adviser) can call you at [2pm](keystone_mortgage.call_time), and the surveyor could also attend at [2pm](plumbline_survey.time).
    U: I want to walk round with the surveyor then, so keep that and have Carol ring at [5](keystone_mortgage.call_time). {plumbline_survey.time=2pm} {keystone_mortgage.adviser=Carol}
  - |
    U: The price is [£199000](keystone_mortgage.price), I earn [£38000](keystone_mortgage.income), and I'd like the [rising wet patches](plumbline_survey.concern=damp) surveyed for at most [£450](plumbline_survey.fee_limit).
    A: I have a price of [£199000](keystone_mortgage.price) and a survey budget of [£450](plumbline_survey.fee_limit).
    U: The agent's just texted that they'll take [£194000](keystone_mortgage.price), so put that instead.
  - |
    U: Can you survey my own home at [30 Lime Walk](plumbline_survey.address)? There are [big diagonal cracks where the ground's moved](plumbline_survey.concern=subsidence).
    A: We can. Is that also the property you want the mortgage on?
    U: No, that's where I live now. The mortgage is for [11 Harbour Rise](keystone_mortgage.property_address). {keystone_mortgage.current_address=30 Lime Walk}
  - |
    U: put the advice call and the survey both on [the 14th](keystone_mortgage.call_date) {plumbline_survey.date=the 14th}
    A: Both are on [the 14th](plumbline_survey.date). Does the seller know?
    U: she's gone quiet on us, so unbook the inspection date and keep the call {plumbline_survey.date=}
---
services: finch_bank_transfer; globetrot_currency
conversations:
  - |
    U: Send [£400](finch_bank_transfer.amount) to [Maya Kent](finch_bank_transfer.payee) for the villa, and change [£300](globetrot_currency.spend) for spending in [Spain](globetrot_currency.currency=euro).
  - |
    U: Pay [Tom Hardcastle](finch_bank_transfer.payee) [£150](finch_bank_transfer.amount) from [savings](finch_bank_transfer.from_account) on [Friday](finch_bank_transfer.date).
    A: That's scheduled. Is there anything else I can do for you?
    U: Yes, the same amount again in [American money](globetrot_currency.currency=dollar), from the same account, to collect on [Monday](globetrot_currency.date). {globetrot_currency.spend=£150} {globetrot_currency.pay_from=savings}
  - |
    U: I'm [Akira Wells](globetrot_currency.customer), I'd like [£800](globetrot_currency.spend) changed for [Kyoto](globetrot_currency.currency=yen) and I'll come to [Oxford](globetrot_currency.branch) for it.
    A: It's ordered. Did you have a payment to make too?
    U: Yes, [£60](finch_bank_transfer.amount) to [Mrs Platt](finch_bank_transfer.payee) who's feeding the fish, reference [fish](finch_bank_transfer.reference).
    A: That's [£60](finch_bank_transfer.amount) to [Mrs Platt](finch_bank_transfer.payee), ready to go.
    U: Good. Thinking about hotel prices, bump the holiday cash up to [£1100](globetrot_currency.spend).
  - |
    U: the travel cash comes out of the [firm's account](globetrot_currency.pay_from=business) but the money to [Jodie](finch_bank_transfer.payee) is personal so use my [current](finch_bank_transfer.from_account) one
  - |
    U: I'll collect my [pesos](globetrot_currency.currency=peso) on [the 3rd](globetrot_currency.date) at [11](globetrot_currency.time).
    A: They'll be waiting. Would you like any bills paid while you're away?
    U: Start my rent to [Mr Devlin](finch_bank_transfer.payee) that same day, [£725](finch_bank_transfer.amount) [twelve times a year](finch_bank_transfer.repeat=monthly). {finch_bank_transfer.date=the 3rd}
  - |
    A: I have a transfer of [£500](finch_bank_transfer.amount) and a currency order of [£200](globetrot_currency.spend). Is that correct?
    U: You've got those the wrong way round, it's the bigger sum I'm taking abroad. {finch_bank_transfer.amount=£200} {globetrot_currency.spend=£500}
  - |
    U: Transfer [£90](finch_bank_transfer.amount) to [Sunil Rao](finch_bank_transfer.payee), account [71120458](finch_bank_transfer.payee_account), [today](finch_bank_transfer.date).
    A: That's been sent. Is the currency order for [Sunil Rao](globetrot_currency.customer) too?
    U: No, that's for me, [Meera Rao](globetrot_currency.customer). I'm going to [Delhi](globetrot_currency.currency=rupee) and big notes are fine. {globetrot_currency.small_notes=False}
  - |
    U: I get paid on [the 25th](finch_bank_transfer.date), so do the transfer then and I'll pick up the foreign cash then too. {globetrot_currency.date=the 25th}
    A: The transfer is fine, but the branch is shut that day. It reopens on [the 27th](globetrot_currency.date).
    U: That'll do, we don't fly until the 29th. {globetrot_currency.date=the 27th}
  - |
    U: um I need [Brian](finch_bank_transfer.approver) to okay a payment to [Lotte Smit](finch_bank_transfer.payee) and also some money for [Amsterdam](globetrot_currency.currency=euro)
    A: Of course. How much is each of those for?
    U: her payment is [two thousand pounds](finch_bank_transfer.amount), the other I haven't worked out yet
---
services: kiln_room_classes; bobbin_supplies
conversations:
  - |
    U: I'm [Edie Shore](kiln_room_classes.student) and I'd like the [socks and cable stitch](kiln_room_classes.craft=knitting) class on [Saturday](kiln_room_classes.date) at [2](kiln_room_classes.time).
    A: You're booked in. You'll need to bring your own yarn.
    U: Then put by [three](bobbin_supplies.quantity) skeins of [sock yarn](bobbin_supplies.product) and I'll grab them at [1:30](bobbin_supplies.pickup_time) on my way in. {bobbin_supplies.pickup_date=Saturday} {bobbin_supplies.buyer=Edie Shore} {bobbin_supplies.collector=Edie Shore}
  - |
    U: We want [four](kiln_room_classes.places=4) places for [portraits in oils](kiln_room_classes.craft=painting) and [two](bobbin_supplies.quantity) [table easels](bobbin_supplies.product) to share between us.
    A: That's [four](kiln_room_classes.places=4) places and [two](bobbin_supplies.quantity) easels. Is that everything?
    U: Gill has pulled out, so there are [three](kiln_room_classes.places=3) of us now.
  - |
    U: I'm [Martin Oakes](bobbin_supplies.buyer), buying a [carving knife set](bobbin_supplies.product) as a present, wrapped please. {bobbin_supplies.gift_wrap=True}
    A: What a nice gift. Would you like a class to go with it?
    U: Good idea, [spoon carving](kiln_room_classes.craft=woodwork) for my wife [Lynne](kiln_room_classes.student), who's [a complete novice](kiln_room_classes.level=beginner).
  - |
    U: class on [the 12th](kiln_room_classes.date), and I'll get the [porcelain clay](bobbin_supplies.product) on [the 10th](bobbin_supplies.pickup_date) so I can practise first
  - |
    U: Please reserve [glass beads](bobbin_supplies.product) in [amber](bobbin_supplies.colour) for [Thursday](bobbin_supplies.pickup_date) at [5](bobbin_supplies.pickup_time).
    A: They're reserved. There's a [necklace class](kiln_room_classes.craft=jewellery) that evening at [6:30](kiln_room_classes.time), if you're interested.
    U: Oh, why not, [one](kiln_room_classes.places=1) place please. {kiln_room_classes.craft=jewellery} {kiln_room_classes.time=6:30} {kiln_room_classes.date=Thursday}
    A: Lovely, we'll see you in the studio at [6:30](kiln_room_classes.time).
    U: In that case I won't come for the beads until [6:15](bobbin_supplies.pickup_time).
  - |
    U: [Ruby](kiln_room_classes.student), who is [nine](kiln_room_classes.student_age), wants [Hamish](kiln_room_classes.tutor)'s class, and her dad [Neil](bobbin_supplies.collector) will fetch the [aprons](bobbin_supplies.product), [2](bobbin_supplies.quantity) of them.
  - |
    A: Your class and your order are both down for [Wednesday](kiln_room_classes.date) at the moment.
    U: I've a funeral that day, so could both go to [next Friday](kiln_room_classes.date)? {bobbin_supplies.pickup_date=next Friday}
  - |
    U: I've [done a couple of terms already](kiln_room_classes.level=intermediate) and want to carry on with [teapots and glazing](kiln_room_classes.craft=pottery) at [10am](kiln_room_classes.time).
    A: That's booked. Would you like us to put aside some [trimming tools](bobbin_supplies.product)?
    U: I've got those, but I could use a [banding wheel](bobbin_supplies.product), and I don't mind when I collect it. {bobbin_supplies.pickup_time=dontcare}
  - |
    U: sign me up with [Astrid](kiln_room_classes.tutor) and save me some [mohair](bobbin_supplies.product) in [plum](bobbin_supplies.colour)
    A: You're with [Astrid](kiln_room_classes.tutor), and the [plum](bobbin_supplies.colour) [mohair](bobbin_supplies.product) is set aside.
    U: oh I meant [Ingrid](kiln_room_classes.tutor), I always mix those two up
