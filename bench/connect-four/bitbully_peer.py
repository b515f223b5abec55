"""Answers each line of columns on stdin with bitbully.

`mtdf` and `null_window` print the score and the milliseconds, with no opening book.
`moves` prints the score of each legal column (from 0) as JSON, with the book.
"""

import json
import sys
import time

from bitbully import BitBully, Board

mode = sys.argv[1]
solver = BitBully(opening_book="12-ply-dist" if mode == "moves" else None)
for line in sys.stdin:
    board = Board([int(col) - 1 for col in line.strip()])
    if mode == "moves":
        print(json.dumps(solver.score_all_moves(board)), flush=True)
    else:
        solve = getattr(solver, mode)
        start = time.perf_counter()
        score = solve(board)
        print(score, (time.perf_counter() - start) * 1000)
