import hashlib
import hmac
import itertools
import json
from pathlib import Path

game, log, variant = (
    json.loads(Path(f"{name}.json").read_bytes()) for name in ("game", "moves", "variant")
)
secret, moves, rules = game["dice"]["secret"], log["moves"], variant["rules"]
# Each face, as many times as its weight.
weights = rules.get("weights") or [1] * rules["sides"]
shares = [face for face, weight in enumerate(weights, 1) for _ in range(weight)]


def face_of(seq, die, entropy):
    for block in itertools.count():
        message = f"{seq}:{die}:{block}:{entropy}".encode()
        for byte in hmac.digest(secret.encode(), message, "sha256"):
            if byte < 256 - 256 % len(shares):
                return shares[byte % len(shares)]


assert secret, "The game is not over, or its dice were thrown by hand."
assert len(moves) == game["moveCount"], "Some moves are missing."
commitment = hashlib.sha256(secret.encode()).hexdigest()
assert commitment == game["dice"]["commitment"], "The secret is not the one that was promised."
for move in moves:
    expected = [face_of(move["seq"], die, move["entropy"]) for die in range(rules["diceCount"])]
    assert move["faces"] == expected, f"Roll {move['seq']} does not follow from the secret."
print(f"All {len(moves)} rolls check out.")
