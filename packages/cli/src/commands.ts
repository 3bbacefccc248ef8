// `run`, `check`, `emit` and `link`: a file and flags become a request, and its reply is printed.
import { writeFile } from "node:fs/promises";
import {
  type CheckReply,
  type EmitOptions,
  type EmitReply,
  encodeFragment,
  LONG_LINK_CHARACTERS,
  type Reply,
  type RunOptions,
  type RunView,
  type SourceRequest,
} from "@phiddle/protocol";
import { askWithFiles, givenInputs, type InputFlags } from "./input/data-files.ts";
import { formatDiagnostics } from "./output/diagnostics.ts";
import { EngineThread, type ViewCommand } from "./engine-thread.ts";
import { reasonOf, refusalOf } from "./errors.ts";
import { EXIT_STATUS, fail } from "./exit.ts";
import { nameOf, readRequest } from "./input/source.ts";
import { offerLink, snapshotOf } from "./links.ts";
import { formatResults } from "./output/results.ts";
import { jsonLine, paintFor, printable, writeText } from "./output/terminal.ts";

type Flags<Options> = Omit<Options, "source"> & { readonly json?: boolean };
type RunFlags = Flags<RunOptions> & InputFlags;
type EmitFlags = Flags<EmitOptions> & { readonly output?: string };
type LinkFlags = RunFlags & { readonly base: string };
type Question = InputFlags & { readonly command: string; readonly [flag: string]: unknown };

const { stdout, stderr } = process;

function runHeading({ function: name = "", engine, checked, isInferred }: RunView): string {
  const check = checked ? ", checked by the interpreter" : ", not checked";
  const inferred = isInferred ? ", on inferred inputs (--json lists them)" : "";
  return `@${printable(name)} after a run on ${engine}${engine === "wasm" ? check : ""}${inferred}`;
}

export async function run(path: string, flags: RunFlags): Promise<void> {
  const show = (view: RunView): void => {
    writeText(stdout, view.stdout ?? "");
    writeText(stderr, view.stderr ?? "");
    if (view.status !== "ok") return;
    const paint = paintFor(stdout);
    const lineBreak = !view.stdout || view.stdout.endsWith("\n") ? "" : "\n";
    stdout.write(`${lineBreak}${paint("dim", runHeading(view))}\n${formatResults(view, paint)}`);
  };
  await answer(path, { command: "run", ...flags }, show, flags.json ? undefined : "viewRun");
}

export async function check(path: string, flags: Flags<SourceRequest>): Promise<void> {
  await answer<CheckReply>(path, { command: "check", ...flags }, ({ status, functions = [], dumps = [] }) => {
    for (const [index, title] of dumps.entries()) stdout.write(`dump ${index}: ${printable(title)}\n`);
    if (status !== "ok") return;
    const lines = functions.map(({ name, blocks }) => `@${printable(name)}: ${blocks} block${blocks === 1 ? "" : "s"}`);
    stdout.write(`${lines.join("\n") || "no function has a body"}\n`);
  });
}

export async function emit(path: string, { output, ...flags }: EmitFlags): Promise<void> {
  if (flags.to === "wasm" && !output && !flags.json && stdout.isTTY) {
    return fail("a WebAssembly module is binary: write it to a file with --output, or read it with --to wat");
  }
  if (output && flags.json) return fail("--json prints to standard output: leave out --output");
  await answer<EmitReply>(path, { command: "emit", ...flags }, async ({ status, text, base64 = "" }) => {
    if (status !== "ok") return;
    const product = text ?? Buffer.from(base64, "base64");
    if (output) await writeFile(output, product).catch((error) => fail(`cannot write '${output}': ${reasonOf(error)}`));
    else if (text === undefined) stdout.write(product);
    else writeText(stdout, text);
  });
}

/** Runs the function to learn its inputs. A run that fails is worth a link as well. */
export async function link(path: string, { base, ...flags }: LinkFlags): Promise<void> {
  const { request, reply } = await askAbout<RunView>(path, { command: "run", ...flags }, "viewRun");
  printDiagnostics(reply, path, request?.source);
  if (!request) {
    process.exitCode = EXIT_STATUS.invalid;
    return;
  }
  try {
    const address = base + (await encodeFragment(snapshotOf(request, reply)));
    stdout.write(`${address}\n`);
    if (address.length > LONG_LINK_CHARACTERS) stderr.write("warning: the link is too long for some chat tools\n");
  } catch (error) {
    fail(reasonOf(error));
  }
}

/** Asks the engine about a file, and prints the reply as JSON, or else through `show` and then its diagnostics. */
async function answer<R extends Reply>(
  path: string,
  { json, ...question }: Question & { readonly json?: boolean },
  show: (reply: R) => void | Promise<void>,
  command?: ViewCommand,
): Promise<void> {
  const { request, reply } = await askAbout<R>(path, question, command);
  process.exitCode = EXIT_STATUS[reply.status];
  if (json) {
    stdout.write(jsonLine(JSON.stringify(reply)));
  } else {
    await show(reply);
    printDiagnostics(reply, path, request?.source);
  }
  if (request && reply.internal) stderr.write(await offerLink(snapshotOf(request, reply)));
}

/** There is no request if a file cannot be read. */
async function askAbout<R extends Reply>(
  path: string,
  { arg, global, ...flags }: Question,
  command?: ViewCommand,
): Promise<{ request?: RunOptions; reply: R }> {
  const engine = new EngineThread();
  void engine.start();
  try {
    const request = await readRequest(path, { ...flags, ...(await givenInputs({ arg, global })) });
    return await askWithFiles<R, RunOptions>(engine, request, { arg, global }, command);
  } catch (error) {
    return { reply: refusalOf(error) as R };
  } finally {
    await engine.close();
  }
}

function printDiagnostics({ diagnostics }: Reply, path: string, text = ""): void {
  stderr.write(formatDiagnostics(diagnostics, { name: nameOf(path), text }, paintFor(stderr)));
}
