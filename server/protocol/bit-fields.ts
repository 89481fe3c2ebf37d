interface BitFields<Name extends string> {
  /** A value too large for its field wraps round. */
  pack(values: Record<Name, number>): number;
  unpack(word: number): Record<Name, number>;
}

/** Named unsigned fields in one uint32, the first in the lowest bits. */
export function bitFields<Name extends string>(widths: Record<Name, number>): BitFields<Name> {
  let used = 0;
  const fields = (Object.entries(widths) as [Name, number][]).map(([name, width]) => {
    used += width;
    return { name, shift: used - width, mask: (1 << width) - 1 };
  });
  // Copied, so that each result has its shape at once and does not grow a field at a time.
  const zeros = Object.fromEntries(fields.map(({ name }) => [name, 0])) as Record<Name, number>;
  return {
    pack(values) {
      let word = 0;
      for (const { name, shift, mask } of fields) word |= (values[name] & mask) << shift;
      return word >>> 0;
    },
    unpack(word) {
      const values = { ...zeros };
      for (let field = 0; field < fields.length; field++) {
        const { name, shift, mask } = fields[field];
        values[name] = (word >>> shift) & mask;
      }
      return values;
    },
  };
}
