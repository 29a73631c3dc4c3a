# Invented business; conversations are model-written and model-labelled.
service: colo_rack
conversations:
  - |
    U: [Marlow Robotics](org) would like [24](ru)U in [Frankfurt](dc=fra), starting [5 April](inst_dt).
  - |
    U: We need room for [7](ru) units in [Amsterdam](dc=ams) at roughly [1.2](kw) kW.
    A: Of course. Would you like two independent power feeds?
    U: No, it's only a test rig. {ab=False}
  - |
    U: Please set up [gigabit](bw=1g) and cross-connects to [NTT](xc) and [Telia](xc).
    A: I have [NTT](xc) and [Telia](xc) on the order.
    U: Can you swap [NTT](-xc) for [Tata](xc)?
  - |
    U: On [Wednesday](inst_dt) [Kestrel Payments](org) is sending [Omar Haddad](poc) to rack everything.
  - |
    U: I'm looking for [11](ru)U in the [UK](dc=lon).
    A: You can commit for [24](term_mo) or [48](term_mo) months.
    U: The longer one, if it's cheaper. {term_mo=48}
  - |
    U: its production so we want [dual feeds](ab=True) and a [10 gig](bw=10g) port for our [15](ru)u
  - |
    U: Is Cogent on-net in Amsterdam, and what do you normally charge per kilowatt?
  - |
    U: We want [3](kw) kW on a contract of 12, sorry, [18](term_mo) months.
    A: Noted. What uplink speed would you like?
    U: Whatever comes as standard, we don't care. {bw=dontcare}
  - |
    A: Hello, you've reached Ironvault. Who is the account for?
    U: The company is [Juniper Health](org), and we'd like the [Dutch](dc=ams) site.
    A: And who should we expect at the door?
    U: Our sysadmin, [Femke Visser](poc), will be there.
  - |
    U: Our office rack is 42U but we're only moving [9](ru) of it, on a [single feed](ab=False).
  - |
    U: We'll install in [Germany](dc=fra) on [20 January](inst_dt).
    A: I have booked [20 January](inst_dt) for you.
    U: Forget that date, customs is holding the pallets. {inst_dt=}
  - |
    U: Give us [30](ru) rack units, a patch to [LONAP](xc) and the [100 gig](bw=100g) uplink.
  - |
    U: I'm enquiring for [Copperleaf Studios](org) about [5](ru)U.
    A: What is the expected power draw?
    U: I'd estimate [0.9](kw).
    A: How many months would you like to sign for?
    U: We can commit to [12](term_mo).
  - |
    U: Frankfurt is no good for compliance, so it has to be [London](dc=lon), from [next Thursday](inst_dt).
  - |
    U: We can manage with [one feed](ab=False) at [2.2](kw) kW.
    A: Please note that maintenance would then mean downtime.
    U: Oh, then we'd better have [A and B](ab=True).
  - |
    U: Steve in finance pays the bills, but [Nadia Petrova](poc) is the on-site person. We'd like [1G](bw=1g) for [24](term_mo) months.
  - |
    U: When could you take [13](ru)U of storage?
    A: We could do [Monday](inst_dt) or [the 27th](inst_dt).
    U: Do you supply cage nuts?
    A: Yes, they are free of charge.
    U: Great, book the second date. {inst_dt=the 27th}
  - |
    U: NEED [22](ru)U IN [LON](dc=lon) WITH [4.5](kw)KW AND [10G](bw=10g) FOR [APEX FREIGHT](org)
  - |
    U: We'd like to be patched to [Vodafone](xc), [euNetworks](xc) and [BT](xc).
    A: I have requested all three.
    U: Actually we won't need [BT](-xc).
  - |
    U: It's a small mail server with hardly any traffic.
    A: Then a [1G](bw=1g) port should be plenty.
    U: Fine by me, and the contact is [Colin Birch](poc). {bw=1g}
  - |
    U: Any location is okay provided we get [redundant power](ab=True) and [8](kw) kilowatts. {dc=dontcare}
  - |
    U: Please hold [26](ru)U for [Quillon Security](org).
    A: That is [26](ru)U on hold.
    U: Sorry, [28](ru). And what install date do you have for us? {?inst_dt}
  - |
    U: The 4 GPU boxes fill [16](ru) units and draw [11.5](kw) kW, and we'd bring them on [8 November](inst_dt).
  - |
    U: [Ravi](poc) from our team will come in [this Friday](inst_dt).
    A: Thanks. Many customers also take a link to [NL-ix](xc). Would you like one?
    U: Yes, add it, along with [Liberty Global](xc). {xc=NL-ix}
  - |
    U: I'm with [Driftwood FM](org), and we'd take [ten gig](bw=10g) over [36](term_mo) months.
  - |
    U: We only need [1](ru)U in [FRA](dc=fra).
    A: Our usual term is [12](term_mo) months. Is that acceptable?
    U: Not really, the project only lasts [9](term_mo).
  - |
    U: The site contact is [Hannah Berg](poc) and we want [100G](bw=100g).
    A: I have put down [Hannah Berg](poc).
    U: Change that to [Jonas Lind](poc), she's moved teams.
  - |
    U: We need [1.5](kw) kW, [no redundancy on the power](ab=False), and fibre to [Cloudflare](xc).
  - |
    U: Could we have [18](ru)U in [Amsterdam](dc=ams)?
    A: There is a waiting list there, but [Frankfurt](dc=fra) is available now.
    U: That'll do, put us there. {dc=fra}
  - |
    U: This is [Beth Conway](poc) at [Orchard Legal](org), and I'll be on site myself on [the 11th](inst_dt).
    A: Thank you. How much power do you need?
    U: I don't know yet, I have to check the labels.
  - |
    U: Our current lease ends on 30 June, so we'd like to move into [Docklands](dc=lon) on [23 June](inst_dt).
  - |
    U: Dear sales, [Vantage Maps plc](org) requires [40](ru) rack units with [A+B feeds](ab=True) for a term of [60](term_mo) months.
  - |
    U: If we went for 100G, would there be a setup fee?
    A: Yes, there is a one-off fee of £500.
    U: We'll stay with [10G](bw=10g) then.
  - |
    U: um we need like [six](ru) U and, uh, [two](kw) kilowatts in the [Netherlands](dc=ams)
  - |
    U: Sign us up for [36](term_mo) months in [London](dc=lon).
    A: That is a [36](term_mo) month term.
    U: Legal hasn't agreed, so leave the term blank for now. {term_mo=}
  - |
    U: We don't want Cogent, just a cross-connect to [Arelion](xc) and a [1 Gbps](bw=1g) port.
  - |
    U: We're [Pinwheel Labs](org) and we need some rack space.
    A: Certainly. How much space and power?
    U: About [10](ru) units and [2.4](kw) kW.
    A: Which site would you like?
    U: The [German](dc=fra) one is closest to our users.
    A: And when will you move in?
    U: We're aiming for [2 February](inst_dt).
  - |
    U: Can [Diego Marín](poc) bring the servers on Monday, no wait, [Tuesday](inst_dt)?
  - |
    U: What would you suggest for [12](ru)U of web servers?
    A: I would go for [3](kw) kW and a [10G](bw=10g) port.
    U: The power sounds right, but [gigabit](bw=1g) is enough. {kw=3}
  - |
    U: I left my badge in the London hall on Friday, could someone look for it?
  - |
    U: hello we are [Baltika Soft](org), we want [4](ru) units for [24](term_mo) months with [two power feeds](ab=True)
  - |
    U: The install date doesn't matter to us, we just need [hundred gig](bw=100g) in [AMS](dc=ams). {inst_dt=dontcare}
  - |
    U: Allow [7](kw) kW for our cabinet, please.
    A: I have allowed [7](kw) kW.
    U: I've redone the sums and it's nearer [7.8](kw).
  - |
    U: We resell to Acme, but the contract should be in the name of [Northgate Hosting](org), for [12](term_mo) months.
  - |
    U: Please connect us to [Megaport](xc).
    A: That is added. Do you need any others?
    U: Yes, [Sparkle](xc) as well, and [Lena Fischer](poc) will meet your technician.
  - |
    U: We'd like [32](ru)U at [6.5](kw) kW, installed [the first week of May](inst_dt), with [dual power](ab=True).
  - |
    U: I need space in [Frankfurt](dc=fra).
    A: How many rack units would that be?
    U: First, the company name is [Halden Energy](org).
    A: Thank you. And the number of units?
    U: We'll need [19](ru).
  - |
    U: We've been with our old host for 48 months, and with you we'd only sign for [6](term_mo) to begin with.
  - |
    U: Can we move in on [Saturday](inst_dt)?
    A: We don't do weekend installs, but [Monday](inst_dt) is open.
    U: No, we're busy then, so make it [Wednesday](inst_dt).
  - |
    U: One gig won't cope, so give us the [10 Gbps](bw=10g) uplink and a link to [DE-CIX](xc).
  - |
    U: [Sam Whitlock](poc) is our contact for the [8](ru)U install.
    A: I will arrange a pass for [Sam Whitlock](poc).
    U: Take that name off, please, we haven't settled who's going. {poc=}
  - |
    U: It's for my own firm, [Moss & Tern](org), just [2](ru)U and [0.5](kw) kW in [London](dc=lon).
  - |
    U: We want a [100G](bw=100g) port for [48](term_mo) months.
    A: Shall I include A and B power?
    U: Yes, definitely include that. {ab=True}
  - |
    U: Put us down for [5](kw) kW and [3](ru) units.
    A: That is [3](ru)U with [5](kw) kW.
    U: I mixed those up, it's [5](ru) units and [3](kw) kW.
  - |
    U: Our CTO toured Amsterdam in March, but we've chosen [Frankfurt](dc=fra), and [Ines Duarte](poc) will do the racking.
  - |
    A: Good afternoon. What date would you like to install?
    U: We were hoping for [17 August](inst_dt), and we [won't need a second feed](ab=False).
  - |
    U: Order cross-connects to [Orange](xc) and [RETN](xc) for [Skylark Telecom](org).
    A: Both have been ordered.
    U: Cancel [Orange](-xc), please. Which site are we in again? {?dc}
  - |
    U: I'm easy on both the site and the term, I only need [14](ru)U by [tomorrow](inst_dt). {dc=dontcare} {term_mo=dontcare}
  - |
    U: We'd like [gigabit](bw=1g) and [1](kw) kW.
    A: I can offer [London](dc=lon) or [Amsterdam](dc=ams) for that.
    U: The first one, and for [30](term_mo) months. {dc=lon}
  - |
    U: hi can [kwame boateng](poc) get in on [12 sept](inst_dt) to fit [25](ru)u for [goldcrest bank](org)
