// Where breakpoints stand, and the steps at which they are hit.
import type { StepQuery } from "@phiddle/interpreter";
import {
  beginsLine,
  blockName,
  type Instruction,
  type IrFunction,
  loopsOf,
  type Origin,
  reversePostorder,
} from "@phiddle/ir";
import type { Breakpoint, SourceRequest } from "@phiddle/protocol";
import { lineStarts, openDocument, position } from "@phiddle/source";
import type { Session } from "../session.ts";
import { firstsOf, type Stop } from "../stops.ts";

/** A structured loop, whose header is no block of the source, stops there: before each iteration, and at its end. */
function repeatedStop({ stops }: Session, stop: Stop): Stop {
  const { block } = stop.line;
  if (!block.fn.source || stop.instructions.at(-1)!.op !== "br") return stop;
  const loops = loopsOf(block.fn);
  const header = block.successors.find((next) => loops.around(next)?.header === next && !next.origin);
  return (header && !loops.around(header)!.contains(block) && stops.startsOf(header)[0]) || stop;
}

/** A line that has only phis or a label stands for the start of their block, and one within an operation for that. */
function stopOnLine(session: Session, number: number): Stop | undefined {
  const { all } = session.stops;
  const beginsHere = ({ origin }: Pick<Instruction, "origin">): boolean =>
    origin !== undefined && session.lineAt(origin.start) === number;
  const headsHere = ({ startsBlock, line: { block } }: Stop): boolean =>
    startsBlock && [block, ...block.phis().filter(beginsLine)].some(beginsHere);
  const spansHere = ({ line: { origin } }: Stop): boolean =>
    session.lineAt(origin!.start) < number && number <= session.lineAt(origin!.end);
  const begun = all.filter(({ line }) => beginsHere(line)).toSorted((a, b) => a.line.id - b.line.id);
  const stop = begun[0] ?? all.find(headsHere) ?? all.find(spansHere);
  return stop && repeatedStop(session, stop);
}

/** A name stands for every block that has it. */
export function stopsFor(session: Session, breakpoint: Breakpoint): Stop[] {
  if ("line" in breakpoint) return [stopOnLine(session, breakpoint.line)].filter((stop) => stop !== undefined);
  return session.stops
    .startsOf()
    .filter(({ line: { block } }) => block.fn.name === breakpoint.function && blockName(block) === breakpoint.block);
}

/** The steps that match any of these are the hits. */
export function queriesFor(session: Session, breakpoints: readonly Breakpoint[]): StepQuery[] {
  return breakpoints
    .map((breakpoint) => ({ instructions: firstsOf(stopsFor(session, breakpoint)), hit: breakpoint.hit }))
    .filter(({ instructions }) => instructions.size > 0);
}

/** The labels and operations that control can reach. */
function placesIn(fn: IrFunction): Origin[] {
  return reversePostorder(fn).flatMap((block) => [
    ...(block.origin ? [{ ...block.origin, end: block.origin.start }] : []),
    ...block.instructions().flatMap((inst) => (beginsLine(inst) ? [inst.origin!] : [])),
  ]);
}

export function breakpointLines(request: SourceRequest, lines: readonly number[]): (number | undefined)[] {
  const { functions, diagnostics, dumps } = openDocument(request);
  // A line of a broken function may yet stop, and so may one of another dump.
  const isBroken = functions.some(({ error }) => error) || diagnostics.some(({ severity }) => severity === "error");
  if (isBroken || dumps.length > 1) return [...lines];
  const starts = lineStarts(request.source);
  const places = functions.flatMap(placesIn).toSorted((a, b) => a.start - b.start);
  return lines.map((line) => {
    const place = places.find(({ end }) => end >= (starts[line - 1] ?? Infinity));
    return place && Math.max(line, position(starts, place.start).line);
  });
}
