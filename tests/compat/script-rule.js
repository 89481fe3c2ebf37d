import { lacking, mdn } from './oldest-browsers.js';

const { api, javascript } = mdn;
const { builtins } = javascript;
const TYPED_ARRAY = /^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$/;

/** MDN's entries for one of TypeScript's own types, such as `ReadonlyArray` or `ObjectConstructor`. */
function entriesOf(typeName) {
  const name = typeName.replace(/^Readonly|Constructor$/, '').replace(/^IteratorObject$/, 'Iterator');
  const own = api[name] ?? builtins[name] ?? builtins.Intl[name];
  return TYPED_ARRAY.test(name) ? [own, builtins.TypedArray] : [own];
}

/** The type, and all that it extends: MDN lists a member under the class that has it, and never under a mixin. */
function lineage(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(lineage);
  const bases = (type.target ?? type).getBaseTypes() ?? [];
  return [type.getSymbol()?.name ?? '', ...bases.flatMap(lineage)];
}

/** Refuses what an oldest browser lacks, unless it is reached by `?.` or asked about with `typeof`. */
export const scriptRule = {
  create(context) {
    const { program, getSymbolAtLocation, getTypeAtLocation } = context.sourceCode.parserServices;
    const checker = program.getTypeChecker();
    const isBuiltIn = (symbol) =>
      symbol?.declarations?.some((place) => program.isSourceFileDefaultLibrary(place.getSourceFile()));

    function check(node, name, owners) {
      const { parent } = node;
      if (parent.operator === 'typeof' || (parent.optional && (parent.object ?? parent.callee) === node))
        return;
      const feature = owners.map((owner) => owner?.[name] ?? owner?.[`${name}_static`]).find(Boolean);
      const browsers = lacking(feature);
      if (browsers) context.report({ node, message: `${name} is not in ${browsers}.` });
    }

    const globals = [api, api.Window, builtins];
    function checkMember(node, object, name) {
      const type = checker.getApparentType(getTypeAtLocation(object).getNonNullableType());
      if (!isBuiltIn(type.getProperty(name))) return;
      // WebXR's types are Babylon's, though some extend `Map`. Whoever holds one has a browser that has it.
      if (type.getSymbol()?.name.startsWith('XR')) return;
      const types = [...lineage(type), object.name ?? ''];
      check(node, name, types.includes('Window') ? globals : types.flatMap(entriesOf));
    }

    return {
      'MemberExpression[computed=false]': (node) => checkMember(node, node.object, node.property.name),
      'ObjectPattern > Property[computed=false]': (node) =>
        checkMember(node, node.parent, node.key.name ?? String(node.key.value)),
      Program() {
        for (const { references } of context.sourceCode.scopeManager.scopes) {
          for (const { identifier, isValueReference, resolved } of references) {
            if (isValueReference && !resolved?.defs.length && isBuiltIn(getSymbolAtLocation(identifier)))
              check(identifier, identifier.name, globals);
          }
        }
      },
    };
  },
};
