// Runs each experiment of a reader's build, and puts what it prints in place of the book's output.
import { make } from "../live/dom";
import { bundledData, OWN_SECONDS } from "../live/modules";
import type { Description, Outcome } from "../live/protocol";
import { styledLines } from "../live/report";
import { Runner } from "../live/runner";
import { Overtaken } from "./marker";

export interface Tally {
  claims: number;
  failures: { statement: string; shownAt?: HTMLElement }[];
  /** Each experiment that did not reach its end, and what it said. */
  unfinished: { name: string; errors: string }[];
}

const outputs = [...document.querySelectorAll<HTMLElement>("[data-output]")].map((element) => ({
  element,
  printed: [...element.childNodes],
}));
const runner = new Runner();

export function restoreOutputs(): void {
  runner.stop();
  for (const { element, printed } of outputs) {
    element.replaceChildren(...printed);
    element.classList.remove("own");
  }
}

function showSections({ output }: Outcome, tally: Tally): void {
  for (const section of output.split(/^== /m)) {
    const [title, ...lines] = section.trimEnd().split("\n");
    const shownAt = outputs.find(({ element }) => element.dataset.output === title)?.element;
    const listing = make("code", {}, ...styledLines(lines));
    shownAt?.replaceChildren(make("pre", { className: "text" }, listing));
    shownAt?.classList.add("own");
    tally.claims += section.match(/^\[(holds|FAILS)\]/gm)?.length ?? 0;
    for (const [, statement = ""] of section.matchAll(/^\[FAILS\] (.*(?:\n {8}.*)*)/gm))
      tally.failures.push({ statement: statement.replace(/\s+/g, " "), shownAt });
  }
}

/** `module` gives the best build so far. One experiment that never ends stops the rest. */
export async function runExperiments(name: string, module: () => WebAssembly.Module) {
  const [files, seconds] = [bundledData(), OWN_SECONDS];
  const run = async (...args: string[]) => {
    const outcome = await runner.run({ module: module(), args: [name, ...args], files, seconds });
    if (!outcome) throw new Overtaken();
    return outcome;
  };
  restoreOutputs();
  const tally: Tally = { claims: 0, failures: [], unfinished: [] };
  const description = await run("--describe");
  if (description.status !== 0) throw new Error(description.errors.trim());
  const { figures, checks } = JSON.parse(description.output) as Description;
  for (const experiment of [...checks, ...figures]) {
    const outcome = await run(`--only=${experiment.name}`, "--svg=24");
    if (outcome.written.has("description.json")) showSections(outcome, tally);
    else tally.unfinished.push({ name: experiment.name, errors: outcome.errors.trim() });
    if (outcome.overran) break;
  }
  return tally;
}
