"""Draws the painter's batches with OpenGL: one shader, one texture, one vertex buffer."""

from array import array

from PIL import Image
from pyglet import gl
from pyglet.graphics.shader import Shader, ShaderProgram

from halls_client.ui.geometry import Viewport
from halls_client.ui.painter import Painter
from halls_client.ui.quads import VERTEX, Batch
from halls_client.ui.sheet import SHEET_PIXELS, Upload

QUAD_BYTES = VERTEX.size * 4
ATTRIBUTES = (
    (2, gl.GL_FLOAT, 0),
    (4, gl.GL_FLOAT, 8),
    (4, gl.GL_FLOAT, 24),
    (3, gl.GL_UNSIGNED_BYTE, 40),
    (4, gl.GL_FLOAT, 44),
    (3, gl.GL_FLOAT, 60),
)
"""The size, type and byte offset of each part of VERTEX."""

VERTEX_SHADER = f"""#version 330 core
layout(location = 0) in vec2 origin;
layout(location = 1) in vec4 extent;
layout(location = 2) in vec4 texels;
layout(location = 3) in vec3 tint;
layout(location = 4) in vec4 look;  // angle, opacity, flash, glow
layout(location = 5) in vec3 border;  // pixels, then texels across and down
uniform vec2 framebuffer;
uniform vec3 layer;  // shift, opacity
out vec4 place;  // in the sheet, then from 0 to 1 between the borders
flat out vec4 color;
flat out vec3 trim;  // slack, flash

void main() {{
    vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
    mat2 turn = mat2(cos(look.x), sin(look.x), -sin(look.x), cos(look.x));
    vec2 pixel = origin + layer.xy + turn * mix(extent.xy, extent.zw, corner);
    gl_Position = vec4((pixel / framebuffer * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    // A panel is one quad. Its texels run at the border's rate, and the middle takes back the slack.
    vec2 size = extent.zw - extent.xy;
    vec2 slack = border.x > 0.0 ? size * border.yz / border.x - (texels.zw - texels.xy) : vec2(0.0);
    place.xy = mix(texels.xy, texels.zw + slack, corner) / {SHEET_PIXELS}.0;
    place.zw = (size * corner - border.x) / max(size - 2.0 * border.x, 0.5);
    float opacity = clamp(look.y, 0.0, 1.0) * layer.z;
    // Alpha is premultiplied, so light that covers nothing is added to what lies behind it.
    color = vec4(tint * (1.0 - look.z), 1.0 - look.w) * opacity;
    trim = vec3(slack / {SHEET_PIXELS}.0, look.z * opacity);
}}
"""
FRAGMENT_SHADER = """#version 330 core
uniform sampler2D sheet;
in vec4 place;
flat in vec4 color;
flat in vec3 trim;
out vec4 result;

void main() {
    vec4 texel = texture(sheet, place.xy - trim.xy * clamp(place.zw, 0.0, 1.0));
    result = texel * color + vec4(vec3(texel.a * trim.z), 0.0);
}
"""


class Renderer:
    """Most of its state is set once, because nothing else draws in the window's context."""

    def __init__(self) -> None:
        self._program = ShaderProgram(Shader(VERTEX_SHADER, "vertex"), Shader(FRAGMENT_SHADER, "fragment"))
        self._program.use()
        self._layer = gl.glGetUniformLocation(self._program.id, b"layer")
        self._framebuffer = gl.glGetUniformLocation(self._program.id, b"framebuffer")
        self._indexed_quads = 0
        self._vertex_buffer = _bind_buffers()
        _bind_sheet()
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA)
        gl.glClearColor(0, 0, 0, 1)

    def render(self, painter: Painter) -> None:
        viewport = painter.viewport
        _upload(painter.sheet.uploads)
        batches = [batch for batch in painter.batches if batch.quads]
        streams = [b"".join(batch.quads) for batch in batches]
        vertices = b"".join(streams)
        self._index(len(vertices) // QUAD_BYTES)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._vertex_buffer)  # pyglet binds its own on each resize.
        gl.glBufferData(gl.GL_ARRAY_BUFFER, len(vertices), vertices, gl.GL_STREAM_DRAW)
        gl.glViewport(0, 0, viewport.width_pixels, viewport.height_pixels)
        gl.glUniform2f(self._framebuffer, viewport.width_pixels, viewport.height_pixels)
        gl.glDisable(gl.GL_SCISSOR_TEST)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        gl.glEnable(gl.GL_SCISSOR_TEST)
        first = 0
        for batch, stream in zip(batches, streams, strict=True):
            self._draw(batch, viewport, first, len(stream) // QUAD_BYTES)
            first += len(stream) // QUAD_BYTES

    def read_pixels(self, viewport: Viewport) -> Image.Image:
        size = (viewport.width_pixels, viewport.height_pixels)
        pixels = (gl.GLubyte * (size[0] * size[1] * 4))()
        gl.glReadPixels(0, 0, *size, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels)
        return Image.frombytes("RGB", size, bytes(pixels), "raw", "RGBX", 0, -1)

    def _draw(self, batch: Batch, viewport: Viewport, first: int, count: int) -> None:
        left, top = viewport.to_pixels(batch.clip.x, batch.clip.y)
        right, bottom = viewport.to_pixels(batch.clip.right, batch.clip.bottom)
        gl.glScissor(left, viewport.height_pixels - bottom, right - left, bottom - top)
        gl.glUniform3f(self._layer, *viewport.to_pixels(batch.dx, batch.dy), batch.opacity)
        gl.glDrawElements(gl.GL_TRIANGLES, count * 6, gl.GL_UNSIGNED_INT, first * 6 * 4)

    def _index(self, quads: int) -> None:
        if quads > self._indexed_quads:
            self._indexed_quads = max(2 * quads, 4096)
            firsts = range(0, 4 * self._indexed_quads, 4)
            indices = array("I", [first + corner for first in firsts for corner in (0, 1, 2, 2, 1, 3)])
            content = indices.tobytes()
            gl.glBufferData(gl.GL_ELEMENT_ARRAY_BUFFER, len(content), content, gl.GL_STATIC_DRAW)


def _bind_buffers() -> int:
    """Returns the vertex buffer."""
    name = gl.GLuint()
    gl.glGenVertexArrays(1, name)
    gl.glBindVertexArray(name)
    for target in (gl.GL_ELEMENT_ARRAY_BUFFER, gl.GL_ARRAY_BUFFER):
        gl.glGenBuffers(1, name)
        gl.glBindBuffer(target, name)
    for location, (size, kind, offset) in enumerate(ATTRIBUTES):
        gl.glEnableVertexAttribArray(location)
        gl.glVertexAttribPointer(location, size, kind, kind == gl.GL_UNSIGNED_BYTE, VERTEX.size, offset)
    return name.value


def _bind_sheet() -> None:
    name = gl.GLuint()
    gl.glGenTextures(1, name)
    gl.glBindTexture(gl.GL_TEXTURE_2D, name)
    gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_MIN_FILTER, gl.GL_LINEAR)
    size = (SHEET_PIXELS, SHEET_PIXELS)
    gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA8, *size, 0, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, None)


def _upload(uploads: list[Upload]) -> None:
    for upload in uploads:
        x, y, picture = upload.x, upload.y, upload.padded()
        pixels = picture.tobytes()
        gl.glTexSubImage2D(gl.GL_TEXTURE_2D, 0, x, y, *picture.size, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels)
    uploads.clear()
