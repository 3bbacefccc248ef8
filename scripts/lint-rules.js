// The project's own rules for the linter.

const SUBSCRIPTIONS = [
  "CallExpression[callee.property.name='subscribe']",
  "CallExpression[callee.name='addEventListener']",
];

export default {
  meta: { name: "phiddle" },
  rules: {
    // What a change sets off must not depend on which files have been loaded, nor in which order.
    "no-subscription-on-import": {
      /** @param {{ report(problem: { node: unknown, message: string }): void }} context */
      create: (context) => ({
        /** @param {unknown} node */
        [`:matches(${SUBSCRIPTIONS.join()}):not(:function *)`]: (node) =>
          context.report({ node, message: "Subscribe in a function that main.tsx or a component calls." }),
      }),
    },
  },
};
