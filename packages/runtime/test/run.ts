// Runs small programs on the interpreter, for tests.
import { run } from "../../interpreter/test/run.ts";

const CALL = /call (\S+) (\(.*?\) )?(@\w+)\((.*)\)/g;

/** Declares, by the types of its call, each function that the code calls and that `globals` lacks. */
function declarationsFor(code: string, globals: string): Set<string> {
  const declarations = new Set<string>();
  for (const [, type, variadicParams, name, args] of code.matchAll(CALL)) {
    if (globals.includes(`${name}(`)) continue;
    const types = args!.split(", ").map((arg) => arg.split(" ")[0]);
    declarations.add(`declare ${type} ${name}${variadicParams ?? `(${types.join()})`}`);
  }
  return declarations;
}

/** Runs the instructions as `main`. Each `c"..."` in them stands for a pointer to that string. */
export function runMain(body: string, globals = "") {
  const strings: string[] = [];
  const code = body.replace(/c"([^"]*)"/g, (_, text: string) => {
    strings.push(`@.s${strings.length} = constant [${text.length + 1} x i8] c"${text}\\00"`);
    return `ptr @.s${strings.length - 1}`;
  });
  const main = `define void @main() {\n${code}\nret void\n}`;
  return run([...strings, ...declarationsFor(code, globals), globals, main].join("\n"));
}

/** What the instructions print. They must end well. */
export function printed(body: string, globals = ""): string {
  const { fault, stdout } = runMain(body, globals);
  if (fault) throw fault;
  return stdout;
}

export const printf = (format: string, ...args: string[]): string =>
  `call i32 (ptr, ...) @printf(${[`c"${format}"`, ...args].join(", ")})`;
