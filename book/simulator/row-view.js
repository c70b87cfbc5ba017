/* global Draw, Step */
/* exported RowView */
"use strict";

/**
 * Chapter 3's string: the old row above, cut into four slices that are copied into a new row below.
 * @type {View}
 */
const RowView = {
  title: "The row",
  touches: "touches",

  touched: (move) => move.before.length,

  mount(svg, cups) {
    const pitch = cups > 9 ? 41 : 46;
    const grid = Draw.grid(cups, pitch, 44);
    const oldY = 45;
    const handY = oldY + grid.depth + 62;
    const newY = handY + 62;
    const height = newY + grid.depth + 45;
    const marks = Draw.add(svg, "g");
    const moving = Draw.movingCups(svg, cups);
    let shownCircle = /** @type {number[]} */ ([]);

    /** @typedef {{name: string, cups: number[]}} Slice */

    /** @param {Move} move @returns {Slice[]} */
    function slicesOf({ before, destination }) {
      const cut = before.indexOf(destination) + 1;
      return [
        { name: "current", cups: before.slice(0, 1) },
        { name: "held", cups: before.slice(1, 4) },
        { name: "through_destination", cups: before.slice(4, cut) },
        { name: "after_destination", cups: before.slice(cut) },
      ];
    }

    /** One box for each line that the slice is on. @param {Slice} slice */
    function box(slice, /** @type {number[]} */ row, /** @type {number} */ top) {
      const places = slice.cups.map((cup) => grid.at(row.indexOf(cup), top));
      for (const y of new Set(places.map(([, y]) => y))) {
        const line = places.filter((place) => place[1] === y);
        const [x, width] = [line[0][0] - pitch / 2 + 2, pitch * line.length - 4];
        Draw.add(marks, "rect", {
          class: `band ${slice.name}-slice`,
          x,
          y: y - 20,
          width,
          height: 40,
          rx: 8,
        });
      }
    }

    /** @param {Slice[]} slices @param {number} y */
    function name(slices, y) {
      const line = Draw.text(marks, "note", [Draw.WIDTH / 2, y], "");
      slices.forEach((slice, place) => {
        if (place > 0) line.append(" + ");
        Draw.add(line, "tspan", { class: `${slice.name}-slice` }).textContent = slice.name;
      });
    }

    /** @param {Slice} slice @param {Move} move */
    function arrow(slice, move) {
      /** @param {number[]} row */
      const middle = (row) =>
        grid.at(row.indexOf(slice.cups[0]), 0)[0] + (pitch * (slice.cups.length - 1)) / 2;
      const [from, to] = [middle(move.before), middle(move.after)];
      Draw.arrow(marks, "", [from, oldY + 23], [(from + to) / 2, handY], [to, newY - 24]);
    }

    /** @param {Scene} scene @param {Move} move */
    function drawSlices(scene, move) {
      const [current, held, through, after] = slicesOf(move);
      const cut = scene.shows(Step.CHOOSE) ? [current, held, through, after] : [current, held];
      const joined = scene.shows(Step.PUT_DOWN) ? [through, held, after] : [];
      if (scene.shows(Step.ADVANCE)) joined.push(current);

      name(scene.shows(Step.CHOOSE) ? cut : [...cut, { name: "others", cups: [] }], 10);
      name(joined, height - 10);
      for (const slice of cut) box(slice, move.before, oldY);
      for (const slice of joined) {
        box(slice, move.after, newY);
        // Across several lines, arrows would hide the cups.
        if (grid.lines === 1 && slice.cups.length > 0) arrow(slice, move);
      }
    }

    /** @param {Scene} scene @param {number} cup @param {number} place @returns {Point} */
    function whereIs(scene, cup, place) {
      const isCopied = scene.shows(place === 0 ? Step.ADVANCE : Step.PUT_DOWN);
      if (scene.move && isCopied) return grid.at(scene.move.after.indexOf(cup), newY);
      return scene.part(cup) === "held" ? [grid.at(place, 0)[0], handY] : grid.at(place, oldY);
    }

    return (scene) => {
      const { circle, move } = scene;
      // The end has no new row, and the answer needs the room.
      svg.setAttribute("viewBox", `0 0 ${Draw.WIDTH} ${move ? height : handY - 40}`);
      marks.replaceChildren();
      if (move) drawSlices(scene, move);
      else Draw.text(marks, "note", [Draw.WIDTH / 2, 10], "the final row");

      const oldRow = Draw.add(marks, "g", { class: scene.step === Step.WHOLE ? "" : "faded" });
      circle.forEach((cup, place) => Draw.cup(oldRow, scene.part(cup), grid.at(place, oldY), cup));

      // Each move's copies set out from its own old row.
      if (circle !== shownCircle) {
        moving.jump(() =>
          circle.forEach((cup, place) =>
            moving.put(cup, "plain", Draw.translate(grid.at(place, oldY))),
          ),
        );
      }
      shownCircle = circle;
      circle.forEach((cup, place) =>
        moving.put(cup, scene.role(cup), Draw.translate(whereIs(scene, cup, place))),
      );
    };
  },
};
