# Invented business; conversations are model-written and model-labelled.
service: film_lab
conversations:
  - |
    U: Could I get [workers](scan_size=mid) on the [Nori](scanner=noritsu) for [five](rolls) rolls of [Portra 160](stock)?
  - |
    U: I'll drop [3](rolls) rolls of [T-Max 400](stock) on [Friday](drop_off), and they need [+1](push=push_1).
    A: No problem. What size of scans would you like?
    U: It's [dev only](scan_size=none) this time, back in [strips](negatives=cut_sleeved).
  - |
    U: Do you have room for [two](rolls) rolls of [35mm](format=135) [chrome](process=e6)?
    A: We do. Is it urgent?
    U: Not at all, the [normal queue](rush=False) is fine.
  - |
    U: My [Vision3 200T](stock) still has the [remjet](process=ecn2) on, and I'd like it run [straight](push=box).
  - |
    U: only need [socials](scan_size=base) from the [ColorPlus](stock), feel free to [ditch](negatives=discard) the negatives
  - |
    U: I have [four](rolls) [8x10](format=sheet) sheets for the [mono](process=bw) line.
    A: Thank you. Which scan size do you want?
    U: Any size is fine, they're only for reference. {scan_size=dontcare}
  - |
    U: I'd like [the big ones](scan_size=max) from the [Fuji](scanner=frontier) for my [Pro 400H](stock).
    A: Those are £18 a roll at [max](scan_size) size.
    U: Ouch, drop it to [workers](scan_size=mid) then.
  - |
    U: How large are the workers compared with the proofs, and do you still run chrome?
  - |
    U: Please take my [Acros](stock) [down one](push=pull_1) and send it home [long](negatives=uncut).
  - |
    U: I posted [8](rolls) rolls of [colour negative](process=c41) on Monday and they should reach you [Wednesday](drop_off).
    A: Would you like them rushed?
    U: Yes please, the couple are asking already. {rush=True}
  - |
    U: I want to [cross](process=c41) [two](rolls) rolls of expired [Sensia](stock) rather than run them as slide.
  - |
    U: I usually go archival, but [proofs](scan_size=base) are enough for these [six](rolls) test rolls.
    A: Understood. The [Noritsu](scanner=noritsu) is free today, if that suits.
    U: Yes, use that one. {scanner=noritsu}
  - |
    U: There's [no hurry](rush=False) on my [Delta 100](stock), it's [medium format](format=120).
    A: It will be ready in about a week.
    U: Hmm, I fly on the 6th, so you'd better make it [hot](rush=True).
  - |
    U: Expect [twelve](rolls) rolls from me on [3 May](drop_off).
    A: We have you down for [3 May](drop_off).
    U: The shoot's been postponed, so take the date off for now. {drop_off=}
  - |
    U: It's a [cine](process=ecn2) order, [three](rolls) rolls of [50D](stock), and I want them left [in the can](negatives=uncut).
  - |
    A: Good morning, Silver Street Lab. How can I help?
    U: I've some [E100](stock) in [120](format) that needs [E6](process=e6).
    A: How many rolls is that?
    U: I think five, no, it's [4](rolls).
  - |
    U: These [two](rolls) rolls are [6x6](format=120) and I'd like [16-base](scan_size=mid) on the [HS-1800](scanner=noritsu).
  - |
    U: Can you develop my [Pan F](stock) in [black and white](process=bw) chemistry?
    A: Certainly. Was it shot at the rated speed?
    U: Yes, it's at [box](push), and I'd like [archival](scan_size=max) scans.
  - |
    U: Put it through the [SP3000](scanner=frontier) at [full res](scan_size=max) and [sleeve](negatives=cut_sleeved) the negs, please.
  - |
    U: I found [3](rolls) rolls of [Superia](stock) in a drawer, from about 2009.
    A: Would you like the negatives [uncut](negatives) or [cut and sleeved](negatives=cut_sleeved)?
    U: The first, as I've a scanner that takes whole rolls. {negatives=uncut}
  - |
    U: any chance my [b&w](process=bw) can [jump the queue](rush=True), im coming in [today](drop_off)
  - |
    U: My [Kentmere 100](stock) needs to go [up two](push=push_2).
    A: I have it as a [two-stop push](push=push_2).
    U: Sorry, I misread the canister, it's only [one](push=push_1).
    A: That is corrected. Do you want scans?
    U: Yes, [socials](scan_size=base), and on the [Fuji](scanner=frontier) rather than the Nori.
  - |
    U: My tutor swears by the Frontier, but I want the [Noritsu](scanner=noritsu) for my [one](rolls) roll of [XP2](stock).
  - |
    U: I'm bringing [Harman Phoenix](stock) for [C-41](process=c41).
    A: Which scanner would you like us to use?
    U: Either is fine by me. Did I tell you how many rolls? {scanner=dontcare} {?rolls}
  - |
    U: I've a [hot](rush=True) job landing [Monday](drop_off), [fifteen](rolls) rolls of [CN](process=c41) with [workers](scan_size=mid).
  - |
    U: Do [proofs](scan_size=base) of my [Gold](stock) and [bin](negatives=discard) the film.
    A: Just to check, we cannot recover it once it is thrown away.
    U: Good point, leave the negatives bit blank until I've decided. {negatives=}
  - |
    U: I have [ten](rolls) sheets of [5x4](format=sheet) [FP4 Plus](stock) to be developed [N-1](push=pull_1).
  - |
    U: Which day is best for handing in [slide](process=e6) film?
    A: You could come on [Wednesday](drop_off) or [Saturday](drop_off).
    U: The earlier one, and I'll have [2](rolls) rolls with me. {drop_off=Wednesday}
  - |
    U: It's [Fuji C200](stock), I'd like [medium scans](scan_size=mid), and you can [throw away](negatives=discard) the negs.
  - |
    U: There are [four](rolls) rolls of [Lomo Purple](stock) to do.
    A: What format are they?
    U: They're [half frame](format=135), and one's still in the camera so make it [three](rolls).
  - |
    U: I shot a gig on the 12th on [HP5 Plus](stock), so please give it [+2](push=push_2) and [the big ones](scan_size=max).
  - |
    U: Dear lab, [six](rolls) rolls of [135](format) [Ektar 100](stock) will arrive on [9 September](drop_off), to be returned in [strips](negatives=cut_sleeved).
  - |
    U: If I pushed it two stops, would the grain be awful?
    A: It would be noticeable on most films.
    U: Then keep my [Portra 400](stock) at [box speed](push=box).
  - |
    U: It's not ordinary colour neg, it's [ECN-2](process=ecn2), and there are [7](rolls) rolls.
  - |
    U: I want [dev only](scan_size=none) on [two](rolls) rolls of [Rollei Retro](stock).
    A: Of course, that is without scans.
    U: My scanner has just died, so add [16-base](scan_size=mid) after all.
  - |
    U: um it's [large format](format=sheet), uh [reversal](process=e6), and I'll bring it [next Thursday](drop_off)
  - |
    U: Can you do [same day](rush=True) on [one](rolls) roll of [Tri-X 400](stock)? I start work at 9.
  - |
    U: I'd like some scans of my [645](format=120) rolls.
    A: I would suggest [mid](scan_size) size on the [Frontier](scanner=frontier).
    U: That size is fine, but use the [Nori](scanner=noritsu). {scan_size=mid}
  - |
    U: I'M SENDING [5](rolls) ROLLS OF [ULTRAMAX 400](stock), [PROOFS](scan_size=base) ONLY, [NO RUSH](rush=False)
  - |
    U: I have [Velvia 100](stock) for the [chrome](process=e6) run.
    A: How many rolls, and in which format?
    U: It's [nine](rolls), all [6x9](format=120).
    A: And how would you like them back?
    U: Leave them [long](negatives=uncut), please.
    A: When will they reach us?
    U: I can come by [tomorrow](drop_off).
  - |
    U: Whatever you do [don't cut](negatives=uncut) them, they're panoramas on [35mm](format=135) [Aerocolor](stock).
  - |
    U: I'll come in on Tuesday, no sorry, [Thursday](drop_off), with [3](rolls) rolls of [mono](process=bw).
  - |
    U: Please run my [Portra 800](stock) as [colour neg](process=c41).
    A: Shall we push it [one stop](push=push_1), as you did last time?
    U: No, [straight](push=box) this time, it was a bright day.
  - |
    U: Do you sell Portra over the counter, and are you open on Sunday?
  - |
    U: For the exhibition I need [archival](scan_size=max) files off the [Nori](scanner=noritsu), and it's [hot](rush=True).
  - |
    U: I've got [2](rolls) rolls of [Delta 400](stock) to send in.
    A: That is [2](rolls) rolls of [Delta 400](stock).
    U: Wait, I've looked at the box and it's actually [Ilford SFX](stock).
  - |
    U: hello i have [four](rolls) films with [remjet](process=ecn2), i want please [socials](scan_size=base) and negatives in [strips](negatives=cut_sleeved)
  - |
    U: I can drop my [4x5](format=sheet) off any day you like, there are [20](rolls) sheets. {drop_off=dontcare}
  - |
    U: Could you [pull a stop](push=pull_1) on my [Fomapan 200](stock)?
    A: Yes. Would you like the rush service for £8?
    U: No thanks, I can wait. {rush=False}
  - |
    U: I like the [Fuji](scanner=frontier) colours, so use that for my [Kodak Gold](stock), and [bin](negatives=discard) the negs after.
  - |
    U: I'm posting [eleven](rolls) rolls of [medium format](format=120).
    A: Do you know what scans you would like?
    U: I haven't decided yet, but they'll be with you on [the 22nd](drop_off).
  - |
    U: Book in [one](rolls) roll of [CineStill 400D](stock) for [workers](scan_size=mid).
    A: Would you like it on the [Noritsu](scanner=noritsu)?
    U: Does that cost any more?
    A: No, the price is the same.
    U: Then yes, go ahead. {scanner=noritsu}
  - |
    U: I print in the darkroom, so [no scans](scan_size=none), just [B&W](process=bw) dev at [+1](push=push_1).
  - |
    U: My [Provia 100F](stock) should go [up one](push=push_1).
    A: I have noted a [one-stop push](push=push_1).
    U: Actually clear that, I need to check my meter notes first. {push=}
  - |
    U: The last 4 rolls came back in strips, but I want these [two](rolls) [in the can](negatives=uncut).
  - |
    A: Welcome back. When are you planning to bring the film in?
    U: Probably [Saturday](drop_off), and it's [6](rolls) rolls of [cine](process=ecn2) stock.
  - |
    U: Please scan my [Pro Image 100](stock) on the [HS-1800](scanner=noritsu).
    A: Certainly. At which size?
    U: Give me [the big ones](scan_size=max). What have you got down for the negatives? {?negatives}
  - |
    U: It can sit in the [normal queue](rush=False), it's only [three](rolls) rolls of [135](format) [CN](process=c41) from the weekend.
  - |
    U: I've [five](rolls) rolls of [Double-X](stock) needing [two stops of push](push=push_2).
    A: Is that [black and white](process=bw) processing?
    U: Yes it is, and I'd like it to [jump the queue](rush=True). {process=bw}
  - |
    U: I don't need archival, [16-base](scan_size=mid) is plenty for [6x7](format=120), and I'll be in [this afternoon](drop_off).
