// The controls of a buffer's dtype and shape. What a memref's type settles has none.
import { EntryError, parseShape, statedSizes } from "@phiddle/protocol/files";
import { type BufferValue, type Dtype, DTYPES } from "@phiddle/protocol";
import { type ReactNode, useState } from "react";
import { isSameJson } from "../workers/equal.ts";
import { withDtype, withShape } from "./buffers.ts";
import { Field } from "./Field.tsx";
import type { Input } from "./useInputs.ts";

export interface BufferProps {
  readonly input: Input;
  readonly buffer: BufferValue;
}

export function DtypeAndShape(props: BufferProps): ReactNode {
  const sizes = statedSizes(props.input.type);
  if (sizes?.includes("*")) return <ShapeField {...props} />;
  if (sizes) return sizes.map((size, axis) => size === "?" && <SizeField key={axis} axis={axis} {...props} />);
  return (
    <>
      <DtypePicker {...props} />
      <ShapeField {...props} />
    </>
  );
}

/** A warning or error from the last change of dtype. It shows until the buffer changes again. */
interface DtypeNote {
  readonly about: BufferValue;
  readonly isRefusal: boolean;
  readonly text: string;
}

function DtypePicker({ input: { name, set }, buffer }: BufferProps): ReactNode {
  const [note, setNote] = useState<DtypeNote>();

  function choose(dtype: Dtype): void {
    try {
      const { buffer: retyped, warnings = [] } = withDtype(buffer, dtype);
      setNote(warnings.length > 0 ? { about: retyped, isRefusal: false, text: warnings.join(" ") } : undefined);
      set(retyped);
    } catch (error) {
      if (!(error instanceof EntryError)) throw error;
      const text = `It stays ${buffer.dtype}. ${error.message} For ${dtype}, change the contents first.`;
      setNote({ about: buffer, isRefusal: true, text });
    }
  }

  return (
    <>
      <select
        aria-label={`Dtype of ${name}`}
        value={buffer.dtype}
        onChange={(event) => choose(event.target.value as Dtype)}
      >
        {DTYPES.map((dtype) => (
          <option key={dtype}>{dtype}</option>
        ))}
      </select>
      {note && isSameJson(note.about, buffer) && (
        <p className={note.isRefusal ? "field-error" : "field-warning"} role={note.isRefusal ? "alert" : "note"}>
          {note.text}
        </p>
      )}
    </>
  );
}

function ShapeField({ input: { name, set }, buffer }: BufferProps): ReactNode {
  return (
    <Field
      label={`Shape of ${name}`}
      text={buffer.shape.join(" x ")}
      placeholder="scalar"
      onCommit={(text) => set(withShape(buffer, parseShape(text)))}
    />
  );
}

function SizeField({ input: { name, set }, buffer, axis }: BufferProps & { readonly axis: number }): ReactNode {
  function resize(text: string): void {
    if (!/^\s*\d+\s*$/.test(text)) throw new EntryError("A size is one whole number, such as 8.");
    const shape = buffer.shape.with(axis, Number(text));
    set(withShape(buffer, parseShape(shape.join(" x "))));
  }
  const caption = `dim ${axis}`;
  return (
    <Field
      label={`Size of ${caption} of ${name}`}
      caption={caption}
      text={String(buffer.shape[axis])}
      onCommit={resize}
    />
  );
}
