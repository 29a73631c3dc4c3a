// Draws a session: its messages, its schema's services, and what the server made of them.
import { byId, element, own } from "./dom.js";

const HUES = [250, 150, 305, 195, 20, 110, 345, 275];

export const itemsOf = (value) => (value ? (value.items ?? [value]) : []);

const shown = (value) =>
  value.dontcare ? "no preference" : itemsOf(value).map((item) => String(item.value ?? item.text)).join(", ");

// One row for each slot, with all that is known of it.
function rowsOf({ services, tracked, corrections }) {
  let count = 0;
  return services.flatMap((service) =>
    service.slots.map((slot) => {
      const value = own(own(tracked.state, service.name), slot.name);
      const fix = corrections.findLast((fix) => fix.service === service.name && fix.slot === slot.name);
      const stands = value ? value.confidence === 1 && (value.message ?? 0) <= fix?.through : !fix?.values.length;
      const missing = own(tracked.missing, service.name)?.includes(slot.name);
      return { service, slot, value, missing, corrected: fix && stands, hue: HUES[count++ % HUES.length] };
    }),
  );
}

function coloured(made, row) {
  made.style.setProperty("--hue", row.hue);
  return made;
}

function messageView({ role, content }, number, rows) {
  const evidence = rows
    .flatMap((row) => itemsOf(row.value).map((item) => ({ row, item })))
    .filter(({ item }) => item.message === number && item.span)
    .sort((one, other) => one.item.span[0] - other.item.span[0]);
  const characters = Array.from(content); // Spans count code points.
  const view = element("li", `message ${role}`);
  view.dataset.speaker = role === "user" ? "User" : "Assistant";
  let position = 0;
  let mark;
  for (const { row, item } of evidence) {
    const [start, end] = item.span;
    if (start < position) {
      mark.dataset.slot += `, ${row.slot.name}`;
      continue;
    }
    mark = coloured(element("mark", "", characters.slice(start, end).join("")), row);
    mark.dataset.slot = row.slot.name;
    view.append(characters.slice(position, start).join(""), mark);
    position = end;
  }
  view.append(characters.slice(position).join(""));
  return view;
}

function confidenceView({ confidence }) {
  const share = `${Math.floor(confidence * 100)}%`;
  const view = element("span", "sure", share);
  view.title = "The chance that this value is right";
  view.style.setProperty("--share", share);
  return view;
}

function slotView(row, before, correct) {
  const { service, slot, value, missing, corrected } = row;
  const text = value ? shown(value) : "";
  const earlier = own(own(before?.tracked.state, service.name), slot.name);
  const aside = !value ? slot.description : value.text && value.text !== text && `“${value.text}”`;
  const what = element(
    "div",
    "what",
    element("div", "name", slot.name),
    value && element("span", "value", text),
    aside && element("span", "hint", aside),
    value?.problem && element("p", "problem", value.problem),
  );
  const button = correctButton(row, correct, "quiet", "Fix");
  const view = element(
    "li",
    "slot",
    what,
    missing && element("span", "tag warn", "missing"),
    corrected ? element("span", "tag", "fixed") : value && confidenceView(value),
    button,
  );
  view.classList.toggle("filled", Boolean(value));
  view.classList.toggle("missing", Boolean(missing));
  view.classList.toggle("fresh", Boolean(value) && (!earlier || shown(earlier) !== text));
  return coloured(view, row);
}

function correctButton(row, correct, className, ...children) {
  const button = element("button", className, ...children);
  button.disabled = !correct || !row.slot.from_text;
  button.onclick = () => correct(row);
  if (className === "quiet") button.ariaLabel = `Fix ${row.slot.name}`;
  return button;
}

function chipView(row, correct) {
  const parts = row.value ? [element("small", "", row.slot.name), shown(row.value)] : [`${row.slot.name}?`];
  return coloured(correctButton(row, correct, row.value ? "chip filled" : "chip", ...parts), row);
}

function serviceView(service, { tracked }, slots) {
  const intent = own(tracked.intents, service.name);
  const heading = [element("h3", "", service.name), element("p", "hint", intent ?? service.description)];
  return element("section", "service", element("header", "", ...heading), element("ul", "", ...slots));
}

function drawSummary(rows) {
  const missing = rows.filter((row) => row.missing).length;
  const unclear = rows.filter((row) => row.value?.problem).length;
  const open = [missing && `${missing} missing`, unclear && `${unclear} unclear`].filter(Boolean).join(", ");
  const done = !open && rows.some((row) => row.value);
  byId("summary").textContent = done ? "Nothing missing" : open;
  byId("summary").className = done ? "done" : open && "open";
}

// `correct` is called with a row; it is null while there is nothing to correct.
export function draw(session, before, correct) {
  const rows = rowsOf(session);
  const slotsOf = (service) => rows.filter((row) => row.service === service).map((r) => slotView(r, before, correct));
  byId("messages").replaceChildren(...session.messages.map((message, number) => messageView(message, number, rows)));
  byId("services").replaceChildren(...session.services.map((one) => serviceView(one, session, slotsOf(one))));
  byId("chips").replaceChildren(...rows.filter((row) => row.value || row.missing).map((r) => chipView(r, correct)));
  byId("welcome").hidden = session.messages.length > 0;
  drawSummary(rows);
  if (session.messages.length !== before?.messages.length) byId("scroller").scrollTop = byId("scroller").scrollHeight;
}
