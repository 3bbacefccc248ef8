// The controls of a buffer of numbers: its dtype, its shape, its contents and the upload of a file. What a memref's
// type fixes has no control. An entry or a file that does not fit changes nothing, and the reason shows under the
// controls.
import { type BufferValue, type Dtype, DTYPES, elementCount, type Fill, type Scalar } from "@phiddle/protocol";
import {
  allowsShape,
  bufferFileKind,
  checkFileSize,
  EntryError,
  type FileBuffer,
  fitShape,
  isFloatType,
  type NumberBuffer,
  parseList,
  parseNumber,
  parseScalar,
  parseShape,
  readBuffer,
  statedSizes,
} from "@phiddle/protocol/files";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { Icon } from "../../ui/Icon.tsx";
import { isSameJson } from "../../workers/equal.ts";
import {
  type ContentKind,
  contentKindOf,
  fillOf,
  MAX_TYPED_VALUES,
  withContentKind,
  withContents,
  withDtype,
  withShape,
} from "../buffers.ts";
import type { Input } from "../useInputs.ts";
import { Field } from "./Field.tsx";
import { isOneNumber, ScalarField } from "./ScalarField.tsx";

const CONTENT_KINDS: readonly ContentKind[] = ["zeros", "ones", "constant", "ramp", "identity", "random", "values"];

export function BufferEditor({ input, buffer }: BufferProps): ReactNode {
  return (
    <>
      <DtypeAndShape input={input} buffer={buffer} />
      {isOneNumber(input) ? <ScalarField input={input} caption="value" /> : <Contents input={input} buffer={buffer} />}
    </>
  );
}

function Contents({ input, buffer }: BufferProps): ReactNode {
  const { name, set } = input;
  const { dtype, shape, data } = buffer;
  const count = elementCount(shape);
  const fill = fillOf(buffer);
  const chosen = contentKindOf(buffer);
  return (
    <>
      <select
        aria-label={`Contents of ${name}`}
        value={chosen}
        onChange={(event) => set(withContentKind(buffer, event.target.value as ContentKind))}
      >
        {chosen === "file" && <option disabled>file</option>}
        {CONTENT_KINDS.map((kind) => (
          <option key={kind} disabled={kind === "values" && count > MAX_TYPED_VALUES}>
            {kind}
          </option>
        ))}
      </select>
      {fill && chosen === fill.kind && <FillFields input={input} buffer={buffer} fill={fill} />}
      {fill?.kind === "random" && (
        <button
          className="quiet"
          aria-label={`Next seed for ${name}`}
          title="Next seed"
          onClick={() => set(withContents(buffer, { fill: { ...fill, seed: fill.seed + 1 } }))}
        >
          <Icon name="iteration" />
        </button>
      )}
      {data && (
        <Field
          isWide
          label={`Values of ${name}`}
          text={(data as Scalar[]).join(", ")}
          onCommit={(text) => set(withContents(buffer, { data: parseList(dtype, count, text) }))}
        />
      )}
      <Upload input={input} buffer={buffer} />
    </>
  );
}

function FillFields({ input: { name, set }, buffer, fill }: BufferProps & { readonly fill: Fill }): ReactNode {
  const parameters = Object.entries(fill).filter(([parameter]) => parameter !== "kind");
  return parameters.map(([parameter, value]) => (
    <Field
      key={parameter}
      label={`Fill ${parameter} of ${name}`}
      caption={parameter}
      text={String(value)}
      onCommit={(text) => set(withContents(buffer, { fill: withParameter(fill, parameter, buffer.dtype, text) }))}
    />
  ));
}

function withParameter(fill: Fill, parameter: string, dtype: Dtype, text: string): Fill {
  if (fill.kind === "constant") return { ...fill, value: parseScalar(dtype, text) };
  const isFloat = parameter !== "seed" && isFloatType(dtype);
  const changed = { ...fill, [parameter]: parseNumber(text, !isFloat) };
  // It refuses a number that would round to infinity.
  if (isFloat) parseScalar(dtype, text);
  if (changed.kind === "random" && changed.low > changed.high) throw new EntryError("Low must not be above high.");
  return changed;
}

interface BufferProps {
  readonly input: Input;
  readonly buffer: BufferValue;
}

function DtypeAndShape(props: BufferProps): ReactNode {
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

/** A file's contents, and what was changed or left out in reading them. */
interface UploadedFile extends FileBuffer {
  readonly fileName: string;
}

interface UploadError {
  readonly message: string;
  /** The buffer that the file did not fit, as JSON: the message goes when that changes. */
  readonly geometry: string;
  /** The file's contents, if only their shape differs and the type allows it. */
  readonly offer?: UploadedFile;
}

function Upload({ input: { name, type, set }, buffer }: BufferProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [refusal, setRefusal] = useState<UploadError>();
  const [accepted, setAccepted] = useState<UploadedFile>();
  const geometry = JSON.stringify([buffer.dtype, buffer.shape]);

  function accept(contents: UploadedFile): void {
    setRefusal(undefined);
    setAccepted(contents);
    set({ ...contents.buffer, offset: buffer.offset });
  }

  async function load(file: File): Promise<void> {
    let contents: UploadedFile | undefined;
    try {
      checkFileSize(bufferFileKind(file.name), file.size);
      const bytes = new Uint8Array(await file.arrayBuffer());
      contents = { ...readBuffer(file.name, bytes, { type, buffer: buffer as NumberBuffer }), fileName: file.name };
      accept({ ...contents, buffer: fitShape(contents.buffer, buffer.shape) });
    } catch (error) {
      if (!(error instanceof EntryError || error instanceof DOMException)) throw error;
      const offer = contents && allowsShape(type, buffer.shape, contents.buffer.shape) ? contents : undefined;
      setRefusal({ message: `${file.name}: ${error.message}`, geometry, offer });
    }
  }

  const takeDrop = useEffectEvent((event: DragEvent) => {
    const [file] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    void load(file);
  });
  // Anywhere on the input's row will do.
  useEffect(() => {
    const row = picker.current!.closest<HTMLElement>(".input-row")!;
    row.dataset.takesFiles = "";
    row.addEventListener("drop", takeDrop);
    return () => {
      delete row.dataset.takesFiles;
      row.removeEventListener("drop", takeDrop);
    };
  }, []);

  const offer = refusal?.offer;
  const isHeld = accepted !== undefined && accepted.buffer.base64 === buffer.base64;
  return (
    <>
      <button
        aria-label={`Upload ${name}`}
        title="A .npy, .csv or raw file. You can also drop it here."
        onClick={() => picker.current?.click()}
      >
        Upload
      </button>
      <input
        ref={picker}
        hidden
        type="file"
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) void load(file);
          // So that the same file can be chosen again, once it is mended.
          target.value = "";
        }}
      />
      {isHeld && accepted.warnings.length > 0 && (
        <p className="field-warning" role="note">
          {accepted.fileName}: {accepted.warnings.join(" ")}
        </p>
      )}
      {refusal?.geometry === geometry && (
        <p className="field-error" role="alert">
          {refusal.message}
          {offer && <button onClick={() => accept(offer)}>Use the file’s shape</button>}
        </p>
      )}
    </>
  );
}
