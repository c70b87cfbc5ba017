import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The browser that `variable` points to, or else the first of `names` on PATH. */
export function findBrowser(variable, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? onPath.find((path) => existsSync(path));
  if (!found) throw new Error(`Put ${names[0]} on PATH, or set ${variable} to the browser's path.`);
  return found;
}
