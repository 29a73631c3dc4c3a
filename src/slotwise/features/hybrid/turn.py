"""The arrays for reading one exchange on behalf of one service."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from slotwise.features.hybrid.exchange import PIECE_TRAITS, Exchange
from slotwise.features.hybrid.matching import match, stems
from slotwise.features.hybrid.memory import Entry, recall
from slotwise.features.hybrid.service import ServiceText, read_choices
from slotwise.features.vocabulary import Arrays, Floats
from slotwise.schema import Intent, Slot
from slotwise.state import ServiceState

PIECE_FEATURES = PIECE_TRAITS + 8
QUERY_FEATURES = 34
ENTRY_FEATURES = 22
PAIR_FEATURES = 8

# The axes of each array whose length varies.
TURN_AXES = {
    "words": (0,),  # [pieces, width]
    "piece_features": (0,),  # [pieces, PIECE_FEATURES]
    "query_features": (0,),  # [segments, QUERY_FEATURES]
    "held": (0,),  # [slots, width]
    "choice_matches": (0, 1),  # [choices, pieces, 2]
    "entry_gists": (0,),  # [entries, (value, slot name, slot description, service), width]
    "entry_features": (0,),  # [entries, ENTRY_FEATURES]
    "entry_sources": (0, 1),  # [entries, slots]
    "entry_matches": (0, 1),  # [entries, pieces]
    "pair_features": (0, 1),  # [slots, entries, PAIR_FEATURES]
    "open_pairs": (0, 1),  # [slots, entries]
}

_SERVICE_FLAGS, _SLOT_FLAGS, _INTENT_FLAGS, _MATCH_FLAGS = slice(0, 6), slice(6, 23), slice(23, 26), slice(26, 34)


@dataclass
class TurnView:
    """An exchange and the state before it, as one service sees them. `turn` counts the user's earlier messages."""

    text: ServiceText
    exchange: Exchange
    states: Mapping[str, ServiceState]
    turn: int
    text_of: Callable[[str], ServiceText]

    @cached_property
    def state(self) -> ServiceState:
        return self.states.get(self.text.service.name) or ServiceState()

    @cached_property
    def entries(self) -> list[Entry]:
        return recall(self.states, self.text.service.name)

    @cached_property
    def _entry_choices(self) -> list[dict[int, str]]:
        return [self.text.labels_for(entry.value.label) for entry in self.entries]

    def entry_label(self, slot: int, entry: int) -> str | None:
        """What a slot would hold if it took an entry, or None if it cannot."""
        if read_choices(self.text.service.slots[slot]):
            return self._entry_choices[entry].get(slot)
        value = self.entries[entry].value
        return value.label if self._is_own(self.entries[entry], slot) else value.text

    def _is_own(self, entry: Entry, slot: int) -> bool:
        return entry.service == self.text.service.name and entry.slot == self.text.service.slots[slot].name

    def is_item(self, slot: int, entry: int) -> bool:
        """Whether the entry is on this slot's list, so that choosing it takes it off."""
        own = self._is_own(self.entries[entry], slot)
        return own and self.text.service.slots[slot].is_list and not self.entries[entry].mentioned

    def arrays(self) -> Arrays:
        """The inputs of `HybridNetwork.read_turn`, for one example. An empty memory gets one blank entry."""
        text, exchange, vocabulary = self.text, self.exchange, self.text.vocabulary
        choice_matches, entry_matches = self._matches()  # [choices, pieces, 2], [entries, pieces, 2]
        count, slots = len(entry_matches), len(text.service.slots)
        sources = np.zeros((count, slots), np.float32)
        kinds = np.zeros((3, count), np.float32)  # held here, mentioned here, from another service
        gists = np.zeros((count, 4, vocabulary.width), np.float32)
        for number, entry in enumerate(self.entries):
            source = self.text_of(entry.service)
            slot = source.service.positions[entry.slot]
            gists[number, 0] = vocabulary.gist(entry.value.label)
            gists[number, 1:] = source.gists[slot]
            if entry.service == text.service.name:
                sources[number, slot] = kinds[int(entry.mentioned), number] = 1
            else:
                kinds[2, number] = 1
        held = sources.T * kinds[0]  # [slots, entries]
        by_kind = (entry_matches * kinds[:, :, None, None]).max(1)
        entry_said = self._by_speaker(entry_matches)  # [entries, 4]
        slot_said = [
            _owners_best(text.choice_slots.T, self._by_speaker(choice_matches)),
            _owners_best(held, entry_said),
        ]
        pairs, open_pairs = self._pair_features(sources, held, gists)
        return {
            "words": vocabulary.embed(exchange.ids),
            "piece_features": np.concatenate([exchange.traits, choice_matches.max(0), *by_kind], 1),
            "query_features": self._query_features(np.concatenate(slot_said, 1)),
            "held": held @ gists[:, 0],
            "choice_matches": choice_matches,
            "entry_gists": gists,
            "entry_features": self._entry_features(entry_said),
            "entry_sources": sources,
            "entry_matches": entry_matches.sum(2),
            "pair_features": pairs,
            "open_pairs": open_pairs,
        }

    def _matches(self) -> tuple[Floats, Floats]:
        phrases, exchange = self.text.phrases, self.exchange
        remembered = [stems(entry.value.label) for entry in self.entries] or [()]
        found = match([*exchange.stems, ""], [phrase for _, phrase in phrases] + remembered)
        found = found[:, exchange.stem_of_piece]  # the blank word at -1 serves punctuation
        choices = np.zeros((len(self.text.choice_slots), *found.shape[1:]), np.float32)
        for row in np.flatnonzero(found[: len(phrases)].any((1, 2))):
            np.maximum(choices[phrases[row][0]], found[row], out=choices[phrases[row][0]])
        return choices, found[len(phrases) :]

    def _by_speaker(self, matches: Floats) -> Floats:
        split = self.exchange.user_start
        return np.concatenate([matches[:, :split].max(1), matches[:, split:].max(1)], 1)

    def _query_features(self, slot_said: Floats) -> Floats:
        service, state = self.text.service, self.state
        slots = slice(1, 1 + len(service.slots))
        features = np.zeros((slots.stop + len(service.intents), QUERY_FEATURES), np.float32)
        others = [other.last_turn for name, other in self.states.items() if name != service.name]
        features[:, _SERVICE_FLAGS] = (
            False,
            state.last_turn is None,
            state.last_turn == self.turn - 1,
            self.turn - 1 in others,
            bool(service.intents),
            state.intent is not None,
        )
        features[0, 0] = 1
        active = service.intent(state.intent)
        features[slots, _SLOT_FLAGS] = np.concatenate(
            [self.text.traits, [self._slot_flags(slot, active) for slot in service.slots]], 1
        )
        features[slots, _MATCH_FLAGS] = slot_said
        for row, intent in enumerate(service.intents, slots.stop):
            features[row, _INTENT_FLAGS] = True, intent.name == state.intent, intent.transactional
        return features

    def _slot_flags(self, slot: Slot, active: Intent | None) -> tuple[bool, ...]:
        value = self.state.values.get(slot.name)
        age = self.turn - value.turn if value else 0
        return (
            active is not None and slot.name in active.required,
            active is not None and slot.name in active.optional,
            value is not None,
            value is not None and value.dontcare,
            value is not None and age <= 1,
            value is not None and age == 2,
            slot.name in self.state.mentions,
        )

    def _entry_features(self, said: Floats) -> Floats:
        features = np.zeros((len(said), ENTRY_FEATURES), np.float32)
        features[:, :4] = said
        for number, entry in enumerate(self.entries):
            age, last_turn = self.turn - entry.value.turn, self.states[entry.service].last_turn
            features[number, 4:] = (
                True,
                entry.service == self.text.service.name,
                entry.mentioned,
                entry.value.source == "choice",
                entry.value.text is None,
                *(age <= limit for limit in (1, 2, 3, 5, 8)),
                entry.siblings > 1,
                *(entry.siblings > 1 and entry.rank == rank for rank in (0, 1, 2, entry.siblings - 1)),
                last_turn == self.turn - 1,
                last_turn is not None and last_turn >= (self.state.last_turn or 0),
                entry.slot in self.states[entry.service].values,
            )
        return features

    def _pair_features(self, sources: Floats, held: Floats, gists: Floats) -> tuple[Floats, Floats]:
        """[slots, entries, PAIR_FEATURES], and which pairs are possible, [slots, entries]."""
        slots = self.text.service.slots
        pairs = np.zeros((*held.shape, PAIR_FEATURES), np.float32)
        is_list = np.array([slot.is_list for slot in slots])[:, None]
        pairs[..., 0] = held * is_list
        pairs[..., 1] = sources.T
        pairs[..., 2] = self.text.gists[:, 0] @ gists[:, 1].T
        pairs[..., 3] = self.text.gists[:, 1] @ gists[:, 2].T
        pairs[..., 4] = pairs[..., 2] > 0.999
        pairs[..., 5] = held @ (gists[:, 0] @ gists[:, 0].T > 0.999)
        pairs[..., 6] = pairs[..., 5].max(0)
        pairs[..., 7] = self.text.gists[:, 0] @ gists[:, 0].T
        has_text = np.array([entry.value.text is not None for entry in self.entries] or [False])
        possible = self.text.takes_text * np.maximum(has_text, sources.T)
        for number, labels in enumerate(self._entry_choices):
            for slot in labels:
                possible[slot, number] = 1
        return pairs, (possible * (1 - held * ~is_list)).astype(np.float32)


def _owners_best(owns: Floats, features: Floats) -> Floats:
    """Each owner's greatest features: [owners, things] and [things, n] to [owners, n]."""
    best: Floats = (owns[:, :, None] * features).max(1)
    return best
