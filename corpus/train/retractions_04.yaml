service: dovetail_sofa_showroom
description: Order a sofa from a furniture showroom
slots:
  range:
    descriptions: Name of the sofa range; model
    examples: Harlow; Chesterfield; Oslo; Bramley; Camden; Loft; Marlborough; Juno
  seats:
    descriptions: How many people it seats; sofa size
    choices: 2; 3; 4
  fabric:
    descriptions: Material it is covered in; upholstery
    choices: velvet; linen; leather; wool
  body_colour:
    descriptions: Colour of the sofa itself; main colour
    examples: ink blue; moss; rust; pewter; natural; plum; tobacco; dove grey
  cushion_colour:
    descriptions: Colour of the scatter cushions; accent colour
    examples: saffron; coral; cream; teal; burnt orange; pale pink; black; lime
  stain_guard:
    descriptions: Whether stain protection is applied; fabric protection
    choices: True; False
  take_old_sofa:
    descriptions: Whether the old sofa is taken away; recycling service
    choices: True; False
  delivery_day:
    descriptions: Day the sofa arrives; delivery date
    type: date
    examples: Friday; 17 March; the 2nd
  deposit:
    descriptions: Amount paid up front; down payment
    type: amount
    examples: £200; 350; five hundred pounds
conversations:
  - |
    U: We sat on the Harlow for an hour on Sunday and couldn't get out of it, so it's the [Pimlico](range) we want, as a [three](seats=3) seater, in anything but leather.
  - |
    U: I'd like the sofa in [bottle green](body_colour) with [mustard](cushion_colour) cushions, delivered on [the 14th](delivery_day).
    A: That's [bottle green](body_colour) with [mustard](cushion_colour) cushions, arriving on [the 14th](delivery_day).
    U: I'm wavering over the scatters, so could that line go back to being empty? {cushion_colour=}
    A: Of course, you can tell us up to a week before it's made.
    U: Thanks. And I've looked at the wrong month, it ought to be [the 11th](delivery_day).
  - |
    U: the old one needs to go when you bring the [Alma](range), and spray it with that protector stuff {take_old_sofa=True} {stain_guard=True}
    A: We'll protect the [Alma](range) and take your old sofa away with us.
    U: student next door has bagged the old one so your lads can leave empty handed {take_old_sofa=False}
  - |
    U: My sister only put £100 down on her grey velvet one, and it came in three weeks. Was that a special offer?
    A: Yes, that was the January sale. We now ask for at least [£250](deposit).
    U: That's all right, I can do that, though I won't be copying her. Mine's to be [linen](fabric). {deposit=£250}
  - |
    U: It's going under a throw for the dogs, so neither the material nor the colour matters a jot. It just has to be a [2](seats) seater. {fabric=dontcare} {body_colour=dontcare}
  - |
    U: I'll pay [£400](deposit) now on the [Sorrento](range) in [oatmeal](body_colour) [wool](fabric).
    A: So that's a deposit of [£400](deposit) on the [Sorrento](range) in [oatmeal](body_colour).
    U: The car's just failed its MOT. Could we say [£275](deposit)?
    A: That's fine, I've lowered it. Which day would you like it delivered?
    U: I work from home, so you choose. {delivery_day=dontcare}
  - |
    A: Our van is in your area on [Tuesday](delivery_day) and on [Saturday](delivery_day) next week.
    U: There's a market in our street every Saturday and you'd never get near the door, so the weekday. {delivery_day=Tuesday}
  - |
    U: Put me down for the [four](seats=4) seat [Belgrave](range) in [claret](body_colour), coming on [9 May](delivery_day).
    A: The [four](seats=4) seat version is 240 centimetres long. Will that fit your room?
    U: I honestly don't know. Unpick the size until I've had the tape measure out. {seats=}
  - |
    U: Don't bother with the protective coating, we've no children and we only drink white. I'd like the [Finch](range) in [chalk](body_colour). {stain_guard=False}
    A: No stain protection on the [Finch](range), then. Is there anything else?
    U: My wife has just shown me a pregnancy test, so I think we'll be needing it after all! {stain_guard=True}
