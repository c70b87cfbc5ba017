/* global Draw, LiveGame */
/* exported LiveViews */
"use strict";

/** A whole game, as the model saw it. @typedef {Caches & {cups: number, frames: Frame[]}} Model */

/** The three drawings of a live game, in the look of the book's own charts. */
const LiveViews = (() => {
  const [LEFT, RIGHT, TOP, BOTTOM] = [72, 400, 30, 222];

  /** @param {Element} svg @param {string} look @param {string} d */
  const path = (svg, look, d) => Draw.add(svg, "path", { class: look, d });

  /** @param {number} share Of the way from the bottom of a drawing to its top. */
  const up = (share) => BOTTOM - (BOTTOM - TOP) * share;

  /** @param {number} share Of the way from the left of a drawing to its right. */
  const across = (share) => LEFT + (RIGHT - LEFT) * share;

  /** @param {Element} svg @param {string} upwards @param {string} sideways */
  function startWithTitles(svg, upwards, sideways) {
    svg.replaceChildren();
    Draw.text(svg, "title start", [4, 8], upwards);
    Draw.text(svg, "note", [across(0.5), BOTTOM + 34], sideways);
  }

  /** @param {number} tenth Counted from 0. */
  const middleOf = (tenth) => across((tenth + 0.5) / 10);

  /** @param {Element} svg @param {string} title @param {string[]} ticks From the bottom up. */
  function startChart(svg, title, ticks) {
    startWithTitles(svg, title, "which tenth of the game");
    ticks.forEach((tick, at) => {
      const y = up(at / (ticks.length - 1));
      path(svg, "grid", `M${LEFT} ${y}H${RIGHT}`);
      Draw.text(svg, "note end", [LEFT - 6, y], tick);
    });
    for (let tenth = 0; tenth < 10; tenth++) {
      Draw.text(svg, "note", [middleOf(tenth), BOTTOM + 14], String(tenth + 1));
    }
  }

  /**
   * Each curve is scaled to its own highest point, so that a slow device cannot flatten ours.
   * @param {Element} svg @param {number[]} ours @param {number[]} yours
   */
  function curves(svg, ours, yours) {
    startChart(svg, "Time, as a share of the slowest tenth’s", ["0", "25%", "50%", "75%", "100%"]);
    /** @param {number[]} times @param {string} look @param {string} marker */
    function drawLine(times, look, marker) {
      /** @type {Point[]} */
      const points = times.map((time, tenth) => [middleOf(tenth), up(time / Math.max(...times))]);
      if (points.length > 0) path(svg, `line ${look}`, `M${points.join("L")}`);
      for (const point of points) Draw.text(svg, `point ${look}`, point, marker);
    }
    drawLine(ours, "series0", "●");
    drawLine(yours, "series3", "◆");
  }

  /** For each tenth of the game, the misses per move in each cache. @param {Frame[]} frames */
  function missesByTenth(frames) {
    const count = frames.length / 10;
    return Array.from({ length: 10 }, (_, tenth) => {
      const own = frames.slice(tenth * count, (tenth + 1) * count);
      return [0, 1].map((level) => own.reduce((sum, it) => sum + it.misses[level], 0) / count);
    });
  }

  /** @param {Element} svg @param {Frame[]} frames */
  function misses(svg, frames) {
    startChart(svg, "Cache misses per move, in the model", ["0", "1", "2", "3", "4", "5"]);
    const tenths = missesByTenth(frames);
    tenths.forEach((counts, tenth) =>
      counts.forEach((count, level) => {
        const x = middleOf(tenth) - 5.5 + 11 * level;
        path(svg, `column series${level + 1}`, `M${x} ${BOTTOM}V${up(count / 5)}`);
      }),
    );
    const [l1, l2] = tenths[9].map((count) => count.toFixed(2));
    svg.setAttribute("aria-label", `Misses per move in the last tenth: ${l1} in L1, ${l2} in L2.`);
  }

  /** @param {number} frame */
  const acrossFrames = (frame) => across((frame + 0.5) / LiveGame.FRAMES);

  /**
   * Each frame's loads, by their distance from the middle of its working set, with each cache's
   * capacity. Gives words for the caption, since not every capacity can be drawn at every zoom.
   * @param {Element} svg @param {Model} model @param {number} zoom
   */
  function workingSet(svg, { cups, frames, sizes }, zoom) {
    startWithTitles(svg, "Distance from the middle of the working set", "millions of moves played");
    const reach = cups / 2 / zoom;
    /** @param {number} labels */
    const at = (labels) => up(0.5 + labels / reach / 2);
    const size = /** @type {Point} */ ([RIGHT - LEFT, BOTTOM - TOP + 4]);
    Draw.cell(svg, "entry plot", [across(0.5), at(0)], size, "");
    const dots = frames.flatMap(({ loads, middle }, frame) =>
      loads
        .map((cup) => ((cup - middle + 1.5 * cups) % cups) - cups / 2)
        .filter((labels) => Math.abs(labels) <= reach)
        .map((labels) => `M${acrossFrames(frame).toFixed(1)} ${at(labels).toFixed()}h.1`),
    );
    path(svg, "dots", [...new Set(dots)].join(""));

    const captions = sizes.map((bytes, level) => {
      const [room, cache] = [bytes / 4, `L${level + 1}`];
      if (room > 2 * reach) return `${cache} can hold more than the height of this picture.`;
      if (room < reach / 5) return `${cache} is too small to draw at this zoom.`;
      path(svg, "marker", `M${LEFT} ${at(room / 2)}H${RIGHT}M${LEFT} ${at(-room / 2)}H${RIGHT}`);
      Draw.text(svg, "note start", [LEFT + 4, at(room / 2) + 9], `${cache} capacity`);
      return `${cache} can hold the labels between its two dashed lines.`;
    });
    const far = reach < 1e6 ? `${reach / 1e3}k` : `${reach / 1e6}M`;
    Draw.text(svg, "note end", [LEFT - 6, TOP + 4], `+${far}`);
    Draw.text(svg, "note end", [LEFT - 6, at(0)], "middle");
    Draw.text(svg, "note end", [LEFT - 6, BOTTOM - 4], `−${far}`);
    for (let tenth = 0; tenth <= 10; tenth += 2) {
      Draw.text(svg, "note", [across(tenth / 10), BOTTOM + 14], String((tenth * cups) / 1e6));
    }
    Draw.add(svg, "g", { class: "moment" });
    return captions.join(" ");
  }

  /**
   * Marks one frame in the picture of the working set, and shows its loads on the array below.
   * @param {Element} svg @param {Model} model @param {number} frame
   */
  function moment(svg, { cups, frames }, frame) {
    const layer = svg.querySelector(".moment");
    if (!layer) return;
    layer.replaceChildren();
    path(layer, "line series3", `M${acrossFrames(frame)} ${TOP - 8}V${BOTTOM + 4}`);
    Draw.cell(layer, "entry", [across(0.5), 292], [RIGHT - LEFT + 2, 28], "");
    Draw.text(layer, "note end", [LEFT - 6, 292], "array");
    Draw.text(layer, "note start", [LEFT, 318], "1");
    Draw.text(layer, "note end", [RIGHT, 318], cups.toLocaleString("en"));
    const ticks = frames[frame].loads.map((cup) => `M${across(cup / cups)} 281v22`);
    path(layer, "line series3", ticks.join(""));
  }

  return { curves, misses, workingSet, moment, missesByTenth };
})();
