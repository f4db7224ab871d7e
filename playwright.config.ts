import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "www/tests",
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    permissions: ["clipboard-read", "clipboard-write"],
    // It would fetch the whole site again in each test. The tests of offline use allow it.
    serviceWorkers: "block",
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
  projects: [
    { name: "chromium", testMatch: "*.spec.ts" },
    { name: "browsers", testMatch: "browsers.ts", timeout: 240_000, workers: 1 },
    { name: "packages", testMatch: "packages.ts", timeout: 600_000 },
    { name: "recipes", testMatch: "recipes.ts", timeout: 180_000 },
    { name: "screenshot", testMatch: "screenshot.ts" },
  ],
});
