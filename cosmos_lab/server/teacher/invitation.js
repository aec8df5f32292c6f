// A class's code, and its link as a QR code.

/** @import { Content } from "../../widgets/core/dom.js" */
/** @import { ClassScreen } from "./payloads.js" */

import { h, memoizeLast } from "../../widgets/core/dom.js";

const QUIET_ZONE = 4; // modules, as the standard asks

const qrCode = memoizeLast((/** @type {string[]} */ rows) => {
  const size = rows.length + 2 * QUIET_ZONE;
  const squares = rows.flatMap((row, y) =>
    Array.from(row, (dark, x) =>
      dark === "1" ? `M${x + QUIET_ZONE} ${y + QUIET_ZONE}h1v1h-1z` : "",
    ),
  );
  const props = {
    viewBox: `0 0 ${size} ${size}`,
    role: "img",
    "aria-label": "The Class link, as a QR code",
  };
  return h("svg.qr", props, h("path", { d: squares.join("") }));
});

/** @type {(screen: ClassScreen) => Content} */
export const invitation = ({ code, code_page, qr }) =>
  h(
    "div.invitation",
    {},
    h(
      "div",
      {},
      h("p", {}, "Go to"),
      h("p.address", { translate: "no" }, code_page),
      h("p", {}, "and type"),
      h("p.class-code", { translate: "no" }, code),
    ),
    qrCode(qr),
  );
