/** Folders in one cell of a table: "Work/TCP\/IP" is the folder "TCP/IP" inside "Work". */
export function joinFolders(folders: readonly string[]): string {
  return folders.map((name) => name.replace(/[\\/]/g, "\\$&")).join("/");
}

export function splitFolders(cell: string): string[] {
  return (cell.match(/(?:\\[\\/]|[^/])+/g) ?? [])
    .map((name) => name.replace(/\\([\\/])/g, "$1").trim())
    .filter(Boolean);
}
