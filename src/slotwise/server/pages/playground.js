// The page holds the whole conversation, and the server tracks it again after each change. Nothing is stored.
import { post } from "./api.js";
import { openCorrection } from "./correct.js";
import { byId, showError } from "./dom.js";
import { EXAMPLES } from "./examples.js";
import { draw } from "./view.js";

const PAUSE_IN_EXAMPLES = 450;
const SERVERS = { title: "This server's schema", schema: null };

const sources = [...EXAMPLES];
const history = [];
let session = null; // { source, services, now, messages, corrections, tracked }
let downloaded = null;
let lastChange = Promise.resolve();

const transcript = ({ source, now, messages, corrections }) => ({ schema: source.schema, now, messages, corrections });
const outline = async (source) => (await (await post("v1/schema", { schema: source.schema })).json()).services;
const hasUser = () => session.messages.some((message) => message.role === "user");
const report = (error) => showError(byId("error"), error);

function blank() {
  const local = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000);
  return { now: local.toISOString().slice(0, 19), messages: [], corrections: [] };
}

// Changes take effect in order, each on the result of the last. One that fails leaves the session as it was.
function inOrder(job) {
  const done = lastChange.then(job);
  lastChange = done.catch(() => {});
  return done;
}

function change(changed) {
  return inOrder(async () => {
    const next = { ...session, ...(await changed()) };
    next.tracked = await (await post("v1/replay", transcript(next))).json();
    if (session) history.push(session);
    show(next);
  });
}

function show(next) {
  const before = session;
  session = next;
  if (!sources.includes(session.source)) sources.push(session.source);
  byId("picker").replaceChildren(...sources.map((source) => new Option(source.title)));
  byId("picker").selectedIndex = sources.indexOf(session.source);
  byId("undo").disabled = !history.length;
  byId("reset").disabled = !session.messages.length;
  byId("download").disabled = !hasUser();
  byId("play").hidden = !session.source.script;
  report(null);
  const save = (correction) => change(() => ({ corrections: [...session.corrections, correction] }));
  draw(session, before, hasUser() ? (row) => openCorrection(row, session, save) : null);
}

const say = (role, content) => change(() => ({ messages: [...session.messages, { role, content }] }));
const choose = (source) => change(async () => ({ source, services: await outline(source), ...blank() }));

// An edited schema keeps the conversation, and those corrections whose slots are as they were.
function useSchema(schema) {
  return change(async () => {
    const source = { schema };
    const services = await outline(source);
    source.title = `Yours, ${sources.filter((other) => other.yours).length + 1}: ${services[0].name}`;
    const shape = (all, fix) => {
      const slot = all.find(({ name }) => name === fix.service)?.slots.find(({ name }) => name === fix.slot);
      return JSON.stringify(slot && [slot.is_list, slot.choices]);
    };
    const { now, messages, corrections } = session ?? blank();
    const kept = corrections.filter((fix) => shape(services, fix) === shape(session.services, fix));
    return { source: { ...source, yours: true }, services, now, messages, corrections: kept };
  });
}

async function send(event) {
  event.preventDefault();
  const [box, content] = [byId("text"), byId("text").value.trim()];
  if (!content || !session) return;
  box.value = "";
  await say(byId("composer").elements.role.value, content).catch((error) => {
    box.value = [content, box.value].filter(Boolean).join("\n");
    report(error);
  });
}

async function playExample() {
  const { source } = session;
  byId("play").hidden = true;
  for (const [number, content] of source.script.entries()) {
    if (session.source !== source || session.messages.length !== number) return;
    await say(number % 2 ? "assistant" : "user", content);
    await new Promise((resolve) => setTimeout(resolve, PAUSE_IN_EXAMPLES));
  }
}

async function download() {
  const file = await (await post("v1/markup", transcript(session))).blob();
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file) });
  link.download = "conversation.yaml";
  link.click();
  downloaded = session;
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function setUpSchemaDialog() {
  const dialog = byId("schema-dialog");
  const error = dialog.querySelector(".error");
  byId("schema-text").placeholder = EXAMPLES[0].schema;
  byId("edit-schema").onclick = () => {
    byId("schema-text").value = session?.source.schema ?? "";
    showError(error, null);
    dialog.showModal();
  };
  dialog.querySelector("form").onsubmit = (event) => {
    event.preventDefault();
    useSchema(byId("schema-text").value).then(() => dialog.close(), (problem) => showError(error, problem));
  };
}

async function start() {
  try {
    await outline(SERVERS);
    sources.unshift(SERVERS);
  } catch (error) {
    if (error.status !== 404) throw error;
  }
  await choose(sources[0]);
}

setUpSchemaDialog();
for (const button of document.querySelectorAll(".cancel")) button.onclick = () => button.closest("dialog").close();
byId("composer").onsubmit = send;
byId("text").onkeydown = (event) => {
  if (event.key === "Enter" && !event.shiftKey && !event.isComposing) send(event);
};
byId("picker").onchange = ({ target }) =>
  choose(sources[target.selectedIndex]).catch((error) => {
    target.selectedIndex = sources.indexOf(session.source);
    report(error);
  });
byId("undo").onclick = () => inOrder(() => history.length && show(history.pop()));
byId("reset").onclick = () => change(blank).catch(report);
byId("play").onclick = () => playExample().catch(report);
byId("download").onclick = () => inOrder(download).catch(report);
addEventListener("beforeunload", (event) => {
  if (session?.corrections.length && session !== downloaded) event.preventDefault();
});
start().catch(report);
