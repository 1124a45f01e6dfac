export type Metric =
  | `rouge${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | "L" | "Lsum" | "W"}`
  | `rouge${"S" | "SU"}${number | "*"}`
  | "bleu"
  | "pyramid"
  | "coverage"
  | "summary_accuracy"
  | "extract"
  | "relative_utility"
  | "word_network"
  | "word_pyramid"
  | "recognition"
  | "readability"
  | "estimate"
  | "semantic"
  | "closest_passage"
  | "js"
  | "shape";

export type Language =
  | "english"
  | "arabic"
  | "catalan"
  | "danish"
  | "dutch"
  | "finnish"
  | "french"
  | "german"
  | "hungarian"
  | "indonesian"
  | "italian"
  | "norwegian"
  | "portuguese"
  | "romanian"
  | "russian"
  | "spanish"
  | "swedish"
  | "turkish"
  | "other";

export interface Request {
  candidate: string;
  /** Copied to the answer. */
  id?: unknown;
  /** Ordinary text, or a WebVTT, SRT or "Speaker: text" transcript. */
  source?: string | null;
  /** Read the source as ordinary text even if it looks like a transcript. */
  plain_source?: boolean | null;
  /** A speech recogniser's transcript of the source. */
  recognised?: string | null;
  references?: readonly string[] | null;
  /** Default: rouge1, rouge2, rougeL, rougeLsum, pyramid, summary_accuracy, js and shape. */
  metrics?: readonly Metric[] | null;
  /** Chooses the stemmer and the stop words. Default: english. */
  language?: Language | null;
  rouge?: RougeOptions | null;
  /** Both are true by default. */
  js?: { stem?: boolean; remove_stopwords?: boolean } | null;
  /** Replaces the pyramid that would be built from the references. */
  units?: readonly { id?: number; label: string; weight?: number; phrasings?: readonly string[] }[] | null;
  /** A person's changes to the pyramid that is built from the references. */
  corrections?: Corrections | null;
  /** A person's matches and coverage ratings for this candidate. */
  judgements?: Judgements | null;
  /** The reference that `coverage.score` uses, from 0. Default: the first with words. */
  coverage_reference?: number | null;
  /** Ratings from 0 to 10: a row for each judge, a column for each sentence of the source. */
  utilities?: readonly (readonly number[])[] | null;
  /** Groups of sentences that say the same, numbered from 0. */
  substitutes?: readonly (readonly number[])[] | null;
  /** Where in the source the summaries were taken from. A blank summary stands for its marked words. */
  marks?: { references?: readonly (readonly Anchor[])[]; candidate?: readonly Anchor[] } | null;
  /** Words to score as if they were others. Places in the evidence stay on the words as typed. */
  replacements?: {
    source?: readonly Replacement[];
    references?: readonly (readonly Replacement[])[];
    candidate?: readonly Replacement[];
  } | null;
  /** What a language checker found in the candidate, for `readability`. */
  analysis?: Analysis | null;
  /** Match by meaning too. It is an error until `loadModel` of "sumlens/meaning" has finished. */
  meaning?: boolean | null;
  evidence?: boolean | null;
  yardsticks?: boolean | null;
}

export interface Replacement {
  place: Place;
  with: string;
}

export interface Finding {
  place: Place;
  message: string;
  suggestions: string[];
}

export interface Analysis {
  spelling?: readonly Finding[];
  /** Null if it was not checked. */
  grammar?: readonly Finding[] | null;
  /** With "noun", "name", "pronoun", "verb", "auxiliary", "preposition" and so on. */
  tags?: readonly [Place, string][];
  pronouns?: readonly { place: Place; referent: { known: [Place, string] } | "unsure" | "missing" }[];
  synonyms?: readonly { place: Place; words: readonly [string, number][] }[];
}

export interface RougeOptions {
  profile?: "unicode" | "rouge-score" | "rouge-1.5.5";
  stem?: boolean;
  remove_stopwords?: boolean;
  /** Default: best_f, or pooled in the profile rouge-1.5.5. */
  combine?: "best_f" | "best_recall" | "pooled" | "mean" | "jackknife" | null;
  word_limit?: number | null;
  byte_limit?: number | null;
  /** From 0, where F is recall, to 1, where it is precision. Default: 0.5. */
  alpha?: number;
}

/** Marked words. It stops counting once over half of them are gone from its place. */
export interface Anchor {
  /** The reference's position, from 0; absent for words of the candidate or the source. */
  reference?: number;
  place: Place;
  words: string;
  /** What stood just before them, which tells them from the same words elsewhere. */
  after?: string;
}

/** The words with which one text says something once. They need not be next to each other. */
export interface Mention {
  parts: readonly Anchor[];
  label?: string;
  comment?: string;
}

