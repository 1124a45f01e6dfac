// Generated from the Rust types by `cargo test -p sumlens-wasm`. Do not edit.

export interface AccuracyEvidence {
  annotators: number;
  /** As many of the source's most relevant words as the candidate has words. */
  best: Tally[];
  /** The whole candidate, in order. */
  candidate: Passage[];
  /** The candidate's words, by the votes they earn. */
  earned: Tally[];
  /** The chance that a word which one annotator selected was selected by another, given one. */
  overlap: number | null;
  references: {
    aligned: number;
    passages: Passage[];
    /** The reference's position in the request, from 0. */
    reference: number;
  }[];
  /** The stretches of the source that someone selected. */
  relevance: {
    place: Place;
    votes: number;
  }[];
}

/** Each list is in the text's order. */
export interface Analysis {
  /** `null` until it has been checked, which takes longer than the rest. */
  grammar?: readonly Finding[] | null;
  pronouns?: readonly {
    place: Place;
    referent: {
      known: [Place, string];
    } | "unsure" | "missing";
  }[];
  spelling?: readonly Finding[];
  synonyms?: readonly {
    place: Place;
    /** As the other text writes them, each with a similarity from 0 to 1, the nearest first. */
    words: readonly [string, number][];
  }[];
  tags?: readonly [Place, string][];
}

/** A stretch of text, with its words as they were when it was chosen. */
export interface Anchor {
  /** What stood just before them, which tells them from the same words elsewhere. */
  after?: string;
  /** Where the words are now; empty once they are deleted. */
  place: Place;
  /** For words of a reference: its position, from 0. */
  reference?: number;
  words: string;
}

export interface Answer {
  /** Whether it was matched by meaning. */
  by_meaning?: boolean;
  evidence?: Evidence;
  id?: unknown;
  /** By key, such as `rouge1.f`. */
  scores: Record<string, number>;
  signature: string;
  /** Why a score is absent, under its metric's name or, where only part is missing, its key. */
  undefined: Record<string, string>;
  /** The kind of each reason in `undefined`, under the same name. */
  undefined_codes?: Record<string, UndefinedCode>;
  warnings: {
    /** With `no_words`: which kind of text has no words at all. */
    cause?: UndefinedCode;
    code: string;
    message: string;
  }[];
  /** By key, if the request asked for them. */
  yardsticks?: Record<string, {
    /** The source's opening, cut to the candidate's length. */
    opening: number | null;
    /** Each reference, scored against the others. */
    references: {
      high: number;
      low: number;
    } | null;
  }>;
}

export interface BleuEvidence {
  brevity_penalty: number;
  /** In tokens. */
  candidate_length: number;
  /** One for each n up to 4 at which the candidate has n-grams. */
  orders: {
    hits: number;
    /** The hits, if evidence was asked for. */
    matches: {
      candidate: Place;
      place: Place;
      /** The position in the request of the reference that has the n-gram most often. */
      reference: number;
    }[];
    /** `hits / total`, except that the k-th order without hits counts 1/2^k of a hit. */
    precision: number;
    total: number;
  }[];
  /** The reference length nearest the candidate's; the shorter on a tie. */
  reference_length: number;
  /** From 0 to 1; sacreBLEU prints a hundred times this. */
  score: number;
}

export interface CheckAnswer {
  id?: unknown;
  /** One for each of the request's `units`, in their order. */
  ideas: CheckedIdea[];
  /** The parts of the source, and whether the summary draws on each. */
  map: SourceSection[];
  /** The checks that the summary passed, as sentences. It may be empty. */
  praise: string;
  /** No step is left. See `unchecked` for what that does not cover. */
  ready: boolean;
  /** The most useful first. */
  steps: CheckedStep[];
  /** A sentence for each kind of thing that was not checked. */
  unchecked: string[];
}

