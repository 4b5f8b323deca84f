// A worker that runs only the newest job, and is replaced if it has to be stopped.
import type { Files, Job, Outcome, Posted, Reply } from "./protocol";
import source from "./worker.ts?source";

const WORKER_URL = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));

/** How long a job may keep a newer one waiting. */
const PATIENCE_MS = 700;

interface Order {
  job: Job;
  settle: (outcome?: Outcome) => void;
}

const sameFiles = (a: Files, b?: Files) =>
  a.size === b?.size && [...a].every(([path, blob]) => b.get(path) === blob);

const failure = (errors: string): Outcome => ({
  status: 1,
  output: "",
  errors,
  written: new Map(),
});

export class Runner {
  private worker?: Worker;
  /** The files that the worker has. */
  private files?: Files;
  private running?: Order;
  private waiting?: Order;
  private overrun?: number;
  private watchdog?: number;

  constructor(private readonly onProgress: (line: string) => void = () => undefined) {}

  /** Gives nothing if the job is stopped, or overtaken by a newer one. */
  run(job: Job): Promise<Outcome | undefined> {
    return new Promise((settle) => {
      this.waiting?.settle();
      this.waiting = { job, settle };
      if (this.running) this.overrun ??= window.setTimeout(() => this.abandon(), PATIENCE_MS);
      else this.advance();
    });
  }

  stop(): void {
    this.waiting?.settle();
    this.waiting = undefined;
    this.abandon();
  }

  private abandon(outcome?: Outcome): void {
    this.worker?.terminate();
    this.worker = this.files = undefined;
    this.advance(outcome);
  }

  private advance(outcome?: Outcome): void {
    clearTimeout(this.overrun);
    this.running?.settle(outcome);
    [this.running, this.waiting, this.overrun] = [this.waiting, undefined, undefined];
    if (this.running) this.post(this.running.job);
    this.watch();
  }

  private post(job: Job): void {
    const files = sameFiles(job.files, this.files) ? undefined : job.files;
    this.files = job.files;
    (this.worker ??= this.newWorker()).postMessage({ ...job, files } satisfies Posted);
  }

  private watch(): void {
    clearTimeout(this.watchdog);
    const seconds = this.running?.job.seconds;
    if (seconds === undefined) return;
    const errors = `Stopped after ${seconds} seconds. Is there a loop that never ends?`;
    const stop = () => this.abandon({ ...failure(errors), overran: true });
    this.watchdog = window.setTimeout(stop, 1000 * seconds);
  }

  private newWorker(): Worker {
    const worker = new Worker(WORKER_URL);
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (worker !== this.worker) return;
      if ("outcome" in data) this.advance(data.outcome);
      else this.onProgress(data.progress);
      this.watch();
    };
    worker.onerror = worker.onmessageerror = () =>
      this.abandon(failure("This browser could not run the program."));
    return worker;
  }
}
