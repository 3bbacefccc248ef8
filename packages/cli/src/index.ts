#!/usr/bin/env node
// The `phiddle` command: its subcommands, flags and help.
import { DEFAULT_SECONDS } from "@phiddle/engine/protocol";
import { Command, Option } from "commander";
import { version } from "../../../package.json";
import { batch } from "./batch.ts";
import { check, emit, EXIT_STATUS, link, run } from "./commands.ts";
import { addArgument, addGlobal, parseBase, parseDump, parseSeconds } from "./flags.ts";

/** Where `pnpm dev` serves the page. */
const LOCAL_PAGE = "http://127.0.0.1:5173/";

const EXAMPLES = `
Examples:
  phiddle run kernel.ll                            infer the inputs, run, and print the tensors
  phiddle run gcd.ll -f gcd --arg 1071 --arg 462   choose the function and its arguments
  phiddle run scale.ll --arg _ --arg 2.5           infer the first argument only
  phiddle run kernel.ll --engine interpreter       look for undefined behaviour
  clang -S -emit-llvm -o - a.c | phiddle check -   read standard input
  phiddle emit kernel.ll --to wat                  show the WebAssembly
  phiddle link kernel.ll                           print a link that opens it on the page

Exit statuses: ${Object.entries(EXIT_STATUS)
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

function functionCommand(name: string, description: string): Command {
  return sourceCommand(name, description)
    .option("-f, --function <name>", "the function; by default main, else the first", (text) => text.replace(/^@/, ""))
    .option("--reassociate", "let float reductions be reordered");
}

function inputsCommand(name: string, description: string): Command {
  return functionCommand(name, description)
    .addOption(new Option("-e, --engine <name>", "what runs it; wasm by default").choices(["wasm", "interpreter"]))
    .option("-a, --arg <value>", "the next argument: a number, JSON, @FILE of JSON, or _ to infer it", addArgument)
    .option("-g, --global <name=value>", "an external global's buffer: JSON or @FILE", addGlobal);
}

const json = new Option("--json", "print the whole reply as JSON");

inputsCommand("run", "run a function, and print its output and results").addOption(json).action(run);

sourceCommand("check", "parse and verify, and list the functions").addOption(json).action(check);

functionCommand("emit", "print the code in another form")
  .addOption(new Option("--to <form>", "the form").choices(["llvm", "dot", "wat", "wasm"]).makeOptionMandatory())
  .option("--passes <names>", "for llvm: passes to run, between commas, or 'default'", (text) => text.split(","))
  .option("-o, --output <file>", "write to a file")
  .addOption(json)
  .action(emit);

inputsCommand("link", "print a link that opens the function and its inputs on the page")
  .option("--base <url>", "the page's address", parseBase, LOCAL_PAGE)
  .action(link);

program.command("batch").description("answer one JSON request a line, until input ends").action(batch);

// A reader such as `head` may leave early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

await program.parseAsync();
