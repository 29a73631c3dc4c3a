"""A Rasa action. Copy it into your actions package; run alone, it answers one request as the action server would.

pip install 'slotwise[rasa]'
"""

import asyncio
from datetime import datetime
from pathlib import Path

from slotwise import Tracker
from slotwise.integrations.rasa import SlotwiseAction


class TrackBooking(SlotwiseAction):
    slotwise = Tracker(Path(__file__).with_name("booking.yaml"))


if __name__ == "__main__":
    from rasa_sdk.executor import ActionExecutor

    executor = ActionExecutor()
    executor.register_action(TrackBooking)
    wednesday = datetime(2027, 3, 10, 14).timestamp()
    conversation = {
        "sender_id": "ada",
        "slots": dict.fromkeys(["people", "day", "time", "name", "seating", "slotwise_memory"]),
        "events": [{"event": "user", "text": "I'd like a table for four on Friday", "timestamp": wednesday}],
    }
    answer = asyncio.run(executor.run({"next_action": "action_slotwise", "tracker": conversation, "domain": {}}))
    for event in answer.events:
        if event["name"] != "slotwise_memory":
            print(event)
