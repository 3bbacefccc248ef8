// A row for each engine: its two times on one logarithmic scale, and the same in figures.
import type { Timing } from "@phiddle/protocol";
import { extent, range, scaleLog } from "d3";
import type { ReactNode } from "react";
import { CLOCK_TICK } from "../ui/browser/clock.ts";
import { CONTENDER_TITLES, CONTENDERS, type Measurements } from "./store.ts";
import { formatFirstCall, formatRatio, formatTime } from "./times.ts";

/** In milliseconds: a nanosecond. */
const SHORTEST = 1e-6;
const MAX_TICKS = 5;

interface TimeAxis {
  readonly place: (milliseconds: number) => string;
  readonly ticks: readonly number[];
}

const hasFirstCall = ({ first }: Timing): boolean => first >= CLOCK_TICK / 2;

function axisFor(timings: readonly Timing[]): TimeAxis {
  const times = timings.flatMap((timing) => (hasFirstCall(timing) ? [timing.first, timing.warm] : [timing.warm]));
  const [least = 1, most = 1] = extent(times, (time) => Math.log10(Math.max(time, SHORTEST)));
  const [low, high] = [Math.floor(least), Math.floor(most) + 1];
  const scale = scaleLog([10 ** low, 10 ** high], [0, 100]).clamp(true);
  const powers = range(low, high + 1, Math.ceil((high - low + 1) / MAX_TICKS));
  return { place: (time) => `${scale(time)}%`, ticks: powers.map((power) => 10 ** power) };
}

export function BenchmarkChart({ measurements }: { readonly measurements: Measurements }): ReactNode {
  const rows = CONTENDERS.flatMap((contender) => {
    const timing = measurements[contender]?.timing;
    return timing ? [{ contender, timing }] : [];
  });
  if (rows.length === 0) return null;
  const axis = axisFor(rows.map(({ timing }) => timing));
  const baseline = rows[0]!.timing.warm;
  return (
    <table className="benchmark-chart" aria-label="Time of a call">
      <thead>
        <tr>
          <th scope="col">Engine</th>
          <th scope="col" className="benchmark-plot" aria-label="Chart">
            <svg aria-hidden>
              {axis.ticks.map((tick) => (
                <text key={tick} x={axis.place(tick)} y="65%">
                  {formatTime(tick)}
                </text>
              ))}
            </svg>
          </th>
          <th scope="col">● Warm median</th>
          <th scope="col">Relative</th>
          <th scope="col">○ First call</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ contender, timing }) => (
          <tr key={contender}>
            <th scope="row">{CONTENDER_TITLES[contender]}</th>
            <td className="benchmark-plot">
              <Dots timing={timing} axis={axis} />
            </td>
            <td title={`The median of ${timing.batches} batches of ${timing.callsPerBatch}`}>
              <strong>{formatTime(timing.warm)}</strong>
            </td>
            <td>{baseline > 0 && formatRatio(timing.warm / baseline)}</td>
            <td>{formatFirstCall(timing.first)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Dots({ timing, axis: { place, ticks } }: { readonly timing: Timing; readonly axis: TimeAxis }): ReactNode {
  const [first, warm] = [place(timing.first), place(timing.warm)];
  return (
    <svg aria-hidden>
      {ticks.map((tick) => (
        <line key={tick} className="benchmark-grid" x1={place(tick)} x2={place(tick)} y2="100%" />
      ))}
      {hasFirstCall(timing) && (
        <>
          <line className="benchmark-link" x1={warm} x2={first} y1="50%" y2="50%" />
          <circle className="benchmark-first" cx={first} cy="50%" r={4.5} />
        </>
      )}
      <circle className="benchmark-warm" cx={warm} cy="50%" r={5} />
    </svg>
  );
}
