import { defineConfig } from "@playwright/test";
import { findBrowser } from "./browsers.js";

const chromium = findBrowser("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);

export default defineConfig({
  outputDir: "../../target/browser-tests",
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 120_000,
  workers: 2,
  use: {
    launchOptions: { executablePath: chromium },
    // Cups are then where they belong at once. The test of motion turns it back on.
    contextOptions: { reducedMotion: "reduce" },
  },
});
