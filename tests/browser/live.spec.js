// Part 2, live in chapter 7. The game and the model exist twice, so these hold the script to Rust.
/* global CacheSize, LiveGame, LiveViews */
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
    legend: panel.locator(".live-misses + .legend"),
    field: (name) => panel.getByRole("textbox", { name }),
    press: (name) => panel.getByRole("button", { name }).click(),
  };
}

/** A page on which the example has been played, and the model has run. */
async function played(page) {
  const live = await open(page);
  await live.press("Play");
  await expect(live.legend).toContainText("L1 of 32 KiB", SLOW);
  return live;
}

/** The rows of a snapshot that is a table, without their numbers. */
function rowsOf(name) {
  const text = readFileSync(new URL(`../../snapshots/${name}.snap`, import.meta.url), "utf8");
  const rows = text.trim().split(/\r?\n/).slice(5);
  return rows.map((row) => row.trim().split(/ +/).slice(1));
}

for (const labeling of ["389125467", "3,8,9,1,2,5,4,6,7,11,10"]) {
  test(`${labeling} ends on the Rust engine's answer, and draws its curve`, async ({ page }) => {
    const live = await open(page);
    await live.field("Labeling").fill(labeling);
    await live.press("Play");
    const answer = crabCups(`solve ${labeling} --part 2`).trim();
    await expect(live.status).toContainText(`= ${answer}.`, SLOW);
    await expect(live.panel.locator(".live-curves .point")).toHaveCount(20);
    await expect(live.panel.locator(".live-misses .column")).toHaveCount(20, SLOW);
  });
}

test("the model counts what the Rust model counts", async ({ page }) => {
  await open(page);
  const { misses, widths } = await page.evaluate(async () => {
    const table = { labeling: [3, 8, 9, 1, 2, 5, 4, 6, 7], cups: 1e6 };
    const frames = await LiveGame.watch(table, { sizes: [32 << 10, 1 << 20], line: 64 });
    const widths = frames.map(({ workingSet }) => workingSet);
    return { misses: LiveViews.missesByTenth(frames), widths };
  });
  expect(misses.map((row) => row.map((count) => count.toFixed(2)))).toEqual(rowsOf("ch07_misses"));
  rowsOf("ch07_working_set").forEach(([workingSet], million) => {
    const own = widths.slice(20 * million, 20 * million + 20);
    expect(Math.min(...own)).toBeLessThanOrEqual(Number(workingSet));
    expect(Math.max(...own)).toBeGreaterThanOrEqual(Number(workingSet));
  });
  // The working set grows in steps. Measured across the wrap, it would leap sixfold and back.
  for (let frame = 100; frame < widths.length; frame++) {
    expect(widths[frame] / widths[frame - 1]).toBeGreaterThan(1 / 2);
    expect(widths[frame] / widths[frame - 1]).toBeLessThan(2);
  }
});

test("with larger caches, six million cups only begin to miss L2", async ({ page }) => {
  test.slow();
  const live = await open(page);
  await live.field("L1").fill("131072");
  await live.field("L2").fill("12582912");
  await live.panel.getByLabel("Cache line").selectOption("128");
  for (const [cups, missesInL2] of [
    ["1000000", /0\.00 in L2/],
    ["6000000", /0\.[2-7]\d in L2/],
  ]) {
    await live.panel.getByRole("combobox", { name: "Cups" }).selectOption(cups);
    await live.press("Play");
    const answer = crabCups(`solve 389125467 --part 2 --cups ${cups} --moves ${10 * cups}`).trim();
    await expect(live.status).toContainText(`= ${answer}.`, SLOW);
    await expect(live.legend).toBeVisible({ timeout: 120_000 });
    await expect(live.panel.locator(".live-misses")).toHaveAttribute("aria-label", missesInL2);
  }
  await expect(live.legend).toHaveText(/128 KiB\s+L2 of 12 MiB\s+lines of 128 bytes/);
});

test("the working set's picture bears out its words, at every moment", async ({ page }) => {
  await open(page);
  const spreads = await page.evaluate(async () => {
    const table = { labeling: [3, 8, 9, 1, 2, 5, 4, 6, 7], cups: 1e6 };
    const frames = await LiveGame.watch(table, { sizes: [32 << 10, 1 << 20], line: 64 });
    return frames.map(({ loads, workingSet, middle }) => {
      const heights = loads.map((cup) => ((cup - middle + 1.5e6) % 1e6) - 0.5e6);
      return [Math.min(...heights) + workingSet / 2, Math.max(...heights) - workingSet / 2];
    });
  });
  expect(new Set(spreads.flat())).toEqual(new Set([0]));
});

test("the caption promises only the dashed lines that this zoom has", async ({ page }) => {
  const { panel } = await played(page);
  for (const zoom of ["1", "10", "100"]) {
    await panel.getByRole("combobox", { name: "Zoom" }).selectOption(zoom);
    const caption = await panel.locator(".live-working-set + figcaption").textContent();
    const promised = caption.split("dashed lines").length - 1;
    await expect(panel.locator(".live-working-set .marker")).toHaveCount(promised);
  }
});

test("counting misses before there is a game plays one", async ({ page }) => {
  const live = await open(page);
  await live.press("Count misses");
  await expect(live.legend).toContainText("L1 of 32 KiB", SLOW);
});

