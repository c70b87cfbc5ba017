/* global Input, LIVE_PANEL, LiveGame, LiveViews, Markup, Paste, showRefusal */
"use strict";

// Brings to life the container that the `live` directive left in the page.
for (const container of document.querySelectorAll(".live-game")) {
  const panel = Markup.addPanel(container, LIVE_PANEL);
  container.classList.add("live");

  /** @param {string} selector */
  const part = (selector) => Markup.find(container, selector, Element);
  /** @param {string} name */
  const field = (name) => Markup.find(container, `[name=${name}]`, HTMLInputElement);
  const zoom = Markup.find(container, "[name=reach]", HTMLSelectElement);

  /** @type {number[]} */
  const ours = JSON.parse(container.getAttribute("data-ours") ?? "[]");
  /** @type {{labeling: number[], times: number[], pair: number[]} | undefined} */
  let game;
  /** @type {Frame[]} */
  let frames = [];
  /** How many cups each of the model's caches holds. @type {number[]} */
  let rooms = [];

  /** @param {string} words @param {boolean} isBusy */
  function say(words, isBusy) {
    part(".live-status").textContent = words;
    part(".live-stop").setAttribute("aria-disabled", String(!isBusy));
  }

  /** @param {number[]} times */
  const firstAndLast = (times) =>
    `${times[0].toFixed()} ms for the first million moves, and ${times[9].toFixed()} ms for the last`;

  function drawMoment() {
    const at = field("moment").valueAsNumber;
    const { band, misses } = frames[at];
    const moves = `${((10 * at) / LiveGame.FRAMES).toFixed(2)} million moves`;
    const fits = rooms.map(
      (room, level) =>
        `It ${band > room ? "is too wide for" : "fits in"} L${level + 1} ` +
        `(${misses[level].toFixed(2)} misses a move).`,
    );
    const width = band.toLocaleString("en", { maximumSignificantDigits: 2 });
    const reading = `After ${moves}, the band is about ${width} labels wide. ${fits.join(" ")}`;
    part(".live-reading").textContent = reading;
    field("moment").setAttribute("aria-valuetext", reading);
    LiveViews.moment(part(".live-band"), frames, at);
  }

  function draw() {
    LiveViews.curves(part(".live-curves"), ours, game?.times ?? [], frames);
    const yours = game ? ` Yours: ${firstAndLast(game.times)}.` : "";
    part(".live-curves").setAttribute("aria-label", `Ours: ${firstAndLast(ours)}.${yours}`);
    part(".live-picture").toggleAttribute("hidden", frames.length === 0);
    if (frames.length === 0) return;
    LiveViews.band(part(".live-band"), frames, Number(zoom.value), rooms);
    drawMoment();
  }

  const readSizes = () =>
    ["l1", "l2"].map((name) =>
      Input.number(field(name).value, `${name.toUpperCase()}, in KiB,`, 1, 65_536),
    );

  async function runModel() {
    if (!game) return;
    const { labeling, times, pair } = game;
    const sizes = readSizes();
    say("Playing it again, untimed, through the model…", true);
    frames = await LiveGame.watch(labeling, sizes);
    rooms = sizes.map((kibibytes) => (kibibytes * 1024) / 4);
    draw();
    const answer = `${pair[0]} × ${pair[1]} = ${pair[0] * pair[1]}`;
    say(`The answer is ${answer}. Your browser took ${firstAndLast(times)}.`, false);
  }

  async function playGame() {
    const { labeling } = Paste.find(field("labeling").value);
    field("labeling").value = Input.spell(labeling);
    readSizes();
    [game, frames] = [undefined, []];
    draw();
    say("Playing ten million moves. Nothing is drawn until the clock stops…", true);
    game = { labeling, ...(await LiveGame.time(labeling)) };
    draw();
    await runModel();
  }

  /** @param {() => Promise<void>} job */
  function attempt(job) {
    part(".sim-refusal").textContent = "";
    job().catch((/** @type {Error} */ error) => {
      const isRefusal = error instanceof Input.Refusal;
      const cause = isRefusal ? "" : "Your browser could not play the game: ";
      showRefusal(panel, cause + error.message);
      LiveGame.stop();
      say("Not played.", false);
    });
  }

  part("form").addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(playGame);
  });
  part(".live-stop").addEventListener("click", () => {
    if (part(".live-stop").getAttribute("aria-disabled") === "true") return;
    LiveGame.stop();
    say("Stopped.", false);
  });
  for (const name of ["l1", "l2"]) field(name).addEventListener("change", () => attempt(runModel));
  field("moment").addEventListener("input", drawMoment);
  zoom.addEventListener("change", draw);
  draw();
}
