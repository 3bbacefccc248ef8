#!/usr/bin/env node
// The `phiddle` command: its subcommands, flags and help.
import { DEFAULT_SECONDS, LANGUAGE_NAMES } from "@phiddle/protocol";
import { Command, Option } from "commander";
import { version } from "../../../package.json";
import { batch } from "./batch.ts";
import { check, emit, link, run } from "./commands.ts";
import { compare } from "./compare/index.ts";
import { reasonOf } from "./errors.ts";
import { fail } from "./exit.ts";
import {
  addArgument,
  addGlobal,
  parseBase,
  parseDump,
  parseFunction,
  parsePort,
  parseSeconds,
  parseStage,
  parseTrials,
  parseNamedRange,
} from "./input/flags.ts";
import { helpEpilogue } from "./help.ts";
import { DEFAULT_PORT, pageAt } from "./local-page.ts";
import { printableLines } from "./output/terminal.ts";

const program = new Command("phiddle")
  .description("Run a function of LLVM IR or MLIR with no harness, as WebAssembly SIMD or in a checking interpreter.")
  .version(version)
  .showHelpAfterError("Add --help to see the usage.")
  .configureOutput({ outputError: (message, write) => write(printableLines(message)) })
  .addHelpText("afterAll", ({ command }) => helpEpilogue(command.name()));

function sourceCommand(name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .argument("<file>", "the IR, clean or as it was pasted; a link or a saved .phiddle file; - for standard input")
    .addOption(new Option("--language <name>", "detected by default").choices(LANGUAGE_NAMES))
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
    .option(
      "-a, --arg <value>",
      "the next argument: a number, JSON, @FILE (.npy, .csv, .bin, JSON), or _ to infer it",
      addArgument,
    )
    .option("-g, --global <name=value>", "an external global's buffer: JSON or @FILE", addGlobal);
}

const jsonOption = new Option("--json", "print the whole reply as JSON");
const engineOption = new Option(
  "-e, --engine <name>",
  "that engine alone; by default wasm runs, and the interpreter checks it",
).choices(["wasm", "interpreter"]);
const prefixOption = new Option("--prefix <name>", "compare with the FileCheck lines of this prefix");

inputsCommand("run", "run a function, and print its output and results")
  .addOption(engineOption)
  .addOption(jsonOption)
  .action(run);

inputsCommand("compare", "run two functions on many inputs, and look for a difference", "every one that has a pair")
  .argument("[second]", "the IR after the change; by default the pairs are found in the first file")
  .option("--against <name>", "the second function; by default the first's namesake", parseFunction)
  .option("--against-dump <number>", "which dump of a pass log holds the second function", parseDump)
  .option("--stage <number>", "compare with this stage of Phiddle's optimiser, or with the 'last'", parseStage)
  .addOption(prefixOption.conflicts(["against", "againstDump", "stage"]))
  .option("--trials <number>", "how many inputs to try", parseTrials)
  .option("--ordinary", "a difference that needs poison, null or overlapping arguments is only a caveat")
  .option("--range <name=range>", "hold an input, or '*', to a range such as positive or 1..100", parseNamedRange)
  .option("--strict", "count a caveat as a difference")
  .addOption(jsonOption)
  .action(compare);

sourceCommand("check", "parse and verify, and list the functions").addOption(jsonOption).action(check);

functionCommand("emit", "print the code in another form")
  .addOption(new Option("--to <form>", "the form").choices(["llvm", "dot", "wat", "wasm"]).makeOptionMandatory())
  .option("--passes <names>", "for llvm: passes to run, between commas, or 'default'", (text) => text.split(","))
  .option("-o, --output <file>", "write to a file")
  .addOption(jsonOption)
  .action(emit);

inputsCommand("link", "print a link that opens the function and its inputs on the page")
  .addOption(engineOption)
  .option("--base <url>", "the page's address", parseBase, pageAt(DEFAULT_PORT))
  .action(link);

program
  .command("serve")
  .description("serve the playground to this machine, and open it")
  .option("-p, --port <number>", "the port; 0 for any that is free", parsePort, DEFAULT_PORT)
  .action(async ({ port }) => (await import("./serve.ts")).serve(port));

program.command("batch").description("answer one JSON request a line, until input ends").action(batch);

for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    // A reader such as `head` may leave early.
    if (error.code !== "EPIPE") fail(`cannot write the output: ${reasonOf(error)}`);
    process.exit();
  });
}

await program.parseAsync();
