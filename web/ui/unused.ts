// Stands in the build for optional parts of a library that are never used. See vite.config.ts.
export default undefined;
