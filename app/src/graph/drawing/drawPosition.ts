// Draws what a paused run adds to the graph: values on phi edges and beside lines, and a current line that is hidden.
import type { ValueView } from "@phiddle/protocol";
import { easeCubicInOut, groups, max, select } from "d3";
import { bowPath, type Box, boxAround, distance, type Point } from "../geometry.ts";
import { type LayoutIndex, type PlacedRow, rowBox } from "../layout/LayoutIndex.ts";
import { COLUMN_WIDTH, COLUMNS, HEAD_HEIGHT, PADDING, rowWidth, textWidth } from "../layout/rows.ts";
import { textOf, tokenize, truncate } from "../layout/tokens.ts";
import type { PausedPosition, PhiTransfer } from "../overlay/position.ts";
import { drawPhiEnds, TIP_LENGTH } from "./drawEdges.ts";
import { drawCode } from "./drawRows.ts";
import { appendEach, type Group, prefersReducedMotion, translate } from "./svg.ts";

const PILL = { height: 15, padding: 5, gap: 9, leastColumns: 4, mostColumns: 28, mostSharedColumns: 60 };
const FLIGHT_MILLISECONDS = 520;
/** Kept in view around the current block, for the edge into it, the turn of a phi edge, and the tools below. */
const SURROUNDINGS = { left: 8, right: 36, top: 22, bottom: 56 };

/** A value as it is written on the graph. */
interface Pill {
  readonly text: string;
  readonly width: number;
  readonly centre: Point;
  readonly values: readonly ValueView[];
}

interface Flight {
  readonly transfer: PhiTransfer;
  readonly from: Point;
  readonly to: Point;
  readonly pill: Pill;
}

/** Returns boxes to keep in view, largest first: the block with its phi edges, the block with its values, the line. */
export function drawPosition(layer: Group, places: LayoutIndex, position: PausedPosition): Box[] {
  const node = places.nodeOf(position.block.id);
  const current = places.rowOf(position.line);
  const flights = position.transfers.flatMap((transfer) => planFlight(transfer, places));
  const notes = groups(position.values, (value) => value.line).flatMap(([line, values]) =>
    placeNote(values, places.rowOf(line)!, places),
  );
  const hidden = placeHiddenPhis(position.transfers, places);
  drawPills(layer, "graph-value", notes);
  drawPills(layer, "graph-cargo", hidden);
  drawFlights(layer, flights);
  if (current?.row.kind === "gap") drawHiddenLine(layer, current, position);

  const pills = [...notes, ...hidden, ...flights.map(({ pill }) => pill)];
  const points = [node, { x: node.x + node.width, y: node.y + node.height }];
  const withValues = [...points, ...pills.map((pill) => ({ x: rightOf(pill), y: pill.centre.y }))];
  const withWays = [...withValues, ...flights.map(({ from }) => from)];
  const line = current ? rowBox(current) : node;
  const clearOfTools = { ...line, height: line.height + SURROUNDINGS.bottom };
  return [surround(withWays), surround(withValues), clearOfTools, line];
}

function surround(points: readonly Point[]): Box {
  const { x, y, width, height } = boxAround(points);
  const { left, right, top, bottom } = SURROUNDINGS;
  return { x: x - left, y: y - top, width: left + width + right, height: top + height + bottom };
}

const rightOf = ({ centre, width }: Pill): number => centre.x + width / 2;

function pillAt(start: Point, values: readonly ValueView[], columns = PILL.mostColumns): Pill {
  return pillOf(start, values, truncate(values.map((value) => value.text).join(", "), columns));
}

function pillOf({ x, y }: Point, values: readonly ValueView[], text: string): Pill {
  const width = textWidth(text) + 2 * PILL.padding;
  return { text, width, centre: { x: x + width / 2, y }, values };
}

/** Within the block if the line leaves room, else after it as far as the next block. */
function placeNote(values: readonly ValueView[], { node, row }: PlacedRow, places: LayoutIndex): Pill[] {
  if (row.kind === "gap") return [];
  const end = places.endOf({ block: node.block.id, line: row.lines[0]!.id });
  const inset = pillAt(end, values).width + PILL.padding;
  if (PADDING.x + rowWidth(row) + inset <= node.width) return [pillAt({ x: end.x - inset, y: end.y }, values)];
  const room = Math.floor((places.roomAfter(end) - PILL.gap - 2 * PILL.padding) / COLUMN_WIDTH);
  if (room < Math.min(PILL.leastColumns, values[0]!.text.length)) return [];
  return [pillAt({ x: end.x + PILL.gap, y: end.y }, values, Math.min(room, PILL.mostColumns))];
}

