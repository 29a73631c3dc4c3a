"""A service as the encoder reads it: one segment of text, and one query, for the service, each slot and each intent."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from slotwise.dialogue import plain
from slotwise.errors import SchemaError
from slotwise.features.hybrid.matching import stems
from slotwise.features.names import as_words
from slotwise.features.vocabulary import BLOCKED, Arrays, Floats, Vocabulary
from slotwise.schema import Intent, Scalar, Service, Slot

MAX_SEGMENT_PIECES = 512
MAX_READ_CHOICES = 48
MAX_READ_CHARACTERS = 700
"""A slot with more or longer choices is a catalogue: the model finds a span, which is then looked up."""
CATALOGUE_EXAMPLES = 3
SCHEMA_WEIGHT = 64
"""However long a service's text is, it competes for the exchange's attention like this many pieces."""

# The axes of each array whose length varies.
SEGMENT_AXES = {"words": (0,), "positions": (0,), "segment_pooling": (1,), "choice_pooling": (0, 1)}
SERVICE_AXES = {
    "queries": (0,),  # [segments, width]
    "meanings": (0,),  # [segments, width]
    "choice_meanings": (0,),  # [choices, width]
    "choice_gists": (0,),  # [choices, width]
    "keys_": (2,),  # for each layer, [heads, head width, schema pieces]
    "values_": (1,),  # for each layer, [heads, schema pieces, head width]
    "query_bias": (0, 1),  # [segments, schema pieces]
    "piece_bias": (1,),  # [1, schema pieces]
    "choice_slots": (0, 1),  # [choices, slots]
    "slot_gists": (0,),  # [slots, 3, width]
    "is_slot": (0,),  # [slots], all ones until it is padded
    "names_intent": (0,),  # [segments]; the service's own stands for no intent
}

_TYPE_WORDS = {"integer": "number", "decimal": "number", "datetime": "date and time", "boolean": "", "text": ""}


def read_choices(slot: Slot) -> tuple[Scalar, ...]:
    """The choices that the model itself picks from."""
    few = len(slot.choices) <= MAX_READ_CHOICES and sum(map(len, slot.labels)) <= MAX_READ_CHARACTERS
    return slot.choices if few else ()


def is_yes_or_no(slot: Slot) -> bool:
    return len(slot.choices) == 2 and {label.lower() for label in slot.labels} == {"true", "false"}


def _traits(slot: Slot, intents: Sequence[Intent]) -> tuple[bool, ...]:
    return (
        True,
        bool(read_choices(slot)),
        is_yes_or_no(slot),
        bool(slot.choices) and str(slot.choices[-1]).isdigit(),
        slot.is_list,
        not slot.from_text,
        any(slot.name in intent.required and intent.transactional for intent in intents),
        any(slot.name in intent.required and not intent.transactional for intent in intents),
        any(slot.name in intent.optional and intent.transactional for intent in intents),
        any(slot.name in intent.optional and not intent.transactional for intent in intents),
    )


def _name(part: Service | Slot | Intent) -> str:
    return as_words(part.name if isinstance(part, Service) else part.title or part.name)


def _heading(part: Service | Slot | Intent) -> str:
    return f"{_name(part)} : {part.description}" if part.description else _name(part)


def _slot_heading(slot: Slot) -> str:
    heading = _heading(slot)
    if slot.choices and not read_choices(slot):
        return f"{heading}, such as {', '.join(map(str, slot.choices[:CATALOGUE_EXAMPLES]))}"
    type_word = _TYPE_WORDS.get(slot.type, slot.type)
    return f"{heading} ({type_word})" if type_word and not slot.choices else heading


def _choice_wordings(slot: Slot, label: str) -> tuple[str, ...]:
    if is_yes_or_no(slot):
        return ("yes" if label.lower() == "true" else "no",)
    own, others = as_words(label) or label, slot.synonyms.get(label, ())
    # The encoder reads the first wording, and a code such as 2 or "r" would tell it nothing.
    return (*others, own) if len(label) <= 2 or label.isdigit() else (own, *others)


@dataclass(frozen=True)
class Segment:
    ids: list[int]
    name_pieces: int
    """How many pieces after the first make up the name."""
    choice_ranges: list[slice]


@dataclass(frozen=True)
class Choice:
    slot: int
    label: str
    wordings: tuple[str, ...]


class ServiceText:
    """Everything about a service that does not depend on the conversation. Each part is built on first use."""

    def __init__(self, service: Service, vocabulary: Vocabulary) -> None:
        self.service = service
        self.vocabulary = vocabulary
        self.choices = [
            Choice(index, str(choice), _choice_wordings(slot, str(choice)))
            for index, slot in enumerate(service.slots)
            for choice in read_choices(slot)
        ]
        self.choice_numbers = {(choice.slot, choice.label): number for number, choice in enumerate(self.choices)}

    @cached_property
    def phrases(self) -> list[tuple[int, tuple[str, ...]]]:
        """Each wording that can be matched literally, as stems, after its choice's number."""
        return [
            (number, phrase)
            for number, choice in enumerate(self.choices)
            if not is_yes_or_no(self.service.slots[choice.slot])
            for phrase in dict.fromkeys(map(stems, (choice.label, *choice.wordings)))
        ]

    @cached_property
    def _choices_by_wording(self) -> dict[object, list[Choice]]:
        found: dict[object, list[Choice]] = defaultdict(list)
        for choice in self.choices:
            for wording in (plain(choice.label), *map(stems, (choice.label, *choice.wordings))):
                found[wording].append(choice)
        return dict(found)

    def labels_for(self, text: str) -> dict[int, str]:
        """The label that some words have in each slot where they name exactly one choice."""
        labels: dict[int, str] = {}
        # Stems take "two" for 2, but cannot tell C++ from C#, so the exact spelling has the last word.
        for wording in (stems(text), plain(text)):
            if named := {(choice.slot, choice.label) for choice in self._choices_by_wording.get(wording, ())}:
                counts = Counter(slot for slot, _ in named)
                labels |= {slot: label for slot, label in named if counts[slot] == 1}
        return labels

    @cached_property
    def gists(self) -> Floats:
        """[slots, (name, description, service), width]."""
        gist, service = self.vocabulary.gist, _heading(self.service)
        texts = [(_name(slot), slot.description or _name(slot), service) for slot in self.service.slots]
        return np.array([list(map(gist, row)) for row in texts], np.float32)

    @cached_property
    def traits(self) -> Floats:
        """[slots, traits]: the features of a query that no conversation changes."""
        return np.array([_traits(slot, self.service.intents) for slot in self.service.slots], np.float32)

    @cached_property
    def takes_text(self) -> Floats:
        """[slots, 1]."""
        return np.array([[not read_choices(slot)] for slot in self.service.slots], np.float32)

    @cached_property
    def choice_slots(self) -> Floats:
        """[choices, slots], one-hot."""
        owners = np.array([choice.slot for choice in self.choices] or [-1])
        return np.array(owners[:, None] == np.arange(len(self.service.slots)), np.float32)

    @cached_property
    def segments(self) -> list[Segment]:
        service, vocabulary = self.service, self.vocabulary
        parts: list[Service | Slot | Intent] = [service, *service.slots, *service.intents]
        headings = [_slot_heading(part) if isinstance(part, Slot) else _heading(part) for part in parts]
        segments = [
            Segment([vocabulary.start, *vocabulary.encode(heading).ids], len(vocabulary.encode(_name(part))), [])
            for part, heading in zip(parts, headings, strict=True)
        ]
        colon, comma = vocabulary.encode(": ,").ids
        for choice in self.choices:
            segment = segments[1 + choice.slot]
            segment.ids.append(comma if segment.choice_ranges else colon)
            pieces = vocabulary.encode(choice.wordings[0]).ids or [vocabulary.mask]
            segment.choice_ranges.append(slice(len(segment.ids), len(segment.ids) + len(pieces)))
            segment.ids.extend(pieces)
        for part, segment in zip(parts, segments, strict=True):
            if len(segment.ids) > MAX_SEGMENT_PIECES:
                raise SchemaError(
                    f"service {service.name!r}: the description and choices of {part.name!r} come to "
                    f"{len(segment.ids)} word pieces; the limit is {MAX_SEGMENT_PIECES}"
                )
        return segments

    def arrays(self, segments: Sequence[Segment]) -> Arrays:
        """The inputs of `HybridNetwork.read_segments`. Segments without any choice get one blank choice."""
        ids = [piece for segment in segments for piece in segment.ids]
        whole = np.zeros((len(segments), len(ids)), np.float32)
        choices = np.zeros((sum(len(segment.choice_ranges) for segment in segments) or 1, len(ids)), np.float32)
        offset = row = 0
        for number, segment in enumerate(segments):
            # The name counts for half of what a segment means.
            whole[number, offset + 1 : offset + len(segment.ids)] = 0.5 / len(segment.ids)
            whole[number, offset + 1 : offset + 1 + segment.name_pieces] += 0.5 / max(segment.name_pieces, 1)
            for pieces in segment.choice_ranges:
                choices[row, offset:][pieces] = 1 / (pieces.stop - pieces.start)
                row += 1
            offset += len(segment.ids)
        return {
            "words": self.vocabulary.embed(ids),
            "positions": np.concatenate([np.arange(len(segment.ids)) for segment in segments]),
            "segment_pooling": whole,
            "choice_pooling": choices,
        }

    def layout(self) -> Arrays:
        """What `HybridNetwork.read_turn` needs to know of the service besides its encoding."""
        numbers = np.arange(len(self.segments))
        owner = np.repeat(numbers, [len(segment.ids) for segment in self.segments])  # [pieces]
        return {
            "query_bias": np.where(owner == numbers[:, None], 0, BLOCKED).astype(np.float32),
            "piece_bias": np.full((1, len(owner)), min(0, np.log(SCHEMA_WEIGHT / len(owner))), np.float32),
            "choice_slots": self.choice_slots,
            "slot_gists": self.gists,
            "is_slot": np.ones(len(self.service.slots), np.float32),
            "names_intent": ((numbers == 0) | (numbers > len(self.service.slots))).astype(np.float32),
        }
