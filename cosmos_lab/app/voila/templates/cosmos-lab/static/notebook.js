// A notebook's page with no code. All of this works before Python has started.

/** @import { NoCodePage } from "../../../../../widgets/core/hosts/page.js" */

import { showProgress, startBar } from "./bar.js";
import { keepEarlyEntry, takeEarlyEntry } from "./early-entry.js";
import { offerReadingAloud } from "./read-aloud.js";
import { currentStep, goToStep, showSteps } from "./steps.js";
import { explainTerms } from "./terms.js";

// The widgets take their theme from this mark, as they do in JupyterLab.
const dark = matchMedia("(prefers-color-scheme: dark)");
const followTheme = () => {
  document.documentElement.dataset.jpThemeLight = String(!dark.matches);
};
dark.addEventListener("change", followTheme);
followTheme();

showSteps();
startBar();
keepEarlyEntry();
explainTerms();
offerReadingAloud();

/** @type {NoCodePage} */
const page = {
  hasSteps: Boolean(document.querySelector(".steps")),
  step: () => currentStep() + 1,
  goToStep,
  showProgress,
  takeEarlyEntry,
};
Object.assign(globalThis, { [Symbol.for("cosmos-lab-page")]: page });
