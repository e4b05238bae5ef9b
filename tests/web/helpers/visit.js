// A new user's visit to the site in Chromium, and what such a user does there.
import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { browser } from "../../helpers/browser.js";
import { course, Host } from "./host.js";

/** @typedef {import("playwright-core").Page} Page */

const PATIENCE_MS = 120_000; // A busy machine must not fail a test.

/**
 * A script error, or a request to another host, fails the test.
 * @param {(page: Page, host: Host) => Promise<void>} use
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
export async function visit(use, options = {}) {
  const host = await new Host().start();
  const context = await browser.newContext({ baseURL: host.url, serviceWorkers: "block", ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  /** @type {string[]} */
  const problems = [];
  context.on("weberror", (error) => problems.push(error.error().message));
  context.on("request", (request) => /^http/.test(request.url()) && !request.url().startsWith(host.url) && problems.push(request.url()));
  try {
    await use(await context.newPage(), host);
    assert.deepEqual(problems, []);
  } finally {
    await context.close();
    host.stop();
  }
}

/** @param {string} shortId */
export function lab(shortId) {
  const found = course.labs.find((each) => each.shortId === shortId);
  assert.ok(found?.solution, `the site has no lab ${shortId} with a solution`);
  return { ...found, solution: found.solution };
}

/** @param {Page} page @param {string} shortId */
export async function openLab(page, shortId) {
  await page.goto(`play/index.html?lab=${shortId}`);
  await page.locator(".cm-content").waitFor();
}

/** @param {Page | import("playwright-core").Locator} scope @param {string} name */
export async function press(scope, name) {
  const button = scope.getByRole("button", { name, exact: true }).first();
  if (button.page().frames().length === 1) return button.click();
  // A real click, in the instant after a scroll, can go to the map's frame that stood there before.
  await button.click({ trial: true });
  await button.press("Enter");
}

/** @param {Page} page @param {string} label @param {string} name @param {string | Uint8Array} contents */
export function chooseFile(page, label, name, contents) {
  return page.getByLabel(label).setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) });
}

/** Pastes over all of the editor's text. @param {Page} page @param {string} source */
export async function write(page, source) {
  await page.locator(".cm-content").focus();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(source);
}

/** @param {Page} page @param {string} buttonName @returns {Promise<{name: string, bytes: Buffer}>} */
export async function downloadWith(page, buttonName) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, buttonName)]);
  return { name: download.suggestedFilename(), bytes: Buffer.concat(await (await download.createReadStream()).toArray()) };
}

/** The editor's whole text. The page itself holds only the lines that are in view. @param {Page} page */
export async function codeOf(page) {
  return (await downloadWith(page, "Download")).bytes.toString();
}

/** Waits for the end of a check or a run. @param {Page} page */
export async function verdictOf(page) {
  await page.getByRole("status").locator(".verdict, .notice").waitFor();
  return page.getByRole("status").innerText();
}

/** @param {Page} page @param {string} source @param {string} [buttonName] */
export async function verdictFor(page, source, buttonName = "Check") {
  await write(page, source);
  await press(page, buttonName);
  return verdictOf(page);
}

/** Waits until the service worker has all of a release. @param {Page} page @param {string} [release] */
export function siteIsKept(page, release) {
  return until(async () => {
    const kept = await page.evaluate(async () => (await (await caches.match("files.json"))?.json())?.release);
    return Boolean(kept) && (!release || kept === release);
  });
}

/** Playwright cannot wait for a condition that is itself awaited. @param {() => Promise<boolean>} holds */
export async function until(holds) {
  for (const end = Date.now() + PATIENCE_MS; !(await holds()); await setTimeout(100)) assert.ok(Date.now() < end, `never true: ${holds}`);
}
