/** From the top down. A layer may import its own row and the rows below. */
const LAYERS = [
  'cli',
  'node|browser',
  'api|registry',
  'charts',
  'report',
  'stats|codes|findings|topics|parse|predict|vectors|classify|fit|verbs|recall',
  'corpus|formats',
  'tokenize',
  'learn',
  'math|store',
  'base',
];

module.exports = {
  forbidden: [
    ...LAYERS.slice(1).map((layer, above) => ({
      name: 'imports-point-down',
      severity: 'error',
      from: { path: `^src/(${layer})/` },
      // #platform is how portable code reaches whichever platform it runs on.
      to: { path: `^src/(${LAYERS.slice(0, above + 1).join('|')})/`, pathNot: '/platform\\.ts$' },
    })),
    { name: 'portable', severity: 'error', from: { pathNot: '^src/(cli|node)/' }, to: { dependencyTypes: ['core'] } },
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only', 'dynamic-import'] } },
    },
    { name: 'resolvable', severity: 'error', from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    exclude: '\\.test\\.ts$',
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['kotolab-source', 'import', 'node', 'default'],
    },
  },
};