test("a result keeps the labeling and the sizes that it came from", async ({ page }) => {
  const live = await played(page);
  const answer = /For 389125467 on 1 million cups, the answer is .* = 149245887792\./;
  await live.field("Labeling").fill("123456789");
  await live.field("L1").fill("64K");
  await page.keyboard.press("Tab");
  await expect(live.legend).toContainText("L1 of 64 KiB", SLOW);
  await expect(live.status).toContainText(answer);

  await live.field("L1").fill("lots");
  await page.keyboard.press("Tab");
  await expect(live.panel.getByRole("alert")).toContainText("L1 must be a size");
  await expect(live.status).toContainText(answer);

  await live.panel.evaluate((panel) => {
    panel.querySelector("[name=l1]").value = "8K";
    panel.querySelector(".live-caches").requestSubmit();
    panel.querySelector(".live-stop").click();
  });
  await expect(live.status).toContainText("Stopped.");
  await expect(live.status).toContainText(answer);
  await expect(live.legend).toContainText("L1 of 64 KiB");
});

test("an arrow key never turns the page from within the panel", async ({ page }) => {
  const live = await open(page);
  await page.evaluate(() => document.addEventListener("keydown", () => (document.title = "heard")));
  for (const button of await live.panel.getByRole("button").all()) await button.press("ArrowRight");
  await live.panel.locator(".live-curves").click();
  await page.keyboard.press("ArrowLeft");
  await expect(page).toHaveTitle(/^7\. /);
});

test("sizes are read as each system prints them", async ({ page }) => {
  await open(page);
  const typed = ["32K", "48 KiB", "96.0 KB", "1M", " 1.25 mib ", "1,280K", "65536", "12582912"];
  const read = (texts) => texts.map((text) => CacheSize.read(text, "L1") / 1024);
  expect(await page.evaluate(read, typed)).toEqual([32, 48, 96, 1024, 1280, 1280, 64, 12288]);
});

test("a far slower device leaves our curve as it was", async ({ page }) => {
  const live = await open(page);
  const ours = live.panel.locator(".live-curves .line.series0");
  const before = await ours.getAttribute("d");
  await page.evaluate(() => {
    const times = JSON.parse(document.querySelector(".live-game").dataset.ours);
    LiveGame.time = async () => ({ times: times.map((time) => 64 * time), pair: [2, 3] });
  });
  await live.press("Play");
  await expect(live.panel.locator(".live-curves .line.series3")).toHaveAttribute("d", before);
  await expect(ours).toHaveAttribute("d", before);
});

test("each picture says what goes up it and what goes across", async ({ page }) => {
  const { panel } = await played(page);
  await expect(panel.locator("svg")).toHaveText([
    /^Time.*which tenth of the game/,
    /^Cache misses per move.*which tenth of the game/,
    /^Distance from the middle of the working set.*millions of moves played/,
  ]);
});

test("it is played, scrubbed and resized by keyboard, on a phone", async ({ page }) => {
  await page.setViewportSize(PHONE);
  const live = await open(page);
  await live.field("Labeling").press("Enter");
  const inTheMiddle = /After 5.50 million.*too large for L1.*fits in L2/;
  await expect(live.reading).toContainText(inTheMiddle, SLOW);
  const times = await live.panel.locator(".live-curves").getAttribute("aria-label");

  await live.field("L1").fill("256K");
  await page.keyboard.press("Enter");
  await expect(live.reading).toContainText("fits in L1", SLOW);
  await expect(live.panel.locator(".live-curves")).toHaveAttribute("aria-label", times);

  await live.panel.getByRole("slider").press("End");
  await page.keyboard.press("ArrowLeft");
  await expect(live.reading).toContainText(/After 9.90 million.*too large for L2/);
  await expect(live.panel.locator(".live-working-set")).toContainText("L2 capacity");
  await live.panel.getByRole("combobox", { name: "Zoom" }).press("End");
  await expect(live.panel.locator(".live-working-set")).toContainText("+5k");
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
  expect(during).toEqual([expect.stringContaining("Playing 10 million"), 10]);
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
  await live.press("Play");
  await expect(live.field("Labeling")).toHaveValue("289154673");
});

for (const [name, text, cause] of [
  ["Labeling", "389125466", "Label 6 is repeated"],
  ["Labeling", "<b>", "There is no labeling in “<b>”"],
  ["L2", "0", "L2 must be a size from 1 KiB"],
  ["L2", "1,3M", "L2 must be a size from 1 KiB"],
  ["L1", "32", "L1 needs a unit. Is it 32 KiB, or 32 MiB?"],
  ["L2", "16384", "L2 must be larger than L1, and these read as 16 KiB and 32 KiB"],
]) {
  test(`${name} ${text} is refused with the cause`, async ({ page }) => {
    const live = await open(page);
    await live.field(name).fill(text);
    await live.press("Play");
    await expect(live.panel.getByRole("alert")).toContainText(cause);
  });
}

/** A caption for the still figure says what is drawn, and offers nothing that takes a script. */
async function expectStillFigure(page) {
  const caption = page.locator(".live-game > .picture figcaption");
  await expect(caption).toBeVisible();
  await expect(caption).toContainText("loads");
  await expect(caption).not.toContainText(/script|browser|\b(here|play|click|press)\b/i);
}

test("paper gets the still figure", async ({ page }) => {
  const live = await open(page);
  await expect(page.locator(".live-game > .picture")).toBeHidden();
  await page.emulateMedia({ media: "print" });
  await expectStillFigure(page);
  await expect(live.panel).toBeHidden();
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });
  test("there is a still figure", async ({ page }) => {
    await page.goto(PAGE);
    await expectStillFigure(page);
  });
});
