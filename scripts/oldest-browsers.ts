/** What the README promises. The build lowers its syntax to these, and a test looks for features that they lack. */
export const oldestBrowsers = { chrome: 114, firefox: 115, safari: 16.4 };
