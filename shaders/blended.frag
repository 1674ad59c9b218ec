in vec2 uv;
in vec4 color;

void main() {
#ifdef PICTURED
    fragment = color * texture(picture, uv);
#else
    fragment = color;
#endif
}
