// Runs first in every table page, and says why if the page cannot start: the browser lacks something, or a file did not
// come whole. So it needs no other file or style, and keeps to the syntax of 2017, which far older browsers can read.
//
// main.js sets <html data-start> to "running" and then to "ready", unless it finds "unfit" there.
{
  const page = document.documentElement.dataset;
  const isStatic = JSON.parse(page.boot || "{}").mode === "static";
  /** A function that uses one SIMD instruction, as the searches do. */
  const SIMD = "AGFzbQEAAAABBQFgAAF7AwIBAAoIAQYAQQD9Dws=";
  /** @type {[name: string, test: () => unknown][]} */
  const NEEDS = [
    ["dialogs", () => HTMLDialogElement.prototype.showModal],
    ["lookbehind in regular expressions", () => RegExp(`(?<!${page.family})`)],
    ["Array.toReversed", () => [].toReversed],
    ["AbortSignal.timeout", () => AbortSignal.timeout],
    ["ARIA properties", () => "ariaLabel" in Element.prototype],
    ["CSS :has()", () => CSS.supports("selector(:has(a))")],
    ["CSS container queries", () => CSS.supports("container-type", "size")],
    ["CSS color-mix()", () => CSS.supports("color", "color-mix(in srgb, red, blue)")],
  ];
  if (isStatic) {
    NEEDS.push(
      ["Web Workers", () => Worker],
      ["DecompressionStream", () => DecompressionStream],
      ["WebAssembly SIMD", () => WebAssembly.validate(Uint8Array.from(atob(SIMD), (sign) => sign.charCodeAt(0)))],
    );
  }
  /** The files that the browser has complained of. @type {string[]} */
  const suspects = [];
  let failed = false;

  /** @param {string} title @param {string} cause @param {string} advice */
  const show = (title, cause, advice) => {
    if (!document.body) return addEventListener("DOMContentLoaded", () => show(title, cause, advice));
    const panel = document.createElement("main");
    /** @param {string} tag @param {string} text @param {string} style */
    const add = (tag, text, style) => {
      const part = panel.appendChild(document.createElement(tag));
      part.textContent = text;
      part.style.cssText = style;
      return part;
    };
    add("h1", title, "font-size: 22px; margin: 0");
    for (const words of [cause, advice]) add("p", words, "margin: 14px 0").setAttribute("role", "alert");
    const look = "font: inherit; padding: 10px 20px; border: 0; border-radius: 10px; background: #f2c94c; color: #111";
    add("button", "Try again", look).onclick = reload;
    panel.style.cssText =
      "display: block; max-width: 28em; margin: 0 auto; padding: 15vh 24px; overflow-wrap: break-word";
    // The table's own elements stay, for any script that is still running.
    for (const part of document.body.children) /** @type {HTMLElement} */ (part).style.display = "none";
    document.body.style.cssText =
      "display: block; background: #14523a; color: #fff; font: 17px/1.45 system-ui, sans-serif";
    document.body.appendChild(panel);
  };

  /** A damaged file may lie in the browser's cache, which a reload alone would use again. */
  const reload = () => {
    const parts = document.querySelectorAll("script[src], link[rel=stylesheet], link[rel=modulepreload]");
    const fetched = Array.from(parts, (part) => fetch(addressOf(part), { cache: "reload" }).then((got) => got.blob()));
    const patience = new Promise((resolve) => setTimeout(resolve, 3000));
    Promise.race([Promise.all(fetched.map((file) => file.catch(() => {}))), patience]).then(() => location.reload());
  };

  /** @param {Element} part */
  const addressOf = (part) => new URL(part.getAttribute("src") || part.getAttribute("href") || "", location.href).href;

  /** What is wrong with a file, if fetching it shows that. @param {string} address */
  const examine = async (address) => {
    const name = address.replace(/.*\/static\//, "");
    const answer = await fetch(address).catch(() => null);
    if (!answer) return `The file ${name} could not be fetched.`;
    if (!answer.ok) return `The site did not send the file ${name}, and answered with status ${answer.status}.`;
    const type = answer.headers.get("Content-Type") || "?";
    if (!/script|css/.test(type)) return `The site sends the file ${name} with the wrong type, ${type}.`;
    return (await answer.text().catch(() => "")) ? "" : `The file ${name} was cut short.`;
  };

  /** @param {string} [report] the browser's own words */
  const fail = async (report) => {
    if (failed || page.start === "ready") return;
    failed = true;
    page.start = "unfit";
    const tell = (/** @type {string} */ cause) =>
      show(
        "Solitaire could not start",
        cause,
        "Check your connection and try again. If this lasts, tell whoever runs the site.",
      );
    const patience = new Promise((resolve) => setTimeout(resolve, 2000, []));
    const causes = await Promise.race([Promise.all(suspects.map(examine)), patience]);
    const unknown = "One of its files is missing or damaged.";
    tell(causes.find(Boolean) || (report ? `${unknown} The browser says: ${report}` : unknown));
    addEventListener("online", reload);
  };

  const lacking = NEEDS.filter(([, test]) => {
    try {
      return !test();
    } catch (_unknown) {
      return true;
    }
  });
  if (isStatic && !("WebAssembly" in window)) {
    const advice = "Lockdown Mode and some security settings do that. Allow it for this site, or use another browser.";
    show("This browser cannot run Solitaire", "WebAssembly is turned off in it.", advice);
    [failed, page.start] = [true, "unfit"];
  } else if (lacking.length) {
    const advice = "Update it or your device. Solitaire needs iOS or Safari 16.4, Chrome or Edge 111, or Firefox 121.";
    show("This browser is too old for Solitaire", `It lacks: ${lacking.map(([name]) => name).join(", ")}.`, advice);
    [failed, page.start] = [true, "unfit"];
  }

  // An element's events do not bubble, so they are caught on their way down.
  addEventListener(
    "error",
    ({ target, filename, message }) => {
      if (target instanceof Element) {
        if (!target.matches("script, link[rel=stylesheet], link[rel=modulepreload]")) return;
        suspects.push(addressOf(target));
        // A module that is only loaded ahead may never be wanted.
        if (!target.matches("[rel=modulepreload]")) fail();
      } else if (filename.includes("/static/")) {
        suspects.push(filename);
        fail(message);
      }
    },
    true,
  );
  // A script that is cut off in the right place runs without a fault, and starts nothing.
  document.addEventListener(
    "load",
    ({ target }) => {
      if (!(target instanceof Element) || !target.matches("script[type=module]") || page.start) return;
      suspects.push(addressOf(target));
      fail();
    },
    true,
  );
  addEventListener("unstarted", (event) => {
    event.preventDefault();
    fail(String(/** @type {CustomEvent} */ (event).detail));
  });
  addEventListener("click", ({ target }) => target instanceof Element && target.id === "loading-again" && reload());
}
