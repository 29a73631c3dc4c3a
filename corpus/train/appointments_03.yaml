service: summit_subject_tutor
description: Find a private tutor for a school pupil
slots:
  guardian: {descriptions: Adult arranging the tutoring; parent's name, kind: person, examples: Denise Wu; mark; Mr Farouk}
  student: {descriptions: Pupil to be tutored; student's name, kind: person, examples: Kayla; Ethan Wu; ibrahim}
  tutor: {descriptions: Tutor requested; who will teach, kind: person, examples: Mrs Lang; Anil; dr moss}
  subject: {descriptions: School subject; what is taught, examples: maths; chemistry; French; English literature; history; physics}
  weak_topic: {descriptions: Topic the pupil struggles with; problem area, examples: fractions; essay writing; Macbeth; trigonometry; the past tense; balancing equations}
  student_age: {descriptions: Age of the pupil; age, kind: age, examples: 15; twelve; 9}
  sessions_weekly: {descriptions: Sessions each week; how often, choices: 1; 2; 3; 4}
  start_on: {descriptions: Date of the first session; start date, type: date, examples: Monday; 3 March; next week}
  exam_on: {descriptions: Date of the exam; exam day, type: date, examples: 15 May; June 6th; the 28th}
  max_rate: {descriptions: Most the family will pay an hour; hourly budget, type: amount, examples: £35; forty dollars; 28 pounds}
conversations:
  - |
    U: [Kayla](student) sits her [chemistry](subject) paper on [15 May](exam_on) and [balancing equations](weak_topic) has her in tears, so could someone start on [Monday](start_on)?
  - |
    U: This is [Mr Farouk](guardian), my [12](student_age) year old [Ibrahim](student) would like [Anil](tutor) for [maths](subject) [twice](sessions_weekly=2) a week, as his cousin has him.
  - |
    U: We paid £50 an hour before and it was too much, I can stretch to [£35](max_rate) for [French](subject), and her German is fine.
  - |
    U: My son got 38 percent in [physics](subject), mostly because of [circuits](weak_topic).
    A: We can help with that. [Dr Moss](tutor) has a doctorate, and [Jenna](tutor) is a recent graduate.
    U: I think he'd relate better to the graduate, he's only [sixteen](student_age). {tutor=Jenna}
  - |
    A: How many sessions a week were you thinking of?
    U: Just [one](sessions_weekly=1) to begin with, since [Ethan](student) has soccer three nights already.
    A: That's sensible. When would you like him to start?
    U: We're away until the 1st, so let's go with [March 3](start_on).
  - |
    U: i need help for [Zara](student) with [english lit](subject), she doesn't get [Macbeth](weak_topic) at all
    A: Certainly, I'll look for someone who teaches [Macbeth](weak_topic).
    U: wait she's shouting down the stairs that it's [Othello](weak_topic), sorry
  - |
    U: I'm [Denise Wu](guardian) and I want a [history](subject) tutor for no more than [forty dollars](max_rate).
    A: Thank you. Most of our [history](subject) tutors charge a little more than that.
    U: Then remove the limit and show me everyone, I'll judge for myself. {max_rate=}
    A: Of course. Is there an exam coming up?
    U: Yes, it's on [June 6th](exam_on), two days after her birthday.
  - |
    U: We'd like [3](sessions_weekly) sessions a week of [biology](subject) but not with Mrs Lang this time.
    A: Understood. [Mr Hale](tutor) could begin on [the 10th](start_on), if you like.
    U: Has he been teaching long? Our last one was only 19.
    A: He has taught in secondary schools for twenty two years.
    U: That settles it, we'll take him from that date. {tutor=Mr Hale} {start_on=the 10th}
  - |
    U: [Finn](student) is [9](student_age) and needs a hand with [times tables](weak_topic).
    A: We have plenty of tutors for that. Do you have anyone in mind?
    U: No, anyone patient will do, and they can start whenever they like. {tutor=dontcare} {start_on=dontcare}
---
service: otter_swim_school
description: Enrol a child in swimming lessons
slots:
  parent: {descriptions: Parent enrolling the child; adult, kind: person, examples: Bec Nolan; tariq; Mrs Ito}
  swimmer: {descriptions: Child taking lessons; swimmer's name, kind: person, examples: Archie; Suki; noah}
  coach: {descriptions: Swimming teacher wanted; coach, kind: person, examples: Lachlan; Miss Tina; gabby}
  age: {descriptions: Child's age; how old, kind: age, examples: 5; seven; four and a half}
  stage: {descriptions: Stage the child is joining; class level, choices: 1; 2; 3; 4; 5; 6; 7}
  stroke: {descriptions: Stroke or skill to work on; focus, examples: backstroke; front crawl; diving; treading water; butterfly; floating}
  medical: {descriptions: Medical condition the teacher should know of; health notes, examples: asthma; grommets; epilepsy; eczema; type 1 diabetes; hearing loss}
  classType: {descriptions: Group or one-to-one; class format, choices: group; private}
  day: {descriptions: Day of the first lesson; start day, type: date, examples: Saturday; 8 Feb; next Tuesday}
  time: {descriptions: Time of the lesson; class time, type: time, examples: 9am; 4.30; quarter past five}
conversations:
  - |
    U: [Archie](swimmer) is [6](age) and ready for stage [3](stage), could he go in with [Lachlan](coach) at [9](time) on [Saturday](day)?
  - |
    U: She gets lost in a group so I'd like [one to one](classType=private) lessons for [Suki](swimmer), mainly on [backstroke](stroke), and you should know she has [asthma](medical).
  - |
    U: G'day, [Bec Nolan](parent) here, my boy's just finished stage four so he'll be going into [five](stage=5) from [8 Feb](day).
  - |
    U: I'd like [Noah](swimmer) in a [class with other kids](classType=group), he's [four and a half](age).
    A: We have [Tuesday](day) at [3.45](time) or [Thursday](day) at [5.15](time).
    U: I don't finish until 4, so it'll have to be the later class. {day=Thursday} {time=5.15}
  - |
    A: Is there anything medical that the teacher ought to know about?
    U: She had [grommets](medical) put in last March, so she wears a headband.
    A: Thank you. And what would she most like to learn?
    U: Her breaststroke's lovely already but she's dying to try [diving](stroke).
  - |
    U: please put [Yara](swimmer) in stage [2](stage) with [Miss Tina](coach), i'm her dad [Tariq](parent)
    A: That's [Yara](swimmer) in stage [2](stage) with [Miss Tina](coach).
    U: my wife says it should be [1](stage), she never got the badge
  - |
    U: How much more are the private lessons than the group ones?
    A: Private lessons are $45 each, and group lessons are $19.
    U: We'll stick with [group](classType) then, starting [next Monday](day).
    A: No problem. Would [4pm](time) with [Gabby](coach) suit you?
    U: Gabby's great, but we can't get there before [4.30](time). {coach=Gabby}
  - |
    U: My grandson [Eli](swimmer) wants to learn [butterfly](stroke), and we could come at [10](time) on [Sunday](day).
    A: I'm afraid the pool is closed for a gala this Sunday.
    U: Oh dear, then cross out the day and the time and I'll speak to his mother. {day=} {time=}
    A: I will. Could I take your name in the meantime?
    U: Of course, it's [Lorna Whitby](parent), and he's [eleven](age) if you need that.
  - |
    U: I've completely forgotten which stage you put [Maisie](swimmer) in, could you look? {?stage}
---
service: willow_massage_treat
description: Book a spa treatment for yourself or as a gift
slots:
  purchaser: {descriptions: Person booking and paying; buyer, kind: person, examples: Greg Salter; anita; Ms Fox}
  guest: {descriptions: Person having the treatment if it is a gift; recipient, kind: person, examples: Moira; Jen Salter; paolo}
  therapist: {descriptions: Therapist asked for; member of staff, kind: person, examples: Lek; Sabine; holly}
  treatment: {descriptions: Main treatment; what is booked, examples: hot stone massage; reflexology; Swedish massage; seaweed wrap; facial; deep tissue}
  extras: {descriptions: Extras with the treatment; add-ons, examples: prosecco; afternoon tea; eye mask; sauna pass; foot soak and scrub; lunch}
  minutes: {descriptions: Length of the treatment; duration, kind: duration, examples: 60 minutes; an hour and a half; 45 min}
  pressure: {descriptions: How hard the therapist presses; pressure, choices: light; medium; firm}
  date: {descriptions: Day of the treatment; date, type: date, examples: Friday; 14 Feb; the 3rd}
  time: {descriptions: Time of the treatment; time, type: time, examples: 11am; half three; 18:00}
  pregnant: {descriptions: Whether the person treated is pregnant; expecting, choices: True; False}
conversations:
  - |
    U: It's for my mum's 70th, her name's [Moira](guest), and I'd like her to have a [hot stone massage](treatment) with [afternoon tea](extras) on [the 3rd](date).
  - |
    U: I'm [five months pregnant](pregnant=True) so it needs to be [gentle](pressure=light), but I'd love [an hour](minutes) of [reflexology](treatment) with [Sabine](therapist).
  - |
    U: [Greg Salter](purchaser) here, could [Lek](therapist) give my wife [Jen](guest) a [Thai massage](treatment) at [half three](time)? She likes it [really hard](pressure=firm).
  - |
    U: I ran a marathon on Sunday and badly need [90 minutes](minutes) of [deep tissue](treatment) [tomorrow](date).
    A: Well done! Would you like to add a [sauna pass](extras) for ten pounds?
    U: Yes, why not, I think I've earned it. {extras=sauna pass}
  - |
    A: Do you prefer light, medium or firm pressure?
    U: Firm left me bruised last time, so [somewhere in the middle](pressure=medium) please.
    A: Noted. I also have to ask whether you might be pregnant.
    U: At sixty two I should hope not, dear. {pregnant=False}
  - |
    U: could i get a [facial](treatment) and a glass of [prosecco](extras) on [friday](date) at [6](time)
    A: Of course, that's a [facial](treatment) with [prosecco](extras) at [6](time).
    U: just realised i'm driving so no fizz after all {extras=}
  - |
    U: I'd like to treat my friend [Paolo](guest) to a [Swedish massage](treatment), as he helped me move on the 12th.
    A: How kind. We have [Saturday](date) at [10am](time) with [Holly](therapist).
    U: He works Saturdays, unfortunately, so that won't do.
    A: Then perhaps [Sunday](date) at [2pm](time) would be better for him?
    U: Yes, Sunday at two is good, and I'm [Anita Bose](purchaser). {date=Sunday} {time=2pm}
  - |
    U: I want the [seaweed wrap](treatment) on [14 Feb](date), and I don't care what time. {time=dontcare}
    A: Certainly. The [seaweed wrap](treatment) does contain iodine, if that matters.
    U: Oh, it does, so change it to the [mud wrap](treatment) instead.
    A: That's changed. Would you like the shorter [45 minute](minutes) version or the full [75 minute](minutes) one?
    U: The longer one, since I've got the whole day off. {minutes=75 minute}
  - |
    U: Is the light lunch still included on Mondays, like it was when my sister Fern came?
---
service: footwise_podiatry_call
description: Book a podiatrist to visit at home
slots:
  contact: {descriptions: Person arranging the visit; who is calling, kind: person, examples: Sheila Roe; deepak; Mr Quill}
  patient: {descriptions: Person whose feet are treated if not the caller; patient, kind: person, examples: Albert Roe; Nana Bea; mrs lal}
  podiatrist: {descriptions: Podiatrist wanted; practitioner, kind: person, examples: Fiona; Mr Eze; colm}
  foot_problem: {descriptions: What is wrong with the feet; complaint, examples: ingrown toenail; corns; verruca; cracked heels; bunion; thick nails}
  visit_address: {descriptions: Where the patient is seen; address to visit, kind: address, examples: 5 Rectory Lane; Room 12 Oakview House; 63 north parade}
  billing_address: {descriptions: Where the invoice is sent; billing address, kind: address, examples: 210 Kings Road; 8 Fell View; 31 cedar drive}
  patient_age: {descriptions: Age of the patient; age, kind: age, examples: 88; seventy nine; 64}
  diabetic: {descriptions: Whether the patient has diabetes; diabetic, choices: True; False}
  visit_day: {descriptions: Day of the visit; date, type: date, examples: Tuesday; 19 March; the 8th}
  visit_time: {descriptions: Time of the visit; time, type: time, examples: 10.30; after lunch; 2pm}
conversations:
  - |
    U: Send the bill to me at [210 Kings Road](billing_address), but Dad is at [5 Rectory Lane](visit_address), he's [Albert Roe](patient) and his [corns](foot_problem) are killing him.
  - |
    U: I'm [Deepak Lal](contact), my mother is [79](patient_age) and [diabetic](diabetic=True), and she needs her [thick nails](foot_problem) seen to on [Tuesday](visit_day) [between 10 and 12](visit_time).
  - |
    U: It's my husband who has diabetes, [not me](diabetic=False), I only want [Fiona](podiatrist) to look at a [verruca](foot_problem) I picked up in Tenerife.
  - |
    U: Could someone come to [63 North Parade](visit_address) about an [ingrown toenail](foot_problem)?
    A: Certainly. And where would you like the invoice to be sent?
    U: The same address is fine, I've lived here forty years. {billing_address=63 North Parade}
  - |
    A: Who will we be visiting, and where do they live?
    U: It's my aunt [Beatrice Kaye](patient), who has just moved from Ely to [Room 12, Oakview House](visit_address).
    A: Thank you. [Mr Eze](podiatrist) is at Oakview on [the 8th](visit_day), shall I add her to his list?
    U: Yes, do, that would save a lot of bother. {podiatrist=Mr Eze} {visit_day=the 8th}
  - |
    U: I've got [cracked heels](foot_problem) and I'm at [18 Fell View](visit_address), any day but Thursday.
    A: I could send someone to [18 Fell View](visit_address) on [Friday](visit_day).
    U: [Friday](visit_day) is grand, but did I say 18? I meant [80 Fell View](visit_address).
  - |
    U: Hello, it's [Sheila Munn](contact), I'd like [Colm](podiatrist) to call on [19 March](visit_day) at [2pm](visit_time).
    A: He can do that. Do you have diabetes at all, Mrs Munn?
    U: I do, yes, it was diagnosed when I was 55. {diabetic=True}
    A: Thank you. May I ask how old you are now?
    U: I'm [eighty one](patient_age), and is it still £38 like it was in January?
  - |
    U: My neighbour [Stan](patient) has a painful [bunion](foot_problem), and the bill can go to his son at [31 Cedar Drive](billing_address).
    A: Very good. What time of day would suit [Stan](patient)?
    U: He never goes out, so any time is all right. {visit_time=dontcare}
    A: Then we'll ring ahead, and send the invoice to [31 Cedar Drive](billing_address).
    U: Hold on, I think the son has moved, so leave that address out for now. {billing_address=}
  - |
    U: I've a chap coming about my [hard skin](foot_problem) and I can't remember which day it is. {?visit_day}
---
service: harbour_counselling_intake
description: Arrange a first counselling session
slots:
  client_name: {descriptions: Name of the person enquiring; client, kind: person, examples: Erin Shaw; malik; Jo Tran}
  attending_with: {descriptions: Person coming to the session too; partner or relative attending, kind: person, examples: Sean; Lucy Shaw; dario}
  counsellor: {descriptions: Counsellor requested; therapist, kind: person, examples: Miriam; Dr Stone; kwame}
  concern: {descriptions: What they want help with; reason for coming, examples: anxiety; grief; arguing; panic attacks; work stress; trouble sleeping}
  approach: {descriptions: Kind of therapy wanted; method, examples: CBT; EMDR; mindfulness; psychodynamic therapy; art therapy; person-centred}
  mode: {descriptions: How the session is held; format, choices: in_person; online; phone}
  session_date: {descriptions: Day of the session; date, type: date, examples: Wednesday; 23 Jan; next Monday}
  session_time: {descriptions: Time of the session; time, type: time, examples: 7pm; noon; 8.15}
  phone: {descriptions: Number to call; contact number, kind: phone, examples: 07700 900590; 617-555-0112; 07700900238}
  voicemail_ok: {descriptions: Whether a message may be left; can leave voicemail, choices: True; False}
conversations:
  - |
    U: I've been having [panic attacks](concern) since about October and I'd like to try [CBT](approach), preferably [online](mode) at [7pm](session_time) once the kids are down.
  - |
    U: My husband [Sean](attending_with) and I can't stop [arguing](concern), and our friend Lisa said [Miriam](counsellor) is the one to see, I'm [Erin Shaw](client_name).
  - |
    U: You can reach me on [07700 900590](phone) but please [don't leave a message](voicemail_ok=False), and I'd rather [come in](mode=in_person) than do it by phone.
  - |
    U: I lost my dad on 4 June and I'm not coping with the [grief](concern) very well.
    A: I'm so sorry. [Kwame](counsellor) works with bereavement and could see you on [Wednesday](session_date).
    U: Thank you, I'd like that, my name is [Malik](client_name). {counsellor=Kwame} {session_date=Wednesday}
  - |
    A: What is the best number for you, and may we leave a voicemail?
    U: It's [617-555-0112](phone), and sure, nobody else listens to it. {voicemail_ok=True}
    A: Thank you. Is there a kind of therapy you would like to try?
    U: I did CBT in college and hated it, so I'm thinking [EMDR](approach).
  - |
    U: I'd like to come on [23 Jan](session_date) with my sister [Lucy](attending_with).
    A: Of course, I have noted that [Lucy](attending_with) will be with you.
    U: Actually I think I'd speak more freely alone, so take her off. {attending_with=}
  - |
    U: i think it's [burnout](concern), i've done 60 hour weeks since spring
    A: That sounds exhausting. Would you prefer in person, online or by phone?
    U: honestly whichever, i just need to talk to someone {mode=dontcare}
    A: I have [tomorrow](session_date) at [8.15](session_time) or [next Monday](session_date) at [noon](session_time).
    U: the sooner one please before i talk myself out of it {session_date=tomorrow} {session_time=8.15}
  - |
    U: Could I have a [telephone](mode=phone) session with [Dr Stone](counsellor) on [Thursday](session_date) at [5](session_time)?
    A: Yes, that's free. May I ask what you would like help with?
    U: It's mostly [trouble sleeping](concern), and could we push it back to [5.30](session_time)?
    A: That's no trouble, I've moved you to [5.30](session_time).
    U: Thanks, and I should have said, I'm [Jo Tran](client_name).
  - |
    U: What exactly is art therapy, and is it only for children or do adults do it too?
---
service: fadeline_barber_chair
description: Book a cut at a barber's shop
slots:
  cust_name: {descriptions: Customer making the booking; name, kind: person, examples: Dre; Martin Poole; hamza}
  child: {descriptions: Child having the cut if any; boy's name, kind: person, examples: Reece; little Sam; tyler}
  barber: {descriptions: Barber wanted; who cuts, kind: person, examples: Mo; Vinnie; carlos}
  style: {descriptions: Haircut wanted; style, examples: skin fade; crew cut; short back and sides; mullet; taper; buzz cut}
  extra: {descriptions: Extra service; add-on, examples: beard trim; hot towel shave; nose wax; eyebrow tidy; hair wash; line up}
  guard_sides: {descriptions: Clipper number on the sides; side length, choices: 1; 2; 3; 4}
  guard_top: {descriptions: Clipper number on top; top length, choices: 2; 3; 4; 5; 6; 7; 8}
  day: {descriptions: Day of the cut; date, type: date, examples: today; Saturday; the 15th}
  time: {descriptions: Time of the cut; time, type: time, examples: 1pm; half five; 9.40}
conversations:
  - |
    U: Alright mate, it's [Dre](cust_name), can [Mo](barber) do me a [skin fade](style) and a [beard trim](extra) at [half five](time) [today](day)?
  - |
    U: I normally have a [4](guard_top) on top and a [two](guard_sides=2) round the sides, and I could be with you at [1](time) on [the 15th](day).
  - |
    U: My lad [Reece](child) is 9 and has school photos on Monday, so he needs a [short back and sides](style) on [Saturday](day), with anybody who's free. {barber=dontcare}
  - |
    U: i want a [buzz cut](style), number [3](guard_sides) on the sides
    A: No problem. And what would you like on the top?
    U: just do the same all over, it's easier {guard_top=3}
  - |
    A: Fadeline Barbers, who am I speaking to today?
    U: This is [Martin Poole](cust_name), I usually have Vinnie but I'd like to give [Carlos](barber) a go.
    A: Sure. He has [9.40](time) or [11.20](time) free [tomorrow](day).
    U: I'll grab the first one so I'm done before the gym. {time=9.40} {day=tomorrow}
  - |
    U: Can I get a [taper](style) and a [hot towel shave](extra) on [Friday](day)? I'm best man on Saturday.
    A: Of course. With the [hot towel shave](extra) you'll need about an hour.
    U: I've only got thirty minutes, so skip the shave. {extra=}
  - |
    U: I'd like [Tyler](child) booked with [Vinnie](barber), and no, he's not having a mullet whatever he tells you.
    A: Understood! What should he have instead?
    U: A [crew cut](style), with a [six](guard_top=6) on top.
    A: That's a [crew cut](style) with a [six](guard_top=6) on top. And the sides?
    U: A [2](guard_sides) there, and actually make the top a [5](guard_top) so it lasts.
  - |
    U: are you open till 8 on thursdays or was that only at christmas
    A: We're open until eight every Thursday. I have [7.15](time) free [this Thursday](day).
    U: sweet i'll have that, name's [hamza](cust_name) {time=7.15} {day=this Thursday}
    A: You're in. Would you like an [eyebrow tidy](extra) while you're here?
    U: nah you're alright, just a [low fade](style) will do
  - |
    U: I'm booked for a [trim](style) later and I've forgotten what time, can you check? {?time}
---
service: oakes_will_consultation
description: Book a solicitor to draw up a will
slots:
  testator: {descriptions: Person whose will it is; client, kind: person, examples: Harold Finch; meera; Mrs Costa}
  executor: {descriptions: Person who will carry out the will; executor, kind: person, examples: Susan Finch; james; Alan Dyer}
  solicitor: {descriptions: Solicitor to meet; lawyer, kind: person, examples: Ms Oakes; Mr Trent; philippa}
  document: {descriptions: Document needed; type of work, choices: new_will; update_will; power_of_attorney}
  children: {descriptions: Number of children the client has; children, choices: 0; 1; 2; 3; 4; 5}
  charity: {descriptions: Charity to be left a gift; good cause, examples: RNLI; Oxfam; Dogs Trust; Macmillan; St Luke's Hospice; the Red Cross}
  estate_value: {descriptions: Rough worth of everything owned; estate size, type: amount, examples: "£450,000; 200k; a million"}
  gift_amount: {descriptions: Sum left to the charity; legacy, type: amount, examples: "£5,000; two thousand pounds; 500 quid"}
  appt_date: {descriptions: Day of the meeting; date, type: date, examples: Tuesday; 11 Nov; the 27th}
  appt_time: {descriptions: Time of the meeting; time, type: time, examples: 10am; 3.30; half eleven}
conversations:
  - |
    U: I'm [Harold Finch](testator), I've [never made a will](document=new_will) and I'm 76, so I'd like to see [Ms Oakes](solicitor) on [Tuesday](appt_date), with my daughter [Susan](executor) named to carry it out.
  - |
    U: With the house it all comes to about [£450,000](estate_value), and I'd like [£5,000](gift_amount) of that to go to the [RNLI](charity) and the rest to my [three](children=3) children.
  - |
    U: My will's fine as it is, what I need is a [power of attorney](document=power_of_attorney), and [half eleven](appt_time) on [the 27th](appt_date) would suit.
  - |
    U: I need to [change my will](document=update_will), because my brother Ted has died and I want [Alan Dyer](executor) to act instead.
    A: I'm sorry for your loss. [Mr Trent](solicitor) could see you on [11 Nov](appt_date).
    U: That date is fine, but I'd prefer [Philippa](solicitor) as she knows the family. {appt_date=11 Nov}
  - |
    A: May I ask whether you have any children?
    U: I have [two](children=2), and five grandchildren between them.
    A: Thank you. Would you like to leave anything to charity?
    U: Yes, [St Luke's Hospice](charity) were so good to my wife, so [two thousand pounds](gift_amount) to them.
  - |
    U: I'd like a [new will](document=new_will) leaving [£1,000](gift_amount) to [Oxfam](charity).
    A: Certainly, I have noted [£1,000](gift_amount) for [Oxfam](charity).
    U: Keep the charity but leave the sum blank until I've seen my accountant. {gift_amount=}
  - |
    U: This is [Meera Kapoor](testator), I have [no](children=0) children and I want things put in order.
    A: Of course. Do you know who you would like as your executor?
    U: I haven't decided, it might be my nephew Rohan or it might not.
    A: That can wait. We have [10am](appt_time) or [3.30](appt_time) on [Friday](appt_date).
    U: The afternoon one, please, as I have yoga at nine. {appt_time=3.30} {appt_date=Friday}
  - |
    U: I'd guess I'm worth [200k](estate_value), no, more like [260k](estate_value) with the pension.
    A: Thank you. Is there a solicitor you would particularly like to see?
    U: I don't know any of them, so whoever's available. {solicitor=dontcare}
    A: Very good. And could I have your full name, please?
    U: It's [Rosa Costa](testator), you acted for us when we bought in 2009.
  - |
    U: Does a power of attorney really cost £400, or has my friend Jean got that wrong?
---
service: saffron_court_reservation
description: Reserve a table at an Indian restaurant
slots:
  given_name: {descriptions: Guest's first name; first name, kind: first_name, examples: Neha; oliver; Bridget}
  surname: {descriptions: Guest's last name; last name, kind: last_name, examples: Kapadia; wells; MacLeod}
  booking_date: {descriptions: Date of the meal; day, type: date, examples: Saturday; 1 Nov; tomorrow}
  booking_time: {descriptions: Time of the meal; time, type: time, examples: 8pm; half six; 13:30}
  party_size: {descriptions: How many are dining; number of guests, examples: 2; four; 15; seven; ten; 6}
  high_chairs: {descriptions: High chairs needed; baby seats, choices: 0; 1; 2; 3}
  dietary: {descriptions: Dietary needs; diet notes, examples: vegan; nut allergy; Jain; coeliac; halal; no dairy}
  contact_no: {descriptions: Phone number; contact, kind: phone, examples: 07700 900742; 0116 496 0281; 98765 43210}
conversations:
  - |
    U: Hi, I'm wondering if I can get a table [tonight](booking_date) for [two](party_size), maybe about [eight](booking_time)?
  - |
    A: What name would you like the reservation in?
    U: It'll be in my wife's name, [Bridget](given_name) [MacLeod](surname), as she's the one paying.
  - |
    U: Kindly reserve for [15](party_size) persons on [1st November](booking_date), we will be reaching by [1.30 pm](booking_time).
  - |
    A: For how many people should I make it?
    U: Let me think, last time we were ten, but this time it's only [seven](party_size).
  - |
    U: My name's [Oliver](given_name), [Oliver](given_name) [Wells](surname), and I spoke to Raj about this yesterday.
  - |
    A: When would you like to join us?
    U: My birthday's on the 9th but we'd like to celebrate on [the 11th](booking_date).
  - |
    A: Is there a time that you would prefer?
    U: Nothing too late because of the little ones, so [quarter to six](booking_time) if you can.
  - |
    U: I've got a train at 10.15, so do you think two hours is long enough for the tasting menu?
  - |
    A: Could you give me your surname, please?
    U: Yes, it's [Van der Berg](surname), that's three separate words.
  - |
    U: We'll be a party of [6](party_size) at [7:30](booking_time), and the name is [Cook](surname), [Alison](given_name) [Cook](surname).
  - |
    A: I have you down as [four](party_size) people, is that still right?
    U: Not quite, my son's bringing his girlfriend, so we're [five](party_size) now.
  - |
    U: I'd like to book something for [a week on Sunday](booking_date), and you can call me [Dev](given_name).
  - |
    U: There's [8](party_size) of us on [Saturday](booking_date) including twins, so we'll need [two](high_chairs=2) high chairs.
    A: Certainly. I could seat you at [5.30](booking_time) or at [9](booking_time).
    U: Nine is way past their bedtime, so the other one. {booking_time=5.30}
  - |
    U: I'm [Neha](given_name) [Kapadia](surname), and my in-laws are [Jain](dietary), will that be a problem?
    A: Not at all, we have a separate menu. What is your phone number?
    U: It is [98765 43210](contact_no), and we would come [tomorrow](booking_date).
  - |
    U: table for [3](party_size) at [7](booking_time) please, and [a](high_chairs=1) high chair
    A: That's [3](party_size) at [7](booking_time) with [one](high_chairs=1) high chair.
    U: grandma's offered to babysit so [no](high_chairs=0) high chair and just [2](party_size) of us
  - |
    U: We'd like [Friday](booking_date) for [four](party_size), and one of us is [coeliac](dietary).
    A: I'll let the kitchen know. What time would you like?
    U: We're easy, just give us whatever you have left. {booking_time=dontcare}
  - |
    U: Please book [half six](booking_time) on [the 20th](booking_date) and note a [nut allergy](dietary).
    A: I have noted the [nut allergy](dietary) for [the 20th](booking_date).
    U: Sorry, that's Ben and he isn't coming, so you can delete that note. {dietary=}
  - |
    U: Have you anything on [New Year's Eve](booking_date) for [ten](party_size) people?
    A: Only at [10pm](booking_time), I'm afraid. Shall I hold it for you?
    U: I'd better ask the others first, but my number's [07700 900742](contact_no).
  - |
    U: It's Mrs [Pereira](surname) here, how many did I tell you we would be? {?party_size}
  - |
    U: I'm not vegan any more, but my partner is [vegetarian](dietary), and we'd like [1pm](booking_time) on [Sunday](booking_date).
---
services: summit_subject_tutor; otter_swim_school
conversations:
  - |
    U: I'm [Carla Diaz](summit_subject_tutor.guardian) and my daughter [Luz](summit_subject_tutor.student), who's [ten](summit_subject_tutor.student_age), needs a [maths](summit_subject_tutor.subject) tutor.
    A: We can start [Luz](summit_subject_tutor.student) on [Tuesday](summit_subject_tutor.start_on), if that suits you.
    U: It does, and I'd like her to have swimming lessons too, from [Saturday](otter_swim_school.day). {summit_subject_tutor.start_on=Tuesday} {otter_swim_school.swimmer=Luz} {otter_swim_school.age=ten} {otter_swim_school.parent=Carla Diaz}
    A: Of course. Which stage should she go into?
    U: She did stage 5 last year, so [6](otter_swim_school.stage) I suppose.
  - |
    U: [Max](otter_swim_school.swimmer) needs a [private](otter_swim_school.classType) swim lesson and his big sister [Eve](summit_subject_tutor.student) needs help with [Spanish](summit_subject_tutor.subject).
    A: We can do both. How old is [Eve](summit_subject_tutor.student)?
    U: She's [fourteen](summit_subject_tutor.student_age), and he's [five](otter_swim_school.age) in case you need that too.
---
services: willow_massage_treat; saffron_court_reservation
conversations:
  - |
    U: I'd like a [back massage](willow_massage_treat.treatment) for my wife [Ruth](willow_massage_treat.guest) at [4](willow_massage_treat.time) on [the 18th](willow_massage_treat.date).
    A: That's booked for [Ruth](willow_massage_treat.guest). Is there anything else you need?
    U: Dinner for [two](saffron_court_reservation.party_size) afterwards on that day, say [6.30](saffron_court_reservation.booking_time). {saffron_court_reservation.booking_date=the 18th}
    A: Your table is reserved for [6.30](saffron_court_reservation.booking_time) that evening.
    U: Thanks, and could you add a [foot soak](willow_massage_treat.extras) to her massage?
  - |
    U: Could we have a table for [five](saffron_court_reservation.party_size) on [Friday](saffron_court_reservation.booking_date), and a [facial](willow_massage_treat.treatment) for me on [Thursday](willow_massage_treat.date)?
    A: Certainly. What time would you like the [facial](willow_massage_treat.treatment)?
    U: About [eleven](willow_massage_treat.time) would be nice, once the rush hour's over.
  - |
    U: My sister had the hot stones in April and loved them, but I'd like [reflexology](willow_massage_treat.treatment) on [the 9th](willow_massage_treat.date).
    A: That's booked for [the 9th](willow_massage_treat.date). Would you like a table in the restaurant afterwards as well?
    U: Not that day, but I would like one on [the 10th](saffron_court_reservation.booking_date) for [four](saffron_court_reservation.party_size) of us.
