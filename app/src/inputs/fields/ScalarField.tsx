// The field of an input that is one number: a scalar, or a buffer of one element.
import { type BufferValue, elementCount, isBuffer } from "@phiddle/protocol";
import { isNumberType, parseArgument, parseScalar } from "@phiddle/protocol/files";
import type { ReactNode } from "react";
import { valuesOf, withContents } from "../buffers.ts";
import type { Input } from "../useInputs.ts";
import { Field } from "./Field.tsx";

export function isOneNumber({ type, value }: Input): boolean {
  return isBuffer(value) ? value.dtype !== "ptr" && elementCount(value.shape) === 1 : isNumberType(type);
}

export function ScalarField({ input, caption }: { readonly input: Input; readonly caption?: string }): ReactNode {
  const { name, type, value, set } = input;
  const buffer = isBuffer(value) ? value : undefined;
  const number = buffer ? valuesOf(buffer)?.[0] : value;
  return (
    <Field
      label={name}
      caption={caption}
      text={typeof number === "object" ? JSON.stringify(number) : String(number ?? "")}
      placeholder={buffer?.fill?.kind}
      onCommit={(text) => set(buffer ? holding(buffer, text) : parseArgument(type, text))}
    />
  );
}

function holding(buffer: BufferValue, text: string): BufferValue {
  return withContents(buffer, { fill: { kind: "constant", value: parseScalar(buffer.dtype, text) } });
}
