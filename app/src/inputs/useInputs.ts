// The selected function's inputs, each with its value and the way to change it.
import {
  type BufferValue,
  type FunctionSummary,
  type InputDescription,
  type InputsView,
  isBuffer,
  type JsonValue,
  type Reply,
  type RunOptions,
} from "@phiddle/engine/protocol";
import { useMemo } from "react";
import { useSelectedFunction, useTarget } from "../document/store.ts";
import { run } from "../runs/run.ts";
import { analyst, createQuery, useQuery } from "../workers/query.ts";
import { entryValues, withEntries } from "./buffers.ts";
import { type Edits, setEdits, useEdits } from "./store.ts";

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
  /** Why the engine could not describe them, and the source that this is about. */
  readonly failure?: { readonly reply: Reply; readonly source: string };
  readonly resetAll?: () => void;
}

/** Edits are sent along, because what is inferred depends on them: a larger `%n` needs larger buffers. */
const inferences = createQuery(analyst, async (workbench, request: RunOptions & { readonly signature: string }) => {
  const view = await workbench.inputs(request);
  if (view.status === "ok") return view;
  // A refused edit must stay on the screen, to be put right.
  const unedited = await workbench.inputs({ source: request.source, dump: request.dump, function: request.function });
  return { ...unedited, status: view.status, diagnostics: view.diagnostics, internal: view.internal };
});

/** Undefined until the engine has described this function. */
export function useInputs(): FunctionInputs | undefined {
  const selected = useSelectedFunction();
  const signature = selected?.signature ?? "";
  const target = useTarget();
  const edits = useEdits();
  const request = useMemo(() => target && { ...target, ...edits, signature }, [target, edits, signature]);
  const answer = useQuery(inferences, request);
  if (!selected || answer?.request.function !== selected.name || answer.request.signature !== signature) {
    return undefined;
  }

  const { reply } = answer;
  return {
    inputs: listInputs(selected, reply, edits),
    failure: reply.status === "ok" ? undefined : { reply, source: answer.request.source },
    resetAll: edits && (() => applyEdits(selected, undefined)),
  };
}

/** The entries of a pointer table, as inputs of their own. Other inputs have none. */
export function entriesOf({ name, value, set }: Input): Input[] {
  if (!isBuffer(value) || value.dtype !== "ptr") return [];
  const data = entryValues(value);
  return data.map((entry, index) => ({
    name: `${name}[${index}]`,
    // A struct may hold integers beside its pointers.
    type: typeof entry === "object" || entry === "null" || entry === "end" ? "ptr" : "i64",
    value: entry,
    set: (changed) => set(withEntries(value, data.with(index, changed))),
    remove: () => set(withEntries(value, data.toSpliced(index, 1))),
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
  if (edited === null) return { ...description, set: write };
  return { ...description, value: edited, guess: undefined, set: write, reset: () => write(null) };
}

/** Changing an input runs the function again. */
function applyEdits(fn: FunctionSummary, edits: Edits | undefined): void {
  setEdits(fn, edits);
  run();
}
