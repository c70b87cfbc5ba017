/* global Markup */
/* exported connectControls */
"use strict";

/**
 * The buttons, sliders and keys that move through a game.
 * @param {HTMLElement} panel @param {Player} player
 */
function connectControls(panel, player) {
  const reset = Markup.find(panel, ".sim-reset", HTMLButtonElement);
  const back = Markup.find(panel, ".sim-back", HTMLButtonElement);
  const play = Markup.find(panel, ".sim-play", HTMLButtonElement);
  const forward = Markup.find(panel, ".sim-forward", HTMLButtonElement);
  const scrub = Markup.find(panel, ".sim-scrub", HTMLInputElement);
  const position = Markup.find(panel, ".sim-position", HTMLElement);
  const interval = Markup.find(panel, ".sim-interval", HTMLInputElement);
  const pace = Markup.find(panel, ".sim-pace", HTMLElement);
  const steps = Markup.find(panel, ".sim-steps", HTMLElement).querySelectorAll("button");

  reset.addEventListener("click", () => player.goToMove(1));
  back.addEventListener("click", () => player.back());
  play.addEventListener("click", () => player.playOrPause());
  forward.addEventListener("click", () => player.forward());
  scrub.addEventListener("input", () => player.goToMove(scrub.valueAsNumber));
  interval.addEventListener("input", () => player.setInterval(interval.valueAsNumber));
  for (const step of steps)
    step.addEventListener("click", () => player.goToStep(Number(step.value)));

  /** @type {Record<string, (() => void) | undefined>} */
  const KEYS = {
    ArrowLeft: () => player.back(),
    ArrowRight: () => player.forward(),
    Home: () => player.goToMove(1),
    End: () => player.goToMove(player.moment.moves + 1),
    " ": () => player.playOrPause(),
  };
  panel.addEventListener("keydown", (event) => {
    const action = KEYS[event.key];
    if (!action || !(event.target instanceof Element)) return;
    const isShortcut = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    const needsKey =
      event.key === " "
        ? !event.target.matches(".sim-panel, [type=range]")
        : event.target.matches("input, select, textarea");
    if (isShortcut || needsKey) return;
    event.preventDefault();
    action();
  });

  player.watch(() => {
    const { move, moves, step } = player.moment;
    play.textContent = player.playing ? "Pause" : "Play";
    // A button that is really `disabled` drops the focus, and the next arrow key turns the page.
    for (const button of [reset, back])
      button.setAttribute("aria-disabled", String(player.atStart));
    forward.setAttribute("aria-disabled", String(player.atEnd));
    for (const button of steps)
      button.setAttribute("aria-pressed", String(Number(button.value) === step));

    position.textContent = player.atEnd ? `After move ${moves}` : `Move ${move} of ${moves}`;
    scrub.max = String(moves + 1);
    scrub.value = String(move);
    scrub.setAttribute("aria-valuetext", position.textContent);

    const seconds = (player.interval / 1000).toFixed(2);
    pace.textContent = `Interval ${seconds} s`;
    interval.value = String(player.interval);
    interval.setAttribute("aria-valuetext", `${seconds} seconds`);
  });
}
