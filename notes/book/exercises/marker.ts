// Asks tests/grader/page/marker.c to mark, build or take apart the chapter's file.
import { packedModule } from "../live/modules";
import type { Files, Outcome } from "../live/protocol";
import { Runner } from "../live/runner";
import { fetchToolchain, type Progress, type Toolchain } from "./fetching";

export interface Mark {
  name: string;
  verdict: "correct" | "not written yet" | "wrong" | "did not finish" | "does not compile";
  points: number;
  possible: number;
  feedback: string;
}

export interface Marks {
  marks: Mark[];
  /** What concerns the whole file. */
  remarks: string;
}

export interface Loaded {
  /** For each exercise in order, or "" where the file has no such function. */
  pieces: string[];
  /** Whether they are all that was changed in the file. */
  whole: boolean;
}

/** A newer request took the place of this one. */
export class Overtaken extends Error {}

// The marker stops a probe itself. This is for what it can't, such as a call to sleep().
const MOST_SECONDS = 120;

export class Marker {
  private readonly runner = new Runner();
  private readonly optimizer = new Runner();
  private module?: Promise<WebAssembly.Module | undefined>;
  private toolchain?: Promise<Toolchain>;
  private progress: Progress = () => undefined;
  readonly program: string;

  /** `folder` is such as "12-adam". */
  constructor(private readonly folder: string) {
    this.program = folder.replace(/^\d+-/, "");
  }

  /** Fetches the compiler, unless that is done or under way. A failure is tried again. */
  fetch(progress = this.progress): Promise<Toolchain> {
    this.progress = progress;
    return (this.toolchain ??= fetchToolchain(this.program, (...done) =>
      this.progress(...done),
    ).catch((error: unknown) => {
      this.toolchain = undefined;
      const cause = error instanceof Error ? error.message : String(error);
      throw new Error(`The compiler could not be fetched: ${cause}.`);
    }));
  }

  async check(source: string, exercises: string[]): Promise<Marks> {
    const { output } = await this.ask(this.runner, ["check", ...exercises], source);
    return JSON.parse(output) as Marks;
  }

  async build(source: string, optimized: boolean): Promise<WebAssembly.Module> {
    this.optimizer.stop();
    const [runner, flags] = optimized
      ? [this.optimizer, ["-O2", "-msimd128"]]
      : [this.runner, ["-O0"]];
    const { written } = await this.ask(runner, ["build", ...flags], source);
    if (optimized) runner.stop();
    return WebAssembly.compile(written.get("lesson") ?? new Uint8Array());
  }

  /** This needs no compiler. */
  async load(file: Blob, blank: string): Promise<Loaded> {
    const files: Files = new Map([[`tests/${this.folder}/blank.c`, new Blob([blank])]]);
    const { output } = await this.ask(this.runner, ["load"], file, { files });
    return JSON.parse(output) as Loaded;
  }

  private async ask(
    runner: Runner,
    [task = "", ...args]: string[],
    source: BlobPart,
    given?: Pick<Toolchain, "files">,
  ): Promise<Outcome> {
    const tools = given ?? (await this.fetch());
    const module = await (this.module ??= packedModule("marker"));
    if (!module) throw new Error("This copy of the book was built without its modules.");
    const path = `chapters/${this.folder}/${this.program}.c`;
    const outcome = await runner.run({
      ...tools,
      module,
      args: ["marker", task, this.folder, ...args],
      files: new Map(tools.files).set(path, new Blob([source])),
      out: "built",
      seconds: MOST_SECONDS,
    });
    if (!outcome) throw new Overtaken();
    if (outcome.status !== 0) throw new Error(outcome.errors.replace(/^marker: /, "").trim());
    return outcome;
  }
}
