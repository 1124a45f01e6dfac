/** Two files of https://huggingface.co/Xenova/all-MiniLM-L6-v2. */
export interface ModelFiles {
  /** The bytes of `onnx/model_quantized.onnx`. */
  network: Uint8Array | ArrayBuffer;
  /** The bytes of `tokenizer.json`. */
  tokenizer: Uint8Array | ArrayBuffer;
}

/**
 * Lets `evaluate` take `meaning: true`. It fails if a file is missing, damaged or of another model.
 *
 * In Node, `from` may be a folder. It defaults to `SUMLENS_MODEL`, or else `sumlens/model` in the user's cache.
 */
export function loadModel(from?: ModelFiles | string): Promise<void>;

/** The files that `sumlens model get small` (or `large`) writes. */
export interface EntailmentFiles {
  embedding: ModelFiles;
  /** The bytes of `small-layers.safetensors`. */
  layers: Uint8Array | ArrayBuffer;
  /** The bytes of `small-vocabulary.safetensors`. */
  vocabulary: Uint8Array | ArrayBuffer;
  /** The bytes of `small-tokenizer.json`. */
  tokenizer: Uint8Array | ArrayBuffer;
}

/** Lets `evaluate` take `entailment` of this size, and `meaning: true`. It fails, and finds a folder, as `loadModel` does. */
export function loadEntailment(size: "small" | "large", from?: EntailmentFiles | string): Promise<void>;
