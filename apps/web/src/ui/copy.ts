import Clipboard from "clipboard";

export async function copyText(text: string, { currentTarget }: MouseEvent): Promise<void> {
  const button = currentTarget as HTMLElement;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Over plain HTTP there is no clipboard API. The old way needs a field that an open dialog has not made inert.
    Clipboard.copy(text, { container: button.closest("dialog") ?? document.body });
    button.focus();
  }
}
