#!/usr/bin/env node
import module from 'node:module';

// From Node 22 on, the scripts that are imported after this call stay compiled between runs.
module.enableCompileCache?.();
await import('./main.ts');
