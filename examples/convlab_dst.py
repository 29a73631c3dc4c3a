"""A tracker driven as ConvLab-3's PipelineAgent drives it. ConvLab itself is not needed.

With ConvLab: PipelineAgent(nlu=None, dst=dst, policy=policy, nlg=nlg, name="sys")
"""

from datetime import datetime
from pathlib import Path

from slotwise import Tracker
from slotwise.integrations.convlab import SlotwiseDST

dst = SlotwiseDST(Tracker(Path(__file__).with_name("booking.yaml")), now=datetime(2027, 3, 10, 14))
dst.init_session()
dst.state["history"].append(["sys", "null"])
for said, reply in [("I'd like a table for four on Friday", "What time?"), ("at 7 pm", "Booked.")]:
    dst.state["history"].append(["user", said])
    print(dst.update(said)["belief_state"])
    dst.state["history"].append(["sys", reply])
