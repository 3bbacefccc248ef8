// A value's role, name and type.
import type { PlainValue, Tensor } from "@phiddle/protocol";
import type { ReactNode } from "react";

function typeText(value: Tensor | PlainValue): string {
  if (value.kind === "plain") return value.type;
  if (value.shape.length === 0) return value.dtype;
  return `${value.dtype}[${value.shape.join(" × ")}]${value.isColumnMajor ? " column-major" : ""}`;
}

export function ValueHeading({ value }: { readonly value: Tensor | PlainValue }): ReactNode {
  return (
    <>
      <span className={`value-role is-${value.role}`}>
        {value.kind === "tensor" && value.isRead && value.elements.length < 2 ? "input, output" : value.role}
      </span>{" "}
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
