import re
import string
import subprocess
import sys
import tarfile
from datetime import datetime
from pathlib import Path

import pytest
from hypothesis import settings

from slotwise import Tracker

ROOT = Path(__file__).parent.parent
SHARED_DATA = ROOT.parent / "shared" / "data"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def tracker():
    return Tracker(ROOT / "examples" / "booking.yaml")


@pytest.fixture
def chat(tracker):
    """It is Wednesday."""
    return tracker.conversation(now=datetime(2027, 3, 10, 14))


@pytest.fixture(scope="session")
def slotwise():
    """Runs the command, and checks that it never shows a traceback."""

    def run(*arguments, stdin=None):
        command = [sys.executable, "-m", "slotwise", *map(str, arguments)]
        result = subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", cwd=ROOT, check=False)
        assert "Traceback" not in result.stderr, result.stderr
        return result

    return run


@pytest.fixture(scope="session")
def real_data(tmp_path_factory):
    """Unpacks part of an archive of public data, or skips the test if there is none."""

    def unpack(archive, *prefixes):
        if not (SHARED_DATA / archive).exists():
            pytest.skip("the public data is not here")
        folder = tmp_path_factory.mktemp("data")
        with tarfile.open(SHARED_DATA / archive) as packed:
            packed.extractall(folder, (member for member in packed if member.name.startswith(prefixes)), filter="data")
        return folder

    return unpack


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


@pytest.fixture
def check_gpu_batching(monkeypatch):
    """Checks on a CPU that one padded batch, as a GPU takes it, gives the gradients of its groups one by one."""
    import torch

    from slotwise.models import attention, encoder
    from slotwise.training.gradients import StepGradients

    def padded_attention(tokens, lengths, cache):
        return attention.PaddedAttention(lengths, cache, tokens.device)

    def check(learner, recipe, *, groups, bf16_tolerance):
        source = StepGradients(learner, recipe, range(groups), torch.device("cpu"))
        source.bf16 = False
        with source.from_step(3) as steps:
            loss, gradients = next(steps)
        monkeypatch.setattr(encoder, "attention_for", padded_attention)
        torch.testing.assert_close(next(source.in_batches(3)), (loss, gradients), atol=2e-3, rtol=2e-3)
        source.bf16 = True
        torch.testing.assert_close(next(source.in_batches(3))[0], loss, atol=0, rtol=bf16_tolerance)

    return check


@pytest.fixture(scope="session")
def tiny_encoder(tmp_path_factory):
    import torch
    import transformers

    folder = tmp_path_factory.mktemp("encoder")
    words = sorted({*re.findall(r"[a-z]+", TOY.lower()), *string.punctuation})
    pieces = {piece: number for number, piece in enumerate(["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *words])}
    transformers.BertTokenizer(vocab=pieces).save_pretrained(folder)
    torch.manual_seed(0)
    shape = {"hidden_size": 64, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 320}
    config = transformers.BertConfig(vocab_size=len(pieces), initializer_range=0.05, **shape)
    transformers.BertModel(config).save_pretrained(folder)
    return folder