---
service: el_faro_burrito_counter
description: Order burritos ahead at a Mexican counter
slots:
  filling:
    descriptions: Main filling; protein
    examples: carnitas; chipotle chicken; barbacoa; jackfruit; grilled steak; sweet potato; chorizo; tofu
  toppings:
    descriptions: Toppings to add; extras inside
    list: true
    examples: guacamole; sour cream; cheese; pickled onion; sweetcorn; jalapeños; lettuce; coriander
  beans:
    descriptions: Type of beans; which beans
    choices: black; pinto; refried
  salsa:
    descriptions: Salsa chosen; which sauce
    choices: tomato; verde; habanero
  how_many:
    descriptions: Number of burritos; quantity
    type: integer
    examples: 1; three; 8
  drink:
    descriptions: Drink with the order; beverage
    examples: horchata; lime soda; cola; sparkling water; mango juice; iced tea; lemonade; ginger beer
  eat_in:
    descriptions: Whether the customer is eating on the premises; dine in
    choices: True; False
  collect_at:
    descriptions: Time the order is wanted; pick-up time
    type: time
    examples: 12:45; one; ten past six
  ticket_name:
    descriptions: Name called out at the counter; order name
    kind: first_name
    examples: Jess; Omar; Paddy
conversations:
  - |
    U: [two](how_many) [pulled pork](filling) with [pinto](beans) beans, any salsa as long as its not the habanero, that nearly finished me off on monday
  - |
    U: I'll have [shredded beef](filling) with a [tamarind soda](drink) at [1:10](collect_at), and I'll grab a table. {eat_in=True}
    A: That's [shredded beef](filling) and a [tamarind soda](drink), on a tray at [1:10](collect_at).
    U: Somebody's put a meeting in, so wrap it up and I'll have it at my desk. {eat_in=False}
    A: No problem, we'll bag it up for you to take away.
    U: And there's a free fridge at work, so skip the drink. {drink=}
  - |
    U: Does the verde have coriander in it? Tomasz always gets it with black beans and says it tastes of soap.
  - |
    U: It's for [Shona](ticket_name), a [mushroom](filling) one with [guac](toppings), [feta](toppings) and [red cabbage](toppings).
    A: Got it, [mushroom](filling) with [guac](toppings), [feta](toppings) and [red cabbage](toppings). Guac is £1.50 extra.
    U: At that price I can live without it, but keep the other two. {-toppings=guac}
  - |
    A: Which beans would you like in that, and which of our salsas?
    U: Beans are beans to me, but I'll have the [green one](salsa=verde), and the filling's [chicken tinga](filling). {beans=dontcare}
  - |
    U: We need [6](how_many) [veggie chilli](filling) burritos for [half twelve](collect_at), under [Marcus](ticket_name).
    A: That will be [6](how_many) of the [veggie chilli](filling), ready at [half twelve](collect_at).
    U: I forgot to count myself, so [7](how_many).
    A: Seven it is. Is the time still all right for you?
    U: Actually no, take it off, and I'll message when the workshop breaks. {collect_at=}
  - |
    U: Not the steak today, I'm trying to be good. Give me [roast cauliflower](filling) and whatever drink is coldest. {drink=dontcare}
  - |
    U: can i get [al pastor](filling) with [refried](beans) beans and [tomato](salsa) salsa to take away {eat_in=False}
    A: Sure, that's [al pastor](filling) with [refried](beans) beans and [tomato](salsa) salsa, to go.
    U: its started chucking it down so ill stay put and have it here. and no beans in the end {eat_in=True} {beans=}
  - |
    U: Don't shout Chris, there are four of us in the building. Use [Kit](ticket_name), and I'll be down at [noon](collect_at).
