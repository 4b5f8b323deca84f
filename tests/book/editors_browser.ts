// Chapter 12's editors: faults in an answer, Run, saved work, and files.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Browser, Page } from "puppeteer-core";
import { Exercise, codeOf, gradeNatively, scratchFile, solution } from "./exercises";
import { sourceOf } from "./exercises";
import { bookFile, check, inFirefox, serve, suite, visit } from "./harness";
import { CHAPTERS, Figure, assertSameText } from "./live";

const CHAPTER = "12-adam";
const [ADAM, MOMENTUM] = [solution(CHAPTER, "adam_step"), solution(CHAPTER, "momentum_step")];

/** Each address has storage of its own, so each test starts empty. */
async function openFresh(browser: Browser) {
  const url = `${await serve()}${CHAPTER}.html`;
  const page = await visit(browser, url);
  const [adam, momentum] = [new Exercise(page, ADAM.name), new Exercise(page, MOMENTUM.name)];
  return { url, page, adam, momentum };
}

const fetched = (page: Page) =>
  page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .map(({ name }) => name)
      .join(),
  );

// The first line of each answer is its fault.
const FAULTS: [code: string, explanation: RegExp][] = [
  ["double step = rate;", /adam\.c:\d+: use of undeclared identifier 'rate'/],
  ["while (state->rate >= 0) continue;", /ran out of time and was stopped at adam\.c/],
  ["theta.at[g.size + 100] = 0;", /crashed at adam\.c:\d+: array index out of bounds/i],
  ["*(double *)(g.size - g.size) = 1;", /crashed at adam\.c:\d+: use of a null/],
  ["double *p = g.at; p[200000000] = 1;", /crashed at adam\.c:\d+: it followed a bad pointer/],
  ["g.size /= g.size - g.size;", /crashed at adam\.c:\d+: divi/],
  ["double s; theta.at[0] += s;", /uses s \(adam\.c:\d+\)/],
];

async function testFaults(browser: Browser): Promise<void> {
  await check("a fault is explained at its line, and costs nothing typed", async () => {
    const { page, momentum } = await openFresh(browser);
    assert.doesNotMatch(await fetched(page), /\.bin/);
    for (const [line, explanation] of FAULTS) {
      const code = `// A line of my own\n${codeOf(MOMENTUM, `  ${line}\n${MOMENTUM.body}`)}`;
      await momentum.paste(code);
      const { points, feedback } = await momentum.check();
      assert.equal(points, "0/10");
      assert.match(feedback.replace(/\s+/g, " "), explanation);
      const number = /adam\.c:(\d+)/.exec(feedback)?.[1];
      const file = readFileSync(await momentum.download(), "utf8");
      assert.equal(file.split("\n")[Number(number) - 1], `  ${line}`, feedback);
      assert.equal(await momentum.code(), code);
      assert.equal((await momentum.texts(".cm-lintRange")).join(""), line);
      assert.equal((await momentum.texts(".cm-lineNumbers .cm-gutterElement"))[3], number);
    }
    await momentum.paste(codeOf(MOMENTUM, "  return momentum_step(state, theta, g);\n"));
    assert.match((await momentum.check()).feedback, /crashed at adam\.c:\d+: the stack ran out/);
    assert.match(await fetched(page), /compiler\/llvm\.bin/);
  });

  await check("one answer's fault costs no other, and markup in it stays text", async () => {
    const { page, adam, momentum } = await openFresh(browser);
    await momentum.paste(codeOf(MOMENTUM, "  if (g.size) {\n"));
    await adam.paste(codeOf(ADAM));
    assert.equal((await adam.check()).points, "10/10");
    await adam.paste(codeOf(ADAM, '  for (;;) puts("<img src=x id=planted>");\n'));
    assert.match((await adam.check()).feedback, /never ends.*<img src=x id=planted>/s);
    assert.equal(await page.$("#planted"), null);
    await adam.press("run");
    assert.match(await adam.text(".outcome"), /Nothing was run, since momentum_step does not/);
  });
}

async function testRun(browser: Browser): Promise<void> {
  await check("Run makes the figures and claims the reader's, until they go back", async () => {
    const { page, adam } = await openFresh(browser);
    await page.waitForSelector("[data-figures=drawn]");
    const figure = new Figure(page, "bias-correction");
    const output = () =>
      page.$$eval("[data-output]", (all) => all.map((e) => e.textContent).join("\n"));
    const [paths, printed] = [await figure.paths(), await output()];
    assert.doesNotMatch(printed, /FAILS/);

    await adam.paste(codeOf(ADAM, ADAM.body.replace(/ \/ \(1 - pow\(beta\d, t\)\)/g, "")));
    await adam.press("run");
    await page.waitForSelector("#bias-correction.own");
    assert.notDeepEqual(await figure.paths(), paths);
    assert(await figure.has(".ghost"));
    assert.match(await output(), /FAILS/);
    assert.match(await adam.text(".marks"), /without bias correction/);
    assert.match(await adam.text(".outcome"), /stands in for momentum_step, adagrad_step\./);
    assert((await adam.texts(".failures li")).length > 0);

    await adam.activate("restore");
    await page.waitForSelector("#bias-correction:not(.own)");
    assert.deepEqual([await figure.paths(), await output()], [paths, printed]);
    if (inFirefox()) return;

    await adam.paste(codeOf(ADAM));
    await adam.press("run");
    await page.waitForSelector("#bias-correction.own");
    assert.match(await adam.text(".outcome"), /\b(\d+) of \1 claims hold/);
    assert.equal(await page.$("[data-output]:not(.own)"), null);
    assertSameText(await output(), printed);
    await figure.assertNative();
  });
}

