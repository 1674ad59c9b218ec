in vec2 uv;
in vec4 color;

void main() {
#ifdef PICTURED
    fragment = color * texture(picture, uv);
#else
    // Without a picture, uv is the distance from the middle of a soft spot. Flat shapes have 0.
    float inside = max(1.0 - dot(uv, uv), 0.0);
    fragment = color * inside * inside;
#endif
}
