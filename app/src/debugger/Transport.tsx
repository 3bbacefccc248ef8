// The debugger's bar: the timeline, a button for each of the commonest moves, and a menu of the others. Until stepping
// begins it is only its right end, so a button that starts the debugger is still under the pointer afterwards.
import type { Direction } from "@phiddle/protocol";
import { type ReactNode, useEffect } from "react";
import { endDebugging, useSession } from "../state/session.ts";
import { Icon, type IconName } from "../ui/Icon.tsx";
import { Menu, MenuItem } from "../ui/Menu.tsx";
import { formatCount } from "../ui/text.ts";
import { COMMANDS, type DebugCommand } from "./commands.ts";
import { END_KEY, keyFor, listenForKeys } from "./keys.ts";
import { chooseSpeed, SPEEDS, usePlayback } from "./playback.ts";
import { Timeline } from "./Timeline.tsx";
import "./transport.css";

interface BarButton {
  readonly command: DebugCommand;
  readonly direction: Direction;
  readonly label: string;
  readonly icon: IconName;
}

const STEPS: readonly BarButton[] = [
  { command: COMMANDS.into, direction: "backward", label: "Back", icon: "back" },
  { command: COMMANDS.into, direction: "forward", label: "Into", icon: "into" },
  { command: COMMANDS.over, direction: "forward", label: "Over", icon: "over" },
];

const LEAPS: readonly BarButton[] = [
  { command: COMMANDS.block, direction: "forward", label: "Next block", icon: "block" },
  { command: COMMANDS.continue, direction: "forward", label: "Continue", icon: "continue" },
];

const PLAY: BarButton = { command: COMMANDS.play, direction: "forward", label: "Play", icon: "play" };

export function Transport(): ReactNode {
  const isStepping = useSession(({ moment }) => moment !== undefined);
  useEffect(() => listenForKeys(), []);

  return (
    <fieldset className="transport" aria-label="Debugger" data-stepping={isStepping}>
      {isStepping && (
        <div className="transport-time">
          <button
            className="quiet"
            aria-label="End debugging"
            title={`End debugging (${END_KEY})`}
            onClick={endDebugging}
          >
            <Icon name="close" />
          </button>
          <Player />
          <Timeline />
        </div>
      )}
      {isStepping && <MoveGroup buttons={STEPS} />}
      <MoveGroup buttons={LEAPS} />
      <Menu title="More" className="more-moves">
        <MenuMoves direction="forward" />
        {isStepping && <MenuMoves direction="backward" />}
      </Menu>
    </fieldset>
  );
}

function MoveGroup({ buttons }: { readonly buttons: readonly BarButton[] }): ReactNode {
  return (
    <div className="transport-group">
      {buttons.map((button) => (
        <MoveButton key={button.label} {...button} />
      ))}
    </div>
  );
}

function MoveButton({ command, direction, label, icon, isOn }: BarButton & { readonly isOn?: boolean }): ReactNode {
  const name = command.names[direction];
  const key = keyFor(command, direction);
  return (
    <button
      aria-label={name}
      aria-keyshortcuts={key}
      aria-pressed={isOn}
      title={`${name}: ${command.hint} (${key})`}
      onClick={() => command.go(direction)}
    >
      <Icon name={isOn ? "pause" : icon} />
      <span>{label}</span>
    </button>
  );
}

/** The moves of one direction that have no button. */
function MenuMoves({ direction }: { readonly direction: Direction }): ReactNode {
  const inBar = [...STEPS, ...LEAPS, PLAY].filter((button) => button.direction === direction);
  const others = Object.values(COMMANDS).filter((command) => !inBar.some((button) => button.command === command));
  return (
    <div>
      {others.map((command) => (
        <MenuItem
          key={command.key}
          title={command.names[direction]}
          hint={keyFor(command, direction)}
          onSelect={() => command.go(direction)}
        />
      ))}
    </div>
  );
}

/** Its button pauses playing in either direction. */
function Player(): ReactNode {
  const { speed, direction } = usePlayback();
  return (
    <div className="transport-group">
      <MoveButton {...PLAY} direction={direction ?? PLAY.direction} isOn={direction !== undefined} />
      <select
        aria-label="Speed"
        title="Steps a second"
        value={speed}
        onChange={(event) => chooseSpeed(Number(event.target.value))}
      >
        {SPEEDS.map((choice) => (
          <option key={choice} value={choice}>
            {formatCount(choice)}/s
          </option>
        ))}
      </select>
    </div>
  );
}
