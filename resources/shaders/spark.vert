#version 330 core
#pragma include streak.glsl

in vec3 vertexPosition; // at birth
in vec3 vertexNormal;   // velocity at birth
in vec4 vertexData;     // time of birth, and its share of the longest life

uniform float life;

void main() {
    float age = max(now - vertexData.x, 0.0);
    float heat = max(1.0 - age / (life * vertexData.y + 1e-6), 0.0) * sign(vertexData.y);
    float rise = vertexNormal.z * age - 4.9 * age * age;
    vec3 head = vec3(vertexPosition.xy + vertexNormal.xy * (1.0 - exp(-age)),
                     vertexPosition.z + 0.01 + max(rise, -0.12 * rise * heat));
    colour = vec4(sqrt(heat) * vec3(1.5, 0.35 + 0.85 * heat, 0.05 + 0.55 * heat * heat * heat), 0.5 * heat);
    drawStreak((toWorld * vec4(head, 1.0)).xyz,
               vec3(vertexNormal.xy * exp(-age), rise > 0.0 ? vertexNormal.z - 9.8 * age : 0.0),
               min(age, 0.035), 0.002);
}
