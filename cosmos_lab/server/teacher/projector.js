// What the whole room sees. It has no names, and no key until the teacher shows it.

/** @import { Content } from "../../widgets/core/dom.js" */
/** @import { ClassApp, Part } from "./page.js" */

import { h } from "../../widgets/core/dom.js";
import { button } from "./controls.js";
import { invitation } from "./invitation.js";
import { turnButtons } from "./question-panel.js";
import { skyPlot } from "./sky-plot.js";
import { bars, beforeAndAfter } from "./spread.js";

/** @type {(app: ClassApp, projected: "join" | "question") => void} */
export function project({ change, warn }, projected) {
  warn(null); // which may name a student
  change({ projected, dialog: null, showsKey: false });
  document.documentElement.requestFullscreen?.().catch(() => {}); // it fills the window either way
}

/** @type {Part} */
export function projector(app) {
  const { view, screen, here, live, change, ask } = app;
  const isJoining = view.projected === "join";
  const { is_paused } = screen.steering;
  function leave() {
    if (document.fullscreenElement) document.exitFullscreen();
    change({ projected: null });
  }

  const tally = isJoining ? `${here} here` : `${live.latest.question?.answered ?? 0} answered`;
  return h(
    "div.projector",
    {},
    h(
      "div.slide",
      { tabindex: 0, role: "group", "aria-label": "Projector" },
      isJoining ? invitation(screen) : question(app),
    ),
    h(
      "footer.row",
      {},
      h(
        "b.grow",
        {},
        live.state === "live" ? tally : "Not connected",
        screen.knocks.length > 0 && ` · ${screen.knocks.length} waiting for you`,
      ),
      !isJoining && [
        turnButtons(app),
        button(view.showsKey ? "Hide the answer" : "Show the answer", () =>
          change({ showsKey: !view.showsKey }),
        ),
      ],
      button(is_paused ? "Resume" : "Pause", () => ask("pause", { is_paused: !is_paused })),
      button(isJoining ? "Question" : "Code", () =>
        change({ projected: isJoining ? "question" : "join", showsKey: false }),
      ),
      button("Leave the projector", leave, { "data-start": "" }),
    ),
  );
}

/** @type {Part} */
function question(app) {
  const { live, view } = app;
  const { question } = live.latest;
  if (!question) return null;
  // Until the next question has come, the last one must not take on its setting.
  const showsKey = view.showsKey && question.id === view.question;
  const { label, text, plot, solution, explanation, writings } = question;
  const picks = view.picks.filter(
    (pick) => pick.question === question.id && live.rows.has(pick.student),
  );
  const hasKeyBar = question.bars.some((bar) => bar.is_right);
  /** @type {Content} */
  const key = showsKey && [
    solution && !hasKeyBar && h("p.key", {}, solution),
    beforeAndAfter(question, question.after) || (explanation && !plot && h("p", {}, explanation)),
  ];
  return [
    h("p.eyebrow", {}, label),
    h("h2", {}, text),
    bars(question, showsKey),
    plot && skyPlot(app, plot, { showsKey, width: 720 }),
    writings &&
      h(
        "div.picks",
        {},
        picks.map((pick) => h("blockquote.typed", { dir: "auto" }, pick.text)),
      ),
    key,
  ];
}
