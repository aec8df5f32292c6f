// Say so if this browser is too old. It is in old JavaScript, for such a browser to read.

if (
  !("popover" in document.body && "adoptedStyleSheets" in document && "with" in Array.prototype) ||
  !CSS.supports("selector(:has(a))")
) {
  document.body.setAttribute("data-too-old", "");
  document.getElementsByClassName("alerts")[0].innerHTML =
    "<p>This browser is too old for Cosmos Lab. Update it, or open this page in a recent " +
    "Chrome, Edge, Firefox or Safari.</p>";
}