---
service: stillwater_spa_massage
description: Book a massage at a day spa
slots:
  massage:
    descriptions: Type of massage; treatment
    examples: Swedish; deep tissue; hot stone; Thai; sports; Indian head; lymphatic drainage; reflexology
  length:
    descriptions: How long the treatment lasts; session length
    kind: duration
    examples: 30 minutes; an hour; ninety minutes
  pressure:
    descriptions: How hard the therapist works; pressure
    choices: light; medium; firm
  oil:
    descriptions: Scent of the oil; aroma
    examples: lavender; eucalyptus; sweet orange; rose; sandalwood; lemongrass; peppermint; jasmine
  focus_area:
    descriptions: Part of the body to concentrate on; problem area
    examples: shoulders; lower back; calves; neck; hips; feet; upper back; hamstrings
  avoid_area:
    descriptions: Part of the body not to be touched; area to avoid
    examples: left knee; scalp; stomach; right wrist; face; ankles; ribs; elbow
  therapist:
    descriptions: Therapist requested; who gives the massage
    kind: first_name
    examples: Anya; Joel; Suki
  visit_day:
    descriptions: Day of the treatment; date
    type: date
    examples: Sunday; 5 October; tomorrow
  pool_access:
    descriptions: Whether use of the pool is added; swim pass
    choices: True; False
conversations:
  - |
    U: I'd like [45 minutes](length) on my [neck and shoulders](focus_area), staying off my [right ankle](avoid_area), and any oil but lavender.
    A: That's [45 minutes](length), concentrating on the [neck and shoulders](focus_area) and avoiding the [right ankle](avoid_area).
    U: The ankle's actually healed now, so you can drop that warning. {avoid_area=}
  - |
    U: My husband had a firm sports massage with Piotr and couldn't lift his arms for two days. I want [aromatherapy](massage), and very [gentle](pressure=light).
  - |
    U: ill bring my cossie and have a swim first, [shiatsu](massage) on [saturday](visit_day) please {pool_access=True}
    A: I've added the pool to your [shiatsu](massage) on [saturday](visit_day).
    U: forgot im getting a tattoo on thursday and cant get it wet so just the massage {pool_access=False}
  - |
    U: I have no sense of smell and I don't know any of your staff, so both of those are up to you. Just give me [a full hour](length) on [the 12th](visit_day). {oil=dontcare} {therapist=dontcare}
  - |
    U: Is an hour long enough for hot stones, or do people generally wish they'd had ninety minutes?
    A: Most people find [75 minutes](length) about right for [hot stones](massage).
    U: I'll be guided by you and book exactly that, but not on a Monday. {length=75 minutes} {massage=hot stones}
  - |
    U: Could I see [Marta](therapist) on [Thursday](visit_day) for a [Balinese](massage) with the [ylang ylang](oil)?
    A: Yes, [Marta](therapist) is free on [Thursday](visit_day), and we have the [ylang ylang](oil).
    U: On reflection that gives me a headache. [Bergamot](oil) would be safer.
    A: I've changed it to [Bergamot](oil). Is there anything else I can do?
    U: Yes, release the day for now, as my childminder has just let me down. {visit_day=}
  - |
    A: On that day I can offer you either [Dana](therapist) or [Rhys](therapist).
    U: Rhys is my next-door neighbour, which would be mortifying. The other one, please, for my [lower back](focus_area). {therapist=Dana}
  - |
    U: I want it [really strong](pressure=firm), mainly on the [thighs](focus_area), and keep away from my [toes](avoid_area).
    A: Noted, [firm](pressure) pressure on the [thighs](focus_area), and we'll avoid your [toes](avoid_area).
    U: Thinking about it, I ache everywhere, so don't single out anywhere to work on. The toes are still off limits. {focus_area=}
  - |
    U: It was my back last time, but that's fine now and it's my [forearms](focus_area), from all the typing. Any pressure is okay. {pressure=dontcare}
