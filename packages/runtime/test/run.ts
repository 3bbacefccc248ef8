// Runs small programs on the interpreter, for tests.
import { run } from "../../interpreter/test/run.ts";

export { programOf, resultOf, run } from "../../interpreter/test/run.ts";

/** Runs the instructions as `main`. Each `c"..."` in them stands for a pointer to that string. */
export function runMain(body: string, globals = "") {
  const strings: string[] = [];
  const code = body.replace(/c"([^"]*)"/g, (_, text: string) => {
    strings.push(`@.s${strings.length} = constant [${text.length + 1} x i8] c"${text}\\00"`);
    return `ptr @.s${strings.length - 1}`;
  });
  const declarations = new Set(
    [...code.matchAll(/call (\S+) (\(.*?\) )?(@\w+)\((.*)\)/g)]
      .filter(([, , , name]) => !globals.includes(`${name}(`))
      .map(([, type, params, name, args]) => {
        const types =
          params ??
          `(${args!
            .split(", ")
            .map((arg) => arg.split(" ")[0])
            .join()})`;
        return `declare ${type} ${name}${types}`;
      }),
  );
  return run([...strings, ...declarations, globals, `define void @main() {\n${code}\nret void\n}`].join("\n"));
}

/** What the instructions print. They must end well. */
export function printed(body: string, globals = ""): string {
  const { fault, stdout } = runMain(body, globals);
  if (fault) throw fault;
  return stdout;
}

export const printf = (format: string, ...args: string[]): string =>
  `call i32 (ptr, ...) @printf(${[`c"${format}"`, ...args].join(", ")})`;
