// Users' text stays text, and no other page gets in.

import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";

import { garden, hunt, says, withApp } from "./support.mjs";

/** Another site on this computer, which notes what it is asked for. */
async function withOtherSite(body) {
  const asked = [];
  const site = createServer((request, response) => {
    asked.push(request.url);
    response.setHeader("Content-Type", "text/html").end("<p>Another site</p>");
  });
  await once(site.listen(0, "127.0.0.1"), "listening");
  try {
    await body(`http://127.0.0.1:${site.address().port}/`, asked);
  } finally {
    site.close().closeAllConnections();
  }
}

withApp("markup in a statement, a name, a source and an output stays text", (desk) =>
  withOtherSite(async (site, asked) => {
    const markup = `<img src=${site} onerror=alert(1)><script>alert(1)</script>`;
    const statement = `${garden("statement.md")}\n## Note\n\n${markup} ![](${site}) [a](${site}) $\\text{${markup}}$ \`${markup}\``;
    const page = await desk.problem({ statement, mine: `print("${markup}")` });
    await page.fill("#name", markup);
    assert.ok((await hunt(page)).includes(markup));
    assert.equal(await page.locator("main :is(img, script), .typeset a").count(), 0);
    await page.reload();
    assert.equal(await page.innerText("h1"), markup);

    const home = await desk.open();
    await says(home, "#problems", markup);
    await home.evaluate((html) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/html", `<p>10<sup>5</sup></p>${html}`);
      document.querySelector("#statement").dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, markup);
    await says(home, "[data-field=statement] .remark", "statement");
    assert.equal(await home.inputValue("#statement"), "10^{5}\n");
    assert.equal(await home.locator("main :is(img, script)").count(), 0);
    assert.deepEqual(asked, []);
  }),
);

withApp("another site can neither use the app nor frame it, even with the secret", (desk) =>
  withOtherSite(async (site) => {
    const page = await desk.context.newPage();
    await page.goto(site);
    await page.evaluate((url) => fetch(url, { method: "POST", mode: "no-cors" }).catch(() => {}), `${desk.address}built-in/shell/example`);
    await page.setContent(`<iframe src="${desk.address}"></iframe>`);
    assert.equal(await page.frames()[1].locator("#statement").count(), 0);
    await says(await desk.open(), "#problems", "None yet");
  }),
);

withApp("the file that a browser is started with leads in, and only its owner can read it", async (desk) => {
  const file = desk.path(".upsolve/open.html");
  assert.equal(fs.statSync(file).mode & 0o077, 0);
  const page = await desk.context.newPage();
  await page.goto(pathToFileURL(file).href);
  await says(page, "#problems", "None yet");
});

withApp("an address without the secret says what to do", async (desk) => {
  await says(await desk.open("/"), "body", "Start upsolve again");
});
