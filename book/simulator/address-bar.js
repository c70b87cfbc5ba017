/* global Address, reveal */
/* exported connectAddressBar */
"use strict";

/**
 * Keeps the page's address and the simulator on the same moment. An address without a key, bare
 * or with a heading's anchor, stands for the moment that the page opens with.
 * @param {HTMLElement} panel @param {Player} player
 */
function connectAddressBar(panel, player) {
  /** Browsers refuse to rewrite the address as often as fast play or a dragged slider would ask. */
  const WRITE_EVERY_MS = 350;
  /** Tells an entry that Back returns to from one that a link has just made, which has no state. */
  const VISITED = {};
  const opening = player.moment;
  const hasKeys = () => location.hash.includes("=");
  let timer = 0;

  function cancelWrite() {
    clearTimeout(timer);
    timer = 0;
  }

  function write() {
    cancelWrite();
    history.replaceState(VISITED, "", `#${Address.write(player.moment)}`);
  }

  function follow() {
    if (hasKeys()) {
      const { moment, problems } = Address.read(location.hash.slice(1));
      const warning = "Part of this URL is invalid, so it has been replaced with defaults.";
      player.load(moment);
      reveal(panel, problems.length > 0 ? [warning, ...problems].join(" ") : "");
    } else if (history.state) {
      player.load(opening);
    } else if (Address.write(player.moment) !== Address.write(opening)) {
      // The browser has scrolled to the heading, and the reader's game needs the address back.
      write();
    }
    history.replaceState(VISITED, "");
    // The address stays as it was given until the reader changes something.
    cancelWrite();
  }

  player.watch(() => (timer ||= setTimeout(write, WRITE_EVERY_MS)));
  window.addEventListener("hashchange", follow);
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    // Back has to find the moment that the reader left.
    if (timer) write();
    // A link to the present address fires no `hashchange`.
    if (link.href === location.href && hasKeys()) {
      event.preventDefault();
      follow();
    }
  });
  follow();
}
