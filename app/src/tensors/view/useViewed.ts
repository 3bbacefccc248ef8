// What a user has chosen to see of a tensor, and the tensor that comes of it.
import type { Tensor } from "@phiddle/protocol";
import { useMemo } from "react";
import type { Axes } from "../plane.ts";
import { type Reading, reinterpret } from "./reinterpret.ts";
import { reshape } from "./reshape.ts";
import { type Version, versionOf } from "./versions.ts";
import type { Attempt } from "./attempt.ts";

export interface View {
  readonly form: "heatmap" | "line" | "table";
  readonly version: Version;
  readonly reading?: Reading;
  readonly shapeText: string;
  readonly isColumnMajor: boolean;
  readonly axes?: Axes;
}

export const PLAIN_VIEW: View = { form: "heatmap", version: "after", shapeText: "", isColumnMajor: false };

export interface Viewing extends Attempt {
  /** The one that shows, which is `after` if the chosen one cannot. */
  readonly version: Version;
}

/** Each stage is kept apart, so that typing a shape reads no element. */
export function useViewed(source: Tensor, { reading, version, shapeText, isColumnMajor }: View): Viewing {
  const typed = useMemo(() => reinterpret(source, reading), [source, reading]);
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
