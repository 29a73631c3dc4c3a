// The browser of wrong dialogues.

const message = ({ role, text }) =>
  el("p", { class: `message ${role}` }, el("span", { class: "role" }, role), el("span", { dir: "auto" }, text));

const labels = (values) =>
  values.length ? values.map((value, at) => [at > 0 && ", ", el("q", {}, value)]) : el("i", {}, "nothing");

const strip = (turns) =>
  el(
    "span",
    { class: "strip" },
    Object.values(turns).map((turn) => el("i", { class: turn.right ? "right" : "wrong" })),
  );

// A picture is drawn only when it is opened.
function folded(title, draw) {
  const box = el("details", {}, el("summary", {}, title));
  box.addEventListener("toggle", () => fill(box, {}, draw()), { once: true });
  return box;
}

function turnResult({ changes, misses, carried, attention, graph }, isSought) {
  const slotName = ({ service, slot }) => el("code", {}, `${service}.${slot}`);
  const miss = (found) =>
    el(
      "li",
      { class: `miss${isSought(found) ? " sought" : ""}` },
      [slotName(found), " expected ", labels(found.expected), ", got ", labels(found.predicted), " "],
      el("span", { class: "badge bad", title: data.kinds[found.kind] }, found.kind),
    );
  return el(
    "div",
    { class: "result" },
    el(
      "ul",
      {},
      changes.map((change) => el("li", { class: "change" }, slotName(change), " ", labels(change.predicted))),
      misses.map(miss),
      carried.length > 0 && el("li", { class: "carried" }, `still wrong: ${carried.join(", ")}`),
    ),
    attention.length > 0 && folded("Attention by hop", () => attentionPicture(attention)),
    graph && folded(`Relations, F1 ${percent(graphF1(graph))}`, () => graphPicture(graph)),
  );
}

function transcript(dialogue, run, isSought) {
  const turns = dialogue.runs[run];
  const summary = (other, at) => el("p", { class: "versus" }, runName(at), other ? strip(other) : "not scored");
  const entry = (said, index) => [message(said), turns[index] && turnResult(turns[index], isSought)];
  return [el("h3", {}, dialogue.id), isComparison && dialogue.runs.map(summary), dialogue.messages.map(entry)];
}

function capNote() {
  const where = isComparison ? " in some run" : "";
  const right = data.dialogues.length - data.wrong_shown;
  const extra = right ? ` It also holds ${counted(right, "right dialogue")}, for the model's workings.` : "";
  if (!data.wrong) return `No dialogue has an error.${extra}`;
  if (data.wrong_shown === data.wrong)
    return `This page holds every dialogue with an error${where}: ${count(data.wrong)}.${extra}`;
  return (
    `This page holds a random ${count(data.wrong_shown)} of the ${count(data.wrong)} dialogues with an error${where}; ` +
    `--report-dialogues sets how many.${extra} The figures above count them all.`
  );
}

// Returns the section, and the function by which other sections set its filters.
function dialogueBrowser() {
  const slots = allSlots();
  const places = distinct(slots.map(([service]) => service)).flatMap((service) => [
    [service],
    ...slots.filter((key) => key[0] === service),
  ]);
  const kindOptions = [
    ["", "any error"],
    ...Object.keys(data.kinds).map((name) => [name, name]),
    ["all", "error or not"],
  ];
  const [runControl, run] = select(
    "Run",
    reports.map((report, at) => [at, report.run]),
    () => draw(opened),
  );
  const [kindControl, kind] = select("Kind", kindOptions, () => draw());
  const placeOptions = [["[]", "any slot"], ...places.map((key) => [JSON.stringify(key), key.join(".")])];
  const [placeControl, place] = select("Slot", placeOptions, () => draw());
  const words = el("input", { type: "search", placeholder: "words or an id", oninput: () => draw() });
  const [status, list] = [el("p", { class: "note", role: "status" }), el("div", { class: "list" })];
  const reader = el("div", { class: "reader card" });
  let opened;

  function isSought(miss) {
    const [service = miss.service, slot = miss.slot] = JSON.parse(place.value);
    return ["", "all", miss.kind].includes(kind.value) && service === miss.service && slot === miss.slot;
  }

  function matches(dialogue) {
    const turns = dialogue.runs[run.value];
    const texts = [dialogue.id, ...dialogue.messages.map((said) => said.text)];
    if (!turns || !texts.some((text) => text.toLowerCase().includes(words.value.trim().toLowerCase()))) return false;
    return (
      (kind.value === "all" && place.value === "[]") || Object.values(turns).some((turn) => turn.misses.some(isSought))
    );
  }

  function open(dialogue, button) {
    opened = dialogue.id;
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    button.setAttribute("aria-current", "true");
    reader.replaceChildren();
    fill(reader, {}, transcript(dialogue, run.value, isSought));
    const first = reader.querySelector(".sought")?.closest(".result").querySelector("details");
    if (first) first.open = true;
  }

  function draw(id) {
    const found = data.dialogues.filter(matches);
    const buttons = found.map((dialogue, at) => {
      const onclick = () => {
        open(dialogue, buttons[at]);
        if (reader.getBoundingClientRect().top < 0) reader.scrollIntoView();
      };
      return el("button", { type: "button", onclick }, el("span", {}, dialogue.id), strip(dialogue.runs[run.value]));
    });
    status.textContent = `${count(found.length)} of this page's ${counted(data.dialogues.length, "dialogue")} match.`;
    list.replaceChildren(...buttons);
    list.hidden = reader.hidden = !found.length;
    const at = Math.max(
      0,
      found.findIndex((dialogue) => dialogue.id === id),
    );
    if (found.length) open(found[at], buttons[at]);
    list.scrollTop = buttons[at]?.offsetTop ?? 0;
  }

  function browse(wanted) {
    run.value = wanted.run ?? run.value;
    [kind.value, place.value, words.value] = [wanted.id ? "all" : (wanted.kind ?? ""), wanted.place ?? "[]", ""];
    draw(wanted.id);
    whole.scrollIntoView();
  }

  const controls = [isComparison && runControl, kindControl, placeControl, el("label", {}, "Search", words)];
  const body = [el("div", { class: "controls" }, controls), status, el("div", { class: "browser" }, list, reader)];
  const whole = section("dialogues", "Wrong dialogues", capNote(), data.dialogues.length > 0 && body);
  draw();
  return [whole, browse];
}
