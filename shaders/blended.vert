SHAPE_VARYING out vec2 uv;
SHAPE_VARYING out vec4 color;
flat out vec4 cutout;

void main() {
    gl_Position = view * vec4(vertex_position, 1.0);
    uv = vertex_uv;
    color = vertex_color;
    cutout = vertex_cutout;
}
