// All that is needed to paint a heatmap.
import type { Tensor, Touch } from "@phiddle/protocol";
import type { ScaleLinear } from "d3";
import type { PixelSize } from "../ui/useSize.ts";
import type { TensorSummary } from "./elements.ts";
import type { ColourScale } from "./palette.ts";
import type { Plane } from "./plane.ts";

/** The columns or the rows, as they lie in the plot. */
export interface PlotAxis {
  /** From a column or row to pixels. */
  readonly scale: ScaleLinear<number, number>;
  readonly step: number;
  /** Those from `first` up to `end` are visible. */
  readonly first: number;
  readonly end: number;
}

export interface Picture {
  readonly tensor: Tensor;
  readonly colours: ColourScale;
  readonly specials: TensorSummary["specials"];
  readonly touches: readonly Touch[];
  readonly plane: Plane;
  readonly plot: PixelSize;
  readonly x: PlotAxis;
  readonly y: PlotAxis;
}
