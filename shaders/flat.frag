// For shadow casters, of which only the depth is kept, and for the benchmark's floor.
void main() {
    fragment = vec4(0.1, 0.5, 0.55, 1.0);
}
