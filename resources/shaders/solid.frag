#version 330 core
#pragma include daylight.glsl
#pragma include surface.glsl

in vec3 position;
in vec3 normal;
in vec4 data; // colour and roughness, which is negative for metal

uniform float shelter;
uniform float grime; // brake dust, from 0 to 1

void main() {
    vec3 n = normalize(normal);
    float dust = grime * (0.55 + 0.3 * n.z);
    fragment = toScreen(shade(position, n, mix(data.rgb, vec3(0.03, 0.022, 0.017), dust),
                              abs(data.w) + 0.3 * dust, data.w < 0.0 ? 0.85 : 0.0, 1.0 - shelter));
}
