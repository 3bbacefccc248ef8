// Inputs from .npy, CSV and raw files. They are read once the engine has said which type of element the function takes.
import { readFile } from "node:fs/promises";
import type { NumberBuffer } from "@phiddle/engine/files";
import {
  type BufferValue,
  type InputDescription,
  type InputsView,
  isBuffer,
  type JsonValue,
  type Reply,
  type RunOptions,
} from "@phiddle/engine/protocol";
import type { EngineThread } from "./engine-thread.ts";
import { reasonOf } from "./errors.ts";

/** A class, so that no JSON, such as a link's, can name a file. */
export class DataFile {
  readonly path: string;

  constructor(path: string) {
    this.path = path;
  }
}

export interface InputFlags {
  readonly arg?: readonly (JsonValue | DataFile | null)[];
  readonly global?: Readonly<Record<string, BufferValue | DataFile>>;
}

const isFile = (value: unknown): value is DataFile => value instanceof DataFile;

/** What the files will give is left open. */
export function withoutFiles({ arg, global }: InputFlags): Pick<RunOptions, "args" | "globals"> {
  const isGiven = (entry: [string, unknown]): entry is [string, BufferValue] => !isFile(entry[1]);
  return {
    args: arg?.map((value) => (isFile(value) ? null : value)),
    globals: global && Object.fromEntries(Object.entries(global).filter(isGiven)),
  };
}

/** Gives the request as the files complete it, and its reply. An error's message is fit for the user. */
export async function askWithFiles<R extends Reply, Request extends RunOptions>(
  engine: EngineThread,
  request: Request,
  { arg = [], global = {} }: InputFlags,
): Promise<{ request: Request; reply: R }> {
  if (![...arg, ...Object.values(global)].some(isFile)) return { request, reply: await engine.reply<R>(request) };
  const inputs = await engine.reply<InputsView>(request, "viewInputs");
  const { status, diagnostics } = inputs;
  if (status !== "ok") return { request, reply: { status, diagnostics } as R };
  const args = request.args?.slice();
  const globals = { ...request.globals };
  for (const [index, value] of arg.entries()) {
    if (isFile(value)) args![index] = await load(value, inputs.args[index]);
  }
  for (const [name, value] of Object.entries(global)) {
    if (isFile(value)) globals[name] = await load(value, inputs.globals[name]);
  }
  const complete = { ...request, args, globals };
  return { request: complete, reply: await engine.reply<R>(complete) };
}

async function load({ path }: DataFile, input: InputDescription | undefined): Promise<BufferValue> {
  if (!input) throw new Error(`'${path}' is given for an input that the function does not have`);
  const { name, type, value } = input;
  if (!isBuffer(value) || value.dtype === "ptr") {
    throw new Error(`'${path}' cannot fill ${name}: this ${type} is not a buffer of numbers`);
  }
  const { readBuffer } = await import("@phiddle/engine/files");
  try {
    return readBuffer(path, await readFile(path), value as NumberBuffer);
  } catch (error) {
    throw new Error(`cannot read '${path}' for ${name}: ${reasonOf(error)}`, { cause: error });
  }
}
