/* global CacheSize, Input, LIVE_PANEL, LiveGame, LiveViews, Markup, Paste, showRefusal */
"use strict";

// Brings to life the container that the `live` directive left in the page.
for (const container of document.querySelectorAll(".live-game")) {
  const panel = Markup.addPanel(container, LIVE_PANEL);
  container.classList.add("live");

  /** @param {string} selector */
  const part = (selector) => Markup.find(container, selector, Element);
  /** @param {string} name */
  const field = (name) => Markup.find(container, `[name=${name}]`, HTMLInputElement);
  /** @param {string} name */
  const choice = (name) => Number(Markup.find(container, `[name=${name}]`, HTMLSelectElement).value);

  /** @type {number[]} */
  const ours = JSON.parse(container.getAttribute("data-ours") ?? "[]");

  // Each result carries what it was made from, and is labelled by that and never by the fields.
  /** @type {Table & {times: number[], pair: number[]} | undefined} */
  let game;
  /** @type {Model | undefined} */
  let model;

  /** @param {string} words @param {boolean} isBusy */
  function say(words, isBusy) {
    part(".live-activity").textContent = words;
    part(".live-stop").setAttribute("aria-disabled", String(!isBusy));
  }

  /** @param {number[]} times */
  const firstAndLast = (times) =>
    `${times[0].toFixed()} ms for the first tenth of the game, and ${times[9].toFixed()} ms for the last`;

  function drawGame() {
    LiveViews.curves(part(".live-curves"), ours, game?.times ?? []);
    const yours = game ? ` Yours: ${firstAndLast(game.times)}.` : "";
    part(".live-curves").setAttribute("aria-label", `Ours: ${firstAndLast(ours)}.${yours}`);
    part(".live-answer").textContent = "";
    if (!game) return;
    const { labeling, cups, pair, times } = game;
    part(".live-answer").textContent =
      `For ${Input.spell(labeling)} on ${cups / 1e6} million cups, the answer is ` +
      `${pair[0]} × ${pair[1]} = ${pair[0] * pair[1]}. Your browser took ${firstAndLast(times)}.`;
  }

  function drawMoment() {
    if (!model) return;
    const at = field("moment").valueAsNumber;
    const { workingSet, misses } = model.frames[at];
    const moves = `${((10 * at * model.cups) / LiveGame.FRAMES / 1e6).toFixed(2)} million moves`;
    const fits = model.sizes.map(
      (bytes, level) =>
        `It ${4 * workingSet > bytes ? "is too large for" : "fits in"} L${level + 1} ` +
        `(${misses[level].toFixed(2)} misses per move).`,
    );
    const width = workingSet.toLocaleString("en", { maximumSignificantDigits: 2 });
    const reading = `After ${moves}, the working set spans about ${width} labels. ${fits.join(" ")}`;
    part(".live-reading").textContent = reading;
    field("moment").setAttribute("aria-valuetext", reading);
    LiveViews.moment(part(".live-working-set"), model, at);
  }

  function drawModel() {
    part(".live-model").toggleAttribute("hidden", !model);
    if (!model) return;
    model.sizes.forEach((bytes, level) => {
      part(`.live-l${level + 1}`).textContent = `L${level + 1} of ${CacheSize.name(bytes)}`;
    });
    part(".live-line").textContent = `lines of ${model.line} bytes`;
    LiveViews.misses(part(".live-misses"), model.frames);
    const capacities = LiveViews.workingSet(part(".live-working-set"), model, choice("zoom"));
    part(".live-capacities").textContent = capacities;
    drawMoment();
  }

  /** @returns {Caches} */
  function readCaches() {
    const sizes = ["l1", "l2"].map((name) => CacheSize.read(field(name).value, name.toUpperCase()));
    if (sizes[0] < sizes[1]) return { sizes, line: choice("line") };
    const [l1, l2] = sizes.map(CacheSize.name);
    throw new Input.Refusal(`L2 must be larger than L1, and these read as ${l2} and ${l1}.`);
  }

  async function runModel() {
    const caches = readCaches();
    if (!game) return;
    const { cups } = game;
    say("Playing it again, untimed, through the cache model…", true);
    model = { ...caches, cups, frames: await LiveGame.watch(game, caches) };
    drawModel();
    say("", false);
  }

  async function playGame() {
    const table = { labeling: Paste.find(field("labeling").value).labeling, cups: choice("cups") };
    field("labeling").value = Input.spell(table.labeling);
    readCaches();
    [game, model] = [undefined, undefined];
    drawGame();
    drawModel();
    say(`Playing ${table.cups / 1e5} million moves. Nothing is drawn until the clock stops…`, true);
    game = { ...table, ...(await LiveGame.time(table)) };
    drawGame();
    say("", false);
    await runModel();
  }

  /** Refused input changes nothing, and stops nothing. @param {() => Promise<void>} job */
  function attempt(job) {
    part(".sim-refusal").textContent = "";
    job().catch((/** @type {Error} */ error) => {
      if (error instanceof Input.Refusal) return showRefusal(panel, error.message);
      showRefusal(panel, `Your browser could not play the game: ${error.message}`);
      LiveGame.stop();
      say("", false);
    });
  }

  panel.addEventListener("submit", (event) => {
    event.preventDefault();
    // There are no misses to count until a game has been played.
    attempt(event.target === part(".live-table") || !game ? playGame : runModel);
  });
  part(".live-caches").addEventListener("change", () => attempt(runModel));
  part(".live-stop").addEventListener("click", () => {
    if (part(".live-stop").getAttribute("aria-disabled") === "true") return;
    LiveGame.stop();
    say("Stopped.", false);
  });
  field("moment").addEventListener("input", drawMoment);
  part("[name=zoom]").addEventListener("change", drawModel);
  drawGame();
}
