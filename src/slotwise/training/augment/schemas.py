"""The same service described another way, or with less in it."""

from dataclasses import replace
from random import Random
from typing import TypeVar

from slotwise.schema import Intent, Service, Slot

Part = TypeVar("Part", Slot, Intent)
Item = TypeVar("Item")


def reworded(service: Service, random: Random) -> Service:
    """The same service as another engineer might have described it."""
    original = random.random() < 0.3
    terse = random.random() < 0.15
    typed = random.random() < 0.5

    def vary(part: Part) -> Part:
        description = part.description if original else random.choice((part.description, *part.paraphrases))
        title = random.choice(("", *part.other_titles)) if not original and random.random() < 0.6 else ""
        if not original and not part.other_titles and part.paraphrases and random.random() < 0.25:
            title = min(part.description, *part.paraphrases, key=len)
        return replace(part, title=title or part.title, description="" if terse else description)

    slots = tuple(
        replace(vary(slot), choices=_reordered(slot.choices, random), type=slot.type if typed else "text")
        for slot in service.slots
    )
    description = "" if random.random() < 0.15 else service.description
    return replace(service, description=description, slots=slots, intents=tuple(map(vary, service.intents)))


def _reordered(choices: tuple[Item, ...], random: Random) -> tuple[Item, ...]:
    return choices if random.random() < 0.5 else tuple(random.sample(choices, len(choices)))


def thinned(service: Service, random: Random) -> Service:
    """The service without a few of its slots, whose values must then fill nothing."""
    slots = tuple(slot for slot in service.slots if random.random() > 0.2) or service.slots
    names = {slot.name for slot in slots}
    intents = tuple(
        replace(
            i,
            required=tuple(filter(names.__contains__, i.required)),
            optional=tuple(filter(names.__contains__, i.optional)),
        )
        for i in service.intents
    )
    return replace(service, slots=slots, intents=intents)


def with_one_intent(service: Service, random: Random) -> Service:
    """A service without intents as it would be written in SGD's format."""
    required = tuple(slot.name for slot in service.slots if random.random() < 0.5)
    optional = tuple(slot.name for slot in service.slots if slot.name not in required)
    intent = Intent(
        name=service.name,
        description=service.description,
        required=required,
        optional=optional,
        transactional=random.random() < 0.8,
    )
    return replace(service, intents=(intent,))
