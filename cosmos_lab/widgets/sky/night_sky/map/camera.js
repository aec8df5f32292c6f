// Where each direction in the sky falls on the map, in each of the three views.

/** @import { Matrix, Vector } from "../../page.js" */
/** @import { Viewport } from "../page.js" */
/** @import { Display, Rings, Wheel } from "../payloads.js" */

import { apply, clamp, DEGREE, dot, transpose, unitVector } from "../../geometry.js";

export const MOST_ZOOM = 8;
/** The planisphere's outer edge, in radii of its star wheel. */
export const RING_EDGE = 1.25;

const COMPASS_ROOM = 25; // pixels
const GROUND = 46;
const BUTTON_ROOM = 50; // above the horizon view's zenith

/**
 * @typedef {object} Projection about one direction, with a radius of 1
 * @property {Matrix} axes right, down and ahead
 * @property {(ahead: number) => number} radialScale from the sine of the angle off centre to distance
 * @property {(distance: number) => number} angle off centre, in radians
 */

/** @typedef {ReturnType<typeof cameraFor>} Camera */

/**
 * @param {Display} display
 * @param {Viewport} viewport
 * @param {Rings} rings
 * @param {number} width
 * @param {number} height
 */
export function cameraFor({ view, facing: chosen }, viewport, { wheels }, width, height) {
  const wheel = wheels[viewport.flipped ? wheels.length - 1 : 0];
  const facing = chosen ?? (wheel.latitude < 0 ? 0 : 180);
  const half = Math.min(width, height) / 2;
  const [{ axes, radialScale, angle }, fitted, middle] = /** @type {const} */ ({
    planisphere: [onWheel(wheel), (half - 3) / RING_EDGE, height / 2],
    overhead: [stereographic([-1, 0, 0], [0, -1, 0], [0, 0, 1]), half - COMPASS_ROOM, height / 2],
    horizon: [towards(facing), height - GROUND - BUTTON_ROOM, height - GROUND],
  })[view];
  const radius = Math.max(1, fitted) * viewport.zoom;
  const centre = [width / 2 + radius * viewport.pan[0], middle + radius * viewport.pan[1]];
  const back = transpose(axes);
  // Further round than this, a line could swing across the map on its way behind the viewer.
  const edge =
    view === "planisphere" ? Math.cos(Math.min(170, wheel.reach_deg + 12) * DEGREE) : -0.5;

  /** @type {(x: number, y: number) => Vector} */
  function direction(x, y) {
    const [right, down] = [(x - centre[0]) / radius, (y - centre[1]) / radius];
    const distance = Math.sqrt(right * right + down * down) || 1e-9;
    const off = angle(distance);
    const share = Math.sin(off) / distance;
    /** @type {Vector} */
    const onCameraAxes = [right * share, down * share, Math.cos(off)];
    return [dot(back[0], onCameraAxes), dot(back[1], onCameraAxes), dot(back[2], onCameraAxes)];
  }

  /** @type {(x: number, y: number) => boolean} */
  const isOnWheel = (x, y) =>
    view !== "planisphere" || Math.hypot(x - centre[0], y - centre[1]) <= radius;

  return {
    ...{ view, wheel, facing, width, height, radius, centre, zoom: viewport.zoom },
    /** Pixels to a degree, near the middle. */
    scale: radius * radialScale(1) * DEGREE,
    direction,
    isOnWheel,

    /**
     * @param {Vector} local
     * @returns {number[] | null} null if it is far off the map
     */
    project(local) {
      const onCameraAxes = apply(axes, local);
      if (onCameraAxes[2] < edge) return null;
      const pixels = radius * radialScale(onCameraAxes[2]);
      return [centre[0] + pixels * onCameraAxes[0], centre[1] + pixels * onCameraAxes[1]];
    },

    /**
     * `project` for thousands of points. It makes no garbage, whose collection would drop frames.
     * @param {Matrix} toHorizon from the points' axes
     */
    plotter(toHorizon) {
      const [right, down, ahead] = axes.map((axis) => apply(transpose(toHorizon), axis));
      const point = {
        x: 0.5,
        y: 0.5,
        /** The sine of its altitude. */
        up: 0.5,
        /** @type {(to: Vector) => boolean} false if that is far off the map */
        move(to) {
          const nearness = dot(ahead, to);
          const pixels = radius * radialScale(nearness);
          point.x = centre[0] + pixels * dot(right, to);
          point.y = centre[1] + pixels * dot(down, to);
          point.up = dot(toHorizon[2], to);
          return nearness >= edge;
        },
      };
      return point;
    },

    /**
     * Whether a pixel shows open sky, and not the ground or the planisphere's cover.
     * @type {(x: number, y: number) => boolean}
     */
    isSky: (x, y) =>
      x >= 0 && x <= width && y >= 0 && y <= height && isOnWheel(x, y) && direction(x, y)[2] > 0,
  };
}

/**
 * The viewport after a zoom and then a slide, kept from leaving the map behind.
 * @param {Viewport} viewport
 * @param {Camera} camera
 * @param {{ times?: number, about?: number[], slide?: number[] }} change in pixels
 * @returns {Viewport}
 */
export function refocused(viewport, camera, { times = 1, about, slide = [0, 0] }) {
  const zoom = clamp(viewport.zoom * times, 1, MOST_ZOOM);
  const radius = (camera.radius * zoom) / viewport.zoom;
  const fixed = about ?? [camera.width / 2, camera.height / 2];
  const [right, down] = [0, 1].map((axis) => {
    const home = camera.centre[axis] - camera.radius * viewport.pan[axis];
    const centre = fixed[axis] + ((camera.centre[axis] - fixed[axis]) * zoom) / viewport.zoom;
    return (centre + slide[axis] - home) / radius;
  });
  const room = 1.25 * (1 - 1 / zoom);
  /** @type {[number, number]} */
  const pan =
    camera.view === "horizon"
      ? [0, clamp(down, 0, room)]
      : [clamp(right, -room, room), clamp(down, -room, room)];
  return { ...viewport, zoom, pan };
}

/**
 * This projection keeps the constellations' shapes.
 * @type {(down: Vector, right: Vector, ahead: Vector) => Projection}
 */
const stereographic = (down, right, ahead) => ({
  axes: [right, down, ahead],
  radialScale: (cosine) => 1 / (1 + cosine),
  angle: (distance) => 2 * Math.atan(distance),
});

/** @param {number} facing */
const towards = (facing) =>
  stereographic([0, 0, -1], unitVector([facing + 90, 0]), unitVector([facing, 0]));

/**
 * As `Wheel.project` in planisphere.py.
 * @param {Wheel} wheel
 * @returns {Projection}
 */
function onWheel({ latitude, pole, reach_deg }) {
  const [cos, , sin] = unitVector([0, latitude]);
  const reach = reach_deg * DEGREE;
  return {
    axes: [
      [0, -pole, 0],
      [-sin, 0, cos],
      [pole * cos, 0, pole * sin],
    ],
    radialScale: (ahead) =>
      (ahead > 0.999999 ? 1 : Math.acos(ahead) / Math.sqrt(1 - ahead ** 2)) / reach,
    angle: (distance) => Math.min(Math.PI, distance * reach),
  };
}
