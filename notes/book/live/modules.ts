// The chapters as WebAssembly, and the data that they read. pack.mjs writes both as scripts.
import type { Files } from "./protocol";

declare global {
  interface Window {
    downhillModules?: Record<string, string>;
    downhillData?: Record<string, string>;
  }
  interface DocumentEventMap {
    "downhill-module": CustomEvent<{ program: string; module: WebAssembly.Module; build?: symbol }>;
  }
}

/** How long a reader's own build may run with no sign of progress. */
export const OWN_SECONDS = 30;

/**
 * Redraws the page's figures of a program, such as "adam", with this module. Any script may.
 * A `build` marks it as the reader's own, and is shared by modules that have the same source.
 */
export function useModule(program: string, module: WebAssembly.Module, build?: symbol): void {
  const detail = { program, module, build };
  document.dispatchEvent(new CustomEvent("downhill-module", { detail }));
}

/** The module that the book was built with, if it has one. */
export async function packedModule(program: string): Promise<WebAssembly.Module | undefined> {
  const packed = window.downhillModules?.[program];
  if (packed === undefined) return undefined;
  return WebAssembly.compile(Uint8Array.from(atob(packed), (byte) => byte.charCodeAt(0)));
}

export const bundledData = (): Files =>
  new Map(
    Object.entries(window.downhillData ?? {}).map(([path, text]) => [path, new Blob([text])]),
  );
