#version 330 core
#pragma include layers.glsl
#pragma include sun.glsl

in vec3 vertexPosition;
in vec3 vertexNormal; // as long as its surface's number plus one
in vec4 vertexData;

uniform mat4 toWorld;
uniform float layer;

out vec3 position;
out vec4 data;
out vec4 darkTone;  // and how far water can make a mirror of it
out vec4 lightTone; // and the contrast of its grain
out vec2 facing;    // the sun, and the eye's height over its plane

// Asphalt, concrete, gravel, grass, snow and ice.
const vec4 darks[6] =
    vec4[](vec4(0.036, 0.037, 0.039, 1.0), vec4(0.13, 0.128, 0.118, 0.9), vec4(0.115, 0.085, 0.055, 0.25),
           vec4(0.022, 0.058, 0.012, 0.0), vec4(0.5, 0.55, 0.63, 0.1), vec4(0.16, 0.24, 0.32, 1.0));
const vec4 lights[6] =
    vec4[](vec4(0.057, 0.058, 0.061, 0.95), vec4(0.2, 0.195, 0.18, 0.4), vec4(0.23, 0.18, 0.125, 1.35),
           vec4(0.105, 0.115, 0.036, 1.0), vec4(0.7, 0.72, 0.75, 0.18), vec4(0.38, 0.46, 0.54, 0.15));

void main() {
    int surface = int(length(vertexNormal) - 0.5);
    vec3 normal = normalize(vertexNormal);
    float rock = surface > 1 ? smoothstep(0.86, 0.72, normal.z) : 0.0;
    darkTone = mix(darks[surface], vec4(0.04, 0.042, 0.03, 0.0), rock);
    lightTone = mix(lights[surface], vec4(0.17, 0.15, 0.125, 1.1), rock);
    position = (toWorld * vec4(vertexPosition, 1.0)).xyz;
    facing = vec2(max(dot(normal, sunDirection), 0.0), dot(normal, eyePosition - position));
    data = vertexData;
    gl_Position = onLayer(position, layer);
}
