"""Pretrained BERT-type encoders from Hugging Face, or from a folder in its layout."""

from dataclasses import replace

import numpy as np
import torch
from tokenizers import Regex, Tokenizer, normalizers
from torch import Tensor

from slotwise.errors import ModelError
from slotwise.features.vocabulary import SCALES, TABLE, Vocabulary
from slotwise.models.encoder import EncoderShape

_LAYER_PARTS = {
    "attention_out": "attention.output.dense",
    "attention_norm": "attention.output.LayerNorm",
    "expand": "intermediate.dense",
    "contract": "output.dense",
    "output_norm": "output.LayerNorm",
}


def load_pretrained(name: str) -> tuple[EncoderShape, dict[str, Tensor], Vocabulary]:
    """The shape and the weights for an `Encoder`, and its vocabulary."""
    # Slow to import, and fine-tuning does without it.
    import transformers

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        config = transformers.AutoConfig.from_pretrained(name)
        if config.model_type != "bert":
            raise ModelError(f"encoder {name!r} is of type {config.model_type!r}, not 'bert'")
        source = transformers.BertModel.from_pretrained(name, use_safetensors=True, dtype=torch.float32).state_dict()
        tokenizer = transformers.AutoTokenizer.from_pretrained(name).backend_tokenizer
    except (OSError, ValueError) as error:
        raise ModelError(f"cannot load encoder {name!r}: {str(error).splitlines()[0]}") from None

    weights = {
        "positions": source["embeddings.position_embeddings.weight"],
        "segments": source["embeddings.token_type_embeddings.weight"],
    }
    for kind in ("weight", "bias"):
        weights[f"input_norm.{kind}"] = source[f"embeddings.LayerNorm.{kind}"]
        for layer in range(config.num_hidden_layers):
            theirs = f"encoder.layer.{layer}"
            parts = [source[f"{theirs}.attention.self.{part}.{kind}"] for part in ("query", "key", "value")]
            weights[f"layers.{layer}.query_key_value.{kind}"] = torch.cat(parts)
            weights |= {
                f"layers.{layer}.{our}.{kind}": source[f"{theirs}.{its}.{kind}"] for our, its in _LAYER_PARTS.items()
            }
    shape = EncoderShape(
        width=config.hidden_size,
        layers=config.num_hidden_layers,
        heads=config.num_attention_heads,
        feed_forward=config.intermediate_size,
        positions=config.max_position_embeddings,
    )
    table = source["embeddings.word_embeddings.weight"].float().numpy()
    scales = np.abs(table).max(1).clip(1e-8) / 127
    tensors = {TABLE: np.round(table / scales[:, None]).astype(np.int8), SCALES: scales}
    return shape, weights, Vocabulary(_for_chat(tokenizer), tensors)


def _for_chat(pretrained: Tokenizer) -> Tokenizer:
    """A tokenizer that cuts nothing off, drops emoji, and treats a typed "[SEP]" as ordinary text."""
    tokenizer = Tokenizer(pretrained.model)
    # An emoji touching a word would otherwise turn the whole word into [UNK].
    emoji = normalizers.Replace(Regex(r"[\x{1F000}-\x{1FAFF}\x{2600}-\x{27BF}\x{2B00}-\x{2BFF}\x{FE0F}\x{200D}]"), " ")
    tokenizer.normalizer = normalizers.Sequence([emoji, pretrained.normalizer])
    tokenizer.pre_tokenizer = pretrained.pre_tokenizer
    return tokenizer


def narrowed(shape: EncoderShape, weights: dict[str, Tensor], units: int) -> tuple[EncoderShape, dict[str, Tensor]]:
    """The encoder with only the feed-forward units whose weights in and out are largest."""
    weights = dict(weights)
    for layer in (f"layers.{number}" for number in range(shape.layers)):
        into, out_of = weights[f"{layer}.expand.weight"], weights[f"{layer}.contract.weight"]
        kept = (into.norm(dim=1) * out_of.norm(dim=0)).topk(min(units, shape.feed_forward)).indices
        weights[f"{layer}.expand.weight"], weights[f"{layer}.contract.weight"] = into[kept], out_of[:, kept]
        weights[f"{layer}.expand.bias"] = weights[f"{layer}.expand.bias"][kept]
    return replace(shape, feed_forward=min(units, shape.feed_forward)), weights
