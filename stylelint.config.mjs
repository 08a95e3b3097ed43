// Holds the styles to the browsers in package.json.
export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [
      true,
      {
        allow: {
          partialImplementation: true,
          // Where these are unknown, nothing is lost.
          features: ["properties.forced-color-adjust", "properties.text-size-adjust"],
        },
      },
    ],
    // The plugin does not see the rest.
    "declaration-property-value-disallowed-list": { content: ['/\\/ *"/'] },
    // Every browser knows -webkit-user-select, and Safari knows only that.
    "rule-selector-property-disallowed-list": { "/./": ["user-select"] },
  },
};
