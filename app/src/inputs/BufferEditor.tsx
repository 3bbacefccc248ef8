// The controls of a buffer of numbers: its dtype, its shape and its contents.
import { type BufferValue, type Dtype, DTYPES, elementCount, type Fill, type Scalar } from "@phiddle/engine/protocol";
import type { ReactNode } from "react";
import {
  type ContentKind,
  fillOf,
  MAX_TYPED_VALUES,
  withContentKind,
  withContents,
  withDtype,
  withShape,
} from "./buffers.ts";
import { Field } from "./Field.tsx";
import { EntryError, isFloatType, parseList, parseNumber, parseScalar, parseShape } from "./parse.ts";
import { isOneNumber, ScalarField } from "./ScalarField.tsx";
import type { Input } from "./useInputs.ts";

const NUMBER_DTYPES = DTYPES.filter((dtype) => dtype !== "ptr");
const CONTENT_KINDS: readonly ContentKind[] = ["random", "constant", "ramp", "identity", "values"];

interface Props {
  readonly input: Input;
  readonly buffer: BufferValue;
}

export function BufferEditor({ input, buffer }: Props): ReactNode {
  const { name, set } = input;
  return (
    <>
      <select
        aria-label={`Dtype of ${name}`}
        value={buffer.dtype}
        onChange={(event) => set(withDtype(buffer, event.target.value as Dtype))}
      >
        {NUMBER_DTYPES.map((dtype) => (
          <option key={dtype}>{dtype}</option>
        ))}
      </select>
      <Field
        label={`Shape of ${name}`}
        text={buffer.shape.join(" x ")}
        placeholder="scalar"
        onCommit={(text) => set(withShape(buffer, parseShape(text)))}
      />
      {isOneNumber(input) ? <ScalarField input={input} caption="value" /> : <Contents input={input} buffer={buffer} />}
    </>
  );
}

function Contents({ input, buffer }: Props): ReactNode {
  const { name, set } = input;
  const { dtype, shape, data, base64 } = buffer;
  const count = elementCount(shape);
  const fill = fillOf(buffer);
  return (
    <>
      <select
        aria-label={`Contents of ${name}`}
        value={fill?.kind ?? (data ? "values" : "bytes")}
        onChange={(event) => set(withContentKind(buffer, event.target.value as ContentKind))}
      >
        {base64 !== undefined && <option disabled>bytes</option>}
        {CONTENT_KINDS.map((kind) => (
          <option key={kind} disabled={kind === "values" && count > MAX_TYPED_VALUES}>
            {kind}
          </option>
        ))}
      </select>
      {fill && <FillFields input={input} buffer={buffer} fill={fill} />}
      {data && (
        <Field
          isWide
          label={`Values of ${name}`}
          text={(data as Scalar[]).join(", ")}
          onCommit={(text) => set(withContents(buffer, { data: parseList(dtype, count, text) }))}
        />
      )}
    </>
  );
}

function FillFields({ input: { name, set }, buffer, fill }: Props & { readonly fill: Fill }): ReactNode {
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
  const changed = { ...fill, [parameter]: parseNumber(text, parameter === "seed" || !isFloatType(dtype)) };
  if (changed.kind === "random" && changed.low > changed.high) throw new EntryError("Low must not be above high.");
  return changed;
}
