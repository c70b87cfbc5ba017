/* exported LIVE_PANEL */
"use strict";

/** The live game's fixed HTML. It borrows the simulator's look. */
const LIVE_PANEL = `
  <div class="sim-panel" role="group" aria-label="Part 2, live">
    <form class="sim-bar sim-fields">
      <label class="live-labeling">Labeling <input name="labeling" value="389125467" spellcheck="false"></label>
      <label>L1, in KiB <input name="l1" value="32" inputmode="numeric"></label>
      <label>L2, in KiB <input name="l2" value="1024" inputmode="numeric"></label>
      <button class="sim-play">Play part 2</button>
      <button type="button" class="live-stop" aria-disabled="true">Stop</button>
    </form>
    <div class="live-body">
      <p class="sim-refusal" role="alert"></p>
      <p class="live-status" role="status">Ready to play ten million moves, in JavaScript.</p>
      <figure class="picture">
        <svg class="cups live-curves" viewBox="0 0 420 268" role="img"></svg>
        <p class="legend">
          <span><b class="series0">●</b> ours, in Rust</span>
          <span><b class="series3">◆</b> yours, in JavaScript</span>
          <span><i class="key column series1"></i> misses in L1</span>
          <span><i class="key column series2"></i> misses in L2</span>
        </p>
      </figure>
      <div class="live-picture" hidden>
        <figure class="picture">
          <svg class="cups live-band" viewBox="0 0 420 328" role="img" aria-label="The loads spread further from the current cup as the game goes on."></svg>
          <figcaption>Above, the whole game's loads, by how many labels they lie from the current cup. Below, their places in the array at the moment that you choose.</figcaption>
        </figure>
        <div class="sim-fields">
          <label class="sim-slider sim-wide">Moment <input name="moment" type="range" min="0" max="199" value="110"></label>
          <label>Zoom <select name="reach">
            <option value="500000">whole array</option>
            <option value="50000">a tenth</option>
            <option value="5000">a hundredth</option>
          </select></label>
        </div>
        <p class="live-reading"></p>
      </div>
    </div>
  </div>`;
