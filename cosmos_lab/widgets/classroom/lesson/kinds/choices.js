// Choose every answer that is right.

/** @import { Entry, Raw } from "../page.js" */

import { optionList } from "../options.js";

export const instruction = "Choose every answer that is right.";

/** @param {Entry} entry */
export const control = (entry) => optionList(entry, "checkbox");

/** @param {Raw} raw */
export const normalised = (raw) => [raw].flat().sort();
