// Nothing typed is lost, and nothing is overwritten in silence.

import assert from "node:assert/strict";
import fs from "node:fs";

import { eventually, garden, hunt, says, withApp } from "./support.mjs";

const MINE = "The-Largest-Garden/mine.cpp";
const holds = (page, selector, text) => eventually(async () => (await page.inputValue(selector)) === text);

withApp("the start screen outlasts a reload", async (desk) => {
  const page = await desk.open();
  await page.fill("#mine", "print(1)");
  await page.reload();
  await holds(page, "#mine", "print(1)");
});

withApp("what is typed while the server is down is saved after a restart", async (desk) => {
  const old = await desk.problem();
  await desk.kill();
  await says(old, "#stopped", "upsolve has stopped");
  await old.fill("#mine", "int main() {}");
  await old.close();
  await desk.start();
  const page = await desk.open();
  await page.click("text=The Largest Garden");
  await holds(page, "#mine", "int main() {}");
  await eventually(() => desk.read(MINE) === "int main() {}");
});

withApp("two tabs follow each other, and say so when one's text gives way", async (desk) => {
  const first = await desk.problem();
  const second = await desk.open(first.url());
  await holds(second, "#mine", garden("mine.cpp"));
  await first.fill("#mine", "// first");
  await holds(second, "#mine", "// first");
  assert.equal(await second.locator(".conflict").count(), 0);
  await second.fill("#mine", "// second");
  await says(first, ".conflict pre", "// first");
  await first.click(".conflict .swap");
  await eventually(() => desk.read(MINE) === "// first");
  assert.ok(await first.isHidden("#progress"));
});

withApp("an outside edit during typing is a choice", async (desk) => {
  const page = await desk.problem();
  await page.route("**/field", async (route) => {
    desk.write(MINE, "// outside");
    await route.continue();
  }, { times: 1 });
  await page.fill("#mine", "// typed");
  await says(page, ".conflict pre", "// outside");
  assert.equal(desk.read(MINE), "// outside");
  await page.click(".conflict .keep");
  await eventually(() => desk.read(MINE) === "// typed");
});

withApp("saving the folder's own file runs it again", async (desk) => {
  const page = await desk.problem();
  await hunt(page);
  desk.write(MINE, "#include <cstdio>\nint main() { puts(\"35\"); }");
  await says(page, "#outcome-hunt .source", "puts");
});

withApp("a dropped file in GBK is run again whenever it is saved", async (desk) => {
  const inGbk = (code) => Buffer.concat([Buffer.from("2f2f20c7f3d7eeb4f3b5c4c3e6bbfd0d0a", "hex"), Buffer.from(code)]);
  const file = desk.write("../花园.cpp", inGbk(garden("mine.cpp")));
  const page = await desk.open();
  await page.fill("#statement", garden("statement.md"));
  await page.setInputFiles("[data-field=right] [type=file]", desk.write("../brute.py", garden("brute.py")));
  const { x, y } = await page.locator("#mine").boundingBox();
  const browser = await desk.context.newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await browser.send("Input.dispatchDragEvent", { type, x: x + 9, y: y + 9, data: { items: [], files: [file], dragOperationsMask: 1 } });
  }
  await holds(page, "#mine", `// 求最大的面积\n${garden("mine.cpp")}`);
  await holds(page, "#right", garden("brute.py"));
  await page.click("#go");
  await page.waitForSelector(".problem");
  assert.match(await hunt(page), /line 11/);
  await says(page, ".following", "花园.cpp");
  desk.write("../花园.cpp", inGbk(`\n${garden("mine.cpp")}`));
  await says(page, "#outcome-hunt .cause", "line 12");
  assert.equal(await page.locator(".conflict").count(), 0);

  await page.fill("#mine", "// mended here");
  await eventually(() => desk.read(MINE) === "// mended here");
  await page.reload();
  desk.write("../花园.cpp", "int main() {}");
  await says(page, ".conflict pre", "// mended here");
  await page.reload();
  await says(page, ".conflict pre", "// mended here");
});

withApp("an older program comes into view when the newer one is cleared", async (desk) => {
  desk.write("a/problem.toml", "");
  fs.utimesSync(desk.write("a/mine.py", "print(1)"), 1, 1);
  desk.write("a/mine.cpp", "int main() {}");
  const page = await desk.open("problems/a/");
  await page.fill("#mine", "");
  await holds(page, "#mine", "print(1)");
});

withApp("a language that the user chose stays", async (desk) => {
  const page = await desk.problem({ mine: "#include <stdio.h>\nint main() {}" });
  await page.selectOption("[data-field=mine] select", "c");
  await page.fill("#mine", "#include <stdio.h>\nint main() { return 0; }");
  await eventually(() => desk.read("The-Largest-Garden/mine.c")?.includes("return"));
  assert.equal(desk.read(MINE), undefined);
});

withApp("a problem from Competitive Companion appears, and gets its spec from a statement", async (desk) => {
  const page = await desk.open();
  const [, port] = (await page.innerText("#problems")).match(/port (\d+)/);
  const body = JSON.stringify({ name: "A. <Garden>", tests: [{ input: "2\n1 1\n", output: "1\n" }] });
  await fetch(`http://127.0.0.1:${port}/`, { method: "POST", headers: { "Content-Type": "application/json" }, body });
  await page.click("text=A. <Garden>");
  await page.click("#tab-statement");
  await page.setInputFiles("[data-field=statement] [type=file]", desk.write("../page.md", garden("statement.md")));
  await eventually(async () => (await page.inputValue("#spec")).includes("2 <= n <= 1000"));
  assert.equal(desk.read("A-Garden/tests/sample-2.out"), "35\n");
});
