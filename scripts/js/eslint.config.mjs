import js from "@eslint/js";

// The type checker knows the browser's names, so undefined ones are its job.
export default [js.configs.recommended, { rules: { "no-undef": "off" } }];
