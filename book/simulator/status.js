/* global Draw, Markup, Rules, Step */
/* exported connectStatus */
"use strict";

/**
 * Tells the move: as the puzzle's trace, in a sentence, and to a screen reader.
 * @param {HTMLElement} panel @param {Player} player
 */
function connectStatus(panel, player) {
  /** Any faster, and speech would fall ever further behind. */
  const SHORTEST_SPOKEN_INTERVAL = 1000;
  const notice = Markup.find(panel, ".sim-notice", HTMLElement);
  const trace = Markup.find(panel, ".sim-trace", HTMLElement);
  const story = Markup.find(panel, ".sim-story", HTMLElement);
  const countdown = Markup.find(panel, ".sim-countdown", SVGElement);
  const answer = Markup.find(panel, ".sim-answer", HTMLElement);
  const announcer = Markup.find(panel, ".sim-announcer", HTMLElement);

  /** Each label that the countdown names, and whether it wrapped to get there. */
  function triesOf(/** @type {Move} */ { before, skipped, destination }) {
    return [...skipped, destination].map((label) => ({ label, wraps: label === before.length }));
  }

  /** @param {Move} move @param {number} step */
  function tell(move, step) {
    const { before, pickedUp, destination, after } = move;
    const three = `${pickedUp[0]}, ${pickedUp[1]} and ${pickedUp[2]}`;
    const tries = triesOf(move).map(({ label, wraps }) => {
      const verdict = label === destination ? "is the destination" : "is picked up";
      return `${wraps ? "wrap, and " : ""}${label} ${verdict}`;
    });
    return [
      `Cup ${before[0]} is current. Cups ${three} go after cup ${destination}.`,
      `Pick up ${three}, the three cups after cup ${before[0]}.`,
      `Count down from ${before[0]}: ${tries.join("; ")}.`,
      `Put down ${three} straight after cup ${destination}.`,
      `Cup ${after[0]} now follows cup ${before[0]}, so it becomes current.`,
    ][step];
  }

  /** @param {Scene} scene @param {Move} move */
  function drawCountdown(scene, move) {
    Draw.cup(countdown, "current", [22, 17], move.before[0]);
    Draw.text(countdown, "note", [22, 43], "current");
    triesOf(move).forEach(({ label, wraps }, place) => {
      const x = 22 + 71 * (place + 1);
      // Only the step that counts down takes its time over it.
      const group = Draw.add(countdown, "g", {
        class: scene.step === Step.CHOOSE ? "counted" : "",
      });
      group.style.setProperty("--place", String(place));
      Draw.arrow(group, wraps ? "changed" : "", [x - 52, 22], [x - 35, 22], [x - 19, 22]);
      Draw.text(group, "note", [x - 36, 9], wraps ? "wrap" : "−1");
      Draw.cup(group, scene.part(label), [x, 17], label);
      Draw.text(group, "note", [x, 43], label === move.destination ? "destination" : "skip");
    });
  }

  /** @param {Scene} scene @param {Move} move */
  function showMove(scene, move) {
    const lines = Rules.describeMove(scene.number, move);
    trace.textContent = lines.slice(0, scene.shows(Step.CHOOSE) ? 4 : 3).join("\n");
    story.textContent = tell(move, scene.step);
    answer.textContent = "";
    if (scene.shows(Step.CHOOSE)) drawCountdown(scene, move);
    return `Move ${scene.number}. ${story.textContent}`;
  }

  /** @param {Scene} scene */
  function showEnd({ circle }) {
    const { labels, pair, product } = Rules.answers(circle);
    trace.textContent = Rules.describeFinal(player.game.length, circle).join("\n");
    story.textContent = `The two cups after cup 1 give ${pair.join(" × ")} = ${product}. All the labels after it:`;
    answer.classList.toggle("long", labels.length > 30);
    // A long answer may break at a comma, and never inside a label.
    answer.replaceChildren(
      ...labels.split(/\b(?=\d)/).flatMap((label) => [label, document.createElement("wbr")]),
    );
    return `The game is over. ${story.textContent} ${labels}`;
  }

  /** @type {Scene | undefined} */
  let shown;
  let speech = "";
  player.watch(() => {
    const { scene } = player;
    notice.textContent = "";
    const isQuiet = !shown || (player.playing && player.interval < SHORTEST_SPOKEN_INTERVAL);
    if (!scene.equals(shown)) {
      countdown.replaceChildren();
      speech = scene.move ? showMove(scene, scene.move) : showEnd(scene);
    }
    shown = scene;
    if (!isQuiet && announcer.textContent !== speech) announcer.textContent = speech;
  });
}
