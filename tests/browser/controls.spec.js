import { fileURLToPath } from "node:url";
import {
  crabCups,
  expect,
  openSimulator,
  openWithStoppedClock,
  parts,
  test,
  url,
} from "./support.js";

test("the buttons step by whole moves, and stop at each end", async ({ page }) => {
  const sim = await openSimulator(page, "moves=2");
  await expect(sim.button("Step back")).toBeDisabled();
  await sim.press("Step forward");
  await expect(sim.position).toHaveText("Move 2 of 2");
  await sim.press("Step forward");
  await expect(sim.position).toHaveText("After move 2");
  await expect(sim.button("Step forward")).toBeDisabled();
  await page.keyboard.press("Enter");
  await sim.press("Step back");
  await expect(sim.position).toHaveText("Move 2 of 2");
  await sim.press("Reset");
  await expect(sim.position).toHaveText("Move 1 of 2");
});

test("stepping back retraces every step forward", async ({ page }) => {
  const sim = await openSimulator(page, "moves=2");
  await sim.press("Pick up");
  const stories = [];
  for (let step = 0; step < 8; step++) {
    stories.push(await sim.story.textContent());
    await sim.press("Step forward");
  }
  expect(stories.slice(0, 4)).toEqual([
    "Pick up 8, 9 and 1, the three cups after cup 3.",
    "Count down from 3: 2 is the destination.",
    "Put down 8, 9 and 1 straight after cup 2.",
    "Cup 2 now follows cup 3, so it becomes current.",
  ]);
  await expect(sim.position).toHaveText("After move 2");
  for (const story of stories.reverse()) {
    await sim.press("Step back");
    await expect(sim.story).toHaveText(story);
  }
});

test("each step has a button that goes to it", async ({ page }) => {
  const sim = await openSimulator(page);
  const stories = {
    Advance: "becomes current",
    "Put down": "Put down",
    Destination: "Count down",
    "Pick up": "Pick up",
    "Whole move": "Cups 8, 9 and 1 go after cup 2",
  };
  for (const [step, story] of Object.entries(stories)) {
    await sim.press(step);
    await expect(sim.story).toContainText(story);
    await expect(sim.panel.getByRole("button", { pressed: true })).toContainText(step);
  }
});

test("the slider goes to any move, and to the answer", async ({ page }) => {
  const sim = await openSimulator(page, "moves=100");
  await sim.slider("Move").fill("77");
  await expect(sim.trace).toContainText("-- move 77 --");
  await sim.slider("Move").fill("101");
  await expect(sim.answer).toHaveText("67384529");
  await expect(sim.story).toContainText("6 × 7 = 42");
});

test("play pauses, stops at the end, and starts again from there", async ({ page }) => {
  const sim = await openWithStoppedClock(page);
  await sim.press("Play");
  await page.clock.runFor(2 * 1200);
  await expect(sim.position).toHaveText("Move 4 of 10");
  await sim.press("Pause");
  await page.clock.runFor(60_000);
  await expect(sim.position).toHaveText("Move 4 of 10");
  await sim.press("Play");
  await page.clock.runFor(60_000);
  await expect(sim.answer).toHaveText("92658374");
  await sim.press("Play");
  await expect(sim.position).toHaveText("Move 1 of 10");
});

test("the interval slider changes the speed during play", async ({ page }) => {
  const sim = await openWithStoppedClock(page, "moves=100");
  await sim.press("Play");
  await sim.slider("Interval").fill("100");
  await page.clock.runFor(1000);
  await expect(sim.position).toHaveText("Move 12 of 100");
  await sim.slider("Interval").fill("3000");
  await page.clock.runFor(2900);
  await expect(sim.position).toHaveText("Move 12 of 100");
  // The time already waited still counts.
  await sim.slider("Interval").fill("2950");
  await page.clock.runFor(50);
  await expect(sim.position).toHaveText("Move 13 of 100");
});

test("moves are announced, but not faster than speech", async ({ page }) => {
  const sim = await openWithStoppedClock(page);
  const announcer = sim.panel.getByRole("status").first();
  await expect(announcer).toBeEmpty();
  await sim.press("Step forward");
  await expect(announcer).toHaveText("Move 2. Cup 2 is current. Cups 8, 9 and 1 go after cup 7.");
  await sim.slider("Interval").fill("100");
  await sim.press("Play");
  await page.clock.runFor(300);
  await expect(announcer).toContainText("Move 2.");
  await sim.press("Pause");
  await expect(announcer).toContainText("Move 6.");
});

test("the keys work, and never turn the page", async ({ page }) => {
  const sim = await openWithStoppedClock(page);
  const presses = [
    [sim.panel, "ArrowRight", "Move 2 of 10"],
    [sim.button("Step back"), "ArrowLeft", "Move 1 of 10"],
    [sim.button("Step back"), "ArrowLeft", "Move 1 of 10"],
    [sim.button("Play"), "End", "After move 10"],
    [sim.panel, "ArrowRight", "After move 10"],
    [sim.panel, "Home", "Move 1 of 10"],
    [sim.slider("Move"), "ArrowRight", "Move 2 of 10"],
    [sim.slider("Interval"), "ArrowRight", "Move 2 of 10"],
    [sim.field("Labeling"), "ArrowLeft", "Move 2 of 10"],
    [sim.button("Step forward"), "Space", "Move 3 of 10"],
    [sim.panel, "Space", "Move 4 of 10"],
  ];
  for (const [target, key, position] of presses) {
    await target.press(key);
    await expect(sim.position).toHaveText(position);
  }
  await expect(sim.button("Pause")).toBeVisible();
  await expect(page).toHaveURL(/simulator\.html/);
});

