"""Yes and no."""

from slotwise.values.words import tidy, without, word_set

_YES = word_set(
    "yes y yeah yea yep yup aye sure ok okay true correct right absolutely definitely certainly course affirmative"
    " please fine good on with do 1"
)
_NO = word_set("no n nope nah false not never none negative dont without off incorrect 0")
_FILLER = word_set("thanks thank you of i we it is its that thats sounds really at all way need um uh oh well")


def read_boolean(text: str) -> list[bool]:
    words = set(without(_FILLER, tidy(text)).split())
    if not words or not words <= _YES | _NO or {"not", "sure"} <= words:
        return []
    if words & _NO and words & {"yes", "yeah", "true"}:
        return []
    return [not words & _NO]
