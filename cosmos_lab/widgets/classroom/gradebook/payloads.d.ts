// Generated from this folder's TypedDicts by `python -m scripts.declarations`.

/** Of one upload. */
export interface Limits {
  bytes: number;
  files: number;
}

export interface MenuEntry {
  title: string;
  to_mark: number;
}

/** The written question that is being marked. */
export interface Marking {
  number: number;
  question: string;
  starter: string;
  rubric: Array<string>;
  example: string;
  out_of: number;
  writings: Array<Writing>;
}

export interface Screen {
  limits: Limits;
  summary: string | null;
  upload_note: string;
  page: string;
  html: string;
  to_check: number;
  written_questions: Array<MenuEntry>;
  marking: Marking | null;
}

/** One written answer. */
export interface Writing {
  key: string;
  who: string;
  text: string;
  mark: number | null;
  note: string;
  is_extra: boolean;
}
