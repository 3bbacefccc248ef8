// A value's role, name and type.
import type { PlainValue, Tensor } from "@phiddle/protocol";
import type { ReactNode } from "react";

function typeText(value: Tensor | PlainValue): string {
  if (value.kind === "plain") return value.type;
  if (value.shape.length === 0) return value.dtype;
  return `${value.dtype}[${value.shape.join(" × ")}]${value.isColumnMajor ? " column-major" : ""}`;
}

interface Props {
  readonly value: Tensor | PlainValue;
  /** The same at the end of the run. What will be an output is called one before it is first written. */
  readonly final?: Tensor;
}

export function ValueHeading({ value, final }: Props): ReactNode {
  const role = final?.role === "output" ? final.role : value.role;
  const isBoth = value.kind === "tensor" && (final ?? value).isRead && value.elements.length < 2;
  return (
    <>
      <span className={`value-role is-${role}`}>{isBoth ? "input, output" : role}</span>{" "}
      {value.name !== value.role && (
        <code className="value-name" title={value.name}>
          {value.name}
        </code>
      )}{" "}
      <code className="value-type" title={typeText(value)}>
        {typeText(value)}
      </code>
    </>
  );
}
