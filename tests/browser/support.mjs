// A running app, and a real Chromium to use it with.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { createRequire } from "node:module";
import os from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

export const ROOT = path.resolve(import.meta.dirname, "../..");
export const tools = createRequire(path.join(ROOT, "scripts/js/"));
const TARGET = process.env.CARGO_TARGET_DIR ?? path.join(ROOT, "target");
const UPSOLVE = process.env.UPSOLVE ?? path.join(TARGET, "debug/upsolve");
const PATIENCE_MS = 90_000;

export const garden = (name) => fs.readFileSync(path.join(ROOT, "examples/garden", name), "utf8");

const executablePath = execFileSync("which", [process.env.CHROMIUM ?? "chromium"], { encoding: "utf8" }).trim();
const browser = await tools("playwright-core").chromium.launch({ executablePath });
after(() => browser.close());

export async function eventually(holds) {
  for (const started = Date.now(); !(await holds()); await sleep(50)) {
    assert.ok(Date.now() - started < PATIENCE_MS, `never: ${holds}`);
  }
}

class Desk {
  home = fs.mkdtempSync(path.join(os.tmpdir(), "upsolve 题目 "));
  /** Errors of scripts, breaches of the content security policy, and requests to anywhere else. */
  faults = [];
  env = { ...process.env, UPSOLVE_CACHE: path.join(TARGET, "tmp/cache"), UPSOLVE_SETTINGS: this.path("../settings.toml") };

  path(name) {
    return path.join(this.home, "problems", name);
  }

  read(name) {
    return fs.existsSync(this.path(name)) ? fs.readFileSync(this.path(name), "utf8") : undefined;
  }

  write(name, content) {
    fs.mkdirSync(path.dirname(this.path(name)), { recursive: true });
    fs.writeFileSync(this.path(name), content);
    return this.path(name);
  }

  upsolve(...args) {
    return execFileSync(UPSOLVE, args, { cwd: this.path(""), env: this.env, encoding: "utf8" });
  }

  /** A second start takes the first one's port. */
  async start(language = "en") {
    const port = this.address ? new URL(this.address).port : "0";
    const args = ["app", this.path(""), "--no-open", "--port", port, "--lang", language];
    this.server = spawn(UPSOLVE, args, { env: this.env, stdio: ["ignore", "pipe", "ignore"] });
    [this.address] = await once(createInterface(this.server.stdout), "line");
  }

  async kill(signal = "SIGKILL") {
    if (this.server.exitCode === null && this.server.signalCode === null && this.server.kill(signal)) await once(this.server, "exit");
  }

  async open(link = "") {
    const page = await this.context.newPage();
    page.on("pageerror", (error) => this.faults.push(error.stack));
    page.on("console", (message) => message.text().includes("Content Security Policy") && this.faults.push(message.text()));
    page.on("request", (request) => new URL(request.url()).host === new URL(this.address).host || this.faults.push(request.url()));
    await page.goto(new URL(link, this.address).href);
    return page;
  }

  /** Goes through the start screen. */
  async problem({ statement = garden("statement.md"), mine = garden("mine.cpp"), right = garden("brute.py") } = {}) {
    const page = await this.open();
    for (const [id, text] of Object.entries({ statement, mine, right })) await page.fill(`#${id}`, text);
    await page.click("#go");
    await page.waitForSelector(".problem #mine:not([readonly])", { state: "attached" });
    await page.click("#tab-mine");
    return page;
  }
}

export async function hunt(page) {
  await page.evaluate(() => document.querySelector("#outcome-hunt").replaceChildren());
  await page.click("#go");
  await page.waitForSelector("#outcome-hunt .verdict");
  return page.innerText("#outcome-hunt");
}

export const says = (page, selector, text) => page.locator(selector, { hasText: text }).first().waitFor();

export function withApp(name, body, { language, ...options } = {}) {
  test(name, async () => {
    const desk = new Desk();
    desk.context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"], ...options });
    desk.context.setDefaultTimeout(PATIENCE_MS);
    await desk.start(language);
    try {
      await body(desk);
      assert.deepEqual(desk.faults, []);
    } finally {
      await desk.context.close();
      await desk.kill("SIGTERM");
      fs.rmSync(desk.home, { recursive: true });
    }
  });
}
