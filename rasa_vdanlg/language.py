"""Writing values as a person would in the bot's language. What varies by language comes from Unicode's CLDR."""

from __future__ import annotations

import datetime
import re
from decimal import Decimal, localcontext
from functools import lru_cache

from babel import Locale, UnknownLocaleError, dates, lists, numbers

from rasa_vdanlg.acts import Scalar, Value
from rasa_vdanlg.errors import VdanlgError

_NUMBER = re.compile(r"[-+]?\d{1,18}(?:[.,]\d{1,18})?")


class Language:
    def __init__(self, code: str) -> None:
        try:
            self.locale = Locale.parse(code.replace("-", "_"))
        except (UnknownLocaleError, ValueError):
            raise VdanlgError(f"unknown language {code!r}; use a code such as en, de, pt-BR or zh") from None
        self.code = str(self.locale)
        self.is_english = self.locale.language == "en"
        self.capitalises_nouns = self.locale.language in ("de", "lb")
        self.is_head_final = self.locale.language in ("ja", "ko", "tr", "az", "kk", "mn", "hi", "ur", "bn", "ta", "te")
        self.has_cases = self.locale.language not in ("en", "es", "fr", "it", "pt", "ca", "nl", "sv", "da", "nb", "id")
        self._plural = lru_cache(1024)(self._plural_of)

    def write(self, value: Value, grouped: bool = False, either: bool = False) -> str:
        """Text comes out exactly as given."""
        if isinstance(value, str):
            return value
        if isinstance(value, tuple):
            return self.join([self.write(entry, grouped) for entry in value], "or" if either else "standard")
        if isinstance(value, datetime.datetime):
            day, time = self.write(value.date()), self.write(value.time())
            return str(dates.get_datetime_format("medium", self.locale)).replace("'", "").format(time, day)
        if isinstance(value, datetime.date):
            return dates.format_date(value, "long", self.locale)
        if isinstance(value, datetime.time):
            return dates.format_time(value, "medium" if value.second else "short", locale=self.locale).replace(
                "\u202f", " "
            )
        if isinstance(value, int) and (not grouped or 0 <= value < 1000):
            return str(value)
        number = _decimal(value)
        if not isinstance(exponent := number.as_tuple().exponent, int) or not -20 < number.adjusted() < 20:
            return str(value)
        pattern = ("#,##0" if grouped else "0") + ("." + "0" * -exponent if exponent < 0 else "")
        with localcontext() as context:
            context.prec = 20 + len(pattern)  # the default of 28 digits would refuse a longer decimal
            return numbers.format_decimal(number, pattern, self.locale)

    def join(self, entries: list[str], word: str = "standard") -> str:
        """`word` is "standard" for and, or "or"."""
        return lists.format_list(entries, word, self.locale)  # type: ignore[arg-type]

    def plural(self, value: Value) -> str:
        """The CLDR category that words agree with, such as "one", "few" or "other"."""
        if isinstance(value, tuple):
            return "one" if len(value) == 1 else "other"
        if isinstance(value, str):
            return self._plural(value) if len(value) < 40 else "other"
        return "other" if isinstance(value, datetime.date | datetime.time) else self._plural(str(_decimal(value)))

    def _plural_of(self, text: str) -> str:
        if not _NUMBER.fullmatch(text):
            return "other"
        # Three digits after a separator are thousands in any language that a bot is likely to write them in.
        return self.locale.plural_form(Decimal(re.sub(r"[.,](?=\d{3}$)", "", text).replace(",", ".")))

    @property
    def comma(self) -> str:
        """What stands between the first entries of a long list."""
        return self.join(list("0123")).partition("1")[0][1:]

    @property
    def conjunction(self) -> str:
        """What stands between the entries of a list of two."""
        return self.join(list("01"))[1:-1]


def _decimal(number: Scalar) -> Decimal:
    # Fifteen digits are all that a float holds exactly, so 0.1 + 0.2 is written 0.3. Adding 0 mends -0.0.
    return Decimal(f"{number + 0:.15g}" if isinstance(number, float) else str(number))


def spanish_and(word: str, following: str) -> str:
    """The word "y" is "e" before the sound of an i. Any other word stays as it is."""
    if word not in (" y", " e"):
        return word
    return " e" if re.match(r" h?[ií](?![aeou])", following, re.IGNORECASE) else " y"
