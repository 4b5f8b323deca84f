// Serves a built book on loopback, until it is interrupted.
// Usage: node notes/book/serve.mjs FOLDER PORT
import { context } from "esbuild";
import { existsSync } from "node:fs";
import process from "node:process";

const [servedir = "", port = ""] = process.argv.slice(2);
try {
  if (!existsSync(`${servedir}/index.html`)) throw new Error("it has no index.html");
  if (!/^\d+$/.test(port)) throw new Error("that is not a number");
  const server = await context({ logLevel: "silent" });
  const address = await server.serve({ servedir, host: "127.0.0.1", port: Number(port) });
  process.stdout.write(`Open http://127.0.0.1:${address.port}/ in a browser. Ctrl+C stops it.\n`);
} catch (error) {
  const cause = error instanceof Error ? error.message : String(error);
  process.stderr.write(`Cannot serve ${servedir} on port ${port}: ${cause}\n`);
  process.exit(1);
}
