out vec2 uv;
out vec4 color;

void main() {
    gl_Position = view * vec4(vertex_position, 1.0);
    uv = vertex_uv;
    color = vertex_color;
}
