"""Where the slot vectors (section 3.2) and the memory's cells (eq. 5) start."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from slotwise.features.mast.inputs import InputWriter
from slotwise.features.mast.ontology import Ontology
from slotwise.models.encoder import no_dropout
from slotwise.models.mast.encoders import GruEncoder
from slotwise.models.mast.network import MastNetwork

SLOT_LENGTH = 1.0
CELL_LENGTH = 1.5
"""The dot products of eq. 4 and 6 are unscaled, so vectors as long as the encoder's would saturate their softmax."""
_PHRASES_AT_ONCE = 512

Phrase = tuple[list[int], list[int]]
"""The word pieces that lead up to something, and its own."""


@torch.no_grad()
def start_vectors(network: MastNetwork, ontology: Ontology, writer: InputWriter, *, from_cls: bool) -> None:
    """The encoder's vectors for similar phrases are nearly parallel, so what they share is taken out."""
    phrases: list[Phrase] = [([], heading) for heading in writer.headings]
    for heading, cells in zip(writer.headings, ontology.ranges, strict=True):
        phrases += [(heading, writer.pieces(ontology.wordings[cell])) for cell in cells]
    network.encoder.to("cuda" if torch.cuda.is_available() and not isinstance(network.encoder, GruEncoder) else "cpu")
    chunks = (phrases[first : first + _PHRASES_AT_ONCE] for first in range(0, len(phrases), _PHRASES_AT_ONCE))
    vectors = torch.cat([_encode(network, chunk, writer, from_cls=from_cls) for chunk in chunks])
    network.encoder.cpu()
    slots, *values = (
        functional.normalize(part - part.mean(0)) for part in vectors.split([len(ontology.slots), *ontology.counts])
    )
    network.attention.slots.copy_(slots * SLOT_LENGTH)
    for matrix in network.memory.matrices:
        matrix.copy_(torch.cat(values) * CELL_LENGTH)


def _encode(network: MastNetwork, phrases: Sequence[Phrase], writer: InputWriter, *, from_cls: bool) -> Tensor:
    """[phrases, width], from `[CLS] domain slot [SEP]` or `[CLS] domain slot value [SEP]`."""
    encoder, vocabulary = network.encoder, writer.vocabulary
    rows = [[vocabulary.start, *[*lead, *own][: writer.limit - 2], vocabulary.separator] for lead, own in phrases]
    words = torch.from_numpy(vocabulary.embed(pad_sequence([torch.tensor(row) for row in rows], True).numpy()))
    places, lengths = torch.arange(words.shape[1]), torch.tensor([len(row) for row in rows])[:, None]
    pooled = (places > torch.tensor([len(lead) for lead, _ in phrases])[:, None]) & (places < lengths - 1)
    if isinstance(encoder, GruEncoder):
        hidden = encoder.resize(words)  # an untrained GRU would add only noise
    else:
        present = (places < lengths).to(encoder.bert.positions.device)
        hidden = encoder(words.to(present.device), torch.zeros_like(present), present, no_dropout).cpu()
        if from_cls:
            return torch.as_tensor(hidden[:, 0])
    return torch.as_tensor((hidden * pooled[..., None]).sum(1) / pooled.sum(1, keepdim=True).clamp(min=1))
