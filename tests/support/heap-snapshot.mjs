// Divides what a page holds by its reason for holding it, from one of Chromium's heap snapshots.

/** Undo's texts hang from these properties of UndoHistory. */
const UNDO_PROPERTIES = ["past", "future"];

export async function takeSnapshot(devtools) {
  const chunks = [];
  const add = ({ chunk }) => chunks.push(chunk);
  devtools.on("HeapProfiler.addHeapSnapshotChunk", add);
  await devtools.send("HeapProfiler.takeHeapSnapshot");
  devtools.off("HeapProfiler.addHeapSnapshotChunk", add);
  return JSON.parse(chunks.join(""));
}

/** A node or an edge is a run of numbers in one flat list. */
function table(numbers, fields) {
  return {
    count: numbers.length / fields.length,
    get: (index, field) => numbers[index * fields.length + fields.indexOf(field)],
  };
}

/** What the browser has compiled, what only undo keeps, and everything else. */
export function divideHeap({ snapshot: { meta }, strings, ...lists }) {
  const nodes = table(lists.nodes, meta.node_fields);
  const edges = table(lists.edges, meta.edge_fields);
  const firstEdges = [0];
  for (let node = 0; node < nodes.count; node++) {
    firstEdges.push(firstEdges[node] + nodes.get(node, "edge_count"));
  }
  const bytes = { compiled: 0, undo: 0, other: 0 };
  const reached = new Set();
  const undoRoots = [];
  function walk(roots, part) {
    const queue = roots.filter((node) => !reached.has(node) && reached.add(node));
    for (const node of queue) {
      const isCode = meta.node_types[0][nodes.get(node, "type")] === "code";
      bytes[isCode ? "compiled" : part] += nodes.get(node, "self_size");
      for (let edge = firstEdges[node]; edge < firstEdges[node + 1]; edge++) {
        const type = meta.edge_types[0][edges.get(edge, "type")];
        const next = edges.get(edge, "to_node") / meta.node_fields.length;
        const name = type === "property" && strings[edges.get(edge, "name_or_index")];
        if (part === "other" && UNDO_PROPERTIES.includes(name)) {
          undoRoots.push(next);
        } else if (type !== "weak" && !reached.has(next)) {
          reached.add(next);
          queue.push(next);
        }
      }
    }
  }
  walk([0], "other");
  walk(undoRoots, "undo");
  return Object.fromEntries(
    Object.entries(bytes).map(([part, size]) => [`${part}Megabytes`, Math.round(size / 1e4) / 100]),
  );
}
