/* global Draw, Step */
/* exported RingView */
"use strict";

/**
 * The circle as the puzzle tells it. Its seats are the trace's columns, clockwise from the top.
 * @type {View}
 */
const RingView = {
  title: "The ring",
  touches: "touches",

  // The current cup, the three, and every cup that shifts along to make room for them.
  touched: (move) => move.before.indexOf(move.destination) + 1,

  mount(svg, cups) {
    const radius = Math.max(88, (cups * 34) / (2 * Math.PI));
    const height = 2 * radius + 38;
    const width = Math.max(Draw.WIDTH, height);
    svg.setAttribute("viewBox", `${-width / 2} ${-height / 2} ${width} ${height}`);
    Draw.add(svg, "circle", { class: "track", r: radius });
    const marks = Draw.add(svg, "g");
    const moving = Draw.movingCups(svg, cups);
    /** @type {number[]} */
    const angles = [];

    /**
     * Turning, not sliding, keeps a cup on the ring as it goes. Angles are in whole turns.
     * @param {number} cup @param {Role} role @param {number} angle @param {number} distance
     */
    function put(cup, role, angle, distance) {
      const turn = angle + Math.round((angles[cup] ?? angle) - angle); // The short way round.
      angles[cup] = turn;
      moving.put(cup, role, `rotate(${turn}turn) translateY(${-distance}px) rotate(${-turn}turn)`);
    }

    /** @param {number} angle @param {number} distance @returns {Point} */
    const point = (angle, distance) => [
      distance * Math.sin(2 * Math.PI * angle),
      -distance * Math.cos(2 * Math.PI * angle),
    ];

    return (scene) => {
      const { move, step } = scene;
      /** @param {number} place */
      const seat = (place) => (scene.number - 1 + place) / cups;
      const isDown = move && step >= Step.PUT_DOWN;
      const circle = isDown ? [move.before[0], ...move.after.slice(0, -1)] : scene.circle;
      const inHand = step === Step.PICK_UP || step === Step.CHOOSE;

      circle.forEach((cup, place) => {
        const role = scene.role(cup);
        if (inHand && role === "held")
          put(cup, role, place === 1 ? -0.25 : 0.25, place === 2 ? 0 : 34);
        else put(cup, role, seat(place), radius);
      });

      marks.replaceChildren();
      if (move && step === Step.WHOLE) {
        const gap = seat(circle.indexOf(move.destination) + 0.5);
        Draw.arrow(marks, "carried", point(seat(2), radius - 21), [0, 0], point(gap, radius - 8));
      } else if (!move || !inHand) {
        Draw.arrow(marks, "", [-26, -18], [0, -44], [26, -18]);
        Draw.text(marks, "note", [0, 2], "clockwise");
      }
    };
  },
};