---
service: keystone_locksmith_visit
description: Book a locksmith to change or repair locks
slots:
  door:
    descriptions: Which door needs work; location of the lock
    examples: front door; back door; garage; patio doors; side gate; shed; shop shutter; cellar door
  lock_type:
    descriptions: Kind of lock to fit; lock style
    choices: mortice; cylinder; night latch; keypad
  lock_count:
    descriptions: Number of locks to change; how many locks
    type: integer
    examples: 1; two; 4
  spare_keys:
    descriptions: Number of extra keys to cut; how many spares
    type: integer
    examples: 3; five; 2
  finish:
    descriptions: Colour of the metal; hardware finish
    choices: brass; chrome; black
  urgent:
    descriptions: Whether it is an emergency call-out; needs someone at once
    choices: True; False
  job_address:
    descriptions: Where the work is; property address
    kind: address
    examples: 10 Rope Walk; 77 London Road; 3 Fell View
  visit_time:
    descriptions: Time the locksmith comes; arrival time
    type: time
    examples: 9am; half three; 18:00
  callback_number:
    descriptions: Number the locksmith should ring; contact phone
    kind: phone
    examples: 07700 900502; 01632 960337; 020 7946 0418
conversations:
  - |
    U: The front is fine, it's the [kitchen door](door) that won't lock, at [26 Sandhill Road](job_address). I don't want one of those keypad things.
  - |
    U: I'm stood on the step at [4 Pump Court](job_address) with a baby and no key, please get someone here now. {urgent=True}
    A: I can send someone to [4 Pump Court](job_address) straight away at the emergency rate.
    U: Panic over, my neighbour had a spare. It still sticks, but an ordinary appointment at [four](visit_time) will do. {urgent=False}
  - |
    U: [3](lock_count) locks changing and [6](spare_keys) spare keys, all in [chrome](finish)
    A: That's [3](lock_count) locks in [chrome](finish), with [6](spare_keys) extra keys cut.
    U: strike the spares off, the bloke on the market does them for 2 quid {spare_keys=}
  - |
    U: The woman at number 9 told me you did two brass locks for her at midnight. What would that sort of thing cost?
  - |
    U: Nobody ever sees the [coal store](door), so any finish and any kind of lock, and come at [ten](visit_time). {finish=dontcare} {lock_type=dontcare}
  - |
    U: Ring me on [07700 900736](callback_number) and come at [2.30](visit_time) to [81 Hythe Street](job_address).
    A: We'll be at [81 Hythe Street](job_address) at [2.30](visit_time), and I have your number.
    U: That clashes with the school run, doesn't it? [1.30](visit_time) is better.
    A: I've moved you to [1.30](visit_time). Shall we still ring ahead on that mobile?
    U: It's about to die and the charger's locked inside, so you may as well delete it. {callback_number=}
  - |
    A: For a wooden door I'd recommend either a [mortice](lock_type) or a [night latch](lock_type).
    U: A latch is how I got locked out in the first place. The first one, please, with [two](spare_keys) spares. {lock_type=mortice}
  - |
    U: There's no hurry about it, but I'd like [one](lock_count) new [barrel](lock_type=cylinder) on the [porch door](door). {urgent=False}
    A: Certainly, we can fit that in some time next week.
    U: I've just found out my bag's been stolen with my keys and address in it, so this can't wait another hour. {urgent=True}
  - |
    U: I'd like [five](lock_count) locks done in [black](finish), and [ten](spare_keys) keys for the staff.
    A: So that's [five](lock_count) locks in [black](finish) and [ten](spare_keys) keys.
    U: I'm not sure how many doors there really are, so leave that number out and he can count them. {lock_count=}
