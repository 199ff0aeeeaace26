#version 330 core

in vec3 vertexPosition;
in vec3 vertexNormal;
in vec4 vertexData;
in vec3 morphPosition0, morphPosition1, morphPosition2, morphPosition3, morphPosition4;
in vec3 morphNormal0, morphNormal1, morphNormal2, morphNormal3, morphNormal4;

uniform float weights[5];
uniform vec2 unspin;     // (a, b), such that a·y − b·z is height above the axle
uniform float localised; // 0 applies the contact slots all the way round
uniform mat4 toWorld;
uniform mat4 normalToWorld;
uniform mat4 viewProjectionMatrix;

out vec3 position;
out vec3 normal;
out vec3 around;
out vec4 data;

const float treadRadius = 0.225;

void main() {
    float height = unspin.x * vertexPosition.y - unspin.y * vertexPosition.z;
    float contact =
        mix(1.0, clamp((treadRadius - max(0.0, height + treadRadius)) / treadRadius, 0.0, 1.0), localised);

    vec3 shaped =
        vertexPosition + weights[0] * morphPosition0 + weights[1] * morphPosition1 +
        contact * (weights[2] * morphPosition2 + weights[3] * morphPosition3 + weights[4] * morphPosition4);
    vec3 turned =
        vertexNormal + weights[0] * morphNormal0 + weights[1] * morphNormal1 +
        contact * (weights[2] * morphNormal2 + weights[3] * morphNormal3 + weights[4] * morphNormal4);

    position = (toWorld * vec4(shaped, 1.0)).xyz;
    position.z = max(position.z, 0.0); // the road presses the footprint flat
    normal = normalize(mat3(normalToWorld) * turned);
    around = mat3(toWorld) * normalize(vec3(0.0, -vertexPosition.z, vertexPosition.y));
    data = vertexData;
    gl_Position = viewProjectionMatrix * vec4(position, 1.0);
}
