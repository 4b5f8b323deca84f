// The book for graded work, which `make book-test` builds for chapter 12.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Exercise, codeOf, solutionsOf } from "./exercises";
import { BOOK, BUILD, SCRATCH, check, inFirefox, serve, suite, visit } from "./harness";
import { CHAPTERS } from "./live";

const [CHAPTER, SOURCE] = ["12-adam", "chapters/12-adam/adam.c"];
const HANDOUT_BOOK = join(BUILD, "tests/handout-book");

const ENTITIES: Record<string, string> = { lt: "<", gt: ">", amp: "&", quot: '"' };
const textOfPage = (html: string) =>
  html.replace(/<[^>]*>/g, "").replace(/&(\w+);/g, (all, name: string) => ENTITIES[name] ?? all);

/** The files of a book that repeat a solution, once archives are opened and markup is removed. */
function leaksIn(book: string, wanted: RegExp): Set<string> {
  const leaking = new Set<string>();
  for (const name of readdirSync(book).filter((name) => wanted.test(name))) {
    const path = join(book, name);
    const options = { encoding: "utf8", maxBuffer: 1 << 28 } as const;
    const input = name.endsWith(".bin")
      ? execFileSync("tar", ["-xzOf", path], options)
      : name.endsWith(".zip")
        ? execFileSync("unzip", ["-p", path], options)
        : name.endsWith(".html")
          ? textOfPage(readFileSync(path, "utf8"))
          : readFileSync(path, "utf8");
    const awk = ["-f", "tests/chapters/leaks.awk", SOURCE, "search=1", "-"];
    if (spawnSync("awk", awk, { input }).status !== 0) leaking.add(name);
  }
  return leaking;
}

suite(async (browser) => {
  if (inFirefox() || !CHAPTERS.includes(CHAPTER)) return;
  await check("no file holds a solution, by a search that finds them in the open book", () => {
    assert.deepEqual(leaksIn(HANDOUT_BOOK, /\./), new Set());
    const expected = ["12-adam.html", "adam-kit.bin", "adam-solved.zip"];
    assert.deepEqual(leaksIn(BOOK, /^(12-adam|adam-)/), new Set(expected));
    const pages = readdirSync(HANDOUT_BOOK).filter((name) => /^\d\d-/.test(name));
    assert.deepEqual(pages, ["12-adam.html"]);
    return Promise.resolve();
  });

  await check("a figure stays still until the exercises that it needs are written", async () => {
    const page = await visit(browser, `${await serve(HANDOUT_BOOK)}${CHAPTER}.html`);
    await page.waitForSelector("[data-figures=drawn]");
    const live = () => page.$$eval("figure.live", (all) => all.map(({ id }) => id));
    assert.deepEqual(await live(), []);
    assert.equal(await page.$("details.solution"), null);

    const right = solutionsOf(CHAPTER).at(-1);
    assert(right);
    const adam = new Exercise(page, right.name);
    await adam.paste(codeOf(right));
    await adam.press("run");
    await page.waitForSelector("#bias-correction.live.own");
    assert.equal(await adam.text(".points"), "10/10");
    assert(!(await live()).includes("figure-2"));
    assert(await page.$eval("#figure-2 img", (image) => image.checkVisibility()));
    assert.match(
      await adam.text(".outcome"),
      /Not finished: .*figure-2.*until you write adagrad_step/s,
    );
    assert.doesNotMatch(await adam.text(".outcome"), /stands in/);
  });

  await check("a compiler that is missing is reported, and fetched at the next try", async () => {
    const folder = join(SCRATCH, "partial");
    mkdirSync(folder);
    cpSync(HANDOUT_BOOK, folder, { recursive: true });
    rmSync(join(folder, "compiler/system.bin"));
    const page = await visit(browser, `${await serve(folder)}${CHAPTER}.html`);
    const adam = new Exercise(page, "adam_step");
    await adam.press("check");
    assert.match(await adam.text(".outcome"), /could not be fetched.*404.*system\.bin/);
    cpSync(join(HANDOUT_BOOK, "compiler/system.bin"), join(folder, "compiler/system.bin"));
    await adam.check();
    assert.equal(await adam.text(".verdict"), "not written yet");
  });
});
