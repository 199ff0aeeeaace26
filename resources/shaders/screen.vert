#version 330 core

in vec3 vertexPosition;

out vec2 place;

void main() {
    place = 0.5 + 0.5 * vertexPosition.xy;
    gl_Position = vec4(vertexPosition.xy, 0.0, 1.0);
}