/** A student's summary to give feedback on. `null` is the same as leaving a field out. */
export interface CheckRequest {
  candidate: string;
  /** Sets Markdown's headings, bare labels, list numbers and addresses aside. */
  clean?: boolean | null;
  /** The model that checks what the sentences claim. It implies `meaning`. */
  entailment?: Entailment | null;
  /** Copied to the answer. */
  id?: unknown;
  /** By default it is told from the source. */
  language?: Language | null;
  least_words?: number | null;
  /** Seeks the ideas by meaning too. It is an error without the model. */
  meaning?: boolean | null;
  most_words?: number | null;
  question?: string | null;
  source?: string | null;
  /** The teacher's key ideas. */
  units?: readonly {
    /** What a student sees in place of the label. No score uses it. */
    hint?: string;
    /** What a [`Verdict`] knows it by, if one is to. */
    id?: number;
    label: string;
    /** Other ways to say it. */
    phrasings?: readonly string[];
    weight?: number;
  }[] | null;
}

export interface CheckedIdea {
  /** From 0 to 1. It orders matches, and is no probability. */
  confidence: number;
  in_source: Place | null;
  /** The sentence that has it or, if that is unsure, the nearest. */
  in_summary: Place | null;
  label: string;
  state: IdeaState;
}

export interface CheckedStep {
  in_source: Place[];
  in_summary: Place[];
  kind: string;
  /** Its title, and then what to do. */
  message: string;
}

/** The source sentences that a summary is made of. */
export interface Choice {
  /** The summary's sentences that are not the source's. */
  own: Place[];
  /** In the source's order. */
  sentences: {
    /** Where the summary has it. */
    places: Place[];
    /** Its number in the source, from 0. */
    sentence: number;
  }[];
}

export interface ClosestPassage {
  is_close: boolean;
  /** One sentence of the source, or two in a row. */
  passage: Place;
  place: Place;
  /** Their cosine, or 0 if that is negative. */
  similarity: number;
}

/** Decisions about the units, which hold for every candidate. */
export interface Corrections {
  /** These are all the units: no other, and no further contributor, is guessed. */
  complete?: boolean;
  /** Words of the references that belong to no unit. */
  dismissed?: readonly Anchor[];
  units?: readonly {
    comment?: string;
    /** False while it is only held in place, for a verdict or against a correction of another unit. */
    confirmed?: boolean;
    contributors: readonly Mention[];
    /** What a [`Verdict`] knows it by. */
    id: number;
    /** Only a name, which no score depends on. If empty, it is made from a contributor. */
    label?: string;
  }[];
}

/** The candidate against one reference. */
export interface CoverageEvidence {
  /** In the reference's order. */
  clauses: {
    /** They count by their meaning, where words alone would not. */
    by_meaning?: boolean;
    /** The entailment model finds that they say otherwise. */
    contradicted?: boolean;
    /** The candidate's nearest words. */
    found: Place | null;
    /** The rating in force: a person's, or else the proposed one. */
    percent: number;
    place: Place;
    /** The confidence of its match, rounded to a step. */
    proposed: number;
    /** The index of the person's rating, if there is one. */
    rating: number | null;
    text: string;
  }[];
  /** The reference's position in the request, from 0. */
  reference: number;
  /** The mean rating, from 0 to 1. */
  score: number;
}

/** Which entailment model to use. */
export type Entailment = "small" | "large";

/** The matches behind each score that is defined. Positions count UTF-16 units. */
export interface Evidence {
  bleu: BleuEvidence | null;
  /** Always null: odd times refuse no transcript. */
  broken_cue: {
    fault: string;
    /** From 1. */
    line: number;
    /** How the line starts. */
    text: string;
  } | null;
  closest_passage?: {
    /** In the candidate's order. A very long sentence comes in parts. */
    sentences: ClosestPassage[];
  } | null;
  /** Against each reference. */
  coverage: CoverageEvidence[] | null;
  extract: ExtractEvidence | null;
  js: JsEvidence | null;
  /** Present if any text has some that is not scored. */
  markup?: {
    candidate: Place[];
    references: Place[][];
    source: Place[];
  } | null;
  pyramid: PyramidEvidence | null;
  readability: ReadabilityEvidence | null;
  recognition: RecognitionEvidence | null;
  relative_utility: UtilityEvidence | null;
  /** By metric, such as `rouge2`. */
  rouge: Record<string, {
    references: RougeComparison[];
  }>;
  semantic?: SemanticEvidence | null;
  shape: {
    copied: Reuse | null;
    /** One count for each reference of the request. */
    reference_words: number[];
    repeated: Reuse;
    source_words: number;
  } | null;
  summary_accuracy: AccuracyEvidence | null;
  support?: SupportEvidence | null;
  /** Present if the source was read as one. */
  transcript: {
    format: "webvtt" | "srt" | "speakers" | "timed";
    speakers: number;
    /** Times, cue numbers, names and markup. */
    unspoken: Place[];
    utterances: number;
  } | null;
  word_network: NetworkEvidence | null;
  word_pyramid: {
    /** As many of the heaviest units as the candidate has words. */
    best: Tally[];
    /** The candidate's words, by the weight they earn. */
    earned: Tally[];
    score: number;
    /** Every unit. */
    tiers: Tally[];
  } | null;
}

