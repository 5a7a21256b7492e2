// One process, so that a missed goal fails the run without cutting it short.
await import('./engine');
await import('./browser');

export {};