test("Space on a slider plays and pauses, and does not scroll", async ({ page }) => {
  const sim = await openWithStoppedClock(page);
  await page.evaluate(() =>
    addEventListener("keydown", (event) => (window.lastKey = event), { capture: true }),
  );
  for (const name of ["Move", "Interval"]) {
    for (const offer of ["Pause", "Play"]) {
      await sim.slider(name).press("Space");
      await expect(sim.button(offer)).toBeVisible();
      expect(await page.evaluate(() => window.lastKey.defaultPrevented)).toBe(true);
    }
  }
});

test("the arrow keys reach every second view", async ({ page }) => {
  const sim = await openSimulator(page);
  const beside = sim.panel.getByRole("combobox", { name: "Beside it" });
  for (const [key, view] of [
    ["ArrowDown", "row"],
    ["ArrowDown", "links"],
    ["ArrowUp", "row"],
  ]) {
    await beside.press(key);
    await expect(sim.view(view)).toBeVisible();
  }
  await beside.press("ArrowUp");
  await expect(sim.panel.locator("figure")).toHaveCount(1);
});

test("the form starts a game of another labeling, size and length", async ({ page }) => {
  const sim = await openSimulator(page, "move=5");
  await sim.field("Labeling").fill("32415");
  await sim.press("Start");
  await expect(sim.trace).toContainText("cups: (3) 2 4 1 5\n");
  await sim.field("Cups").fill("7");
  await sim.field("Moves").fill("1,000");
  await sim.press("Start");
  await expect(sim.trace).toContainText("cups: (3) 2 4 1 5 6 7");
  await expect(sim.position).toHaveText("Move 1 of 1000");
});

test("bad input is refused with its cause, and the game stays", async ({ page }) => {
  const sim = await openSimulator(page, "move=3");
  const cases = [
    ["Labeling", "", "The labeling is empty"],
    ["Labeling", "389125466", "Label 6 is repeated and label 7 is missing"],
    ["Labeling", "38912546", "Label 7 is missing"],
    ["Labeling", "278014356", "Labels start at 1"],
    ["Labeling", "3241", "A move needs five cups, and this has 4"],
    ["Labeling", "38912546710", "More than nine cups need commas"],
    ["Labeling", Array.from({ length: 41 }, (_, at) => at + 1).join(), "40 cups at most"],
    ["Labeling", "<b>cups</b>", "There is no labeling in “<b>cups</b>”"],
    ["Cups", "8", "from 9 to 40, not “8”"],
    ["Cups", "1000000", "from 9 to 40"],
    ["Moves", "0", "from 1 to 10,000"],
    ["Moves", "2.5", "must be a whole number"],
  ];
  for (const [name, text, cause] of cases) {
    const good = await sim.field(name).inputValue();
    await sim.field(name).fill(text);
    await sim.field(name).press("Enter");
    await expect(sim.refusal).toContainText(cause);
    await expect(sim.panel.locator("[aria-invalid]")).toHaveValue(text);
    await sim.field(name).fill(good);
  }
  await expect(sim.position).toHaveText("Move 3 of 10");
  await sim.press("Start");
  await expect(sim.refusal).toBeEmpty();
});

test("the log follows the game, and a copy holds all of it", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const trace = crabCups("trace 389125467 --moves 250");
  const sim = await openSimulator(page, "moves=250&move=2");
  const log = sim.field("The trace so far");
  await expect(log).toHaveValue(trace.split("-- move 3 --")[0]);
  await sim.panel.press("End");
  await expect(log).toHaveValue(trace.slice(trace.indexOf("-- move 151 --")));
  await sim.press("Copy the log");
  await expect(sim.panel.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(trace);
});

test("over plain HTTP, with no clipboard API, the whole log is copied", async ({ page }) => {
  // Browsers trust localhost, so the book is served under another name, from its files.
  await page.route("http://classroom.test/**", (route) =>
    route.fulfill({ path: fileURLToPath(url(`.${new URL(route.request().url()).pathname}`)) }),
  );
  await page.goto("http://classroom.test/simulator.html#moves=250&move=end");
  expect(await page.evaluate(() => "clipboard" in navigator)).toBe(false);
  const sim = parts(page.locator(".sim-panel"));
  await sim.press("Copy the log");
  await expect(sim.panel.getByText("Copied.")).toBeVisible();
  await sim.field("Labeling").clear();
  await page.keyboard.press("ControlOrMeta+V");
  await expect(sim.field("Labeling")).toHaveValue(crabCups("trace 389125467 --moves 250"));
});

test("where the browser will not copy at all, the whole log is selected", async ({ page }) => {
  await page.addInitScript(() => {
    delete Navigator.prototype.clipboard;
    document.execCommand = () => false;
  });
  const sim = await openSimulator(page, "moves=250&move=end");
  await sim.press("Copy the log");
  await expect(sim.panel.getByText("copy it by hand")).toBeVisible();
  const selected = await sim
    .field("The trace so far")
    .evaluate((log) => log.value.slice(log.selectionStart, log.selectionEnd));
  expect(selected).toBe(crabCups("trace 389125467 --moves 250"));
});