---
service: lantern_life_cover_enquiry
description: Enquire about life insurance
slots:
  insured:
    descriptions: Person whose life is covered; life assured
    kind: person
    examples: Martin Okafor; Mrs Shaw; Li Wei
  beneficiary:
    descriptions: Person who would receive the money; who is paid
    kind: person
    examples: Clare Okafor; Jamie; Ruth Amos
  age:
    descriptions: Age of the person covered; current age
    kind: age
    examples: 29; forty-five; 52
  term:
    descriptions: How long the policy runs; policy term
    kind: duration
    examples: 20 years; fifteen years; 35 years
  payout:
    descriptions: Lump sum paid out; amount of cover
    type: amount
    examples: £150,000; 200k; half a million
  monthly_limit:
    descriptions: Most the customer will pay each month; premium budget
    type: amount
    examples: £20; 35 pounds; fifteen quid
  smoker:
    descriptions: Whether the person uses nicotine; smoker status
    choices: True; False
  critical_illness:
    descriptions: Whether serious illness is covered too; critical illness add-on
    choices: True; False
  adviser_call:
    descriptions: Day for an adviser to ring; call-back date
    type: date
    examples: Wednesday; tomorrow; 6 June
conversations:
  - |
    U: My dad died at 61 with only £5,000 put by, and I don't want that for my kids. I'm [38](age) and I'd like [£250,000](payout) over [25 years](term).
  - |
    U: I'm [Gwen Parry](insured), and the money should go to [Huw Parry](beneficiary). I can manage [£30](monthly_limit) a month.
    A: Thank you, I have [Huw Parry](beneficiary) as the beneficiary and a budget of [£30](monthly_limit).
    U: My solicitor says not to name anyone until the will's redone, so please undo that bit. {beneficiary=}
  - |
    U: never touched a cigarette in my life, im [31](age) and after [180k](payout) {smoker=False}
    A: Thanks. Just so you know, we count vapes and nicotine pouches as smoking.
    U: ah. well in that case im guilty, its never out of my hand {smoker=True}
  - |
    U: I'd want it to pay out if I got cancer or had a stroke as well, for [twenty years](term). {critical_illness=True}
    A: Adding that roughly triples the premium on a policy of [twenty years](term).
    U: Good grief. Just the dying, then. {critical_illness=False}
    A: Understood. When could one of our advisers give you a ring?
    U: I'm driving all day Tuesday and Wednesday, so try [Thursday](adviser_call).
  - |
    U: Would a 55-year-old who smokes even be accepted? My brother-in-law Ray is too embarrassed to ask.
  - |
    U: Quote me [£300,000](payout) at no more than [£25](monthly_limit) a month, and ring me on [Friday](adviser_call).
    A: I'll look for [£300,000](payout) of cover within [£25](monthly_limit) a month.
    U: Lift the monthly cap off, I'd like to see what it really costs. {monthly_limit=}
  - |
    U: The length of the policy isn't important to me and they can phone any day, but it has to be worth [100k](payout) to [Anil Mehta](beneficiary). {term=dontcare} {adviser_call=dontcare}
  - |
    U: It's to cover my wife, [Sofia Brandt](insured), who's [44](age), for [18 years](term).
    A: That's [Sofia Brandt](insured), aged [44](age), over a term of [18 years](term).
    U: She's read that over my shoulder and I'm in trouble. [43](age).
  - |
    A: Many people with a mortgage choose [£200,000](payout) over [30 years](term).
    U: The amount's about right, but we've nothing like that long left to pay. Make it [twelve years](term). {payout=£200,000}
---
service: hartwell_college_open_day
description: Register for a sixth-form college open day
slots:
  student:
    descriptions: Young person thinking of applying; prospective student
    kind: person
    examples: Ella Moss; Hassan; Kai Robertson
  current_school:
    descriptions: School the student attends now; present school
    examples: Highfield Academy; St Bede's; Parkside High; King Edward's; Moorland School; The Grange; Trinity Academy; Westgate
  main_subject:
    descriptions: Subject of most interest; first taster session
    examples: biology; law; economics; photography; maths; sociology; engineering; drama
  second_subject:
    descriptions: Another subject to look at; second taster session
    examples: psychology; Spanish; computing; geography; business; art; politics; chemistry
  campus:
    descriptions: Campus to visit; site
    choices: city; riverside; north
  open_day:
    descriptions: Date of the open day; visit date
    type: date
    examples: 12 October; Saturday; the 25th
  guests:
    descriptions: Adults coming with the student; number of guests
    choices: 0; 1; 2; 3
  car_space:
    descriptions: Whether a parking space is reserved; parking needed
    choices: True; False
  prospectus:
    descriptions: Whether a printed prospectus is posted; send brochure
    choices: True; False
