// What the specs share. They need `cargo run -- book` to have been run first.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";

const BOOK = new URL("../../target/book/", import.meta.url);
export const PROGRAM = fileURLToPath(new URL("../../target/debug/crab-cups", import.meta.url));
if (!existsSync(BOOK)) throw new Error("There is no target/book. Run `cargo run -- book` first.");

export { expect };
export const THEMES = ["light", "rust", "coal", "navy", "ayu"];
export const LAPTOP = { width: 1280, height: 720 };
export const PHONE = { width: 360, height: 740 };

/** mdBook's sidebar for readers with scripts off, and a page that only a web server can show. */
const NOT_PAGES = ["toc.html", "404.html"];
export const PAGES = readdirSync(BOOK).filter(
  (name) => name.endsWith(".html") && !NOT_PAGES.includes(name),
);
/** Each page once. The index is a copy of the first, and the print page is a copy of them all. */
export const CHAPTERS = PAGES.filter((name) => !["index.html", "print.html"].includes(name));

export const url = (page) => new URL(page, BOOK).href;
export const source = (page) => readFileSync(new URL(page, BOOK), "utf8");

/** What the real program prints. */
export function crabCups(words, input = "") {
  return execFileSync(PROGRAM, words.split(" "), { input, encoding: "utf8", maxBuffer: 1 << 24 });
}

/** The real program's `status`, `stdout` and `stderr`, whether or not it succeeds. */
export function runCrabCups(words, input) {
  return spawnSync(PROGRAM, words.split(" "), { input, encoding: "utf8" });
}

/** Any test fails if its page logs an error or asks for anything but a file. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => {
      if (message.type() === "error") faults.push(`${message.text()} ${message.location().url}`);
    });
    await page.route(/^https?:/, (route) => {
      faults.push(`request for ${route.request().url()}`);
      return route.abort();
    });
    // The print page opens the print dialog by itself.
    await page.addInitScript(() => (window.print = () => {}));
    await use(page);
    expect(faults).toEqual([]);
  },
});

/** The parts of one simulator, found as a reader would find them wherever that is possible. */
export function parts(panel) {
  const button = (name) => panel.getByRole("button", { name });
  return {
    panel,
    button,
    press: (name) => button(name).click(),
    field: (name) => panel.getByRole("textbox", { name }),
    slider: (name) => panel.getByRole("slider", { name }),
    view: (name) => panel.locator(`[data-view=${name}]`),
    position: panel.locator(".sim-position"),
    trace: panel.locator(".sim-trace"),
    story: panel.locator(".sim-story"),
    answer: panel.locator(".sim-answer"),
    notice: panel.locator(".sim-notice"),
    refusal: panel.locator(".sim-refusal"),
  };
}

export async function openSimulator(page, address = "") {
  await page.goto(url(`simulator.html${address && `#${address}`}`));
  return parts(page.getByRole("group", { name: "Simulator" }));
}

/** Opens the simulator under a clock that moves only when the test runs it. */
export async function openWithStoppedClock(page, address) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  return openSimulator(page, address);
}

export function openFolds(page) {
  return page.evaluate(() => window.dispatchEvent(new Event("beforeprint")));
}

export function sidewaysScroll(page) {
  return page.evaluate(() => {
    const boxes = [document.documentElement, document.querySelector(".content")];
    return Math.max(...boxes.map((box) => box.scrollWidth - box.clientWidth));
  });
}

/** Chooses from mdBook's own menu, which also swaps the syntax colours. */
export async function chooseTheme(page, theme) {
  await page.locator(`#mdbook-theme-${theme}`).dispatchEvent("click");
  await expect(page.locator("html")).toHaveClass(new RegExp(`\\b${theme}\\b`));
  await page.waitForFunction(() =>
    [...document.querySelectorAll("link[rel=stylesheet]")].every((l) => l.disabled || l.sheet),
  );
}
