// From a statement to a mended program.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

import { eventually, garden, hunt, ROOT, says, tools, withApp } from "./support.mjs";

const GARDEN = "The-Largest-Garden";
const MENDED = garden("mine.cpp").replace("a[0] * a[1]", "1LL * a[0] * a[1]");
const fits = (page) => page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);

withApp("a bug is found, saved as a test and mended", async (desk) => {
  const page = await desk.problem();
  assert.match(await page.inputValue("#spec"), /2 <= n <= 1000/);
  assert.equal(await page.locator("[data-part=examples] pre").count(), 3);
  assert.deepEqual([await page.inputValue("#time-limit"), await page.inputValue("[data-field=right] select")], ["1s", "py"]);

  assert.match(await hunt(page), /differ[^]*does not fit its type[^]*line 10[^]*Your output/);
  assert.equal(await page.locator("#outcome-hunt .listings mark").count(), 2);
  assert.match(await page.innerText("[data-field=mine] .margin"), /▶ 10/);
  await page.click("[data-action=copy]");
  await says(page, ".found", "Copied");
  await page.click("[data-action=save]");
  await says(page, ".found", "why-1");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), desk.read(`${GARDEN}/tests/why-1.in`));
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("a[download]")]);
  assert.match(fs.readFileSync(await download.path(), "utf8"), /<h1>The Largest Garden<\/h1>/);

  await page.waitForSelector("legend:text('why-1')", { state: "attached" });
  await page.reload();
  await says(page, "#outcome-hunt", "line 10");
  await page.fill("#mine", MENDED);
  await says(page, "#panel-hunt .outdated", "has changed");
  await page.click("#tab-test");
  await page.click("[data-job=test]");
  await says(page, "#outcome-test", "2 of 2 tests passed");
  assert.match(desk.upsolve("test", GARDEN, `${GARDEN}/mine.cpp`, "--lang", "en"), /2 of 2 tests passed/);
});

withApp("hints open one at a time, and both runs can be stepped through", async (desk) => {
  const page = await desk.problem({ mine: garden("brute.py").replace("max(", "min(") });
  assert.doesNotMatch(await hunt(page), /Look at line/);
  await page.click(".hint > summary");
  await says(page, ".hint .cause:visible", "Look at line");
  await says(page, "[data-field=mine] .margin", "▶");
  assert.equal(await page.locator(".hint .hint pre").isVisible(), false);
  await page.click(".hint .hint > summary");
  await says(page, ".hint .hint pre:visible", "max(");

  const [own, theirs] = await page.locator("run-stepper").all();
  const first = await own.locator(".running").innerText();
  await own.locator(".next").click();
  assert.notEqual(await own.locator(".running").innerText(), first);
  assert.match(await own.locator("tbody").innerText(), /^n\s+\d/);
  assert.equal(await theirs.locator(".running").innerText(), first);
  await own.locator(".back").click();
  assert.equal(await own.locator(".running").innerText(), first);
  assert.ok(await fits(page));
});

withApp("one click shows each built-in problem's mistake, on a dark phone in Chinese", async (desk) => {
  for (const [name, cause] of [["herdle", "黄色抢走了"], ["shell", "漏掉一个起点"], ["three-variables", "没有看下一步"]]) {
    const page = await desk.open();
    assert.ok(await fits(page));
    await page.click(`.rows [data-example=${name}]`);
    await says(page, ".cause", cause);
    assert.ok(await fits(page));
    await page.click(".toolbar a");
    await says(page, "#run .frame", "初始状态");
    assert.ok(await fits(page));
  }
}, { language: "zh", colorScheme: "dark", viewport: { width: 360, height: 640 } });

withApp("an animation follows its input, and the language can be changed", async (desk) => {
  const page = await desk.open("built-in/shell/");
  await page.fill("#input", "2\n1 2 9");
  await says(page, "#run mark", "9");
  await page.fill("#input", "2\n1 2 1\n1 3 3");
  await page.click("#run .next");
  await says(page, "#run .frame:visible", "Step 1 of 2");
  await page.click("#language");
  await says(page, "#run", "初始状态");
  assert.equal(await page.inputValue("#input"), "2\n1 2 1\n1 3 3");
});

withApp("a copied page keeps its formulas", async (desk) => {
  const typeset = (text) => text.replace(/\$(.*?)\$/g, (_, latex) => tools("katex").renderToString(latex));
  const source = await desk.context.newPage();
  await source.setContent(typeset(`<style>${fs.readFileSync(tools.resolve("katex/dist/katex.css"), "utf8").replace(/@font-face \{[^}]*\}/g, "")}</style>
    <h1>Twice</h1><h2>Input</h2><p>One integer $n$ ($1 \\le n \\le 10^5$).</p><h2>Output</h2><p>Print $2n$.</p>
    <h2>Sample Input</h2><pre>4</pre><h2>Sample Output</h2><pre>8</pre>`));
  for (const keys of ["Control+a", "Control+c"]) await source.keyboard.press(keys);

  const page = await desk.open();
  await page.fill("#statement", garden("statement.md"));
  await page.keyboard.press("Control+v");
  await says(page, "[data-field=statement] .remark", "Read: Twice. Samples: 1.");
  assert.match(await page.inputValue("#statement"), /\$1 \\le n \\le 10\^5\$/);
  await page.keyboard.press("Control+Enter");
  await page.waitForSelector(".typeset math msup");
  assert.match(await page.inputValue("#spec"), /1 <= n <= 10\^5/);
});

