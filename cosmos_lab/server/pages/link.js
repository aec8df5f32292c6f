// Go on to the lesson, and tell it the Class link.

const anchor = /** @type {HTMLAnchorElement} */ (document.getElementById("lesson"));
const lesson = new URL(anchor.href);
lesson.searchParams.set("class", location.origin + location.pathname);
anchor.href = lesson.href;
location.replace(lesson);

export {};
