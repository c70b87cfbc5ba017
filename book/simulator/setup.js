/* global Address, Input, Markup, Step */
/* exported connectSetup */
"use strict";

/**
 * The choice of views, and the form that starts another game.
 * @param {HTMLElement} panel @param {Player} player
 */
function connectSetup(panel, player) {
  const view = Markup.find(panel, ".sim-view", HTMLSelectElement);
  const beside = Markup.find(panel, ".sim-beside", HTMLSelectElement);
  const form = Markup.find(panel, "form", HTMLFormElement);
  const refusal = Markup.find(panel, ".sim-refusal", HTMLElement);
  /** @param {string} name */
  const field = (name) => Markup.find(form, `[name=${name}]`, HTMLInputElement);

  for (const select of [view, beside]) {
    select.addEventListener("change", () => {
      player.show([...new Set([view.value, beside.value])].filter(Address.isView));
    });
  }

  /**
   * A field stays marked as invalid if `parse` refuses it.
   * @template T @param {string} name @param {(text: string) => T} parse
   */
  function read(name, parse) {
    field(name).setAttribute("aria-invalid", "true");
    const value = parse(field(name).value);
    field(name).removeAttribute("aria-invalid");
    return value;
  }

  function clearRefusal() {
    refusal.textContent = "";
    for (const input of form.elements) input.removeAttribute("aria-invalid");
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    clearRefusal();
    refusal.textContent = Input.refusalOf(() => {
      const labeling = read("labeling", Input.labeling);
      const cups = read("cups", (text) =>
        text.trim() ? Input.cups(text, labeling) : labeling.length,
      );
      const moves = read("moves", Input.moves);
      const step = Math.min(player.moment.step, Step.PICK_UP);
      player.load({ ...player.moment, labeling, cups, moves, move: 1, step });
    });
  });

  /** @type {Move[] | undefined} */
  let shownGame;
  player.watch(() => {
    const { labeling, cups, moves, views } = player.moment;
    // Only on a change, so that a game in play does not disturb someone choosing or typing.
    if (`${view.value},${beside.value}` !== `${views[0]},${views[1] ?? ""}`) {
      [view.value, beside.value = ""] = views;
    }
    // The arrow keys skip a disabled option. Choosing this one would fall back to "nothing".
    for (const option of beside.options)
      option.toggleAttribute("disabled", option.value === views[0]);
    if (shownGame === player.game) return;
    shownGame = player.game;
    field("labeling").value = Input.spell(labeling);
    field("cups").value = cups > labeling.length ? String(cups) : "";
    field("moves").value = String(moves);
    clearRefusal();
  });
}
