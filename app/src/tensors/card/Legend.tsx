// A tensor's colour scale from its minimum to its maximum, its mean, and the counts of its special values.
import { type Dtype, numberText } from "@phiddle/protocol";
import { interpolateNumber, quantize } from "d3";
import type { ReactNode } from "react";
import { brief, SPECIAL_VALUES, type Statistics, type TensorSummary } from "../elements.ts";
import { colourOf, type ColourScale, SPECIAL_COLOURS } from "../palette.ts";
import "./legend.css";

interface Props {
  readonly dtype: Dtype;
  readonly summary: TensorSummary;
  readonly colours: ColourScale;
}

export function Legend({ dtype, summary: { statistics, specials }, colours }: Props): ReactNode {
  return (
    <div className="legend">
      {statistics && <ColourRamp dtype={dtype} statistics={statistics} colours={colours} />}
      {SPECIAL_VALUES.filter((special) => specials.has(special)).map((special) => (
        <span key={special}>
          <i className="legend-swatch" style={{ backgroundColor: SPECIAL_COLOURS[special].formatHex() }} />{" "}
          <b>{specials.get(special)!.count}</b> {special === "undef" ? "undef (never written)" : special}
        </span>
      ))}
    </div>
  );
}

function ColourRamp({ dtype, statistics, colours }: Omit<Props, "summary"> & { statistics: Statistics }): ReactNode {
  const { min, max, mean } = statistics;
  const stops = quantize(interpolateNumber(Number(min), Number(max)), 17).map((value) =>
    colourOf(colours, value).formatHex(),
  );
  const figure = (label: string, value: number | bigint): ReactNode => {
    const exact = numberText(dtype, value);
    return (
      <span title={exact}>
        {label} <b>{exact.length > 7 ? brief(Number(value)) : exact}</b>
      </span>
    );
  };
  const ramp = <i className="legend-ramp" style={{ background: `linear-gradient(to right, ${stops.join()})` }} />;
  if (Object.is(min, max)) return figure("all", min);
  return (
    <>
      {figure("min", min)}
      {ramp}
      {figure("max", max)}
      <span title={String(mean)}>
        mean <b>{brief(mean)}</b>
      </span>
    </>
  );
}
