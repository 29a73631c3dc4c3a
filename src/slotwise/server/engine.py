"""The model, the server's own tracker, and those of clients' schemas."""

from pathlib import Path
from typing import Any

from slotwise.formats.schemas.load import SchemaSource, load_schema
from slotwise.runtime.folder import BUNDLED
from slotwise.runtime.onnx_model import OnnxModel
from slotwise.runtime.predictor import Model
from slotwise.runtime.settle import Settler
from slotwise.runtime.tracker import Tracker
from slotwise.schema import Schema
from slotwise.server.client_schemas import ClientSchemas
from slotwise.server.refusals import NotFoundError


class Engine:
    """Takes the arguments of `Tracker`, but can do without a schema of its own."""

    def __init__(
        self,
        schema: "SchemaSource | None" = None,
        *,
        model: str | Path | Model = BUNDLED,
        threshold: float = 0.0,
        timezone: str | None = None,
        day_first: bool | None = None,
    ) -> None:
        given = None if schema is None else load_schema(schema)
        loaded = OnnxModel(model) if isinstance(model, str | Path) else model

        def make_tracker(schema: Schema) -> Tracker:
            return Tracker(schema, model=loaded, threshold=threshold, timezone=timezone, day_first=day_first)

        # A person's correction is certain, so it is not calibrated.
        self.corrector = Settler(float, threshold=threshold, timezone=timezone, day_first=day_first)
        self.own = make_tracker(known) if (known := given or loaded.schema) else None
        self.client_schemas = ClientSchemas(make_tracker)

    def tracker(self, sent_schema: Any = None) -> Tracker:
        if sent_schema is not None:
            return self.client_schemas.tracker(sent_schema)
        if self.own is None:
            raise NotFoundError("this server has no schema; start it with --schema, or send one to /v1/step")
        return self.own
