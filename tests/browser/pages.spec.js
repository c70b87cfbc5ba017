// Every page that the build made. `test` itself fails on a console error or a network request.
import AxeBuilder from "@axe-core/playwright";
import {
  chooseTheme,
  expect,
  openFolds,
  openSimulator,
  PAGES,
  PHONE,
  sidewaysScroll,
  source,
  test,
  THEMES,
  url,
} from "./support.js";

async function seriousViolations(page, rules, part = "main") {
  const axe = new AxeBuilder({ page }).include(part).setLegacyMode();
  // Preloading fetches the style sheets, which file:// forbids.
  axe.options({ resultTypes: ["violations"], preload: false });
  const { violations } = await (rules ? axe.withRules(rules) : axe).analyze();
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}

/** The height on screen, in pixels, of the smallest words in any figure. */
function smallestLabel(page) {
  return page.locator(".picture text:not(.point):visible").evaluateAll((labels) => {
    const size = (label) => parseFloat(getComputedStyle(label).fontSize) * label.getScreenCTM().a;
    return Math.min(99, ...labels.map(size));
  });
}

for (const name of PAGES) {
  test(`${name} fits a phone, and is accessible in light and dark`, async ({ page }) => {
    await page.setViewportSize(PHONE);
    await page.goto(url(name));
    // What is folded away has to pass as well.
    await openFolds(page);
    expect(await sidewaysScroll(page)).toBe(0);
    expect(await smallestLabel(page)).toBeGreaterThanOrEqual(11);
    await expect(page.locator("figcaption", { hasText: /^\$ / })).toHaveCount(0);

    // The print page repeats every other page, so axe would only do its work twice.
    if (name === "print.html") return;
    expect(await seriousViolations(page)).toEqual([]);
    await chooseTheme(page, "navy");
    expect(await seriousViolations(page, ["color-contrast", "link-in-text-block"])).toEqual([]);
  });
}

test("the simulator is accessible in every theme, with its messages showing", async ({ page }) => {
  const sim = await openSimulator(page, "view=row,links&step=2&cups=99");
  await sim.field("Labeling").fill("123");
  await sim.press("Start");
  await expect(sim.panel.getByRole("alert")).toContainText(["invalid", "five cups"]);
  for (const theme of THEMES) {
    await chooseTheme(page, theme);
    expect(await seriousViolations(page), theme).toEqual([]);
  }
});

test("the sidebar can be read in every theme", async ({ page }) => {
  await page.goto(url("ch04-deque.html"));
  for (const theme of THEMES) {
    await chooseTheme(page, theme);
    expect(await seriousViolations(page, ["color-contrast"], "#mdbook-sidebar"), theme).toEqual([]);
  }
});

const predicts = (name) => name !== "print.html" && source(name).includes("Predict first.");

for (const name of PAGES.filter(predicts)) {
  test(`${name} folds away the answer to each prediction`, async ({ page }) => {
    await page.goto(url(name));
    const questions = page.locator("main > p", { hasText: "Predict first." });
    const answers = page.locator("main > details:not([open]) > summary", { hasText: "The answer" });
    expect(await questions.count()).toBeGreaterThan(0);
    await expect(answers).toHaveCount(await questions.count());
    // Only the edit that is being asked about may stand between the two.
    for (const question of await questions.all()) {
      const next = question.locator("xpath=following-sibling::*[not(div[@class='edit'])][1]");
      await expect(next.locator("summary")).toHaveText("The answer");
    }
  });
}

test("a ratio leads to its own row, and on to the rows of its results", async ({ page }) => {
  await page.goto(url("introduction.html"));
  await page.locator(".claim a.measured").click();
  const marked = page.locator("tr:has(:target)");
  await expect(marked).toContainText("part2/ch06-successor-array");
  await expect(marked).toBeInViewport();
  await expect(marked).toHaveCSS("outline-style", "solid");
  await marked.getByRole("link", { name: "part2/ch08-scouts" }).click();
  await expect(marked.getByRole("cell").first()).toHaveText("ch08-scouts");
  await expect(marked).toBeInViewport();
});

test("a word that was searched for can be read in every theme", async ({ page }) => {
  await page.goto(url("ch04-deque.html?highlight=destination"));
  await expect(page.locator("main pre mark").first()).toBeVisible();
  for (const theme of THEMES) {
    await chooseTheme(page, theme);
    expect(await seriousViolations(page, ["color-contrast"], "main mark"), theme).toEqual([]);
  }
});

test("Back, from a link in an answer, returns to the open answer", async ({ page }) => {
  await page.goto(url("ch03-string-slices.html"));
  const answer = page.locator("details", { hasText: "An answer" });
  await answer.locator("summary").click();
  await answer.getByRole("link", { name: "Chapter 9" }).click();
  await page.waitForURL(/ch09/);
  await page.goBack();
  await expect(answer.getByRole("link", { name: "Chapter 9" })).toBeInViewport();
  await expect(page.locator("details[open]")).toHaveCount(1);

  await page.goto(url("glossary.html"));
  await page.goto(url("ch03-string-slices.html"));
  await expect(page.locator("details[open]")).toHaveCount(0);
});

test("a term that is taught in a fold is shown by the glossary's link", async ({ page }) => {
  await page.goto(url("glossary.html"));
  await page.getByRole("link", { name: "padding" }).click();
  await expect(page.getByText("padding", { exact: true })).toBeInViewport();
});
