// Runs a chapter once for each job, in a fresh instance, which makes its globals harmless.
import { Directory, File, PreopenDirectory } from "@bjorn3/browser_wasi_shim";
import type { Files, Job, Outcome, Reply } from "./protocol";
import { Process, putFile, textStream } from "./wasi";

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

// A chapter begins each line of progress with this.
const WIPE_LINE = "\r\x1b[K";

const reply = (message: Reply) => postMessage(message);

function folderOf(files: Files): PreopenDirectory {
  const root = new PreopenDirectory(".", new Map());
  for (const [path, blob] of files)
    putFile(root.dir, path, new FileReaderSync().readAsArrayBuffer(blob));
  return root;
}

function run({ module, args, files }: Job): Outcome {
  const outcome: Outcome = { status: 1, output: "", errors: "", written: new Map() };
  const takeError = (text: string) => {
    if (text.startsWith(WIPE_LINE)) reply({ progress: text.slice(WIPE_LINE.length) });
    else outcome.errors += text;
  };
  try {
    const root = folderOf(files);
    const streams = [textStream((text) => (outcome.output += text)), textStream(takeError)];
    outcome.status = new Process(args, [...streams, root]).run(module);
    const out = root.dir.contents.get("plots");
    for (const [name, file] of out instanceof Directory ? out.contents : [])
      if (file instanceof File) outcome.written.set(name, file.data.slice());
  } catch (error) {
    outcome.errors += `The program stopped: ${String(error)}`;
  }
  return outcome;
}

onmessage = ({ data }: MessageEvent<Job>) => reply({ outcome: run(data) });
