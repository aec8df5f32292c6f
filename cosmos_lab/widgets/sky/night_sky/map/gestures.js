// What fingers, a mouse and keys do on the map.

/** @import { App } from "../page.js" */

import { ARROWS } from "../../../core/bearings.js";
import { DAY, daysLater } from "../../clock.js";
import { DEGREE, dot, modulo, shortWay, unitVector } from "../../geometry.js";
import { DEGREES_A_MINUTE } from "../../planet-tracks.js";
import { RING_EDGE, refocused } from "./camera.js";
import { pickAt } from "./picking.js";

const STILL = 4; // pixels that a click may slip
const DEGREES_A_DAY = DEGREES_A_MINUTE * DAY - 360;
const KEY_SLIDE = 40; // pixels
/** @type {Record<string, number>} */
const KEY_DAYS = { ArrowUp: 1, ArrowDown: -1, PageUp: 30, PageDown: -30 };
/** @type {Record<string, number>} */
const KEY_ZOOMS = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 };

/** @typedef {(from: number[], to: number[]) => void} Drag */

/**
 * Handlers for the map.
 * @param {App} app
 */
export function gestures(app) {
  /** @type {Map<number, number[]>} */
  const pointers = new Map();
  /** @type {Drag | null} */
  let drag = null;

  /** @param {MouseEvent} event */
  function pixel({ clientX, clientY, currentTarget }) {
    const map = /** @type {Element} */ (currentTarget);
    const { x, y, width } = map.getBoundingClientRect();
    const zoom = width / map.clientWidth; // on a projector
    return [(clientX - x) / zoom, (clientY - y) / zoom];
  }

  return {
    /** @param {PointerEvent} event */
    onpointerdown(event) {
      if (event.button) return;
      /** @type {Element} */ (event.target).setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, pixel(event));
      drag = null;
    },
    /** @param {PointerEvent} event */
    onpointermove(event) {
      const [from, to] = [pointers.get(event.pointerId), pixel(event)];
      if (!from || (!drag && distance(from, to) < STILL)) return;
      pointers.set(event.pointerId, to);
      const other = [...pointers.values()].find((at) => at !== to);
      app.playing = null;
      drag ??= other ? (...ends) => slide(app, ...ends) : dragFrom(app, from);
      if (other) zoom(app, distance(to, other) / distance(from, other) || 1, other);
      else drag(from, to);
    },
    /** @param {PointerEvent} event */
    onpointerup(event) {
      if (!drag && pointers.size === 1) pickAt(app, pixel(event));
    },
    /** @param {PointerEvent} event */
    onlostpointercapture: (event) => pointers.delete(event.pointerId),
    /**
     * A plain wheel scrolls the notebook. A pinch on a touchpad comes with the Ctrl key.
     * @param {WheelEvent} event
     */
    onwheel(event) {
      if (!event.ctrlKey) return;
      event.preventDefault();
      zoom(app, 1.01 ** -Math.max(-30, Math.min(30, event.deltaY)), pixel(event));
    },
    /** @param {KeyboardEvent} event */
    onkeydown(event) {
      if (!event.ctrlKey && !event.metaKey && !event.altKey && press(app, event)) {
        event.preventDefault();
      }
    },
  };
}

/**
 * @param {App} app
 * @param {number} times
 * @param {number[]} [about] the pixel that stays still
 */
export function zoom(app, times, about) {
  app.viewport = refocused(app.viewport, app.camera(), { times, about });
  app.controller.draw();
}

/**
 * Look around. Along the horizon, that means turning on the spot.
 * @type {(app: App, from: number[], to: number[]) => void}
 */
function slide(app, [fromX, fromY], [toX, toY]) {
  const camera = app.camera();
  app.viewport = refocused(app.viewport, camera, { slide: [toX - fromX, toY - fromY] });
  if (camera.view !== "horizon") return app.controller.draw();
  app.adjust({ facing: modulo(camera.facing - (toX - fromX) / camera.scale, 360) });
}

/**
 * The date ring turns the days, and the stars turn the hours, unless the map has room to slide.
 * Either way, whatever was grabbed stays in line with the pointer.
 * @param {App} app
 * @param {number[]} start
 * @returns {Drag}
 */
function dragFrom(app, start) {
  const camera = app.camera();
  const [north, , up] = unitVector([0, camera.wheel.latitude]);
  /** @param {number[]} at */
  function hourAngle([x, y]) {
    if (camera.view === "planisphere") {
      return (camera.wheel.pole * Math.atan2(x - camera.centre[0], y - camera.centre[1])) / DEGREE;
    }
    const direction = camera.direction(x, y);
    return Math.atan2(-direction[1], dot(direction, [-up, 0, north])) / DEGREE;
  }
  const out = distance(start, camera.centre) / camera.radius;
  const onDates = camera.view === "planisphere" && out > 1.06 && out < RING_EDGE + 0.05;
  if (!onDates && (camera.view === "horizon" || camera.zoom > 1)) {
    return (from, to) => slide(app, from, to);
  }
  const began = app.controller.instant;
  let turned = 0;
  app.swept = 0;
  return (from, to) => {
    turned += shortWay(hourAngle(to) - hourAngle(from));
    const minutes = onDates ? DAY * Math.round(turned / DEGREES_A_DAY) : turned / DEGREES_A_MINUTE;
    app.turnTo(began + minutes);
  };
}

/**
 * @param {App} app
 * @param {KeyboardEvent} event
 * @returns {boolean} whether the key meant anything
 */
function press(app, { key, shiftKey }) {
  const [arrow, instant] = [ARROWS[key], app.controller.instant];
  if (key in KEY_ZOOMS) zoom(app, KEY_ZOOMS[key]);
  else if (arrow && shiftKey) slide(app, [arrow[0] * KEY_SLIDE, arrow[1] * KEY_SLIDE], [0, 0]);
  else if (key in KEY_DAYS) app.turnTo(daysLater(app.get("_tracks"), instant, KEY_DAYS[key]));
  else if (arrow) app.turnTo(instant + 10 * arrow[0]);
  else return false;
  return true;
}

/** @type {(one: number[], other: number[]) => number} */
const distance = ([x, y], [otherX, otherY]) => Math.hypot(x - otherX, y - otherY);
