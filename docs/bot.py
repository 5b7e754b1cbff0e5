"""A whole bot: it accepts every challenge, and plays what `tavla best` says.

Run it as: TAVLA_TOKEN=tavla_... python3 bot.py https://tavla.example.org
"""

import json, os, random, subprocess, sys, time
from http.client import HTTPException, HTTPResponse
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import Request, urlopen

SITE = sys.argv[1]
HEADERS = {"Authorization": "Bearer " + os.environ["TAVLA_TOKEN"], "Accept": "application/json"}


def get(path: str) -> HTTPResponse:
    return urlopen(Request(SITE + path, headers=HEADERS), timeout=60)


def post(path: str, **fields: str | int) -> None:
    try:
        urlopen(Request(SITE + path, urlencode(fields).encode(), HEADERS), timeout=60).close()
    except HTTPError as refusal:  # such as "stale", if the game has moved on; an event will follow
        if refusal.code >= 500:
            raise
        print(path, refusal.read().decode().strip(), file=sys.stderr)


def act(game_id: str, name: str) -> None:
    game = json.load(get(f"/api/games/{game_id}"))
    odds = game["odds"] or {"giver": name, "numbers": range(1, 7)}
    giving, given_up = odds["giver"] == name, 6 - len(odds["numbers"])
    if game["status"] == "picking":
        tied = [picks[0] for picks in game["picks"]]
        numbers = odds["numbers"] if giving else range(1, 7)
        post(f"/games/{game_id}/pick", number=random.choice([n for n in numbers if n not in tied]))
    elif game["status"] == "playing":
        positions = json.load(get(f"/api/games/{game_id}/positions"))[: game["ply"] + 1]
        best = ["tavla", "best", "--rules", game["rules"], "--gives" if giving else "--takes", str(given_up)]
        answer = subprocess.check_output(best, input=" ".join(positions), text=True)
        _position, _expected, turn = answer.strip().split(" ", 2)
        post(f"/games/{game_id}/turn", ply=game["ply"], rev=game["rev"], turn=turn)


# The bot keeps nothing: after a restart, its own or the site's, it asks what waits for it.
while True:
    try:
        with get("/events") as stream:  # It says something at once, after each change, and every 25 seconds.
            for _ in filter(bytes.strip, stream):
                for waiting in (me := json.load(get("/api/me")))["waiting"]:
                    act(waiting, me["username"])
                for challenge in json.load(get("/api/challenges"))["incoming"]:
                    post(f"/challenges/{challenge['id']}/accept")
    except (OSError, HTTPException) as fault:
        if isinstance(fault, HTTPError) and fault.code in (401, 403):
            sys.exit(fault.read().decode().strip())  # The token is revoked, or the account suspended.
        print("trying again after:", fault, file=sys.stderr)
    time.sleep(1)
