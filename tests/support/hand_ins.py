"""The pupil's side of handing in, with no browser."""


def sign_ticket(pupil, name, *answers):
    pupil.send("exit ticket", "choose", name=name)
    for typed in answers:
        assert not pupil.answer(typed, "exit ticket")
    pupil.send("exit ticket", "choose", name=None)


def hand_in(pupil, nickname, short=False):
    """The text that the page would download or copy."""
    assert not pupil.send("hand in", "make", nickname=nickname, short=short)
    return pupil.reply["result"]["text"]
