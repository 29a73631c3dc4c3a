"""Prints the shares of DSGFNet's dynamic relations that our rules derive from a training split.

python benchmarks/dsgfnet_relations.py DATA
"""

import argparse
from collections import Counter
from math import comb
from pathlib import Path

from slotwise.features.dsgfnet.relations import RELATIONS, Rules, companions, held_values
from slotwise.formats.corpora import read_corpus
from slotwise.training.dsgfnet.recipes import Design

TABLE_8 = {"SGD": (5.11, 9.31, 31.13), "MultiWOZ 2.2": (4.21, 4.01, 37.53), "MultiWOZ 2.1": (4.29, 4.13, 36.53)}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    corpus, design = read_corpus(parser.parse_args().data, "train"), Design()
    rules = Rules({"design": dict(design), "companions": companions(corpus.dialogues, design.co_occurrence_share)})
    edges, pairs = Counter(), Counter()
    for dialogue in corpus.dialogues:
        slots = sum(len(corpus.schema.service(name).slots) for name in dialogue.services)
        for index, values in held_values(dialogue):
            edges.update(relation for _, _, relation in rules.edges(values, index))
            pairs.update({"Of pairs of filled slots": comb(len(values), 2), "Of all the graph's pairs": comb(slots, 2)})
    rows = {name: [100 * edges[relation] / max(total, 1) for relation in RELATIONS] for name, total in pairs.items()}
    rows |= {f"Table 8, {name}": shares for name, shares in TABLE_8.items() if corpus.name.startswith(name)}
    print(f"| {corpus.name} | {' | '.join(RELATIONS)} |\n|---|---|---|---|")
    for name, shares in rows.items():
        print(f"| {name} | {' | '.join(f'{share:.2f}%' for share in shares)} |")


if __name__ == "__main__":
    main()
