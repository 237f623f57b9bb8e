// The scripts share one scope, so it is TypeScript that finds a name that is not defined.
const errors = `array-callback-return eqeqeq no-cond-assign no-constant-binary-expression
  no-dupe-else-if no-duplicate-case no-empty no-eval no-fallthrough no-implied-eval no-new-func
  no-redeclare no-self-assign no-self-compare no-shadow no-unreachable no-unsafe-optional-chaining
  no-unused-expressions no-useless-assignment no-useless-escape no-var prefer-const use-isnan`;

export default [
  {
    languageOptions: {ecmaVersion: 2021, sourceType: "script"},
    rules: {
      ...Object.fromEntries(errors.split(/\s+/).map((rule) => [rule, "error"])),
      "max-lines-per-function": ["error", {max: 70, skipComments: true}],
      "no-unused-vars": ["error", {vars: "local"}],
    },
  },
];
