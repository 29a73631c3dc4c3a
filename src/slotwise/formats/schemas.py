from pathlib import Path
from slotwise.schema import Schema
from slotwise.formats import sgd


def load_schema(source):
    return source if isinstance(source, Schema) else sgd.read_schema(Path(source))
