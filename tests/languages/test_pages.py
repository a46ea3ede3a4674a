"""What the build makes for each language."""

import gzip
import json
import re
import zlib
from html import unescape

import pytest

from tests.languages.speaking import PSEUDO, TAGS, english_in

pytestmark = pytest.mark.slow


def first_words(site, tag):
    return next(site[path] for path in site if path.startswith(f"app/words-{tag}-"))


@pytest.mark.parametrize("tag", TAGS)
def test_the_first_screen_needs_at_most_45_kb_by_either_address(site, tag):
    assert len(gzip.compress(site["index.html"], 6)) + len(first_words(site, tag)) <= 45_000
    assert len(gzip.compress(site[f"{tag}.html"], 6)) <= 45_000


def test_every_page_names_the_address_of_each_language(site):
    wanted = {"x-default": "./"} | {tag: f"./{tag}.html" for tag in ("en", *TAGS)}
    for tag in ("index", "en", *TAGS):
        page = site[f"{tag}.html"].decode()
        assert (
            dict(re.findall(r'<link rel="alternate" hreflang="(.*?)" href="(.*?)"', page)) == wanted
        )
        direction = "rtl" if tag == "ar" else "ltr"
        assert f'<html lang="{tag.replace("index", "en")}" dir="{direction}"' in page


def test_one_new_file_gives_a_page_and_a_start_with_no_english_left(next_release):
    page = re.sub(
        r"<(script|style)\b[^>]*>.*?</\1>|<!--.*?-->",
        "",
        next_release[f"{PSEUDO}.html"].decode(),
        flags=re.DOTALL,
    )
    labels = re.findall(r'(?:aria-label|description" content|name" content)="([^"]*)"', page)
    shown = unescape(" ".join([*labels, *re.split("<[^>]*>", page)]))
    assert len(shown) > 2000 and english_in(shown) == []

    def texts(data):
        if isinstance(data, str):
            return [re.sub(r"\{\w+\}", "", data)]
        return [
            t for each in (data.values() if isinstance(data, dict) else data) for t in texts(each)
        ]

    words = json.loads(zlib.decompress(first_words(next_release, PSEUDO)))
    assert set(english_in(" ".join(texts(words)))) == {"ltr", "webmanifest"}
