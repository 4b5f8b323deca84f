// Runs a chapter, or the marker, in a fresh instance for each job, so its globals are harmless.
import { Directory, File, PreopenDirectory } from "@bjorn3/browser_wasi_shim";
import { hostOf } from "./host";
import type { Files, Outcome, Posted, Reply } from "./protocol";
import { Process, putFile, textStream } from "./wasi";

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

// A chapter begins each line of progress with this.
const WIPE_LINE = "\r\x1b[K";

const reply = (message: Reply) => postMessage(message);

// Reading a Blob is slow, so files are sent only when they change, and each is read once.
let files: Files = new Map();
const contents = new WeakMap<Blob, ArrayBuffer>();

function bytesOf(file: Blob | Uint8Array): ArrayBuffer | Uint8Array {
  if (!(file instanceof Blob)) return file;
  const bytes = contents.get(file) ?? new FileReaderSync().readAsArrayBuffer(file);
  contents.set(file, bytes);
  return bytes;
}

function folderOfFiles(): PreopenDirectory {
  const root = new PreopenDirectory(".", new Map());
  for (const [path, file] of files) putFile(root.dir, path, bytesOf(file));
  return root;
}

function run({ module, args, out = "plots", compiler }: Posted): Outcome {
  const outcome: Outcome = { status: 1, output: "", errors: "", written: new Map() };
  const takeError = (text: string) => {
    if (text.startsWith(WIPE_LINE)) reply({ progress: text.slice(WIPE_LINE.length) });
    else outcome.errors += text;
  };
  try {
    const root = folderOfFiles();
    const streams = [textStream((text) => (outcome.output += text)), textStream(takeError)];
    const process = new Process(args, [...streams, root]);
    outcome.status = process.run(module, hostOf(process, root, compiler));
    const folder = root.dir.contents.get(out);
    for (const [name, file] of folder instanceof Directory ? folder.contents : [])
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
