void main() {
    gl_Position = view * instance_transform * vec4(vertex_position, 1.0);
}
