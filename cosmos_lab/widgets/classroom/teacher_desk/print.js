// The PDF files, and how the one that is being drawn is getting on.

/** @import { App, Job } from "./page.js" */

import { h } from "../../core/dom.js";
import { menu, textField } from "./controls.js";

const PRINTABLES = [
  ["worksheets", "Worksheets", "The questions on paper, with a key on pages of its own."],
  ["planisphere", "Planisphere", "A star wheel to cut out, made for one latitude."],
  ["cards", "Mapping the Cosmos", "The rules, cards and scorecards, for up to four."],
  ["conquest", "Con-Quest", "The rules, board, pieces and cards."],
];
const PAPERS = [
  ["a4", "A4"],
  ["letter", "US Letter"],
];

/** @param {App} app */
export function printPage({ screen, state, change, print }) {
  const lessons = [["", "Every lesson"], ...screen.lessons.map(({ id, title }) => [id, title])];
  const isBusy = Boolean(state.job && !state.job.name);
  const verb = screen.pdfs_place ? "Download PDF" : "Make PDF";
  const place = screen.pdfs_place
    ? madeFor(screen.pdfs_place)
    : textField("Your town", state.town, "such as Leeds, UK", (town) => change({ town }));
  const cards = PRINTABLES.map(([kind, name, about]) => {
    const props = { "aria-label": `${verb}: ${name}`, "aria-disabled": isBusy };
    return h(
      "li",
      {},
      h("div.art", { class: kind }),
      h("h3", {}, name),
      h("p.soft", {}, about),
      h("button.primary", { ...props, onclick: () => print(kind) }, verb),
    );
  });
  return h(
    "div.printing",
    {},
    h(
      "div.row",
      {},
      place,
      menu("Paper", state.paper, PAPERS, (paper) => change({ paper })),
      menu("Worksheets for", state.worksheet, lessons, (worksheet) => change({ worksheet })),
    ),
    h("ul", {}, cards),
    h("div.row.job-status", {}, jobStatus(state.job, Boolean(screen.pdfs_place))),
  );
}

/** @param {string} place */
const madeFor = (place) => h("p.field", {}, h("b", {}, "Made for the sky of"), place);

/**
 * @param {Job | null} job
 * @param {boolean} isPrebuilt
 */
function jobStatus(job, isPrebuilt) {
  if (!job) {
    const elsewhere = " For another town, open this desk on Binder, or install Cosmos Lab.";
    return h("p.soft", {}, "Each file goes to your computer’s downloads.", isPrebuilt && elsewhere);
  }
  if (job.save) {
    return [
      h("p.grow", {}, h("b", {}, job.name), ` is in your downloads. ${job.advice}`),
      h("button", { onclick: job.save }, "Download again"),
    ];
  }
  if (isPrebuilt)
    return [h("progress", { "aria-label": "Download" }), h("p.grow", {}, "Downloading.")];
  const stage = job.page ? `Drawing page ${job.page} of ${job.of}.` : "Laying out the pages.";
  const wait = job.kind === "conquest" ? " This one takes a minute or more." : "";
  const amount = job.page ? { key: "counted", max: job.of, value: job.page } : {};
  return [
    h("progress", { ...amount, "aria-label": "Pages drawn" }),
    h("p.grow", {}, `${stage}${wait} Keep this page open.`),
  ];
}
