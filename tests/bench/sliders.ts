// Times the book's sliders in Chromium, for sliders_bench.py. For each line that it reads, such as
// "12-adam figure-2 gd-rate 4 11", it makes 4 moves to warm up and times 11 more. It prints the
// median seconds from a move to the new picture, styled and laid out.
import { createInterface } from "node:readline";
import type { Page } from "puppeteer-core";
import { launch } from "../book/harness";
import { Figure, open } from "../book/live";

// The slider goes back and forth between its place and the next notch down.
async function timeMoves(input: Element, warmUps: number, moves: number): Promise<number> {
  const range = input as HTMLInputElement;
  const figure = range.closest("figure") as HTMLElement;
  const times: number[] = [];
  const first = range.valueAsNumber > Number(range.min) ? -1 : 1;
  range.scrollIntoView({ block: "end" });
  for (let move = 0; move < warmUps + moves; move++) {
    await new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
    range.stepUp(move % 2 ? -first : first);
    const began = performance.now();
    range.dispatchEvent(new Event("input"));
    await new Promise((drawn) => {
      const observer = new MutationObserver(() => {
        if (figure.ariaBusy === "true") return;
        observer.disconnect();
        drawn(figure.querySelector("svg")?.getBBox());
      });
      observer.observe(figure, { attributeFilter: ["aria-busy"] });
    });
    times.push((performance.now() - began) / 1000);
  }
  return times.slice(warmUps).sort((a, b) => a - b)[Math.floor(moves / 2)] ?? NaN;
}

void (async () => {
  const browser = await launch("chromium");
  let page: Page | undefined;
  for await (const line of createInterface(process.stdin)) {
    const [chapter = "", name = "", option = "", warmUps, moves] = line.split(" ");
    if (!page?.url().includes(chapter)) {
      await page?.close();
      page = await open(browser, `${chapter}.html`);
    }
    const figure = new Figure(page, name);
    await figure.unfold();
    const slider = figure.at(`[type=range][aria-label="${option}"]`);
    const seconds = await page.$eval(slider, timeMoves, Number(warmUps), Number(moves));
    await page.$eval(slider, (range) => range.dispatchEvent(new Event("change")));
    await page.$eval(figure.at("[name=reset]"), (reset) => (reset as HTMLElement).click());
    await figure.settle();
    console.log(seconds);
  }
  await browser.close();
})();
