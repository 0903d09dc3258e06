// Runs inside every static page before anything is drawn, and does what a server would have done: it puts the player's
// settings in the page. memory.js writes what it reads.
// Its syntax is old, so that any browser gets as far as the table page, which says what that browser lacks.
{
  const page = document.documentElement.dataset;
  /** @type {Boot} */
  const boot = JSON.parse(page.boot || "");
  const root = new URL(page.root || "", location.href).pathname;
  /** @param {string} name */
  const recall = (name) => {
    try {
      return JSON.parse(localStorage.getItem(`solitaire:${root}:${name}`) || "null");
    } catch (_refused) {
      return null;
    }
  };
  const settings = Object.assign(boot.settings, recall("settings"));
  const switches = Object.entries(settings).flatMap(([name, on]) => (on === true ? name : []));
  const { theme, felt } = settings;
  Object.assign(page, { boot: JSON.stringify(boot), theme, felt, switches: switches.join(" ") });
}
