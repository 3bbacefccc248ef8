// Finds a block or a value by name.
/* oxlint-disable jsx-a11y/prefer-tag-over-role, jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus -- the field takes the list's keys */
import type { Graph } from "@phiddle/protocol";
import { type KeyboardEvent, type ReactNode, useId, useMemo, useState } from "react";
import { shownName } from "../layout/scene.ts";
import { findPlaces, type Place } from "./places.ts";

const MAX_MATCHES = 12;

export function Find({ graph, onPick }: { readonly graph: Graph; readonly onPick: (place: Place) => void }): ReactNode {
  const id = useId();
  const [query, setQuery] = useState("");
  const [chosen, setChosen] = useState(0);
  const all = useMemo(() => findPlaces(graph, query), [graph, query]);
  const matches = all.slice(0, MAX_MATCHES);
  const isOpen = matches.length > 0;

  function search(text: string): void {
    setQuery(text);
    setChosen(0);
  }

  function pick(place: Place): void {
    search("");
    onPick(place);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Escape" && query) search("");
    else if (event.key === "Enter" && matches[chosen]) pick(matches[chosen]);
    else if (event.key === "ArrowDown" && isOpen) setChosen((chosen + 1) % matches.length);
    else if (event.key === "ArrowUp" && isOpen) setChosen((chosen || matches.length) - 1);
    else return;
    event.preventDefault();
  }

  return (
    <div className="graph-find">
      <input
        role="combobox"
        aria-label="Find a block or value"
        aria-expanded={isOpen}
        aria-controls={id}
        aria-activedescendant={isOpen ? `${id}-${chosen}` : undefined}
        placeholder="Find by name"
        spellCheck={false}
        autoCapitalize="off"
        value={query}
        onChange={({ target }) => search(target.value)}
        onKeyDown={onKeyDown}
        onBlur={() => search("")}
      />
      <div className="floating" hidden={query.trim() === ""}>
        <div id={id} role="listbox" aria-label="Matches" hidden={!isOpen}>
          {matches.map((place, index) => (
            <div
              key={`${place.block.id} ${place.line?.id}`}
              id={`${id}-${index}`}
              role="option"
              aria-selected={index === chosen}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => pick(place)}
            >
              <code>{place.line?.text ?? shownName(place.block)}</code>
              <span className="muted">{place.line ? `in ${shownName(place.block)}` : "block"}</span>
            </div>
          ))}
        </div>
        {!isOpen && <p className="muted">No block or value has that name.</p>}
        {all.length > MAX_MATCHES && <p className="muted">and {all.length - MAX_MATCHES} more</p>}
      </div>
    </div>
  );
}
