// Using an exercise as a student does, and asking the native grader what it should say.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "puppeteer-core";
import { BUILD, DOWNLOADS, SCRATCH } from "./harness";

export const sourceOf = (chapter: string) =>
  readFileSync(`chapters/${chapter}/${chapter.slice(3)}.c`, "utf8");

export interface Solution {
  name: string;
  /** As far as the opening brace. */
  heading: string;
  body: string;
}

export function solutionsOf(chapter: string): Solution[] {
  const pattern =
    /^(static [^;{}(]*?(\w+)\([^;{}]*\{\n) *\/\/ BEGIN SOLUTION\n(.*?) *\/\/ END SOLUTION/gms;
  const found = [...sourceOf(chapter).matchAll(pattern)];
  return found.map(([, heading = "", name = "", body = ""]) => ({ name, heading, body }));
}

export function solution(chapter: string, exercise: string): Solution {
  const found = solutionsOf(chapter).find(({ name }) => name === exercise);
  assert(found, exercise);
  return found;
}

export const codeOf = ({ heading, body }: Solution, other = body) => `${heading}${other}}`;

/** The first known mistake that changes one line of the solution, and the advice's first words. */
export function mistakeIn(chapter: string, right: Solution) {
  const entries = readFileSync(`tests/${chapter}/variants.txt`, "utf8").split("\n\n");
  for (const entry of entries) {
    const [, name, advice = "", old = "", edit = ""] =
      /^mistake (\w+): (.*)\n(?:[^-+].*\n)*- (.*)\n\+ (.*)\n?$/.exec(entry) ?? [];
    const parts = right.body.split(old);
    if (name === right.name && parts.length === 2)
      return { code: codeOf(right, parts.join(edit)), advice };
  }
  return undefined;
}

export function scratchFile(name: string, contents: string | Uint8Array): string {
  writeFileSync(join(SCRATCH, name), contents);
  return join(SCRATCH, name);
}

export interface Marked {
  points: string;
  feedback: string;
}

/** Each exercise's mark by its name, on the seed of `make check`. */
export function gradeNatively(path: string): Map<string, Marked> {
  const json = execFileSync(join(BUILD, "grade"), ["--json", "--seed", "1", path], {
    encoding: "utf8",
  });
  const { tests } = JSON.parse(json) as {
    tests: { name: string; score: number; max_score: number; output: string }[];
  };
  return new Map(
    tests.map(({ name, score, max_score, output }) => [
      /\((\w+)\)$/.exec(name)?.[1] ?? name,
      { points: `${score}/${max_score}`, feedback: output },
    ]),
  );
}

export class Exercise {
  constructor(
    readonly page: Page,
    readonly name: string,
  ) {}

  at = (selector: string) => `[data-exercise="${this.name}"] ${selector}`;
  text = (selector: string) => this.page.$eval(this.at(selector), (e) => e.textContent);
  texts = (selector: string) =>
    this.page.$$eval(this.at(selector), (all) => all.map((e) => e.textContent));

  /** An editor draws only the lines that are in sight. */
  async code(): Promise<string> {
    await this.page.bringToFront();
    await this.page.$eval(this.at(".cm-editor"), (editor) => {
      editor.scrollIntoView();
      return new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
    });
    return (await this.texts(".cm-line")).join("\n");
  }

  async shortcut(key: "a" | "z" | "End" | "Enter"): Promise<void> {
    await this.page.bringToFront();
    await this.page.focus(this.at(".cm-content"));
    await this.page.keyboard.down("Control");
    await this.page.keyboard.press(key);
    await this.page.keyboard.up("Control");
  }

  /** Replaces all that the editor holds, as one paste. */
  async paste(code: string): Promise<void> {
    await this.shortcut("a");
    await this.page.$eval(
      this.at(".cm-content"),
      (content, code) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", code);
        const event = new Event("paste", { bubbles: true, cancelable: true });
        content.dispatchEvent(Object.assign(event, { clipboardData }));
      },
      code,
    );
  }

  /** The same, key by key. The editor does the indenting. */
  async type(code: string): Promise<void> {
    await this.shortcut("a");
    await this.page.keyboard.type(code.replace(/^ +/gm, ""));
  }

  async settle(): Promise<void> {
    await this.page.waitForSelector(this.at(".workbench[aria-busy=false]"), { timeout: 150_000 });
  }

  /** By the keyboard, since figures that come to life can move a button from under a click. */
  async activate(button: string): Promise<void> {
    await this.page.focus(this.at(`button[name=${button}]`));
    await this.page.keyboard.press("Enter");
  }

  async press(name: "check" | "run"): Promise<void> {
    await this.activate(name);
    await this.settle();
  }

  async check(): Promise<Marked> {
    await this.press("check");
    assert.equal(await this.text(".outcome"), "");
    return { points: await this.text(".points"), feedback: await this.text(".marks pre") };
  }

  /** Gives the path of the downloaded file. */
  async download(): Promise<string> {
    const label = await this.text("[name=download]");
    const path = join(DOWNLOADS, label.replace("Download ", ""));
    rmSync(path, { force: true });
    await this.activate("download");
    for (let tries = 0; !existsSync(path) || statSync(path).size === 0; tries++) {
      assert(tries < 600, `${path} never came`);
      await sleep(50);
    }
    return path;
  }

  /** Gives what the page says of the file. */
  async load(path: string): Promise<string> {
    await this.page.$eval(this.at(".workbench"), (e) => e.removeAttribute("aria-busy"));
    const picker = await this.page.$(this.at("input[type=file]"));
    await (await picker?.toElement("input"))?.uploadFile(path);
    await this.settle();
    return this.text(".outcome");
  }
}
