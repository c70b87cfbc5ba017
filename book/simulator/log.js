/* global Markup, Rules */
/* exported connectLog */
"use strict";

/**
 * The trace up to the move on show, to read or to copy.
 * @param {HTMLElement} panel @param {Player} player
 */
function connectLog(panel, player) {
  /** Laying out thousands of moves on every tick would make the cups stutter. */
  const MOVES_SHOWN = 100;
  const fold = Markup.find(panel, ".sim-log", HTMLDetailsElement);
  const log = Markup.find(fold, "textarea", HTMLTextAreaElement);
  const note = Markup.find(fold, "[role=status]", HTMLElement);

  function show() {
    if (!fold.open) return;
    const { move, moves } = player.moment;
    const first = Math.max(1, Math.min(move, moves) - MOVES_SHOWN + 1);
    log.value = Rules.trace(player.game, first, move);
    log.scrollTop = log.scrollHeight;
    const words = first > 1 ? `The last ${MOVES_SHOWN} moves are shown. A copy has them all.` : "";
    if (note.textContent !== words) note.textContent = words;
  }
  fold.addEventListener("toggle", show);
  player.watch(show);

  Markup.find(fold, "button", HTMLButtonElement).addEventListener("click", async () => {
    const trace = Rules.trace(player.game, 1, player.moment.move);
    try {
      await navigator.clipboard.writeText(trace);
      note.textContent = "Copied.";
    } catch {
      // A book served over plain HTTP, as in a classroom, is given no clipboard API.
      log.value = trace;
      log.focus();
      log.select();
      note.textContent = document.execCommand("copy")
        ? "Copied."
        : "The browser would not copy it. The log is selected, so copy it by hand.";
    }
  });
}
