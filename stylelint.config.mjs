// Checks the styles against the oldest browsers in package.json.
export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    // The plugin does not know these two.
    "function-disallowed-list": ["light-dark"],
    "max-nesting-depth": 0,
    "plugin/browser-compat": [true, {
      allow: {
        prefix: true,
        partialImplementation: true,
        // Without these a browser only keeps its own look, or has the prefixed form beside it.
        features: [
          "selectors.focus-visible", "properties.accent-color", "properties.contain", "properties.scrollbar-width", "properties.appearance", "properties.user-select",
          "properties.-webkit-touch-callout", "selectors.-moz-progress-bar", "at-rules.page",
        ],
      },
    }],
  },
};
