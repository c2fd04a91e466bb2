"""What secrets and personal data look like.

Patterns are RE2, and run on UTF-8 bytes. The group `value` is what gets removed; without one, the whole match is.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import re2


class Shape(NamedTuple):
    pattern: str
    confirm: Callable[[Any], bool] | None = None  # given the match


_KEYS = (
    r"(?:AKIA|ASIA)[A-Z0-9]{16}\b",
    r"(?:gh[pousr]|npm|hf|gsk|r8|sbp|shp(?:at|ss|ca)|whsec|dop_v1|lin_api|ntn)_[A-Za-z0-9]{20,}",
    r"github_pat_\w{20,}",
    r"(?:sk-(?:ant|proj|or|svcacct|admin)|glpat|glrt)-[\w-]{12,}",
    r"(?:sk|xai|pplx)-[A-Za-z0-9]{20,}[\w-]*",
    r"[sr]k_(?:live|test)_[A-Za-z0-9]{10,}",
    r"(?:xox[abeprs]|xapp)-\d[A-Za-z0-9-]{9,}",
    r"(?:AIza|ya29\.|pypi-Ag|GOCSPX-|hvs\.|sb_secret_|AGE-SECRET-KEY-)[\w-]{24,}",
    r"SG\.[\w-]{16,}\.[\w-]{16,}",
    r"\d{8,10}:AA[\w-]{30,}",
    r"eyJ[\w-]{8,}\.[\w-]{2,}\.[\w-]*",
)
_SECRET_NAME = (
    r"pass(?:word|wd|phrase)|[_.-]pass|pwd|secret(?:_?key(?:_base)?)?|token|credentials?|_auth"
    r"|(?:api|access|account|private|signing|encryption|master|license|auth|app|service_role)[_-]?key"
)
_VALUE = r"""(?P<quote>\\?["'`])?(?P<value>[^\s"'`\\]+)"""
_QUOTED = r"""(?:"(?P<value>(?:[^"\\\n]|\\.)+)"|'(?P<other>[^'\n]+)')"""
_ASSIGNED = rf"""(?i)(?P<name>{_SECRET_NAME})(?:\\?["'`]|\*\*)?\]?(?P<sign>[ \t]*(?:=>|:=|:\*\*|[=:])[ \t]*)"""
_FLAG = r"(?i)--[a-z-]*(?:password|passwd|passphrase|token|secret|api-?key|access-key|secret-key)[ =]"
_PLACEHOLDER = rb"(?:\$[{(]|[<{\[(=:]|\.\.?/|~/|--|%\().*|\$(?:[A-Za-z_]\w*|\d)(?:[/:&;,.)].*)?|%s|%\w+%"

_NOT_VALUES = frozenset(
    b"none null nil true false undefined str string bytes int bool any text optional required missing invalid "
    b"empty unset set yes no ok pass passed failed include omit same-origin write read inherit await new "
    b"uint8array bytes32 flag option argument and or is to for".split()
)


def _is_literal(value: bytes) -> bool:
    """False for a variable, a template, a path, a mask or a keyword."""
    if re2.fullmatch(_PLACEHOLDER, value):
        return False
    if value.startswith(b"/") and value.islower():
        return False
    return bool(value.strip(b"*xX.,;)-\xe2\x80\xa6")) and value.lower().rstrip(b".,;)") not in _NOT_VALUES


def _is_name(value: bytes) -> bool:
    return value.translate(None, b"_.-,;:)}!?*").isalpha()


def _is_code(value: bytes) -> bool:
    """A call, an index or a generic type."""
    head, bracket, _ = value.replace(b"[", b"(").replace(b"<", b"(").partition(b"(")
    return bool(bracket) and (_is_name(head) or b"." in head or b"_" in head)


def _is_random(value: bytes) -> bool:
    """Whether it is more than a word, a name in code or a number."""
    if _is_code(value) or value.translate(None, b"0123456789.,;)^~k") == b"":
        return False
    if _is_name(value):
        capitals = sum(65 <= byte <= 90 for byte in value)
        return value.isalpha() and len(value) >= 20 and len(value) / 3 < capitals < len(value)
    return len(value) >= 6


def _literal(match: Any) -> bool:
    return _is_literal(match[b"value"])


def _random(match: Any) -> bool:
    return _literal(match) and _is_random(match[b"value"])


def _quoted_literal(match: Any) -> bool:
    return _is_literal(match[b"value"] or match[b"other"])


def _quoted_secret(match: Any) -> bool:
    value = match[b"value"] or match[b"other"]
    if match[b"name"].lower() == b"token":  # lexers have tokens too
        return _is_literal(value) and len(value) >= 6 and b" " not in value
    return _is_literal(value)


def _assigned_secret(match: Any) -> bool:
    name, sign, value = match[b"name"], match[b"sign"], match[b"value"]
    if not _is_literal(value) or _is_code(value):
        return False
    if name.isupper() and sign == b"=":  # an environment variable
        return name != b"PWD" or not value.startswith(b"/")
    if value.lower().endswith((b"." + name.lower(), b"_" + name.lower())):  # token: oauth2.Token
        return False
    if name.lower().startswith((b"password", b"passwd", b"passphrase")):
        ends_line = match.string[match.end() : match.end() + 1] in (b"", b"\n")
        is_word = value.isalnum() and b"pass" not in value.lower()
        if is_word and (sign == b"=" or match[b"quote"] or (ends_line and b":" in sign)):
            return True
    return _is_random(value)


def _is_address(match: Any) -> bool:
    user, _, host = match[0].lower().partition(b"@")
    if user in (b"git", b"hg", b"noreply", b"no-reply") or host.endswith(_FILE_ENDINGS):
        return False
    text, (start, end) = match.string, match.span()
    _, scheme, userinfo = text[max(start - 80, 0) : start].rpartition(b"://")
    in_url = scheme and b":" in userinfo and userinfo.translate(None, b" /\n") == userinfo
    is_version = host.lstrip(b"v").split(b".")[0].isdigit() and host.split(b".")[1][:1].isdigit()
    return not (in_url or is_version or text.startswith((b"(", b":/", b":~"), end))


_FILE_ENDINGS = (b".png", b".jpg", b".jpeg", b".webp", b".svg", b".js", b".ts", b".json", b".patch", b".service")


def _stands_alone(match: Any) -> bool:
    """False inside a decimal, an identifier or a longer run of digit groups."""
    text, (start, end) = match.string, match.span()
    before, after = text[max(start - 2, 0) : start], text[end : end + 2]
    joined_before = before[-1:] in (b"-", b".", b"/") and before[:1].isalnum()
    return not joined_before and not (after[:1] in (b"-", b".") and after[1:].isalnum())


def _digits(match: Any) -> list[int]:
    return [byte - 48 for byte in match[0] if 48 <= byte <= 57]


def _is_card(match: Any) -> bool:
    digits = _digits(match)
    luhn = sum(digits[-1::-2]) + sum(sum(divmod(2 * digit, 10)) for digit in digits[-2::-2])
    return luhn % 10 == 0 and _stands_alone(match)


def _is_phone(match: Any) -> bool:
    return 10 <= len(_digits(match)) <= 15 and _stands_alone(match)


SHAPES = (
    Shape(rf"\b(?:{'|'.join(_KEYS)})"),
    Shape(
        r"-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----"
        r"(?P<value>(?:[^-]|-[^-])+-----END [A-Z ]*-----|(?:(?:\s|\\n)*[A-Za-z0-9+/=]{16,})+)"
    ),
    Shape(r"(?:hooks\.slack\.com/services|discord(?:app)?\.com/api/webhooks)/(?P<value>[\w/-]{16,})"),
    Shape(_ASSIGNED + _QUOTED, _quoted_secret),
    Shape(_ASSIGNED + r"""(?P<quote>\\?["'`])?(?P<value>[^\s"'`\\]*[^\s"'`\\,;.)}])""", _assigned_secret),
    Shape(r"[A-Z]_KEY=" + _VALUE, _random),
    Shape(r"(?i)\b(?:password|passphrase|api key|token|secret) (?:is|was|to) " + _VALUE, _random),
    Shape(r"""(?i)authorization\\?["']?[ \t]*[:=][ \t]*\\?["']?(?:bearer|basic|token|bot) +""" + _VALUE, _literal),
    Shape(r"\b[Bb]earer +(?P<value>[\w.~+/=-]{12,})", _random),
    Shape(r"(?i)\bcookie: *(?P<value>[\w.-]+=[^\n\"']{8,})"),
    Shape(r"""://[^\s:/@"']*:(?P<value>[^\s/"']+)@""", _literal),
    Shape(r"(?i)[?&](?:sig|signature|x-amz-signature|key)=(?P<value>[\w%+/=-]{16,})", _random),
    Shape(rf"""(?i)[&;,]\w*(?:{_SECRET_NAME})=(?P<value>[^\s&;,"'`\\]+)""", _random),
    Shape(_FLAG + _QUOTED, _quoted_literal),
    Shape(_FLAG + _VALUE, lambda match: _random(match) or (_literal(match) and b"pass" in match[0].lower())),
    Shape(r"\b(?:mysql\w*|mariadb)\b[^\n|;&]* -p" + _VALUE, _literal),
    Shape(r"\b(?:sshpass|(?:docker|podman|az) login\b[^\n|;&]*?) -p ?" + _VALUE, _literal),
    Shape(r"\bredis-cli\b[^\n|;&]*? -a " + _VALUE, _literal),
    Shape(r"""\bcurl\b[^\n|;&]*? (?:-u ?|--user[ =])["']?[^\s:"']*:""" + _VALUE, _literal),
    Shape(r"\b\w[\w.%+-]*@(?:[A-Za-z0-9-]+\.)+[A-Za-z]{2,}\b", _is_address),
    Shape(r"\B\+[1-9]\d{0,2}(?:[ -]?\(\d{1,4}\)[ -]?\d{2,4}|[ -]\d{1,5})(?:[ -]\d{2,8}){1,4}\b", _is_phone),
    Shape(r"\B\+[1-9]\d{10,13}\b|\(\d{3}\) ?\d{3}-\d{4}\b|\b[2-9]\d\d-\d{3}-\d{4}\b", _is_phone),
    Shape(r"\b(?:(?:4\d{3}|5[1-5]\d\d|6011)(?:[ -]?\d{4}){3}|3[47]\d\d[ -]?\d{6}[ -]?\d{5})\b", _is_card),
    # A US social security number, a Brazilian CPF, a UK national insurance number.
    Shape(r"\b(?:[0-8]\d\d-\d\d-\d{4}|\d{3}\.\d{3}\.\d{3}-\d\d|[A-Z]{2} \d\d \d\d \d\d [A-D])\b", _stands_alone),
)
