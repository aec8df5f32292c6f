// What is not sky: the ground, and the compass points along its edge.

/** @import { Drawing } from "../page.js" */

import { unitVector } from "../../geometry.js";
import { COMPASS } from "../../words.js";
import { circle, FONT, GOLD, HAIRLINE } from "./strokes.js";

const SURROUND = "#11173a";

/** @param {Drawing} drawing */
export function drawGround(drawing) {
  const { ctx, camera } = drawing;
  if (camera.view === "horizon") {
    drawLandscape(drawing);
  } else {
    circle(ctx, camera.centre, camera.radius);
    ctx.rect(0, 0, camera.width, camera.height);
    ctx.fillStyle = SURROUND;
    ctx.fill("evenodd");
  }
  if (camera.view !== "planisphere") drawCompass(drawing);
}

/** @param {Drawing} drawing */
function drawLandscape({ ctx, camera, light }) {
  const level = camera.centre[1];
  const [red, green, blue] = [8 + 34 * light.day, 12 + 62 * light.day, 16 + 32 * light.day];
  ctx.beginPath();
  ctx.rect(0, level, camera.width, camera.height);
  // A few firs, to show that the ground stays still while the sky turns.
  for (let tree = 1; tree < 90; tree++) {
    const [along, height] = [(tree * tree * 7.3) % 360, 1 + ((tree * 0.618) % 1) * 1.4];
    const [x, top] = camera.project(unitVector([along, height])) ?? [0, level];
    ctx.moveTo(x, top);
    ctx.lineTo(x + 0.3 * (level - top), level + 1);
    ctx.lineTo(x - 0.3 * (level - top), level + 1);
  }
  ctx.fillStyle = `rgb(${red} ${green} ${blue})`;
  ctx.fill();
}

/** @param {Drawing} drawing */
function drawCompass({ ctx, camera }) {
  /** @type {(azimuth: number, pixels: number) => [number, number]} */
  function outside(azimuth, pixels) {
    const [x, y] = camera.project(unitVector([azimuth, 0])) ?? [-99, 0];
    if (camera.view === "horizon") return [x, y + pixels + 2];
    const share = pixels / camera.radius;
    return [x + (x - camera.centre[0]) * share, y + (y - camera.centre[1]) * share];
  }
  if (camera.view === "overhead") circle(ctx, camera.centre, camera.radius);
  else ctx.beginPath();
  for (let azimuth = 0; azimuth < 360; azimuth += 5) {
    ctx.moveTo(...outside(azimuth, 0));
    ctx.lineTo(...outside(azimuth, azimuth % 15 ? 2.5 : 5));
  }
  ctx.strokeStyle = "#7d8ac4";
  ctx.lineWidth = HAIRLINE;
  ctx.stroke();
  COMPASS.forEach((point, index) => {
    ctx.font = index % 2 ? `11px ${FONT}` : `700 15px ${FONT}`;
    ctx.fillStyle = index % 2 ? "#c5cdee" : GOLD;
    ctx.fillText(point, ...outside(45 * index, 15));
  });
}
