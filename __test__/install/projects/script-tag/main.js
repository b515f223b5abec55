play(gridplay)
  .catch((error) => ({ error: error.message }))
  .then((result) => {
    document.body.appendChild(document.createElement('output')).textContent = JSON.stringify(result)
  })
