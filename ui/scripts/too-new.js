// Finds what a version of Chromium lacks in built scripts and styles, going by MDN's compatibility data.

import { parse } from 'acorn';
import { simple } from 'acorn-walk';
import { createRequire } from 'node:module';
import postcss from 'postcss';

const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

function isIn(version, feature) {
  const isPlain = ({ prefix, alternative_name, flags }) => !prefix && !alternative_name && !flags;
  const spans = [feature.__compat?.support.chrome ?? []].flat().filter(isPlain);
  return spans.some(({ version_added }) => version_added && Number(version_added.replace('≤', '')) <= version);
}

const partsOf = (feature) => Object.entries(feature ?? {}).filter(([name]) => name !== '__compat');

/**
 * The names of what came after this version. Built code has no types, so a name counts only if every interface that has
 * it got it later. That misses a new member with an old name, and an option that a function has gained.
 */
function newerNames(version) {
  const interfaces = [...partsOf(data.api), ...partsOf(data.javascript.builtins)];
  const features = interfaces.flatMap(([name, feature]) => [[name, feature], ...partsOf(feature)]);
  const named = features.map(([name, feature]) => ({ name: name.replace(/_static$/, ''), feature }));
  const known = new Set(named.filter(({ feature }) => isIn(version, feature)).map(({ name }) => name));
  return new Set(named.map(({ name }) => name).filter((name) => !known.has(name)));
}

/**
 * Lists the newer names that a script calls or constructs. Other uses do not count, as the screens' own data has many a
 * field by a browser's name.
 */
export function tooNewInScript(code, version) {
  const newer = newerNames(version);
  const found = new Set();
  const note = ({ callee }) => {
    const parts = callee.type === 'MemberExpression' ? [callee.object, !callee.computed && callee.property] : [callee];
    for (const { type, name } of parts)
      if (type === 'Identifier' && name.length > 2 && newer.has(name)) found.add(name);
  };
  // Chromium 94 is the first with all of ES2022's syntax.
  simple(parse(code, { ecmaVersion: 2022, sourceType: 'module' }), { CallExpression: note, NewExpression: note });
  return [...found];
}

/** Lists the newer features that a style sheet uses outside `@supports`. */
export function tooNewInStyle(css, version) {
  const found = new Set();
  const check = (shown, feature) => feature && !isIn(version, feature) && found.add(shown);
  const { properties, selectors, types, 'at-rules': atRules } = data.css;
  const functions = Object.fromEntries([...partsOf(types.color), ...partsOf(types)]);
  const viewports = { d: 'dynamic', l: 'large', s: 'small' };
  const unit = (name) => {
    if (name.startsWith('cq')) return types.length.container_query_length_units;
    return types.length[/^[dls]v/.test(name) ? `viewport_percentage_units_${viewports[name[0]]}` : name];
  };

  postcss.parse(css).walk((node) => {
    for (let outer = node; outer; outer = outer.parent) if (outer.name === 'supports') return;
    if (node.type === 'atrule') check(`@${node.name}`, atRules[node.name]);
    if (node.type === 'rule') {
      for (const [shown, name] of node.selector.matchAll(/:([a-z][a-z-]+)/g)) check(shown, selectors[name]);
      if (node.parent.type === 'rule') check('nesting', selectors.nesting);
    }
    if (node.type !== 'decl') return;
    check(node.prop, properties[node.prop]);
    check(`${node.prop}: ${node.value}`, properties[node.prop]?.[node.value]);
    for (const [, name] of node.value.matchAll(/([a-z-]+)\(/g)) check(`${name}()`, functions[name]);
    // An animation's name has a hash in it, whose digits and letters are no length.
    for (const [, name] of node.value.matchAll(/(?<![\w-])-?[\d.]+([a-z]+)\b/g)) check(name, unit(name));
  });
  return [...found];
}
