"""The BiGRU's word embeddings: pretrained vectors, joined with vectors of character n-grams."""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers
from torch.nn import functional

from slotwise.errors import InputError
from slotwise.features.vocabulary import SCALES, TABLE, Floats, Vocabulary

WORD_WIDTH = 300
NGRAM_WIDTH = 100
NGRAM_LENGTHS = (2, 3, 4)
NGRAM_BUCKETS = 2**15
COMMON_WORDS = 30_000
"""So many of a file's first words are kept besides those of the training data."""
ENTRY_SIZE = 0.5
"""The root mean square of an embedding, which is about that of BERT's hidden states."""

_SPECIAL = ("[UNK]", "[CLS]", "[SEP]", "[MASK]")


def from_glove(path: Path, texts: Iterable[str]) -> Vocabulary:
    """A word of `texts` that the file lacks is known by its n-grams alone."""
    normalizer, splitter = normalizers.BertNormalizer(lowercase=True), pre_tokenizers.BertPreTokenizer()
    chunks = " ".join({chunk for text in texts for chunk in text.split()})
    needed = {word for word, _ in splitter.pre_tokenize_str(normalizer.normalize_str(chunks))}
    found = read_vectors(path, needed)
    words = [*_SPECIAL, *sorted(needed | found.keys())]
    missing = np.zeros_like(next(iter(found.values())))
    tokenizer = Tokenizer(models.WordLevel({word: number for number, word in enumerate(words)}, _SPECIAL[0]))
    tokenizer.normalizer, tokenizer.pre_tokenizer = normalizer, splitter
    return _with_ngrams(tokenizer, np.stack([found.get(word, missing) for word in words]))


def from_encoder(pretrained: Vocabulary) -> Vocabulary:
    """An encoder's word pieces, with the principal components of their embeddings in GloVe's place."""
    table = pretrained.embed(np.arange(len(pretrained.table)))
    table -= table.mean(0)
    _, directions = np.linalg.eigh(table.T @ table)
    return _with_ngrams(pretrained.tokenizer, table @ directions[:, -WORD_WIDTH:])


def read_vectors(path: Path, needed: set[str]) -> dict[str, Floats]:
    """GloVe's text format: on each line a word and its numbers, with the commonest words first."""
    found: dict[str, Floats] = {}
    width = 0
    for number, line in _lines(path):
        word, _, numbers = line.partition(" ")
        if number == 1 and word.isdecimal() and numbers.isdecimal():
            continue  # word2vec's heading
        width = width or numbers.count(" ") + 1
        if width > 1 and word not in needed and (number > COMMON_WORDS or word != word.lower()):
            continue
        fields = numbers.split(" ")
        if len(fields) > width and not _is_number(fields[0]):
            continue  # the largest GloVe file has a few "words" with spaces in them
        if width < 2 or len(fields) != width or not all(map(_is_number, fields)):
            raise InputError(f"{path}, line {number}: expected a word and {width if width > 1 else 'its'} numbers")
        found.setdefault(word, np.array(fields, np.float32))
    if not found:
        raise InputError(f"{path}: it holds no vector for a lower-case word")
    return found


def _is_number(text: str) -> bool:
    try:
        return abs(float(text)) < 1e9
    except ValueError:
        return False


def _lines(path: Path) -> Iterator[tuple[int, str]]:
    try:
        with path.open(encoding="utf-8-sig", newline="\n") as file:
            yield from ((number, line.rstrip()) for number, line in enumerate(file, 1) if not line.isspace())
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise InputError(f"{path}: not UTF-8 text; give an unpacked GloVe file") from None


def ngram_vectors(words: Sequence[str]) -> Floats:
    """[words, NGRAM_WIDTH]: the sum of fixed random vectors, one for each n-gram."""
    buckets: list[int] = []
    starts = []
    for word in (f"<{word}>" for word in words):
        starts.append(len(buckets))
        grams = (word[start : start + n] for n in NGRAM_LENGTHS for start in range(len(word) - n + 1))
        buckets += [zlib.crc32(gram.encode()) % NGRAM_BUCKETS for gram in grams]
    table = torch.randn(NGRAM_BUCKETS, NGRAM_WIDTH, generator=torch.Generator().manual_seed(0))
    return functional.embedding_bag(torch.tensor(buckets), table, torch.tensor(starts), mode="sum").numpy()


def _with_ngrams(tokenizer: Tokenizer, vectors: Floats) -> Vocabulary:
    ngrams = ngram_vectors([tokenizer.id_to_token(number) or "" for number in range(len(vectors))])
    parts = [part * ENTRY_SIZE / np.sqrt((part**2).mean(1, keepdims=True)).clip(1e-8) for part in (vectors, ngrams)]
    table = np.concatenate(parts, 1, dtype=np.float32)
    scales = np.abs(table).max(1) / 127
    return Vocabulary(tokenizer, {TABLE: np.round(table / scales[:, None]).astype(np.int8), SCALES: scales})
