from io import BytesIO

from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from fractal_gallery.core.png import encode


@given(st.integers(1, 9), st.integers(1, 9), st.sampled_from([1, 4, 5, 37]), st.data())
def test_a_reader_gets_back_every_pixel_and_colour(width, height, colours, data):
    area = width * height
    pixels = bytes(data.draw(st.lists(st.integers(0, colours - 1), min_size=area, max_size=area)))
    palette = data.draw(st.binary(min_size=3 * colours, max_size=3 * colours))
    file = encode(Image.frombytes("P", (width, height), pixels), palette)
    Image.open(BytesIO(file)).verify()
    image = Image.open(BytesIO(file))
    assert (image.size, image.tobytes()) == ((width, height), pixels)
    assert bytes(image.getpalette()) == palette
