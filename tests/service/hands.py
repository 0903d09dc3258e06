"""Playing through a client."""

import json


class Hand:
    """One page's hold on a game."""

    def __init__(self, client, game="slide", record=None, **opening):
        self.client = client
        if record:
            answer = client.post("/api/records", content=record)
        else:
            answer = client.post("/api/open", json={"game": game} | opening)
        assert answer.status_code == 200, answer.text
        self.state = answer.json()
        self.path = f"/api/games/{self.state['id']}"

    def send(self, action, **more):
        body = {"revision": self.state["revision"], "action": action} | more
        answer = self.client.post(f"{self.path}/changes", json=body)
        if answer.status_code == 200:
            self.state = answer.json()
        return answer

    def play(self, *moves):
        for move in moves:
            answer = self.send("play", move=move)
            assert answer.status_code == 200, answer.text
        return self

    def search(self, kind, **more):
        answer = self.client.post(f"{self.path}/{kind}", json={"revision": self.state["revision"]} | more)
        assert answer.status_code == 200, answer.text
        return [json.loads(line) for line in answer.text.splitlines()]

    def moves(self):
        return self.client.get(f"{self.path}/record").text.partition("moves:")[2].split()
