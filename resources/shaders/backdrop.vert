#version 330 core

in vec3 vertexPosition;

uniform mat4 inverseProjectionMatrix;
uniform mat4 inverseViewMatrix;

out vec3 ray;

void main() {
    ray = mat3(inverseViewMatrix) * (inverseProjectionMatrix * vec4(vertexPosition.xy, 0.0, 1.0)).xyz;
    gl_Position = vec4(vertexPosition.xy, 0.999999, 1.0);
}
