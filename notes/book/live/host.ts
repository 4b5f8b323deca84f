// host_run(), by which the marker starts the compiler and the probes. See tests/grader/page/host.h.
import { ConsoleStdout, File, wasi, type PreopenDirectory } from "@bjorn3/browser_wasi_shim";
import { Process, putFile } from "./wasi";

const [TRAPPED, FLOODED] = [-1, -2];

// Chromium keeps ten frames, which may all be the C library's.
Object.assign(Error, { stackTraceLimit: 40 });

class Flood extends Error {}

class Capture extends ConsoleStdout {
  private readonly chunks: Uint8Array[] = [];
  private size = 0;

  constructor(mostBytes: number) {
    super((bytes) => {
      if (this.size + bytes.length > mostBytes) throw new Flood();
      this.chunks.push(bytes.slice());
      this.size += bytes.length;
    });
  }

  // This answer ends the C library's search for folders, where any other ends the program.
  override fd_prestat_get = () => ({ ret: wasi.ERRNO_BADF, prestat: null });

  get bytes(): Uint8Array {
    const all = new Uint8Array(this.size);
    this.chunks.reduce((at, chunk) => (all.set(chunk, at), at + chunk.length), 0);
    return all;
  }
}

/** The message, and then the frames of the program that trapped, but not of those who started it. */
function describeTrap(error: unknown): string {
  const stack = (error instanceof Error && error.stack) || "";
  return `${String(error)}\n${/(.*wasm-function.*\n)+/.exec(stack)?.[0] ?? ""}`;
}

export function hostOf(marker: Process, root: PreopenDirectory, llvm?: WebAssembly.Module) {
  const modules = new WeakMap<File, WebAssembly.Module>();
  const moduleAt = (path: string) => {
    const file = root.dir.contents.get(path);
    if (!(file instanceof File)) throw new Error(`there is no program called ${path}`);
    if (!modules.has(file)) modules.set(file, new WebAssembly.Module(file.data.slice()));
    return modules.get(file) as WebAssembly.Module;
  };

  function host_run(command: number, length: number, channel: number, mostBytes: number): number {
    const text = new TextDecoder().decode(new Uint8Array(marker.memory, command, length));
    const [name = "", ...args] = text.split("\n").slice(0, -1);
    const [output, errors] = [new Capture(mostBytes), new Capture(mostBytes)];
    const streams = [1, 2, 3].map((descriptor) => (descriptor === channel ? output : errors));
    // Only the compiler sees the files.
    const [module, descriptors] =
      name === "llvm" && llvm ? [llvm, [...streams.slice(0, 2), root]] : [moduleAt(name), streams];
    try {
      return new Process([name, ...args], descriptors).run(module);
    } catch (error) {
      putFile(root.dir, "trap", new TextEncoder().encode(describeTrap(error)));
      return error instanceof Flood ? FLOODED : TRAPPED;
    } finally {
      putFile(root.dir, "output", output.bytes);
      putFile(root.dir, "errors", errors.bytes);
    }
  }
  return { host_run };
}
