show(play(gridplay))
