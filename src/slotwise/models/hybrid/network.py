"""The hybrid network: a service is encoded once, and each exchange attends to that encoding."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from slotwise.features.hybrid.service import BLOCKED
from slotwise.features.hybrid.turn import PIECE_FEATURES, QUERY_FEATURES
from slotwise.models.encoder import Cache, Dropout, Encoder, EncoderShape, no_dropout
from slotwise.models.hybrid.heads import MemoryHead, SlotHeads

EXCHANGE_OFFSET = 24
"""Where the exchange's positions start, so that it follows the schema text as a second segment would."""


class HybridNetwork(nn.Module):
    def __init__(self, shape: EncoderShape) -> None:
        super().__init__()
        self.shape = shape
        self.encoder = Encoder(shape)
        self.piece_features = nn.Linear(PIECE_FEATURES, shape.width, bias=False)
        self.query_features = nn.Linear(QUERY_FEATURES, shape.width)
        self.query_meaning = nn.Linear(shape.width, shape.width, bias=False)
        self.query_held = nn.Linear(shape.width, shape.width, bias=False)
        self.head_meaning = nn.Linear(2 * shape.width, shape.width)
        self.choice_norm = nn.LayerNorm(shape.width)
        self.slot_heads = SlotHeads(shape.width)
        self.memory_head = MemoryHead(shape.width)
        # The pretrained encoder should at first see its inputs nearly undisturbed.
        for added in (self.piece_features, self.query_features, self.query_meaning, self.query_held):
            nn.init.normal_(added.weight, std=0.004)
        nn.init.zeros_(self.query_features.bias)

    def read_segments(self, inputs: dict[str, Tensor], lengths: list[int] | None = None) -> dict[str, Tensor]:
        """Encode `ServiceText.arrays` for one segment, or for several of these `lengths`."""
        words = inputs["words"]  # [pieces, width]
        embedded = words + self.encoder.positions[inputs["positions"]] + self.encoder.segments[0]
        hidden, keys_and_values = self.encoder(embedded, lengths)
        with torch.autocast(words.device.type, enabled=False):
            whole, choices = inputs["segment_pooling"], inputs["choice_pooling"]
            # A query starts out like a word. One that starts like [CLS] loses its identity in the encoder.
            gists = functional.normalize(whole @ words, dim=1)
            choice_gists, meanings = functional.normalize(choices @ words, dim=1), whole @ hidden
            encoded = {
                "queries": gists * (whole @ words.norm(dim=1, keepdim=True)) + 0.05 * self.query_meaning(meanings),
                "meanings": self.head_meaning(torch.cat([meanings, gists * self.shape.width**0.5], 1)),
                "choice_meanings": self.choice_norm(choices @ hidden + 8 * choice_gists),  # [choices, width]
                "choice_gists": choice_gists,
            }
        for number, (keys, values) in enumerate(keys_and_values):
            encoded[f"keys_{number}"], encoded[f"values_{number}"] = keys.contiguous(), values.contiguous()
        return encoded

    def read_turn(
        self,
        inputs: dict[str, Tensor],
        service: dict[str, Tensor],
        present: Tensor | None = None,
        dropout: Dropout = no_dropout,
    ) -> dict[str, Tensor]:
        """
        inputs: a batch of `TurnView.arrays`
        service: `read_segments` of all the service's segments, and `ServiceText.layout`
        present: which pieces are not padding, [batch, pieces], or None for a batch of one
        """
        length, count, slots = inputs["words"].shape[1], service["queries"].shape[0], inputs["held"].shape[1]
        pieces = inputs["words"] + self.piece_features(inputs["piece_features"])
        pieces = pieces + self.encoder.positions[torch.arange(length, device=pieces.device) + EXCHANGE_OFFSET]
        held = functional.pad(self.query_held(inputs["held"]), (0, 0, 1, count - 1 - slots))
        queries = service["queries"] + self.query_features(inputs["query_features"]) + held + self.encoder.positions[1]
        embedded = torch.cat([queries + self.encoder.segments[0], pieces + self.encoder.segments[1]], 1)

        bias = torch.cat([service["query_bias"], service["piece_bias"].expand(length, -1)])
        cache = Cache(
            [(service[f"keys_{number}"], service[f"values_{number}"]) for number in range(self.shape.layers)],
            functional.pad(bias, (0, count + length)),
        )
        if present is None:
            hidden, padding = self.encoder(embedded[0], None, cache)[0][None], torch.zeros(1, device=pieces.device)
        else:
            kept, padding = functional.pad(present, (count, 0), value=True), ~present[:, None] * BLOCKED
            packed = self.encoder(embedded[kept], kept.sum(1).tolist(), cache, dropout)[0]
            hidden = torch.zeros_like(embedded).index_put((kept,), packed)

        with torch.autocast(hidden.device.type, enabled=False):
            queries, pieces = hidden[:, :count] + service["meanings"], hidden[:, count:]
            scores: dict[str, Tensor] = self.slot_heads(queries, pieces, inputs, service, padding)
            scores["entries"] = self.memory_head(queries[:, 1 : 1 + slots], pieces, inputs, service, padding)
        return scores
