// Brings to life each <figure id="NAME" data-program="adam"> that its program describes.
import { LiveFigure, type Program } from "./figure";
import { bundledData, packedModule, useModule } from "./modules";
import type { Description } from "./protocol";
import { Runner } from "./runner";

const elements = [...document.querySelectorAll<HTMLElement>("figure[data-program]")];
const figures = new Map<HTMLElement, LiveFigure>();
const data = bundledData();
let newest: Program | undefined;

async function describe({ name, module }: Program): Promise<Description | undefined> {
  const runner = new Runner();
  const outcome = await runner.run({ module, args: [name, "--describe"], files: data });
  runner.stop();
  return outcome?.status === 0 ? (JSON.parse(outcome.output) as Description) : undefined;
}

async function enliven(program: Program): Promise<void> {
  const description = await describe(program);
  if (program !== newest) return;
  const drawings = elements.map(async (element) => {
    const entry = description?.figures.find(({ name }) => name === element.id);
    if (!description || !entry || element.dataset.program !== program.name) return;
    const options = entry.options.flatMap((name) =>
      description.options.filter((o) => o.name === name),
    );
    const figure = figures.get(element) ?? new LiveFigure(element, program, options, !!entry.slow);
    figures.set(element, figure);
    await figure.use(program);
  });
  await Promise.all(drawings);
  document.documentElement.dataset.figures = "drawn";
}

document.addEventListener("downhill-module", ({ detail: { program, module, build } }) => {
  void enliven((newest = { name: program, module, data, build }));
});

// A file that is dropped anywhere goes to the nearest figure that takes one.
function nearestTaker({ dataTransfer, target, y }: DragEvent): LiveFigure | undefined {
  const ownInput = target instanceof HTMLInputElement && target.type === "file";
  if (ownInput || !dataTransfer?.types.includes("Files")) return undefined;
  const distance = ({ element }: LiveFigure) => {
    const { top, bottom } = element.getBoundingClientRect();
    return Math.max(top - y, y - bottom);
  };
  const takers = [...figures.values()].filter(({ fileOption }) => fileOption);
  return takers.sort((a, b) => distance(a) - distance(b))[0];
}

for (const type of ["dragover", "dragleave", "drop"] as const)
  document.addEventListener(type, (event) => {
    const taker = event.defaultPrevented ? undefined : nearestTaker(event);
    for (const [element, figure] of figures)
      element.classList.toggle("taking", figure === taker && type === "dragover");
    if (!taker?.fileOption) return;
    event.preventDefault();
    if (type !== "drop") return;
    taker.element.scrollIntoView({ block: "nearest" });
    taker.change(taker.fileOption, [...(event.dataTransfer?.files ?? [])]);
  });

for (const program of new Set(elements.map(({ dataset }) => dataset.program ?? "")))
  void packedModule(program).then((module) => module && useModule(program, module));
