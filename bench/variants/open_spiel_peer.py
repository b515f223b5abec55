"""Answers a line of JSON, {game, moves, ms}, with what OpenSpiel says of that position. Moves are [row, col]."""
import json
import sys
import time

import pyspiel

GAMES = {
    "ultimate": pyspiel.load_game("ultimate_tic_tac_toe"),
    "misere": pyspiel.load_game("misere(game=tic_tac_toe())"),
}


def chooses_board(state):
    """At ultimate, a free move is two actions: the small board, and then the place in it."""
    return state.action_to_string(state.legal_actions()[0]).startswith("Choose")


def legal_moves(name, state, small):
    if state.is_terminal():
        return []
    if name == "misere":
        return [divmod(action, 3) for action in state.legal_actions()]
    if chooses_board(state):
        return [move for board in state.legal_actions() for move in legal_moves(name, state.child(board), board)]
    return [cell(small, place) for place in state.legal_actions()]


def cell(small, place):
    return small // 3 * 3 + place // 3, small % 3 * 3 + place % 3


def search(game, state, ms, seed):
    """The C++ bot with the settings of OpenSpiel's example: one random rollout, a constant of 2, and proofs."""
    rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
    return pyspiel.MCTSBot(game, rollouts, 2, 10**9, 1000, True, seed, False, max_wall_clock_time=ms / 1000).step(state)


for seed, line in enumerate(sys.stdin):
    request = json.loads(line)
    name = request["game"]
    state, small = GAMES[name].new_initial_state(), None
    for row, col in request["moves"]:
        if name == "ultimate" and chooses_board(state):
            state.apply_action(row // 3 * 3 + col // 3)
        small = row % 3 * 3 + col % 3
        state.apply_action(small)
    answer = {"legal": sorted(legal_moves(name, state, small)), "returns": state.returns()}
    if request.get("ms"):
        began = time.perf_counter()
        if chooses_board(state):
            small = search(GAMES[name], state, request["ms"], seed)
            state.apply_action(small)
        answer["move"] = cell(small, search(GAMES[name], state, request["ms"], seed))
        answer["ms"] = 1000 * (time.perf_counter() - began)
    print(json.dumps(answer), flush=True)
