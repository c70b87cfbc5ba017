/* global Address, Markup */
/* exported connectAddressBar */
"use strict";

/**
 * Keeps the page's address and the simulator on the same moment.
 * @param {HTMLElement} panel @param {Player} player
 */
function connectAddressBar(panel, player) {
  /** Browsers refuse to rewrite the address as often as a dragged slider would ask. */
  const SETTLE_MS = 350;
  const notice = Markup.find(panel, ".sim-notice", HTMLElement);
  let timer = 0;

  player.watch(() => {
    notice.textContent = "";
    clearTimeout(timer);
    timer = setTimeout(
      () => history.replaceState(null, "", `#${Address.write(player.moment)}`),
      SETTLE_MS,
    );
  });

  function follow() {
    // Anything without a key is the anchor of a heading.
    if (location.hash.includes("=")) {
      const { moment, problems } = Address.read(location.hash.slice(1));
      player.load(moment);
      if (problems.length > 0) {
        notice.textContent = `Part of this address is damaged, and defaults stand in for it. ${problems.join(" ")}`;
      }
      panel.scrollIntoView();
      // Someone who follows a link reaches for the arrow keys next.
      panel.focus({ preventScroll: true });
    }
    // The address stays as it was given until the reader changes something.
    clearTimeout(timer);
  }
  window.addEventListener("hashchange", follow);
  follow();
}
