// MAST's attention and DSGFNet's relations: their scores, and their pictures for one turn.

const RELATIONS = ["co-reference", "co-update", "co-occurrence"];
const VISIBLE_WEIGHT = 0.005;
const relationTint = (name) => ({ "--relation": `var(--relation-${RELATIONS.indexOf(name)})` });
const relationName = (name) => el("span", { class: "key", style: relationTint(name) }, name);
const heaviest = (hop) => Object.keys(hop).reduce((a, b) => (hop[b] > hop[a] ? b : a));

function attentionTable({ service, slot, hops, right }) {
  const weight = (hop, value) => own(hop, value) ?? 0;
  const isVisible = (value) => hops.some((hop) => weight(hop, value) >= VISIBLE_WEIGHT || value === heaviest(hop));
  const values = distinct(hops.flatMap(Object.keys))
    .filter((value) => right.includes(value) || isVisible(value))
    .sort((a, b) => weight(hops.at(-1), b) - weight(hops.at(-1), a));
  const cell = (share) =>
    el(
      "span",
      { class: `heat${share > 0.6 ? " strong" : ""}`, style: { "--weight": share ?? 0 } },
      share?.toFixed(2) ?? "·",
    );
  const name = (value) => (right.includes(value) ? el("b", { class: "good" }, `${value} ✓`) : value);
  return table(
    [`${service}.${slot}`, ...hops.map((_, at) => `hop ${at + 1}`)],
    values.map((value) => [name(value), ...hops.map((hop) => cell(own(hop, value)))]),
  );
}

const attentionPicture = (attention) => [
  el("div", { class: "heats" }, attention.map(attentionTable)),
  note("Each hop's heaviest values. ✓ marks the label; a dot is a weight too small for that hop's list."),
];

// Slots stand in a column, so that long names stay readable, and each relation is an arc beside them.
function graphPicture({ slots, edges }) {
  const [pitch, reach] = [26, 150];
  const y = (at) => (at + 0.5) * pitch;
  const arc = (from, to, relation, verdict) => {
    const bulge = (reach - 10) * ((to - from) / (slots.length - 1)) ** 0.7 * Math.min(1, slots.length / 6);
    const d = `M6 ${y(from)} A${bulge} ${(y(to) - y(from)) / 2} 0 0 1 6 ${y(to)}`;
    const title = svg("title", {}, `${slots[from]} and ${slots[to]}: ${relation}, ${verdict}`);
    return svg("path", { d, class: `arc ${verdict} ${relation}`, style: relationTint(relation) }, title);
  };
  const arcs = edges.map(([from, to, gold, predicted]) =>
    predicted ? arc(from, to, predicted, gold === predicted ? "right" : "wrong") : arc(from, to, gold, "missed"),
  );
  const focus = (slot) =>
    edges.forEach(([from, to], at) =>
      arcs[at].classList.toggle("faded", slot !== null && from !== slot && to !== slot),
    );
  const name = (slot, at) =>
    el("li", { title: slot, onpointerenter: () => focus(at), onpointerleave: () => focus(null) }, slot);
  const dots = slots.map((_, at) => svg("circle", { cx: 6, cy: y(at), r: 4 }));
  const frame = { width: reach, height: slots.length * pitch, role: "img", "aria-label": "Relations between slots" };
  const strokes = { right: "predicted, right", wrong: "predicted, wrong", missed: "not predicted" };
  return [
    el("div", { class: "graph" }, el("ul", {}, slots.map(name)), svg("svg", frame, arcs, dots)),
    el("p", { class: "legend" }, RELATIONS.map(relationName)),
    el(
      "p",
      { class: "legend" },
      Object.entries(strokes).map(([look, text]) => el("span", { class: `key ${look}` }, text)),
    ),
  ];
}

function graphF1({ edges }) {
  const number = (test) => edges.filter(([, , gold, predicted]) => test(gold, predicted)).length;
  return (
    (2 * number((gold, predicted) => gold === predicted)) /
    (number((gold) => gold) + number((_, predicted) => predicted))
  );
}

// The shown turn that `rate` likes best, so that a section has a picture beside its figures.
function example(run, caption, rate, draw, browse) {
  const turns = data.dialogues.flatMap((dialogue) =>
    Object.entries(dialogue.runs[run] ?? {}).map(([index, turn]) => ({ dialogue, index, turn, rating: rate(turn) })),
  );
  const { dialogue, index, turn, rating } = turns.reduce((a, b) => (b.rating > a.rating ? b : a), { rating: 0 });
  if (!rating) return null;
  return el(
    "figure",
    { class: "card" },
    el(
      "figcaption",
      {},
      `${caption}, from `,
      link(dialogue.id, () => browse({ run, id: dialogue.id })),
    ),
    dialogue.messages.slice(Math.max(0, index - 1), Number(index) + 1).map(message),
    draw(turn),
  );
}

function workings(key, title, about, draw) {
  const part = (report, run) =>
    report[key] && [isComparison && el("h3", {}, runName(run)), el("div", { class: "pair" }, draw(report[key], run))];
  return reports.some((report) => report[key]) && section(key, title, about, reports.map(part));
}

function attentionSection(browse) {
  // The hops are best seen at work where a later one takes weight from an earlier one's favourite.
  const shift = ({ hops }) => Math.abs(hops[0][heaviest(hops[0])] - (own(hops.at(-1), heaviest(hops[0])) ?? 0));
  const rate = ({ attention }) => (attention.length ? 1 + Math.max(...attention.map(shift)) : 0);
  const picture = ({ attention }) => attentionPicture([attention.reduce((a, b) => (shift(b) > shift(a) ? b : a))]);
  const row = ({ hop, values, accuracy, top_weight }) => [
    `hop ${hop}`,
    count(values),
    percent(accuracy),
    top_weight.toFixed(2),
  ];
  return workings(
    "attention",
    "Attention by hop",
    "Where each hop of MAST's memory puts its weight, over the slots that both sides fill. The last hop gives the " +
      "answer. The dialogues below show it for each slot that changes or goes wrong.",
    (hops, run) => [
      table(["Memory", "Values", "Heaviest is right, %", "Its mean weight"], hops.map(row)),
      example(run, "A turn at which the hops differ", rate, picture, browse),
    ],
  );
}

function relationSection(browse) {
  const kindsIn = ({ edges }) => distinct(edges.map((edge) => edge[3]).filter(Boolean)).length;
  const rate = ({ graph }) =>
    graph ? 1 + kindsIn(graph) + 3 * (graph.slots.length >= 4 && graph.slots.length <= 8) : 0;
  const row = (name, { gold, predicted, precision, recall, f1 }) => [
    name,
    el("b", {}, percent(f1)),
    percent(predicted ? precision : undefined),
    percent(gold ? recall : undefined),
    count(gold),
  ];
  return workings(
    "relations",
    "Predicted relations",
    "DSGFNet's edges between slots, against those that rules derive from the labelled states. The dialogues below " +
      "show each turn's graph.",
    ({ all, kinds, pairs, accuracy }, run) => [
      el(
        "div",
        {},
        table(
          ["Relation", "F1", "Precision", "Recall", "Edges"],
          [
            row(el("b", {}, "all"), all),
            ...Object.entries(kinds).map(([name, scores]) => row(relationName(name), scores)),
          ],
        ),
        note(`Accuracy is ${percent(accuracy)}% over all ${count(pairs)} pairs of slots, unrelated ones included.`),
      ),
      example(run, "An example", rate, (turn) => graphPicture(turn.graph), browse),
    ],
  );
}
