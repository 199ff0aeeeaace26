// Physically based shading under the studio's lamps or the sky. Needs daylight.glsl.

uniform bool inStudio;

const vec3 keyDirection = vec3(0.62, 0.25, 0.744);
const vec3 rimDirection = vec3(-0.55, -0.62, 0.56);

float softbox(vec3 direction, vec3 lamp, float size, float roughness) {
    float spread = 0.03 + 0.9 * roughness * roughness;
    return smoothstep(1.0 - size - spread, 1.0 - size + 0.3 * spread, dot(direction, lamp)) * size /
           (size + 0.5 * spread);
}

vec3 surroundings(vec3 direction, float roughness) {
    float above = smoothstep(-0.02 - roughness, 0.02 + roughness, direction.z);
    if (inStudio) {
        return mix(vec3(0.07, 0.075, 0.085), vec3(0.26, 0.28, 0.32), above) +
               vec3(3.6, 3.4, 3.2) * softbox(direction, vec3(-0.45, 0.8, 0.4), 0.1, roughness) +
               vec3(2.2, 2.5, 3.0) * softbox(direction, vec3(0.0, 0.0, 1.0), 0.12, roughness);
    }
    return mix(vec3(0.09, 0.1, 0.085), mix(sky(direction.z), skyLight, roughness), above);
}

// Lambert, and a GGX highlight with Hammon's visibility term.
vec3 lamp(vec3 n, vec3 v, vec3 l, vec3 diffuse, vec3 f0, float roughness) {
    float facing = max(dot(n, l), 0.0);
    float alpha = max(roughness * roughness, 0.02);
    vec3 h = normalize(v + l);
    float aligned = dot(n, h);
    float spread = aligned * aligned * (alpha * alpha - 1.0) + 1.0;
    float seen = max(dot(n, v), 0.02);
    float highlight =
        alpha * alpha / (spread * spread) * 0.5 / mix(2.0 * facing * seen, facing + seen, alpha);
    return facing * (diffuse + f0 * highlight);
}

vec3 shade(vec3 position, vec3 n, vec3 albedo, float roughness, float metallic, float occlusion) {
    vec3 v = normalize(eyePosition - position);
    vec3 diffuse = albedo * (1.0 - metallic);
    vec3 f0 = mix(vec3(0.04), albedo, metallic);
    float grazing = 1.0 - clamp(dot(n, v), 0.0, 1.0);
    grazing *= grazing;
    vec3 fresnel = f0 + (max(vec3(1.0 - roughness), f0) - f0) * grazing * grazing * (1.0 - roughness);

    vec3 light = fresnel * surroundings(reflect(-v, n), roughness);
    if (inStudio) {
        light += diffuse * (0.5 + 0.25 * n.z + 0.9 * max(dot(n, vec3(-0.45, 0.8, 0.4)), 0.0));
        light += vec3(1.7, 1.62, 1.52) * lamp(n, v, keyDirection, diffuse, f0, roughness);
        light += vec3(1.1, 1.4, 1.9) * lamp(n, v, rimDirection, diffuse, f0, roughness);
    } else {
        light += diffuse * (skyLight * (0.7 + 0.3 * n.z) + 0.25 * (1.0 - grazing));
        light += sunColour * lamp(n, v, sunDirection, diffuse, f0, roughness);
    }
    // Less light reaches whatever is close to the ground.
    return light * occlusion * (0.35 + 0.65 * smoothstep(-0.03, 0.14, position.z));
}
