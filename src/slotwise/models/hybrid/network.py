"""The hybrid network: a service is encoded once, and each exchange attends to that encoding."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from slotwise.features.hybrid.turn import PIECE_FEATURES, QUERY_FEATURES
from slotwise.features.vocabulary import BLOCKED
from slotwise.models.attention import Cache, OneRow, Packing
from slotwise.models.encoder import Dropout, Encoder, EncoderShape, no_dropout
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
        """
        inputs: a batch of `ServiceText.arrays`, with `present`, [services, pieces], if it is padded
        lengths: of all its segments, or None for a single segment
        """
        words = inputs["words"]  # [services, pieces, width]
        embedded = words + self.encoder.positions[inputs["positions"]] + self.encoder.segments[0]
        packing = Packing(inputs["present"]) if lengths else OneRow()
        hidden, projections = self.encoder(packing.pack(embedded), lengths)
        with torch.autocast(words.device.type, enabled=False):
            whole, choices, hidden = inputs["segment_pooling"], inputs["choice_pooling"], packing.pad(hidden)
            # A query starts out like a word. One that starts like [CLS] loses its identity in the encoder.
            gists = functional.normalize(whole @ words, dim=2)
            choice_gists, meanings = functional.normalize(choices @ words, dim=2), whole @ hidden
            encoded = {
                "queries": gists * (whole @ words.norm(dim=2, keepdim=True)) + 0.05 * self.query_meaning(meanings),
                "meanings": self.head_meaning(torch.cat([meanings, gists * self.shape.width**0.5], 2)),
                "choice_meanings": self.choice_norm(choices @ hidden + 8 * choice_gists),
                "choice_gists": choice_gists,
            }
        for number, projected in enumerate(projections):
            _, keys, values = packing.pad(projected if words.is_cuda else projected.float()).unbind(2)
            encoded[f"keys_{number}"] = keys.permute(0, 2, 3, 1).contiguous()
            encoded[f"values_{number}"] = values.transpose(1, 2).contiguous()
        return encoded

    def read_turn(
        self,
        inputs: dict[str, Tensor],
        services: dict[str, Tensor],
        groups: Tensor | None = None,
        dropout: Dropout = no_dropout,
    ) -> dict[str, Tensor]:
        """
        inputs: a batch of `TurnView.arrays`, with `present`, [batch, pieces], if it is padded
        services: a batch of `read_segments` and `ServiceText.layout`; if padded, also `present` and `is_segment`
        groups: each turn's service, [batch], or None for one turn and one service
        """
        keys, values = ([services[f"{part}_{n}"] for n in range(self.shape.layers)] for part in ("keys", "values"))
        service = {
            name: tensor if groups is None else tensor.index_select(0, groups)
            for name, tensor in services.items()
            if not name.startswith(("keys_", "values_"))
        }
        length, count, slots = inputs["words"].shape[1], service["queries"].shape[1], inputs["held"].shape[1]
        pieces = inputs["words"] + self.piece_features(inputs["piece_features"])
        pieces = pieces + self.encoder.positions[torch.arange(length, device=pieces.device) + EXCHANGE_OFFSET]
        held = functional.pad(self.query_held(inputs["held"]), (0, 0, 1, count - 1 - slots))
        queries = service["queries"] + self.query_features(inputs["query_features"]) + held + self.encoder.positions[1]
        embedded = torch.cat([queries + self.encoder.segments[0], pieces + self.encoder.segments[1]], 1)
        bias = torch.cat([service["query_bias"], service["piece_bias"].expand(-1, length, -1)], 1)

        if groups is None:
            cache = Cache(keys, values, bias.squeeze(0), local=count)
            hidden = self.encoder(embedded.squeeze(0), None, cache)[0][None]
            padding = torch.zeros(1, device=bias.device)
        else:
            packing = Packing(torch.cat([service["is_segment"], inputs["present"]], 1))
            cache = Cache(keys, values, packing.pack(bias + ~service["present"][:, None] * BLOCKED), groups)
            hidden = packing.pad(self.encoder(packing.pack(embedded), packing.lengths, cache, dropout)[0])
            padding = ~inputs["present"][:, None] * BLOCKED

        with torch.autocast(hidden.device.type, enabled=False):
            queries, pieces = hidden[:, :count] + service["meanings"], hidden[:, count:]
            scores: dict[str, Tensor] = self.slot_heads(queries, pieces, inputs, service, padding)
            scores["entries"] = self.memory_head(queries[:, 1 : 1 + slots], pieces, inputs, service, padding)
        return scores
