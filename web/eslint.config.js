import js from "@eslint/js";

// TypeScript knows which names exist, in a page and in Node.
export default [js.configs.recommended, { rules: { "no-undef": "off" } }];
