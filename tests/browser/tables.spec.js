import { CHAPTERS, expect, LAPTOP, openFolds, PHONE, test, url } from "./support.js";

/** The headings of each table that is wider than its place. */
const clipped = (page) =>
  page.locator("main .table-wrapper").evaluateAll((boxes) => {
    const tooWide = boxes.filter((box) => box.scrollWidth > box.clientWidth);
    return tooWide.map((box) => box.querySelector("thead").textContent);
  });

test("every table fits a phone", async ({ page }) => {
  await page.setViewportSize(PHONE);
  for (const name of CHAPTERS) {
    await page.goto(url(name));
    await openFolds(page);
    await expect.configure({ soft: true }).poll(() => clipped(page), name).toEqual([]);
  }
});

test("a table gives up its columns only while they do not fit", async ({ page }) => {
  await page.setViewportSize(LAPTOP);
  await page.goto(url("mistakes.html"));
  const cell = page.locator("main tbody td").nth(2);
  const label = () => cell.evaluate((cell) => getComputedStyle(cell, "::before").content);
  await page.setViewportSize(PHONE);
  await expect.poll(label).toBe('"part 1"');
  await page.setViewportSize(LAPTOP);
  await expect.poll(label).toBe("none");
});

test("a table of sentences is stacked before it is too thin to read", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto(url("simulator.html"));
  const cell = await page.getByRole("cell", { name: "the move to show" }).boundingBox();
  expect(cell.width).toBeGreaterThan(300);
});

test("a stacked table's heading never shares a line with its cell", async ({ page }) => {
  await page.setViewportSize(PHONE);
  for (const [name, kind, expected] of [
    ["simulator.html", ":not(.pairs)", { content: '"parameter"', display: "block" }],
    ["ch08-scouts.html", ".pairs", { content: "none" }],
  ]) {
    await page.goto(url(name));
    const label = await page
      .locator(`.stacked${kind} td`)
      .first()
      .evaluate((cell) => {
        const { content, display } = getComputedStyle(cell, "::before");
        return { content, display };
      });
    expect(label, name).toMatchObject(expected);
  }
});
