import '../entries.mjs'
