"""What the server does for each message: a module for each module of messages, and a function for each."""

from halls_server.answers import challenges, playing, races, ranked, watching
from halls_server.visit import Answers

ANSWERS: Answers = {
    **playing.ANSWERS,
    **challenges.ANSWERS,
    **races.ANSWERS,
    **ranked.ANSWERS,
    **watching.ANSWERS,
}
