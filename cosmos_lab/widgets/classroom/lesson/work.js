// What the page needs to know about a record of work, of any version.

/** @import { Raw, Work } from "./page.js" */

export const [NAMES_DRAFT, TOWN_DRAFT] = ["@names", "@town"];

/** @param {Work} work */
export const idsOf = (work) => [work.id].concat(work.joined_ids ?? []);

/** @type {(one: Work, other: Work) => boolean} */
export const isSameWork = (one, other) => idsOf(one).some((id) => idsOf(other).includes(id));

const collator = new Intl.Collator("en", { sensitivity: "base", ignorePunctuation: true });

/** @type {(names: string[], others: string[]) => boolean} whatever their case and accents */
export const shareAName = (names, others) =>
  names.some((name) => others.some((other) => !collator.compare(name, other)));

/**
 * Whether it holds more than names and a town.
 * @param {Work} work
 */
export function isBegun({ answers, activities, drafts }) {
  const isTyped = Object.entries(drafts).some(([name, draft]) => name[0] !== "@" && draft?.length);
  return isTyped || Object.keys({ ...answers, ...activities }).length > 0;
}

/** @param {Work} work */
export const isBlank = (work) =>
  !work.names.length && !isBegun(work) && !Object.keys(work.drafts).length;

/**
 * The names that were signed, or failing that whatever has been typed so far.
 * @param {Work} work
 */
export function namesOn({ names, drafts }) {
  const all = names.length ? names : [drafts[NAMES_DRAFT] ?? []].flat();
  return all.map(String).filter((name) => name.trim());
}

/** @type {(raw: Raw, swap: (choice: string) => string) => Raw} */
const eachChoice = (raw, swap) => (Array.isArray(raw) ? raw.map(swap) : swap(raw));

/**
 * A question's draft, with each choice's words in place of its id.
 * @param {Work} work
 * @param {{ id: string, wording: Record<string, string> }} question
 * @returns {Raw | undefined}
 */
export function draftOf({ drafts }, { id, wording }) {
  if (!Object.hasOwn(drafts, id)) return undefined;
  return eachChoice(drafts[id], (each) => (Object.hasOwn(wording, each) ? wording[each] : each));
}

/** @type {(raw: Raw, wording: Record<string, string>) => Raw} with ids in place of words */
export const asStored = (raw, wording) =>
  eachChoice(raw, (words) => Object.keys(wording).find((id) => wording[id] === words) ?? words);

/** @type {(activity: string, key: string) => string} the draft that holds an input's unsent text */
export const unsentDraft = (activity, key) => `${activity}:${key}`;

/**
 * What was typed into a game or a lab, and has not reached Python.
 * @param {Work} work
 * @param {string} activity
 * @returns {Record<string, import("../../core/unsent.js").Typed>}
 */
export function unsentIn({ drafts }, activity) {
  const prefix = unsentDraft(activity, "");
  const own = Object.entries(drafts).filter(([name]) => name.startsWith(prefix));
  return Object.fromEntries(
    own.map(([name, typed]) => [name.slice(prefix.length), /** @type {any} */ (typed)]),
  );
}

/**
 * A record with only the answers, games and drafts that differ, which merges as the whole would.
 * @param {Work | undefined} before
 * @param {Work} work
 * @returns {Work | null} null if none differs
 */
export function changesSince(before, work) {
  if (!before) return work;
  /** @typedef {"answers" | "activities" | "drafts" | "drafted_at" | "drafted_in"} Table */
  /** @type {(...tables: Table[]) => string[]} */
  const differing = (...tables) =>
    tables.flatMap((table) =>
      Object.keys(work[table] ?? {}).filter((name) => {
        const [old, now] = [before[table]?.[name], work[table]?.[name]];
        return old !== now && JSON.stringify(old) !== JSON.stringify(now);
      }),
    );
  /** @type {(table: Table, names: string[]) => any} */
  const only = (table, names) =>
    Object.fromEntries(Object.entries(work[table] ?? {}).filter(([name]) => names.includes(name)));
  const [answers, games] = [differing("answers"), differing("activities")];
  const drafts = differing("drafts", "drafted_at");
  if (!answers.length && !games.length && !drafts.length) return null;
  return {
    ...work,
    answers: only("answers", answers),
    activities: only("activities", games),
    drafts: only("drafts", drafts),
    drafted_at: only("drafted_at", drafts),
    drafted_in: only("drafted_in", drafts),
  };
}