const isHidden = ({ to }: PhiTransfer, places: LayoutIndex): boolean => places.rowOf(to.line)?.row.kind === "gap";

/** Phis that are hidden share a row, so their values are named, and stand together beside the head. */
function placeHiddenPhis(transfers: readonly PhiTransfer[], places: LayoutIndex): Pill[] {
  const hidden = transfers.filter((transfer) => isHidden(transfer, places));
  if (hidden.length === 0) return [];
  const { x, y, width } = places.nodeOf(hidden[0]!.to.block);
  const values = hidden.map(({ value }) => value);
  const text = truncate(values.map((value) => `${value.name} = ${value.text}`).join(", "), PILL.mostSharedColumns);
  return [pillOf({ x: x + width + PILL.gap, y: y + HEAD_HEIGHT / 2 }, values, text)];
}

function planFlight(transfer: PhiTransfer, places: LayoutIndex): Flight[] {
  if (isHidden(transfer, places)) return [];
  const to = places.endOf(transfer.to);
  const pill = pillAt({ x: to.x + PILL.gap, y: to.y }, [transfer.value]);
  return [{ transfer, from: places.endOf(transfer.from), to, pill }];
}

function drawPills(layer: Group, name: string, placed: readonly Pill[]): Group<Pill> {
  const pills = appendEach(layer, `graph-pill ${name}`, placed)
    .attr("transform", ({ centre }) => translate(centre))
    .attr("data-value", ({ values }) => values[0]!.name)
    .classed("is-changed", ({ values }) => values.some((value) => value.isChanged))
    .classed("is-flawed", ({ values }) => values.some((value) => value.flaw));
  pills
    .append("rect")
    .attr("x", ({ width }) => -width / 2)
    .attr("y", -PILL.height / 2)
    .attr("width", ({ width }) => width)
    .attr("height", PILL.height)
    .attr("rx", PILL.height / 2);
  pills.append("text").text(({ text }) => text);
  return pills;
}

function drawFlights(layer: Group, flights: readonly Flight[]): void {
  // The edges turn beyond the widest value, so that none passes under another's.
  const turn = max(flights, ({ pill }) => rightOf(pill))!;
  const edges = appendEach(layer, "graph-phi is-taken", flights).classed(
    "is-given",
    ({ transfer }) => !transfer.hasDefinition,
  );
  const routes = edges
    .append("path")
    .attr("class", "graph-stroke")
    .attr("d", ({ from, to }) => `${bowPath(from, { x: turn, y: to.y })}H${to.x + TIP_LENGTH}`)
    .nodes();
  drawPhiEnds(edges);
  const pills = flights.map(({ pill }) => pill);
  drawPills(layer, "graph-cargo", pills).each((pill, index, elements) => {
    if (pill.values[0]!.isChanged && !prefersReducedMotion()) fly(elements[index]!, routes[index]!, flights[index]!);
  });
}

function fly(element: SVGGElement, route: SVGPathElement, { from, to, pill }: Flight): void {
  const length = route.getTotalLength() - distance(pill.centre, to) + TIP_LENGTH;
  select(element)
    .attr("transform", translate(from))
    .transition()
    .duration(FLIGHT_MILLISECONDS)
    .ease(easeCubicInOut)
    .attrTween("transform", () => (time) => translate(route.getPointAtLength(time * length)));
}

/** Over the row that stands for it. In a folded loop it also names its block. */
function drawHiddenLine(layer: Group, placed: PlacedRow, { block, line }: PausedPosition): void {
  const place =
    placed.node.state === "folded" ? [{ kind: "label", text: `${truncate(block.name, 24)}: ` } as const] : [];
  const tokens = [...place, ...tokenize(truncate(block.lines.find(({ id }) => id === line)!.text, COLUMNS))];
  const box = rowBox(placed);
  const row = appendEach(layer, "graph-row graph-peek is-current", [tokens]).attr("transform", translate(box));
  row
    .append("rect")
    .attr("width", Math.max(box.width, textWidth(textOf(tokens)) + 2 * PADDING.x))
    .attr("height", box.height)
    .attr("rx", 3);
  drawCode(row, (piece) => [piece]);
}
