// Finds the nodes of a graph that can reach themselves, by Tarjan's algorithm.

export function nodesOnCycles<Node>(edges: Map<Node, Node[]>): Set<Node> {
  const found = new Set<Node>();
  const path: Node[] = [];
  /** A node's place on the path, or infinity once its component is complete. */
  const places = new Map<Node, number>();

  /** Gives the earliest place that the node reaches. */
  function visit(node: Node): number {
    const place = path.push(node) - 1;
    places.set(node, place);
    let earliest = Number.POSITIVE_INFINITY;
    for (const next of edges.get(node) ?? []) {
      earliest = Math.min(earliest, places.get(next) ?? visit(next));
    }
    if (earliest <= place) {
      found.add(node);
    }
    if (earliest < place) {
      return earliest;
    }
    for (const member of path.splice(place)) {
      places.set(member, Number.POSITIVE_INFINITY);
    }
    return Number.POSITIVE_INFINITY;
  }

  for (const node of edges.keys()) {
    if (!places.has(node)) {
      visit(node);
    }
  }
  return found;
}
