// What the bar says of a student's work: how far it has got, whose it is, and whether it is safe.

/** @import { Progress } from "../../../../../widgets/core/hosts/page.js" */

import { showAlert } from "./alerts.js";
import { one, say } from "./elements.js";
import { currentStep, goTo, holdAt } from "./steps.js";

/** @type {Progress | null} */
let latest = null;

/** @param {Progress} progress */
export function showProgress(progress) {
  latest = progress;
  showClass(progress.liveClass);
  say(one(".answered"), `${progress.answered} of ${progress.asked} answered`);
  say(one(".student bdi"), progress.names);
  say(one(".student .saved"), progress.names ? progress.saved : "Type your name");
  Object.assign(one(".student"), { hidden: false, title: progress.savedInFull });
  one(".hand-in").classList.toggle("due", progress.isDue);
  showAlert("work", progress.trouble, progress.remedies);
  offerWork();
}

/** @param {Progress["liveClass"]} liveClass In one, there is nothing to hand in. */
function showClass(liveClass) {
  const [button, help] = [one(".help"), liveClass?.help];
  one(".hand-in").hidden = Boolean(help);
  Object.assign(button, { hidden: !help, onclick: help?.act });
  button.classList.toggle("due", Boolean(liveClass?.isHandUp));
  say(button, help?.label ?? "");
  showAlert("class", liveClass?.notice ?? null, liveClass?.choices);
  holdAt(liveClass?.lastStep ?? 0);
}

/** The first step makes this offer itself. */
function offerWork() {
  const offer = currentStep() > 0 && latest?.offer;
  if (!offer) return showAlert("offer", null);
  showAlert("offer", `This computer has work by ${offer.names}.`, [
    { label: `Carry on as ${offer.names}`, act: offer.take },
    { label: "That is not mine", act: offer.decline },
  ]);
}

export function startBar() {
  addEventListener("hashchange", offerWork);
  one(".hand-in").onclick = () => {
    // A lesson may have no such card, or have failed before it.
    const card = document.querySelector("[data-role=hand_in]:has(*)");
    if (card) goTo(card);
    else latest?.download();
  };
}
