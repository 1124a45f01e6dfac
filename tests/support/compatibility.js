// Finds what a style sheet or a script uses that a browser in package.json's list lacks, by MDN's data.
import { createRequire } from "node:module";
import { parse as parseScript } from "acorn";
import browserslist from "browserslist";
import { generate, parse as parseStyles, walk } from "css-tree";
import { root } from "./site.js";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Pairs of a browser, as MDN names it, and its oldest version that we support. */
export const BROWSERS = browserslist(undefined, { path: root }).map((it) =>
  it.replace("ios_saf", "safari_ios").split(" "),
);

/** MDN writes "≤4" for "by version 4", and false or "preview" for none yet. */
const hasReached = (version, mark) =>
  /\d/.test(mark) && version.localeCompare(mark.replace("≤", ""), "en", { numeric: true }) >= 0;

/** A feature that MDN does not know, such as a name of our own, is not lacking. */
function isLacking(feature, hasPrefixed = () => false) {
  const has = ([browser, version]) =>
    [feature.__compat.support[browser]].flat().some((it) => {
      const isInForce = hasReached(version, it.version_added) && !hasReached(version, it.version_removed);
      return isInForce && !it.flags && !it.alternative_name && (!it.prefix || hasPrefixed(it.prefix));
    });
  return Boolean(feature?.__compat) && !BROWSERS.every(has);
}

/** The features that one node of a style sheet uses, by name. `within` is css-tree's record of its ancestors. */
function featuresOf(node, within) {
  const { types, properties, selectors } = css;
  const { name, property, unit } = node;
  switch (node.type) {
    case "Rule":
      return { nesting: within.rule && selectors.nesting };
    // css-tree does not parse a nested rule that begins without "&".
    case "Raw":
      return { nesting: node.value.includes("{") && selectors.nesting };
    case "Atrule":
      return { nesting: within.rule && selectors.nesting, [`@${name}`]: css["at-rules"][name] };
    case "Feature":
      return { [name]: css["at-rules"].media[name] };
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return { [generate({ ...node, children: null })]: selectors[name] };
    case "Declaration": {
      const isShorthand = property === "text-decoration" && node.value.children.size > 1;
      return { [property]: isShorthand ? properties[property].includes_thickness : properties[property] };
    }
    case "Function":
      return { [`${name}()`]: types[name] ?? types.color[name] ?? types.image[name] };
    case "Dimension":
      return { [unit]: types.length[unit] };
    case "Identifier":
      if (name === "from") return { "relative colours": types.color[within.function?.name]?.relative_syntax };
      return {
        [`${within.declaration?.property}: ${name}`]: properties[within.declaration?.property]?.[name],
      };
    default:
      return {};
  }
}

export function lackingInStyles(source) {
  const lacking = new Set();
  walk(parseStyles(source, { parseCustomProperty: true }), function (node) {
    // What `@supports` asks about, or keeps for the browsers that have it, needs no check.
    if (node.name === "supports" && !generate(node.prelude).startsWith("not")) return walk.skip;
    if (node.type === "SupportsDeclaration" || node.type === "FeatureFunction") return walk.skip;
    const { property } = this.declaration ?? node;
    const hasPrefixed = (prefix) => this.block?.children.some((it) => it.property === prefix + property);
    for (const [name, feature] of Object.entries(featuresOf(node, this))) {
      if (isLacking(feature, hasPrefixed)) lacking.add(name);
    }
  });
  return [...lacking];
}

const GLOBALS = { ...api, ...javascript.builtins };
/** Types are not known here, so a member counts as lacking only if it is so on every class that has it. */
const MEMBERS = new Map();
for (const [name, member] of Object.values(GLOBALS).flatMap(Object.entries)) {
  MEMBERS.set(name, (MEMBERS.get(name) ?? true) && isLacking(member));
}

/** Throws on syntax that is newer than `ecmaVersion`. All the browsers have 2023's. */
export function lackingInScript(source, ecmaVersion = 2023) {
  const tokens = [];
  parseScript(source, { ecmaVersion, sourceType: ecmaVersion > 5 ? "module" : "script", onToken: tokens });
  const lacking = new Set();
  for (const [at, { type, value: name }] of tokens.entries()) {
    if (type.label !== "name") continue;
    const [owner, before] = [tokens[at - 2]?.value, tokens[at - 1]?.type.label];
    if (before !== "." && before !== "?.") {
      if (/^[A-Z]/.test(name) && isLacking(GLOBALS[name])) lacking.add(name);
    } else if (/^[A-Z]/.test(owner) && owner in GLOBALS) {
      if (isLacking(GLOBALS[owner][`${name}_static`] ?? GLOBALS[owner][name]))
        lacking.add(`${owner}.${name}`);
    } else if (MEMBERS.get(name)) {
      lacking.add(`.${name}`);
    }
  }
  return [...lacking];
}
