import json
from urllib.request import Request, urlopen

API = "http://127.0.0.1:3000"


def post(path, headers={}):
    with urlopen(Request(API + path, method="POST", headers=headers)) as response:
        return json.load(response)


# Create a game: you, then the computer.
created = post("/v1/games")
game = created["game"]
signed = {"Authorization": "Bearer " + created["tokens"]["host"]}

# Roll until somebody wins. Each answer has the computer's moves too.
while game["status"] == "active":
    update = post(f"/v1/games/{game['id']}/rolls", signed)
    for move in update["moves"]:
        print(move["text"])
    game = update["game"]
