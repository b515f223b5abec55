import '../games.mjs'
