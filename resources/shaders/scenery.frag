#version 330 core
#pragma include daylight.glsl

in vec3 local;
in vec3 position;
in vec3 normal;
in vec4 data;

void main() {
    vec3 light = sunlight() * max(dot(normalize(normal), sunDirection), 0.0) * 0.7 + skyLight;
    float foliage =
        mix(1.0, 0.2 + 1.6 * texture(noiseMap, vec2(local.x + local.y, local.z) / 7.0).g, step(0.99, data.w));
    fragment = toScreen(hazed(data.rgb * foliage * light, distance(position, eyePosition)));
}