/** A candidate's sentences against each annotator's. */
export interface ExtractEvidence {
  annotators: {
    choice: Choice;
    precision: number;
    recall: number;
    /** The reference's position in the request, from 0. */
    reference: number;
    /** How many of these sentences the candidate has. */
    shared: number;
  }[];
  candidate: Choice;
  /** Every sentence of the source. */
  sentences: {
    place: Place;
    /** How many annotators chose it. */
    weight: number;
  }[];
}

/** A fault of spelling or grammar. */
export interface Finding {
  /** Plain text, for a student to read. */
  message: string;
  place: Place;
  /** What could replace the words at `place`, the best first. "" removes them. */
  suggestions: string[];
}

export type IdeaState = "found" | "missing" | "copied" | "unsure";

export interface JsEvidence {
  candidate_total: number;
  /** Tokens counted in each text. */
  source_total: number;
  /** Distinct words in the two texts together. */
  vocabulary: number;
  /** The largest share first. */
  words: {
    /** Its part of the divergence. */
    bits: number;
    candidate: Place[];
    source: Place[];
    /** As first written, in lower case. */
    text: string;
  }[];
}

/** Decisions about one candidate. */
export interface Judgements {
  /** All that matches nothing is marked, so no more of it is guessed. */
  complete?: boolean;
  /** For DUC coverage. */
  ratings?: readonly {
    clause: Anchor;
    /** 0, 20, … 100. */
    percent: 0 | 20 | 40 | 60 | 80 | 100;
  }[];
  /** For support. */
  rulings?: readonly {
    /** The claim's `text`. */
    claim: string;
    finding: SupportFinding;
  }[];
  verdicts?: readonly {
    comment?: string;
    /** None means that it is not expressed; all but the first are repeats. */
    mentions?: readonly Mention[];
    /** With no mention: the words that were proposed and turned down, or "" if none were. A proposal of other words puts the verdict in doubt. `null` never does. */
    rejected?: string;
    /** `null` collects what matches no unit. */
    unit: number | null;
    /** What the unit said, before any edit. If it now says something else, the verdict is in doubt. */
    wordings?: readonly string[];
  }[];
}

/** The language of the texts, which chooses the stemmer and the stop words. */
export type Language = "english" | "arabic" | "catalan" | "danish" | "dutch" | "finnish" | "french" | "german" | "hungarian" | "indonesian" | "italian" | "norwegian" | "portuguese" | "romanian" | "russian" | "spanish" | "swedish" | "turkish" | "other";

/** The words with which one text says something once. They need not be next to each other. */
export interface Mention {
  comment?: string;
  /** In a verdict: the words in their sentence, before any edit. Negating that puts the mention in doubt. */
  context?: string;
  /** A contributor that was guessed after its unit was confirmed. */
  guessed?: boolean;
  /** A DUCView label that is not simply the parts' words. */
  label?: string;
  parts: readonly Anchor[];
}

export type Metric = `rouge${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | "L" | "Lsum" | "W"}` | `rouge${"S" | "SU"}${number | "*"}` | "bleu" | "pyramid" | "coverage" | "semantic" | "closest_passage" | "summary_accuracy" | "recognition" | "word_pyramid" | "extract" | "relative_utility" | "word_network" | "support" | "js" | "shape" | "readability" | "estimate";

