// What all sections are built from. The scripts of this folder are joined into one module, this one first.

const data = JSON.parse(document.getElementById("data").textContent);
const reports = data.reports;
const isComparison = reports.length > 1;
const unit = reports[0].protocol === "multiwoz" ? "turns" : "frames";

// Strings among the children become text nodes, which is why users' words are never read as markup.
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name === "style") for (const entry of Object.entries(value)) node.style.setProperty(...entry);
    else if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false) node.setAttribute(name, value);
  }
  node.append(...children.flat(Infinity).filter((child) => child !== null && child !== undefined && child !== false));
  return node;
}

const el = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const count = (number) => number.toLocaleString("en");
const counted = (number, noun) => `${count(number)} ${noun}${number === 1 ? "" : "s"}`;
const percent = (share) => (share === undefined ? "–" : (100 * share).toFixed(1));
const signed = (share) => (share < 0 ? "−" : "+") + percent(Math.abs(share));
const distinct = (items) => [...new Set(items)];
// Services and slots may be called "constructor".
const own = (object, key) => (object && Object.hasOwn(object, key) ? object[key] : undefined);

const RUN_COLOURS = 8;
const tint = (run) => ({ "--run": `var(--run-${run % RUN_COLOURS})` });
const runName = (run) => el("span", { class: "run-name", style: tint(run) }, reports[run].run);
const legend = () =>
  isComparison &&
  el(
    "p",
    { class: "legend" },
    reports.map((_, run) => runName(run)),
  );
const note = (...text) => el("p", { class: "note" }, text);
const link = (text, onclick) => el("button", { class: "link", type: "button", onclick }, text);

const section = (id, title, about, ...children) => el("section", { id }, el("h2", {}, title), note(about), children);

function table(head, rows) {
  const line = (cells) =>
    el(
      "tr",
      {},
      cells.map((cell, at) => el(at ? "td" : "th", {}, cell)),
    );
  const heading = el(
    "tr",
    {},
    head.map((name) => el("th", { scope: "col" }, name)),
  );
  return el("div", { class: "scrolls" }, el("table", {}, el("thead", {}, heading), el("tbody", {}, rows.map(line))));
}

function select(label, options, onchange) {
  const input = el(
    "select",
    { "aria-label": label },
    options.map(([value, text]) => el("option", { value }, text)),
  );
  input.addEventListener("change", onchange);
  return [el("label", {}, label, input), input];
}

function bar(run, share, low, high) {
  const whisker = { left: `${100 * low}%`, width: `${100 * (high - low)}%` };
  return el(
    "span",
    { class: "track", style: tint(run) },
    el("span", { class: "fill", style: { width: `${100 * (share ?? 0)}%` } }),
    low !== undefined && el("span", { class: "whisker", style: whisker }),
  );
}

// A label with one bar for each run. A mark has a share and may have low, high, text and aside.
function barRow(label, marks) {
  const line = (mark = {}, run) =>
    el(
      "div",
      { class: "mark", title: reports[run].run + (mark.low === undefined ? "" : `: ${range(mark.low, mark.high)}`) },
      bar(run, mark.share, mark.low, mark.high),
      el("b", {}, mark.text ?? percent(mark.share)),
      el("small", {}, mark.aside),
    );
  return el("div", { class: "bar-row" }, el("div", { class: "label" }, label), el("div", {}, marks.map(line)));
}

const range = (low, high) => `${percent(low)} to ${percent(high)}`;
