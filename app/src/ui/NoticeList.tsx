// Shows the notices in a corner of the page.
import type { ReactNode } from "react";
import { Icon } from "./Icon.tsx";
import "./notices.css";
import { dismissNotice, useNotices } from "./notices.ts";

export function NoticeList(): ReactNode {
  const notices = useNotices();
  return (
    <div className="notices">
      {notices.map(({ severity, text, action }) => (
        <div key={text} className="notices-item" role="alert">
          <Icon name={severity} />
          <p>{text}</p>
          {action && <button onClick={action.perform}>{action.label}</button>}
          <button className="quiet" aria-label="Dismiss" onClick={() => dismissNotice(text)}>
            <Icon name="close" />
          </button>
        </div>
      ))}
    </div>
  );
}
