import re
import string

import pytest
import torch
import transformers

TOY = """\
service: cafe
description: Order a drink
slots:
  drink: {descriptions: The drink; what to make, examples: tea; cocoa; mocha; juice}
  size: [small, large]
  extras: {list: true, examples: milk; honey; ice}
conversations:
  - |
    U: one [large](size) [tea](drink) please
    A: Anything else?
    U: add [milk](extras) and [honey](extras)
    A: Done.
    U: remove the [milk](-extras)
  - |
    A: Would you like [cocoa](drink)?
    U: yes {drink=cocoa}
    A: Which size?
    U: any {size=dontcare}
    U: forget the drink {drink=}
  - |
    A: Would you like [mocha](drink)?
    U: no
    A: Which size?
    U: [tiny](size=small)
"""


@pytest.fixture(scope="session")
def toy_data(tmp_path_factory):
    path = tmp_path_factory.mktemp("toy") / "cafe.yaml"
    path.write_text(TOY)
    return path


@pytest.fixture(scope="session")
def tiny_encoder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("encoder")
    words = sorted({*re.findall(r"[a-z]+", TOY.lower()), *string.punctuation})
    pieces = {piece: number for number, piece in enumerate(["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *words])}
    transformers.BertTokenizer(vocab=pieces).save_pretrained(folder)
    torch.manual_seed(0)
    shape = {"hidden_size": 64, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 320}
    config = transformers.BertConfig(vocab_size=len(pieces), initializer_range=0.05, **shape)
    transformers.BertModel(config).save_pretrained(folder)
    return folder
