/** Bundles the page. scripts/build-page runs it with the core, the version and the sources' hash. */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { build, type Loader, type Plugin } from "esbuild";

const [corePath = "", version = "", sources = ""] = process.argv.slice(2);
const libraries = new Set<string>();

function supplied(name: string, contents: string | Uint8Array, loader: Loader): Plugin {
  return {
    name,
    setup(bundler) {
      bundler.onResolve({ filter: new RegExp(`^built:${name}$`) }, ({ path }) => ({
        path,
        namespace: name,
      }));
      bundler.onLoad({ filter: /./, namespace: name }, () => ({ contents, loader }));
    },
  };
}

async function bundle(entry: string, plugins: Plugin[] = []): Promise<string> {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    plugins,
    bundle: true,
    minify: true,
    charset: "utf8",
    target: "es2022",
    legalComments: "none",
    metafile: true,
    write: false,
  });
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.entries(output.inputs));
  for (const [path, { bytesInOutput }] of inputs) {
    const folder = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0];
    if (folder && bytesInOutput) libraries.add(folder);
  }
  return outputFiles.map((file) => file.text).join("");
}

function licenceOf(folder: string): string {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name)) ?? "LICENSE";
  const notice = readFileSync(`${folder}/${file}`, "utf8").replaceAll("\r", "");
  return `${folder.replace(/.*node_modules\//, "")}\n\n${notice}`;
}

const script = await bundle("src/main.tsx", [
  supplied("core", gzipSync(readFileSync(corePath), { level: 9 }), "binary"),
  supplied("worker", await bundle("src/core/worker.ts"), "text"),
]);
const parts: Record<string, string> = {
  version,
  sources,
  script,
  hash: `sha256-${createHash("sha256").update(script).digest("base64")}`,
  style: await bundle("src/style.css"),
  licences: [...libraries].sort().map(licenceOf).join("\n\n").replaceAll("<", "&lt;"),
};
const template = readFileSync("src/page.html", "utf8");
process.stdout.write(template.replace(/\{\{(\w+)\}\}/g, (_, name: string) => parts[name] ?? ""));
