// Writes modules and data files as classic scripts, since a page that is opened as a file can
// fetch nothing: NAME.wasm as FOLDER/NAME.wasm.js, and the rest together as FOLDER/data.js.
// Usage: node notes/book/pack.mjs FOLDER FILE...
import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import process from "node:process";

const [folder = "", ...files] = process.argv.slice(2);
/** @type {Record<string, string>} */
const data = {};
for (const file of files) {
  if (file.endsWith(".wasm")) {
    const entry = `[${JSON.stringify(basename(file, ".wasm"))}] = "${readFileSync(file, "base64")}"`;
    writeFileSync(`${folder}/${basename(file)}.js`, `(window.downhillModules ??= {})${entry};\n`);
  } else data[file] = readFileSync(file, "utf8");
}
writeFileSync(`${folder}/data.js`, `window.downhillData = ${JSON.stringify(data)};\n`);
