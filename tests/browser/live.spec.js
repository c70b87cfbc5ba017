// Part 2, live in chapter 7. The game and the model exist twice, so these hold the script to Rust.
/* global LiveGame, LiveViews */
import { readFileSync } from "node:fs";
import { crabCups, expect, PHONE, sidewaysScroll, test, url } from "./support.js";

const PAGE = url("ch07-memory-wall.html");
const SLOW = { timeout: 40_000 };

async function open(page) {
  await page.goto(PAGE);
  const panel = page.getByRole("group", { name: "Part 2, live" });
  return {
    panel,
    status: panel.getByRole("status"),
    reading: panel.locator(".live-reading"),
    field: (name) => panel.getByRole("textbox", { name }),
    press: (name) => panel.getByRole("button", { name }).click(),
  };
}

/** The rows of a snapshot that is a table, without their numbers. */
function rowsOf(name) {
  const text = readFileSync(new URL(`../../snapshots/${name}.snap`, import.meta.url), "utf8");
  const rows = text.trim().split(/\r?\n/).slice(-10);
  return rows.map((row) => row.trim().split(/ +/).slice(1));
}

for (const labeling of ["389125467", "3,8,9,1,2,5,4,6,7,11,10"]) {
  test(`${labeling} ends on the Rust engine's answer, and draws its curve`, async ({ page }) => {
    const live = await open(page);
    await live.field("Labeling").fill(labeling);
    await live.press("Play part 2");
    const answer = crabCups(`solve ${labeling} --part 2`).trim();
    await expect(live.status).toContainText(`= ${answer}.`, SLOW);
    await expect(live.panel.locator(".live-curves .point")).toHaveCount(20);
    await expect(live.panel.locator(".live-curves .column")).toHaveCount(20);
  });
}

test("the model counts what the Rust model counts", async ({ page }) => {
  await open(page);
  const { misses, bands } = await page.evaluate(async () => {
    const frames = await LiveGame.watch([3, 8, 9, 1, 2, 5, 4, 6, 7], [32, 1024]);
    return { misses: LiveViews.missesByMillion(frames), bands: frames.map(({ band }) => band) };
  });
  expect(misses.map((row) => row.map((count) => count.toFixed(2)))).toEqual(rowsOf("ch07_misses"));
  rowsOf("ch07_band").forEach(([band], million) => {
    const own = bands.slice(20 * million, 20 * million + 20);
    expect(Math.min(...own)).toBeLessThanOrEqual(Number(band));
    expect(Math.max(...own)).toBeGreaterThanOrEqual(Number(band));
  });
});

test("it is played, scrubbed and resized by keyboard, on a phone", async ({ page }) => {
  await page.setViewportSize(PHONE);
  const live = await open(page);
  await live.field("Labeling").press("Enter");
  await expect(live.reading).toContainText(/After 5.50 million.*too wide for L1.*fits in L2/, SLOW);
  const times = await live.panel.locator(".live-curves").getAttribute("aria-label");

  await live.field("L1").fill("256");
  await page.keyboard.press("Tab");
  await expect(live.reading).toContainText("fits in L1", SLOW);
  await expect(live.panel.locator(".live-curves")).toHaveAttribute("aria-label", times);

  await live.panel.getByRole("slider").press("End");
  await page.keyboard.press("ArrowLeft");
  await expect(live.reading).toContainText(/After 9.90 million.*too wide for L2/);
  await expect(live.panel.locator(".live-band")).toContainText("room in L2");
  await live.panel.getByRole("combobox").press("End");
  await expect(live.panel.locator(".live-band")).toContainText("+5k");
  expect(await sidewaysScroll(page)).toBe(0);
});

test("it can be stopped, and nothing is drawn while it is timed", async ({ page }) => {
  const live = await open(page);
  const started = page.waitForEvent("worker");
  // In one task, so that the game cannot end first. This would hang if the page played it itself.
  const during = await live.panel.evaluate((panel) => {
    panel.querySelector("form").requestSubmit();
    const status = panel.querySelector(".live-status").textContent;
    return [status, panel.querySelectorAll(".point").length];
  });
  expect(during).toEqual([expect.stringContaining("Playing ten million"), 10]);
  await started;
  await live.panel.evaluate((panel) => {
    panel.querySelector("form").requestSubmit();
    panel.querySelector(".live-stop").click();
  });
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(live.status).toHaveText("Stopped.");
});

test("it reads a labeling as the simulator does, and shows what it read", async ({ page }) => {
  const live = await open(page);
  await live.field("Labeling").fill("cups: 3 (2) 8 9 1 5 4 6 7");
  await live.press("Play part 2");
  await expect(live.field("Labeling")).toHaveValue("289154673");
});

for (const [name, text, cause] of [
  ["Labeling", "389125466", "Label 6 is repeated"],
  ["Labeling", "<b>", "There is no labeling in “<b>”"],
  ["L2", "0", "L2, in KiB, must be a whole number from 1"],
]) {
  test(`${name} ${text} is refused with the cause`, async ({ page }) => {
    const live = await open(page);
    await live.field(name).fill(text);
    await live.press("Play part 2");
    await expect(live.panel.getByRole("alert")).toContainText(cause);
  });
}

test("paper gets the still figure", async ({ page }) => {
  const live = await open(page);
  await expect(page.locator(".live-game > .picture")).toBeHidden();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".live-game > .picture")).toBeVisible();
  await expect(live.panel).toBeHidden();
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });
  test("there is a still figure", async ({ page }) => {
    await page.goto(PAGE);
    await expect(page.locator(".live-game > .picture")).toBeVisible();
  });
});
