// Each run's headline figures.

const PROTOCOLS = {
  multiwoz: "A user turn is right only if all 30 slots are.",
  sgd: "A frame scores the product over its slots, with partial credit for free text. Its service is given.",
  exact: "A frame is right only if that service's whole state is.",
};

function coverage(report) {
  const part = (key, noun) =>
    (report[key] === report[`${key}_in_corpus`] ? "" : `${count(report[key])} of `) +
    counted(report[`${key}_in_corpus`], noun);
  return `${part("dialogues", "dialogue")}, ${part("user_turns", "user turn")}`;
}

function training({ architecture, encoder, steps, minutes, hardware }) {
  if (!encoder) return architecture;
  return `${architecture} · ${encoder} · ${counted(steps, "step")} in ${minutes} min on ${hardware}`;
}

function differenceNote({ difference }) {
  if (difference === undefined) return null;
  if (difference === null) return note("No paired difference: that needs the first run's turns, of several dialogues.");
  const { mean, low, high } = difference;
  const [verdict, look] = low > 0 ? ["better", "good"] : high < 0 ? ["worse", "bad"] : ["no clear difference", ""];
  const badge = el("span", { class: `badge ${look}` }, verdict);
  return note(`${signed(mean)} (${signed(low)} to ${signed(high)}) against the first run `, badge);
}

function otherMeasures({ all, final_states: final }) {
  const measures = Object.entries({
    "Average goal": all.average_goal_accuracy,
    "Slot accuracy": all.slot_accuracy,
    Intent: all.active_intent_accuracy,
    "Requested F1": all.requested_slots_f1,
    "Final states right": final.wholly_right,
    "Final slot F1": final.slot_f1,
    "Calibration error": final.calibration_error,
  }).filter(([, share]) => share !== undefined);
  return el(
    "dl",
    {},
    measures.map(([name, share]) => el("div", {}, el("dt", {}, name), el("dd", {}, `${percent(share)}%`))),
  );
}

function card(report, run) {
  const { joint_goal_accuracy: share, joint_goal_low: low, joint_goal_high: high } = report.all;
  return el(
    "article",
    { class: "card" },
    el("h3", {}, runName(run)),
    el("p", { class: "figure" }, el("b", {}, `${percent(share)}%`), low !== undefined && range(low, high)),
    bar(run, share, low, high),
    otherMeasures(report),
    note(coverage(report)),
    report.model && note(training(report.model)),
    differenceNote(report),
  );
}

function overview() {
  const { level, resamples } = data.bootstrap;
  return section(
    "overall",
    "Joint goal accuracy",
    `${PROTOCOLS[reports[0].protocol]} Ranges are ${100 * level}% intervals from ${count(resamples)} resamples of ` +
      "whole dialogues. They leave out how much training would vary with another seed.",
    el("div", { class: "cards" }, reports.map(card)),
  );
}
