#version 330 core
#pragma include daylight.glsl

in vec2 place;
in float away;
in float tint;

uniform sampler2D treeMap;

void main() {
    vec2 leaf = texture(treeMap, place).rg;
    if (leaf.g < 0.45) {
        discard;
    }
    vec3 albedo = mix(vec3(0.04, 0.085, 0.024), vec3(0.085, 0.115, 0.026), tint);
    fragment =
        toScreen(hazed(albedo * (skyLight * (0.3 + leaf.r) + 1.2 * sunlight() * leaf.r * leaf.r), away));
}
