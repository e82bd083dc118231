"""Fills the templates, which escape every value."""

from functools import cache
from http import HTTPStatus

from jinja2 import Environment, PackageLoader, StrictUndefined

from halls_server import times
from halls_server.web import addresses, assets
from halls_server.web.paging import SHEET_ROWS
from halls_server.web.replies import Reply
from halls_shared.wording import counted


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("halls_server.web"),
        autoescape=True,
        undefined=StrictUndefined,
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(addresses=addresses, assets=assets, times=times, SHEET_ROWS=SHEET_ROWS)
    environment.filters.update(counted=counted, grouped="{:,}".format)
    return environment


def compile_templates() -> None:
    for name in _environment().list_templates():
        _environment().get_template(name)


def render(template: str, status: HTTPStatus = HTTPStatus.OK, /, **values: object) -> Reply:
    text = _environment().get_template(f"{template}.html").render(values)
    return Reply(text.encode(), "text/html; charset=utf-8", status)
