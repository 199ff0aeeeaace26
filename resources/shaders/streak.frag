#version 330 core

in vec2 corner;
in vec4 colour;

out vec4 fragment;

void main() {
    fragment = colour * (1.0 - corner.x * corner.x) * (0.6 - 0.4 * corner.y);
}
