// The part of a plot that answers the pointer, a finger and the keys, with the exact value of the element at hand.
import { elementName, numberText, type Tensor } from "@phiddle/protocol";
import { pointer } from "d3";
import { type KeyboardEvent, type MouseEvent, type ReactNode, type Ref, useState } from "react";
import type { PixelSize } from "../../ui/browser/useSize.ts";
import { clamp } from "../../ui/clamp.ts";
import { type Cursor, moveByArrow } from "../cursor.ts";
import { textAt } from "../elements.ts";
import type { Plane } from "../plane.ts";
import "./plots.css";

const TIP_HEIGHT = 40;

export interface PlotBox extends PixelSize {
  readonly left: number;
  readonly top: number;
}

interface Props {
  readonly ref?: Ref<HTMLDivElement>;
  readonly tensor: Tensor;
  readonly plane: Plane;
  readonly cursor: Cursor;
  readonly area: PlotBox;
  readonly indexUnder: (point: [number, number]) => number | undefined;
  readonly boxOf: (index: number) => PlotBox;
}

const isByFinger = ({ nativeEvent }: MouseEvent): boolean =>
  nativeEvent instanceof PointerEvent && nativeEvent.pointerType === "touch";

export function Surface({ ref, tensor, plane, cursor, area, indexUnder, boxOf }: Props): ReactNode {
  const [point, setPoint] = useState<[number, number]>();
  const [showsCursor, setShowsCursor] = useState(false);
  const shown = showsCursor ? cursor.index : point && indexUnder(point);

  const onClick = (event: MouseEvent): void => {
    const index = indexUnder(pointer(event, event.currentTarget));
    if (index === undefined) return;
    cursor.moveTo(index);
    // A finger cannot hover, so its first tap only shows the value.
    if (isByFinger(event) && index !== shown) setShowsCursor(true);
    else cursor.ask?.(index);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    moveByArrow(event, plane, cursor);
    if (event.defaultPrevented) setShowsCursor(true);
    if (event.key === "Enter" && !event.ctrlKey && !event.metaKey) cursor.ask?.(cursor.index);
  };
  const onPointerMove = (event: MouseEvent): void => {
    if (isByFinger(event)) return;
    setShowsCursor(false);
    setPoint(pointer(event, event.currentTarget));
  };

  /* oxlint-disable jsx-a11y/no-noninteractive-tabindex, jsx-a11y/no-noninteractive-element-interactions -- it has keys of its own */
  return (
    <div
      ref={ref}
      className="heatmap-surface"
      style={area}
      role="application"
      aria-label={`Elements of ${tensor.name}. Arrows choose one, and Enter goes to the store that wrote it.`}
      tabIndex={0}
      onClick={onClick}
      onKeyDown={onKeyDown}
      onFocus={(event) => setShowsCursor(event.target.matches(":focus-visible"))}
      onBlur={() => setShowsCursor(false)}
      onPointerMove={onPointerMove}
      onPointerLeave={() => setPoint(undefined)}
    >
      {shown !== undefined && <Readout tensor={tensor} cursor={cursor} area={area} index={shown} box={boxOf(shown)} />}
    </div>
  );
}

interface ReadoutProps extends Pick<Props, "tensor" | "cursor" | "area"> {
  readonly index: number;
  readonly box: PlotBox;
}

function Readout({ tensor, cursor, area, index, box }: ReadoutProps): ReactNode {
  const before = tensor.before?.[index];
  const left = clamp(box.left + box.width / 2, 0, area.width);
  const isAbove = box.top > TIP_HEIGHT;
  const top = isAbove ? box.top : box.top + box.height;
  // The tip slides from one side of the cell to the other, and so never leaves the plot.
  const translate = `${(-100 * left) / area.width}% ${isAbove ? "calc(-100% - 6px)" : "6px"}`;
  return (
    <>
      <div className="heatmap-cursor" style={box} />
      <code role="tooltip" style={{ left, top, translate }}>
        {elementName(tensor, index)} = <b>{textAt(tensor, index)}</b>
        {before !== undefined && <span className="muted"> (was {numberText(tensor.dtype, before)})</span>}
        {cursor.ask && <small className="muted">Click or Enter: go to its store</small>}
      </code>
    </>
  );
}
