# Invented business; conversations are model-written and model-labelled.
service: colo_rack
description: Rent rack space in a data centre
slots:
  org: {}
  poc:
    description: on-site contact
  dc:
    choices: lon; fra; ams
  ru:
    type: integer
  kw:
    type: decimal
  bw:
    choices: 1g; 10g; 100g
  ab:
    description: A+B feeds
    choices: True; False
  xc:
    description: cross-connects
    list: true
  inst_dt:
    type: date
  term_mo:
    type: integer
conversations:
  - |
    U: We're [Larkspur Analytics](org) and we need [12](ru)U in [London](dc=lon) from [1 March](inst_dt).
  - |
    U: I'd like [20](ru) units in [Frankfurt](dc=fra), drawing about [3.5](kw) kW.
    A: Certainly. Do you need redundant power feeds?
    U: Yes, all our servers have two supplies. {ab=True}
  - |
    U: Can we get a [ten gig](bw=10g) port with cross-connects to [Cogent](xc) and [Lumen](xc)?
    A: I have added [Cogent](xc) and [Lumen](xc).
    U: Sorry, replace [Lumen](-xc) with [Arelion](xc).
  - |
    U: [Dana Kowalski](poc) will be racking the kit on [Tuesday](inst_dt) on behalf of [Finch Media](org).
  - |
    U: We want [4](ru)U in [Amsterdam](dc=ams).
    A: We offer contracts of [12](term_mo) or [36](term_mo) months.
    U: We'll take the shorter one, thanks. {term_mo=12}
  - |
    U: a [single feed](ab=False) is fine and so is [gigabit](bw=1g), its just [2](ru)u of backup boxes
  - |
    U: How much would a 100G port cost in Frankfurt, just out of interest?
  - |
    U: We'd sign for [24](term_mo) months at 5, no, [6](kw) kilowatts.
    A: Thank you. Which site would you prefer?
    U: Any of them will do. {dc=dontcare}
  - |
    A: Welcome to Ironvault. Which company is this for?
    U: It's for [Okapi Games](org), and we're looking at your [German](dc=fra) site.
    A: Who will be attending the install?
    U: That will be me, [Yusuf Demir](poc).
  - |
    U: We have 30U with another host in Paris, but from you we only need [10](ru), with [dual power](ab=True).
  - |
    U: Book the move-in for [14 June](inst_dt) at the [Docklands](dc=lon) hall.
    A: That is set for [14 June](inst_dt).
    U: Our hardware is delayed, so take the date off for now. {inst_dt=}
  - |
    U: I need a [100G](bw=100g) uplink and a patch to [AMS-IX](xc), for [42](ru) rack units.
  - |
    U: This is for [Bluefin Ltd](org), we need [8](ru)U.
    A: How much power will you draw?
    U: It should be around [1.8](kw).
    A: And for how many months?
    U: Let's say [18](term_mo).
  - |
    U: Not London, we need to be in the [Netherlands](dc=ams), going live [next Monday](inst_dt).
  - |
    U: We'd like [A+B](ab=True) power at [4](kw) kW.
    A: The second feed adds £90 a month.
    U: In that case [one feed](ab=False) will do.
  - |
    U: My manager Claire approved it, and [Tom Reilly](poc) is the one to call on the day. We want [10G](bw=10g) for [36](term_mo) months.
  - |
    U: How soon can we install [6](ru)U?
    A: I have [Thursday](inst_dt) or [the 19th](inst_dt) available.
    U: Is there a loading bay?
    A: Yes, it is open from 7am.
    U: Then the first date works. {inst_dt=Thursday}
  - |
    U: PLEASE QUOTE [16](ru)U, [2.5](kw)KW AND [1G](bw=1g) IN [FRA](dc=fra) FOR [NORDWIND GMBH](org)
  - |
    U: We need fibre to [Zayo](xc), [Colt](xc) and [LINX](xc).
    A: All three are on the order.
    U: Drop [Colt](-xc), we're leaving them in April.
  - |
    U: We push a lot of video, about 6 gigabits at peak.
    A: I would recommend the [10G](bw=10g) port for that.
    U: Sounds right, and put [Mei Tanaka](poc) as the contact. {bw=10g}
  - |
    U: I don't mind about the contract length, but we must be in the [UK](dc=lon) with [redundant feeds](ab=True). {term_mo=dontcare}
  - |
    U: Reserve [14](ru)U for [Helix Bio](org), please.
    A: I have reserved [14](ru)U.
    U: Make that [18](ru), I forgot the switches. What power did we agree? {?kw}
  - |
    U: We've 9 servers taking up [21](ru) units and pulling [5.2](kw) kW, to go in on [3 October](inst_dt).
  - |
    U: Our engineer [Pavel](poc) can install [tomorrow](inst_dt).
    A: Thank you. Shall I add a cross-connect to [DE-CIX](xc)?
    U: Yes please, and one to [GTT](xc) too. {xc=DE-CIX}
  - |
    U: I work at [Sable Trading](org) and we want the [hundred gig](bw=100g) option on a [60](term_mo) month deal.
  - |
    U: We're after [3](ru)U in [AMS](dc=ams).
    A: Would a [24](term_mo) month term suit you?
    U: That's too long for us, we could do [6](term_mo).
  - |
    U: Put [Grace Obi](poc) down for site access, with a [1 Gbps](bw=1g) line.
    A: I have listed [Grace Obi](poc).
    U: She's on leave, so it'll be [Martin Shaw](poc) instead.
  - |
    U: We [don't need a second feed](ab=False), just [0.8](kw) kW and a link to [Hurricane Electric](xc).
  - |
    U: We'd like [10](ru)U in [London](dc=lon) with [2](kw) kW.
    A: That hall is full, but [Amsterdam](dc=ams) has room.
    U: Okay, go there, and clear the power figure until I've measured it. {dc=ams} {kw=}
  - |
    U: Hi, I'm [Anil Rao](poc) from [Tessellate](org) and I'll be doing the install myself on [Friday](inst_dt).
    A: Great. What port speed do you need?
    U: I'm not sure yet, I'll ask our network team.
