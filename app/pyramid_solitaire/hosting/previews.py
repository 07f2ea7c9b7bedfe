"""The picture that a chat app shows beside a link to the game."""

from html import escape
from urllib.parse import urljoin, urlsplit

from ..errors import PyramidError, quoted

PREVIEW = "preview.jpg"
PREVIEW_SIZE = 1200, 630
WITHOUT_PICTURE = '<meta name="twitter:card" content="summary">'


def with_preview(page: bytes, url: str) -> bytes:
    """`page` is index.html as it was built, and `url` is where it will be."""
    address, (width, height) = _page_address(url), PREVIEW_SIZE
    properties = {
        "og:url": address,
        "og:image": urljoin(address, PREVIEW),
        "og:image:width": str(width),
        "og:image:height": str(height),
        "og:image:alt": "A pyramid of playing cards on green felt",
    }
    tags = [
        *(
            f'<meta property="{name}" content="{escape(text)}">'
            for name, text in properties.items()
        ),
        '<meta name="twitter:card" content="summary_large_image">',
    ]
    return page.replace(WITHOUT_PICTURE.encode(), "\n".join(tags).encode(), 1)


def _page_address(url: str) -> str:
    """Any but the page's own file name is taken for its folder."""
    refusal = PyramidError(
        f"{quoted(url)} is not the address of a page. Give one such as "
        "https://example.org/pyramid/, with no space, password, ? or # in it."
    )
    try:
        parts = urlsplit(url)
    except ValueError as error:
        raise refusal from error
    is_plain = url.isprintable() and not {*url} & {*" ?#"} and "@" not in parts.netloc
    if not (parts.scheme in ("http", "https") and parts.hostname and is_plain):
        raise refusal
    return url if url.endswith(("/", "/index.html")) else f"{url}/"
