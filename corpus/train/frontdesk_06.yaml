service: drovers_arms_sunday_lunch
description: Book a pub table for lunch
slots:
  first: {descriptions: First name; booker's first name, kind: first_name, examples: Gareth; Nimmi; Ola}
  last: {descriptions: Last name; booker's surname, kind: last_name, examples: Bowen; Perera; Nowak}
  adults: {descriptions: Adults; grown-ups at the table, choices: 1; 2; 3; 4; 5; 6; 7; 8}
  children: {descriptions: Children; kids at the table, choices: 0; 1; 2; 3; 4}
  date: {descriptions: Date; which day, type: date, examples: sunday; 9 March; fathers day}
  time: {descriptions: Time; table time, type: time, examples: 1pm; half twelve; "2.15"}
  area: {descriptions: Area; where to sit, choices: bar; dining room; garden}
  dog: {descriptions: Bringing a dog; dog at the table, choices: True; False}
  mobile: {descriptions: Mobile; phone number, kind: phone, examples: 07700 900221; 07700900845; 01632 960702}
conversations:
  - |
    A: How many is it for?
    U: right so theres me, dave, daves mum and my sister, so thats [four](adults=4), and then the [two](children=2) boys
  - |
    U: any chance of [1.30](time) [this sunday](date) in the [beer garden](area=garden) weve got a lab with us {dog=True}
  - |
    A: What time?
    U: [twelve](time)
  - |
    A: Can I take a name?
    U: [07700 900663](mobile)
  - |
    A: Will you have a dog with you?
    U: is the beef still on
  - |
    U: hello yeah we came in a couple of weeks back about six of us and sat by the fire and it was lovely anyway its only [me and my husband](adults=2) this time on [the twenty third](date) name of [trelawney](last)
    A: Lovely. Would [12:30](time) or [2:45](time) suit?
    U: um the first i think {time=12:30}
  - |
    A: First and last name, please?
    U: [ana maria](first) [radulescu](last)
    A: And how many?
    U: [5](adults) big [1](children) small
    A: Bar or dining room?
    U: wherever {area=dontcare}
  - |
    U: [table for one](adults=1) [today](date) [2ish](time)
    A: Only the [bar](area) is free.
    U: suits me {area=bar}
    A: A mobile number, please?
    U: rather not
  - |
    U: its [Kwabena](first), [6](adults) adults [easter sunday](date)
    A: Any children?
    U: [no](children=0) and its [7](adults) sorry forgot myself
---
service: sterling_row_branch_appointment
description: Book an appointment at a bank branch
slots:
  topic: {descriptions: Topic; what it is about, examples: mortgage; opening an account; power of attorney; bereavement; business loan; ISA; name change; overdraft}
  branch: {descriptions: Branch; town of the branch, kind: city, examples: Bolton; hackney; Dundee}
  date: {descriptions: Date; appointment day, type: date, examples: monday; 17 Jan; next thurs}
  time: {descriptions: Time; appointment time, type: time, examples: 10am; two fifteen; "15:30"}
  format: {descriptions: Format; how to meet, choices: in branch; phone; video}
  customer_first: {descriptions: Customer first name; given name, kind: first_name, examples: Hamza; Lorna; Efua}
  customer_last: {descriptions: Customer last name; surname, kind: last_name, examples: Sheikh; Gault; Asante}
  adviser: {descriptions: Adviser; staff member to see, kind: person, examples: Mr Doyle; Preeti; Carol Finch}
  interpreter: {descriptions: Interpreter language; language needed, examples: Polish; urdu; Somali; BSL; Cantonese; Romanian; arabic; Tigrinya}
conversations:
  - |
    U: i am new in uk need appointment for [open account](topic) in [Coventry](branch), my english not so good you have [Farsi](interpreter)?
  - |
    A: What is it about?
    U: [remortgaging](topic), our fix ends 31 march. saw [Janet](adviser) last time she was good so her again
  - |
    A: In branch, phone or video?
    U: [face to face](format=in branch)
  - |
    A: Which day suits you?
    U: im on nights this week so its awkward
  - |
    A: And your surname?
    U: [Villanueva](customer_last) v i double l
  - |
    U: [zoom](format=video) call about [savings](topic) [fri](date) on my lunch so [12.30](time)
    A: Name, please?
    U: [tom](customer_first) [oyelaran-smith](customer_last)
  - |
    U: i was told to ask for [Mr Banerji](adviser)
    A: He's away until the 20th, but [Sophie Lam](adviser) is free on [Tuesday](date).
    U: ill wait for him. [the 21st](date)
    A: At [9:30](time)?
    U: bit early, [11](time)
  - |
    A: Do you need an interpreter?
    U: for my mother yes [Gujarati](interpreter). the appointment is hers, [Kokila](customer_first) [Desai](customer_last)
    A: Which branch?
    U: [leicester](branch)
  - |
    U: uh can someone just [ring me](format=phone) [tomorrow](date) about [a loan](topic) anyone will do {adviser=dontcare}
---
service: quasar_handset_upgrade
description: Upgrade to a new phone
slots:
  new_phone: {descriptions: New phone; handset wanted, examples: iPhone 15; Galaxy S24; pixel 8a; Moto G54; Xperia 10; Nokia G42; Fairphone 5; Redmi Note 13}
  trade_in: {descriptions: Trade-in phone; old handset being handed in, examples: iphone 11; Galaxy A52; Pixel 5; Huawei P30; OnePlus 8; iPhone SE; S10; Oppo A74}
  storage: {descriptions: Storage; memory size, choices: 128GB; 256GB; 512GB}
  colour: {descriptions: Colour; handset colour, examples: black; blue; rose gold; mint; titanium; white; lilac; graphite}
  upfront: {descriptions: Upfront payment; amount paid today, type: amount, examples: £50; 200; ninety nine pounds}
  monthly: {descriptions: Monthly budget; most per month, type: amount, examples: £30; 45; twenty five quid}
  contract: {descriptions: Contract length; term, kind: period, examples: 24 months; a year; 3 yrs}
  insurance: {descriptions: Insurance; add phone cover, choices: True; False}
conversations:
  - |
    U: got an [iphone 12](trade_in) to trade want the [16 pro](new_phone) no more than [£40](monthly) a month
  - |
    A: How much can you pay upfront?
    U: [100](upfront) now and [35](monthly) monthly
  - |
    A: Which colour?
    U: dont care its going in a case {colour=dontcare}
  - |
    A: Which phone would you like?
    U: one with a good camera
  - |
    A: Add insurance?
    U: ive smashed 3 so yes {insurance=True}
  - |
    U: so my daughters got the pixel seven and she says get the [pixel nine](new_phone) so ill have that in the [green](colour) and im keeping my old nokia as a spare
    A: [128GB](storage) or [256GB](storage)?
    U: whichever ones smaller {storage=128GB}
  - |
    U: [galaxy z flip](new_phone) [512](storage=512GB)
    A: It's £58 a month over [24 months](contract) or £42 over [36 months](contract).
    U: 42 one {contract=36 months}
    A: Insurance?
    U: bank does it {insurance=False}
  - |
    A: Anything to trade in?
    U: [samsung a13](trade_in)
    A: That's worth £8.
    U: lol ill keep it {trade_in=}
  - |
    U: i dont want long contract only [one year](contract), i can give [three hundred](upfront) in the beginning
---
service: tern_airways_child_alone
description: Register a child flying without an adult
slots:
  child_first: {descriptions: Child's first name; child given name, kind: first_name, examples: Milo; Zainab; Aoi}
  child_last: {descriptions: Child's last name; child surname, kind: last_name, examples: Fraser; Bangura; Suzuki}
  age: {descriptions: Child's age; age, kind: age, examples: 8; twelve; 14}
  from_city: {descriptions: From; departure city, kind: city, examples: Aberdeen; Paris; nairobi}
  to_city: {descriptions: To; arrival city, kind: city, examples: Geneva; Cork; dubai}
  date: {descriptions: Flight date; travel day, type: date, examples: 22 July; saturday; the 19th}
  dropping_off: {descriptions: Adult dropping off; who brings the child, kind: person, examples: Kate Fraser; Musa Bangura; Lena}
  meeting: {descriptions: Adult meeting; who collects on arrival, kind: person, examples: Alan Fraser; Mariama Sesay; Hiro}
  meeting_phone: {descriptions: Phone of adult meeting; collector's number, kind: phone, examples: +33 6 55 50 01 22; 07700 900409; 555-0119}
conversations:
  - |
    U: [Noah](child_first) is [9](age) going to his dads in [Lyon](to_city) on [26 july](date), his dad [Mathieu Garnier](meeting) will get him
  - |
    A: Who will meet the child?
    U: i bring her, [Adaeze Nnamdi](dropping_off), and grandma [Comfort Nnamdi](meeting) is at other side
  - |
    A: How old is the child?
    U: [ten](age), eleven in november
  - |
    A: What's the child's name?
    U: will someone sit with her the whole time shes really nervous
  - |
    A: Flying from?
    U: [newcastle](from_city) [belfast](to_city) [fri](date)
  - |
    U: my niece [Saoirse](child_first) [Keogh](child_last) flying back to [Shannon](to_city)
    A: Who is bringing her to the airport?
    U: me
    A: And your name?
    U: oh sorry [Declan Moran](dropping_off)
  - |
    A: A number for the person collecting?
    U: [plus three four six five five five zero one eight two](meeting_phone) thats [Pilar](meeting)
    A: Thank you, I have [Pilar](meeting).
    U: actually she works that day its gonna be [Iñaki](meeting) ill have to get u his number {meeting_phone=}
  - |
    U: [13](age) yr old from [Istanbul](from_city) to [London](to_city)
    A: Child's surname?
    U: [Özdemir](child_last), name [Can](child_first)
  - |
    U: whats the minimum age, my friends kid did it at 6
---
service: summit_personal_training
description: Book sessions with a personal trainer
slots:
  goal: {descriptions: Goal; what they want to achieve, examples: lose weight; build muscle; run a 10k; get fit; rehab my shoulder; tone up; first pull up; better balance}
  trainer: {descriptions: Trainer; coach wanted, kind: person, examples: Dom; Keisha; Pavel}
  client: {descriptions: Client; who is training, kind: person, examples: Ian Moss; Rukhsana; Bea Santos}
  per_week: {descriptions: Sessions per week; how often, choices: 1; 2; 3; 4}
  session_length: {descriptions: Session length; each session, kind: duration, examples: 45 mins; an hour; 30 min}
  block: {descriptions: Block length; how many weeks or months, kind: period, examples: 6 weeks; three months; a month}
  first_session: {descriptions: First session date; start day, type: date, examples: monday; 2 Jan; next week tuesday}
  time: {descriptions: Time; session time, type: time, examples: 6am; half five; "19:00"}
  weight_kg: {descriptions: Weight in kg; current weight, type: decimal, examples: 82.5; 67; ninety four}
conversations:
  - |
    U: wedding in june wanna [lose a stone](goal) can do [twice](per_week=2) a week for [12 weeks](block)
  - |
    A: How long should each session be?
    U: [half hour](session_length) before work like [6.30](time)
  - |
    A: What do you weigh at the moment?
    U: [91.4](weight_kg) want to be 80
  - |
    A: Any trainer in mind?
    U: not the shouty one
  - |
    A: How often?
    U: [mon weds and fri](per_week=3)
  - |
    U: hi its [Graham Pell](client) my physio Anita said i should [strengthen my back](goal) and to ask for [Tobias](trainer)
    A: He can start on [the 6th](first_session) at [10:00](time).
    U: day ok but afternoon, [3](time) {first_session=the 6th}
  - |
    U: um just [once](per_week=1) a week [forty minutes](session_length)
    A: Blocks are [four weeks](block) or [ten weeks](block).
    U: ill try the short one {block=four weeks}
    A: Who is it for?
    U: [Mehwish Anwar](client)
  - |
    A: When would you like to begin?
    U: [tomorrow](first_session) before i change my mind
    A: [Leon](trainer) and [Yara](trainer) are both free.
    U: either {trainer=dontcare}
  - |
    U: i have [seventy two](weight_kg) kilo and i want [make more muscle](goal)
---
service: amperly_ev_charger_install
description: Arrange a home car charger
slots:
  car: {descriptions: Car; make and model, examples: Nissan Leaf; model 3; Kia Niro; MG4; ID.3; Renault Zoe; Ioniq 5; BYD Dolphin}
  address: {descriptions: Address; where to fit it, kind: address, examples: 12 Kiln Lane; 3 The Paddocks; 90 Ferry Rd}
  postcode: {descriptions: Postcode; postal code, kind: postcode, examples: RG4 8UT; ml3 6ad; TR1 2HX}
  cable_metres: {descriptions: Distance from fuse box in metres; cable run, type: decimal, examples: 6; 12.5; ten}
  parking: {descriptions: Parking; where the car is kept, choices: driveway; garage; street}
  install_date: {descriptions: Install date; fitting day, type: date, examples: 4 April; monday; the 27th}
  car_arrives: {descriptions: Car delivery date; when the car comes, type: date, examples: 10 April; next friday; the 1st}
  owns_home: {descriptions: Owns the home; homeowner, choices: True; False}
  budget: {descriptions: Budget; most to spend, type: amount, examples: £900; 1200; a grand}
conversations:
  - |
    U: my [polestar 2](car) is coming [the 19th](car_arrives) so need charger fitted [the 16th](install_date)
  - |
    A: How far is it from the fuse box?
    U: paced it out about [eight and a half](cable_metres) metres, its on the [drive](parking=driveway)
  - |
    A: Do you own the property?
    U: renting but landlord said ok {owns_home=False}
  - |
    A: What car is it?
    U: havent decided
  - |
    A: Postcode?
    U: [5 Rectory Gardens](address) [NR2 3QA](postcode)
  - |
    U: got quoted 1400 by someone else which is mad i dont want to go over [950](budget) its a [corsa e](car)
    A: Where do you park?
    U: [on the road outside](parking=street)
  - |
    A: We could fit it on [2 May](install_date) or [9 May](install_date).
    U: car dont come till [7 may](car_arrives) so second one {install_date=9 May}
    A: Are you the homeowner?
    U: me and the bank {owns_home=True}
  - |
    U: [garage](parking), [4](cable_metres) m
    A: And the address?
    U: [sixty one holly bank road](address) [w f one three p p](postcode)
    A: That's a [4](cable_metres) metre run.
    U: hubby says more like [7](cable_metres)
  - |
    U: is the grant still going
---
service: nile_hammam_couples
description: Book a hammam ritual for two
slots:
  guest_one: {descriptions: First guest; person booking, kind: person, examples: Salma Idris; Joe Birch; Wei}
  guest_two: {descriptions: Second guest; their companion, kind: person, examples: Karim; Ellie Moss; Nuno}
  ritual: {descriptions: Ritual; package name, examples: Royal Hammam; black soap scrub; Cleopatra; rose ritual; rhassoul; Sultan's Hour; argan wrap; steam and foam}
  date: {descriptions: Date; day of visit, type: date, examples: saturday; 3 Oct; the 11th}
  time: {descriptions: Time; start, type: time, examples: 4pm; eleven; "18:30"}
  therapist_gender: {descriptions: Therapist gender; male or female therapist, choices: female; male}
  add_ons: {descriptions: Add-ons; extras, list: true, examples: mint tea; face mask; foot massage; prosecco; hair oil; fruit plate; scalp massage; baklava}
  phone: {descriptions: Phone; contact number, kind: phone, examples: 07700 900730; 020 7946 0551; 555-0163}
conversations:
  - |
    U: [marrakech ritual](ritual) for me [Dina Farouk](guest_one) and my sister [Mona](guest_two), [ladies only](therapist_gender=female) staff please
  - |
    A: Who's coming with you?
    U: [Jürgen](guest_two). its a suprise so dont ring the house ring [07700 900186](phone)
  - |
    A: What time?
    U: [sat](date)
  - |
    A: Male or female therapist?
    U: not fussed {therapist_gender=dontcare}
  - |
    A: Which ritual would you like?
    U: whats the difference do u have to be naked
  - |
    U: anniversary is the 8th but thats a tuesday so [the 12th](date) at [5](time) w [champagne](add_ons) and [rose petals](add_ons)
    A: That comes to £240.
    U: ouch lose the [petals](-add_ons=rose petals)
  - |
    A: We have the [Pasha](ritual) at 90 minutes or the [Express Steam](ritual) at 40.
    U: long one {ritual=Pasha}
    A: Your names?
    U: [Tiago Brandão](guest_one) thats me and [Sean Hickey](guest_two)
  - |
    U: er [ten to six](time) [tomorrow](date)
    A: Would you like [mint tea](add_ons) afterwards?
    U: ooh yes and a [hand massage](add_ons) {add_ons=mint tea}
  - |
    U: Nadine cant come now its [Priscilla](guest_two) instead
---
service: kitchenkin_warranty_claim
description: Claim on the warranty of an appliance bought online
slots:
  product: {descriptions: Product; appliance, examples: blender; coffee machine; microwave; stand mixer; slow cooker; juicer; dishwasher; iron}
  brand: {descriptions: Brand; manufacturer, kind: company, examples: Bosch; De'Longhi; Midea}
  serial: {descriptions: Serial number; S/N, kind: code, examples: SN8840213; 22A-7710; K0 559 13}
  order_number: {descriptions: Order number; receipt number, kind: code, examples: KK-10482; 7730915; 55-2011}
  bought: {descriptions: Purchase date; when it was bought, type: date, examples: 4 March; black friday; 12/1/24}
  broke: {descriptions: Fault date; when it stopped working, type: date, examples: yesterday; monday; 20 June}
  fault: {descriptions: Fault; what is wrong, examples: leaking; wont heat up; burning smell; cracked lid; trips the fuse; display is blank; very loud; door wont shut}
  remedy: {descriptions: Remedy; repair or replace, choices: repair; replace; refund}
conversations:
  - |
    U: [ninja](brand) [blender](product) bought [2nd feb](bought) started [smoking](fault) [saturday](broke) want a [new one](remedy=replace)
  - |
    A: What's the serial number?
    U: is that the [KK-88120](order_number) on the email? oh no thats the order
  - |
    A: When did you buy it?
    U: it broke [today](broke)
  - |
    A: What's wrong with it?
    U: [water comes out the bottom](fault)
  - |
    A: Which brand is it?
    U: its silver
  - |
    U: good day, the [rice cooker](product) from [Zojirushi](brand) which i buyed [14 november](bought) is [not switching on](fault). my old Tefal work 10 years!
    A: I'm sorry. Would you like a repair or a replacement?
    U: if you can [fix](remedy=repair) is ok
  - |
    A: Do you have the order and serial numbers?
    U: serial [b seven seven four one zero](serial) order [nine nine two one eight](order_number)
    A: Thanks. I can [replace](remedy) it in three weeks.
    U: three weeks no just [refund](remedy) me
  - |
    U: [kettle](product) [keeps clicking off](fault)
    A: Since when?
    U: [boxing day](broke) only got it [dec 18](bought)
  - |
    U: is it 1 year or 2 on toasters
---
services: drovers_arms_sunday_lunch; nile_hammam_couples
conversations:
  - |
    U: hammam [sunday](nile_hammam_couples.date) at [10](nile_hammam_couples.time) number is [07700 900477](nile_hammam_couples.phone)
    A: Booked for [10](nile_hammam_couples.time).
    U: then lunch after for [us two](drovers_arms_sunday_lunch.adults=2) at [1](drovers_arms_sunday_lunch.time) {drovers_arms_sunday_lunch.date=sunday} {drovers_arms_sunday_lunch.mobile=07700 900477}
  - |
    A: What would you like to book?
    U: pub on [the 4th](drovers_arms_sunday_lunch.date) spa on [the 5th](nile_hammam_couples.date)
---
services: amperly_ev_charger_install; sterling_row_branch_appointment
conversations:
  - |
    U: charger for a [leaf](amperly_ev_charger_install.car) fit it [tuesday](amperly_ev_charger_install.install_date)
    A: Booked. It's £1,050.
    U: hm need to see the bank about [finance](sterling_row_branch_appointment.topic) first, [monday](sterling_row_branch_appointment.date) in [Swindon](sterling_row_branch_appointment.branch)
  - |
    U: bank [by phone](sterling_row_branch_appointment.format=phone) [6 june](sterling_row_branch_appointment.date) [9am](sterling_row_branch_appointment.time)
    A: Confirmed.
    U: charger man same day since im home {amperly_ev_charger_install.install_date=6 june}
