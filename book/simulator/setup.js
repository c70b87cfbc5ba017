/* global Address, Input, Markup, Paste, Step, reveal, showRefusal */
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
  const input = (name) => Markup.find(form, `[name=${name}]`, HTMLInputElement);
  const fields = {
    // An <input> would drop a paste's line breaks, which part a labeling from the counts below it.
    labeling: Markup.find(form, "textarea", HTMLTextAreaElement),
    cups: input("cups"),
    moves: input("moves"),
  };

  for (const select of [view, beside]) {
    select.addEventListener("change", () => {
      player.show([...new Set([view.value, beside.value])].filter(Address.isView));
    });
  }

  /**
   * A field stays marked as invalid if `parse` refuses it.
   * @template T @param {keyof fields} name @param {(text: string) => T} parse
   */
  function read(name, parse) {
    fields[name].setAttribute("aria-invalid", "true");
    const value = parse(fields[name].value);
    fields[name].removeAttribute("aria-invalid");
    return value;
  }

  function clearRefusal() {
    refusal.textContent = "";
    for (const field of form.elements) field.removeAttribute("aria-invalid");
  }

  function startGame() {
    const { labeling, note } = read("labeling", Paste.find);
    const cups = read("cups", (text) =>
      text.trim() ? Input.cups(text, labeling) : labeling.length,
    );
    const moves = read("moves", Input.moves);
    const step = Math.min(player.moment.step, Step.PICK_UP);
    player.load({ ...player.moment, labeling, cups, moves, move: 1, step });
    reveal(panel, note);
  }

  /** @param {string} address */
  function goTo(address) {
    const { moment, problems } = Address.read(address);
    if (problems.length > 0) {
      fields.labeling.setAttribute("aria-invalid", "true");
      throw new Input.Refusal(`This URL is invalid. ${problems.join(" ")}`);
    }
    // A chapter's simulator keeps to that chapter's view.
    const { views } = panel.closest(".full") ? moment : player.moment;
    const standsAlone = !/\s/.test(fields.labeling.value.trim());
    player.load({ ...moment, views });
    reveal(panel, standsAlone ? "" : `Using the URL ${Input.quote(address)}.`);
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    clearRefusal();
    const address = Address.find(fields.labeling.value);
    const reason = Input.refusalOf(() => (address ? goTo(address) : startGame()));
    if (reason) showRefusal(panel, reason);
  });
  fields.labeling.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    form.requestSubmit();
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
    fields.labeling.value = Input.spell(labeling);
    fields.cups.value = cups > labeling.length ? String(cups) : "";
    fields.moves.value = String(moves);
    clearRefusal();
  });
}
