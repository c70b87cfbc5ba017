// The rules exist twice. These tests hold the script to what the Rust program prints.
/* global Input, Rules */
import { crabCups, expect, openSimulator, test } from "./support.js";

/** Multiplying by 17 modulo the prime 41 shuffles 1 to 40. */
const FORTY = Array.from({ length: 40 }, (_, at) => ((at + 1) * 17) % 41).join(",");

const GAMES = [
  { labeling: "389125467", cups: 9, moves: 10 },
  { labeling: "389125467", cups: 9, moves: 1500 },
  { labeling: "389125467", cups: 10, moves: 1001 },
  { labeling: "389125467", cups: 30, moves: 2000 },
  { labeling: "32415", cups: 5, moves: 1003 },
  { labeling: "654321", cups: 6, moves: 1000 },
  { labeling: "1234567", cups: 8, moves: 1234 },
  { labeling: "3,8,9,1,2,5,4,6,7,11,10", cups: 11, moves: 1000 },
  { labeling: FORTY, cups: 40, moves: 10_000 },
];

for (const game of GAMES) {
  const { labeling, cups, moves } = game;
  test(`${moves} moves of ${cups} cups agree with the Rust code`, async ({ page }) => {
    await openSimulator(page);
    const script = await page.evaluate(({ labeling, cups, moves }) => {
      const played = Rules.play({ labeling: Input.labeling(labeling), cups, moves });
      return { trace: Rules.trace(played, 1, moves + 1), ...Rules.answers(played.at(-1).after) };
    }, game);

    const options = `${labeling} --cups ${cups} --moves ${moves}`;
    expect(script.trace).toBe(crabCups(`trace ${options}`));
    expect(`${script.labels}\n`).toBe(crabCups(`solve ${options} --part 1`));
    expect(`${script.product}\n`).toBe(crabCups(`solve ${options} --part 2`));
  });
}
