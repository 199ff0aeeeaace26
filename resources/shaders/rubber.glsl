// What the tread's and the sidewall's shaders share. Needs surface.glsl and wear.glsl.

in vec3 position;
in vec3 normal;
in vec3 around;
in vec2 place;

uniform int shownMap;  // 0 for none; then albedo, normal, metallic, occlusion, detail and smoothness
uniform float shelter; // how much of the sky the body hides from the top of the tyre

// Round the tyre, towards the inner bead, and outwards.
mat3 surfaceFrame() {
    vec3 n = normalize(normal);
    vec3 b = normalize(cross(n, around));
    return mat3(cross(b, n), b, n);
}

// In millimetres.
float pixelSize() {
    return 1000.0 * min(length(dFdx(position)), length(dFdy(position))) * exp2(mipBias + 0.6);
}

vec4 shown(Rubber rubber, mat3 frame) {
    vec3 bent = normalize(vec3(rubber.lean, 1.0));
    float open =
        rubber.occlusion * rubber.occlusion * (0.3 + 0.7 * rubber.occlusion); // a cut also hides the lamps
    vec4 lit = toScreen(shade(position, frame * bent, rubber.albedo, 1.0 - rubber.smoothness, rubber.metallic,
                              open * (1.0 - shelter * smoothstep(0.3, 0.7, position.z))));
#ifdef STUDIO
    vec4 mask = vec4(rubber.metallic, rubber.occlusion, rubber.detail, rubber.smoothness);
    vec3 map = vec3(dot(mask, vec4(equal(ivec4(shownMap), ivec4(3, 4, 5, 6)))));
    map = shownMap == 1 ? sqrt(rubber.albedo) : shownMap == 2 ? 0.5 + 0.5 * bent : map;
    return shownMap == 0 ? lit : vec4(map, 1.0);
#else
    return lit;
#endif
}
