// What a user has chosen to see of a tensor, and the tensor that comes of it.
import type { Tensor } from "@phiddle/protocol";
import { useMemo } from "react";
import type { PlaneAxes } from "../plane.ts";
import { reinterpret, type ViewDtype } from "./reinterpret.ts";
import { reshape } from "./reshape.ts";
import { type TensorVersion, versionOf } from "./versions.ts";
import type { ViewResult } from "./attempt.ts";

export interface View {
  readonly form: "heatmap" | "line" | "table";
  readonly version: TensorVersion;
  readonly readAs?: ViewDtype;
  readonly shapeText: string;
  readonly isColumnMajor: boolean;
  readonly axes?: PlaneAxes;
}

export const PLAIN_VIEW: View = { form: "heatmap", version: "after", shapeText: "", isColumnMajor: false };

export interface Viewing extends ViewResult {
  /** The version that is shown: `after`, if the chosen one cannot be computed. */
  readonly version: TensorVersion;
}

/** Each stage is memoised separately, so that typing a shape reads no element. */
export function useViewed(source: Tensor, { readAs, version, shapeText, isColumnMajor }: View): Viewing {
  const typed = useMemo(() => reinterpret(source, readAs), [source, readAs]);
  const versioned = useMemo(() => versionOf(typed.tensor, version), [typed, version]);
  const shaped = useMemo(
    () => reshape(versioned.tensor, shapeText, isColumnMajor),
    [versioned, shapeText, isColumnMajor],
  );
  return {
    tensor: shaped.tensor,
    problem: typed.problem ?? versioned.problem ?? shaped.problem,
    version: versioned.problem ? "after" : version,
  };
}
