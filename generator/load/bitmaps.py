"""Opens PNG, JPEG and WebP pictures, within the limit on pixels, and brings their colours to sRGB."""

from __future__ import annotations

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import TYPE_CHECKING

from msgspec import Struct

from ...engine.source.errors import RuleError
from ...engine.source.places import Text
from ..common import limits

if TYPE_CHECKING:
    from PIL.Image import Image

JPEG_QUALITY = 95
_FORMATS = ("PNG", "JPEG", "WEBP")
_SIGNATURES = (b"\x89PNG", b"\xff\xd8", b"RIFF", b"GIF8")
_ORIENTATION = 0x0112
_TURNED_SIDEWAYS = (5, 6, 7, 8)


class BitmapFile(Struct, frozen=True, eq=False):
    """A PNG, JPEG or WebP file that has not been unpacked yet. Its size is in pixels, once it is upright."""

    data: bytes
    name: Text
    width: int
    height: int
    dpi: float
    """What the file states, or else 0."""
    is_photograph: bool
    """Whether it was saved with a loss of detail, so that JPEG suits it."""
    is_plain_jpeg: bool
    """Whether a PDF can hold its bytes as they are."""

    @classmethod
    def read(cls, data: bytes, name: Text) -> BitmapFile:
        with opened_image(data, name, name) as image:
            image.verify()
        with opened_image(data, name, name) as image:
            width, height = image.size[:: -1 if _orientation(image) in _TURNED_SIDEWAYS else 1]
            dpi = float(image.info.get("dpi", (0,))[0] or 0)
            is_lossy = is_jpeg(image) or (image.format == "WEBP" and b"VP8L" not in data[:4096])
            return cls(data, name, width, height, dpi, is_lossy, is_jpeg(image) and is_plain(image))


def is_bitmap(data: bytes) -> bool:
    return data.startswith(_SIGNATURES)


@contextmanager
def opened_image(data: bytes, name: str, at: object, *, in_svg: bool = False) -> Iterator[Image]:
    """A picture within the limit. Damage that shows only as the block reads it is reported too."""
    from PIL import Image, ImageFile

    # Importing WeasyPrint tells Pillow, for the whole process, to pass pictures that are cut short.
    ImageFile.LOAD_TRUNCATED_IMAGES = False
    too_large = RuleError(
        f'"{name}" passes the limit of {limits.PICTURE_PIXELS:,} pixels', at, "scale it down"
    )
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(data), formats=_FORMATS + ("GIF",) * in_svg)
            if image.width * image.height > limits.PICTURE_PIXELS:
                raise too_large
            yield image
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise RuleError(f'"{name}" is damaged, or is not a PNG, JPEG, WebP or SVG picture', at) from None


def is_jpeg(image: Image) -> bool:
    return image.format in ("JPEG", "MPO")  # cameras write MPO: a JPEG with a second picture after it


def is_plain(image: Image) -> bool:
    """Whether the file's pixels can be used as they stand: upright, and grey or sRGB."""
    is_upright = _orientation(image) == 1
    return is_upright and image.mode in ("RGB", "RGBA", "L", "LA", "P", "1") and not _profile_of(image)


def upright_srgb(image: Image) -> Image:
    """The picture as a browser shows it, in the mode L, RGB or RGBA."""
    from PIL import ImageOps

    profile, image = _profile_of(image), ImageOps.exif_transpose(image) or image
    if image.mode.startswith("I"):
        image = image.point(lambda level: level / 257).convert("L")
    alpha = image.convert("RGBA").getchannel("A") if image.has_transparency_data else None
    if image.mode != "CMYK":
        image = image.convert("L" if image.mode in ("1", "L", "LA") else "RGBA" if alpha else "RGB")
    if profile:
        image = _converted(image, profile)
    if alpha and alpha.getextrema() != (255, 255):
        image = image.convert("RGBA")
        image.putalpha(alpha)
        return image
    return image if image.mode == "L" else image.convert("RGB")


def portable_bitmap(data: bytes, name: str, at: object, *, in_svg: bool = False) -> tuple[str, bytes]:
    """A media type, and a PNG or JPEG that looks right to a program that ignores profiles and orientation."""
    with opened_image(data, name, at, in_svg=in_svg) as image:
        image.load()
        kind = "jpeg" if is_jpeg(image) else "png"
        if image.format not in ("PNG", "JPEG") or not is_plain(image):
            options = {"quality": JPEG_QUALITY} if kind == "jpeg" else {"compress_level": 1}
            upright_srgb(image).save(file := BytesIO(), kind, icc_profile=None, **options)
            data = file.getvalue()
    return f"image/{kind}", data


def _orientation(image: Image) -> object:
    """Asked for the EXIF data of a PNG that has none, Pillow would unpack the whole picture."""
    return image.getexif().get(_ORIENTATION, 1) if "exif" in image.info else 1


def _profile_of(image: Image) -> bytes:
    """The picture's colour profile, unless it has none or has the usual sRGB one."""
    profile: bytes = image.info.get("icc_profile") or b""
    return b"" if b"sRGB IEC61966" in profile else profile


def _converted(image: Image, profile: bytes) -> Image:
    from PIL import ImageCms

    source = image.convert("RGB") if image.mode == "RGBA" else image
    try:
        srgb = ImageCms.createProfile("sRGB")
        return ImageCms.profileToProfile(source, BytesIO(profile), srgb, outputMode="RGB") or image
    except ImageCms.PyCMSError:
        return image  # a browser also passes over a profile that is damaged, or that is for other channels