conversations:
  - |
    U: My teachers keep pushing physics, but it's [film studies](main_subject) I want to see. I'm [Noah Adair](student) from [Lydgate High](current_school).
  - |
    U: [Priya Nair](student) would like [history](main_subject) first and [classics](second_subject) after it, on [8 November](open_day).
    A: She's booked into [history](main_subject) and then [classics](second_subject) on [8 November](open_day).
    U: One taster is enough for her, she says, so knock out the second. {second_subject=}
  - |
    U: we're driving so save us a space, [two](guests=2) adults, and post us the brochure {car_space=True} {prospectus=True}
    A: I've reserved parking, noted [two](guests=2) guests and ordered the prospectus.
    U: she wants to try out the bus she'd be getting every day so the car's stopping at home {car_space=False}
    A: That's sensible, and I've released the space for you.
    U: oh and i've found it all on your website so spare the tree {prospectus=False}
  - |
    U: Our eldest went to the north campus in 2022 and did three sciences. Is Dr Mbeki still head of department there?
  - |
    A: You can visit the [city](campus) campus or the [riverside](campus) campus that day.
    U: Not the one in the middle of town, the other one. I'll be [on my own](guests=0). {campus=riverside}
  - |
    U: Any campus and any of your dates would be fine for [Tyrese](student), provided he gets to see [sports science](main_subject). {campus=dontcare} {open_day=dontcare}
  - |
    U: I'm [Freya Lomas](student), at [Ashdown School](current_school), and I'm interested in [English language](main_subject).
    A: Thanks, I've put you in the taster for [English language](main_subject).
    U: No wait, I mean the one with the novels, [English literature](main_subject).
    A: That's changed. Will you still be at [Ashdown School](current_school) in the summer?
    U: We're moving house so probably not. Could you just leave the school part unfilled? {current_school=}
  - |
    U: We can't do the 4th because of a cup match, so it'll be [the 18th](open_day), with [one](guests=1) parent.
  - |
    U: Book [Aisha Bello](student) in for [Saturday](open_day) at the [north](campus) site, with [3](guests) of us tagging along.
    A: That's [Saturday](open_day) at the [north](campus) campus, with [3](guests) guests.
    U: Who's coming is now a matter of family debate, so zap the number and I'll confirm later. {guests=}
---
service: pinnacle_interview_scheduling
description: Arrange a candidate's job interview
slots:
  candidate:
    descriptions: Person being interviewed; applicant
    kind: person
    examples: Lucy Tran; Mr Abiodun; Piers Hall
  interviewer:
    descriptions: Person leading the interview; panel chair
    kind: person
    examples: Dana Wolfe; Raj Patel; Ingrid
  note_taker:
    descriptions: Colleague who sits in and takes notes; second panel member
    kind: person
    examples: Colin; Mei Lau; Sandra Beck
  vacancy:
    descriptions: Job applied for; role title
    examples: payroll officer; site manager; UX designer; sales executive; lab technician; paralegal; head chef; buyer
  interview_date:
    descriptions: Day of the interview; date
    type: date
    examples: Thursday; 13 May; the 21st
  interview_time:
    descriptions: Time of the interview; start time
    type: time
    examples: 10:30; two; 4pm
  office:
    descriptions: Office where it is held; location
    kind: city
    examples: Leeds; Reading; Cardiff
  presentation:
    descriptions: Whether the candidate must give a presentation; presentation task
    choices: True; False
  pay_travel:
    descriptions: Whether the candidate's fare is refunded; travel expenses
    choices: True; False
