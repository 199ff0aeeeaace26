#version 330 core
#pragma include layers.glsl

in vec3 vertexPosition;
in vec4 vertexData;

uniform mat4 toWorld;
uniform vec3 roadUp;

out vec3 local;
out vec4 data;

// The body upside down and drawn out, as a wet road shows it. It lies where each sight line meets the road.
void main() {
    local = vertexPosition;
    data = vertexData;
    vec3 mirrored = (toWorld * vec4(vertexPosition, 1.0)).xyz;
    mirrored -= 2.15 * dot(mirrored, roadUp) * roadUp;
    float eyeHeight = max(dot(eyePosition, roadUp), 0.01);
    gl_Position = onLayer(mirrored, 0.0);
    vec4 onRoad =
        onLayer(mix(eyePosition, mirrored, eyeHeight / max(eyeHeight - dot(mirrored, roadUp), 0.01)), 0.0);
    gl_Position.z = gl_Position.w * onRoad.z / onRoad.w;
}
