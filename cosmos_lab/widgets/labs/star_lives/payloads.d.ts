// Generated from this folder's TypedDicts by `python -m scripts.declarations`.

export interface Portrait {
  heat: number;
  light: number;
  width: number;
  facts: Array<Array<string>>;
}

export interface StarCard {
  heat: number;
  light: number;
  width: number;
  facts: Array<Array<string>>;
  name: string;
  group: string;
  seen: string;
  samples: Array<string>;
}

export interface SunMoment {
  heat: number;
  light: number;
  width: number;
  facts: Array<Array<string>>;
  age: number;
  stage: number;
  when: string;
}

export interface SunStage {
  title: string;
  fusion: string;
  story: string;
  shown: number;
  start: number;
  length: number;
  lasts: string;
}

export interface Sample {
  title: string;
  note: string;
  members: Array<number> | null;
  counts: Array<number>;
}

export interface WidthLine {
  title: string;
  light: number;
}

export interface Chart {
  heat: Array<number>;
  light: Array<number>;
  group: string;
  groups: Array<string>;
  names: Array<string>;
  samples: Record<string, Sample>;
  to_plot: Array<StarCard>;
  width_lines: Array<WidthLine>;
  earth_width: number;
  stages: Array<SunStage>;
  life: Array<SunMoment>;
}

export interface Settings {
  age: number;
  plotted: number;
  sample: string;
  star: string;
  view: string;
}
