// The colours of a tensor from its least element to its greatest, its mean, and counts of its odd elements.
import { type Dtype, numberText } from "@phiddle/protocol";
import { interpolateNumber, quantize } from "d3";
import type { ReactNode } from "react";
import { brief, ODDITIES, type Statistics, type Summary } from "./elements.ts";
import "./legend.css";
import { colourOf, type ColourScale, ODDITY_COLOURS } from "./palette.ts";

interface Props {
  readonly dtype: Dtype;
  readonly summary: Summary;
  readonly colours: ColourScale;
}

export function Legend({ dtype, summary: { statistics, oddities }, colours }: Props): ReactNode {
  return (
    <div className="legend">
      {statistics && <Range dtype={dtype} statistics={statistics} colours={colours} />}
      {ODDITIES.filter((oddity) => oddities.has(oddity)).map((oddity) => (
        <span key={oddity}>
          <i className="legend-swatch" style={{ backgroundColor: ODDITY_COLOURS[oddity].formatHex() }} />{" "}
          <b>{oddities.get(oddity)!.count}</b> {oddity === "undef" ? "undef (never written)" : oddity}
        </span>
      ))}
    </div>
  );
}

function Range({ dtype, statistics, colours }: Omit<Props, "summary"> & { statistics: Statistics }): ReactNode {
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
