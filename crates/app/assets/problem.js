// The page of one problem.

import { all, draw, find, findAs, onClick } from "./dom.js";
import { Folder } from "./folder.js";
import { Jobs } from "./jobs.js";
import { ask, attempt } from "./server.js";
import { open, reveal, startTabs } from "./tabs.js";

const SECONDS = 10;
const LONGER_SECONDS = 60;

/**
 * The kinds of result that a change of this field can change.
 * @param {string} id
 */
function resultsRestingOn(id) {
  if (id === "name" || id === "statement") return [];
  if (id === "own-input") return ["tryout"];
  return id.startsWith("tests/") ? ["test"] : ["hunt", "test", "tryout"];
}

/** @param {HTMLElement} page */
export function startProblem(page) {
  startTabs();
  const folder = new Folder(page);
  const jobs = new Jobs(folder.link);
  let seed = Number(page.dataset.seed);
  let lastKind = "hunt";
  /** @type {Record<string, number>} How many edits have borne on each kind of result. */
  const edits = { hunt: 0, test: 0, tryout: 0 };

  /** @type {(kind: string, seconds?: number) => Promise<void>} */
  const run = (kind, seconds = SECONDS) =>
    attempt(async () => {
      if (!(await folder.settle())) return;
      const [outcome, editsBefore] = [find(page, `#outcome-${kind}`), edits[kind]];
      const outdated = find(page, `#panel-${kind} .outdated`);
      lastKind = kind;
      open(outcome);
      if (!find(page, "#panel-statement").hidden) open(find(page, "#mine"));
      outcome.replaceChildren();
      outdated.hidden = true;
      /** @param {string} html */
      const showResult = (html) => {
        outcome.innerHTML = html;
        outdated.hidden = edits[kind] === editsBefore;
        const buttons = outcome.querySelector(".found");
        if (buttons) outcome.querySelector(":scope > .listings")?.after(buttons);
        if (kind === "hunt" && outdated.hidden) pointToCauses(outcome, folder);
        if (!document.activeElement?.matches("textarea, input")) outcome.focus({ preventScroll: true });
      };
      /** @param {string} html */
      const showMore = (html) => outcome.querySelector(":scope > .note")?.insertAdjacentHTML("beforebegin", html);
      await jobs.run({ kind, seed, seconds }, showResult, showMore);
    });
  const readStatement = () =>
    attempt(async () => {
      if (await folder.settle()) await ask("POST", `${folder.link}read`);
      await folder.settle();
    });

  onClick(page, "[data-job]", (button) => run(button.dataset.job ?? ""));
  onClick(page, "[data-action=longer]", () => {
    seed += 1;
    run("hunt", LONGER_SECONDS);
  });
  onClick(page, "#read", readStatement);
  onClick(page, "[data-settle]", (button) => {
    const [{ editor, text }, line] = [folder.field("spec"), Number(button.dataset.settle)];
    // The spec may have changed since the button was drawn.
    if (!text.split("\n")[line - 1]?.includes(button.dataset.words ?? "")) return;
    editor?.select(line);
    editor?.type("");
  });
  folder.addEventListener("program", () => run(lastKind));
  folder.addEventListener("zip", () => run("test"));
  folder.addEventListener("statement", () => folder.field("spec").text || readStatement());
  folder.addEventListener("edit", (event) => {
    const id = /** @type {CustomEvent<string>} */ (event).detail;
    if (id === "name") find(page, "h1").textContent = folder.field(id).text;
    for (const kind of resultsRestingOn(id)) {
      edits[kind] += 1;
      find(page, `#panel-${kind} .outdated`).hidden = !page.querySelector(`#outcome-${kind} .verdict`);
    }
  });

  const zipFile = findAs(page, "#zip-file", HTMLInputElement);
  onClick(page, "#add-zip", () => zipFile.click());
  zipFile.addEventListener("change", () => {
    if (zipFile.files?.[0]) folder.addZip(zipFile.files[0]);
    zipFile.value = "";
  });
  startResultButtons(find(page, "#outcome-hunt"), folder, () => run("hunt"));

  const pointToHint = () => find(page, "#panel-hunt .outdated").hidden && pointToCauses(find(page, "#outcome-hunt"), folder);
  find(page, "#outcome-hunt").addEventListener("toggle", pointToHint, { capture: true });

  keepResultsOverReload(page, folder);

  find(page, "#go").focus();
  if (location.hash === "#read") open(find(page, "#statement"));
  if (location.hash === "#hunt") run("hunt");
  history.replaceState(null, "", location.pathname);
}

