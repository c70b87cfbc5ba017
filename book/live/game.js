/* exported LiveGame */
"use strict";

/**
 * A stretch of the game, as the model saw it.
 * @typedef {object} Frame
 * @property {number[]} loads The cups that ten typical moves load.
 * @property {number} workingSet The width of the narrowest range of labels that has them all.
 * @property {number} middle The label in the middle of that range.
 * @property {number[]} misses For each move, in each cache.
 */

/** @typedef {{labeling: number[], cups: number}} Table */

/** All in bytes. @typedef {{sizes: number[], line: number}} Caches */

/** @typedef {{next: Uint32Array, current: number}} Circle */

/** Ten moves for each cup, as in part 2, played on another thread so that the page never waits. */
const LiveGame = (() => {
  const FRAMES = 200;

  /** @param {number[]} labeling @param {number} cups @returns {Circle} */
  function layOut(labeling, cups) {
    const next = new Uint32Array(cups + 1);
    for (let place = 0; place < cups; place++) {
      const after = (place + 1) % cups;
      next[labeling[place] ?? place + 1] = labeling[after] ?? after + 1;
    }
    return { next, current: labeling[0] };
  }

  /** Chapter 6's move. @param {Circle} circle @param {number} moves @param {number[]} [loads] */
  function play(circle, moves, loads) {
    const next = circle.next;
    const highest = next.length - 1;
    let current = circle.current;
    for (let move = 0; move < moves; move++) {
      const first = next[current];
      const second = next[first];
      const third = next[second];
      const following = next[third];
      next[current] = following;

      let destination = current;
      do destination = destination === 1 ? highest : destination - 1;
      while (destination === first || destination === second || destination === third);

      next[third] = next[destination];
      next[destination] = first;
      if (loads) loads.push(current, first, second, third, destination);
      current = following;
    }
    circle.current = current;
  }

  /** Nothing leaves this thread until the clock has stopped. @param {Table} table */
  function timeGame({ labeling, cups }) {
    // A browser compiles a function properly only once it has been busy.
    for (let round = 0; round < 50; round++) play(layOut(labeling, 2000), 50_000);

    const circle = layOut(labeling, cups);
    const times = Array.from({ length: 10 }, () => {
      const started = performance.now();
      play(circle, cups);
      return performance.now() - started;
    });
    return { times, pair: [circle.next[1], circle.next[circle.next[1]]] };
  }

  /**
   * Chapter 7's cache.
   * @param {Int32Array} slots @param {number} lineSize @param {number[]} loads
   */
  function countMisses(slots, lineSize, loads) {
    let misses = 0;
    for (const cup of loads) {
      const line = Math.floor((cup * 4) / lineSize);
      const slot = line % slots.length;
      if (slots[slot] !== line) misses++;
      slots[slot] = line;
    }
    return misses;
  }

  /**
   * Chapter 7's working set is the whole circle less its widest gap. Of the first 500 stretches
   * of ten moves, this gives the median one, so that its picture agrees with its number.
   * @param {number[]} allLoads @param {number} cups
   */
  function typical(allLoads, cups) {
    const stretches = Array.from({ length: 500 }, (_, at) => {
      const loads = allLoads.slice(50 * at, 50 * at + 50).sort((a, b) => a - b);
      const gaps = loads.map((label, place) => (loads[place + 1] ?? loads[0] + cups) - label);
      const gap = Math.max(...gaps);
      const workingSet = cups - gap;
      const middle = (loads[gaps.indexOf(gap)] + gap + workingSet / 2) % cups;
      return { loads, workingSet, middle };
    });
    return stretches.sort((a, b) => a.workingSet - b.workingSet)[stretches.length / 2];
  }

  /** @param {Table} table @param {Caches} caches @returns {Frame[]} */
  function watchGame({ labeling, cups }, { sizes, line }) {
    const circle = layOut(labeling, cups);
    const caches = sizes.map((bytes) => new Int32Array(Math.floor(bytes / line)).fill(-1));
    const moves = (10 * cups) / FRAMES;
    return Array.from({ length: FRAMES }, () => {
      const loads = /** @type {number[]} */ ([]);
      play(circle, moves, loads);
      const misses = caches.map((slots) => countMisses(slots, line, loads) / moves);
      return { ...typical(loads, cups), misses };
    });
  }

  /** @type {Worker | undefined} */
  let worker;
  const stop = () => worker?.terminate();

  /**
   * Stops any job that is running, whose promise then never settles. A page on file:// may not
   * load a worker from a file, so the worker is made from the text of the functions above.
   * @template {unknown[]} Inputs @template Result
   * @param {(...inputs: Inputs) => Result} job
   * @returns {(...inputs: Inputs) => Promise<Result>}
   */
  function inWorker(job) {
    const code = `const FRAMES = ${FRAMES};
      ${[layOut, play, countMisses, typical].join("\n")}
      onmessage = ({ data }) => { postMessage((${job})(...data)); close(); };`;
    const address = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
    return (...inputs) =>
      new Promise((resolve, reject) => {
        stop();
        worker = new Worker(address);
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = ({ message }) => reject(new Error(message ?? "it would not start"));
        worker.postMessage(inputs);
      });
  }

  return { FRAMES, time: inWorker(timeGame), watch: inWorker(watchGame), stop };
})();
