/* global Markup */
/* exported reveal, showRefusal */
"use strict";

/**
 * Brings the reader to a game that has just been loaded.
 * @param {HTMLElement} panel @param {string} notice Shown until the next change.
 */
function reveal(panel, notice) {
  Markup.find(panel, ".sim-notice", HTMLElement).textContent = notice;
  panel.scrollIntoView();
  // The reader reaches for the arrow keys next.
  panel.focus({ preventScroll: true });
}

/**
 * Says why input was refused, where the reader can see it.
 * @param {HTMLElement} panel @param {string} reason
 */
function showRefusal(panel, reason) {
  const refusal = Markup.find(panel, ".sim-refusal", HTMLElement);
  refusal.textContent = reason;
  refusal.scrollIntoView({ block: "nearest" });
}