withApp("mistakes show at their places as one types, and a guess can be settled", async (desk) => {
  const page = await desk.problem({ statement: garden("statement.md").replace("1 \\le a_i", "a_i") });
  await says(page, ".guesses", "lower limit");
  await page.click("[data-settle]");
  await page.waitForSelector(".guesses", { state: "detached" });
  assert.doesNotMatch(desk.read(`${GARDEN}/input.spec`), /\/\/ guess:/);

  await page.fill("#spec", "n\na[n]\n2 <= n <= 9\n1 <= b <= 9");
  await says(page, "[data-field=spec] .remark mark", "b");
  assert.match(await page.innerText("[data-field=spec] .margin"), /✕ 4/);
  assert.match(await hunt(page), /input\.spec, line 4/);
  await page.click("#tab-understood");
  await page.fill("#spec", "n\na[n]\n2 <= n <= 9\n1 <= a <= 5");
  await says(page, ".sample .remark", "1 <= a <= 5");
  await page.click("#read");
  await says(page, ".guesses", "lower limit");
  assert.match(desk.read(`${GARDEN}/input.old`), /a <= 5/);

  await page.fill("#time-limit", "soon");
  await page.click("#go");
  await says(page, "[data-field=time-limit] .remark", "such as 2s");
  await page.waitForSelector("#time-limit:focus");
});

withApp("an illegal input gets a rule", async (desk) => {
  const mine = "input()\na = sorted(set(map(int, input().split())))\nprint(a[-1] * a[-2])";
  const page = await desk.problem({ mine });
  assert.match(await hunt(page), /1 1/);
  await page.click("[data-action=object]");
  for (const [rule, refusal] of [["n <= 5", "keeps that rule"], ["n >= 5", "sample-1 would be illegal"], ["m > 1", "m"]]) {
    await page.fill(".objection input", rule);
    await page.press(".objection input", "Enter");
    await says(page, ".found .remark .verdict", refusal);
  }
  await page.click("[data-action=rule][value='a is distinct']");
  await says(page, "#progress", "inputs tried");
  await page.click("#stop");
  await says(page, "#outcome-hunt", "You stopped the search");
  assert.match(desk.read(`${GARDEN}/input.spec`), /10\^5\na is distinct\n$/);
});

withApp("a tree is drawn", async (desk) => {
  fs.cpSync(path.join(ROOT, "examples/tree-height"), desk.path("tree"), { recursive: true });
  desk.write("tree/mine.py", desk.read("tree/parent_first.py"));
  const page = await desk.open("problems/tree/");
  await hunt(page);
  assert.ok((await page.locator("#outcome-hunt svg line").count()) >= 1);
});

withApp("a zip of tests and an input of one's own are run", async (desk) => {
  const page = await desk.problem();
  await page.setInputFiles("#zip-file", desk.write("../notes.zip", "no zip"));
  await page.waitForSelector("#trouble .verdict");
  const tests = [desk.write("../big.in", "2\n100000 100000\n"), desk.write("../big.out", "10000000000\n")];
  execFileSync("python3", ["-m", "zipfile", "-c", desk.path("../tests.zip"), ...tests]);
  await page.setInputFiles("#zip-file", desk.path("../tests.zip"));
  await page.waitForSelector("#outcome-test table");
  assert.match(await page.innerText("#outcome-test"), /big\s+WA[^]*sample-1\s+AC/);

  await page.click("#tab-tryout");
  for (const [input, verdict] of [["2\n3 4", "the output is right"], ["2\n99999 99999", "differ"], ["1\n5", "not judged"]]) {
    await page.fill("#own-input", input);
    await page.keyboard.press("Control+Enter");
    await says(page, "#outcome-tryout .verdict", verdict);
  }
});

withApp("each obstacle is named, with a way on", async (desk) => {
  const home = await desk.open();
  await home.click("#go");
  await says(home, "#trouble", "Paste the statement");
  await home.fill("#statement", "Hello");
  await says(home, "[data-field=statement] .remark", "Copy one whole problem");
  await home.close();

  const page = await desk.problem({ mine: MENDED.replace("cin >> n;", "cin >> n；") });
  assert.match(await hunt(page), /Compile error[^]*Chinese keyboard/);
  desk.write("../settings.toml", "[languages.cpp]\ncommand = 'no-such-compiler'");
  assert.match(await hunt(page), /no-such-compiler is not installed[^]*Install it/);
  await page.click("text=This computer");
  await says(page, "table", "not found");
});

withApp("closing a tab ends its job", async (desk) => {
  const name = `spin${process.pid}`;
  const page = await desk.problem({ mine: `#include <sys/prctl.h>\n#include <unistd.h>\nint main() { prctl(15, "${name}"); sleep(999); }` });
  await page.fill("#time-limit", "90s");
  const isRunning = () => execFileSync("sh", ["-c", "cat /proc/[0-9]*/comm 2>/dev/null; true"], { encoding: "utf8" }).includes(name);
  await page.click("#go");
  await eventually(isRunning);
  await page.close();
  await eventually(() => !isRunning());
});

withApp("all of it works by keyboard", async (desk) => {
  const page = await desk.problem();
  await page.reload();
  await page.waitForSelector("#go:focus");
  await page.keyboard.press("Enter");
  await page.waitForSelector("#outcome-hunt:focus .cause");
  for (const key of ["Shift+Tab", "ArrowRight", "Tab", "Enter"]) await page.keyboard.press(key);
  await says(page, "#outcome-test", "1 of 1 tests passed");
});
