import js from "@eslint/js";
import globals from "globals";

const noMarkup = ["innerHTML", "outerHTML", "insertAdjacentHTML", "write"].map((property) => ({
  property,
  message: "Build nodes with lib/dom.js, so that text is never parsed as markup.",
}));

const hardToRead = [
  ...[
    "VariableDeclarator[id.type=ArrayPattern] > ArrayExpression.init",
    "VariableDeclarator[id.type=ArrayPattern] > CallExpression[callee.property.name=map] > MemberExpression > ArrayExpression",
    "VariableDeclarator[id.type=ArrayPattern] > ConditionalExpression > ArrayExpression",
    ":matches(AssignmentExpression, AssignmentPattern)[left.type=ArrayPattern] > ArrayExpression.right",
  ].map((selector) => ({ selector, message: "Give each name a line of its own." })),
  {
    selector:
      ":matches(BinaryExpression, AssignmentExpression)[operator=/^[-+*]=?$/] > :matches(BinaryExpression[operator=/^([<>]=?|[=!]==)$/], UnaryExpression[operator='!'], LogicalExpression[operator='&&'])",
    message: "Do no arithmetic on a boolean. Say what happens in each case.",
  },
];

export default [
  { ignores: [".venv", ".aws-sam", "web/vendor"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-multi-assign": "error",
      "one-var": ["error", "never"],
      "no-restricted-syntax": ["error", ...hardToRead],
    },
  },
  {
    files: ["web/**/*.js"],
    languageOptions: { globals: globals.browser },
    rules: { "no-restricted-properties": ["error", ...noMarkup] },
  },
  { files: ["web/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["local/tools/*.js", "tests/**/*.js"], languageOptions: { globals: globals.node } },
];
