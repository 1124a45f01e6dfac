/** Every file of this release but the model's, by its path in the site. */
declare const FILES: Record<string, { sha256: string; bytes: number }>;
