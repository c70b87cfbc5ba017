/* exported LIVE_PANEL */
"use strict";

/** The live game's fixed HTML. It borrows the simulator's look. */
const LIVE_PANEL = `
  <div class="sim-panel" role="group" aria-label="Part 2, live" tabindex="-1">
    <form class="sim-bar sim-fields live-table">
      <label class="live-labeling">Labeling <input name="labeling" value="389125467" spellcheck="false"></label>
      <label>Cups <select name="cups">
        <option value="1000000">1 million</option>
        <option value="3000000">3 million</option>
        <option value="6000000">6 million</option>
        <option value="10000000">10 million</option>
      </select></label>
      <button class="sim-play">Play</button>
      <button type="button" class="live-stop" aria-disabled="true">Stop</button>
    </form>
    <form class="sim-bar sim-fields live-caches">
      <label>L1 <input name="l1" value="32 KiB" spellcheck="false"></label>
      <label>L2 <input name="l2" value="1 MiB" spellcheck="false"></label>
      <label>Cache line <select name="line">
        <option value="64">64 bytes</option>
        <option value="128">128 bytes</option>
      </select></label>
      <button>Count misses</button>
    </form>
    <div class="live-body">
      <p class="sim-refusal" role="alert"></p>
      <p class="live-status" role="status">
        <span class="live-answer"></span>
        <span class="live-activity">Ready to play ten moves for each cup, in JavaScript.</span>
      </p>
      <figure class="picture">
        <svg class="cups live-curves" viewBox="0 0 420 268" role="img"></svg>
        <p class="legend">
          <span><b class="series0">●</b> our time, in Rust, on a million cups</span>
          <span><b class="series3">◆</b> your time, in JavaScript</span>
        </p>
      </figure>
      <div class="live-model" hidden>
        <figure class="picture">
          <svg class="cups live-misses" viewBox="0 0 420 268" role="img"></svg>
          <p class="legend">
            <span><i class="key column series1"></i> <span class="live-l1"></span></span>
            <span><i class="key column series2"></i> <span class="live-l2"></span></span>
            <span class="live-line"></span>
          </p>
        </figure>
        <figure class="picture">
          <svg class="cups live-working-set" viewBox="0 0 420 328" role="img" aria-label="The working set spans more and more labels as the game goes on."></svg>
          <figcaption>Each column of dots is the loads of ten typical moves. <span class="live-capacities"></span> The vertical line marks the moment you choose below, and the strip shows where that moment’s loads lie in the array.</figcaption>
        </figure>
        <div class="sim-fields">
          <label class="sim-slider sim-wide">Moment <input name="moment" type="range" min="0" max="199" value="110"></label>
          <label>Zoom <select name="zoom">
            <option value="1">whole array</option>
            <option value="10">a tenth</option>
            <option value="100">a hundredth</option>
          </select></label>
        </div>
        <p class="live-reading"></p>
      </div>
    </div>
  </div>`;
