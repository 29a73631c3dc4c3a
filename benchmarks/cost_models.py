"""What published trackers compute in a turn, in plain PyTorch fp32. These are cost models: they track nothing."""

import torch
import transformers
from exchanges import exchanges
from measuring import timed

T5_SMALL = "google-t5/t5-small"


class BertPass:
    """The encoder of MAST and SOM-DST, without their heads. Neither the weights nor the words affect its time."""

    name = "BERT-base, one pass over 128 tokens"

    def __init__(self):
        self.bert = transformers.BertModel(transformers.BertConfig()).eval()
        self.pieces = torch.randint(1_000, 20_000, (1, 128))
        self._read()

    @torch.inference_mode()
    def _read(self):
        self.bert(self.pieces)

    def times(self, dialogue):
        return [timed(self._read) for _ in exchanges(dialogue)]


class T5Writing:
    """As ConvLab's T5DST, it reads the dialogue so far. It writes as many tokens as the labelled state takes."""

    name = "T5-small, writing out the state"

    def __init__(self):
        self.tokenizer = transformers.AutoTokenizer.from_pretrained(T5_SMALL)
        self.t5 = transformers.T5ForConditionalGeneration.from_pretrained(T5_SMALL, dtype=torch.float32).eval()
        self._write("user: hello", 2)
        self.lengths = []
        """The tokens read and written in each turn."""

    @torch.inference_mode()
    def _write(self, history, tokens):
        inputs = self.tokenizer(history, return_tensors="pt", verbose=False)
        output = self.t5.generate(**inputs, min_new_tokens=tokens, max_new_tokens=tokens, do_sample=False, num_beams=1)
        return inputs["input_ids"].shape[1], output.shape[1] - 1  # less the start token

    def times(self, dialogue):
        times, history = [], ""
        for exchange in exchanges(dialogue):
            history += "".join(f"{message.role}: {message.text}\n" for message in exchange.messages)
            tokens = len(self.tokenizer(_written(exchange.state))["input_ids"])
            times.append(timed(self._turn, history, tokens))
        return times

    def _turn(self, history, tokens):
        self.lengths.append(self._write(history, tokens))


def _written(state):
    """Tersely, so that the format does not add to the cost: `hotel area east, stars 4; taxi leaveat 10:00`."""
    return "; ".join(
        f"{service} " + ", ".join(f"{slot} {spellings[0]}" for slot, spellings in labels.items())
        for service, labels in state.items()
        if labels
    )