export interface NetworkEvidence {
  /** Over all of them. */
  errors: PathErrors;
  people: {
    errors: PathErrors;
    /** The reference's position in the request, from 0. */
    reference: number;
    /** The reference's words that the source lacks in that order, which are in no path. */
    strays: number;
  }[];
  /** Those that the candidate or a person kept words of. */
  sentences: {
    edges: {
      from: number;
      /** How many people have these two words side by side. */
      people: number;
      to: number;
    }[];
    /** The words of nodes 1, 2, … in the source. Node 0 is the start, and the one after these the end. */
    nodes: Place[];
    /** Its number in the source, from 0. */
    number: number;
    /** The nearest path beside the candidate. */
    steps: {
      /** Whether both are there and the same. */
      agrees: boolean;
      /** `null` for an insertion. */
      node: number | null;
      /** In the candidate; `null` for a deletion. */
      word: Place | null;
    }[];
  }[];
  /** The geometric mean, over the path's edges, of the share of people who used the edge. */
  support: number;
}

export interface Pairing {
  /** The index of the other text's most similar token. */
  nearest: number;
  place: Place;
  /** Their cosine, or 0 if that is negative. */
  similarity: number;
}

/** Consecutive words of a summary that lie together in the source and earn alike. */
export interface Passage {
  /** Whether a speech recogniser got them wrong, so that they earn nothing. */
  misrecognised: boolean;
  place: Place;
  /** Whether earlier words took these positions already. */
  repeated: boolean;
  /** `null` if the words found no position. */
  source: Place | null;
  /** What each word earns. */
  votes: number;
  words: number;
}

/** The candidate against a path of `length` words. */
export interface PathErrors {
  deletions: number;
  insertions: number;
  length: number;
  substitutions: number;
}

/** A half-open range of UTF-16 units, `[start, end]` in JSON. */
export type Place = [number, number];

export interface PyramidEvidence {
  /** Max(A). */
  average_max: number;
  /** A: the units in an average reference. */
  average_units: number;
  /** The modified score with 1, 2, … n of the references. Empty for given units. */
  by_references: {
    high: number;
    low: number;
    mean: number;
    references: number;
  }[];
  /** Max(X). */
  candidate_max: number;
  /** X: units expressed, repeats and clauses that match nothing; at least 1. */
  candidate_units: number;
  /** D: the weight of the units expressed. */
  expressed_weight: number;
  leftovers: {
    /** A person marked it. */
    confirmed: boolean;
    parts: Place[];
    place: Place;
    /** The index of the unit that it says again, if any. */
    repeats: number | null;
    text: string;
  }[];
  references: number;
  /** A guessed match counts from this confidence up. */
  threshold: number;
  total_weight: number;
  /** The heaviest first. */
  units: {
    /** If words alone would have missed it, the wording of the unit that `text` is like in meaning. */
    by_meaning?: string | null;
    /** From 0 to 1. A person's verdict is one or the other. */
    confidence: number;
    /** A person wrote the unit, or confirmed all its contributors. */
    confirmed: boolean;
    /** That model finds that `text` says otherwise, so it is not expressed. */
    contradicted?: boolean;
    contributors: {
      /** Its index among the contributors of the fixed unit; `null` if it is guessed. */
      mention: number | null;
      parts: {
        place: Place;
        reference: number;
      }[];
      /** From its first part to its last. */
      place: Place;
      /** The reference's position in the request, from 0. */
      reference: number;
      text: string;
    }[];
    /** Why it is doubted, if it is. */
    doubt?: "new_match" | "words_changed" | "unit_changed";
    /** How surely the entailment model finds it expressed, from 0 to 1, if that counts in `confidence`. */
    entailment?: number | null;
    expressed: boolean;
    /** That of the fixed or given unit that it is. */
    id: number | null;
    label: string;
    /** The stretches of `place` that count. */
    parts: Place[];
    /** The words that express it, or else the candidate's nearest span, even if it is not near enough. */
    place: Place | null;
    /** Who decided `expressed`. */
    standing: "guessed" | "confirmed" | "doubted";
    text: string | null;
    weight: number;
  }[];
}