export interface Corrections {
  units?: readonly {
    id: number;
    contributors: readonly Mention[];
    label?: string;
    confirmed?: boolean;
    comment?: string;
  }[];
  /** Words of the references that belong to no unit. */
  dismissed?: readonly Anchor[];
  /** Guess no other unit or contributor. */
  complete?: boolean;
}

export interface Judgements {
  verdicts?: readonly {
    /** A unit's id, or null for words that match nothing. */
    unit: number | null;
    /** None means not expressed; all but the first are repeats. */
    mentions?: readonly Mention[];
    /** The words that were proposed and turned down. A match of other words puts the verdict in doubt. */
    rejected?: string;
    comment?: string;
  }[];
  /** Guess nothing more that matches nothing. */
  complete?: boolean;
  ratings?: readonly { clause: Anchor; percent: 0 | 20 | 40 | 60 | 80 | 100 }[];
}

export interface Answer {
  id?: unknown;
  /** By key, such as "rouge1.f". What cannot be computed is absent. */
  scores: Record<string, number>;
  /** Why a score is absent, under its metric's name or its key. */
  undefined: Record<string, string>;
  warnings: { code: string; message: string }[];
  signature: string;
  yardsticks?: Record<string, { opening: number | null; references: { low: number; high: number } | null }>;
  evidence?: Evidence;
}

/** A start and an end in UTF-16 units, ready for `text.slice(...place)`. */
export type Place = [number, number];

export interface Evidence {
  /** By metric, such as "rouge2". */
  rouge: Record<string, { references: RougeComparison[] }>;
  bleu: BleuEvidence | null;
  pyramid: PyramidEvidence | null;
  /** Against each reference. */
  coverage: CoverageEvidence[] | null;
  summary_accuracy: AccuracyEvidence | null;
  js: JsEvidence | null;
  shape: { source_words: number; reference_words: number[]; copied: Reuse | null; repeated: Reuse } | null;
  /** How the source was read, if as a transcript. */
  transcript: {
    format: "webvtt" | "srt" | "speakers";
    utterances: number;
    speakers: number;
    unspoken: Place[];
  } | null;
  /** What kept it from being read as one. */
  broken_cue: { line: number; text: string; fault: string } | null;
  extract: ExtractEvidence | null;
  relative_utility: UtilityEvidence | null;
  word_network: NetworkEvidence | null;
  word_pyramid: { score: number; earned: Tally[]; best: Tally[]; tiers: Tally[] } | null;
  recognition: RecognitionEvidence | null;
  readability: ReadabilityEvidence | null;
  semantic?: SemanticEvidence | null;
  closest_passage?: { sentences: ClosestPassage[] } | null;
}

export interface RougeComparison {
  /** The reference's position in the request, from 0. */
  reference: number;
  /** How much it counted towards the score, from 0 to 1. */
  share: number;
  overlap: { hits: number; candidate: number; reference: number };
  score: { precision: number; recall: number; f: number };
  /** The first `hits` occurrences in each list are the matched ones. Null if there are too many. */
  grams: { text: string; hits: number; candidate: Place[][]; reference: Place[][] }[] | null;
  /** The common subsequence, with one place a word. */
  runs: { text: string; candidate: Place[]; reference: Place[] }[];
}

export interface BleuEvidence {
  score: number;
  brevity_penalty: number;
  candidate_length: number;
  reference_length: number;
  orders: {
    hits: number;
    total: number;
    precision: number;
    matches: { candidate: Place; reference: number; place: Place }[];
  }[];
}

export interface PyramidEvidence {
  /** The heaviest first. */
  units: {
    /** That of the corrected or given unit that it is. */
    id: number | null;
    label: string;
    weight: number;
    contributors: {
      reference: number;
      text: string;
      place: Place;
      parts: { reference: number; place: Place }[];
      /** Its index among the corrected unit's contributors; null if it is guessed. */
      mention: number | null;
    }[];
    /** A person wrote the unit, or confirmed all its contributors. */
    confirmed: boolean;
    expressed: boolean;
    /** If words alone would have missed it, the wording of the unit that `text` is like in meaning. */
    by_meaning?: string | null;
    /** Who decided `expressed`. */
    standing: "guessed" | "confirmed" | "doubted";
    confidence: number;
    /** The candidate's nearest span, even if it is not near enough. */
    place: Place | null;
    parts: Place[];
    text: string | null;
  }[];
  /** Clauses of the candidate that earn nothing, with the unit that each says again, if any. */
  leftovers: { text: string; place: Place; parts: Place[]; repeats: number | null; confirmed: boolean }[];
  /** A guessed match counts from this confidence up. */
  threshold: number;
  references: number;
  total_weight: number;
  /** D, X, Max(X), A and Max(A). */
  expressed_weight: number;
  candidate_units: number;
  candidate_max: number;
  average_units: number;
  average_max: number;
  /** The modified score with 1, 2, … n of the references. Empty for given units. */
  by_references: { references: number; low: number; mean: number; high: number }[];
}

