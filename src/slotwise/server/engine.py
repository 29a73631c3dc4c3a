"""The model, the server's own tracker, and those of clients' schemas."""

from functools import partial
from pathlib import Path
from typing import Any

from slotwise.formats.schemas.load import SchemaSource
from slotwise.runtime.folder import BUNDLED
from slotwise.runtime.onnx_model import OnnxModel
from slotwise.runtime.settle import Settler
from slotwise.runtime.tracker import Tracker
from slotwise.server.client_schemas import ClientSchemas
from slotwise.server.refusals import NotFoundError


class Engine:
    """Opens a model folder once for all its trackers, and can do without a schema of its own."""

    def __init__(
        self,
        schema: "SchemaSource | None" = None,
        *,
        model: Path = BUNDLED,
        threshold: float = 0.0,
        timezone: str | None = None,
        day_first: bool | None = None,
    ) -> None:
        shared = OnnxModel(model)
        make_tracker = partial(Tracker, model=shared, threshold=threshold, timezone=timezone, day_first=day_first)
        # A person's correction is certain, so it is not calibrated.
        self.corrector = Settler(float, threshold=threshold, timezone=timezone, day_first=day_first)
        self.own = None if schema is None and shared.schema is None else make_tracker(schema)
        self.client_schemas = ClientSchemas(make_tracker)

    def tracker(self, sent_schema: Any = None) -> Tracker:
        if sent_schema is not None:
            return self.client_schemas.tracker(sent_schema)
        if self.own is None:
            raise NotFoundError("this server has no schema; start it with --schema, or send one to /v1/step")
        return self.own
