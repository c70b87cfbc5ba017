// The copy buttons: what they copy, and that they hide nothing.
import { CHAPTERS, chooseTheme, expect, openFolds, PHONE, test, THEMES, url } from "./support.js";

/** Gives a function that reads what was last copied. */
async function watchCopies(page) {
  await page.evaluate(() =>
    document.addEventListener("copy", ({ target }) => (window.copied = target.value)),
  );
  return () => page.evaluate(() => window.copied);
}

test("a command is copied by keyboard, without its output", async ({ page }) => {
  await page.goto(url("ch01-rules.html"));
  const copied = await watchCopies(page);
  const command = page.locator(".command pre").first();
  await command.locator("code").focus();
  await page.keyboard.press("Shift+Tab");
  await expect(command.getByRole("button")).toBeFocused();
  await expect(command.locator(".buttons")).toHaveCSS("opacity", "1");
  await page.keyboard.press("Enter");
  expect((await copied()).trim()).toBe("cargo test -p ch01 --test first");
});

test("each stretch that an edit puts in is copied alone, without its signs", async ({ page }) => {
  await page.goto(url("ch05-linked-list.html"));
  const copied = await watchCopies(page);
  const buttons = page.locator(".block", { hasText: "put in" }).filter({ hasText: "fn insert" });
  await expect(buttons.getByRole("button")).toHaveCount(2);
  await buttons.getByRole("button").last().click();
  expect(await copied()).toBe(`
fn insert(link: &mut Link, mut node: Box<Node>) {
    node.next = link.take();
    *link = Some(node);
}
`);
});

test("every line that an edit puts in has a button", async ({ page }) => {
  await page.goto(url("print.html"));
  const edits = page.locator(".block", { hasText: "take out, + put in" });
  await expect(edits.locator("ins")).not.toHaveCount(0);
  await expect(edits.locator("pre:has(ins):not(:has(button))")).toHaveCount(0);
});

test("a numbered file is copied without its numbers", async ({ page }) => {
  await page.goto(url("ch05-linked-list.html"));
  const copied = await watchCopies(page);
  await page.locator(".numbered").first().getByRole("button").click();
  expect(await copied()).toMatch(/^struct Node \{\n {4}cup: u32,\n/);
});

/** WCAG's ratio between the lightest and darkest pixels. The icon's colour comes from a filter. */
async function contrast(button) {
  const png = await button.screenshot({ animations: "disabled" });
  return button.evaluate(async (_, bytes) => {
    const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    pen.drawImage(picture, 0, 0);
    // The rim may take in a border, or the block next door.
    const { data } = pen.getImageData(4, 4, picture.width - 8, picture.height - 8);
    const linear = [...data]
      .map((byte) => byte / 255)
      .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
    const luminances = [];
    for (let at = 0; at < linear.length; at += 4) {
      luminances.push(0.2126 * linear[at] + 0.7152 * linear[at + 1] + 0.0722 * linear[at + 2]);
    }
    return (Math.max(...luminances) + 0.05) / (Math.min(...luminances) + 0.05);
  }, [...png]);
}

const BLOCKS = {
  command: ".command > pre:first-child",
  output: ".command > pre + pre",
  listing: "figcaption + pre",
  edit: ".edit pre",
};

test("a button stands out on each kind of block, in every theme", async ({ page }) => {
  await page.goto(url("ch05-linked-list.html"));
  for (const theme of THEMES) {
    await chooseTheme(page, theme);
    for (const [kind, block] of Object.entries(BLOCKS)) {
      const button = page.locator(block).getByRole("button").first();
      await page.mouse.move(0, 0);
      expect.soft(await contrast(button), `${theme} ${kind}`).toBeGreaterThanOrEqual(3);
      await button.hover();
      expect.soft(await contrast(button), `${theme} ${kind}, hovered`).toBeGreaterThanOrEqual(3);
    }
  }
});

/** The words that lie under one of `buttons`. */
function coveredWords(buttons) {
  const overlap = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  return buttons.flatMap((button) => {
    const cover = button.getBoundingClientRect();
    const block = button.closest(".block") ?? button.closest("pre");
    const texts = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    const covered = [];
    while (texts.nextNode()) {
      // Code that scrolls is cut off at the inside of its border.
      const code = texts.currentNode.parentElement.closest("code");
      const edge = code && code.getBoundingClientRect().left + code.clientLeft + code.clientWidth;
      if (code && edge <= cover.left) continue;
      for (const { 0: word, index } of texts.currentNode.data.matchAll(/\S+/g)) {
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + word.length);
        if ([...range.getClientRects()].some((box) => overlap(box, cover))) covered.push(word);
      }
    }
    return covered;
  });
}

test.describe("on a phone, by touch", () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test("no copy button covers a word", async ({ page }) => {
    for (const name of CHAPTERS) {
      await page.goto(url(name));
      await openFolds(page);
      expect.soft(await page.locator(".clip-button").evaluateAll(coveredWords), name).toEqual([]);
    }
  });

  test("what is to be typed shows a button, which says when it has copied", async ({ page }) => {
    await page.goto(url("ch02-string-rebuild.html"));
    for (const typed of ["pre:has(.language-sh)", "pre:has(ins)", "figcaption + pre:has(code)"]) {
      const block = page.locator(typed).filter({ visible: true }).first();
      await expect(block.locator(".buttons"), typed).toHaveCSS("opacity", "1");
      await block.getByRole("button").tap();
      await expect(block.getByText("Copied!"), typed).toBeInViewport({ ratio: 1 });
    }
  });

  test("the label goes away by itself, after each tap", async ({ page }) => {
    await page.goto(url("ch02-string-rebuild.html"));
    const command = page.locator(BLOCKS.command).first();
    for (const tap of ["first tap", "second tap"]) {
      await command.getByRole("button").tap();
      await expect(command.getByText("Copied!"), tap).toBeVisible();
      await expect(command.getByText("Copied!"), tap).toBeHidden();
    }
  });
});
