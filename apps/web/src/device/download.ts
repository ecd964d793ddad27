export function downloadText(text: string, fileName: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  URL.revokeObjectURL(href);
}

export function downloadJson(value: object, name: string): void {
  downloadText(`${JSON.stringify(value, null, 2)}\n`, `${name}.json`, "application/json");
}
