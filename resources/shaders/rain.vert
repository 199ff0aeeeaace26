#version 330 core
#pragma include streak.glsl

in vec3 vertexPosition; // within a box that repeats
in vec4 vertexData;     // the wetness at which this drop falls

uniform vec3 eyePosition;
uniform float wetness;

const vec3 box = vec3(14.0, 14.0, 5.0);
const vec3 fall = vec3(0.8, 0.4, -8.0);

void main() {
    vec3 centre = vec3(0.5 * eyePosition.xy, 0.5 * box.z);
    vec3 head = centre +
                box * (fract(vertexPosition + (toWorld[3].xyz + fall * mod(now, 35.0) - centre) / box) - 0.5);
    colour = vec4(0.24, 0.255, 0.28, 0.28) * step(vertexData.x, wetness);
    drawStreak(head, fall, 0.02, 0.0005);
}
