// Generated from this folder's TypedDicts by `python -m scripts.declarations`.

export interface File {
  address: string;
  size: number;
}

/** A gzipped zip of Python packages. */
export interface Pack {
  address: string;
  size: number;
  is_unpacked: boolean;
}

/** The same for every page of a site. */
export interface Runtime {
  pyodide: string;
  widgets: string;
  solver: string;
  wasm: File;
  stdlib: File;
  packs: Array<Pack>;
  modules: Record<string, string>;
  sky: Record<string, string>;
  ahead: Array<string>;
  offline: Array<string>;
  folders: Array<string>;
}

export interface PagePython {
  root: string;
  place: string;
  folder: string;
  cells: Array<string>;
  files: Record<string, string>;
  runtime: Runtime;
}
