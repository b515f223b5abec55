// Builds with webpack's defaults, and prints its errors and warnings, but for its advice on size.
// Usage: webpack-build.cjs [entry] [output folder]
const [entry, path] = process.argv.slice(2)
const places = entry ? { entry, output: { path } } : {}

require('webpack')({ mode: 'production', performance: false, ...places }, (error, stats) => {
  if (error) throw error
  const { errors, warnings } = stats.toJson({ all: false, errors: true, warnings: true })
  console.log(JSON.stringify([...errors, ...warnings]))
})
