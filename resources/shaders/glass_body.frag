#version 330 core
#pragma include daylight.glsl
#pragma include arches.glsl

in vec3 local;
in vec3 position;
in vec3 normal;
in vec4 data;

uniform vec3 paint;

// Only the outline is thick, as in a glass model.
void main() {
    float edge = 1.0 - abs(dot(normalize(normal), normalize(eyePosition - position)));
    float arch = outsideArch(local);
    float cover = 0.05 + 0.6 * edge * edge * edge + 0.5 * band(arch, 0.0, 0.012);
    bool hidden = int(data.x + 0.5) == 2 || arch < 0.0 || !gl_FrontFacing;
    fragment = hidden ? vec4(0.0) : cover * vec4(mix(sqrt(paint), vec3(0.9, 0.95, 1.0), 0.55), 1.0);
}
