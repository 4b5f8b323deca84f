// What passes between the page, its workers and a chapter's program.

/** An option, as --describe gives it. */
export interface Option {
  name: string;
  kind: "number" | "count" | "vector" | "choice" | "formula" | "file" | "flag" | "text";
  help: string;
  value: Value;
  choices?: string[];
  slider?: { low: number; high: number; scale: "log" | "linear" };
  repeatable?: true;
  cosmetic?: true;
}

export type Value = number | number[] | string | boolean | null;

export interface Description {
  command: string;
  figures: { name: string; options: string[]; slow?: true }[];
  checks: { name: string }[];
  options: Option[];
}

/** Files by their paths, in a folder that exists only in memory. */
export type Files = Map<string, Blob | Uint8Array>;

export interface Job {
  module: WebAssembly.Module;
  args: string[];
  files: Files;
  /** The folder whose files come back, if it is not `plots`. */
  out?: string;
  /** How long it may go with no sign of progress, if not for ever. */
  seconds?: number;
  /** LLVM, for the marker to run. */
  compiler?: WebAssembly.Module;
}

/** A job as its worker gets it. With no files, they are those of the last job. */
export type Posted = Omit<Job, "files"> & { files: Files | undefined };

export interface Outcome {
  status: number;
  output: string;
  errors: string;
  /** What it wrote in its --out folder. */
  written: Map<string, Uint8Array<ArrayBuffer>>;
  /** It was stopped, as its seconds had passed. */
  overran?: true;
}

export type Reply = { progress: string } | { outcome: Outcome };
