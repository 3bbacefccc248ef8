// Finds the browsers that the tests drive.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export function findOnPath(names: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find((path) => existsSync(path));
}
