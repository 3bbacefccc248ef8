// The examples and exit statuses at the end of each `--help`.
import { EXIT_STATUS } from "./exit.ts";

type HelpExample = readonly [command: string, purpose: string];

const EXAMPLES: Record<string, readonly HelpExample[]> = {
  run: [
    ["phiddle run kernel.ll", "infer the inputs, run, and print the tensors"],
    ["phiddle run gcd.ll -f gcd -a 1071 -a 462", "choose the function and arguments"],
    ["phiddle run scale.ll -a @x.npy -a _", "read one argument, infer the other"],
    ["phiddle run kernel.ll -e interpreter", "look for undefined behaviour"],
  ],
  compare: [
    ["phiddle compare before.ll after.ll", "look for inputs on which they differ"],
    ["phiddle compare test.ll", "against CHECK lines, or @src and @tgt"],
    ["phiddle compare k.ll -f slow --against fast", "two functions of one file"],
  ],
  check: [
    ["phiddle check kernel.mlir", "show errors, or list the functions"],
    ["clang -S -emit-llvm -o - a.c | phiddle check -", "read standard input"],
  ],
  emit: [
    ["phiddle emit kernel.ll --to wat", "show the WebAssembly"],
    ["phiddle emit kernel.ll --to wasm -o k.wasm", "write a module that stands alone"],
    ["phiddle emit kernel.mlir --to llvm", "lower MLIR"],
  ],
  link: [
    ["phiddle link kernel.ll", "print a link to the page of `serve`"],
    ["phiddle link kernel.ll --base https://example.org/", "to a page elsewhere"],
  ],
  serve: [
    ["phiddle serve", "open the playground"],
    ["phiddle serve --port 8080", "on another port"],
  ],
  batch: [["phiddle batch < requests.jsonl", 'each like {"command":"run","source":"..."}']],
};

/** For the program itself, the first example of each command. */
export function helpEpilogue(name: string): string {
  const examples = EXAMPLES[name] ?? Object.values(EXAMPLES).map(([first]) => first!);
  const width = Math.max(...examples.map(([command]) => command.length));
  const lines = examples.map(([command, purpose]) => `  ${command.padEnd(width)}  ${purpose}`);
  const statuses = Object.entries(EXIT_STATUS).map(([status, code]) => `${code} ${status}`);
  return `\nExamples:\n${lines.join("\n")}\n\nExit statuses:\n  ${statuses.join(", ")}`;
}
