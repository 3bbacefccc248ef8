// The controls of a buffer of numbers: its dtype, its shape and its contents.
import { EntryError, isFloatType, parseList, parseNumber, parseScalar } from "@phiddle/protocol/files";
import { type Dtype, elementCount, type Fill, type Scalar } from "@phiddle/protocol";
import type { ReactNode } from "react";
import { Icon } from "../ui/Icon.tsx";
import { type ContentKind, contentKindOf, fillOf, MAX_TYPED_VALUES, withContentKind, withContents } from "./buffers.ts";
import { Field } from "./Field.tsx";
import { type BufferProps, DtypeAndShape } from "./Geometry.tsx";
import { isOneNumber, ScalarField } from "./ScalarField.tsx";
import { Upload } from "./Upload.tsx";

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