conversations:
  - |
    U: We've turned down Gary Nolan, so the one to invite for [credit controller](vacancy) is [Amara Eze](candidate). I'm away Tuesday, so avoid that.
  - |
    U: [Judith Kerrigan](interviewer) will see [Tom Szabo](candidate) on [Monday](interview_date), with [Ashok](note_taker) taking notes.
    A: I have [Judith Kerrigan](interviewer) interviewing [Tom Szabo](candidate), with [Ashok](note_taker) sitting in.
    U: It turns out Ashok is his cousin, so he'll have to step aside. I've no replacement yet. {note_taker=}
  - |
    U: get her to prepare ten mins of slides, and we'll cover her train from newcastle. its for [brand manager](vacancy) {presentation=True} {pay_travel=True}
    A: I'll ask for a presentation and tell her that travel will be refunded.
    U: director thinks slides are a waste of everyones time, just a chat {presentation=False}
  - |
    A: There are rooms free that week in both [Bristol](office) and [Swansea](office).
    U: Not Bristol, the builders are in. Use the other office, at whatever hour the candidate likes. {office=Swansea} {interview_time=dontcare}
  - |
    U: When Fiona interviewed for the analyst job last spring, did we do it in Leeds or over video? I can't remember.
  - |
    U: Please set up [Wen Zhao](candidate) for [11:15](interview_time) on [the 6th](interview_date) in [Glasgow](office).
    A: The invitation says [the 6th](interview_date) at [11:15](interview_time), in [Glasgow](office).
    U: Hold on, that should have been [Edinburgh](office).
    A: I've corrected it to [Edinburgh](office). Shall I send it now?
    U: Yes, but with the time taken out, because the panel can't agree on one. {interview_time=}
  - |
    U: Anyone from HR can take the notes, I'm not fussed, but it must be [Bronwen Rees](interviewer) in the chair and not Malcolm. {note_taker=dontcare}
  - |
    U: [Idris Kane](candidate) only lives round the corner, so there's no fare to refund. Book him for [Friday](interview_date). {pay_travel=False}
    A: He's booked for [Friday](interview_date), with no travel expenses.
    U: That was an old CV and he's in Penzance now. We can't expect him to foot that himself. {pay_travel=True}
  - |
    U: I'd like [Neil](interviewer) to lead and [Carmen](note_taker) to minute the [store supervisor](vacancy) interview.
    A: So [Neil](interviewer) will chair it and [Carmen](note_taker) will take the notes.
    U: His handwriting's better and so are her questions, so switch them. {interviewer=Carmen} {note_taker=Neil}
---
service: wexcombe_street_party_closure
description: Apply to the council to close a road for a street party
slots:
  road:
    descriptions: Road to be closed; street name
    examples: Acacia Avenue; Mafeking Street; Church Close; Elm Grove; Victoria Terrace; Pound Lane; The Green; Byron Road
  diversion:
    descriptions: Road that traffic should use instead; diversion route
    examples: Station Road; Back Lane; Milton Street; the bypass; Park Way; North Parade; Forge Hill; Kings Road
  party_day:
    descriptions: Day of the closure; event date
    type: date
    examples: 7 June; Sunday; the 14th
  rain_day:
    descriptions: Reserve date in case of bad weather; backup date
    type: date
    examples: 14 June; the following Sunday; the 21st
  close_at:
    descriptions: Time the road shuts; closure start
    type: time
    examples: 11am; noon; half one
  reopen_at:
    descriptions: Time the road opens again; closure end
    type: time
    examples: 6pm; eight; 21:00
  organiser:
    descriptions: Resident in charge; applicant
    kind: person
    examples: Val Hughes; Mr Demir; Ike Nwosu
  borrow_cones:
    descriptions: Whether the council lends cones and signs; barrier loan
    choices: True; False
  selling_alcohol:
    descriptions: Whether drink will be sold; paid bar
    choices: True; False
