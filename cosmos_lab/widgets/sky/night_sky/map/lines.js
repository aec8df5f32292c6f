// The lines that people have drawn on the sky.

/** @import { RaDec, Vector } from "../../page.js" */
/** @import { Drawing } from "../page.js" */

import { DEGREE, ECLIPTIC_POLE, rotate, UNTURNED, unitVector } from "../../geometry.js";
import { GOLD, strokeLines } from "./strokes.js";

export const ASTERISM = "#7fe3c4";
export const ECLIPTIC_COLOUR = "#f3b562";
export const GRID = "#86c5d8";

/** @type {(from: number, to: number, step: number) => number[]} */
const steps = (from, to, step) =>
  Array.from({ length: (to - from) / step + 1 }, (_, index) => from + index * step);

/** @type {(points: RaDec[]) => Vector[]} */
const curve = (points) => points.map(unitVector);

export const ECLIPTIC = steps(0, 360, 3).map((along) =>
  rotate([1, 0, 0], ECLIPTIC_POLE, along * DEGREE),
);
const MESH = [
  ...steps(-60, 60, 30).map((up) => curve(steps(0, 360, 4).map((round) => [round, up]))),
  ...steps(0, 330, 30).map((round) => curve(steps(-84, 84, 6).map((up) => [round, up]))),
];

/** @param {Drawing} drawing */
export function drawLines(drawing) {
  const { camera, moment, atlas, layers, light, card } = drawing;
  if (layers.has("grid")) {
    // On the wheel it turns with the stars. Elsewhere it measures height and direction.
    const toHorizon = camera.view === "planisphere" ? moment.toHorizon : UNTURNED;
    strokeLines(drawing, MESH, { colour: `${GRID}48`, toHorizon });
  }
  if (layers.has("boundaries")) {
    const boundaries = atlas.figures.map(({ boundary }) => boundary);
    strokeLines(drawing, boundaries, { colour: "rgb(214 150 255 / 24%)" });
  }
  if (layers.has("ecliptic")) {
    strokeLines(drawing, [ECLIPTIC], { colour: `${ECLIPTIC_COLOUR}c0`, dashes: [6, 4] });
  }
  if (layers.has("figures")) {
    const colour = light.day > 0.4 ? "rgb(255 255 255 / 26%)" : "rgb(130 165 255 / 44%)";
    strokeLines(drawing, linesOf(atlas.figures), { colour });
  }
  if (layers.has("asterisms")) {
    strokeLines(drawing, linesOf(atlas.asterisms), { colour: `${ASTERISM}b0` });
  }
  const isPicked = (/** @type {{ name: string }} */ { name }) => name === card?.name;
  const figure = atlas.figures.find(isPicked);
  if (figure) strokeLines(drawing, [figure.boundary], { colour: `${GOLD}90`, dashes: [3, 3] });
  const picked = [...atlas.figures, ...atlas.asterisms].filter(isPicked);
  strokeLines(drawing, linesOf(picked), { colour: GOLD, width: 1.6 });
}

/** @param {{ lines: Vector[][] }[]} patterns */
const linesOf = (patterns) => patterns.flatMap(({ lines }) => lines);
