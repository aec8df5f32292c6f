// Sentence starters in drafts, which the page reports on even when Python has gone.

/** @import { Work } from "./page.js" */
/** @import { Row } from "./payloads.js" */

/** @param {unknown} text */
const bare = (text) => `${text}`.replace(/[\s.,:;!?…_]/g, "").toLowerCase();

/**
 * The work without a draft that is only the question's starter: see `AnswerKey.is_only_starter`.
 * @param {Work} work
 * @param {Row} row
 * @returns {Work}
 */
export function withoutBareStarter(work, { id, starter }) {
  const { [id]: draft = "", ...drafts } = work.drafts;
  return starter && bare(draft) === bare(starter) ? { ...work, drafts } : work;
}
