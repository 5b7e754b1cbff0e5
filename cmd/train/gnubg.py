#!/usr/bin/env python3
"""Plays as GNU Backgammon, for the arena: run="cmd/train/gnubg.py TAVLA [PLIES]".

Of all the boards that the five pairs can reach, it takes the one that GNU
Backgammon thinks it likeliest to win, looking PLIES ahead (0 by default).
TAVLA is the tavla program, which lists those boards.
"""

import os
import shutil
import subprocess
import sys

SETTINGS = "ZARSIZ_GNUBG"


def enter_gnubg(tavla: str, plies: str = "0") -> None:
    """Runs this file again inside gnubg, whose own chatter is thrown away."""
    program = shutil.which("gnubg", path=os.environ["PATH"] + ":/usr/games")
    if program is None:
        sys.exit("gnubg is not installed")
    # Copies that start together would race to make this, and the losers would quit.
    os.makedirs(os.path.expanduser("~/.gnubg"), exist_ok=True)
    questions, answers = os.dup(0), os.dup(1)
    for kept in (questions, answers):
        os.set_inheritable(kept, True)
    for standard in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), standard)
    os.environ[SETTINGS] = f"{questions} {answers} {int(plies)} {tavla}"
    os.execv(program, [program, "--tty", "--quiet", "--no-rc", "--python", __file__])


def play(questions: str, answers: str, plies: str, tavla: str) -> None:
    import gnubg

    for command in ("set automatic roll off", "set player 0 human", "new match 1"):
        gnubg.command(command)
    cube, depth = gnubg.cubeinfo(), gnubg.evalcontext(0, int(plies), 1, 0, 0.0)

    def opponent_wins(board: str) -> float:
        return gnubg.evaluate(gnubg.positionfromid(board), cube, depth)[0]

    with open(int(questions)) as games, open(int(answers), "w") as out:
        for game in games:
            listing = subprocess.check_output([tavla, "moves"], input=game.split()[-1], text=True)
            # Where several numbers reach one board, it leaves the smallest.
            boards = {after.split(":")[0]: after for after in reversed(listing.split())}
            print(boards[min(boards, key=opponent_wins)], file=out, flush=True)


if SETTINGS in os.environ:
    play(*os.environ[SETTINGS].split(maxsplit=3))
elif len(sys.argv) in (2, 3):
    enter_gnubg(*sys.argv[1:])
else:
    sys.exit(__doc__)
