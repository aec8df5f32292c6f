// Labels that keep clear of each other and of the horizon. The first to ask gets the space.

/** @import { Camera } from "./camera.js" */

/** @typedef {{ left: number, right: number, top: number, bottom: number }} Rect */
/** @typedef {Rect & { text: string }} Label */
/** @typedef {{ font: string, colour: string }} Style */

const HALF_HEIGHT = 6.5;

// The places to try, in steps to the right and down, best first.
// biome-ignore format: a table
const BESIDE = [[1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [-1, 1], [1, -1], [-1, -1]];
const ACROSS = [[0, 0], ...BESIDE, [2, 0], [-2, 0], [0, 2], [0, -2]];

/** @type {Map<string, number>} */
const widths = new Map();

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Camera} camera
 * @param {Map<string, number[]>} lastSteps where each label was last time, so that it does not hop
 */
export function labeller(ctx, camera, lastSteps) {
  /** @type {Rect[]} */
  const taken = [];
  /** @type {Label[]} */
  const written = [];
  let font = "";

  /** @param {Rect} rect */
  const fits = ({ left, right, top, bottom }) =>
    taken.every((b) => left > b.right || right < b.left || top > b.bottom || bottom < b.top) &&
    [left, right].every((x) => camera.isSky(x, top) && camera.isSky(x, bottom));

  /** @type {(x: number, y: number, across: number, down: number) => Rect} */
  const around = (x, y, across, down) => ({
    left: x - across,
    right: x + across,
    top: y - down,
    bottom: y + down,
  });

  return {
    written,

    /** @type {(at: number[], across: number, down?: number) => void} */
    keepClear([x, y], across, down = across) {
      taken.push(around(x, y, across, down));
    },

    /**
     * @param {string} text
     * @param {number[]} at
     * @param {number} gap from the thing named, or 0 to write across it
     * @param {Style} style
     */
    write(text, [x, y], gap, style) {
      if (font !== style.font) ctx.font = font = style.font;
      const key = font + text;
      if (!widths.has(key)) widths.set(key, ctx.measureText(text).width);
      const half = (widths.get(key) ?? 0) / 2 + 2;
      const [across, down] = gap ? [gap + half + 1, gap + HALF_HEIGHT + 1] : [half / 2 + 4, 11];
      /** @param {number[]} step */
      const rectAt = ([right, below]) =>
        around(x + right * across, y + below * down, half, HALF_HEIGHT);
      const choices = gap ? BESIDE : ACROSS;
      const step = [lastSteps.get(key) ?? choices[0], ...choices].find((each) =>
        fits(rectAt(each)),
      );
      if (!step) return;
      const rect = rectAt(step);
      lastSteps.set(key, step);
      taken.push(rect);
      written.push({ ...rect, text });
      ctx.fillStyle = style.colour;
      ctx.strokeText(text, rect.left + half, rect.top + HALF_HEIGHT);
      ctx.fillText(text, rect.left + half, rect.top + HALF_HEIGHT);
    },
  };
}
