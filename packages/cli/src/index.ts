#!/usr/bin/env node
// The `phiddle` command: its subcommands, flags and help.
import { DEFAULT_SECONDS } from "@phiddle/engine/protocol";
import { Command, Option } from "commander";
import { version } from "../../../package.json";
import { batch } from "./batch.ts";
import { check, emit, EXIT_STATUS, link, run } from "./commands.ts";
import { compare, VERDICT_STATUS } from "./compare/index.ts";
import {
  addArgument,
  addGlobal,
  parseBase,
  parseDump,
  parseFunction,
  parseSeconds,
  parseStage,
  parseTrials,
} from "./flags.ts";

/** Where `pnpm dev` serves the page. */
const LOCAL_PAGE = "http://127.0.0.1:5173/";

const EXAMPLES = `
Examples:
  phiddle run kernel.ll                            infer the inputs, run, and print the tensors
  phiddle run gcd.ll -f gcd --arg 1071 --arg 462   choose the function and its arguments
  phiddle run scale.ll --arg _ --arg 2.5           infer the first argument only
  phiddle run kernel.ll --engine interpreter       look for undefined behaviour
  clang -S -emit-llvm -o - a.c | phiddle check -   read standard input
  phiddle compare before.ll after.ll               look for inputs on which they differ
  phiddle compare test.ll                          each function against its CHECK lines, or @src against @tgt
  phiddle emit kernel.ll --to wat                  show the WebAssembly
  phiddle link kernel.ll                           print a link that opens it on the page

Exit statuses: ${Object.entries({ ...EXIT_STATUS, ...VERDICT_STATUS })
  .map(([status, code]) => `${code} ${status}`)
  .join(", ")}`;

const program = new Command("phiddle")
  .description("Run a function of LLVM IR with no harness, as WebAssembly SIMD or in a checking interpreter.")
  .version(version)
  .showHelpAfterError("Add --help to see the usage.")
  .addHelpText("afterAll", EXAMPLES);

function sourceCommand(name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .argument("<file>", "the IR, clean or as it was pasted; a link or a saved .phiddle file; - for standard input")
    .addOption(new Option("--language <name>", "detected by default").choices(["llvm", "mlir"]))
    .option("--dump <number>", "which dump of a pass log, as check lists them; the last by default", parseDump)
    .option("--seconds <number>", "the time limit", parseSeconds, DEFAULT_SECONDS);
}

function functionCommand(name: string, description: string, byDefault = "main, else the first"): Command {
  return sourceCommand(name, description)
    .option("-f, --function <name>", `the function; by default ${byDefault}`, parseFunction)
    .option("--reassociate", "let float reductions be reordered");
}

function inputsCommand(name: string, description: string, byDefault?: string): Command {
  return functionCommand(name, description, byDefault)
    .option("-a, --arg <value>", "the next argument: a number, JSON, @FILE of JSON, or _ to leave it open", addArgument)
    .option("-g, --global <name=value>", "an external global's buffer: JSON or @FILE", addGlobal);
}

const json = new Option("--json", "print the whole reply as JSON");
const engine = new Option("-e, --engine <name>", "what runs it; wasm by default").choices(["wasm", "interpreter"]);
const prefix = new Option("--prefix <name>", "compare with the FileCheck lines of this prefix");

inputsCommand("run", "run a function, and print its output and results").addOption(engine).addOption(json).action(run);

inputsCommand("compare", "run two functions on many inputs, and look for a difference", "every one that has a pair")
  .argument("[second]", "the IR after the change; by default the pairs are found in the first file")
  .option("--against <name>", "the second function; by default the first's namesake", parseFunction)
  .option("--against-dump <number>", "which dump of a pass log holds the second function", parseDump)
  .option("--stage <number>", "compare with this stage of Phiddle's optimiser, or with the 'last'", parseStage)
  .addOption(prefix.conflicts(["against", "againstDump", "stage"]))
  .option("--trials <number>", "how many inputs to try", parseTrials)
  .option("--strict", "count a difference that needs poison or overlapping arguments")
  .addOption(json)
  .action(compare);

sourceCommand("check", "parse and verify, and list the functions").addOption(json).action(check);

functionCommand("emit", "print the code in another form")
  .addOption(new Option("--to <form>", "the form").choices(["llvm", "dot", "wat", "wasm"]).makeOptionMandatory())
  .option("--passes <names>", "for llvm: passes to run, between commas, or 'default'", (text) => text.split(","))
  .option("-o, --output <file>", "write to a file")
  .addOption(json)
  .action(emit);

inputsCommand("link", "print a link that opens the function and its inputs on the page")
  .addOption(engine)
  .option("--base <url>", "the page's address", parseBase, LOCAL_PAGE)
  .action(link);

program.command("batch").description("answer one JSON request a line, until input ends").action(batch);

// A reader such as `head` may leave early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

await program.parseAsync();
