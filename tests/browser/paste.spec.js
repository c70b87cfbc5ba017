// What the Labeling field makes of a paste. The reader of labelings exists twice, so both take
// one table. A row has the `labeling`, any text `ignored` and any `current` cup that the circle
// was turned to, or else words from why it is `refused`.
import { readFileSync } from "node:fs";
import { crabCups, expect, openSimulator, parts, runCrabCups, test, url } from "./support.js";

const TABLE = JSON.parse(readFileSync(new URL("../data/labelings.json", import.meta.url), "utf8"));

async function start(sim, text) {
  await sim.field("Labeling").fill(text);
  await sim.press("Start");
}

test("the program reads each labeling in the table", () => {
  for (const { text, labeling, ignored, current, refused } of TABLE) {
    const { status, stdout, stderr } = runCrabCups("solve --part 1 --json", text);
    expect.soft(status, text).toBe(refused ? 2 : 0);
    if (status === 0) expect.soft(JSON.parse(stdout).labeling, text).toBe(labeling);
    const messages = [
      ignored && `ignoring "${ignored}"`,
      current && `starting from cup ${current}`,
      refused,
    ].filter(Boolean);
    for (const message of messages) expect.soft(stderr, text).toContain(message);
    if (messages.length === 0) expect.soft(stderr, text).toBe("");
  }
});

test("the simulator reads each labeling in the table", async ({ page }) => {
  const sim = await openSimulator(page);
  for (const { text, labeling, ignored, current, refused } of TABLE) {
    await sim.field("Labeling").fill(text);
    await page.keyboard.press("Enter");
    if (refused) {
      await expect(sim.refusal, text).toContainText(refused, { ignoreCase: true });
      continue;
    }
    const notes = [
      ignored && `Using the labeling ${labeling}, and ignoring “${ignored}”.`,
      current && `Starting from cup ${current}, which the brackets mark as current.`,
    ];
    await expect(sim.refusal, text).toBeEmpty();
    await expect(sim.field("Labeling"), text).toHaveValue(labeling);
    await expect(sim.notice, text).toHaveText(notes.filter(Boolean).join(" "));
  }
});

for (const cups of [9, 12]) {
  test(`each circle that the simulator shows of ${cups} cups plays on the same`, async ({ page }) => {
    const blocks = crabCups(`trace 389125467 --cups ${cups} --moves ${cups}`).split(/(?=^--)/m);
    const sim = await openSimulator(page);
    for (const block of blocks.slice(0, cups)) {
      await start(sim, block);
      await expect(sim.refusal, block).toBeEmpty();
      await expect(sim.trace).toContainText(block.slice(block.indexOf("pick up")));
    }
  });
}

test("the note on a paste is in sight, until the next change", async ({ page }) => {
  const sim = await openSimulator(page);
  await start(sim, "Day 23\n32415");
  await expect(sim.notice).toBeInViewport();
  await page.keyboard.press("ArrowRight");
  await expect(sim.notice).toBeEmpty();
});

test("a label in a long list is not taken for a labeling", async ({ page }) => {
  const sim = await openSimulator(page);
  await start(sim, Array.from({ length: 12_350 }, (_, at) => at + 1).join());
  await expect(sim.refusal).toContainText("40 cups at most");
});

test("a pasted address opens its moment, whatever the other fields hold", async ({ page }) => {
  const address = "labeling=32415&move=14";
  const sim = await openSimulator(page);
  for (const [text, notice] of [
    [`simulator.html#${address}`, ""],
    [`#${address}`, ""],
    [`${address}\n`, ""],
    [url(`simulator.html#${address}`), ""],
    [`<https://example.org/book/simulator.html?highlight=cup#${address}>`, ""],
    [`Watch the move in the book: simulator.html#${address}\n`, `Using the URL “${address}”.`],
    [`See \`simulator.html#${address}\`.`, `Using the URL “${address}”.`],
  ]) {
    await sim.panel.press("Home");
    await sim.field("Cups").fill("many");
    await start(sim, text);
    await expect(sim.position, text).toHaveText("Move 14 of 14");
    await expect(sim.field("Labeling")).toHaveValue("32415");
    await expect(sim.notice).toHaveText(notice);
    await expect(sim.position).toBeInViewport();
  }
  await expect(page).toHaveURL(/#labeling=32415&moves=14&move=14&/);
});

test("all that `check` prints can be pasted", async ({ page }) => {
  const blocks = crabCups("trace 389125467 --cups 12 --moves 20").split(/(?=^--)/m);
  const wrong = blocks.with(13, blocks[13].replace(/destination: \d+/, "destination: 1000"));
  const sim = await openSimulator(page);
  await start(sim, runCrabCups("check", wrong.join("")).stdout);
  await expect(sim.trace).toHaveText(blocks[13]);
});

test("an invalid URL is refused, and the game stays", async ({ page }) => {
  const sim = await openSimulator(page, "move=3");
  await start(sim, "simulator.html#labeling=389125466&move=14");
  await expect(sim.refusal).toContainText("This URL is invalid. Label 6 is repeated");
  await expect(sim.field("Labeling")).toHaveAttribute("aria-invalid", "true");
  await expect(sim.position).toHaveText("Move 3 of 10");
});

test("a chapter's simulator takes an address, and keeps its view", async ({ page }) => {
  await page.goto(url("ch03-string-slices.html"));
  const sim = parts(page.locator(".sim-panel"));
  await sim.panel.getByText("Set up").click();
  await start(sim, "simulator.html#labeling=32415&move=4");
  await expect(sim.position).toHaveText("Move 4 of 10");
  await expect(sim.view("row")).toBeVisible();
});
