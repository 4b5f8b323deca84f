// Runs a chapter once for each job, in a fresh instance, which makes its globals harmless.
import { Directory, File, PreopenDirectory } from "@bjorn3/browser_wasi_shim";
import type { Files, Outcome, Posted, Reply } from "./protocol";
import { Process, putFile, textStream } from "./wasi";

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

// A chapter begins each line of progress with this.
const WIPE_LINE = "\r\x1b[K";

const reply = (message: Reply) => postMessage(message);

// Reading a Blob is slow, so files are sent only when they change, and each is read once.
let files: Files = new Map();
const contents = new WeakMap<Blob, ArrayBuffer>();

function folderOfFiles(): PreopenDirectory {
  const root = new PreopenDirectory(".", new Map());
  for (const [path, blob] of files) {
    const bytes = contents.get(blob) ?? new FileReaderSync().readAsArrayBuffer(blob);
    contents.set(blob, bytes);
    putFile(root.dir, path, bytes);
  }
  return root;
}

function run({ module, args }: Posted): Outcome {
  const outcome: Outcome = { status: 1, output: "", errors: "", written: new Map() };
  const takeError = (text: string) => {
    if (text.startsWith(WIPE_LINE)) reply({ progress: text.slice(WIPE_LINE.length) });
    else outcome.errors += text;
  };
  try {
    const root = folderOfFiles();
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

onmessage = ({ data }: MessageEvent<Posted>) => {
  files = data.files ?? files;
  reply({ outcome: run(data) });
};
