// Puts the page together.

const [dialogueSection, browseDialogues] = dialogueBrowser();
const sections = [
  overview(),
  el("div", { class: "pair" }, byDomain(browseDialogues), byTurn()),
  errorKinds(browseDialogues),
  bySlot(browseDialogues),
  attentionSection(browseDialogues),
  relationSection(browseDialogues),
  dialogueSection,
];
const main = el("main", {}, sections);
const contents = [...main.querySelectorAll("section")].map(({ id }) => el("a", { href: `#${id}` }, id));

document.title = `${reports[0].data}: slotwise report`;
document.body.append(
  el("header", {}, note(`slotwise report · ${reports[0].protocol} protocol`), el("h1", {}, reports[0].data)),
  el("nav", {}, contents),
  main,
);
