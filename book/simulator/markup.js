/* exported Markup */
"use strict";

/** The simulator's fixed HTML. It has no ids, because one page may hold several simulators. */
const Markup = (() => {
  /** @param {string} outline */
  const icon = (outline) =>
    `<svg viewBox="0 0 16 16" aria-hidden="true"><path d="${outline}"/></svg>`;

  const VIEWS = `
    <option value="ring">the ring</option>
    <option value="row">the row</option>
    <option value="links">the links</option>`;

  // The notice comes and goes, so it stands below the controls, where it cannot move them.
  const PANEL = `
    <div class="sim-panel" role="group" aria-label="Simulator" tabindex="0">
      <div class="sim-bar">
        <div class="sim-transport">
          <button type="button" class="sim-reset" aria-label="Reset" title="Reset">${icon("M2 2h2.5v12H2zM14 2v12L5 8z")}</button>
          <button type="button" class="sim-back" aria-label="Step back" title="Step back">${icon("M10 1.5 11.8 3.3 7.1 8l4.7 4.7-1.8 1.8L3.5 8z")}</button>
          <button type="button" class="sim-play">Play</button>
          <button type="button" class="sim-forward" aria-label="Step forward" title="Step forward">${icon("M6 1.5 4.2 3.3 8.9 8l-4.7 4.7L6 14.5 12.5 8z")}</button>
        </div>
        <label class="sim-slider sim-wide">
          <span class="sim-position"></span>
          <input class="sim-scrub" type="range" min="1" aria-label="Move">
        </label>
        <label class="sim-slider">
          <span class="sim-pace"></span>
          <input class="sim-interval" type="range" min="50" max="3000" step="50" aria-label="Interval">
        </label>
      </div>
      <div class="sim-steps" role="group" aria-label="Whole moves, or one step at a time">
        <button type="button" value="0">Whole move</button>
        <button type="button" value="1"><b>1</b> Pick up</button>
        <button type="button" value="2"><b>2</b> Destination</button>
        <button type="button" value="3"><b>3</b> Put down</button>
        <button type="button" value="4"><b>4</b> Advance</button>
      </div>
      <div class="sim-body">
        <div>
          <div class="sim-views">
            <label>View <select class="sim-view">${VIEWS}</select></label>
            <label>Beside it <select class="sim-beside"><option value="">nothing</option>${VIEWS}</select></label>
          </div>
          <p class="sim-notice" role="alert"></p>
          <div class="sim-stage"></div>
          <p class="legend">
            <span><i class="key current"></i> current</span>
            <span><i class="key held"></i> picked up</span>
            <span><i class="key destination"></i> destination</span>
          </p>
        </div>
        <div class="sim-status">
          <pre class="sim-trace"></pre>
          <div>
            <p class="sim-story"></p>
            <svg class="cups sim-countdown" viewBox="0 0 340 50" aria-hidden="true"></svg>
            <p class="sim-answer"></p>
          </div>
          <p class="sim-announcer" role="status"></p>
        </div>
      </div>
      <div class="sim-footer">
        <details class="sim-setup">
          <summary>Set up</summary>
          <form class="sim-fields">
            <label class="sim-wide">Labeling <textarea name="labeling" rows="1" spellcheck="false" enterkeyhint="go"></textarea></label>
            <label>Cups <input name="cups" inputmode="numeric" placeholder="as labeled"></label>
            <label>Moves <input name="moves" inputmode="numeric"></label>
            <button>Start</button>
          </form>
          <p class="sim-refusal" role="alert"></p>
        </details>
        <details class="sim-log">
          <summary>Log</summary>
          <textarea readonly rows="9" aria-label="The trace so far"></textarea>
          <p><button type="button">Copy the log</button> <span role="status"></span></p>
        </details>
        <a class="sim-open">Open on the simulator’s page</a>
      </div>
    </div>`;

  /**
   * The element that `selector` picks, which has to exist and be a `kind`.
   * @template {Element} T
   * @param {Element} parent @param {string} selector @param {new () => T} kind
   */
  function find(parent, selector, kind) {
    const element = parent.querySelector(selector);
    if (element instanceof kind) return element;
    throw new Error(`the simulator has no ${selector}`);
  }

  /** @param {Element} container @param {string} html A constant. */
  function addPanel(container, html) {
    // eslint-disable-next-line no-restricted-properties -- A constant: no reader's text is in it.
    container.insertAdjacentHTML("beforeend", html);
    // After Back, a browser would put the old values in the controls, and tell no script.
    for (const control of container.querySelectorAll("input, select, textarea")) {
      control.setAttribute("autocomplete", "off");
    }
    const panel = find(container, ".sim-panel", HTMLElement);
    // mdBook would take the arrow keys to turn the page.
    panel.addEventListener("keydown", (event) => {
      if (event.key.startsWith("Arrow")) event.stopPropagation();
    });
    return panel;
  }

  return { PANEL, addPanel, find };
})();
