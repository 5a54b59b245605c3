export interface Edge {
  source: number;
  target: number;
  weight: number;
}

/** Each node's community, numbered from the largest down: communities merge for as long as modularity rises. */
export function findCommunities(nodeCount: number, edges: Edge[]): number[] {
  const members = Array.from({ length: nodeCount }, (_, node) => [node]);
  const links = members.map(() => new Map<number, number>());
  const degrees = members.map(() => 0);
  const link = (a: number, b: number, weight: number): void => {
    links[a].set(b, (links[a].get(b) ?? 0) + weight);
    links[b].set(a, links[a].get(b) as number);
  };
  let doubleTotal = 0;
  for (const { source, target, weight } of edges) {
    link(source, target, weight);
    degrees[source] += weight;
    degrees[target] += weight;
    doubleTotal += 2 * weight;
  }
  for (;;) {
    let best = { gain: 0, kept: -1, absorbed: -1 };
    links.forEach((neighbours, kept) => {
      for (const [absorbed, weight] of neighbours) {
        const gain = weight - (degrees[kept] * degrees[absorbed]) / doubleTotal;
        if (gain > best.gain) best = { gain, kept, absorbed };
      }
    });
    const { kept, absorbed } = best;
    if (kept < 0) break;
    for (const [other, weight] of links[absorbed]) {
      links[other].delete(absorbed);
      if (other !== kept) link(kept, other, weight);
    }
    links[absorbed].clear();
    degrees[kept] += degrees[absorbed];
    members[kept].push(...members[absorbed].splice(0));
  }
  const communities = new Array<number>(nodeCount);
  for (const [community, nodes] of members.sort((a, b) => b.length - a.length).entries()) {
    for (const node of nodes) communities[node] = community;
  }
  return communities;
}
