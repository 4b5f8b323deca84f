// Bundles each notes/book/NAME/main.ts as FOLDER/NAME.js, a classic script, since a page that
// is opened as a file can load no other kind.
// Usage: node notes/book/bundle.mjs FOLDER MAIN...
import { build } from "esbuild";
import { basename, dirname, resolve } from "node:path";
import process from "node:process";

/** @satisfies {import("esbuild").BuildOptions} */
const shared = { bundle: true, minify: true, target: "es2022", logLevel: "warning" };

// `import text from "./worker.ts?source"` gives that file's own bundle, to make a worker from.
/** @type {import("esbuild").Plugin} */
const source = {
  name: "source",
  setup(bundler) {
    bundler.onResolve({ filter: /\?source$/ }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path.replace("?source", "")),
      namespace: "source",
    }));
    bundler.onLoad({ filter: /./, namespace: "source" }, async ({ path }) => {
      const { outputFiles } = await build({ ...shared, entryPoints: [path], write: false });
      return { contents: outputFiles[0]?.text, loader: "text" };
    });
  },
};

const [outdir, ...mains] = process.argv.slice(2);
const entryPoints = mains.map((main) => ({ in: main, out: basename(dirname(main)) }));
await build({ ...shared, entryPoints, outdir, plugins: [source] });
