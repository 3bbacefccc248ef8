// Stores the whole site for use without a network, and offers a new release once that has been stored too.
import { showNotice } from "../ui/notices.ts";
import { firstResult } from "../workers/firstResult.ts";

export async function workOffline(): Promise<void> {
  // The development server builds no service worker, and a page that is not secure may have none.
  if (import.meta.env.DEV || !("serviceWorker" in navigator)) return;
  const { serviceWorker } = navigator;
  // On a first visit, the first to take control is the page's own release.
  let isControlled = serviceWorker.controller !== null;
  serviceWorker.addEventListener("controllerchange", () => {
    if (isControlled) offerReload();
    isControlled = true;
  });
  await firstResult;
  // A browser may refuse, as in a private window. The page then needs the network, and is otherwise the same.
  await serviceWorker.register("./sw.js").catch(() => undefined);
}

function offerReload(): void {
  showNotice({
    severity: "note",
    text: "A new release of Phiddle is ready.",
    action: { label: "Reload", perform: () => location.reload() },
  });
}
