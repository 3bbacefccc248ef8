// `run`, `check`, `emit` and `link`: a file and flags become a request, and its reply is printed.
import { writeFile } from "node:fs/promises";
import {
  type CheckReply,
  type EmitOptions,
  type EmitReply,
  encodeFragment,
  inferredPart,
  LONG_LINK_CHARACTERS,
  refusal,
  type Reply,
  type RunOptions,
  type RunReply,
  SNAPSHOT_VERSION,
  type SourceRequest,
  type Status,
} from "@phiddle/engine/protocol";
import { formatDiagnostics } from "./diagnostics.ts";
import { EngineThread } from "./engine-thread.ts";
import { reasonOf } from "./errors.ts";
import { nameOf, readRequest } from "./input.ts";
import { formatResults } from "./results.ts";
import { paintFor, printable } from "./terminal.ts";

export const EXIT_STATUS: Record<Status, number> = { ok: 0, invalid: 1, unsupported: 2, ub: 3, trap: 4, limit: 5 };

type Flags<Options> = Omit<Options, "source"> & { readonly json?: boolean };
type RunFlags = Flags<RunOptions> & { readonly arg?: RunOptions["args"]; readonly global?: RunOptions["globals"] };
type EmitFlags = Flags<EmitOptions> & { readonly output?: string };
type LinkFlags = RunFlags & { readonly base: string };

const { stdout, stderr } = process;

export async function run(path: string, { arg, global, ...flags }: RunFlags): Promise<void> {
  await answer<RunReply>(path, { command: "run", args: arg, globals: global, ...flags }, (reply) => {
    stdout.write(reply.stdout ?? "");
    stderr.write(reply.stderr ?? "");
    if (reply.status !== "ok") return;
    const paint = paintFor(stdout);
    const inferred = reply.inputs ? ", on inferred inputs (--json lists them)" : "";
    const heading = paint("dim", `@${printable(reply.function ?? "")} after a run on ${reply.engine}${inferred}`);
    const lineBreak = !reply.stdout || reply.stdout.endsWith("\n") ? "" : "\n";
    stdout.write(`${lineBreak}${heading}\n${formatResults(reply, paint)}`);
  });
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
    else stdout.write(product);
  });
}

/** Runs the function to learn its inputs. A run that fails is worth a link as well. */
export async function link(path: string, { arg, global, base, ...flags }: LinkFlags): Promise<void> {
  try {
    const request = await readRequest(path, { command: "run", args: arg, globals: global, ...flags });
    const { source, dump, args, globals = {}, engine, reassociate } = request;
    const reply = await ask<RunReply>(request);
    const edits = { args: args ?? reply.inputs?.args.map(() => null) ?? [], globals };
    const fragment = await encodeFragment({
      phiddle: SNAPSHOT_VERSION,
      source,
      dump,
      function: reply.function ?? request.function,
      edits: args || Object.keys(globals).length > 0 ? edits : undefined,
      inferred: reply.inputs && inferredPart(reply.inputs, edits),
      engine,
      reassociate,
    });
    const address = base + fragment;
    stdout.write(`${address}\n`);
    printDiagnostics(reply, path, source);
    if (address.length > LONG_LINK_CHARACTERS) stderr.write("warning: the link is too long for some chat tools\n");
  } catch (error) {
    fail(reasonOf(error));
  }
}

/** Asks the engine about a file, and prints the reply as JSON, or else through `show` and then its diagnostics. */
async function answer<R extends Reply>(
  path: string,
  { json, ...request }: { readonly command: string; readonly json?: boolean; readonly [flag: string]: unknown },
  show: (reply: R) => void | Promise<void>,
): Promise<void> {
  const { text, reply } = await askAbout(path, request);
  process.exitCode = EXIT_STATUS[reply.status];
  if (json) {
    stdout.write(`${JSON.stringify(reply)}\n`);
  } else {
    await show(reply as R);
    printDiagnostics(reply, path, text);
  }
}

async function askAbout(path: string, flags: object): Promise<{ text: string; reply: Reply }> {
  const engine = new EngineThread();
  engine.start();
  try {
    const request = await readRequest(path, flags);
    return { text: request.source, reply: await ask(request, engine) };
  } catch (error) {
    await engine.close();
    return { text: "", reply: refusal("invalid", reasonOf(error)) };
  }
}

async function ask<R extends Reply>(request: SourceRequest, engine = new EngineThread()): Promise<R> {
  const reply = await engine.reply<R>(request);
  await engine.close();
  return reply;
}

function printDiagnostics({ diagnostics }: Reply, path: string, text: string): void {
  stderr.write(formatDiagnostics(diagnostics, { name: nameOf(path), text }, paintFor(stderr)));
}

function fail(message: string): void {
  stderr.write(`error: ${message}\n`);
  process.exitCode = EXIT_STATUS.invalid;
}
