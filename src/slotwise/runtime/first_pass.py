"""Among several services, picks the few that are worth reading, and settles which of those a turn is about."""

import math
from collections.abc import Callable, Mapping, Sequence

import numpy as np

from slotwise.features.word_index import WordIndex, words_of
from slotwise.runtime.onnx_model import log_odds
from slotwise.state import Reading, Record

ALL_READ_UP_TO = 5
"""So few services are all read, and the ranking only settles their claims."""
CLAIM = 0.5
"""The relevance from which a reading claims the turn."""
SECOND_CLAIM = 0.9
"""The same beside a likelier service. It is high because training shows few of the turns that are another's."""
FIRST_READ, MOST_READ = 4, 8
"""How many of the best services may be read at once, and in all while none of them claims the turn."""

# Scores are natural logarithms of odds. "Relative" ones are added to the log of the number of services,
# since the more there are, the less likely a change to any one of them is.
_JUST_ACTIVE, _ALSO_ACTIVE = -1.0, -2.0  # relative: the last turn's likeliest service, and its others
_HAS_VALUES = 2.0
_CLOSE, _CONCEIVABLE = 4.0, 6.0  # how far behind the best a service may be, to be read at once or at all
_SECOND_READ, _SECOND_TAKEN = 0.0, 1.5  # relative: what a second service needs from words that others do not explain
_FIRST_RELEVANCE, _SECOND_RELEVANCE = 1.5, 0.5  # the weight of the model's own odds


class Ranking:
    """A conversation's services, by how well they suit one exchange and the talk so far."""

    def __init__(
        self, index: WordIndex, record: Record, user: str, services: Sequence[str], active: Sequence[str]
    ) -> None:
        said = words_of(user)
        prompt = [] if record.answered else words_of(" ".join(passage.text for passage in record.assistant))
        evidence = index.evidence(said + prompt, services)  # [words, services]
        self.active, self.crowd = active, math.log(len(services))
        self.columns = {name: column for column, name in enumerate(services)}
        self.from_user = evidence[: len(said)]
        self.scores: dict[str, float] = dict(zip(services, evidence.sum(0).tolist(), strict=True))
        filled = {name for name, state in record.states.items() if state.values and name in self.scores}
        for name in filled:
            self.scores[name] += _HAS_VALUES
        # The record has the last turn's likeliest service last.
        for place, name in enumerate(name for name in reversed(list(record.states)) if name in active):
            self.scores[name] += self.crowd + (_ALSO_ACTIVE if place else _JUST_ACTIVE)
        # After a mere greeting some service is active too, but it has no right to the next turn's values.
        self.under_way = filled.intersection(active)
        self.order = sorted(services, key=self.scores.__getitem__, reverse=True)

    def shortlist(self) -> list[str]:
        """The services just active, those close to the best, and one for any words that none of these explains."""
        if len(self.order) <= ALL_READ_UP_TO:
            return self.order
        chosen = list(dict.fromkeys([*self.active, *self._within(_CLOSE, FIRST_READ)]))
        beyond = self._beyond(chosen)
        other = max(beyond, key=beyond.__getitem__)
        return [*chosen, other] if beyond[other] >= self.crowd + _SECOND_READ else chosen

    def read(self, reader: Callable[[Sequence[str]], dict[str, Reading]]) -> dict[str, Reading]:
        """The shortlist's readings, and further ones until a service claims the turn."""
        readings = reader(self.shortlist())
        for name in self._within(_CONCEIVABLE, MOST_READ):
            if name not in readings and all(reading.relevance < CLAIM for reading in readings.values()):
                readings |= reader([name])
        return readings

    def about(self, readings: Mapping[str, Reading]) -> list[str]:
        """The turn's services, the likeliest last. A claim alone is not enough, as many would claim a date or name."""
        odds = {name: log_odds(reading.relevance) for name, reading in readings.items()}
        best, *others = sorted(odds, key=lambda name: self.scores[name] + _FIRST_RELEVANCE * odds[name], reverse=True)
        about = [best]
        for name in others:
            if readings[name].relevance >= SECOND_CLAIM:
                being_left = name in self.under_way and best not in self.active  # "Yes, that one. Now a taxi"
                support = self._beyond(about)[name] + _SECOND_RELEVANCE * odds[name]
                if being_left or support >= self.crowd + _SECOND_TAKEN:
                    about.append(name)
        return about[::-1]

    def _within(self, margin: float, most: int) -> list[str]:
        return [name for name in self.order[:most] if self.scores[name] >= self.scores[self.order[0]] - margin]

    def _beyond(self, taken: Sequence[str]) -> dict[str, float]:
        """Each service's evidence from the user's words, over what these services explain."""
        explained = self.from_user[:, [self.columns[name] for name in taken]].max(1, keepdims=True, initial=0)
        return dict(zip(self.columns, np.maximum(self.from_user - explained, 0).sum(0).tolist(), strict=True))
