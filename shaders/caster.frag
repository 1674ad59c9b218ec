// Only the depth is kept.
void main() {
    fragment = vec4(0.0);
}
