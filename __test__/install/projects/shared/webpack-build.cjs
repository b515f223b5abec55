// Builds with webpack's defaults, and prints its errors and warnings, but for its advice on size.
require('webpack')({ mode: 'production', performance: false }, (error, stats) => {
  if (error) throw error
  const { errors, warnings } = stats.toJson({ all: false, errors: true, warnings: true })
  console.log(JSON.stringify([...errors, ...warnings]))
})
