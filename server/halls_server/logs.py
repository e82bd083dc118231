"""The server's log, on standard error. What a call passes as `extra` becomes fields of its line."""

import json
import logging
import sys
from datetime import UTC, datetime

from twisted.logger import STDLibLogObserver, globalLogBeginner

from halls_server.config import Log

_BUILT_IN = {*vars(logging.makeLogRecord({})), "message", "asctime"}


class JsonLines(logging.Formatter):
    """In ASCII, so that no player's text breaks a line or needs a locale."""

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
            **{name: value for name, value in vars(record).items() if name not in _BUILT_IN},
        }
        if record.exc_info:
            line["error"] = self.formatException(record.exc_info)
        return json.dumps(line, default=str)


def start_logging(settings: Log) -> None:
    is_text = settings.format == "text" or (settings.format == "auto" and sys.stderr.isatty())
    handler = logging.StreamHandler()
    handler.setFormatter(
        logging.Formatter("%(asctime)s %(levelname)s %(message)s") if is_text else JsonLines()
    )
    logging.basicConfig(level=settings.level.upper(), handlers=[handler])
    logging.getLogger("twisted").setLevel("WARNING")
    globalLogBeginner.beginLoggingTo([STDLibLogObserver()], redirectStandardIO=False)  # type: ignore[list-item]