/**
 * @param {HTMLElement} page
 * @param {Folder} folder
 */
function keepResultsOverReload(page, folder) {
  /** @type {{stamp: string, results: string[][]}} */
  const kept = JSON.parse(sessionStorage.getItem(folder.link) ?? '{"results": []}');
  addEventListener("pagehide", () => {
    const fresh = all(page, ".outdated[hidden] + .outcome").filter((outcome) => outcome.querySelector(".verdict"));
    const results = fresh.map((outcome) => [outcome.id, outcome.innerHTML]);
    sessionStorage.setItem(folder.link, JSON.stringify({ stamp: folder.stamp, results }));
  });
  attempt(async () => {
    if (!(await folder.settle()) || folder.stamp !== kept.stamp || !find(page, "#progress").hidden) return;
    for (const [id, html] of kept.results.reverse()) {
      find(page, `#${id}`).innerHTML = html;
      open(find(page, `#${id}`));
    }
  });
}

/**
 * @param {HTMLElement} outcome
 * @param {Folder} folder
 */
function pointToCauses(outcome, folder) {
  const { editor } = folder.field("mine");
  const causes = all(outcome, "[data-line]").filter((cause) => !cause.closest(".hint:not([open])"));
  const lines = causes.map((cause) => Number(cause.dataset.line));
  editor?.mark(Object.fromEntries(lines.map((line) => [line, "▶"])));
  if (lines.length > 0 && document.activeElement !== editor?.box) editor?.reveal(lines[0]);
}

/**
 * @param {HTMLElement} outcome
 * @param {Folder} folder
 * @param {() => void} searchAgain
 */
function startResultButtons(outcome, folder, searchAgain) {
  /** @type {(work: (job: string, remark: HTMLElement) => Promise<unknown>) => Promise<void>} */
  const withResult = async (work) => {
    const remark = find(outcome, ".found .remark");
    await attempt(() => work(`jobs/${find(outcome, ".found").dataset.id}/`, remark), remark);
    remark.scrollIntoView({ block: "nearest" });
  };
  const addRule = (/** @type {string} */ rule) =>
    withResult(async (job) => {
      if (!(await folder.settle())) return;
      await ask("POST", `${job}rule`, rule);
      searchAgain();
    });

  onClick(outcome, "[data-action=copy]", (button) =>
    withResult(async (job, remark) => {
      await navigator.clipboard.writeText(await (await ask("GET", `${job}input`)).text());
      draw(remark, button.dataset.done ?? "");
    }),
  );
  onClick(outcome, "[data-action=save]", () =>
    withResult(async (job, remark) => draw(remark, await (await ask("POST", `${job}test`)).text())),
  );
  onClick(outcome, "[data-action=object]", (button) => {
    const objection = find(outcome, ".objection");
    objection.hidden = !objection.hidden;
    button.setAttribute("aria-expanded", String(!objection.hidden));
  });
  onClick(outcome, "[data-action=rule]", (button) => addRule(button.getAttribute("value") ?? ""));
  outcome.addEventListener("submit", (event) => {
    event.preventDefault();
    addRule(findAs(outcome, ".objection input", HTMLInputElement).value);
  });
  onClick(outcome, "[data-line] figure", (figure) => {
    const { control, editor } = folder.field("mine");
    reveal(control);
    editor?.select(Number(figure.parentElement?.dataset.line));
  });
}
