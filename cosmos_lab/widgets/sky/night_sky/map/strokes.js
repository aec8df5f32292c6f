// Small strokes that the map's painters share.

/** @import { Matrix, Vector } from "../../page.js" */
/** @import { Drawing } from "../page.js" */

export const FONT = "system-ui, sans-serif";
export const GOLD = "#ffd166";
/** Without a GPU, a line under one pixel wide is drawn many times faster than a wider one. */
export const HAIRLINE = 0.95;

/** @type {(ctx: CanvasRenderingContext2D, at: number[], radius: number) => void} */
export function circle(ctx, [x, y], radius) {
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, 2 * Math.PI);
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {number[]} at
 * @param {number} radius
 * @param {string} colour as #rrggbb
 * @param {number} strength from 0 to 1
 */
export function halo(ctx, [x, y], radius, colour, strength) {
  const fade = ctx.createRadialGradient(x, y, 0, x, y, radius);
  fade.addColorStop(0, colour);
  fade.addColorStop(1, `${colour}00`);
  ctx.save();
  ctx.globalAlpha = strength;
  ctx.fillStyle = fade;
  ctx.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  ctx.restore();
}

/**
 * Join the points of each line. A planisphere's lines go on under its cover.
 * @param {Drawing} drawing
 * @param {Vector[][]} lines
 * @param {{ colour: string, width?: number, dashes?: number[], toHorizon?: Matrix }} style
 */
export function strokeLines({ ctx, camera, moment }, lines, style) {
  const { colour, width = HAIRLINE, dashes = [], toHorizon = moment.toHorizon } = style;
  const lowest = camera.view === "planisphere" ? -1 : 0;
  const point = camera.plotter(toHorizon);
  ctx.beginPath();
  for (const line of lines) {
    let wasOnMap = false;
    let wasJoined = false;
    for (const next of line) {
      const { x, y, up } = point;
      const isOnMap = point.move(next);
      const isJoined = wasOnMap && isOnMap && Math.max(up, point.up) >= lowest;
      if (isJoined && !wasJoined) ctx.moveTo(x, y);
      if (isJoined) ctx.lineTo(point.x, point.y);
      wasOnMap = isOnMap;
      wasJoined = isJoined;
    }
  }
  ctx.strokeStyle = colour;
  ctx.lineWidth = width;
  ctx.setLineDash(dashes);
  ctx.stroke();
  ctx.setLineDash([]);
}
