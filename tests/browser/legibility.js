// Measures what a player can read. It is evaluated in the page, and leaves its functions on `window.legibility`.

(() => {
  const all = (selector) => [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const boxOf = (element) => element.getBoundingClientRect();
  const meet = (a, b, slack = 0.5) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > slack &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > slack;
  const within = (a, b) => a.left > b.left - 1 && a.right < b.right + 1 && a.top > b.top - 1 && a.bottom < b.bottom + 1;
  const frame = () => new Promise(requestAnimationFrame);
  const inks = new Map();

  /** The rank in a card's drawing: its colour, and its box and stroke in widths of the card. */
  function inkOf(front) {
    if (!inks.has(front.className)) {
      const rule = [...document.adoptedStyleSheets[0].cssRules].find((rule) => front.matches(rule.selectorText));
      const text = decodeURIComponent(rule.style.backgroundImage).match(/<svg.*<.svg>/s)[0];
      const art = document.body.appendChild(new DOMParser().parseFromString(text, "image/svg+xml").documentElement);
      const rank = art.querySelector(".rank");
      const [{ x, y, width, height }, stroke] = [rank.getBBox(), Number(rank.getAttribute("stroke-width"))];
      const units = [x - stroke / 2, y - stroke / 2, width + stroke, height + stroke, stroke];
      inks.set(front.className, [getComputedStyle(rank).stroke, ...units.map((length) => length / 100)]);
      art.remove();
    }
    return inks.get(front.className);
  }

  /** Each face-up card in play: where its rank's ink is, how much of the card shows, and its colours. */
  const ranks = () =>
    all(":is(.column, .cell) .up").map((card) => {
      const [box, front] = [boxOf(card), card.querySelector(".front")];
      const [ink, ...widths] = inkOf(front);
      const [x, y, w, h, stroke] = widths.map((length) => length * box.width);
      const shown = card.nextElementSibling ? boxOf(card.nextElementSibling).top - box.top : box.height;
      const place = new DOMRect(box.left + x, box.top + y, w, h).toJSON();
      return { ...place, stroke, shown, spare: shown - y - h, ink, paper: getComputedStyle(front).backgroundColor };
    });

  function arrowCrossesRank() {
    const parts = all(".arrows :is(.head, .tail)").map(boxOf);
    for (const path of all(".arrows .edge")) {
      const [radius, matrix] = [path.getAttribute("stroke-width") / 2, path.getScreenCTM()];
      for (let along = path.getTotalLength(); along > 0; along -= 2 * radius) {
        const { x, y } = path.getPointAtLength(along).matrixTransform(matrix);
        parts.push(new DOMRect(x - radius, y - radius, 2 * radius, 2 * radius));
      }
    }
    return parts.length > 0 && ranks().some((rank) => parts.some((part) => meet(rank, part, 0)));
  }

  /** What is wrong with the message and the arrow on show. */
  function faults() {
    const [toast, status, felt] = ["toast", "status", "felt"].map((id) => document.getElementById(id));
    const [head, goal] = [all(".arrows .head")[0], all(".glow.hint")[0]];
    const found = {
      scrolls: status.scrollHeight > status.clientHeight + 1 || status.scrollWidth > status.clientWidth + 1,
      clipped:
        !within(boxOf(toast), boxOf(felt)) ||
        all("#toast button, #status").some((part) => !within(boxOf(part), boxOf(toast))),
      covers: all(".column .card, .stock, .cell, .arrow").some((part) => meet(boxOf(part), boxOf(toast))),
      small: Number.parseFloat(getComputedStyle(status).fontSize) < 14,
      crosses: arrowCrossesRank(),
      astray: goal && !(head && meet(boxOf(head), boxOf(goal)) && within(boxOf(head), boxOf(felt))),
    };
    return Object.keys(found).filter((name) => found[name]);
  }

  let answer;
  const realFetch = fetch;
  window.fetch = (url, ...rest) =>
    answer && String(url).endsWith("/hint")
      ? Promise.resolve(new Response(`${JSON.stringify(answer)}\n`))
      : realFetch(url, ...rest);

  /** Press Hint, have it answered with this one, and return the faults. */
  async function show(hint) {
    answer = hint;
    const [status, before] = [document.getElementById("status"), document.querySelector("#status strong")];
    document.getElementById("hint").click();
    do await frame();
    while (before?.isConnected || !status.textContent.includes(hint.text));
    await frame();
    return faults();
  }

  window.legibility = { ranks, faults, show };
})();
