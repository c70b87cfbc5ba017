import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!found) throw new Error("Put chromium on PATH, or set CHROMIUM to the browser's path.");
  return found;
}

export default defineConfig({
  outputDir: "../../target/browser-tests",
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 60_000,
  workers: 1,
  use: {
    launchOptions: { executablePath: findChromium() },
    // Cups are then where they belong at once. The test of motion turns it back on.
    contextOptions: { reducedMotion: "reduce" },
  },
});
