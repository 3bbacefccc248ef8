// Chooses the controls that suit an input's value.
import { elementCount, isBuffer, isReference, type Reference, referenceText, type Scalar } from "@phiddle/protocol";
import { isNumberType, parseArgument, parseJson, parseList } from "@phiddle/protocol/files";
import type { ReactNode } from "react";
import { plural } from "../../ui/text.ts";
import { NEW_BUFFER, spliceEntries } from "../buffers.ts";
import { type Input, useInputs } from "../useInputs.ts";
import { BufferEditor } from "./BufferEditor.tsx";
import { Field } from "./Field.tsx";
import { isOneNumber, ScalarField } from "./ScalarField.tsx";

const FLAT_SEQUENCE_TYPE = /^[<[]\d+ x (\w+)[>\]]$/;
const POINTER_TEXTS = { null: "null", poison: "poison", end: "points just past the buffer above" };

export function ValueEditor({ input }: { readonly input: Input }): ReactNode {
  const { name, type, value, set } = input;
  if (isBuffer(value)) {
    if (value.dtype !== "ptr") return <BufferEditor input={input} buffer={value} />;
    return (
      <>
        <span className="input-remark">table of {plural(elementCount(value.shape), "pointer")}</span>
        <button
          aria-label={`Add entry to ${name}`}
          onClick={() => set(spliceEntries(value, elementCount(value.shape), 0, NEW_BUFFER))}
        >
          Add entry
        </button>
      </>
    );
  }
  if (isOneNumber(input)) return <ScalarField input={input} />;
  if (value === "null" || value === "end" || isReference(value) || (value === "poison" && type.startsWith("ptr"))) {
    return (
      <>
        <code className="input-remark">
          {typeof value === "string" ? POINTER_TEXTS[value] : <Pointee to={value} />}
        </code>
        <button aria-label={`Give it a buffer: ${name}`} onClick={() => set(NEW_BUFFER)}>
          Give it a buffer
        </button>
      </>
    );
  }

  const laneType = FLAT_SEQUENCE_TYPE.exec(type)?.[1];
  if (laneType && isNumberType(laneType) && Array.isArray(value)) {
    const lanes = value as Scalar[];
    const setLanes = (text: string): void => set(parseList(laneType, lanes.length, text, parseArgument));
    return <Field isWide label={name} text={lanes.join(", ")} onCommit={setLanes} />;
  }
  return <Field isWide label={name} text={JSON.stringify(value)} onCommit={(text) => set(parseJson(text))} />;
}

function Pointee({ to }: { readonly to: Reference }): ReactNode {
  const names = useInputs()?.inputs.map(({ name }) => name) ?? [];
  return `points at ${referenceText(to, names)}`;
}
