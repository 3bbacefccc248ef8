// The one menu of a card: how its tensor is read and drawn, and its export.
import type { Tensor } from "@phiddle/protocol";
import { Popover } from "radix-ui";
import { type ReactNode, useState } from "react";
import { download } from "../../ui/browser/download.ts";
import { Icon } from "../../ui/Icon.tsx";
import { formatCount } from "../../ui/text.ts";
import { pickedAxes, shownAxes, withAxis } from "../plane.ts";
import { exportTensor, type FileFormat } from "./exports.ts";
import { type TensorVersion, VERSIONS, type View, VIEW_DTYPES, type Viewing } from "./view.ts";
import "./view.css";

interface Props {
  readonly source: Tensor;
  readonly viewing: Viewing;
  readonly view: View;
  readonly onChange: (change: Partial<View>) => void;
}

export function ViewMenu({ exported, ...props }: Props & { readonly exported: Exported }): ReactNode {
  const { source, viewing, view, onChange } = props;
  const isLine = shownAxes(viewing.tensor).length < 2;
  return (
    <Popover.Root>
      <Popover.Trigger className="quiet view-trigger">
        View <Icon name="chevron" />
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className="floating view-menu"
          aria-label={`View of ${source.name}`}
          side="top"
          align="end"
          collisionPadding={8}
        >
          <Choice
            label="Draw"
            options={isLine ? ["heatmap", "line", "table"] : ["heatmap", "table"]}
            value={view.form === "line" && !isLine ? "heatmap" : view.form}
            onChange={(form) => onChange({ form })}
          />
          {(source.before || view.version !== "after") && (
            <Choice
              label="Show"
              options={VERSIONS}
              value={view.version}
              onChange={(version) => onChange({ version })}
            />
          )}
          <LayoutFields {...props} />
          <AxisPickers {...props} />
          {viewing.problem && <p role="alert">{viewing.problem}</p>}
          <ExportButtons {...exported} />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

function LayoutFields({ source, view, onChange }: Props): ReactNode {
  return (
    <>
      <label className="view-row">
        <span>Read as</span>
        <select
          value={view.readAs ?? ""}
          onChange={({ target }) => onChange({ readAs: VIEW_DTYPES.find((readAs) => readAs === target.value) })}
        >
          <option value="">{source.dtype}, as stored</option>
          {VIEW_DTYPES.filter((readAs) => readAs !== source.dtype).map((readAs) => (
            <option key={readAs}>{readAs}</option>
          ))}
        </select>
      </label>
      <label className="view-row">
        <span>Reshape</span>
        <input
          value={view.shapeText}
          placeholder="such as 4 x 8, or 4 x ?"
          autoCapitalize="off"
          spellCheck={false}
          onChange={({ target }) => onChange({ shapeText: target.value, axes: undefined })}
        />
      </label>
      {view.shapeText.trim() !== "" && (
        <Choice
          label="Order"
          options={["row-major", "column-major"]}
          value={view.isColumnMajor ? "column-major" : "row-major"}
          onChange={(order) => onChange({ isColumnMajor: order === "column-major" })}
        />
      )}
    </>
  );
}

function AxisPickers({ viewing: { tensor }, view, onChange }: Props): ReactNode {
  const { rows, columns } = pickedAxes(tensor, view.axes);
  if (rows === undefined || columns === undefined) return null;
  const axes = { rows, columns };
  return (["rows", "columns"] as const).map((side) => (
    <label key={side} className="view-row">
      <span>{side === "rows" ? "Rows" : "Columns"}</span>
      <select
        value={axes[side]}
        onChange={({ target }) => onChange({ axes: withAxis(axes, side, Number(target.value)) })}
      >
        {shownAxes(tensor).map((axis) => (
          <option key={axis} value={axis}>
            axis {axis}, of size {tensor.shape[axis]}
          </option>
        ))}
      </select>
    </label>
  ));
}

interface ChoiceProps<Option> {
  readonly label: string;
  readonly options: readonly Option[];
  readonly value: Option;
  readonly onChange: (option: Option) => void;
}

function Choice<Option extends string>({ label, options, value, onChange }: ChoiceProps<Option>): ReactNode {
  return (
    <fieldset className="view-row" aria-label={label}>
      <span>{label}</span>
      {options.map((option) => (
        <button key={option} aria-pressed={option === value} onClick={() => onChange(option)}>
          {option}
        </button>
      ))}
    </fieldset>
  );
}

interface Exported {
  readonly tensor: Tensor;
  readonly version: TensorVersion;
  /** The step whose values these are, if they are neither the first nor the last. */
  readonly step?: number;
}

function ExportButtons({ tensor, version, step }: Exported): ReactNode {
  const [problem, setProblem] = useState<string>();
  const save = (format: FileFormat): void => {
    const outcome = exportTensor(tensor, version, format, step);
    setProblem("problem" in outcome ? outcome.problem : undefined);
    if ("file" in outcome) download(outcome.file, outcome.name);
  };
  return (
    <>
      <fieldset className="view-row is-last" aria-label="Export">
        <span>Export</span>
        <button onClick={() => save("npy")}>.npy</button>
        <button onClick={() => save("csv")}>CSV</button>
      </fieldset>
      {step !== undefined && (
        <p className="view-caveat">
          The run is paused, so this saves the values at step {formatCount(step)}. For the result, end debugging first.
        </p>
      )}
      {problem && <p role="alert">{problem}</p>}
    </>
  );
}