conversations:
  - |
    U: We'd like [Laurel Road](road) shut on [5 July](party_day), with [12 July](rain_day) in reserve, from [midday](close_at) until [seven](reopen_at).
    A: That's [Laurel Road](road) on [5 July](party_day), with [12 July](rain_day) as your wet weather date.
    U: Half the street's away the week after, so abandon the fallback. We'll use umbrellas. {rain_day=}
  - |
    U: Cromwell Street had theirs on 3 May and went on until eleven at night. Did they have permission for that?
  - |
    U: im [bev lister](organiser) and were doing a bar at 3 quid a pint, well need your cones too {selling_alcohol=True} {borrow_cones=True}
    A: You can borrow cones, but selling drink needs a separate notice costing £21.
    U: too much faff, everyone can bring their own bottle {selling_alcohol=False}
    A: That's simpler. You can pick the cones up from our depot.
    U: turns out mick at no 12 does roadworks and has a van full so we wont trouble you {borrow_cones=False}
  - |
    U: Don't send the traffic down School Lane, it's far too narrow. Use [Bridge Street](diversion) while [Hazel Close](road) is shut.
  - |
    U: Cars can go round whichever way you think best, and we don't mind when it reopens, as long as we can start at [ten](close_at). {diversion=dontcare} {reopen_at=dontcare}
  - |
    U: Please close [Tennyson Avenue](road) from [1pm](close_at) to [5pm](reopen_at) on [the bank holiday Monday](party_day).
    A: I have [Tennyson Avenue](road) closed from [1pm](close_at) to [5pm](reopen_at).
    U: We'll never have cleared the tables by then. [6.30](reopen_at), if you would.
  - |
    U: The organiser is [Geoff Pinder](organiser), and we want [Quarry Bank](road) on [Saturday](party_day), diverting along [Top Road](diversion).
    A: Thank you, we'll write to [Geoff Pinder](organiser) about the closure.
    U: He's resigned over the bunting, so his name has to come off. We're electing someone on Thursday. {organiser=}
  - |
    A: We could approve either [20 June](party_day) or [27 June](party_day) for your road.
    U: There's a wedding at the church on the 20th and they'd need to get the cars through, so the later one. {party_day=27 June}
  - |
    U: It's [Marine Crescent](road), shutting at [two](close_at), with cars sent via [Cliff Road](diversion).
    A: I'm afraid [Cliff Road](diversion) is being resurfaced for the whole of that month.
    U: Then cross it out, and I'll walk round tonight and look for another way. {diversion=}
---
services: stillwater_spa_massage; pinnacle_interview_scheduling
conversations:
  - |
    U: Set up [Hana Sato](pinnacle_interview_scheduling.candidate) for [Wednesday](pinnacle_interview_scheduling.interview_date), and book me a [Thai](stillwater_spa_massage.massage) massage on [Friday](stillwater_spa_massage.visit_day) to recover.
    A: The interview is on [Wednesday](pinnacle_interview_scheduling.interview_date) and your massage is on [Friday](stillwater_spa_massage.visit_day).
    U: She's asked to postpone, so her date can go, but hands off my massage. {pinnacle_interview_scheduling.interview_date=}
---
services: dovetail_sofa_showroom; keystone_locksmith_visit
conversations:
  - |
    U: We need the [front door](keystone_locksmith_visit.door) lock changed at [15 Anchor Street](keystone_locksmith_visit.job_address), in [brass](keystone_locksmith_visit.finish), at [nine](keystone_locksmith_visit.visit_time).
    A: The locksmith will be at [15 Anchor Street](keystone_locksmith_visit.job_address) at [nine](keystone_locksmith_visit.visit_time).
    U: I'd also like the [Oslo](dovetail_sofa_showroom.range) sofa. I don't care which fabric, so long as it isn't black. {dovetail_sofa_showroom.fabric=dontcare}
    A: I've started an order for the [Oslo](dovetail_sofa_showroom.range) for you.
    U: Oh, and the letterbox is silver, so [chrome](keystone_locksmith_visit.finish) would look better.
