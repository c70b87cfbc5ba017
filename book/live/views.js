/* global Draw, LiveGame */
/* exported LiveViews */
"use strict";

/** The two drawings of a live game, in the look of the book's own charts. */
const LiveViews = (() => {
  const [LEFT, RIGHT, TOP, BOTTOM] = [72, 400, 22, 222];

  /** @param {Element} svg @param {string} look @param {string} d */
  const path = (svg, look, d) => Draw.add(svg, "path", { class: look, d });

  /** @param {number} share Of the way from the bottom of a drawing to its top. */
  const up = (share) => BOTTOM - (BOTTOM - TOP) * share;

  /** @param {Element} svg @param {(million: number) => number} across @param {string} label */
  function drawMillions(svg, across, label) {
    for (let million = 0; million <= 10; million += 2) {
      Draw.text(svg, "note", [across(million), BOTTOM + 14], String(million));
    }
    Draw.text(svg, "note", [(LEFT + RIGHT) / 2, BOTTOM + 34], label);
  }

  /** For each million, the misses a move in each cache. @param {Frame[]} frames */
  function missesByMillion(frames) {
    const count = frames.length / 10;
    return Array.from({ length: frames.length && 10 }, (_, million) => {
      const own = frames.slice(million * count, (million + 1) * count);
      return [0, 1].map((level) => own.reduce((sum, it) => sum + it.misses[level], 0) / count);
    });
  }

  /**
   * Our times and the reader's, in milliseconds, over the model's misses.
   * @param {Element} svg @param {number[]} ours @param {number[]} yours @param {Frame[]} frames
   */
  function curves(svg, ours, yours, frames) {
    svg.replaceChildren();
    /** @param {number} million */
    const across = (million) => LEFT + ((RIGHT - 16 - LEFT) * million) / 10;
    const least = Math.max(...ours, ...yours) / 5;
    const power = 10 ** Math.floor(Math.log10(least));
    const step = power * ([1, 2, 3, 4, 5, 6, 8].find((size) => size * power >= least) ?? 10);
    for (let tick = 0; tick <= 5; tick++) {
      path(svg, "grid", `M${LEFT} ${up(tick / 5)}H${RIGHT}`);
      Draw.text(svg, "note end", [LEFT - 6, up(tick / 5)], `${tick * step} ms`);
      Draw.text(svg, "note start", [RIGHT + 6, up(tick / 5)], String(tick));
    }
    Draw.text(svg, "note end", [RIGHT + 14, TOP - 16], "misses a move");
    drawMillions(svg, across, "which million moves");

    missesByMillion(frames).forEach((misses, at) =>
      misses.forEach((count, level) => {
        const x = across(at + 1) - 5.5 + 11 * level;
        path(svg, `column series${level + 1}`, `M${x} ${BOTTOM}V${up(count / 5)}`);
      }),
    );
    /** @param {number[]} times @param {string} look @param {string} marker */
    function drawLine(times, look, marker) {
      /** @type {Point[]} */
      const points = times.map((time, at) => [across(at + 1), up(time / step / 5)]);
      if (points.length > 0) path(svg, `line ${look}`, `M${points.join("L")}`);
      for (const point of points) Draw.text(svg, `point ${look}`, point, marker);
    }
    drawLine(ours, "series0", "●");
    drawLine(yours, "series3", "◆");
  }

  /** @param {number} frame */
  const acrossFrames = (frame) => LEFT + ((RIGHT - LEFT) * (frame + 0.5)) / LiveGame.FRAMES;

  /**
   * Each frame's loads, up to `reach` labels from its current cup, with the room in each cache.
   * @param {Element} svg @param {Frame[]} frames @param {number} reach @param {number[]} rooms
   */
  function band(svg, frames, reach, rooms) {
    svg.replaceChildren();
    const { CUPS } = LiveGame;
    /** @param {number} labels */
    const at = (labels) => up(0.5 + labels / reach / 2);
    const size = /** @type {Point} */ ([RIGHT - LEFT, BOTTOM - TOP + 4]);
    Draw.cell(svg, "entry", [(LEFT + RIGHT) / 2, at(0)], size, "");
    const dots = frames.flatMap(({ loads }, frame) =>
      loads
        .map((cup) => ((cup - loads[0] + 1.5 * CUPS) % CUPS) - CUPS / 2)
        .filter((labels) => Math.abs(labels) <= reach)
        .map((labels) => `M${acrossFrames(frame).toFixed(1)} ${at(labels).toFixed()}h.1`),
    );
    path(svg, "dots", [...new Set(dots)].join(""));

    rooms.forEach((room, level) => {
      if (room > 2 * reach || room < reach / 5) return;
      path(svg, "marker", `M${LEFT} ${at(room / 2)}H${RIGHT}M${LEFT} ${at(-room / 2)}H${RIGHT}`);
      Draw.text(svg, "note start", [LEFT + 4, at(room / 2) + 9], `room in L${level + 1}`);
    });
    Draw.text(svg, "note end", [LEFT - 6, TOP + 4], `+${reach / 1000}k`);
    Draw.text(svg, "note end", [LEFT - 6, at(0)], "current");
    Draw.text(svg, "note end", [LEFT - 6, BOTTOM - 4], `−${reach / 1000}k`);
    const across = (/** @type {number} */ million) => LEFT + ((RIGHT - LEFT) * million) / 10;
    drawMillions(svg, across, "millions of moves played");
    Draw.add(svg, "g", { class: "moment" });
  }

  /**
   * Marks one frame in the picture of the band, and shows its loads on the array below.
   * @param {Element} svg @param {Frame[]} frames @param {number} frame
   */
  function moment(svg, frames, frame) {
    const layer = svg.querySelector(".moment");
    if (!layer) return;
    layer.replaceChildren();
    path(layer, "line series3", `M${acrossFrames(frame)} ${TOP - 8}V${BOTTOM + 4}`);
    Draw.cell(layer, "entry", [(LEFT + RIGHT) / 2, 292], [RIGHT - LEFT + 2, 28], "");
    Draw.text(layer, "note end", [LEFT - 6, 292], "array");
    Draw.text(layer, "note start", [LEFT, 318], "1");
    Draw.text(layer, "note end", [RIGHT, 318], "1,000,000");
    const tick = (/** @type {number} */ cup) =>
      `M${LEFT + ((RIGHT - LEFT) * cup) / LiveGame.CUPS} 281v22`;
    path(layer, "line series3", frames[frame].loads.map(tick).join(""));
  }

  return { curves, band, moment, missesByMillion };
})();
