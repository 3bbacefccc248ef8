// Writes the .d.ts files of a module, and of those that its types need, so that they stand without the workspace.
import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { type Plugin, transformWithOxc } from "vite";

const SPECIFIER = /(?<=\bfrom ")[^"]+(?=";)/g;

export function declarations(entry: string): Plugin {
  return {
    name: "declarations",
    async generateBundle() {
      const paths = new Set([entry]);
      for (const path of paths) {
        const options = { typescript: { declaration: {} }, sourcemap: false };
        let source = (await transformWithOxc(await readFile(path, "utf8"), path, options)).declaration!;
        for (const specifier of new Set(source.match(SPECIFIER))) {
          const { id } = (await this.resolve(specifier, path))!;
          if (!id.endsWith(".ts")) this.error(`${path}: a public type must not need '${specifier}'`);
          paths.add(id);
          source = source.replaceAll(`"${specifier}"`, `"./${basename(id, ".ts")}.js"`);
        }
        this.emitFile({ type: "asset", fileName: `${basename(path, ".ts")}.d.ts`, source });
      }
    },
  };
}
