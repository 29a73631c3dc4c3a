// The dialog in which a slot is corrected. A correction names words that were said, so that it can be trained on.
import { byId, element, showError } from "./dom.js";
import { itemsOf } from "./view.js";

const MOST_PILLS = 48;

function pill(label, slot, chosen) {
  const input = Object.assign(element("input"), { type: slot.is_list ? "checkbox" : "radio", name: "choice" });
  Object.assign(input, { value: label, checked: chosen });
  return element("label", "", input, element("span", "", label));
}

export function openCorrection({ service, slot, value }, { messages, tracked }, save) {
  const [dialog, words, from, pills] = ["fix-dialog", "fix-words", "fix-message", "fix-choices"].map(byId);
  const turns = [...messages.keys()].filter((number) => messages[number].role === "user");
  const turnFrom = (number) => turns.find((turn) => turn >= number) ?? turns.at(-1);
  const held = itemsOf(value).filter((item) => !item.dontcare);
  const few = slot.choices.length > 0 && slot.choices.length <= MOST_PILLS;
  const isHeld = (label) => held.some((item) => String(item.value).toLowerCase() === label.toLowerCase());
  const lines = () => (slot.is_list ? words.value.split("\n") : [words.value]).map((l) => l.trim()).filter(Boolean);
  const given = () => (few ? [...pills.querySelectorAll(":checked")].map((input) => input.value) : lines());

  // The user's own words count before the assistant's, which often only repeat them.
  function placeOf(text) {
    const says = ({ content }) => content.toLowerCase().includes(text.toLowerCase());
    return turns.findLast((turn) => says(messages[turn])) ?? messages.findLastIndex(says);
  }

  // Words that another service holds were carried over to this one later than they were said.
  function isOwn(text) {
    const others = Object.entries(tracked.state).filter(([name]) => name !== service.name);
    const items = others.flatMap(([, values]) => Object.values(values).flatMap(itemsOf));
    return !items.some((item) => item.message === placeOf(text) && item.text?.toLowerCase() === text.toLowerCase());
  }

  // The correction most likely belongs where its words were last said, or else where the wrong value came in.
  function suggestMessage() {
    const latest = Math.max(-1, ...given().filter(isOwn).map(placeOf));
    const cameIn = value?.text && !isOwn(value.text) ? null : value?.message;
    from.value = turnFrom(latest >= 0 ? latest : (cameIn ?? Infinity));
  }

  async function submit(values, dontcare = false) {
    const place = { service: service.name, slot: slot.name, message: Number(from.value), through: messages.length - 1 };
    try {
      await save({ ...place, values, dontcare });
      dialog.close();
    } catch (error) {
      showError(dialog.querySelector(".error"), error);
    }
  }

  byId("fix-title").textContent = `Fix ${slot.name}`;
  byId("fix-hint").textContent = slot.description;
  byId("fix-words-label").textContent = `The words, as they were said${slot.is_list ? ", one item a line" : ""}`;
  byId("fix-words-field").hidden = few;
  pills.hidden = !few;
  pills.replaceChildren(...(few ? slot.choices.map((label) => pill(label, slot, isHeld(label))) : []));
  const selected = byId("messages").contains(getSelection().anchorNode) && getSelection().toString().trim();
  words.value = selected || held.map((item) => item.text ?? item.value).join("\n");
  words.rows = slot.is_list ? 4 : 1;
  from.replaceChildren(...turns.map((turn) => new Option(Array.from(messages[turn].content).slice(0, 70).join(""), turn)));
  suggestMessage();
  words.oninput = pills.onchange = suggestMessage;
  from.onchange = () => (words.oninput = pills.onchange = null);
  words.onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing || slot.is_list) return;
    event.preventDefault();
    submit(given());
  };
  byId("fix-empty").onclick = () => submit([]);
  byId("fix-dontcare").onclick = () => submit([], true);
  dialog.querySelector("form").onsubmit = (event) => {
    event.preventDefault();
    submit(given());
  };
  showError(dialog.querySelector(".error"), null);
  dialog.showModal();
}
