in vec3 color;
#ifdef DETAILED
in vec3 uv_and_grain;
#endif
#ifdef SHADOWED
in vec3 position;
in vec3 normal;
in float glow;
#endif

void main() {
    vec3 result = color;
#ifdef DETAILED
    // The grain picture averages mid-grey, which changes nothing.
    result *= mix(1.0, 2.0 * texture(picture, uv_and_grain.xy).r, uv_and_grain.z);
#endif
#ifdef SHADOWED
    // Lamps baked the rest of the light, so a shadow only dims it.
    float facing = smoothstep(0.05, 0.35, dot(normal, towards_key));
    result *= 1.0 - 0.36 * facing * (1.0 - glow) * (1.0 - unshadowed_at(position, normal));
#endif
    fragment = vec4(result, 1.0);
}
