"""From the encoder's output to scores. A slot's routes to a value all share one scale, so one softmax can span them."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from slotwise.features.hybrid.turn import ENTRY_FEATURES, PAIR_FEATURES
from slotwise.features.vocabulary import BLOCKED

HEAD_WIDTH = 96
MEMORY_WIDTH = 160


class SlotHeads(nn.Module):
    """Scores for what is said in the exchange itself."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.gates = nn.Sequential(nn.Linear(width, width), nn.GELU(), nn.Linear(width, 9))
        self.slot_keys = nn.Linear(width, 5 * HEAD_WIDTH)
        self.piece_keys = nn.Linear(width, 5 * HEAD_WIDTH)
        self.piece_scores = nn.Linear(width, 4)
        self.choice_keys = nn.Linear(width, 2 * HEAD_WIDTH)
        self.match_weights = nn.Parameter(torch.tensor([3.0, 1.0]))
        self.likeness_weight = nn.Parameter(torch.tensor(2.0))
        self.tag_weight = nn.Parameter(torch.tensor(0.3))
        with torch.no_grad():
            # Equal projections at the start make a slot score the pieces that resemble it.
            self.piece_keys.weight.copy_(self.slot_keys.weight.normal_(std=width**-0.5))
            self.gates.get_parameter("2.bias")[0] = 4  # most slots keep their value

    def forward(
        self, queries: Tensor, pieces: Tensor, inputs: dict[str, Tensor], service: dict[str, Tensor], padding: Tensor
    ) -> dict[str, Tensor]:
        """queries: [batch, 1 + slots + intents, width]; pieces: [batch, pieces, width]; padding: [batch, 1, pieces]."""
        owners = service["choice_slots"]  # [batch, choices, slots]
        count = owners.shape[2]
        all_gates = self.gates(queries)
        gates = all_gates[:, 1 : 1 + count]  # [batch, slots, 9]
        slot_keys = self.slot_keys(queries[:, 1 : 1 + count]).unflatten(2, (5, -1)).transpose(1, 2)
        piece_keys = self.piece_keys(pieces).unflatten(2, (5, -1)).permute(0, 2, 3, 1)
        start, end, tag, evidence = (slot_keys[:, :4] @ piece_keys[:, :4] * HEAD_WIDTH**-0.5).unbind(1)
        no_tag, begins, any_start, any_end = self.piece_scores(pieces).transpose(1, 2).split(1, 1)
        tag = tag + (1 - service["is_slot"][..., None]) * BLOCKED
        tags = torch.cat([no_tag + 3, tag], 1).log_softmax(1)  # [batch, 1 + slots, pieces]

        # A span pays for every piece in it that another slot, or none, claims. Running sums fold that into its ends.
        claim = self.tag_weight.abs() * tags[:, 1:]
        claimed = claim.cumsum(2)
        is_user = inputs["piece_features"][:, None, :, 0]
        speaker_gate = is_user * gates[..., 3:4] + (1 - is_user) * gates[..., 4:5]

        for_piece, for_slot = self.choice_keys(service["choice_meanings"]).chunk(2, 2)  # [batch, choices, n]
        likeness = service["choice_gists"] @ functional.normalize(inputs["words"], dim=2).transpose(1, 2)
        wordings = (  # [batch, choices, pieces]
            for_piece @ piece_keys[:, 4] * HEAD_WIDTH**-0.5
            + (inputs["choice_matches"] * self.match_weights).sum(3)
            + likeness * self.likeness_weight
        )
        choices = (
            (wordings + owners @ evidence + padding).logsumexp(2)
            + (owners @ slot_keys[:, 4] * for_slot).sum(2) * HEAD_WIDTH**-0.5
            + (owners @ gates[..., 5:6]).squeeze(2)
            - 4
        )
        return {
            "operations": gates[..., :3],  # keep, dontcare, clear
            "starts": start + any_start + speaker_gate - (claimed - claim),  # [batch, slots, pieces]
            "ends": end + any_end + claimed,
            "choices": choices,  # [batch, choices]
            "wordings": wordings,
            "tags": tags,
            "begins": begins.squeeze(1),  # [batch, pieces]
            "requested": gates[..., 6] - 3,  # [batch, slots]
            "intents": all_gates[..., 7] + (1 - service["names_intent"]) * BLOCKED,  # [batch, segments]
            "relevance": all_gates[:, 0, 8] + 1,  # [batch]
        }


class MemoryHead(nn.Module):
    """Scores for each slot's taking each memory entry, or dropping it if it is an item of that slot's list."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.gist_scale = width**0.5
        self.from_gists = nn.Linear(4 * width, MEMORY_WIDTH)
        self.from_features = nn.Linear(ENTRY_FEATURES, MEMORY_WIDTH)
        self.from_slots = nn.Linear(width, 4 * MEMORY_WIDTH)
        self.from_pieces = nn.Linear(width, 2 * MEMORY_WIDTH)
        self.meaning = nn.Linear(2 * width, MEMORY_WIDTH)
        self.mix = nn.Sequential(nn.LayerNorm(MEMORY_WIDTH), nn.Linear(MEMORY_WIDTH, MEMORY_WIDTH), nn.GELU())
        self.entry_keys = nn.Sequential(nn.LayerNorm(MEMORY_WIDTH), nn.Linear(MEMORY_WIDTH, 2 * MEMORY_WIDTH))
        self.from_pairs = nn.Linear(PAIR_FEATURES, MEMORY_WIDTH)
        self.score = nn.Linear(MEMORY_WIDTH, 2)
        self.direct = nn.Linear(PAIR_FEATURES, 1)

    def forward(
        self, slots: Tensor, pieces: Tensor, inputs: dict[str, Tensor], service: dict[str, Tensor], padding: Tensor
    ) -> Tensor:
        """slots: [batch, slots, width]. Returns [batch, slots, entries]."""
        as_source, added, multiplied, wanted = self.from_slots(slots).chunk(4, 2)
        keys, contents = self.from_pieces(pieces).chunk(2, 2)
        gists, matches = inputs["entry_gists"] * self.gist_scale, inputs["entry_matches"]
        entries = (  # [batch, entries, MEMORY_WIDTH]
            self.from_gists(gists.flatten(2))
            + self.from_features(inputs["entry_features"])
            + inputs["entry_sources"] @ as_source
            + matches @ contents / matches.sum(2, keepdim=True).clamp(min=1)
        )
        attention = (self.mix(entries) @ keys.transpose(1, 2) * MEMORY_WIDTH**-0.5 + padding).softmax(2)
        entry_added, entry_multiplied = self.entry_keys(entries + attention @ contents).chunk(2, 2)

        # One projection for both sides, so that slots with similar descriptions start out close.
        source_meaning = self.meaning(gists[:, :, 1:3].flatten(2))
        slot_meaning = self.meaning(service["slot_gists"][:, :, :2].flatten(2) * self.gist_scale) + wanted
        pairs = inputs["pair_features"]
        joint = (  # [batch, slots, entries, MEMORY_WIDTH]
            added[:, :, None]
            + entry_added[:, None]
            + multiplied[:, :, None] * entry_multiplied[:, None]
            + slot_meaning[:, :, None] * source_meaning[:, None]
            + self.from_pairs(pairs * 3)
        )
        take, drop = self.score(functional.gelu(joint)).unbind(3)
        is_item = pairs[..., 0]
        scores: Tensor = is_item * drop + (1 - is_item) * (take + self.direct(pairs * 5).squeeze(3))
        return scores + (1 - inputs["open_pairs"]) * BLOCKED
