// Inputs from files. JSON is read at once; .npy, CSV and raw bytes wait until the engine has said what the function takes.
import { decodeText } from "@phiddle/protocol/files";
import {
  type BufferValue,
  type Diagnostic,
  type InputsView,
  type JsonValue,
  type Reply,
  type RunOptions,
} from "@phiddle/protocol";
import { type EngineThread, type ViewCommand } from "../engine-thread.ts";
import { reasonOf } from "../errors.ts";
import { readBytes } from "./read-file.ts";

/** The reader of such files says what to do with an .npz. Any other file is JSON. */
const BUFFER_FILE = /\.(?:np[yz]|csv|tsv|txt|bin|raw)$/i;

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

const isBufferFile = (value: unknown): value is DataFile => value instanceof DataFile && BUFFER_FILE.test(value.path);

export function parseJson(text: string): JsonValue {
  try {
    return JSON.parse(text);
  } catch (error) {
    // Python writes these words, which JSON lacks.
    const advice = /NaN|Infinity/.test(text) ? ' Write "nan", "inf" and "-inf" as strings.' : "";
    throw new Error(`It is not JSON: ${reasonOf(error)}.${advice}`, { cause: error });
  }
}

async function readJson({ path }: DataFile): Promise<JsonValue> {
  try {
    return parseJson(decodeText(await readBytes(path, "json")));
  } catch (error) {
    throw new Error(`cannot read '${path}': ${reasonOf(error)}`, { cause: error });
  }
}

/** What files of buffers will give is left open. */
export async function givenInputs({ arg, global }: InputFlags): Promise<Pick<RunOptions, "args" | "globals">> {
  const valueOf = async (value: JsonValue | DataFile | null): Promise<JsonValue | null> => {
    if (!(value instanceof DataFile)) return value;
    return BUFFER_FILE.test(value.path) ? null : readJson(value);
  };
  const globals: Record<string, BufferValue> = {};
  for (const [name, value] of Object.entries(global ?? {})) {
    if (!isBufferFile(value)) globals[name] = (await valueOf(value)) as BufferValue;
  }
  return { args: arg && (await Promise.all(arg.map(valueOf))), globals: global && globals };
}

/** Gives the request as the files complete it, and its reply. An error's message is fit for the user. */
export async function askWithFiles<R extends Reply, Request extends RunOptions>(
  engine: EngineThread,
  request: Request,
  { arg = [], global = {} }: InputFlags,
  command?: ViewCommand,
): Promise<{ request: Request; reply: R }> {
  if (![...arg, ...Object.values(global)].some(isBufferFile))
    return { request, reply: await engine.reply<R>(request, command) };
  const inputs = await engine.reply<InputsView>(request, "inputs");
  const { status, diagnostics } = inputs;
  if (status !== "ok") return { request, reply: { status, diagnostics } as R };
  const { loadBuffer } = await import("./buffer-files.ts");
  const warnings: Diagnostic[] = [];
  const args = request.args?.slice();
  const globals = { ...request.globals };
  for (const [index, value] of arg.entries()) {
    if (isBufferFile(value)) args![index] = await loadBuffer(value.path, inputs.args[index], warnings);
  }
  for (const [name, value] of Object.entries(global)) {
    if (isBufferFile(value)) globals[name] = await loadBuffer(value.path, inputs.globals[name], warnings);
  }
  const complete = { ...request, args, globals };
  const reply = await engine.reply<R>(complete, command);
  return { request: complete, reply: { ...reply, diagnostics: [...reply.diagnostics, ...warnings] } };
}
