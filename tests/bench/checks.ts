// Times Check in Chromium, for checks_bench.py. For each chapter that it reads, such as "12-adam",
// it checks the reference answer to the last exercise, and prints the seconds from the press to the
// mark, and its points.
import { createInterface } from "node:readline";
import type { Page } from "puppeteer-core";
import { Exercise, codeOf, solutionsOf } from "../book/exercises";
import { launch, serve } from "../book/harness";
import { open } from "../book/live";

void (async () => {
  const [browser, home] = [await launch("chromium"), await serve()];
  let page: Page | undefined;
  for await (const chapter of createInterface(process.stdin)) {
    if (!page?.url().includes(chapter)) {
      await page?.close();
      page = await open(browser, `${home}${chapter}.html`);
    }
    const right = solutionsOf(chapter).at(-1);
    if (!right) throw new Error(`${chapter} has no exercise`);
    const exercise = new Exercise(page, right.name);
    await exercise.paste(codeOf(right));
    const began = performance.now();
    await exercise.press("check");
    console.log((performance.now() - began) / 1000, await exercise.text(".points"));
  }
  await browser.close();
})();
