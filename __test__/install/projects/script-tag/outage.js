show(searchThroughOutage(gridplay))
