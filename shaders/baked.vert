out vec3 color;
#ifdef WOODEN
out float plank; // Whole numbers fall on the joints.
#ifdef DETAILED
out vec3 uv_and_grain;
#endif
#endif
#ifdef SHADOWED
out vec3 position;
out vec3 normal;
out float glow;
#endif

void main() {
    gl_Position = view * vec4(vertex_position, 1.0);
    color = vertex_color.rgb;
#ifdef WOODEN
    color /= PLANK_SHADE + 0.5;
    plank = mix(0.5, vertex_uv.x, vertex_finish.w);
#ifdef DETAILED
    uv_and_grain = vec3(vertex_uv, vertex_finish.z);
#endif
#endif
#ifdef SHADOWED
    position = vertex_position;
    normal = vertex_normal;
    glow = vertex_finish.y;
#endif
}