export interface CoverageEvidence {
  reference: number;
  score: number;
  clauses: {
    text: string;
    place: Place;
    /** The rating in force: a person's, or else the proposed one. */
    percent: number;
    proposed: number;
    /** The index of the person's rating. */
    rating: number | null;
    /** The candidate's nearest words. */
    found: Place | null;
    /** They count by their meaning, where words alone would not. */
    by_meaning?: boolean;
  }[];
}

/** Against the reference that gives the best F. */
export interface SemanticEvidence {
  reference: number;
  precision: number;
  recall: number;
  f: number;
  candidate_tokens: Pairing[];
  reference_tokens: Pairing[];
}

export interface Pairing {
  place: Place;
  /** The index of the other text's most similar token. */
  nearest: number;
  similarity: number;
}

/** A sentence of the candidate, and the passage of the source that is closest in meaning. */
export interface ClosestPassage {
  place: Place;
  passage: Place;
  similarity: number;
  is_close: boolean;
}

export interface AccuracyEvidence {
  annotators: number;
  /** The chance that a word which one annotator selected was selected by another, given one. */
  overlap: number | null;
  earned: Tally[];
  best: Tally[];
  relevance: { place: Place; votes: number }[];
  candidate: Passage[];
  references: { reference: number; aligned: number; passages: Passage[] }[];
}

export interface Passage {
  place: Place;
  words: number;
  source: Place | null;
  votes: number;
  repeated: boolean;
  misrecognised: boolean;
}

/** So many words with so many votes each. */
export interface Tally {
  votes: number;
  words: number;
}

export interface Choice {
  /** The source's sentences, numbered from 0, with where the summary has each. */
  sentences: { sentence: number; places: Place[] }[];
  /** The summary's sentences that are not the source's. */
  own: Place[];
}

export interface ExtractEvidence {
  /** Every sentence of the source, with how many annotators chose it. */
  sentences: { place: Place; weight: number }[];
  candidate: Choice;
  annotators: { reference: number; choice: Choice; shared: number; precision: number; recall: number }[];
}

export interface UtilityEvidence {
  sentences: Place[];
  candidate: Choice;
  /** How many sentences every extract compared has. */
  size: number;
  judges: {
    /** The ratings of the candidate's sentences; 0 where a substitute is credited instead. */
    credits: number[];
    /** This judge's best extract, and its summed ratings. */
    favourites: number[];
    best: number;
    total: number;
    /** The mean share that the other judges give to `favourites`. */
    under_others: number | null;
  }[];
}

export interface NetworkEvidence {
  sentences: {
    number: number;
    /** The source words of nodes 1, 2, … Node 0 is the start, and the one after these the end. */
    nodes: Place[];
    edges: { from: number; to: number; people: number }[];
    /** The nearest path beside the candidate. An insertion has no node, and a deletion no word. */
    steps: { node: number | null; word: Place | null; agrees: boolean }[];
  }[];
  errors: PathErrors;
  /** What `weighted` multiplies the score by. */
  support: number;
  /** `strays` counts the reference's words that do not follow the source. */
  people: { reference: number; errors: PathErrors; strays: number }[];
}

export interface PathErrors {
  length: number;
  substitutions: number;
  insertions: number;
  deletions: number;
}

export interface RecognitionEvidence {
  counts: { words: number; substitutions: number; deletions: number; insertions: number };
  /** Errors in a row, in the source and in the recogniser's transcript. */
  mistakes: { said: Place | null; heard: Place | null; errors: number }[];
}

export interface ReadabilityEvidence {
  words: number;
  sentences: Place[];
  faults: Finding[] | null;
  repeats: Place[];
  repeated_words: number;
  unclear_pronouns: Place[] | null;
  off_topic: Place[];
  /** Of each sentence with the next. */
  similarities: number[];
  grid: {
    entities: { name: string; mentions: Place[]; roles: [number, "subject" | "object" | "other"][] }[];
    /** By two of S, O, X and –. */
    transitions: Record<string, number>;
    linked_pairs: number;
  };
}

export interface JsEvidence {
  source_total: number;
  candidate_total: number;
  vocabulary: number;
  /** The largest share first. */
  words: { text: string; bits: number; source: Place[]; candidate: Place[] }[];
}

export interface Reuse {
  share: number;
  places: Place[];
}