export interface ReadabilityEvidence {
  /** Of spelling and grammar. This and `unclear_pronouns` are `null` without an analysis. */
  faults: Finding[] | null;
  grid: {
    /** In order of first mention. */
    entities: {
      mentions: Place[];
      name: string;
      /** The sentences that mention it, from 0, each with its highest role there. */
      roles: [number, "other" | "subject" | "object"][];
    }[];
    /** How many pairs of neighbouring sentences share an entity. */
    linked_pairs: number;
    /** How often a role is followed by another in the next sentence, such as "SO" or "X–". */
    transitions: Record<string, number>;
  };
  /** Sentences that share no content word with another, nor with the source's topic. */
  off_topic: Place[];
  repeated_words: number;
  repeats: Place[];
  sentences: Place[];
  /** The cosine of each sentence's content words with the next one's. */
  similarities: number[];
  /** Those that nothing before them could stand for. */
  unclear_pronouns: Place[] | null;
  words: number;
}

export interface RecognitionEvidence {
  counts: {
    deletions: number;
    insertions: number;
    substitutions: number;
    /** Of the true transcript. */
    words: number;
  };
  mistakes: {
    errors: number;
    /** In the recogniser's transcript; `null` for words that it missed. */
    heard: Place | null;
    /** In the source; `null` for words that nobody said. */
    said: Place | null;
  }[];
}

export interface Replacement {
  place: Place;
  with: string;
}

/** One candidate to score; `docs/api.md` describes each field. In JSON only `candidate` is required, and `null` is the same as leaving a field out. */
export interface Request {
  /** What the language layer found in the candidate, for `readability`. */
  analysis?: Analysis | null;
  candidate: string;
  /** Sets Markdown's headings, bare labels, list numbers and addresses aside. */
  clean?: boolean | null;
  /** A person's changes to the pyramid that is built from the references. */
  corrections?: Corrections | null;
  /** The reference that `coverage.score` uses, from 0. `null` is the first with words. */
  coverage_reference?: number | null;
  /** The model that `support` needs. It implies `meaning`, and joins in matching units. Its absence is an error too. */
  entailment?: Entailment | null;
  evidence?: boolean | null;
  /** Copied to the answer. */
  id?: unknown;
  /** The `js` object of a request. */
  js?: {
    remove_stopwords?: boolean;
    stem?: boolean;
  } | null;
  /** A person's matches, coverage ratings and findings for this candidate. */
  judgements?: Judgements | null;
  language?: Language | null;
  /** Where in the source people took the summaries from. A blank summary stands for its marked words. */
  marks?: {
    candidate?: readonly Anchor[];
    /** By position. The list may be shorter than the references. */
    references?: readonly (readonly Anchor[])[];
  } | null;
  /** Matches by meaning too, which is an error without the model: see `Evaluator::set_models`, or in JavaScript `loadModel` of "sumlens/meaning". */
  meaning?: boolean | null;
  /** `null` is rouge1, rouge2, rougeL, rougeLsum, pyramid, summary_accuracy, js and shape. */
  metrics?: readonly Metric[] | null;
  /** Reads the source as ordinary text even if it looks like a transcript. */
  plain_source?: boolean | null;
  /** A speech recogniser's transcript of the source. */
  recognised?: string | null;
  references?: readonly string[] | null;
  /** Words to score as if they were others, such as their right spellings. */
  replacements?: {
    candidate?: readonly Replacement[];
    /** By position. The list may be shorter than the references. */
    references?: readonly (readonly Replacement[])[];
    source?: readonly Replacement[];
  } | null;
  rouge?: RougeOptions | null;
  /** Keeps the words of Chinese, Japanese or Thai that has been split with spaces. */
  segmented?: boolean | null;
  /** Ordinary text, or a transcript: WebVTT, SRT, timed lines or "Speaker: text". */
  source?: string | null;
  /** Groups of source sentences that say the same, numbered from 0. */
  substitutes?: readonly (readonly number[])[] | null;
  /** Replaces the pyramid that would be built from the references. */
  units?: readonly {
    /** What a student sees in place of the label. No score uses it. */
    hint?: string;
    /** What a [`Verdict`] knows it by, if one is to. */
    id?: number;
    label: string;
    /** Other ways to say it. */
    phrasings?: readonly string[];
    weight?: number;
  }[] | null;
  /** Judges' ratings of the source's sentences: a row for each judge. */
  utilities?: readonly (readonly number[])[] | null;
  yardsticks?: boolean | null;
}

/** The words of a text that lie in a run of four or more found elsewhere. */
export interface Reuse {
  places: Place[];
  /** Of all the text's words, from 0 to 1. */
  share: number;
}

