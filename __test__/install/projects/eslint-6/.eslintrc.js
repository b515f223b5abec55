// Airbnb's rules for imports, with `import/extensions` as @vue/eslint-config-airbnb 5 sets it.
module.exports = {
  root: true,
  extends: require.resolve('eslint-config-airbnb-base/rules/imports'),
  rules: {
    'import/extensions': ['error', 'always', { js: 'never', mjs: 'never', jsx: 'never', ts: 'never', tsx: 'never' }],
  },
}
