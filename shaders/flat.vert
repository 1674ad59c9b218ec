void main() {
#ifdef INSTANCED
    gl_Position = view * instance_transform * vec4(vertex_position, 1.0);
#else
    gl_Position = view * vec4(vertex_position, 1.0);
#endif
}
