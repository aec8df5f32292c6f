// Playing a slider from one value to another.

/** @typedef {(share: number) => number} Pace how much of the way is gone after a share of the time */

/** @type {Pace} */
export const gently = (share) => (1 - Math.cos(Math.PI * share)) / 2;

/** @type {Pace} for time itself, where a change of speed would be taken for a real one */
export const steadily = (share) => share;

/**
 * @param {AbortSignal} signal
 * @param {() => void} draw
 * @param {Pace} pace
 */
export function glider(signal, draw, pace = gently) {
  let [request, timer] = [0, 0];
  function stop() {
    cancelAnimationFrame(request);
    clearTimeout(timer);
    request = timer = 0;
  }
  signal.addEventListener("abort", stop);
  return {
    stop,
    isMoving: () => request !== 0 || timer !== 0,
    /**
     * @param {number} from
     * @param {number} to
     * @param {number} seconds
     * @param {(value: number) => void} set
     * @param {number} stills With reduced motion it jumps to the end. Where the way there is what
     *   teaches, it shows this many still pictures first, in the same time.
     */
    start(from, to, seconds, set, stills = 0) {
      stop();
      const began = performance.now();
      /** @param {number} share */
      function show(share) {
        set(to + (from - to) * (1 - pace(share)));
        draw();
      }
      function advance() {
        const share = Math.min(1, (performance.now() - began) / 1000 / seconds);
        request = share < 1 ? requestAnimationFrame(advance) : 0;
        show(share);
      }
      /** @param {number} still */
      function showStill(still) {
        timer = still < stills ? setTimeout(showStill, (1000 * seconds) / stills, still + 1) : 0;
        show(still < stills ? still / stills : 1);
      }
      if (from === to) show(1);
      else if (matchMedia("(prefers-reduced-motion: reduce)").matches) showStill(0);
      else advance();
    },
  };
}
