// What the host put in the page, and where the site is.

/** @type {Boot} */
export const boot = JSON.parse(document.documentElement.dataset.boot ?? "");

/** There is no server: the application runs in this browser. */
export const isStatic = boot.mode === "static";

/** The site's own address. A static site may lie under any path. */
export const root = new URL(document.documentElement.dataset.root ?? "/", location.href);

/** The name with the site's path added, for a store, lock or channel that another copy of the site on this origin does not share. @param {string} name */
export const scoped = (name) => `solitaire:${root.pathname}:${name}`;
