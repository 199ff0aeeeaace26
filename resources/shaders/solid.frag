#version 330 core
#pragma include daylight.glsl
#pragma include surface.glsl

in vec3 position;
in vec3 normal;
in vec4 data; // colour and roughness, which is negative for metal

uniform float shelter;

void main() {
    fragment = toScreen(
        shade(position, normalize(normal), data.rgb, abs(data.w), data.w < 0.0 ? 0.85 : 0.0, 1.0 - shelter));
}
