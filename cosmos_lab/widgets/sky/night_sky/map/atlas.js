// The stars and figures, made ready to draw.

/** @import { RaDec, Vector } from "../../page.js" */
/** @import { RawAtlas } from "../payloads.js" */

import { unitVector } from "../../geometry.js";

// The tint of a star up to each colour index, a little stronger than the eye sees it.
/** @type {[number, string][]} */
const TINTS = [
  [-0.05, "#b4ccff"],
  [0.25, "#e2eaff"],
  [0.6, "#fffaf0"],
  [1.0, "#ffedbf"],
  [1.4, "#ffd29b"],
  [Infinity, "#ffb081"],
];

/** @typedef {ReturnType<typeof readAtlas>} Atlas */

/** @param {RawAtlas} raw */
export function readAtlas(raw) {
  const stars = Array.from({ length: raw.stars.byteLength / 16 }, (_, index) => {
    const [ra, dec, magnitude, colour] = [0, 4, 8, 12].map((offset) =>
      raw.stars.getFloat32(16 * index + offset, true),
    );
    return { at: unitVector([ra, dec]), magnitude, colour };
  });
  return {
    batches: batched(stars),
    milkyWay: new Uint8Array(
      raw.milky_way.buffer,
      raw.milky_way.byteOffset,
      raw.milky_way.byteLength,
    ),
    stars,
    namedStars: raw.named_stars.map(placed),
    messier: raw.messier.map(placed),
    figures: raw.figures.map((figure) => ({
      ...drawn(figure),
      boundary: figure.boundary.map(unitVector),
    })),
    asterisms: raw.asterisms.map(drawn),
    names: raw.names,
  };
}

/**
 * Changing the canvas's ink is slow, so stars that look alike are drawn together.
 * @param {{ at: Vector, magnitude: number, colour: number }[]} stars
 */
function batched(stars) {
  /** @type {Map<string, { tint: string, magnitude: number, places: Vector[] }>} */
  const batches = new Map();
  for (const { at, magnitude: exact, colour } of stars) {
    const [, tint] = TINTS.find(([reddest]) => colour <= reddest) ?? TINTS[0];
    const magnitude = Math.round(4 * exact) / 4;
    const batch = batches.get(tint + magnitude) ?? { tint, magnitude, places: [] };
    batch.places.push(at);
    batches.set(tint + magnitude, batch);
  }
  return [...batches.values()];
}

/**
 * @template {{ at: RaDec }} Thing
 * @param {Thing} thing
 */
function placed({ at, ...rest }) {
  return { ...rest, at: unitVector(at) };
}

/**
 * @template {{ at: RaDec, lines: RaDec[][] }} Pattern
 * @param {Pattern} pattern
 */
function drawn({ at, lines, ...rest }) {
  return { ...rest, at: unitVector(at), lines: lines.map((line) => line.map(unitVector)) };
}
