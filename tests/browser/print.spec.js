import { chooseTheme, expect, test, url } from "./support.js";

test("the print page opens every fold, and repeats no simulator's id", async ({ page }) => {
  await page.goto(url("print.html"));
  await expect(page.locator("main details[open]")).not.toHaveCount(0);
  await expect(page.locator("main details:not([open])")).toHaveCount(0);
  await expect(page.locator(".simulator [id]")).toHaveCount(0);
});

test("every link within the print page leads somewhere", async ({ page }) => {
  await page.goto(url("print.html"));
  const dead = await page.locator("main a[href^='#']").evaluateAll((links) => {
    const anchors = links.map((link) => decodeURIComponent(link.hash.slice(1)));
    return anchors.filter((anchor) => !document.getElementById(anchor));
  });
  expect(dead).toEqual([]);
  await expect(page.locator("main a[href='simulator.html#move=2&step=2']")).toHaveCount(1);
});

test("folds open for printing, and go back to how they were", async ({ page }) => {
  await page.goto(url("reviewing.html"));
  await page.getByText("Merge it", { exact: true }).first().click();
  const open = page.locator("main details[open] > summary");
  await page.evaluate(() => window.dispatchEvent(new Event("beforeprint")));
  await expect(page.locator("main details:not([open])")).toHaveCount(0);
  await page.evaluate(() => window.dispatchEvent(new Event("afterprint")));
  await expect(open).toHaveText(["Merge it"]);
  await page.getByText("Send it back", { exact: true }).first().click();
  await expect(open).toHaveText(["Send it back"]);
});

for (const theme of ["rust", "coal", "navy", "ayu"]) {
  test(`${theme} prints in the same ink as the light theme`, async ({ page }) => {
    await page.goto(url("ch04-deque.html"));
    await page.emulateMedia({ media: "print" });
    const colours = () =>
      page.locator("html, main, main *:not(.buttons, .buttons *)").evaluateAll((elements) =>
        elements.map((element) => {
          const { color, backgroundColor, fill } = getComputedStyle(element);
          return `${element.tagName} ${color} ${backgroundColor} ${fill}`;
        }),
      );
    await chooseTheme(page, "light");
    const light = new Set(await colours());
    await chooseTheme(page, theme);
    expect(new Set(await colours())).toEqual(light);
  });
}
