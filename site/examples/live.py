import json
from threading import Thread
from urllib.error import HTTPError
from urllib.request import Request, urlopen

API = "http://127.0.0.1:3000"


def post(path, body, headers={}):
    headers = {"Content-Type": "application/json", **headers}
    with urlopen(Request(API + path, json.dumps(body).encode(), headers)) as response:
        return json.load(response)


def events(game_id):
    with urlopen(f"{API}/v1/games/{game_id}/events") as stream:
        for line in stream:
            field, _, value = line.decode().strip().partition(": ")
            if field == "event":
                name = value
            elif field == "data":
                yield name, json.loads(value)


def play(game_id, seat, token):
    """What each player's own device runs."""
    for name, data in events(game_id):
        if name == "move" and data["seat"] == seat:
            print(data["text"])
        elif name == "game" and data["currentSeat"] == seat:
            body = {"expectedMoveCount": data["moveCount"]}
            try:
                post(f"/v1/games/{game_id}/rolls", body, {"Authorization": "Bearer " + token})
            except HTTPError as error:
                if error.code != 409:  # That turn was already played.
                    raise


created = post("/v1/games", {"players": [{"name": "Fox"}, {"name": "Owl"}]})
for seat, token in enumerate(created["tokens"]["seats"]):
    Thread(target=play, args=(created["game"]["id"], seat, token)).start()
