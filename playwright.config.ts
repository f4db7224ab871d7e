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
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
  projects: [
    { name: "chromium", testMatch: "*.spec.ts" },
    { name: "screenshot", testMatch: "screenshot.ts" },
  ],
});
