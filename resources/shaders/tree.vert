#version 330 core
#pragma include layers.glsl

in vec3 vertexPosition; // of the foot
in vec4 vertexData;     // the corner of its picture, its height, and its kind

uniform mat4 toWorld;
uniform float layer;

out vec2 place;
out float away;
out float tint;

// Each tree is a picture that turns to face the camera.
void main() {
    vec3 foot = (toWorld * vec4(vertexPosition, 1.0)).xyz;
    vec2 sight = normalize(foot.xy - eyePosition.xy);
    place = vec2((vertexData.w + vertexData.x) / 4.0, 1.0 - vertexData.y);
    away = distance(foot, eyePosition);
    tint = fract(7.3 * vertexData.z);
    gl_Position = onLayer(
        foot + vertexData.z * vec3((vertexData.x - 0.5) * vec2(sight.y, -sight.x), vertexData.y), layer);
}