const stored = (page: Page, value: string) =>
  page.evaluate((value) => localStorage.setItem("downhill/adam/adam_step", value), value);

async function testSaving(browser: Browser): Promise<void> {
  await check("two tabs show each other's typing, and lose none of it", async () => {
    const { url, adam, momentum } = await openFresh(browser);
    const other = new Exercise(await visit(browser, url), ADAM.name);
    await momentum.type("// one");
    await adam.type("// two");
    await other.page.waitForFunction(() => document.body.textContent.includes("// two"));
    await other.shortcut("End");
    await other.page.keyboard.type(" and three");
    await adam.page.bringToFront();
    await adam.page.reload();
    assert.deepEqual([await momentum.code(), await adam.code()], ["// one", "// two and three"]);

    // A tab gets no event for what it stores itself, so this is a change that it has missed.
    await adam.shortcut("End");
    await stored(adam.page, JSON.stringify({ format: 1, code: "int unseen;" }));
    await adam.page.keyboard.type("!");
    assert.match(await adam.code(), /^\/\/ two and three!\n[^]*\/\/ int unseen;$/);
  });

  await check("format 1 opens, with its progress, and a later one is left alone", async () => {
    const { url, page, adam } = await openFresh(browser);
    await stored(page, '{"format":1,"code":"int θ;\\n// mine","correct":true}');
    await page.goto(url.replace(CHAPTER, "index"));
    const progress = await page.$$eval("main .progress", (all) => all.map((e) => e.textContent));
    assert.equal(progress.join(""), "1/3");
    await page.goto(url);
    assert.equal(await adam.code(), "int θ;\n// mine");

    const later = '{"format":2,"code":"later"}';
    await stored(page, later);
    await page.reload();
    await adam.type("now");
    assert.match(await adam.text(".unsaved"), /Not saved.*later edition/);
    assert.equal(await page.evaluate(() => localStorage.getItem("downhill/adam/adam_step")), later);
  });
}

async function testFiles(browser: Browser): Promise<void> {
  await check("a downloaded file loads back exactly, however it was saved", async () => {
    const { page, adam, momentum } = await openFresh(browser);
    const code = `/* θ </script> */\nstatic int unused;\n\n${codeOf(ADAM, "  if (broken) {\n")}`;
    await adam.paste(code);
    const file = readFileSync(await adam.download(), "utf8");
    await adam.paste("// newer");
    await momentum.paste("// kept");
    const path = scratchFile("mine.txt", `\uFEFF${file.replaceAll("\n", "\r\n")}`);
    page.once("dialog", (dialog) => void dialog.dismiss());
    await adam.load(path);
    assert.equal(await adam.code(), "// newer");
    page.once("dialog", (dialog) => void dialog.accept());
    assert.equal(await adam.load(path), "Loaded adam_step from mine.txt.");
    assert.deepEqual([await adam.code(), await momentum.code()], [code, "// kept"]);
    assert.doesNotMatch(await fetched(page), /\.bin/);
  });

  await check("a file from elsewhere gives its answers and their helpers", async () => {
    const { adam } = await openFresh(browser);
    const helpers =
      "#include <limits.h>\n// Twice as much\nstatic int main(int x) { return 2 * x; }";
    const answer = codeOf(ADAM, `  if (main(CHAR_BIT) != 16) return g;\n${ADAM.body}`);
    const types = /typedef struct \{[^}]*\} Adam;/.exec(sourceOf(CHAPTER))?.[0] ?? "";
    const path = scratchFile("adam.c", [helpers, "int unused;", types, answer].join("\n"));
    assert.match(await adam.load(path), /^Loaded adam_step from adam\.c\. Only answers/);
    assert.match(
      await adam.code(),
      /^#include <limits.h>\n\n\/\/ Twice as much\nstatic int my_main/,
    );
    assert.doesNotMatch(await adam.code(), /unused|typedef/);
    assert.deepEqual(await adam.check(), gradeNatively(path).get(ADAM.name));
    assert.equal(await adam.text(".points"), "10/10");
  });

  await check("a file that can't be loaded is refused with its cause", async () => {
    const { adam } = await openFresh(browser);
    const refused: [string, string | Uint8Array, RegExp][] = [
      ["relu.c", sourceOf("11-relu"), /defines none of the exercises/],
      ["wide.c", Buffer.from(sourceOf(CHAPTER), "utf16le"), /UTF-16/],
      ["large.c", " ".repeat(1 << 21), /larger than 1024 KB/],
    ];
    for (const [name, contents, cause] of refused) {
      const message = await adam.load(scratchFile(name, contents));
      assert(message.startsWith(`${name} was not loaded.`) && cause.test(message), message);
    }
    assert.match(await adam.code(), /TO_DO\(adam_step\)/);
  });

  await check("opened as a file, an editor says how to check, and still saves", async () => {
    const adam = new Exercise(await visit(browser, bookFile(`${CHAPTER}.html`)), ADAM.name);
    for (const { name } of [MOMENTUM, ADAM])
      assert.match(await new Exercise(adam.page, name).text(".advice"), /as a file.*make serve/);
    assert(await adam.page.$(adam.at("[name=check]:disabled")));
    await adam.paste(codeOf(ADAM));
    await adam.page.reload();
    assert(readFileSync(await adam.download(), "utf8").includes(codeOf(ADAM)));
  });
}

suite(async (browser) => {
  if (!CHAPTERS.includes(CHAPTER)) return;
  for (const test of [testFaults, testRun, testSaving, testFiles]) await test(browser);
});
