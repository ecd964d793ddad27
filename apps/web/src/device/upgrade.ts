const entryIn = (page: Document) => page.querySelector("script[type=module][src]")?.getAttribute("src");

/** The page that could not be opened, if that is how the upgrade showed. */
let wanted: string | undefined;

/** Loads the site afresh if the server now has another build of it. Seats and drafts are in storage, so nothing is lost. */
export async function reloadIfUpgraded(destination?: string): Promise<void> {
  wanted = destination ?? wanted;
  try {
    const response = await fetch("/", { cache: "no-store" });
    const entry = entryIn(new DOMParser().parseFromString(await response.text(), "text/html"));
    if (!response.ok || !entry || entry === entryIn(document)) return;
    if (wanted) location.assign(wanted);
    else location.reload();
  } catch {
    // The server is away, and whoever noticed will ask again.
  } finally {
    wanted = undefined;
  }
}
