// Physically based shading under the studio's lamps or the sky. Needs daylight.glsl.

// Lambert, and a GGX highlight with Hammon's visibility term. A lamp's size widens its highlight.
vec3 lamp(vec3 n, vec3 v, vec3 l, float size, vec3 diffuse, vec3 f0, float roughness) {
    float facing = max((dot(n, l) + size) / (1.0 + size), 0.0);
    float alpha = min(roughness * roughness + 0.5 * size, 1.0);
    vec3 h = normalize(v + l);
    float aligned = dot(n, h);
    float spread = aligned * aligned * (alpha * alpha - 1.0) + 1.0;
    float seen = max(dot(n, v), 0.02);
    float highlight =
        alpha * alpha / (spread * spread * 2.0 * mix(2.0 * facing * seen, facing + seen, alpha) + 1e-7);
    float glance = 1.0 - dot(v, h);
    float glance2 = glance * glance;
    return facing * (diffuse + mix(f0, vec3(1.0), glance2 * glance2 * glance) * highlight);
}

#ifdef STUDIO

// A grey room, with a tall strip light on each side and a large one overhead.
vec3 surroundings(vec3 direction, float roughness) {
    float soft = 0.03 + 1.1 * roughness * roughness;
    float above = smoothstep(-soft, soft, direction.z + 0.05);
    vec3 lights = smoothstep(
        vec3(0.82, 0.9, 0.78) - soft, vec3(0.82, 0.9, 0.78) + 0.4 * soft,
        vec3(dot(direction.xy, vec2(0.2, 0.98)), dot(direction.xy, vec2(-0.98, 0.2)), direction.z));
    return mix(vec3(0.17, 0.17, 0.18), vec3(0.13, 0.135, 0.15), above) +
           (above * (lights.x * vec3(0.9, 0.88, 0.85) + lights.y * vec3(1.2, 1.4, 1.8)) +
            lights.z * vec3(2.0, 2.05, 2.2)) /
               (1.0 + 2.0 * soft);
}

vec3 lit(vec3 n, vec3 v, vec3 diffuse, vec3 f0, float roughness) {
    return diffuse * (0.4 + 0.2 * n.z) +
           vec3(1.9, 1.87, 1.82) * lamp(n, v, keyDirection, 0.1, diffuse, f0, roughness) +
           vec3(1.25, 1.32, 1.45) * lamp(n, v, vec3(-0.86, 0.3, 0.41), 0.1, diffuse, f0, roughness) +
           vec3(0.85, 0.87, 0.92) * lamp(n, v, vec3(0.9, -0.08, 0.43), 0.1, diffuse, f0, roughness);
}

#else

vec3 surroundings(vec3 direction, float roughness) {
    float above = smoothstep(-0.02 - roughness, 0.02 + roughness, direction.z);
    return mix(vec3(0.085, 0.09, 0.085), mix(sky(direction.z), skyLight, roughness), above);
}

vec3 lit(vec3 n, vec3 v, vec3 diffuse, vec3 f0, float roughness) {
    // The last term is a fill from the camera, or the tyres could not be read under the body.
    return diffuse * skyLight * (0.75 + 0.3 * n.z) +
           sunlight() * lamp(n, v, sunDirection, 0.03, diffuse, f0, roughness) +
           diffuse * dot(n, v) * (0.5 + 1.6 * max(-n.z, 0.0) + 0.02 / (0.02 + diffuse.g));
}

#endif

// Every dielectric, rubber included, reflects 4% head on.
vec3 shade(vec3 position, vec3 n, vec3 albedo, float roughness, float metallic, float occlusion) {
    vec3 v = normalize(eyePosition - position);
    vec3 f0 = mix(vec3(0.04), albedo, metallic);
    float grazing = 1.0 - clamp(dot(n, v), 0.0, 1.0);
    grazing *= grazing;
    float gloss = 1.0 - roughness;
    vec3 fresnel = f0 * (0.5 + 0.5 * gloss) + (1.0 - f0) * grazing * grazing * gloss * gloss * gloss;
    vec3 light = fresnel * surroundings(reflect(-v, n), roughness) +
                 lit(n, v, albedo * (1.0 - metallic), f0, roughness);
    // Less light reaches whatever is close to the ground.
    return light * occlusion * (0.4 + 0.6 * smoothstep(-0.03, 0.12, position.z + 0.05 * n.z));
}
