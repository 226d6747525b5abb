// What the default editor needs to know of a format.

/** @type {(format: import("../wasm/descriptions").Format) => import("../problems/default-editor").Editable} */
export function editableOf({ first, lines }) {
  const singles = lines.flatMap((line, number) => {
    const which = lines.slice(0, number).filter(({ name }) => name === line.name).length;
    const isSingle = !line.lines && !line.times && !line.isInGroup;
    return line.fields.flatMap(({ symbol, index, step, words }, place) => {
      /** @type {[string, number, number]} */
      const at = [line.name, which, place];
      return isSingle && !words ? [{ symbol, index, step, at }] : [];
    });
  });
  const grid = lines.find((line) => line.lines && line.times && !line.isInGroup);
  const cells = lines.flatMap(({ name, fields }) => {
    const place = fields.findIndex(
      (field, index) => /(^|_)row$/.test(field.name) && /col$/.test(fields[index + 1]?.name ?? ""),
    );
    return place < 0 ? [] : [[name, place]];
  });
  return { first, singles, grid: grid?.name, cells: Object.fromEntries(cells) };
}
