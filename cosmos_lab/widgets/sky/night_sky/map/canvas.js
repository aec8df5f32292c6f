// The sky, on a canvas, from the back to the front.

/** @import { Moment } from "../../page.js" */
/** @import { App, Drawing } from "../page.js" */

import { memoizeLast } from "../../../core/dom.js";
import { apply } from "../../geometry.js";
import { drawMessier, drawSolarSystem, drawStars, drawTrails } from "./bodies.js";
import { glowPainter, lightAt } from "./glow.js";
import { drawGround } from "./ground.js";
import { drawLines } from "./lines.js";
import { drawNames } from "./names.js";

/**
 * @param {App} app
 * @returns {(canvas: HTMLCanvasElement, moment: Moment, buttons: DOMRect[]) => void}
 */
export function mapPainter(app) {
  const drawGlow = glowPainter();
  const habitsFor = memoizeLast((/** @type {unknown[]} */ ..._changes) => new Map());
  return (canvas, moment, buttons) => {
    const [camera, display] = [app.camera(), app.display()];
    const ctx = canvas.getContext("2d", { alpha: false });
    if (!ctx || !camera.width) return;
    const [width, height] = [camera.width, camera.height].map((side) =>
      Math.round(side * devicePixelRatio * (canvas.currentCSSZoom ?? 1)),
    );
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    ctx.setTransform(width / camera.width, 0, 0, height / camera.height, 0, 0);
    ctx.textAlign = "center";
    ctx.textBaseline = "middle";
    /** @type {Drawing} */
    const drawing = {
      ...{ ctx, camera, moment, atlas: app.atlas, swept: app.swept, card: app.get("_card") },
      statuses:
        Math.abs(app.controller.instant - app.get("_instant")) < 1
          ? app.get("_horizon_statuses")
          : {},
      light: lightAt(moment, display),
      layers: new Set(display.layers),
      local: (direction) => apply(moment.toHorizon, direction),
    };
    drawGlow(drawing);
    drawLines(drawing);
    if (drawing.layers.has("trails")) drawTrails(drawing);
    drawStars(drawing);
    if (drawing.layers.has("messier")) drawMessier(drawing);
    drawSolarSystem(drawing);
    app.labels = drawNames(drawing, habitsFor(camera.scale, drawing.card?.name), buttons);
    drawGround(drawing);
  };
}
