"""What the server does for each message, as a function for each."""

from halls_server.answers import account, challenges, community, playing, races, ranked, watching
from halls_server.visit import Answers

ANSWERS: Answers = {
    **playing.ANSWERS,
    **challenges.ANSWERS,
    **races.ANSWERS,
    **ranked.ANSWERS,
    **watching.ANSWERS,
    **community.ANSWERS,
    **account.ANSWERS,
}
