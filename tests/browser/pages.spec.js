// Every page that the build made. `test` itself fails on a console error or a network request.
import AxeBuilder from "@axe-core/playwright";
import { expect, openSimulator, PAGES, PHONE, sidewaysScroll, test, url } from "./support.js";

const THEMES = ["light", "rust", "coal", "navy", "ayu"];

/** Chooses from mdBook's own menu, which also swaps the syntax colours. */
async function chooseTheme(page, theme) {
  await page.locator(`#mdbook-theme-${theme}`).dispatchEvent("click");
  await expect(page.locator("html")).toHaveClass(new RegExp(`\\b${theme}\\b`));
  await page.waitForFunction(() =>
    [...document.querySelectorAll("link[rel=stylesheet]")].every((l) => l.disabled || l.sheet),
  );
}

/** Only `main` is ours: the menus around it are mdBook's. */
async function seriousFaults(page, rules) {
  const axe = new AxeBuilder({ page }).include("main").setLegacyMode();
  // Preloading fetches the style sheets, which file:// forbids.
  axe.options({ resultTypes: ["violations"], preload: false });
  const { violations } = await (rules ? axe.withRules(rules) : axe).analyze();
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}

/** What is folded away has to pass as well. */
const openFolds = (page) => page.evaluate(() => window.dispatchEvent(new Event("beforeprint")));

for (const name of PAGES) {
  test(`${name} fits a phone, and is accessible in light and dark`, async ({ page }) => {
    await page.setViewportSize(PHONE);
    await page.goto(url(name));
    await openFolds(page);
    expect(await sidewaysScroll(page)).toBe(0);

    // The print page repeats every other page, so axe would only do its work twice.
    if (name === "print.html") return;
    expect(await seriousFaults(page)).toEqual([]);
    await chooseTheme(page, "navy");
    expect(await seriousFaults(page, ["color-contrast", "link-in-text-block"])).toEqual([]);
  });
}

test("the simulator is accessible in every theme, with its messages showing", async ({ page }) => {
  const sim = await openSimulator(page, "view=row,links&step=2&cups=99");
  await sim.field("Labeling").fill("123");
  await sim.press("Start");
  await expect(sim.panel.getByRole("alert")).toContainText(["damaged", "five cups"]);
  for (const theme of THEMES) {
    await chooseTheme(page, theme);
    expect(await seriousFaults(page), theme).toEqual([]);
  }
});

test("search works from a file", async ({ page }) => {
  await page.goto(url("index.html"));
  await page.locator("#mdbook-search-toggle").click();
  await page.getByRole("searchbox").pressSequentially("sharing moment");
  await page.locator("#mdbook-searchresults").getByText("Sharing a moment").first().click();
  await expect(page).toHaveURL(/simulator\.html.*#sharing-a-moment/);
  await expect(page.locator(".sim-position")).toHaveText("Move 1 of 10");
});

test("the print page opens every fold, and repeats no simulator's id", async ({ page }) => {
  await page.goto(url("print.html"));
  await expect(page.locator("main details[open]")).not.toHaveCount(0);
  await expect(page.locator("main details:not([open])")).toHaveCount(0);
  await expect(page.locator(".simulator [id]")).toHaveCount(0);
});
