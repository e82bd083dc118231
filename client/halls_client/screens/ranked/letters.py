"""What a letter says, and the toast that tells of its arrival."""

from halls_client.net.session import News
from halls_client.ui import Stage, Tone, theme
from halls_protocol.messages import Unread
from halls_protocol.records import Letter, LetterKind, Verdict, labelled

VERDICT_COLORS = {Verdict.WON: theme.SUCCESS, Verdict.LOST: theme.DANGER, Verdict.DRAWN: theme.SKY}
_SUBJECTS = {
    (LetterKind.MATCH, Verdict.WON): "Your ghost held off {}",
    (LetterKind.MATCH, Verdict.LOST): "{} beat your ghost",
    (LetterKind.MATCH, Verdict.DRAWN): "{} drew with your ghost",
    (LetterKind.DUEL, Verdict.WON): "Your hero won a duel against {}",
    (LetterKind.DUEL, Verdict.LOST): "{} beat your hero in a duel",
}


def subject(letter: Letter) -> str:
    sender = labelled(letter.sender.name, letter.sender.is_bot)
    if letter.verdict is None:
        return f"{sender} throws down a gauntlet"
    return _SUBJECTS[letter.kind, letter.verdict].format(sender)


def particulars(letter: Letter) -> str:
    if letter.kind is LetterKind.GAUNTLET:
        return f"{letter.sender.headline} to beat, on a seed that is new to you"
    if letter.kind is LetterKind.DUEL:
        return "A duel is not rated"
    return f"Theirs: {letter.sender.headline}  ·  Yours: {letter.own_headline}"


def announce_letter(stage: Stage, news: News) -> None:
    if isinstance(news, Unread) and (letter := news.arrived) is not None:
        change = "" if letter.rating_change is None else f"Rating {letter.rating_change:+,}. "
        tone = Tone.SUCCESS if letter.verdict is Verdict.WON else Tone.INFO
        stage.toast(subject(letter), f"{change}It is in your inbox.", tone=tone, icon="icon/letter")
