// The compiler and a chapter's sources, fetched from the book's own folder.
import { parseTar } from "nanotar";
import type { Files } from "../live/protocol";

/** `total` is 0 where the host doesn't say. */
export type Progress = (bytes: number, total: number) => void;

/** The files are gzipped, and not named .gz, since some hosts would unpack those on the way. */
async function unpacked(path: string, progress?: Progress): Promise<ReadableStream> {
  const { ok, status, body, headers } = await fetch(path);
  if (!ok || !body) throw new Error(`the host answered ${status} for ${path}`);
  let bytes = 0;
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(chunk, output) {
      progress?.((bytes += chunk.length), Number(headers.get("content-length")));
      output.enqueue(chunk);
    },
  });
  return body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
}

async function filesIn(archive: string): Promise<Files> {
  const entries = parseTar(await new Response(await unpacked(archive)).arrayBuffer());
  const files = entries.filter(({ type }) => type === "file");
  return new Map(files.map(({ name, data }) => [name, data ?? new Uint8Array()]));
}

export interface Toolchain {
  compiler: WebAssembly.Module;
  files: Files;
}

/** The small files come first, so that no progress is reported after a failure. */
export async function fetchToolchain(program: string, progress: Progress): Promise<Toolchain> {
  const archives = await Promise.all(["compiler/system.bin", `${program}-kit.bin`].map(filesIn));
  const bytes = await unpacked("compiler/llvm.bin", progress);
  const headers = { "content-type": "application/wasm" };
  const compiler = await WebAssembly.compileStreaming(new Response(bytes, { headers }));
  return { compiler, files: new Map(archives.flatMap((files) => [...files])) };
}
