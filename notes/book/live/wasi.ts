// Starting a WebAssembly program among files that exist only in memory. For workers.
import { ConsoleStdout, Directory, File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";
import type { Fd } from "@bjorn3/browser_wasi_shim";

/** Saves a file under `root`, and makes the folders on its path. */
export function putFile(root: Directory, path: string, bytes: ArrayBuffer | Uint8Array): void {
  const parts = path.split("/");
  let folder = root;
  for (const part of parts.slice(0, -1)) {
    const inner = folder.contents.get(part);
    folder.contents.set(part, (folder = inner instanceof Directory ? inner : new Directory([])));
  }
  folder.contents.set(parts.at(-1) ?? path, new File(bytes));
}

export function textStream(take: (text: string) => void): ConsoleStdout {
  const decoder = new TextDecoder();
  return new ConsoleStdout((bytes) => take(decoder.decode(bytes, { stream: true })));
}

export class Process {
  private readonly wasi: WASI;

  /** `descriptors` follow standard input, which is empty. */
  constructor(
    private readonly args: string[],
    descriptors: Fd[],
  ) {
    this.wasi = new WASI(args, [], [new OpenFile(new File([])), ...descriptors], { debug: false });
  }

  get memory(): ArrayBuffer {
    return this.wasi.inst.exports.memory.buffer;
  }

  /** Runs a fresh instance, and gives its exit status. A trap is thrown. */
  run(module: WebAssembly.Module, env: WebAssembly.ModuleImports = {}): number {
    // The library counts the arguments' characters, and a θ is more than one byte.
    const args_sizes_get = (count: number, size: number) => {
      const memory = new DataView(this.memory);
      memory.setUint32(count, this.args.length, true);
      memory.setUint32(size, new TextEncoder().encode(this.args.join(" ")).length + 1, true);
      return 0;
    };
    const imports = { wasi_snapshot_preview1: { ...this.wasi.wasiImport, args_sizes_get }, env };
    const instance = new WebAssembly.Instance(module, imports);
    return this.wasi.start(instance as unknown as WASI["inst"] & Parameters<WASI["start"]>[0]);
  }
}
