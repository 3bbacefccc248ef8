// The selected function's inputs, each with its value and the way to change it.
import {
  type BufferValue,
  type FunctionSummary,
  type InputDescription,
  type InputsView,
  isBuffer,
  type JsonValue,
  type PageRun,
  partsOf,
  type Reply,
} from "@phiddle/protocol";
import { entryValues, layOver } from "@phiddle/protocol/files";
import { useEdits, useSelectedFunction } from "../state/inspection.ts";
import { useRequest } from "../state/request.ts";
import { type Edits, useWorkspace } from "../state/workspace.ts";
import { analyst, createQuery, useQuery } from "../workers/query.ts";
import { asInferred, spliceEntries, withEntry, withoutEditOf } from "./buffers.ts";
import type { InputSignature } from "./earlier.ts";
import { applyEdits, scopeOf } from "./history.ts";

/** A parameter, a global, or an entry of a pointer table. */
export interface Input extends InputDescription {
  readonly set: (value: JsonValue) => void;
  /** Present if the user has edited it. */
  readonly reset?: () => void;
  /** Present for an entry of a table. */
  readonly remove?: () => void;
}

interface FunctionInputs {
  readonly inputs: readonly Input[];
  /** Identifies the function, as a React key, so that half-typed text does not pass to another function's fields. */
  readonly scope: string;
  readonly expected: InputSignature;
  /** Why the engine could not describe them, and the source that this is about. */
  readonly failure?: { readonly reply: Reply; readonly source: string };
  readonly resetAll?: () => void;
}

/** Edits are sent along, because what is inferred depends on them: a larger `%n` needs larger buffers. */
const inferences = createQuery(analyst, async (engine, request: PageRun & { readonly signature: string }) => {
  const view = await engine.inputs(request);
  if (view.status === "ok") return view;
  // A refused edit must stay on the screen, to be put right.
  const unedited = await engine.inputs({ ...request, args: undefined, globals: undefined });
  return { ...unedited, status: view.status, diagnostics: view.diagnostics, internal: view.internal };
});

/** Undefined until the engine has described this function. */
export function useInputs(): FunctionInputs | undefined {
  const selected = useSelectedFunction();
  const signature = selected?.signature ?? "";
  const request = useRequest();
  const isBound = useWorkspace(({ unbound }) => unbound === undefined);
  const scope = useWorkspace((workspace) => (selected ? scopeOf(workspace, selected) : ""));
  const edits = useEdits();
  const answer = useQuery(inferences, request && { ...request, signature });
  if (!selected || !isBound || answer?.request.function !== selected.name || answer.request.signature !== signature) {
    return undefined;
  }

  const { reply } = answer;
  return {
    inputs: listInputs(selected, reply, edits),
    scope,
    expected: { types: reply.args?.map(({ type }) => type) ?? [], globals: Object.keys(reply.globals ?? {}) },
    failure: reply.status === "ok" ? undefined : { reply, source: answer.request.source },
    resetAll: edits && (() => applyEdits(selected, undefined)),
  };
}

/** The entries of a pointer table, as inputs of their own. Other inputs have none. */
export function entriesOf({ name, value: table, set, reset }: Input): Input[] {
  if (!isBuffer(table) || table.dtype !== "ptr") return [];
  const only = partsOf(table);
  const resetOf = (index: number): Input["reset"] => {
    if (!only?.includes(index) || only.includes("shape")) return undefined;
    return only.length === 1 ? reset : () => set(withoutEditOf(table, index));
  };
  return entryValues(table).map((entry, index) => ({
    name: `${name}[${index}]`,
    // A struct may hold integers beside its pointers.
    type: typeof entry === "object" || entry === "null" || entry === "end" ? "ptr" : "i64",
    value: only && !only.includes(index) ? asInferred(entry) : entry,
    set: (changed) => set(withEntry(table, index, changed)),
    reset: resetOf(index),
    remove: () => set(spliceEntries(table, index, 1)),
  }));
}

function listInputs(fn: FunctionSummary, view: Partial<InputsView>, edits: Edits | undefined): Input[] {
  const args = edits?.args ?? view.args?.map(() => null) ?? [];
  const globals = edits?.globals ?? {};

  const parameters = (view.args ?? []).map((description, index) =>
    editable(description, args[index] ?? null, (value) => applyEdits(fn, { args: args.with(index, value), globals })),
  );
  const externals = Object.entries(view.globals ?? {}).map(([symbol, description]) => {
    const others = Object.fromEntries(Object.entries(globals).filter(([other]) => other !== symbol));
    const edited = Object.hasOwn(globals, symbol) ? globals[symbol]! : null;
    return editable(description, edited, (value) =>
      applyEdits(fn, { args, globals: value === null ? others : { ...others, [symbol]: value as BufferValue } }),
    );
  });
  return [...parameters, ...externals];
}

/** As in a request, `null` stands for "inferred". */
function editable(
  description: InputDescription,
  edited: JsonValue | null,
  write: (value: JsonValue | null) => void,
): Input {
  if (edited === null) return { ...description, value: asInferred(description.value), set: write };
  const value = layOver(description.value, edited);
  return { ...description, value, guess: describeOpenParts(value), set: write, reset: () => write(null) };
}

function describeOpenParts(value: JsonValue): string | undefined {
  if (!isBuffer(value) || !partsOf(value)) return undefined;
  return value.dtype === "ptr" ? "all of it that you have not set" : "its size";
}
