// Holds the script to the browsers in package.json. tsconfig.json holds it to ES2022.
import compat from "eslint-plugin-compat";

// Safari has these names, but not their newer behaviour, which the plugin cannot see.
const newerBehaviour = [
  {
    selector: "NewExpression[callee.name='FormData'][arguments.length>1]",
    message: "Before 16.4, Safari ignores the submitter.",
  },
  {
    selector: "BinaryExpression[operator='instanceof'][right.name='PointerEvent']",
    message: "Before 18.2, a click in Safari is no PointerEvent.",
  },
];

export default [
  compat.configs["flat/recommended"],
  { settings: { lintAllEsApis: true }, rules: { "no-restricted-syntax": ["error", ...newerBehaviour] } },
];
