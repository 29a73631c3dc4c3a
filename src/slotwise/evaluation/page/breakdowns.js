// The figures by domain, turn, slot and kind of error.

const FIRST_SLOTS = 30;

const jointMark = (scores) =>
  scores && {
    share: scores.joint_goal_accuracy,
    low: scores.joint_goal_low,
    high: scores.joint_goal_high,
    aside: count(scores.frames),
  };

function byDomain(browse) {
  const groups = ["seen", "unseen"].filter((group) => reports.some((report) => report[group]?.frames));
  const names = distinct(reports.flatMap((report) => Object.keys(report.services))).sort();
  const marks = (name) => reports.map((report) => jointMark(own(report.services, name)));
  return section(
    "domains",
    "By domain",
    unit === "turns"
      ? "Joint accuracy over the turns in which either side fills one of the domain's slots, and their number."
      : "Joint accuracy over each service's frames, and their number.",
    legend(),
    groups.map((group) =>
      barRow(
        el("b", {}, `${group} services`),
        reports.map((report) => jointMark(report[group])),
      ),
    ),
    names.map((name) =>
      barRow(
        link(name, () => browse({ place: JSON.stringify([name]) })),
        marks(name),
      ),
    ),
  );
}

function turnChart(width) {
  const last = Math.max(...reports.map((report) => report.turns.at(-1).turn));
  const [left, right, top, bottom, foot] = [34, width - 12, 10, 190, 250];
  const step = (right - left) / last;
  const x = (turn) => left + (turn - 0.5) * step;
  const y = (share) => bottom - share * (bottom - top);
  const most = Math.max(...reports[0].turns.map((row) => row.frames));
  const grid = [0, 0.25, 0.5, 0.75, 1].map((share) => [
    svg("line", { class: "grid", x1: left, x2: right, y1: y(share), y2: y(share) }),
    svg("text", { x: left - 6, y: y(share) + 4, "text-anchor": "end" }, 100 * share),
  ]);
  const sizes = reports[0].turns.map(({ turn, frames }) => {
    const height = Math.max(1, (44 * frames) / most);
    const shape = { x: x(turn) - 0.4 * step, width: 0.8 * step, y: foot - height, height };
    return [
      svg("rect", { class: "size", ...shape }, svg("title", {}, `Turn ${turn}: ${count(frames)} ${unit}`)),
      (turn - 1) % Math.ceil(22 / step) === 0 &&
        svg("text", { x: x(turn), y: foot + 16, "text-anchor": "middle" }, turn),
    ];
  });
  const lines = reports.map((report, run) => {
    const points = report.turns.map((row) => [x(row.turn), y(row.joint_goal_accuracy)]);
    const dot = ({ turn, frames, joint_goal_accuracy: share }, at) => {
      const title = svg("title", {}, `${report.run}, turn ${turn}: ${percent(share)}% of ${count(frames)} ${unit}`);
      return svg("circle", { cx: points[at][0], cy: points[at][1], r: 3.5 }, title);
    };
    return svg(
      "g",
      { class: "series", style: tint(run) },
      svg("polyline", { points: points.join(" ") }),
      report.turns.map(dot),
    );
  });
  return svg(
    "svg",
    { width, height: foot + 22, role: "img", "aria-label": "Joint accuracy by turn" },
    grid,
    sizes,
    lines,
  );
}

function byTurn() {
  const chart = el("div", { class: "chart" });
  new ResizeObserver(() => chart.replaceChildren(turnChart(Math.max(chart.clientWidth, 200)))).observe(chart);
  const about = `Joint accuracy at the first user turn, the second and so on. Grey bars show the number of ${unit}.`;
  return section("turns", "By turn", about, legend(), chart);
}

// Every slot that some run scores, as [service, slot].
function allSlots() {
  const keys = reports.flatMap((report) =>
    Object.entries(report.slots).flatMap(([service, slots]) =>
      Object.keys(slots).map((slot) => JSON.stringify([service, slot])),
    ),
  );
  return distinct(keys)
    .sort()
    .map((key) => JSON.parse(key));
}

function bySlot(browse) {
  const slots = allSlots().map((key) => {
    const scores = reports.map((report) => own(own(report.slots, key[0]), key[1]));
    const { accuracy, frames } = scores.find(Boolean);
    return { key, scores, accuracy, lost: frames * (1 - accuracy) };
  });
  const orders = {
    "most errors": (a, b) => b.lost - a.lost,
    "lowest accuracy": (a, b) => a.accuracy - b.accuracy,
    name: () => 0,
  };
  const row = ({ key, scores }) =>
    barRow(
      link(key.join("."), () => browse({ place: JSON.stringify(key) })),
      scores.map((score) => score && { share: score.accuracy, aside: count(score.frames) }),
    );
  const rows = el("div", { class: "columns" });
  const more = link(`Show all ${count(slots.length)} slots`, () => {
    more.hidden = true;
    draw();
  });
  more.hidden = slots.length <= FIRST_SLOTS;
  const draw = () => {
    const sorted = slots.toSorted(orders[order.value]);
    rows.replaceChildren(...sorted.slice(0, more.hidden ? undefined : FIRST_SLOTS).map(row));
  };
  const [control, order] = select(
    "Order",
    Object.keys(orders).map((name) => [name, name]),
    draw,
  );
  draw();
  const about = `Accuracy over the ${unit} in which either side fills the slot, and their number.`;
  return section("slots", "By slot", about, el("div", { class: "controls" }, control, legend()), rows, more);
}

function errorKinds(browse) {
  const most = Math.max(1, ...reports.flatMap((report) => Object.values(report.errors)));
  const mark = (kind) => (report) => {
    const [number, all] = [report.errors[kind], Object.values(report.errors).reduce((a, b) => a + b)];
    return { share: number / most, text: count(number), aside: all ? `${Math.round((100 * number) / all)}%` : "" };
  };
  const kinds = Object.keys(data.kinds).sort((a, b) => reports[0].errors[b] - reports[0].errors[a]);
  const row = (kind) =>
    barRow([link(kind, () => browse({ kind })), el("small", {}, data.kinds[kind])], reports.map(mark(kind)));
  const about = "Each error counts once, in the turn where it arises, however long it is then carried.";
  return section("errors", "Kinds of error", about, legend(), el("div", { class: "columns" }, kinds.map(row)));
}
