/**
 * In Node, `check` loads the dictionary by itself.
 * @returns {Promise<void>}
 */
export async function loadSpelling() {}
