import { extractText, getDocumentProxy } from "unpdf";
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
  await page.getByText("The answer", { exact: true }).first().click();
  const open = page.locator("main .answer[open]");
  await page.evaluate(() => window.dispatchEvent(new Event("beforeprint")));
  await expect(page.locator("main details:not([open])")).toHaveCount(0);
  await page.evaluate(() => window.dispatchEvent(new Event("afterprint")));
  await expect(open).toHaveCount(1);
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

test("what an edit puts in keeps its tint on paper", async ({ page }) => {
  await page.goto(url("ch05-linked-list.html"));
  await page.emulateMedia({ media: "print" });
  const added = page.locator(".edit pre:has(ins)").first();
  await expect(added).not.toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
});

/** Prints the page, and opens the PDF. */
async function printed(page, format) {
  const margin = { top: "1cm", right: "1cm", bottom: "1cm", left: "1cm" };
  return getDocumentProxy(new Uint8Array(await page.pdf({ format, margin })));
}

/** Each line of print as the eye reads it, from left to right and without its spaces. */
async function linesOf(pdf) {
  const lines = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const { items } = await (await pdf.getPage(number)).getTextContent();
    const pieces = items.map(({ str, transform }) => ({ str, x: transform[4], y: transform[5] }));
    pieces.sort((a, b) => a.x - b.x);
    for (const height of new Set(pieces.map(({ y }) => y))) {
      const level = pieces.filter(({ y }) => Math.abs(y - height) < 2);
      lines.push(level.map(({ str }) => str.replaceAll(" ", "")).join(""));
    }
  }
  return lines;
}

// On the smaller paper, long lines wrap.
for (const format of ["A4", "A5"]) {
  test(`on ${format}, each line number is printed beside its line`, async ({ page }) => {
    for (const name of ["ch05-linked-list.html", "ch05-closing-the-circle.html"]) {
      await page.goto(url(name));
      const files = await page.locator(".numbered code").allTextContents();
      const start = (line, at) => `${at + 1}${line.replaceAll(" ", "").slice(0, 12)}`;
      const starts = files.flatMap((file) => file.trimEnd().split("\n").map(start));
      const lines = await linesOf(await printed(page, format));
      expect(starts).not.toEqual([]);
      expect(starts.filter((start) => !lines.some((line) => line.startsWith(start)))).toEqual([]);
    }
  });
}

test("no page break parts a command from its output, or a caption from its block", async ({
  page,
}) => {
  test.slow();
  await page.goto(url("print.html"));
  // The head and the body of a block get the same tag, to be found by in the PDF.
  const heads = await page.locator(".block > :nth-child(2)").evaluateAll((bodies) =>
    bodies.map((body, number) => {
      const head = body.previousElementSibling;
      for (const part of [head, body]) (part.querySelector("code") ?? part).prepend(`@${number}@`);
      return head.textContent;
    }),
  );
  const { text: sheets } = await extractText(await printed(page, "A4"));
  const isWhole = (number) => sheets.some((sheet) => sheet.split(`@${number}@`).length === 3);
  expect(heads).not.toEqual([]);
  expect(heads.filter((_, number) => !isWhole(number))).toEqual([]);
});
