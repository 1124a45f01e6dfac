// Seeded text with the statistics of English news: Zipf's law over 30,000 inflected words, common
// function words, sentences, capitals and punctuation.

const FUNCTION_WORDS =
  "the of to a and in that was for is on with he it as at by his from has said have be an she but are after not will had they who were been their this which".split(
    " ",
  );
const SYLLABLES =
  "ba ca con de di el fi for ga har in la lo ma mi ne or pa pre pro re ri sa se sta ter tra un ver wa".split(
    " ",
  );
const ENDINGS = ["", "", "", "n", "t", "ck", "s", "s", "ed", "ed", "ing", "er", "ly", "tion", "ment", "al"];
const VOCABULARY = 30_000;

export class Corpus {
  #state;
  #words;

  /** @param {number} seed */
  constructor(seed) {
    this.#state = seed;
    const invented = Array.from({ length: VOCABULARY }, () => {
      const syllables = Array.from({ length: 1 + Math.floor(this.#random() * 2.6) }, () =>
        this.#pick(SYLLABLES),
      );
      return syllables.join("") + this.#pick(ENDINGS);
    });
    this.#words = [...FUNCTION_WORDS, ...invented];
  }

  /** From 0 to 1, by Park and Miller's generator. */
  #random() {
    this.#state = (this.#state * 48_271) % 2_147_483_647;
    return this.#state / 2_147_483_647;
  }

  /** @param {string[]} list */
  #pick(list) {
    return list[Math.floor(this.#random() * list.length)];
  }

  /** @param {number} count */
  words(count) {
    return Array.from(
      { length: count },
      () => this.#words[Math.floor(this.#words.length ** this.#random()) - 1],
    );
  }

  /**
   * New words mixed with short runs of the original's.
   * @param {string[]} original
   * @param {number} count
   */
  summaryOf(original, count) {
    const words = [];
    while (words.length < count) {
      const [start, length] = [
        Math.floor(this.#random() * original.length),
        1 + Math.floor(this.#random() * 6),
      ];
      words.push(...(this.#random() < 0.5 ? original.slice(start, start + length) : this.words(length)));
    }
    return words.slice(0, count);
  }

  /**
   * @param {string[]} words
   * @param {string} sentenceGap
   * @param {string} paragraphGap
   */
  prose(words, sentenceGap = " ", paragraphGap = sentenceGap) {
    let text = "";
    for (let start = 0; start < words.length; ) {
      const end = start + 10 + Math.floor(this.#random() * 20);
      const sentence = words
        .slice(start, end)
        .map((word, at) => (at > 0 && this.#random() < 0.06 ? `${word},` : word));
      text += `${sentence
        .join(" ")
        .replace(/^./, (first) => first.toUpperCase())
        .replace(/,$/, "")}.`;
      text += this.#random() < 0.25 ? paragraphGap : sentenceGap;
      start = end;
    }
    return text.trimEnd();
  }

  /**
   * A meeting in which every fifth utterance is "Yeah.", six extracts of 8% of it, and a recogniser's
   * transcript with an error in about every seventh word.
   * @param {number} length in words
   */
  meeting(length) {
    const sentences = this.prose(this.words(length), "\n").split("\n");
    const spoken = sentences.flatMap((it, at) => (at % 4 === 3 ? [it.replace(/ \S+$/, "."), "Yeah."] : [it]));
    const worth = spoken.map(() => this.#random());
    const extract = () => spoken.filter((_, at) => this.#random() < 0.4 * worth[at] ** 4).join("\n");
    const misheard = (/** @type {string} */ word) =>
      this.#random() < 0.15 ? this.words(Math.floor(this.#random() * 3)) : [word];
    return {
      source: spoken.map((line) => `${this.#pick(["Ana", "Ben", "Cy", "Dee"])}: ${line}`).join("\n"),
      references: Array.from({ length: 5 }, extract),
      candidate: extract(),
      recognised: spoken.join(" ").split(" ").flatMap(misheard).join(" "),
      utilities: Array.from({ length: 5 }, () => worth.map((it) => Math.round(5 * (it + this.#random())))),
    };
  }

  /**
   * @param {number} length in words
   * @param {string} sentenceGap
   */
  pair(length, sentenceGap = " ") {
    const words = this.words(length);
    return {
      candidate: this.prose(this.summaryOf(words, length), sentenceGap),
      references: [this.prose(words, sentenceGap)],
    };
  }
}
