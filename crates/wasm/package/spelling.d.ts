/** Lets `check` find spelling, grammar and synonyms in a browser, for a download of about 4 MB. Node needs no call. */
export function loadSpelling(): Promise<void>;