/** The candidate against one reference. */
export interface RougeComparison {
  /** Every n-gram or pair of either text; for a subsequence, every word. `null` if too many. */
  grams: {
    candidate: Place[][];
    /** The first `hits` occurrences in each list are the matched ones. */
    hits: number;
    reference: Place[][];
    /** As first written, in lower case. */
    text: string;
  }[] | null;
  /** What two texts share, and what each has. Counts, except in ROUGE-W, where they are weights. */
  overlap: {
    candidate: number;
    hits: number;
    reference: number;
  };
  /** The reference's position in the request, from 0. */
  reference: number;
  /** The common subsequence, in the reference's order. */
  runs: {
    /** One place a word. */
    candidate: Place[];
    reference: Place[];
    text: string;
  }[];
  /** Precision, recall and their weighted harmonic mean, each from 0 to 1. */
  score: {
    f: number;
    precision: number;
    recall: number;
  };
  /** How much it counted towards the score, from 0 to 1. */
  share: number;
}

/** The `rouge` object of a request. BLEU reads the same tokens. */
export interface RougeOptions {
  alpha?: number;
  byte_limit?: number | null;
  /** `null` is the profile's own rule. */
  combine?: "best_f" | "best_recall" | "pooled" | "mean" | "jackknife" | null;
  /** Whose rules for tokens, sentences, stems and rounding apply. */
  profile?: "unicode" | "rouge-score" | "rouge-1.5.5";
  remove_stopwords?: boolean;
  stem?: boolean;
  /** `null` and 0 both mean no limit. */
  word_limit?: number | null;
}

/** The candidate against the reference that gives the best F. */
export interface SemanticEvidence {
  candidate_tokens: Pairing[];
  f: number;
  precision: number;
  recall: number;
  /** The reference's position in the request, from 0. */
  reference: number;
  reference_tokens: Pairing[];
}

/** A paragraph of the source, or a stretch about one thing. */
export interface SourceSection {
  in_source: Place;
  /** The sentences that do. */
  in_summary: Place[];
  /** Its first words, in quotation marks. */
  opening: string;
  /** Such as "paragraph 2". */
  position: string;
  /** Of the source's words. */
  share: number;
  /** Whether the summary draws on it. It is never `copied`. */
  state: IdeaState;
}

export interface SupportEvidence {
  /** In the candidate's order. Empty without the entailment model. */
  claims: {
    /** The one in force: a person's, or else the proposed one. */
    finding: SupportFinding;
    /** A person decided `finding`. */
    is_ruled: boolean;
    /** The sentences of the source behind the proposed finding, the nearest first. */
    passages: Place[];
    place: Place;
    proposed: SupportFinding;
    /** From 0 to 1. */
    support: number;
    /** Its words, after any that it borrows from its sentence. */
    text: string;
  }[];
  /** The source's main passages that no claim draws on, in its order. */
  omissions: Place[];
  /** Claims that the model has yet to read. Only the page ever shows any. */
  pending: Place[];
  /** Names and numbers of the candidate that the source lacks. */
  unsourced: Place[];
}

export type SupportFinding = "not_found" | "supported" | "contradicted";

/** So many words with so many votes each; the most votes come first. */
export interface Tally {
  votes: number;
  words: number;
}

/** The kind of an [`Undefined`], for programs to compare. */
export type UndefinedCode = "no_source" | "not_recognised" | "broken_cue" | "no_reference" | "blank_reference" | "no_units" | "no_candidate" | "only_stop_words" | "nothing_selected" | "too_long" | "unmet" | "no_meaning" | "no_entailment";

export interface UtilityEvidence {
  candidate: Choice;
  judges: {
    best: number;
    /** This judge's ratings of the candidate's sentences; 0 where a substitute is credited instead. */
    credits: number[];
    /** The sentences of this judge's best extract, the best first, and their summed ratings. */
    favourites: number[];
    /** The sum of all this judge's ratings. */
    total: number;
    /** The mean share that the other judges give to `favourites`. */
    under_others: number | null;
  }[];
  /** Every sentence of the source. */
  sentences: Place[];
  /** How many sentences every extract compared has: e in the paper. */
  size: number;
}
