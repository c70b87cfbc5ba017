// The page that `crab-cups review` writes, opened as a file with nothing beside it.
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { expect, PHONE, PROGRAM, test } from "./support.js";

/** Commits a base, a head and a fixed version, each a message and its files, and opens the page. */
async function openOwnReview(page, commits) {
  const folder = test.info().outputPath();
  const cwd = join(folder, "repository");
  mkdirSync(cwd, { recursive: true });
  const author = ["-c", "user.name=A", "-c", "user.email=a@example.invalid"];
  const env = { ...process.env, GIT_CONFIG_GLOBAL: join(folder, "none"), GIT_CONFIG_NOSYSTEM: "1" };
  const git = (...words) => execFileSync("git", [...author, ...words], { cwd, env });
  git("init", "--quiet");
  for (const [message, files] of commits) {
    git("rm", "-r", "--quiet", "--ignore-unmatch", ".");
    for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
    git("add", "--all");
    git("commit", "-m", message);
  }
  const review = "review --base HEAD~2 --head HEAD~1 --fixed HEAD --out ../page.html";
  execFileSync(PROGRAM, review.split(" "), { cwd });
  rmSync(cwd, { recursive: true });
  await page.goto(pathToFileURL(join(folder, "page.html")).href);
}

const sendBack = (page) => page.getByRole("button", { name: "Send it back" }).click();

test("the one wrong line in a hundred files can be found, and is remembered", async ({ page }) => {
  const names = Array.from({ length: 100 }, (_, number) => `${number}.snap`);
  const all = (indent) => Object.fromEntries(names.map((it) => [it, `${indent}${it}: [1, 2]\n`]));
  await openOwnReview(page, [
    ["Start", all("")],
    ["Indent the output", { ...all("  "), "73.snap": "  73.snap: [1, 2\n" }],
    ["A bracket is lost", all("  ")],
  ]);
  await page.getByLabel("Hide whitespace").check();
  await expect(page.locator(".views")).toContainText("1 of 100 files");
  await page.locator(".file:visible summary").click();
  await page.locator(".added:visible").click();
  await sendBack(page);
  await page.reload();
  await expect(page.getByRole("status")).toHaveText("Right: that line shows the bug.");
  await expect(page.getByText("A bracket is lost")).toBeVisible();
  await expect(page.getByRole("radio", { checked: true })).toBeVisible();
});

test("hiding whitespace never hides a renamed or a deleted file", async ({ page }) => {
  await openOwnReview(page, [
    ["Start", { old: "moved\n", lost: "needed\n", spaced: "a b\n" }],
    ["Tidy up", { new: "moved\n", spaced: "a  b\n" }],
    ["A snapshot is lost", { new: "moved\n", lost: "needed\n", spaced: "a  b\n" }],
  ]);
  await page.getByLabel("Hide whitespace").check();
  await expect(page.locator(".file:visible summary")).toHaveText([
    "lost deleted, +0 −1",
    "new renamed from old, +0 −0",
  ]);
  await page.getByText("needed").click();
  await sendBack(page);
  await expect(page.getByRole("status")).toContainText("Right");
});

test("the repository's text stays text, and fits a phone in either theme", async ({ page }) => {
  const markup = `</title></script></pre><!-- <img src="x"> &amp;`;
  const name = "a &amp; b.txt";
  await page.setViewportSize(PHONE);
  await openOwnReview(page, [
    ["Start", { [name]: "old\n" }],
    [markup, { [name]: `${markup}\n${"long".repeat(5000)}\n` }],
    [markup, { [name]: "right\n" }],
  ]);
  await page.getByText("The answer").click();
  await expect(page).toHaveTitle(`Review: ${markup}`);
  await expect(page.locator(".message")).toHaveText([markup, markup]);
  await expect(page.locator(".added").first()).toHaveText(markup);
  await expect(page.locator(".file summary")).toContainText(name);
  await expect(page.locator("img")).toHaveCount(0);

  expect((await page.locator(".long").boundingBox()).height).toBeLessThan(PHONE.height / 2);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  }
});
