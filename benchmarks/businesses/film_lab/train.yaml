# Invented business; conversations are model-written and model-labelled.
# House words: dev only = no scans; proofs, socials = base; workers, 16-base = mid; the big ones, archival = max;
# Fuji, SP3000 = frontier; Nori, HS-1800 = noritsu; straight = box; chrome, slide = e6; remjet, cine = ecn2;
# strips = cut_sleeved; long, in the can = uncut; bin, ditch = discard; hot, jump the queue = rush.
service: film_lab
description: Send photographic film in for developing and scanning
slots:
  stock:
    description: Film stock to be developed
  format:
    description: Film format
    choices: 135; 120; sheet
  rolls:
    description: Number of rolls or sheets
    type: integer
  process:
    description: Chemical process asked for
    choices: c41; e6; bw; ecn2
  push:
    description: Stops of push or pull
    choices: pull_1; box; push_1; push_2
  scan_size:
    description: Scan resolution
    choices: none; base; mid; max
  scanner:
    description: Scanner to be used
    choices: frontier; noritsu
  negatives:
    description: What to do with the negatives afterwards
    choices: cut_sleeved; uncut; discard
  rush:
    description: Whether the order is a rush job
    choices: True; False
  drop_off:
    description: Day the film reaches the lab
    type: date
conversations:
  - |
    U: I've got [three](rolls) rolls of [Portra 400](stock) in [35mm](format=135), and I'd like [workers](scan_size=mid) off the [Fuji](scanner=frontier).
  - |
    U: Can you run [2](rolls) rolls of [HP5](stock) at [+2](push=push_2)? I'll bring them in [Tuesday](drop_off).
    A: Certainly. Would you like scans as well?
    U: No, [dev only](scan_size=none), and leave them [long](negatives=uncut).
  - |
    U: I have some [chrome](process=e6) to send, [four](rolls) rolls of [medium format](format=120) [Provia](stock).
    A: Lovely. Is the standard five days all right?
    U: No, make it [hot](rush=True), the client wants it by Friday.
  - |
    U: It's [one](rolls) roll of [Vision3 500T](stock), so it's a [remjet](process=ecn2) job, shot at [box](push).
  - |
    U: just [proofs](scan_size=base) for my [Gold 200](stock) please and you can [bin](negatives=discard) the negs
  - |
    U: I'm dropping [six](rolls) sheets of [4x5](format=sheet) on [Monday](drop_off), all [B&W](process=bw).
    A: Would you like them scanned on the [Frontier](scanner=frontier) or the [Noritsu](scanner=noritsu)?
    U: I don't mind which, as long as I get [the big ones](scan_size=max). {scanner=dontcare}
  - |
    U: Please put my [Ektar](stock) through the [Nori](scanner=noritsu) at [16-base](scan_size=mid).
    A: That is [mid](scan_size) scans on the [Noritsu](scanner=noritsu).
    U: Actually go [archival](scan_size=max), I might print a couple.
  - |
    U: What's the difference between the Fuji and the Nori, and do you charge extra for a push?
  - |
    U: I overexposed my [Tri-X](stock) so it needs to go [down a stop](push=pull_1), and I want it back in [strips](negatives=cut_sleeved).
  - |
    U: There are [5](rolls) rolls of [colour neg](process=c41) coming in the post, due [Thursday](drop_off).
    A: Thank you. Do you want to pay for rush?
    U: No, they can go in the [normal queue](rush=False).
  - |
    U: I'd like to [cross](process=c41) a roll of [Ektachrome](stock), so not E6. It's just the [one](rolls).
  - |
    U: Last time I had socials, but for these [two](rolls) [120](format) rolls I want [workers](scan_size=mid).
    A: Of course. For portraits we suggest the [Frontier](scanner=frontier).
    U: Fine, go with that. {scanner=frontier}
  - |
    U: Could you take my [Delta 3200](stock) [up one](push=push_1) and let it [jump the queue](rush=True)?
    A: We can, for an extra £8.
    U: That's steep, so [no rush](rush=False) after all.
  - |
    U: I'll be in on [the 14th](drop_off) with [ten](rolls) rolls of [135](format).
    A: We will expect you on [the 14th](drop_off).
    U: Sorry, scrap that date, I'll let you know when. {drop_off=}
  - |
    U: These are [cine](process=ecn2) rolls, [250D](stock), and I scan at home so [no scans](scan_size=none) and keep them [in the can](negatives=uncut).
  - |
    A: Hello, Silver Street Lab. What are you sending us?
    U: It's [Velvia 50](stock) for the [slide](process=e6) line, in [5x4](format=sheet).
    A: And how many sheets are there?
    U: There are 8, no, [12](rolls) counting yesterday's.
  - |
    U: I shot [seven](rolls) rolls at [6x7](format=120) and want them on the [SP3000](scanner=frontier), [cut and sleeved](negatives=cut_sleeved).
  - |
    U: My [Kentmere 400](stock) needs the [mono](process=bw) line.
    A: Any push or pull on that?
    U: No, run it [straight](push=box), and [socials](scan_size=base) will do.
  - |
    U: I need [full res](scan_size=max) from the [HS-1800](scanner=noritsu), and [don't cut](negatives=uncut) the film please.
  - |
    U: I've [4](rolls) rolls of [UltraMax](stock) from my holiday in June.
    A: Shall we [sleeve](negatives=cut_sleeved) the negatives or [discard](negatives) them?
    U: The second, I never use them. {negatives=discard}
  - |
    U: can u do [c41](process) [same day](rush=True) if i bring it [tomorrow](drop_off), its [half frame](format=135)
  - |
    U: Push the [Portra 800](stock) by [one stop](push=push_1), please.
    A: That is noted as a [one-stop push](push=push_1).
    U: I've checked my notes and it should be [two](push=push_2).
    A: Changed. What about scans?
    U: I'll take [proofs](scan_size=base), on anything but the Fuji, so the [Nori](scanner=noritsu).
  - |
    U: My friend gets dev only, but I'd like [medium scans](scan_size=mid) of my [three](rolls) rolls of [FP4](stock).
  - |
    U: I'm sending [2](rolls) rolls of [Fomapan 400](stock) for [black and white](process=bw).
    A: What should we do with the negatives?
    U: Whatever's easiest for you. Which process did you put down? {negatives=dontcare} {?process}
  - |
    U: This one's [hot](rush=True): [nine](rolls) rolls of [CN](process=c41), arriving [Wednesday](drop_off), [the big ones](scan_size=max) please.
  - |
    U: I'd like my [CineStill 800T](stock) on the [Frontier](scanner=frontier).
    A: The [Frontier](scanner=frontier) is being serviced until the 9th.
    U: Then leave the scanner blank while I think about it. {scanner=}
  - |
    U: It's [large format](format=sheet) [Ilford Ortho](stock), [N-1](push=pull_1), and there's [no hurry](rush=False) at all.
  - |
    U: When can I bring in [one](rolls) roll of [reversal film](process=e6)?
    A: We run that line on [Tuesday](drop_off) and [Friday](drop_off), so either morning works.
    U: I'll come on the later day, and I'd like it in [strips](negatives=cut_sleeved). {drop_off=Friday}
  - |
    U: Please [ditch](negatives=discard) the negs from my [Fuji 400](stock) once the [Noritsu](scanner=noritsu) scans are done.
  - |
    U: I have [two](rolls) rolls of [Lomo 800](stock) at [box speed](push=box).
    A: Is that [35mm](format=135) or [120](format)?
    U: They're from my [645](format=120), and I've just found another so it's [three](rolls).
