// Playwright drives only its own build of Firefox, so Puppeteer drives the stock one.
import { test as base } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findBrowser } from "./browsers.js";
import { crabCups, expect, url } from "./support.js";

const test = base.extend({
  firefox: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const browser = await puppeteer.launch({
        browser: "firefox",
        executablePath: findBrowser("FIREFOX", ["firefox-esr", "firefox"]),
        defaultViewport: { width: 1280, height: 720 },
        timeout: 0,
      });
      await use(await browser.newPage());
      await browser.close();
    },
    { timeout: 120_000 },
  ],
});

test("the simulator works in Firefox", async ({ firefox: page }) => {
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  const textOf = (selector) => () => page.$eval(selector, (part) => part.textContent);
  const eventually = (read) => expect.poll(read, { timeout: 20_000 });

  await page.goto(url("simulator.html#labeling=32415&move=2&view=row,links"));
  await eventually(textOf(".sim-position")).toBe("Move 2 of 10");
  expect(await page.$$(".sim-stage .entry")).toHaveLength(5);
  await page.keyboard.press("End");
  await eventually(textOf(".sim-answer")).toBe(crabCups("solve 32415 --moves 10 --part 1").trim());
  await eventually(() => page.evaluate(() => location.hash)).toContain("move=end");

  await page.$eval("[name=labeling]", (field) => {
    field.value = "Watch the move in the book: simulator.html#labeling=389125467&move=14";
    field.focus();
  });
  await page.keyboard.press("Enter");
  await eventually(textOf(".sim-position")).toBe("Move 14 of 14");

  await page.goto(url("ch06-successor-array.html"));
  await page.click(".sim-forward");
  await eventually(textOf(".sim-position")).toBe("Move 2 of 10");
  expect(faults).toEqual([]);
});

test("part 2 is played live in Firefox", async ({ firefox: page }) => {
  await page.goto(url("ch07-memory-wall.html"));
  await page.click(".live-game .sim-play");
  const status = () => page.$eval(".live-status", (part) => part.textContent);
  await expect.poll(status, { timeout: 40_000 }).toContain("= 149245887792.");
  await expect.poll(() => page.$$(".live-working-set .dots"), { timeout: 40_000 }).toHaveLength(1);
});
