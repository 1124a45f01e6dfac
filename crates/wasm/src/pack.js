const encoder = new TextEncoder();

/**
 * Writes a request into WebAssembly's memory: its options as JSON, the candidate, the source and the
 * references, with a NUL between them.
 * @param {Record<string, unknown>} request
 * @param {Uint8Array} bytes
 * @returns {number} how many bytes were written, or 0 if the request is unusual or does not fit
 */
export function pack(request, bytes) {
  try {
    const { candidate, source = "", references = [], ...options } = request;
    if (!Array.isArray(references)) return 0;
    options.candidate = "";
    let packed = JSON.stringify(options);
    for (const text of [candidate, source, ...references]) {
      if (typeof text !== "string" || text.length > bytes.length || text.includes("\0")) return 0;
      packed += `\0${text}`;
    }
    const { read, written } = encoder.encodeInto(packed, bytes);
    return read === packed.length ? written : 0;
  } catch {
    // Not an object, or not one that JSON can hold; the full reader says which.
    return 0;
  }
}
